//! One numbering of words from those of several tokenisers.

use std::cmp::Reverse;

use lexwalk_core::{
    Language, Result, Spellings, Vocabulary, WordId, are_keys, normalise_in, prefetch, split_key,
};
use rayon::prelude::*;

/// How many words ahead the merge asks for what it will read.
const AHEAD: usize = 16;

/// A text's words, commonest first and then by spelling, whichever tokeniser met them.
#[derive(Debug)]
pub(super) struct Numbering {
    pub(super) vocabulary: Vocabulary,
    /// For each tokeniser, the final id of each of its own.
    pub(super) final_ids: Vec<Vec<WordId>>,
}

impl Numbering {
    /// Merges the tokenisers' words. With `may_be_keys`, their spellings may name their languages.
    pub(super) fn merge(tokenisers: &[Vocabulary], may_be_keys: bool) -> Result<Self> {
        let met = |(tokeniser, words): (usize, _)| Self::met_words(tokeniser, words);
        let mut words: Vec<Met<'_>> =
            tokenisers.par_iter().enumerate().flat_map_iter(met).collect();
        words.par_sort_unstable_by(|a, b| a.identity().cmp(&b.identity()));
        let mut distinct: Vec<Distinct<'_>> =
            words.chunk_by(|a, b| a.identity() == b.identity()).map(Distinct::new).collect();
        let sample = distinct.iter().step_by(distinct.len() / 10_000 + 1);
        let keyed = may_be_keys && are_keys(sample.map(|word| word.spelling));
        if keyed {
            distinct.par_iter_mut().for_each(Distinct::split_key);
        }
        distinct.par_sort_by_key(|word| Reverse(word.count));
        let mut vocabulary = Vocabulary::with_capacity(Spellings::Separate, distinct.len());
        let mut final_ids: Vec<_> =
            tokenisers.iter().map(|own| vec![WordId(0); own.len()]).collect();
        for (rank, word) in distinct.iter().enumerate() {
            if let Some(later) = distinct.get(rank + AHEAD) {
                prefetch(later.spelling.as_ptr());
                prefetch(later.alike.as_ptr());
            }
            // What follows a key's slash may start with a blank.
            let spelling = if keyed {
                normalise_in(word.language, word.spelling)
            } else {
                word.spelling.into()
            };
            let id = vocabulary.add(word.language, &spelling, word.count)?;
            for met in word.alike {
                final_ids[met.tokeniser as usize][met.id.index()] = id;
            }
        }
        Ok(Self { vocabulary, final_ids })
    }

    fn met_words(tokeniser: usize, words: &Vocabulary) -> impl Iterator<Item = Met<'_>> {
        let counted = words.ids().zip(words.counts()).filter(|&(_, &count)| count > 0);
        counted.map(move |(id, &count)| {
            let spelling = words.spelling(id);
            let start = spelling.bytes().chain([0; 8]).take(8);
            Met {
                start: start.fold(0, |start, byte| start << 8 | u64::from(byte)),
                spelling,
                language: words.languages_of(id).next().unwrap_or(Language::UNDETERMINED),
                count,
                tokeniser: tokeniser as u32,
                id,
            }
        })
    }
}

/// A word as one tokeniser met it.
struct Met<'a> {
    /// The first bytes of the spelling, which settle most comparisons without a look at it.
    start: u64,
    spelling: &'a str,
    language: Language,
    count: u64,
    tokeniser: u32,
    id: WordId,
}

impl Met<'_> {
    fn identity(&self) -> (u64, &str, &Language) {
        (self.start, self.spelling, &self.language)
    }
}

/// A word with all the meetings of it.
struct Distinct<'a> {
    language: Language,
    spelling: &'a str,
    count: u64,
    alike: &'a [Met<'a>],
}

impl<'a> Distinct<'a> {
    fn new(alike: &'a [Met<'a>]) -> Self {
        let Met { language, spelling, .. } = alike[0];
        Self { language, spelling, count: alike.iter().map(|met| met.count).sum(), alike }
    }

    fn split_key(&mut self) {
        if let Some(key) = split_key(self.spelling) {
            (self.language, self.spelling) = key;
        }
    }
}
