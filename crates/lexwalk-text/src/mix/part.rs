//! One corpus of a mixture, and which of its chunks fill its budget.

use std::sync::Arc;

use lexwalk_core::{Chunk, Corpus, Error, Result, derive_seed};
use rayon::prelude::*;

use super::permutation::permute;

/// A corpus, and how much of it goes into a [`Mixture`](super::Mixture).
#[derive(Clone, Debug)]
pub struct Part<'a> {
    corpus: Handle<'a>,
    pub(super) tokens: u64,
    pub(super) min_count: u64,
}

#[derive(Clone, Debug)]
enum Handle<'a> {
    Borrowed(&'a dyn Corpus),
    Shared(Arc<dyn Corpus + 'a>),
}

impl<'a> Part<'a> {
    /// All of a borrowed corpus, once.
    pub fn new(corpus: &'a dyn Corpus) -> Self {
        Self { tokens: corpus.tokens(), min_count: 0, corpus: Handle::Borrowed(corpus) }
    }

    /// All of a corpus that the mixture keeps alive, once.
    pub fn shared(corpus: Arc<dyn Corpus + 'a>) -> Self {
        Self { tokens: corpus.tokens(), min_count: 0, corpus: Handle::Shared(corpus) }
    }

    /// Takes this many tokens an epoch, counted before rare words are dropped. 0 takes nothing.
    ///
    /// A longer corpus is cut to a random selection of its chunks, the same in every epoch. A
    /// shorter one is repeated, by taking its later epochs.
    #[must_use]
    pub fn tokens(self, tokens: u64) -> Self {
        Self { tokens, ..self }
    }

    /// Drops the words that occur less often in this part, unless another part keeps them.
    ///
    /// Occurrences are counted after cutting and before repeating.
    #[must_use]
    pub fn min_count(self, min_count: u64) -> Self {
        Self { min_count, ..self }
    }

    pub(super) fn corpus(&self) -> &dyn Corpus {
        match &self.corpus {
            Handle::Borrowed(corpus) => *corpus,
            Handle::Shared(corpus) => corpus.as_ref(),
        }
    }
}

/// A part's budget as a series of slots, one chunk each: whole passes, then a selection.
#[derive(Clone, Debug)]
pub(super) struct Schedule<'a> {
    pub(super) part: Part<'a>,
    pub(super) whole_passes: u64,
    selected_chunks: u64,
    /// The tokens to keep of the last selected chunk.
    last_tokens: usize,
    seed: u64,
}

impl<'a> Schedule<'a> {
    /// The schedule, and the count of each of the corpus's words under it.
    pub(super) fn new(part: Part<'a>, seed: u64) -> Result<(Self, Vec<u64>)> {
        let (available, chunks) = (part.corpus().tokens(), part.corpus().chunks());
        let fillable = part.tokens == 0 || (available > 0 && chunks > 0);
        Error::check(fillable, "the token budget of an empty corpus", part.tokens, 0)?;
        let whole_passes = part.tokens / available.max(1);
        let counts = part.corpus().vocabulary().counts().iter();
        let mut counts: Vec<u64> = counts.map(|count| count.saturating_mul(whole_passes)).collect();
        let remainder = part.tokens - whole_passes * available;
        let mut schedule = Self { part, whole_passes, selected_chunks: 0, last_tokens: 0, seed };
        schedule.select(remainder, &mut counts)?;
        Ok((schedule, counts))
    }

    /// Selects chunks up to `missing` tokens. Counting them, where scaling the counts would do
    /// nearly, keeps out the words that are never met and so would never be trained.
    fn select(&mut self, mut missing: u64, counts: &mut [u64]) -> Result<()> {
        let corpus = self.part.corpus();
        let mut batch = vec![Chunk::default(); 4 * rayon::current_num_threads()];
        while missing > 0 && self.selected_chunks < corpus.chunks() {
            let first = self.selected_chunks;
            batch.truncate((corpus.chunks() - first).try_into().unwrap_or(usize::MAX));
            batch.par_iter_mut().enumerate().try_for_each(|(offset, chunk)| {
                corpus.read(self.whole_passes as u32, self.selected(first + offset as u64), chunk)
            })?;
            for chunk in &batch {
                if missing == 0 {
                    break;
                }
                self.selected_chunks += 1;
                self.last_tokens = missing.min(chunk.words().len() as u64) as usize;
                missing -= self.last_tokens as u64;
                for word in &chunk.words()[..self.last_tokens] {
                    counts[word.index()] = counts[word.index()].saturating_add(1);
                }
            }
        }
        Ok(())
    }

    fn selected(&self, rank: u64) -> u64 {
        permute(rank, self.part.corpus().chunks(), self.seed)
    }

    pub(super) fn slots(&self) -> u64 {
        let whole = self.whole_passes.saturating_mul(self.part.corpus().chunks());
        whole.saturating_add(self.selected_chunks)
    }

    pub(super) fn read(&self, epoch: u32, slot: u64, chunk: &mut Chunk) -> Result<()> {
        let corpus = self.part.corpus();
        let (pass, position) = (slot / corpus.chunks(), slot % corpus.chunks());
        let passes = self.whole_passes + u64::from(self.selected_chunks > 0);
        let own_epoch = u64::from(epoch).wrapping_mul(passes).wrapping_add(pass) as u32;
        let order = derive_seed(self.seed, &[epoch.into(), pass]);
        if pass < self.whole_passes {
            return corpus.read(own_epoch, permute(position, corpus.chunks(), order), chunk);
        }
        let rank = permute(position, self.selected_chunks, order);
        corpus.read(own_epoch, self.selected(rank), chunk)?;
        if rank + 1 == self.selected_chunks {
            chunk.truncate(self.last_tokens);
        }
        Ok(())
    }
}
