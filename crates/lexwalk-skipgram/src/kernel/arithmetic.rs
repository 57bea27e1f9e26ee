//! Dot products and updates of whole rows.
//!
//! # Why it is sound
//!
//! Every row comes from the bounds-checked [`Weights::row`] of the one set of weights that a run
//! has, and every vector number is checked against the row's width.
#![allow(unsafe_code)]
#![allow(clippy::needless_range_loop, reason = "constant ranges keep these arrays in registers")]

use fearless_simd::prelude::*;

use super::fixed::{multiply_pairs, scale};
use super::lanes::{SUMS, sum_lanes};
use super::rounding::Precision;
use super::{BLOCK, Dither};
use crate::Matrix;
use crate::weights::{Row, Weights};

/// Rows that later blocks need. A pass asks for them a line at a time, and for as many as it has
/// time for: a burst would stall the core once its few line buffers are full.
pub(crate) trait Upcoming<'w> {
    /// The next rows to ask for.
    fn take<const COUNT: usize>(&mut self) -> [Row<'w>; COUNT];
}

/// A target that moves.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Move {
    pub(super) target: u32,
    /// For each centre, a 16-bit multiplier in both halves, so that one load fills a vector with it.
    pub(super) multipliers: [u32; BLOCK],
}

/// Row operations on one set of weights, at one SIMD level.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Arithmetic<'w, S> {
    pub(crate) simd: S,
    pub(crate) weights: &'w Weights,
    vectors: usize,
}

impl<'w, S: Simd> Arithmetic<'w, S> {
    const LANES: usize = S::i16s::LEN;
    /// The targets that are taken together: their dot products with a block fill one vector.
    pub(crate) const GROUP: usize = S::f32s::LEN / BLOCK;

    #[inline(always)]
    pub(crate) fn new(simd: S, weights: &'w Weights) -> Self {
        Self { simd, weights, vectors: weights.width() / Self::LANES }
    }

    /// The dot product of each centre with each of the first `GROUP` targets, target by target.
    #[inline(always)]
    pub(crate) fn dots(
        self,
        centres: [Row<'w>; BLOCK],
        targets: &[u32],
        upcoming: &mut impl Upcoming<'w>,
    ) -> S::f32s {
        let upcoming = upcoming.take::<1>();
        let mut rows = centres;
        for target in 0..Self::GROUP {
            rows[target] = self.weights.row(Matrix::Context, targets[target]);
        }
        let mut sums = [S::i32s::splat(self.simd, 0); SUMS];
        for vector in 0..self.vectors {
            let words = self.load(centres, vector);
            for target in 0..Self::GROUP {
                let [context] = self.load([rows[target]], vector);
                for centre in 0..BLOCK {
                    sums[target * BLOCK + centre] +=
                        multiply_pairs(self.simd, words[centre], context);
                }
            }
            Self::prefetch(upcoming, vector);
        }
        sum_lanes::<S>(sums).to_float::<S::f32s>() * self.weights.unit().powi(2)
    }

    /// Adds to each centre and each of `COUNT` targets the other, times the multiplier for that pair.
    #[inline(always)]
    pub(super) fn update<const COUNT: usize>(
        self,
        centres: [Row<'w>; BLOCK],
        moves: &[Move],
        precision: Precision,
        dither: &mut Dither<S>,
        upcoming: &mut impl Upcoming<'w>,
    ) {
        let upcoming = upcoming.take::<COUNT>();
        let offsets = dither.next(precision);
        let mut targets = [centres[0]; COUNT];
        let mut multipliers = [[offsets; BLOCK]; COUNT];
        for target in 0..COUNT {
            targets[target] = self.weights.row(Matrix::Context, moves[target].target);
            for centre in 0..BLOCK {
                multipliers[target][centre] =
                    S::u32s::splat(self.simd, moves[target].multipliers[centre]).bitcast();
            }
        }
        for vector in 0..self.vectors {
            let (words, contexts) = (self.load(centres, vector), self.load(targets, vector));
            for centre in 0..BLOCK {
                let mut step = offsets;
                for target in 0..COUNT {
                    step = step.saturating_add(scale(
                        self.simd,
                        contexts[target],
                        multipliers[target][centre],
                    ));
                }
                self.add(centres[centre], vector, precision.round(self.simd, step));
            }
            for target in 0..COUNT {
                let mut step = offsets;
                for centre in 0..BLOCK {
                    step = step.saturating_add(scale(
                        self.simd,
                        words[centre],
                        multipliers[target][centre],
                    ));
                }
                self.add(targets[target], vector, precision.round(self.simd, step));
            }
            Self::prefetch(upcoming, vector);
        }
    }

    /// Moves two words towards each other, each by `share` of the gap: a step of Equation 2.
    #[inline(always)]
    pub(crate) fn pull(self, matrix: Matrix, words: [u32; 2], share: f32, dither: &mut Dither<S>) {
        let rows = [self.weights.row(matrix, words[0]), self.weights.row(matrix, words[1])];
        let precision = Precision::for_factors_to(share);
        let (multiplier, offsets) =
            (self.multiplier(share * precision.one), dither.next(precision));
        for vector in 0..self.vectors {
            let [from, to] = self.load(rows, vector);
            let step = scale(self.simd, to.saturating_sub(from), multiplier);
            let step = precision.round(self.simd, step.saturating_add(offsets));
            self.add(rows[0], vector, step);
            self.add(rows[1], vector, -step);
        }
    }

    /// Adds `share` of `copy - origin` to `shared`, then sets all three to the result.
    #[inline(always)]
    pub(crate) fn merge(self, matrix: Matrix, [shared, copy, origin]: [u32; 3], share: f32) {
        let rows = [shared, copy, origin].map(|word| self.weights.row(matrix, word));
        let multiplier = self.multiplier(share * 32_768.0);
        for vector in 0..self.vectors {
            let [shared, copy, origin] = self.load(rows, vector);
            let merged =
                shared.saturating_add(scale(self.simd, copy.saturating_sub(origin), multiplier));
            for row in rows {
                self.store(row, vector, merged);
            }
        }
    }

    /// An odd multiplier seldom meets a tie, which would always round upwards.
    #[inline(always)]
    fn multiplier(self, value: f32) -> S::i16s {
        S::i16s::splat(self.simd, value as i16 | 1)
    }

    /// Loads the row afresh, since a word may be in a block twice.
    #[inline(always)]
    fn add(self, row: Row<'w>, vector: usize, step: S::i16s) {
        let [value] = self.load([row], vector);
        self.store(row, vector, value.saturating_add(step));
    }

    #[inline(always)]
    fn load<const COUNT: usize>(self, rows: [Row<'w>; COUNT], vector: usize) -> [S::i16s; COUNT] {
        assert!(vector < self.vectors);
        let mut values = [S::i16s::splat(self.simd, 0); COUNT];
        for row in 0..COUNT {
            // SAFETY: `vector` was just checked, which costs nothing inside a loop up to that bound.
            values[row] = unsafe { rows[row].load(self.simd, vector) };
        }
        values
    }

    #[inline(always)]
    fn store(self, row: Row<'w>, vector: usize, value: S::i16s) {
        assert!(vector < self.vectors);
        // SAFETY: as in `load`.
        unsafe { row.store::<S>(vector, value) }
    }

    #[inline(always)]
    fn prefetch<const COUNT: usize>(upcoming: [Row<'w>; COUNT], vector: usize) {
        for row in upcoming {
            row.prefetch(vector * Self::LANES);
        }
    }
}
