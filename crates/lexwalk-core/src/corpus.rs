//! The interface between whatever makes sentences and whatever reads them.

use crate::{Result, Vocabulary, WordId};

/// The usual size of a chunk: enough to hide the cost of fetching it, and small enough for a cache.
pub const CHUNK_TOKENS: usize = 1 << 14;

/// Sentences of word ids, as a numbered series of chunks.
///
/// Any thread can produce any chunk by itself, and the same epoch and number always give the same
/// chunk. Threads, shuffling, mixing and resuming all rest on that.
pub trait Corpus: Send + Sync {
    /// The words, with how often each occurs in an epoch. A random source gives expected counts.
    fn vocabulary(&self) -> &Vocabulary;

    /// The number of tokens in an epoch.
    fn tokens(&self) -> u64;

    /// The number of chunks in an epoch.
    fn chunks(&self) -> u64;

    /// Replaces the contents of `chunk` with chunk `number` of `epoch`; both count from 0.
    ///
    /// A later epoch may give fresh sentences. A number past the last chunk gives an empty one.
    fn read(&self, epoch: u32, number: u64, chunk: &mut Chunk) -> Result<()>;
}

impl std::fmt::Debug for dyn Corpus + '_ {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter
            .debug_struct("Corpus")
            .field("words", &self.vocabulary().len())
            .field("tokens", &self.tokens())
            .finish()
    }
}

/// Some sentences, in one flat buffer that can be used again.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Chunk {
    words: Vec<WordId>,
    ends: Vec<u32>,
}

impl Chunk {
    /// Removes every sentence.
    pub fn clear(&mut self) {
        self.words.clear();
        self.ends.clear();
    }

    /// Adds a sentence, unless it is empty.
    #[inline]
    pub fn push_sentence(&mut self, words: impl IntoIterator<Item = WordId>) {
        let start = self.words.len();
        self.words.extend(words);
        if self.words.len() > start {
            self.ends.push(self.words.len() as u32);
        }
    }

    /// Adds many sentences at once: `words` up to each of `ends` in turn, less the `None`s and any
    /// sentence that is then empty. For short ones this is much faster than a call for each.
    ///
    /// `ends` should not fall, and the last should be the number of words. Otherwise the sentences
    /// are cut in other places, but no word is lost.
    #[inline]
    pub fn push_sentences(
        &mut self,
        words: impl ExactSizeIterator<Item = Option<WordId>>,
        ends: &[u32],
    ) {
        let (start, count) = (self.words.len(), words.len());
        self.words.resize(start + count, WordId::default());
        let (mut kept_before, mut kept) = (vec![start as u32; count + 1], start);
        let room = &mut self.words[..];
        for (word, kept_before) in words.zip(&mut kept_before[1..]) {
            room[kept] = word.unwrap_or_default();
            kept += usize::from(word.is_some());
            *kept_before = kept as u32;
        }
        self.words.truncate(kept);
        let (mut sentences, mut last) = (self.ends.len(), start as u32);
        self.ends.resize(sentences + ends.len() + 1, 0);
        for end in ends.iter().map(|&end| count.min(end as usize)).chain([count]) {
            self.ends[sentences] = kept_before[end];
            sentences += usize::from(kept_before[end] > last);
            last = last.max(kept_before[end]);
        }
        self.ends.truncate(sentences);
    }

    /// Keeps the first `tokens` tokens, which may cut the last sentence short.
    pub fn truncate(&mut self, tokens: usize) {
        if tokens < self.words.len() {
            self.words.truncate(tokens);
            self.ends.truncate(self.ends.partition_point(|&end| (end as usize) < tokens));
            self.ends.extend((tokens > 0).then_some(tokens as u32));
        }
    }

    /// The words of all the sentences, end to end.
    pub fn words(&self) -> &[WordId] {
        &self.words
    }

    /// Where in [`words`](Self::words) each sentence ends.
    pub fn ends(&self) -> &[u32] {
        &self.ends
    }

    /// The sentences, none of them empty.
    pub fn sentences(
        &self,
    ) -> impl DoubleEndedIterator<Item = &[WordId]> + ExactSizeIterator + Clone {
        self.ends.iter().enumerate().map(|(number, &end)| {
            let start = number.checked_sub(1).map_or(0, |before| self.ends[before]);
            &self.words[start as usize..end as usize]
        })
    }
}

/// A seed for one part of a job, such as `[epoch, chunk]`, unrelated to that of any other part.
pub fn derive_seed(seed: u64, part: &[u64]) -> u64 {
    // The SplitMix64 step. Results must never change, which rules out the standard hashers.
    let scramble = |state: u64| {
        let state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let state = (state ^ state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let state = (state ^ state >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        state ^ state >> 31
    };
    part.iter().fold(scramble(seed), |state, &number| scramble(state ^ number))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn truncating_leaves_no_empty_sentence() {
        for (tokens, lengths) in [(0, &[][..]), (2, &[2]), (3, &[2, 1]), (5, &[2, 3]), (9, &[2, 3])]
        {
            let mut chunk = Chunk::default();
            for length in [2, 0, 3] {
                chunk.push_sentence((0..length).map(WordId));
            }
            chunk.truncate(tokens);
            assert_eq!(chunk.sentences().map(<[_]>::len).collect::<Vec<_>>(), lengths);
        }
    }

    #[test]
    fn pushing_many_sentences_is_pushing_each() {
        let words = [Some(1), None, None, Some(2), Some(3), None, Some(4)].map(|id| id.map(WordId));
        for ends in [&[0, 2, 3, 3, 5, 7][..], &[2, 5], &[2, 1, 5, 99]] {
            let (mut together, mut singly) = (Chunk::default(), Chunk::default());
            for _ in 0..2 {
                together.push_sentences(words.into_iter(), ends);
                for sentence in [&[1][..], &[2, 3], &[4]] {
                    singly.push_sentence(sentence.iter().copied().map(WordId));
                }
            }
            assert_eq!(together, singly);
        }
    }

    #[test]
    fn neighbouring_parts_get_distinct_seeds() {
        let seeds: std::collections::HashSet<u64> =
            (0..8000).map(|n| derive_seed(n % 20, &[n / 20 % 20, n / 400])).collect();
        assert_eq!(seeds.len(), 8000);
    }
}
