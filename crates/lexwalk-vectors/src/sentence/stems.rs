//! Lemmas by their stems, for languages whose words take more affixes than a guess allows.
//!
//! A guess must be right by itself. In a text, a doubtful lemma is better than none, because the
//! other words outweigh a wrong one. So any lemma counts whose stem the word holds, with the weight
//! `frequency^a * exp(b * letters of the stem) * penalties`.

use std::borrow::Cow;

use foldhash::HashMap;
use lexwalk_core::{BLANK, Language, PartOfSpeech, WordId, without_accents};

use crate::constants::TextConstants;
use crate::{Embeddings, Found, Readings};

/// Languages with few endings, or none. Guesses reach their forms.
const FEW_ENDINGS: &str = "af ca da de en es fr gl id it ja km lo ms my nb nl nn pt ro sv th vi zh";

/// Longer words are not taken apart.
const MAX_LETTERS: usize = 40;

/// The most letters of the ending that verbs are listed with, and of an Arabic or Hebrew affix.
const MAX_AFFIX: usize = 4;

/// The letters that Arabic and Hebrew affixes are made of.
const PREFIX_LETTERS: &str = "وفبلكاسيتنמשהוכלביתנא";
const SUFFIX_LETTERS: &str = "اتنيوهمكהויתמנכ";

/// The letters that stand for their vowels, which come and go between a word's forms.
const VOWEL_LETTERS: [char; 6] = ['ا', 'و', 'ي', 'ء', 'ו', 'י'];

/// For each stem, its lemmas, each with the factor for what the stem lacks of it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Stems(HashMap<Box<str>, Vec<(WordId, f32)>>);

impl Stems {
    fn new(model: &Embeddings, language: Language) -> Self {
        let changed_stem = model.constants.text.changed_stem;
        let words = model.ids_of(language).filter(|&row| !model.spelling(row).contains(BLANK));
        let is_verb = |row| !model.has_concepts() || model.can_be(row, PartOfSpeech::Verb);
        let verbs = words.clone().filter(|&row| is_verb(row));
        let verb_endings = ending_shares(verbs.map(|row| model.spelling(row)));
        let mut stems = Self::default();
        for row in words {
            let mut add = |stem: &str, least: usize, factor: f32| {
                if stem.chars().count() >= least {
                    stems.0.entry(stem.into()).or_default().push((row, factor));
                }
            };
            let lemma = levelled(model.spelling(row));
            if is_abjad(&lemma) {
                // The article, the mark of a derived verb and the feminine ending give way.
                let bare = ["ال", "ا", "ה"].iter().find_map(|mark| lemma.strip_prefix(mark));
                let bare = bare.or_else(|| lemma.strip_suffix(['ه', 'ה']));
                add(&lemma, 2, 1.0);
                add(&lemma.replace(VOWEL_LETTERS, ""), 2, changed_stem);
                add(bare.unwrap_or_default(), 2, changed_stem);
                add(&bare.unwrap_or_default().replace(VOWEL_LETTERS, ""), 2, changed_stem.powi(2));
                continue;
            }
            // Verbs are listed with an ending that their forms lack, such as Turkish -mek.
            let coverage = |ending: &str| {
                verb_endings.get(ending).map_or(0.0, |share| share * ending.chars().count() as f32)
            };
            let ending = endings(&lemma).max_by(|a, b| coverage(a).total_cmp(&coverage(b)));
            let ending = ending.filter(|ending| coverage(ending) >= 0.5 && is_verb(row));
            let root = ending.map(|ending| &lemma[..lemma.len() - ending.len()]);
            for (stem, least) in [(&*lemma, 3), (root.unwrap_or_default(), 2)] {
                add(stem, least, 1.0);
                // An ending often changes the letter before it.
                let last = stem.chars().next_back().map_or(0, char::len_utf8);
                add(&stem[..stem.len() - last], least, changed_stem);
            }
        }
        stems
    }

    /// Each lemma whose stem `word` holds, with its factor and the number of letters it explains.
    fn find(&self, word: &str, changed_stem: f32) -> Vec<(WordId, f32, usize)> {
        let (word, mut found) = (levelled(word), Vec::new());
        let letters: Vec<char> = word.chars().collect();
        let mut look_up = |stem: &str, factor: f32, length: usize| {
            let lemmas = self.0.get(stem).into_iter().flatten();
            found.extend(lemmas.map(|&(row, own)| (row, own * factor, length)));
        };
        if !is_abjad(&word) {
            for (length, (at, letter)) in (1..).zip(word.char_indices()) {
                look_up(&word[..at + letter.len_utf8()], 1.0, length);
            }
            return found;
        }
        let prefix = letters.iter().take_while(|&&letter| PREFIX_LETTERS.contains(letter)).count();
        let suffix = letters.iter().rev().take_while(|&&letter| SUFFIX_LETTERS.contains(letter));
        let shortest = letters.len() - suffix.count().min(MAX_AFFIX);
        for start in 0..=prefix.min(MAX_AFFIX) {
            for end in shortest.max(start + 2)..=letters.len() {
                let stem = String::from_iter(&letters[start..end]);
                look_up(&stem, 1.0, end - start);
                if stem.contains(VOWEL_LETTERS) {
                    look_up(&stem.replace(VOWEL_LETTERS, ""), changed_stem, end - start - 1);
                }
            }
        }
        found
    }
}

