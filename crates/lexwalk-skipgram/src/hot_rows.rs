//! Private copies of the commonest rows, which would otherwise bounce between cores.

use fearless_simd::Simd;

use crate::Matrix;
use crate::kernel::Arithmetic;

/// The tokens between one merge of a thread's copies and the next.
pub(crate) const MERGE_TOKENS: usize = 1 << 14;
/// A row is hot if it comes up this often between merges, which is enough to repay the merge.
const HOT_OCCURRENCES: f32 = 4.0;
const MOST_HOT_ROWS: usize = 1024;

/// One thread's copies. They lie after the shared rows, followed by what they last were copied from.
#[derive(Clone, Copy, Debug)]
pub(crate) struct HotRows<'a> {
    /// Each hot row's share of the tokens.
    shares: &'a [f32],
    first_copy: u32,
    threads: usize,
}

impl<'a> HotRows<'a> {
    /// The copies of thread `thread`. With `thread == threads`, [`HotRows::first_copy`] is the end.
    pub(crate) fn new(shares: &'a [f32], thread: usize, threads: usize) -> Self {
        let is_hot = |share: &&f32| threads > 1 && **share * MERGE_TOKENS as f32 >= HOT_OCCURRENCES;
        let hot = shares.iter().take(MOST_HOT_ROWS).take_while(is_hot).count();
        Self {
            shares: &shares[..hot],
            first_copy: (shares.len() + thread * 2 * hot) as u32,
            threads,
        }
    }

    pub(crate) fn first_copy(&self) -> usize {
        self.first_copy as usize
    }

    /// Where this thread trains `row`.
    #[inline(always)]
    pub(crate) fn locate(&self, row: u32) -> u32 {
        std::hint::select_unpredictable(
            (row as usize) < self.shares.len(),
            self.first_copy.wrapping_add(row),
            row,
        )
    }

    /// Publishes what the copies have learned, and takes in what the other threads have.
    #[inline(always)]
    pub(crate) fn merge<S: Simd>(&self, arithmetic: Arithmetic<'_, S>, learning_rate: f32) {
        let threads = self.threads as f32;
        for (row, share) in (0..).zip(self.shares) {
            // Alone, a thread closes about `1 - exp(-effort)` of a row's error. Adding every thread's
            // change in full would overshoot, so they share what one thread would have done in turn.
            let effort = learning_rate * share * MERGE_TOKENS as f32;
            let weight = (-effort * threads).exp_m1() / ((-effort).exp_m1() * threads);
            let copy = self.first_copy + row;
            for matrix in [Matrix::Word, Matrix::Context] {
                arithmetic.merge(matrix, [row, copy, copy + self.shares.len() as u32], weight);
            }
        }
    }
}
