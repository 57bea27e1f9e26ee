//! The words that only a source has: inflected forms, names, and what a wordnet missed.

use std::collections::BTreeMap;

use lexwalk_core::{FormsBuilder, Language, Result, WordId};
use lexwalk_mapping::{fit_ridge, multiply, normalise_rows};
use lexwalk_vectors::{Embeddings, Found, ModelBuilder};
use ndarray::{Array1, ArrayView1, Axis, aview1};
use rayon::prelude::*;

use super::dense::{select, unit};
use super::source::{WordSource, trust_in_count};

/// A word that its source knows less well than this is left to the guesses of look-up.
const MIN_TRUST: f32 = 0.15;
/// The map from a source's space is fitted on the commonest shared words, of this count or more.
const MIN_FITTED_COUNT: u64 = 20;
const MAX_FITTED_WORDS: usize = 50_000;
const RIDGE: f64 = 0.1;
/// The evidence that a word is a form of a lemma is the probability of that guess, plus the cosine
/// of their vectors. From the first bound the guess stands, and from the second the form is listed.
const MIN_GUESS_EVIDENCE: f32 = 0.65;
const MIN_FORM_EVIDENCE: f32 = 0.9;
/// A lower cosine or probability than this rules a lemma out, whatever the other says.
const MIN_AGREEMENT: f32 = 0.15;
const MIN_PROBABILITY: f32 = 0.2;
/// Vectors that follow spelling put `sony` near `son`, so with them the guess must be likelier.
const MIN_UNCONFIRMED_PROBABILITY: f32 = 0.45;
/// A word is a stray from another language that uses it this many times as often.
const STRAY_RATIO: f32 = 10.0;

/// What a word of a source becomes in the model.
enum Placement {
    /// A word of its own. The vector is as long as it is trusted.
    Row { vector: Array1<f32>, frequency: f32 },
    /// A listed form of this row.
    Form(WordId),
    /// Nothing: look-up already answers for it.
    Unneeded,
}

/// Adds the words that `known` lacks. Every word of `start` is kept, as a row or as a listed form.
pub(super) fn add_source_words(
    known: Embeddings,
    sources: &[&WordSource],
    start: Option<&WordSource>,
) -> Result<Embeddings> {
    let mut placed = BTreeMap::new();
    let all = sources.iter().map(|&source| (source, false)).chain(start.map(|start| (start, true)));
    for (source, keeps_all) in all {
        let placer = Placer { known: &known, source, rivals: sources, keeps_all };
        for (word, placement) in placer.place_words()? {
            match (placed.entry(placer.key(word)).or_insert(Placement::Unneeded), placement) {
                (Placement::Row { vector, .. }, Placement::Row { vector: more, .. }) => {
                    *vector += &more
                }
                (Placement::Form(_), _) | (_, Placement::Unneeded) => {}
                (earlier, placement) => *earlier = placement,
            }
        }
    }
    if placed.is_empty() {
        return Ok(known);
    }
    let (mut builder, mut forms) = (ModelBuilder::from_model(&known)?, FormsBuilder::new());
    for ((language, spelling), placement) in placed {
        match placement {
            Placement::Row { vector, frequency } => {
                builder.add_word(language, spelling, frequency as u64, &unit(vector).to_vec())?;
            }
            Placement::Form(lemma) => forms.add(language, spelling, known.spelling(lemma))?,
            Placement::Unneeded => {}
        }
    }
    drop(known);
    builder.add_forms(forms.build());
    builder.sort_by_count()?;
    builder.build()
}

/// Places the words of one source.
struct Placer<'a, 's> {
    known: &'a Embeddings,
    source: &'s WordSource,
    rivals: &'a [&'s WordSource],
    keeps_all: bool,
}