fn has_few_endings(language: Language) -> bool {
    FEW_ENDINGS.split(' ').any(|code| code == language.as_str())
}

/// Whether a word is in the Hebrew or the Arabic script.
fn is_abjad(word: &str) -> bool {
    word.starts_with(|first| matches!(first, '\u{590}'..='\u{6ff}'))
}

/// A word without the letter shapes that Hebrew and Arabic use only at the end of one.
fn levelled(word: &str) -> Cow<'_, str> {
    if !is_abjad(word) {
        return word.into();
    }
    let level = |letter| match letter {
        'ך' => 'כ',
        'ם' => 'מ',
        'ן' => 'נ',
        'ף' => 'פ',
        'ץ' => 'צ',
        'ة' => 'ه',
        'ى' => 'ي',
        other => other,
    };
    without_accents(word).chars().map(level).collect()
}

fn endings(word: &str) -> impl Iterator<Item = &str> {
    word.char_indices().rev().take(MAX_AFFIX).map(|(at, _)| &word[at..])
}

/// The share of the words that has each ending.
fn ending_shares<'a>(words: impl Iterator<Item = &'a str> + Clone) -> HashMap<&'a str, f32> {
    let (mut shares, step) = (HashMap::default(), (words.clone().count() as f32).recip());
    words.flat_map(endings).for_each(|ending| *shares.entry(ending).or_default() += step);
    shares
}

impl Embeddings {
    /// [`readings`](Self::readings), with the lemmas whose stem an unlisted word holds.
    ///
    /// This reaches words with many affixes, as Turkish, Basque, Arabic and Hebrew have, at the
    /// price of more wrong lemmas. It suits a word in a text, and not one that stands alone.
    pub fn readings_in_text(&self, language: Language, word: &str) -> Option<Readings> {
        let (readings, spelling) = (self.readings(language, word), self.normalise(language, word));
        if has_few_endings(language) {
            readings
        } else {
            self.add_stems(language, &spelling, readings)
        }
    }

    /// [`readings_in_text`](Self::readings_in_text) with no guess, which is far quicker for a word
    /// that the model does not list. In a language with few endings, such a word is then read only
    /// as a lemma with a short ending.
    pub fn readings_without_guess(&self, language: Language, word: &str) -> Option<Readings> {
        let spelling = self.normalise(language, word);
        let listed = self.listed(language, &spelling, self.find(language, word));
        self.add_stems(language, &spelling, listed)
    }

    fn add_stems(
        &self,
        language: Language,
        spelling: &str,
        readings: Option<Readings>,
    ) -> Option<Readings> {
        // Without their vowels, many forms are spelled as some other lemma is.
        let is_settled = |readings: &Readings| match readings.found {
            Found::Exact => !is_abjad(spelling),
            found => matches!(found, Found::Form | Found::Composed),
        };
        if readings.as_ref().is_some_and(is_settled) {
            return readings;
        }
        let Some(stems) = self.readings_by_stem(language, spelling) else { return readings };
        let Some(guess) = readings else { return Some(stems) };
        let share = guess.confidence * self.constants.text.guess_share;
        let own = guess.rows.iter().map(|&(row, weight)| (row, weight * share));
        let others = stems.rows.iter().map(|&(row, weight)| (row, weight * (1.0 - share)));
        let found = if share >= 0.5 { guess.found } else { Found::Affixed };
        Readings::new(own.chain(others).collect(), found, guess.confidence.max(stems.confidence))
    }

    fn readings_by_stem(&self, language: Language, spelling: &str) -> Option<Readings> {
        let letters = spelling.chars().count();
        if letters > MAX_LETTERS || self.is_function_word(language, spelling) {
            return None;
        }
        let stems = self.stems.get(self.words.bit(language).trailing_zeros() as usize)?;
        let stems = stems.get(|| Stems::new(self, language));
        let TextConstants { changed_stem, stem_letter, stem_frequency, .. } = self.constants.text;
        let mut found = stems.find(spelling, changed_stem);
        if has_few_endings(language) {
            let is_plural = |length| length + 1 == letters && spelling.ends_with('s');
            found.retain(|&(.., length)| is_plural(length) || length >= 4 && length + 3 >= letters);
        }
        let longest = found.iter().map(|&(.., length)| length).max()?;
        let weigh = |&(row, factor, length): &(WordId, f32, usize)| {
            let shortfall = (-stem_letter * (longest - length) as f32).exp();
            (row, self.frequency(row).powf(stem_frequency) * factor * shortfall)
        };
        let confidence = (longest as f32 / letters as f32).sqrt().min(0.9);
        Readings::new(found.iter().map(weigh).collect(), Found::Affixed, confidence)
    }
}
