//! Joining the words of a phrase into one token, by longest match.

use foldhash::HashMap;
use lexwalk_core::WordId;

/// The size of the filter of opening pairs. At 256 kB it stays in a core's cache.
const FILTER_BITS: u32 = 21;

/// A trie over word ids. A first word is its own node, and other nodes are numbered past any word.
#[derive(Default)]
pub(super) struct Phrases {
    /// From a node and a word to the next node, and the phrase that ends there.
    steps: HashMap<(u64, WordId), (u64, Option<WordId>)>,
    /// A bit for the first two words of each phrase. Most pairs fail here, at little cost.
    openings: Vec<u64>,
}

impl Phrases {
    /// Adds a phrase of two words or more, unless another has the same words.
    pub(super) fn add(&mut self, words: &[WordId], phrase: WordId) {
        self.openings.resize(1 << (FILTER_BITS - 6), 0);
        let bit = opening_bit(words[0], words[1]);
        self.openings[bit / 64] |= 1 << (bit % 64);
        let mut node = u64::from(words[0].0);
        for (place, &word) in words.iter().enumerate().skip(1) {
            let fresh = (1 << 32) + self.steps.len() as u64;
            let (next, ending) = self.steps.entry((node, word)).or_insert((fresh, None));
            if place + 1 == words.len() {
                ending.get_or_insert(phrase);
            }
            node = *next;
        }
    }

    /// Replaces each phrase in `ids` with its own id.
    pub(super) fn join(&self, ids: &mut Vec<WordId>) {
        if self.steps.is_empty() {
            return;
        }
        let (mut read, mut written) = (0, 0);
        while let Some(&word) = ids.get(read) {
            let may_open = ids.get(read + 1).is_some_and(|&next| {
                let bit = opening_bit(word, next);
                self.openings[bit / 64] >> (bit % 64) & 1 == 1
            });
            let (id, taken) = if may_open { self.longest(&ids[read..]) } else { (word, 1) };
            ids[written] = id;
            (read, written) = (read + taken, written + 1);
        }
        ids.truncate(written);
    }

    fn longest(&self, ids: &[WordId]) -> (WordId, usize) {
        let (mut node, mut longest) = (u64::from(ids[0].0), (ids[0], 1));
        for (place, &word) in ids.iter().enumerate().skip(1) {
            let Some(&(next, ending)) = self.steps.get(&(node, word)) else { break };
            longest = ending.map_or(longest, |phrase| (phrase, place + 1));
            node = next;
        }
        longest
    }
}

#[inline]
fn opening_bit(first: WordId, second: WordId) -> usize {
    let pair = u64::from(first.0) << 32 | u64::from(second.0);
    (pair.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - FILTER_BITS)) as usize
}
