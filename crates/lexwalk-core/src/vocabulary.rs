//! Numbered words with their counts.

use std::hash::BuildHasher;

use foldhash::fast::RandomState;
use hashbrown::HashTable;

use crate::{Error, Language, Result, SpellingRule, Strings, limits};

/// The number of a word in one [`Vocabulary`], and so its row in that vocabulary's vectors.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct WordId(pub u32);

impl WordId {
    /// The number as an index.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Whether words of different languages that are spelled alike are one word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Spellings {
    /// English `pan` and Spanish `pan` are two words.
    #[default]
    Separate,
    /// They share a row, as in the paper, and the row remembers both languages.
    Shared,
}

/// Words, numbered from 0 in the order of adding, each with a count and one language or more.
///
/// Spellings are stored and compared as given: pass them through [`normalise_in`](crate::normalise_in).
/// Methods that take a [`WordId`] panic, as indexing does, on one from outside the vocabulary.
#[derive(Clone, Debug, Default)]
pub struct Vocabulary {
    spellings: Spellings,
    rule: SpellingRule,
    languages: Vec<Language>,
    text: Strings,
    /// For each word, a bit for each of `languages` that it belongs to.
    language_bits: Vec<u64>,
    counts: Vec<u64>,
    /// Each word with its hash, so that growing reads no spellings.
    by_spelling: HashTable<(WordId, ShortHash)>,
    hasher: RandomState,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct ShortHash(u32);

impl ShortHash {
    /// The table takes its place from the low bits and its tag from the high ones.
    fn widen(self) -> u64 {
        u64::from(self.0).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }
}

impl Vocabulary {
    /// An empty vocabulary that keeps languages apart.
    pub fn new() -> Self {
        Self::default()
    }

    /// An empty vocabulary with the given rule for equal spellings.
    pub fn with_spellings(spellings: Spellings) -> Self {
        Self { spellings, ..Self::default() }
    }

    /// [`with_spellings`](Self::with_spellings), with room for a number of words.
    pub fn with_capacity(spellings: Spellings, words: usize) -> Self {
        Self { spellings, by_spelling: HashTable::with_capacity(words), ..Self::default() }
    }

    /// Adds `count` occurrences of a word, and the word itself if it is new.
    ///
    /// Fails on an empty spelling, and past [`limits::WORD_BYTES`] or [`limits::LANGUAGES`].
    pub fn add(&mut self, language: Language, spelling: &str, count: u64) -> Result<WordId> {
        let bit = self.claim_bit(language)?;
        let wanted = if self.spellings == Spellings::Shared { u64::MAX } else { bit };
        self.add_bits(bit, wanted, spelling, count)
    }

    /// Adds `count` occurrences of another vocabulary's word, with all of its languages.
    pub fn add_from(&mut self, other: &Self, id: WordId, count: u64) -> Result<WordId> {
        self.hold_words_of(other.rule);
        let mut bits = 0;
        for language in other.languages_of(id) {
            bits |= self.claim_bit(language)?;
        }
        let wanted = if self.spellings == Spellings::Shared { u64::MAX } else { bits };
        self.add_bits(bits, wanted, other.spelling(id), count)
    }

    fn add_bits(&mut self, bits: u64, wanted: u64, spelling: &str, count: u64) -> Result<WordId> {
        let hash = self.hash(spelling);
        if let Some(id) = self.find_bits(hash, wanted, spelling) {
            self.language_bits[id.index()] |= bits;
            self.counts[id.index()] = self.counts[id.index()].saturating_add(count);
            return Ok(id);
        }
        let fits = (1..=limits::WORD_BYTES).contains(&spelling.len());
        Error::check(
            fits,
            "a word's length in bytes",
            spelling.len(),
            format_args!("from 1 to {}", limits::WORD_BYTES),
        )?;
        Error::check(
            self.len() < u32::MAX as usize,
            "the number of words",
            self.len(),
            "under 2^32 - 1",
        )?;
        let id = WordId(self.len() as u32);
        self.text.push(spelling);
        self.language_bits.push(bits);
        self.counts.push(count);
        self.by_spelling.insert_unique(hash.widen(), (id, hash), |(_, hash)| hash.widen());
        Ok(id)
    }

    fn bit(&self, language: Language) -> Option<u64> {
        self.languages.iter().position(|&known| known == language).map(|position| 1 << position)
    }

    fn claim_bit(&mut self, language: Language) -> Result<u64> {
        if let Some(bit) = self.bit(language) {
            return Ok(bit);
        }
        let position = self.languages.len();
        Error::check(
            position < limits::LANGUAGES,
            "the number of languages",
            position + 1,
            format_args!("at most {}", limits::LANGUAGES),
        )?;
        self.languages.push(language);
        Ok(1 << position)
    }

    #[inline]
    fn hash(&self, spelling: &str) -> ShortHash {
        ShortHash(self.hasher.hash_one(spelling) as u32)
    }

