//! One vector for a phrase or a sentence.

mod romanised;
mod stems;
mod words;

use lexwalk_core::function_words::Role;
use lexwalk_core::{Capitalisation, Language, WordId, derive_seed};
use rayon::prelude::*;
pub use romanised::Romanised;
use serde::Serialize;
pub(crate) use stems::Stems;
pub use words::{TextWord, WordBuffer};
use xxhash_rust::xxh3::xxh3_64;

use crate::lookup::{add_unit, cosine};
use crate::{Embeddings, Found, Readings, SegmentKind};

/// With fewer dimensions, a random vector is too like those of words to stand for a name.
const MIN_HASHED_DIMENSIONS: usize = 16;

/// A vector for a text, with the terms that it was made from.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct TextVector {
    /// The vector, of unit length.
    pub vector: Vec<f32>,
    /// The text's words and phrases, in order, the unknown ones included.
    pub terms: Vec<Term>,
}

impl TextVector {
    /// The cosine of the two vectors.
    pub fn cosine(&self, other: &Self) -> f32 {
        cosine(&self.vector, &other.vector)
    }
}

/// A word of a text, or several that the model holds as one.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Term {
    /// The term as the text has it.
    pub text: String,
    /// How its vector was found, if it has one.
    pub found: Option<Found>,
    /// The spellings of the model's words that it was taken for, the likeliest first.
    pub words: Vec<String>,
    /// The probability that those are right. It is 0 if there are none.
    pub confidence: f32,
    /// Its weight in the vector, from 0 for an article to 1 for a rare word.
    pub weight: f32,
}

impl Embeddings {
    /// A vector for a phrase or a sentence, to compare with those of other texts in any language.
    ///
    /// It sums the unit vectors of the [words](Self::for_each_word), with less weight on frequent
    /// ones and none on articles and auxiliaries. A name, a number, a code or an unknown word adds
    /// a vector that is made from its spelling, so that it matches itself. The result is `None` if
    /// the text has only punctuation and unknown words in small letters.
    pub fn embed(&self, language: Language, text: &str) -> Option<TextVector> {
        let zeros = || vec![0.0; self.dimensions()];
        let (mut sum, mut grammar, mut terms) = (zeros(), zeros(), Vec::new());
        let (mut has_name, mut whole) = (false, SegmentKind::Word);
        self.for_each_word(language, text, &mut WordBuffer::default(), |word| {
            if !word.is_part {
                whole = word.kind;
            } else if whole == SegmentKind::Phrase {
                return;
            }
            let written = &text[word.span.clone()];
            let readings = self.word_readings(&word, written);
            let role = self.word_role(&word);
            let is_grammar = role == Some(Role::Grammar);
            let sum = if is_grammar { &mut grammar } else { &mut sum };
            let weight = self.add_word(&word, written, role, readings.as_ref(), sum);
            has_name |= word.kind != SegmentKind::Word || written.contains(char::is_uppercase);
            if !word.is_part {
                let rows = readings.iter().flat_map(|readings| &readings.rows);
                terms.push(Term {
                    text: written.to_owned(),
                    found: readings.as_ref().map(|readings| readings.found),
                    words: rows.map(|&(row, _)| self.spelling(row).to_owned()).collect(),
                    confidence: readings.as_ref().map_or(0.0, |readings| readings.confidence),
                    weight: if is_grammar { 0.0 } else { weight },
                });
            }
        });
        let is_zero = |vector: &[f32]| vector.iter().all(|&value| value == 0.0);
        let mut vector = zeros();
        add_unit(&mut vector, if is_zero(&sum) { &grammar } else { &sum }, 1.0);
        let is_known = terms.iter().any(|term| term.found.is_some());
        (is_known || has_name && !is_zero(&vector)).then_some(TextVector { vector, terms })
    }

    /// [`embed`](Self::embed) for many texts, in parallel.
    pub fn embed_batch(
        &self,
        language: Language,
        texts: &[impl AsRef<str> + Sync],
    ) -> Vec<Option<TextVector>> {
        texts.par_iter().map(|text| self.embed(language, text.as_ref())).collect()
    }

