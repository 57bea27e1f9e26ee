//! A queue of rows to bring into the cache. Waiting for rows, not arithmetic, limits word2vec.

use crate::Matrix;
use crate::kernel::Upcoming;
use crate::weights::{LINE, Row, Weights};

const CAPACITY: usize = 32;
/// More rows than this waiting means that the arithmetic is done sooner than memory can follow.
const BACKLOG: usize = 8;

#[derive(Debug)]
pub(crate) struct Prefetcher<'w> {
    weights: &'w Weights,
    ring: [Row<'w>; CAPACITY],
    pushed: usize,
    taken: usize,
}

impl<'w> Prefetcher<'w> {
    #[inline(always)]
    pub(crate) fn new(weights: &'w Weights) -> Self {
        Self { weights, ring: [weights.row(Matrix::Word, 0); CAPACITY], pushed: 1, taken: 1 }
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, matrix: Matrix, word: u32) {
        let row = self.weights.row(matrix, word);
        // An early start on two lines gives the processor's own prefetcher a stream to follow.
        if matrix == Matrix::Word {
            row.prefetch(0);
            row.prefetch(LINE);
        }
        self.ring[self.pushed % CAPACITY] = row;
        self.pushed += 1;
    }

    /// Asks at once for the rows that can wait no longer.
    #[inline(always)]
    pub(crate) fn catch_up(&mut self) {
        while self.pushed - self.taken > BACKLOG {
            let rows = self.take::<2>();
            for index in (0..self.weights.width()).step_by(LINE) {
                rows.iter().for_each(|row| row.prefetch(index));
            }
        }
    }
}

impl<'w> Upcoming<'w> for Prefetcher<'w> {
    /// An empty queue repeats its last row, which costs less than a branch.
    #[inline(always)]
    fn take<const COUNT: usize>(&mut self) -> [Row<'w>; COUNT] {
        std::array::from_fn(|_| {
            self.taken = self.pushed.min(self.taken + 1);
            self.ring[(self.taken - 1) % CAPACITY]
        })
    }
}
