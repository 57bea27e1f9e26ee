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
    /// The step from a node by a word.
    steps: HashMap<(u64, WordId), Step>,
    /// A bit for the first two words of each phrase. Most pairs fail here, at little cost.
    openings: Vec<u64>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Step {
    number: u32,
    /// The phrase that ends here.
    phrase: Option<WordId>,
    /// Whether that phrase has other forms.
    inflects: bool,
    /// Whether a longer phrase passes through here.
    continues: bool,
}

impl Step {
    /// The node that it leads to.
    fn node(self) -> u64 {
        1 << 32 | u64::from(self.number)
    }
}

impl Phrases {
    /// Adds a phrase of two words or more, unless another has the same words.
    pub(super) fn add(&mut self, words: &[WordId], phrase: WordId, inflects: bool) {
        self.openings.resize(1 << (FILTER_BITS - 6), 0);
        let bit = opening_bit(words[0], words[1]);
        self.openings[bit / 64] |= 1 << (bit % 64);
        let mut node = u64::from(words[0].0);
        for (place, &word) in words.iter().enumerate().skip(1) {
            let fresh = Step { number: self.steps.len() as u32, ..Step::default() };
            let step = self.steps.entry((node, word)).or_insert(fresh);
            if place + 1 < words.len() {
                step.continues = true;
            } else if step.phrase.is_none() {
                (step.phrase, step.inflects) = (Some(phrase), inflects);
            }
            node = step.node();
        }
    }

    pub(super) fn reserve(&mut self, phrases: usize) {
        self.steps.reserve(phrases + phrases / 4);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    /// Whether a phrase may start with these two words.
    #[inline]
    fn may_open(&self, first: WordId, second: WordId) -> bool {
        let bit = opening_bit(first, second);
        self.openings.get(bit / 64).is_some_and(|bits| bits >> (bit % 64) & 1 == 1)
    }

    /// See [`Segmenter::longest_phrase`](crate::Segmenter::longest_phrase).
    #[inline]
    pub(super) fn longest(
        &self,
        reading: impl Fn(usize, usize) -> Option<WordId>,
        accept: impl FnMut(WordId, &[u8]) -> bool,
    ) -> Option<(WordId, usize)> {
        let mut search = Search { phrases: self, reading, accept, chosen: [0; _], longest: None };
        for choice in 0..u8::MAX {
            let Some(first) = (search.reading)(0, choice.into()) else { break };
            let mut seconds = (0..).map_while(|choice| (search.reading)(1, choice));
            if seconds.any(|second| self.may_open(first, second)) {
                search.chosen[0] = choice;
                search.descend(u64::from(first.0), 1);
            }
        }
        search.longest
    }
}

/// A depth-first search of the trie, through each reading of each word.
struct Search<'a, R, A> {
    phrases: &'a Phrases,
    reading: R,
    accept: A,
    /// Which reading of each word leads to the present node.
    chosen: [u8; MAX_PARTS],
    longest: Option<(WordId, usize)>,
}

impl<R, A> Search<'_, R, A>
where
    R: Fn(usize, usize) -> Option<WordId>,
    A: FnMut(WordId, &[u8]) -> bool,
{
    fn descend(&mut self, node: u64, place: usize) {
        for choice in 0..u8::MAX {
            let Some(word) = (self.reading)(place, choice.into()) else { break };
            let Some(step) = self.phrases.steps.get(&(node, word)) else { continue };
            self.chosen[place] = choice;
            let chosen = &self.chosen[..=place];
            if let Some(phrase) = step.phrase
                && self.longest.is_none_or(|(_, length)| length <= place)
                && (step.inflects || chosen.iter().all(|&choice| choice == 0))
                && (self.accept)(phrase, chosen)
            {
                self.longest = Some((phrase, place + 1));
            }
            if step.continues {
                self.descend(step.node(), place + 1);
            }
        }
    }
}

#[inline]
fn opening_bit(first: WordId, second: WordId) -> usize {
    let pair = u64::from(first.0) << 32 | u64::from(second.0);
    (pair.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - FILTER_BITS)) as usize
}