    /// The rows that a word of a text may stand for. A number has none, and a code only its own.
    fn word_readings(&self, word: &TextWord<'_>, written: &str) -> Option<Readings> {
        let TextWord { language, spelling, .. } = *word;
        match word.kind {
            SegmentKind::Number => None,
            SegmentKind::Code => {
                let row = self.find(language, spelling).filter(|_| spelling.len() > 1)?;
                Readings::new(vec![(row, 1.0)], Found::Exact, 1.0)
            }
            SegmentKind::Word if word.looks_like_name => self.readings(language, written),
            _ => self.readings_in_text(language, spelling),
        }
    }

    /// The [`function_role`](Self::function_role) of a word of a text. The `A` of `vitamin A` and
    /// the `US` of `the US` have none.
    pub fn word_role(&self, word: &TextWord<'_>) -> Option<Role> {
        let role = self.function_words().role(word.language, word.spelling)?;
        // English `I` has a capital anywhere.
        let is_name = word.looks_like_name && (role == Role::Grammar || word.span.len() > 1);
        (word.kind != SegmentKind::Code && !is_name).then_some(role)
    }

    /// Whether a row has a sense that every language writes with a capital, if it has capitals.
    pub fn can_be_name(&self, id: WordId) -> bool {
        self.senses_of(id).any(|sense| {
            let has_capital = |word: &str| word.contains(char::is_uppercase);
            let is_small = |word: &str| Capitalisation::of(word) == Capitalisation::Lower;
            let first_words = self.languages().iter().map(|&it| sense.concept().words(it).next());
            has_capital(sense.written()) && !first_words.flatten().any(is_small)
        })
    }

    /// Adds a word's vectors to `sum`, and gives its weight.
    fn add_word(
        &self,
        word: &TextWord<'_>,
        written: &str,
        role: Option<Role>,
        readings: Option<&Readings>,
        sum: &mut [f32],
    ) -> f32 {
        let constants = self.constants.text;
        let scale = if word.is_part { constants.part } else { 1.0 };
        let Some(readings) = readings else {
            let is_plain = word.kind == SegmentKind::Word && !written.contains(char::is_uppercase);
            let own = if is_plain && !word.is_part { constants.unknown } else { constants.name };
            let weight = if role.is_some() { 0.0 } else { scale * own };
            add_hashed(sum, word.spelling, weight);
            return weight;
        };
        let can_be_name = || match readings.found {
            Found::Exact | Found::Form => self.can_be_name(readings.first()),
            found => found == Found::Cognate,
        };
        let is_name = word.looks_like_name || written.contains(char::is_uppercase) && can_be_name();
        if is_name && !word.is_part && role.is_none() && word.kind != SegmentKind::Phrase {
            add_hashed(sum, word.spelling, scale * constants.name);
        }
        let mut meaning = vec![0.0; sum.len()];
        let mut share = 0.0;
        for &(row, probability) in &readings.rows {
            add_unit(&mut meaning, &self.vector(row), probability);
            share += probability * self.share_of_tokens(word.language, row);
        }
        let smoothing = constants.smoothing;
        let rarity = (smoothing / (smoothing + share)).powf(constants.rarity_exponent);
        let weight = scale * readings.confidence * rarity;
        add_unit(sum, &meaning, weight);
        weight
    }

    /// A row's share of the [`counts`](Self::counts) of a language.
    pub fn share_of_tokens(&self, language: Language, id: WordId) -> f32 {
        let counts = self.counts();
        let total = |&language| self.ids_of(language).map(|id| counts[id.index()] as f64).sum();
        let totals = self.tokens.get(|| self.languages().iter().map(total).collect());
        let tokens = totals.get(self.words.bit(language).trailing_zeros() as usize);
        (counts[id.index()] as f64 / tokens.map_or(1.0, |tokens| tokens.max(1.0))) as f32
    }
}

/// Adds a random vector of about this length that depends only on a spelling. Half of it depends
/// only on the consonants, which a name keeps in another script.
fn add_hashed(sum: &mut [f32], spelling: &str, length: f32) {
    if sum.len() < MIN_HASHED_DIMENSIONS {
        return;
    }
    let romanised = Romanised::new(spelling);
    let step = length / (2.0 * sum.len() as f32).sqrt();
    for (half, key) in [romanised.as_str(), &romanised.consonants()].into_iter().enumerate() {
        let seed = xxh3_64(key.as_bytes());
        for (block, values) in (0..).zip(sum.chunks_mut(u64::BITS as usize)) {
            let signs = derive_seed(seed, &[half as u64, block]);
            for (bit, value) in values.iter_mut().enumerate() {
                *value += if signs >> bit & 1 == 1 { step } else { -step };
            }
        }
    }
}