impl<'s> Placer<'_, 's> {
    fn key(&self, word: WordId) -> (Language, &'s str) {
        let words = &self.source.space.words;
        (words.languages_of(word).next().unwrap_or(self.source.language), words.spelling(word))
    }

    /// A word's row in the model. A bare key is that of any language.
    fn row_of(&self, word: WordId) -> Option<WordId> {
        let (own, spelling) = self.key(word);
        let mut languages = self.known.languages().iter().copied();
        let find = |language| self.known.find(language, spelling);
        if own == Language::UNDETERMINED { languages.find_map(find) } else { find(own) }
    }

    fn trust(&self, word: WordId) -> f32 {
        self.source.trust * trust_in_count(self.source.space.words.counts()[word.index()] as f32)
    }

    /// Takes the new words into the model's space, by a linear map that is fitted on the others.
    fn place_words(&self) -> Result<Vec<(WordId, Placement)>> {
        let (words, vectors) = (&self.source.space.words, &self.source.space.vectors);
        let shared = words.commonest(MIN_FITTED_COUNT).into_iter();
        let shared = shared.filter_map(|word| Some((word, self.row_of(word)?)));
        let (sources, targets): (Vec<_>, Vec<_>) = shared.take(MAX_FITTED_WORDS).unzip();
        let is_new = |&word: &WordId| {
            (self.keeps_all || self.trust(word) >= MIN_TRUST) && self.row_of(word).is_none()
        };
        let new: Vec<WordId> = words.ids().filter(is_new).collect();
        // The shared words must span the space, unless they are most of a small model.
        let needed = if self.keeps_all { 1 } else { vectors.ncols().min(self.known.len() / 8) };
        if new.is_empty() || sources.len() < needed.max(1) {
            return Ok(Vec::new());
        }
        let (sources, targets) = (select(vectors, &sources)?, self.known.rows(&targets)?);
        let map = fit_ridge(sources.view(), targets.view(), RIDGE)?;
        let mut mapped = multiply(select(vectors, &new)?.view(), map.view())?;
        normalise_rows(&mut mapped);
        let rows = mapped.axis_iter(Axis(0)).into_par_iter().zip(new);
        Ok(rows.map(|(mapped, word)| (word, self.place(word, mapped))).collect())
    }

    fn place(&self, word: WordId, mapped: ArrayView1<'_, f32>) -> Placement {
        let (language, spelling) = self.key(word);
        let is_unwanted = || self.known.is_function_word(language, spelling) || self.is_stray(word);
        match self.as_form(word, mapped) {
            Some(placement) => placement,
            None if !self.keeps_all && is_unwanted() => Placement::Unneeded,
            None => {
                let frequency = self.source.frequency(word);
                Placement::Row { vector: self.blend(word, mapped), frequency }
            }
        }
    }

    /// The placement of a word that is a form of a known one, by a list or by spelling and vector.
    fn as_form(&self, word: WordId, mapped: ArrayView1<'_, f32>) -> Option<Placement> {
        let (known, (language, spelling)) = (self.known, self.key(word));
        let (words, vectors) = (&self.source.space.words, &self.source.space.vectors);
        let readings = known.readings(language, spelling)?;
        match readings.found {
            Found::Form => return Some(Placement::Unneeded),
            Found::Folded | Found::Affixed | Found::Respelled => {}
            _ => return None,
        }
        let least = if self.source.may_follow_spelling {
            MIN_UNCONFIRMED_PROBABILITY
        } else {
            MIN_PROBABILITY
        };
        let weigh = |&(row, share): &(WordId, f32)| {
            let lemma = words.find(language, known.spelling(row));
            let own = lemma.map(|lemma| vectors.row(lemma.index()).dot(&vectors.row(word.index())));
            let agreement = mapped.dot(&aview1(&known.vector(row))).max(own.unwrap_or(0.0));
            let probability = readings.confidence * share;
            let fits = agreement >= MIN_AGREEMENT && probability >= least;
            (fits && known.languages_of(row).eq([language]))
                .then_some((probability + agreement, row))
        };
        match readings.rows.iter().filter_map(weigh).max_by(|a, b| a.0.total_cmp(&b.0))? {
            (MIN_FORM_EVIDENCE.., lemma) => Some(Placement::Form(lemma)),
            (MIN_GUESS_EVIDENCE.., _) if !self.keeps_all => Some(Placement::Unneeded),
            _ => None,
        }
    }

    /// Whether a word is only quoted from another language of the model, as `house` is in Spanish.
    fn is_stray(&self, word: WordId) -> bool {
        let (known, (language, spelling)) = (self.known, self.key(word));
        let others = known.languages().iter().filter(|&&other| other != language);
        let of_wordnets = others.filter_map(|&other| known.find(other, spelling));
        let rivals =
            self.rivals.iter().filter(|rival| rival.language != language && rival.trust > 0.0);
        let of_rivals = rivals.filter_map(|rival| {
            Some(rival.frequency(rival.space.words.find(rival.language, spelling)?))
        });
        let mut frequencies =
            of_wordnets.map(|row| known.counts()[row.index()] as f32).chain(of_rivals);
        frequencies.any(|frequency| frequency > STRAY_RATIO * self.source.frequency(word))
    }

    /// `trust * mapped + (1 - trust) * confidence * agreement * guess`, of unit vectors. A guess that
    /// the source contradicts has no pull.
    fn blend(&self, word: WordId, mapped: ArrayView1<'_, f32>) -> Array1<f32> {
        let ((language, spelling), trust) = (self.key(word), self.trust(word));
        let mut vector = &mapped * trust;
        if let Some(guess) = self.known.lookup(language, spelling) {
            let by_spelling = unit(guess.vector.into());
            let agreement = mapped.dot(&by_spelling).max(0.0);
            vector.scaled_add((1.0 - trust) * guess.confidence * agreement, &by_spelling);
        }
        vector
    }
}
