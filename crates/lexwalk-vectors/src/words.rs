//! A model's words, in flat arrays that work in place from a file.

use lexwalk_core::{Error, Language, Result, SpellingRule, Spellings, Vocabulary, WordId};
use xxhash_rust::xxh3::xxh3_64;

use crate::flat::Flat;
use crate::lists::Lists;

const EMPTY_SLOT: u32 = u32::MAX;

/// Spellings, languages and counts by row, with a hash index.
///
/// The arrays may come from a damaged file, so only their lengths are trusted.
#[derive(Clone, Debug)]
pub(crate) struct Words {
    pub(crate) spellings: Spellings,
    pub(crate) rule: SpellingRule,
    pub(crate) languages: Vec<Language>,
    pub(crate) text: Lists<u8>,
    /// For each row, a bit for each of `languages` that it belongs to.
    pub(crate) language_bits: Flat<u64>,
    pub(crate) counts: Flat<u64>,
    /// Rows by the hash of their spelling, with linear probing.
    pub(crate) index: Flat<u32>,
}

impl Words {
    pub(crate) fn new(vocabulary: &Vocabulary) -> Result<Self> {
        let languages = vocabulary.languages().to_vec();
        let spellings = vocabulary.ids().map(|id| vocabulary.spelling(id).bytes());
        let text = Lists::new("the length of all words together", spellings)?;
        let mut language_bits = Vec::with_capacity(vocabulary.len());
        let mut index = vec![EMPTY_SLOT; vocabulary.len() * 2 + 1];
        for id in vocabulary.ids() {
            let spelling = vocabulary.spelling(id);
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
            text,
            language_bits: language_bits.into(),
            counts: vocabulary.counts().to_vec().into(),
            index: index.into(),
        })
    }

    pub(crate) fn len(&self) -> usize {
        self.text.len()
    }

    pub(crate) fn spelling(&self, id: WordId) -> &str {
        assert!(id.index() < self.len(), "row {} is outside the model", id.0);
        self.text.text(id.index())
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
            .filter(move |&id| self.text.get(id.index()) == spelling.as_bytes())
    }

    /// The row with this language and normalised spelling.
    pub(crate) fn find(&self, language: Language, spelling: &str) -> Option<WordId> {
        let bit = self.bit(language);
        self.spelled(spelling).find(|id| self.language_bits[id.index()] & bit != 0)
    }

    /// Adds the given rows, each in those of its languages that pass `keep`, as new words.
    ///
    /// Gives pairs of a row here and a row there. A shared row becomes several if `vocabulary`
    /// keeps spellings separate.
    pub(crate) fn copy_into(
        &self,
        vocabulary: &mut Vocabulary,
        ids: impl Iterator<Item = WordId>,
        keep: impl Fn(WordId, Language) -> bool,
    ) -> Result<Vec<(WordId, WordId)>> {
        vocabulary.hold_words_of(self.rule);
        let mut rows = Vec::new();
        for id in ids {
            let (spelling, first_new) = (self.spelling(id), vocabulary.len());
            let check = |is_valid| {
                let expected = "distinct and in some language";
                Error::check(is_valid, "a row's word", format_args!("{spelling:?}"), expected)
            };
            check(self.languages_of(id).next().is_some())?;
            for language in self.languages_of(id).filter(|&language| keep(id, language)) {
                let row = vocabulary.add(language, spelling, 0)?;
                check(row.index() >= first_new)?;
                vocabulary.counts_mut()[row.index()] = self.counts[id.index()];
                if rows.last() != Some(&(id, row)) {
                    rows.push((id, row));
                }
            }
        }
        Ok(rows)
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
