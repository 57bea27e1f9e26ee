//! One numbering of words from those of several threads.

use std::cmp::Reverse;

use lexwalk_core::{Language, Result, Vocabulary, WordId, are_keys, normalise, split_key};
use rayon::prelude::*;

/// A text's words, commonest first and then by spelling, whichever thread met them.
#[derive(Debug)]
pub(super) struct Numbering {
    pub(super) vocabulary: Vocabulary,
    /// For each thread, the final id of each of its own.
    pub(super) final_ids: Vec<Vec<WordId>>,
}

impl Numbering {
    /// Merges the threads' words. With `may_be_keys`, their spellings may name their languages.
    pub(super) fn merge(threads: &[Vocabulary], may_be_keys: bool) -> Result<Self> {
        let met = |(thread, words): (usize, _)| Self::met_words(thread, words);
        let mut words: Vec<Met<'_>> = threads.iter().enumerate().flat_map(met).collect();
        words.par_sort_unstable_by(|a, b| a.identity().cmp(&b.identity()));
        let mut distinct: Vec<(&[Met<'_>], u64)> = words
            .chunk_by(|a, b| a.identity() == b.identity())
            .map(|alike| (alike, alike.iter().map(|word| word.count).sum()))
            .collect();
        distinct.par_sort_by_key(|&(_, count)| Reverse(count));
        let keyed = may_be_keys && are_keys(distinct.iter().map(|(alike, _)| alike[0].spelling));
        let mut vocabulary = Vocabulary::new();
        let mut final_ids: Vec<_> = threads.iter().map(|own| vec![WordId(0); own.len()]).collect();
        for (alike, count) in distinct {
            let Met { language, spelling, .. } = alike[0];
            let key = keyed.then(|| split_key(spelling)).flatten();
            let id = match key {
                Some((language, spelling)) => vocabulary.add(language, &normalise(spelling), count),
                None => vocabulary.add(language, spelling, count),
            }?;
            for word in alike {
                final_ids[word.thread as usize][word.id.index()] = id;
            }
        }
        Ok(Self { vocabulary, final_ids })
    }

    fn met_words(thread: usize, words: &Vocabulary) -> impl Iterator<Item = Met<'_>> {
        let counted = words.ids().zip(words.counts()).filter(|&(_, &count)| count > 0);
        counted.map(move |(id, &count)| {
            let spelling = words.spelling(id);
            let start = spelling.bytes().chain([0; 8]).take(8);
            Met {
                start: start.fold(0, |start, byte| start << 8 | u64::from(byte)),
                spelling,
                language: words.languages_of(id).next().unwrap_or(Language::UNDETERMINED),
                count,
                thread: thread as u32,
                id,
            }
        })
    }
}

/// A word as one thread met it.
struct Met<'a> {
    /// The first bytes of the spelling, which settle most comparisons without a look at it.
    start: u64,
    spelling: &'a str,
    language: Language,
    count: u64,
    thread: u32,
    id: WordId,
}

impl Met<'_> {
    fn identity(&self) -> (u64, &str, &Language) {
        (self.start, self.spelling, &self.language)
    }
}
