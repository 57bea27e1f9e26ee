//! A model's words, in flat arrays that work in place from a file.

use lexwalk_core::{Error, Language, Result, SpellingRule, Spellings, Vocabulary, WordId};
use xxhash_rust::xxh3::xxh3_64;

use crate::flat::Flat;

const EMPTY_SLOT: u32 = u32::MAX;

/// Spellings, languages and counts by row, with a hash index.
///
/// The arrays may come from a damaged file, so only their lengths are trusted.
#[derive(Clone, Debug)]
pub(crate) struct Words {
    pub(crate) spellings: Spellings,
    pub(crate) rule: SpellingRule,
    pub(crate) languages: Vec<Language>,
    pub(crate) text: Flat<u8>,
    /// Where each row's spelling ends in `text`.
    pub(crate) ends: Flat<u32>,
    /// For each row, a bit for each of `languages` that it belongs to.
    pub(crate) language_bits: Flat<u64>,
    pub(crate) counts: Flat<u64>,
    /// Rows by the hash of their spelling, with linear probing.
    pub(crate) index: Flat<u32>,
}

impl Words {
    pub(crate) fn new(vocabulary: &Vocabulary) -> Result<Self> {
        let languages = vocabulary.languages().to_vec();
        let mut text = Vec::new();
        let mut ends = Vec::with_capacity(vocabulary.len());
        let mut language_bits = Vec::with_capacity(vocabulary.len());
        let mut index = vec![EMPTY_SLOT; vocabulary.len() * 2 + 1];
        for id in vocabulary.ids() {
            let spelling = vocabulary.spelling(id);
            text.extend_from_slice(spelling.as_bytes());
            ends.push(u32::try_from(text.len()).map_err(|_| {
                Error::parameter("the length of all words together", text.len(), "under 4 GiB")
            })?);
            let bits = vocabulary.languages_of(id).map(|language| bit(&languages, language));
            language_bits.push(bits.sum());
            if let Some(slot) = probe(spelling, index.len()).find(|&slot| index[slot] == EMPTY_SLOT)
            {
                index[slot] = id.0;
            }
        }
        Ok(Self {
            spellings: vocabulary.spellings(),
            rule: vocabulary.spelling_rule(),
            languages,
            text: text.into(),
            ends: ends.into(),
            language_bits: language_bits.into(),
            counts: vocabulary.counts().to_vec().into(),
            index: index.into(),
        })
    }

    pub(crate) fn len(&self) -> usize {
        self.ends.len()
    }

    fn bytes(&self, id: WordId) -> &[u8] {
        let start = id.index().checked_sub(1).map_or(0, |before| self.ends[before]);
        self.text.get(start as usize..self.ends[id.index()] as usize).unwrap_or_default()
    }

    pub(crate) fn spelling(&self, id: WordId) -> &str {
        std::str::from_utf8(self.bytes(id)).unwrap_or("\u{fffd}")
    }

    pub(crate) fn languages_of(&self, id: WordId) -> impl Iterator<Item = Language> + Clone + '_ {
        let bits = self.language_bits[id.index()];
        let numbered = self.languages.iter().enumerate();
        numbered.filter(move |(place, _)| bits >> place & 1 == 1).map(|(_, &language)| language)
    }

    /// The bit of the rows that answer for `language`, or 0 if there are none.
    pub(crate) fn bit(&self, language: Language) -> u64 {
        if self.languages == [Language::UNDETERMINED] { 1 } else { bit(&self.languages, language) }
    }

    /// The rows with this normalised spelling, in any language, in order.
    pub(crate) fn spelled(&self, spelling: &str) -> impl Iterator<Item = WordId> {
        probe(spelling, self.index.len())
            .map(|slot| WordId(self.index[slot]))
            .take_while(|id| id.index() < self.len())
            .filter(move |&id| self.bytes(id) == spelling.as_bytes())
    }

    /// The row with this language and normalised spelling.
    pub(crate) fn find(&self, language: Language, spelling: &str) -> Option<WordId> {
        let bit = self.bit(language);
        self.spelled(spelling).find(|id| self.language_bits[id.index()] & bit != 0)
    }

    /// A vocabulary of the given distinct rows, each with those of its languages that pass `keep`.
    pub(crate) fn select(
        &self,
        ids: impl Iterator<Item = WordId>,
        keep: impl Fn(WordId, Language) -> bool,
    ) -> Result<Vocabulary> {
        let mut vocabulary = Vocabulary::with_spellings(self.spellings);
        vocabulary.hold_words_of(self.rule);
        for (row, id) in ids.enumerate() {
            let mut count = self.counts[id.index()];
            for language in self.languages_of(id).filter(|&language| keep(id, language)) {
                vocabulary.add(language, self.spelling(id), std::mem::take(&mut count))?;
            }
            Error::check(
                vocabulary.len() == row + 1,
                "a row's word",
                format_args!("{:?}", self.spelling(id)),
                "distinct and in some language; the model is damaged",
            )?;
        }
        Ok(vocabulary)
    }
}

fn bit(languages: &[Language], language: Language) -> u64 {
    languages.iter().position(|&known| known == language).map_or(0, |place| 1 << place)
}

/// Every slot of an index, starting from a spelling's own.
fn probe(spelling: &str, slots: usize) -> impl Iterator<Item = usize> + use<> {
    let first = ((u128::from(xxh3_64(spelling.as_bytes())) * slots as u128) >> 64) as usize;
    (first..slots).chain(0..first)
}