    #[inline]
    fn find_bits(&self, hash: ShortHash, bits: u64, spelling: &str) -> Option<WordId> {
        let matches = |&(id, own): &(WordId, ShortHash)| {
            own == hash
                && self.text.get(id.index()) == spelling
                && self.language_bits[id.index()] & bits != 0
        };
        self.by_spelling.find(hash.widen(), matches).map(|&(id, _)| id)
    }

    /// The word with this language and spelling.
    #[inline]
    pub fn find(&self, language: Language, spelling: &str) -> Option<WordId> {
        self.find_bits(self.hash(spelling), self.bit(language)?, spelling)
    }

    /// The number of words.
    pub fn len(&self) -> usize {
        self.counts.len()
    }

    /// Whether there are no words.
    pub fn is_empty(&self) -> bool {
        self.counts.is_empty()
    }

    /// Every word, in order.
    pub fn ids(
        &self,
    ) -> impl DoubleEndedIterator<Item = WordId> + ExactSizeIterator + Clone + use<> {
        (0..self.len() as u32).map(WordId)
    }

    /// The rule for equal spellings.
    pub fn spellings(&self) -> Spellings {
        self.spellings
    }

    /// The oldest rule that any of the words was normalised by.
    pub fn spelling_rule(&self) -> SpellingRule {
        self.rule
    }

    /// Records that some of the words were normalised by `rule`, as those of an old model were.
    pub fn hold_words_of(&mut self, rule: SpellingRule) {
        self.rule = self.rule.min(rule);
    }

    /// The languages, in the order of their first words.
    pub fn languages(&self) -> &[Language] {
        &self.languages
    }

    /// A word's spelling.
    #[inline]
    pub fn spelling(&self, id: WordId) -> &str {
        self.text.get(id.index())
    }

    /// A word's languages: one, unless spellings are shared.
    pub fn languages_of(&self, id: WordId) -> impl Iterator<Item = Language> + Clone + '_ {
        let bits = self.language_bits[id.index()];
        self.languages
            .iter()
            .enumerate()
            .filter(move |(position, _)| bits >> position & 1 == 1)
            .map(|(_, &language)| language)
    }

    /// The count of each word, in order.
    pub fn counts(&self) -> &[u64] {
        &self.counts
    }

    /// The counts, to change them.
    pub fn counts_mut(&mut self) -> &mut [u64] {
        &mut self.counts
    }

    /// The words counted `minimum` times or more, commonest first; ties keep their order.
    pub fn commonest(&self, minimum: u64) -> Vec<WordId> {
        let mut ids: Vec<WordId> =
            self.ids().filter(|id| self.counts[id.index()] >= minimum).collect();
        ids.sort_by_key(|id| std::cmp::Reverse(self.counts[id.index()]));
        ids
    }

    /// A vocabulary of the given distinct words, renumbered in the given order.
    pub fn select(&self, ids: &[WordId]) -> Result<Self> {
        let mut selection = Self::with_capacity(self.spellings, ids.len());
        for &id in ids {
            selection.add_from(self, id, self.counts[id.index()])?;
        }
        Ok(selection)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pans(spellings: Spellings) -> (Vocabulary, Language) {
        let spanish = "es".parse().unwrap();
        let mut vocabulary = Vocabulary::with_spellings(spellings);
        for (language, spelling, count) in [
            (Language::ENGLISH, "pan", 1),
            (spanish, "pan", 2),
            (spanish, "sol", 9),
            (spanish, "pan", 3),
        ] {
            vocabulary.add(language, spelling, count).unwrap();
        }
        (vocabulary, spanish)
    }

    #[test]
    fn separate_spellings_get_a_row_a_language() {
        let (vocabulary, spanish) = pans(Spellings::Separate);
        assert_eq!(vocabulary.counts(), [1, 5, 9]);
        assert_eq!(vocabulary.find(spanish, "pan"), Some(WordId(1)));
        assert_eq!(vocabulary.find(Language::ENGLISH, "sol"), None);
    }

    #[test]
    fn a_shared_row_keeps_its_languages_through_selection() {
        let (vocabulary, spanish) = pans(Spellings::Shared);
        let sorted = vocabulary.select(&vocabulary.commonest(2)).unwrap();
        assert_eq!(sorted.counts(), [9, 6]);
        assert_eq!(sorted.find(spanish, "pan"), Some(WordId(1)));
        assert_eq!(sorted.find(Language::ENGLISH, "pan"), Some(WordId(1)));
        assert_eq!(sorted.find(Language::ENGLISH, "sol"), None);
    }

    #[test]
    fn words_past_the_limits_are_refused() {
        let mut vocabulary = Vocabulary::new();
        assert!(vocabulary.add(Language::ENGLISH, "", 1).is_err());
        assert!(vocabulary.add(Language::ENGLISH, &"a".repeat(limits::WORD_BYTES + 1), 1).is_err());
        let added = (0..100).take_while(|number| {
            vocabulary.add(format!("*x{number}").parse().unwrap(), "a", 1).is_ok()
        });
        assert_eq!(added.count(), limits::LANGUAGES - 1);
    }
}
