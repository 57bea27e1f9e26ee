//! Finding the phrases in a series of numbered words, by longest match.

use foldhash::HashMap;

use super::MAX_PARTS;
use crate::WordId;

/// Stands among numbered words for punctuation, which only a phrase that has it reaches across.
pub const PAUSE: WordId = WordId(u32::MAX - 1);

/// The size of the filter of opening pairs. At 256 kB it stays in a core's cache.
const FILTER_BITS: u32 = 21;

/// A trie over word ids. A first word is its own node, and other nodes are numbered past any word.
#[derive(Clone, Debug, Default)]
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

    pub(super) fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    /// Whether a phrase may start with these two words.
    #[inline]
    pub(super) fn may_open(&self, first: WordId, second: WordId) -> bool {
        let bit = opening_bit(first, second);
        self.openings.get(bit / 64).is_some_and(|bits| bits >> (bit % 64) & 1 == 1)
    }

    /// See [`Segmenter::longest_phrase`](crate::Segmenter::longest_phrase).
    pub(super) fn longest<R: Iterator<Item = WordId>>(
        &self,
        readings: impl Fn(usize) -> R,
        accept: impl FnMut(WordId, &[usize]) -> bool,
    ) -> Option<(WordId, usize)> {
        let mut search = Search { phrases: self, readings, accept, chosen: [0; _], longest: None };
        for (choice, first) in (search.readings)(0).enumerate() {
            if (search.readings)(1).any(|second| self.may_open(first, second)) {
                search.chosen[0] = choice;
                search.descend(u64::from(first.0), 1);
            }
        }
        search.longest
    }
}

/// A depth-first search of the trie, through each reading of each word.
struct Search<'a, F, A> {
    phrases: &'a Phrases,
    readings: F,
    accept: A,
    /// Which reading of each word leads to the present node.
    chosen: [usize; MAX_PARTS],
    longest: Option<(WordId, usize)>,
}

impl<R, F, A> Search<'_, F, A>
where
    R: Iterator<Item = WordId>,
    F: Fn(usize) -> R,
    A: FnMut(WordId, &[usize]) -> bool,
{
    fn descend(&mut self, node: u64, place: usize) {
        for (choice, word) in (self.readings)(place).enumerate() {
            let Some(&(next, ending)) = self.phrases.steps.get(&(node, word)) else { continue };
            self.chosen[place] = choice;
            if let Some(phrase) = ending
                && self.longest.is_none_or(|(_, length)| length <= place)
                && (self.accept)(phrase, &self.chosen[..=place])
            {
                self.longest = Some((phrase, place + 1));
            }
            self.descend(next, place + 1);
        }
    }
}

#[inline]
fn opening_bit(first: WordId, second: WordId) -> usize {
    let pair = u64::from(first.0) << 32 | u64::from(second.0);
    (pair.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - FILTER_BITS)) as usize
}
