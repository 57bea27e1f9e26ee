//! One centre word against its contexts and the pool of negatives.

use fearless_simd::prelude::*;

use super::{Arithmetic, Upcoming};
use crate::loss::Loss;
use crate::weights::{LINE, Row};

/// A negative stands for several draws, so its step is larger than word2vec's, and is bounded.
const LARGEST_NEGATIVE_STEP: f32 = 0.25;

/// What turns dot products into steps.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rates {
    pub(crate) learning_rate: f32,
    /// How many targets, from the first, are negatives.
    pub(crate) pool: usize,
    /// N over the pool's size: each negative's weight for each context.
    pub(crate) negative_weight: f32,
    /// A smaller gradient is applied at this size, with the chance that keeps its expected value.
    pub(crate) least_gradient: f32,
}

/// The work on one centre word. It is scored first and applied later, so that the next word's dot
/// products run while this one's sigmoids are still on their way.
#[derive(Debug)]
pub(crate) struct Step<S: Simd> {
    centre: u32,
    /// The pool, then the contexts. Only the first `count` matter; the rest is room for whole vectors.
    targets: Vec<u32>,
    count: usize,
    products: Vec<S::f32s>,
    /// The targets that move, and by how much.
    moving: Vec<u32>,
    amounts: Vec<f32>,
    moving_count: usize,
}

impl<S: Simd> Step<S> {
    const LANES: usize = S::f32s::LEN;

    #[inline(always)]
    pub(crate) fn new(simd: S, most_targets: usize) -> Self {
        let room = most_targets.next_multiple_of(LINE) + LINE;
        let products = vec![S::f32s::splat(simd, 0.0); room];
        Self {
            centre: 0,
            targets: vec![0; room],
            count: 0,
            products,
            moving: vec![0; room],
            amounts: vec![0.0; room],
            moving_count: 0,
        }
    }

    /// Starts on a centre word, with no targets.
    #[inline(always)]
    pub(crate) fn begin(&mut self, centre: u32) {
        self.centre = centre;
        self.count = 0;
    }

    /// Adds the first `count` of `rows` as targets. `rows` must have [`LINE`] more to spare: copies
    /// of a fixed size cost no mispredicted branch.
    #[inline(always)]
    pub(crate) fn push(&mut self, rows: &[u32], count: usize) {
        const PIECE: usize = LINE / 2;
        let mut done = 0;
        loop {
            self.targets[self.count + done..][..PIECE].copy_from_slice(&rows[done..][..PIECE]);
            done += PIECE;
            if done >= count {
                break;
            }
        }
        self.count += count;
    }

    /// Works out how far each target moves. `chance` is uniform on [0, 1).
    #[inline(always)]
    pub(crate) fn score<'w>(
        &mut self,
        arithmetic: Arithmetic<'w, S>,
        rates: Rates,
        chance: f32,
        upcoming: Upcoming<'w>,
    ) {
        let simd = arithmetic.simd;
        arithmetic.dots(self.centre, &self.targets[..self.count], &mut self.products, upcoming);
        let weight = (self.count - rates.pool) as f32 * rates.negative_weight;
        let lanes = S::f32s::from_fn(simd, |lane| lane as f32);
        self.moving_count = 0;
        for first in (0..self.count).step_by(Self::LANES) {
            let target = lanes + first as f32;
            let sigmoid = sigmoid(simd, sum_lanes::<S>(&self.products[first..][..Self::LANES]));
            let is_negative = target.simd_lt(rates.pool as f32);
            let against = (sigmoid * weight).min(LARGEST_NEGATIVE_STEP / rates.learning_rate);
            let size = is_negative.select(against, S::f32s::splat(simd, 1.0) - sigmoid);
            // Golden-ratio offsets give each target its own uniform draw.
            let threshold = target.mul_add(0.618_034, chance).fract() * rates.least_gradient;
            let moves = size.simd_gt(threshold) & target.simd_lt(self.count as f32);
            let amount = size.max(rates.least_gradient) * rates.learning_rate;
            let amount = is_negative.select(-amount, amount);
            let rows = S::u32s::from_slice(simd, &self.targets[first..][..Self::LANES]);
            rows.compress(moves).store_slice(&mut self.moving[self.moving_count..][..Self::LANES]);
            amount
                .compress(moves)
                .store_slice(&mut self.amounts[self.moving_count..][..Self::LANES]);
            self.moving_count += moves.to_bitmask().count_ones() as usize;
        }
    }

    /// Makes the moves that [`Step::score`] worked out, once.
    #[inline(always)]
    pub(crate) fn apply<'w>(&mut self, arithmetic: Arithmetic<'w, S>, upcoming: Row<'w>) {
        let count = std::mem::take(&mut self.moving_count);
        arithmetic.update(self.centre, &self.moving[..count], &self.amounts, upcoming);
    }

    /// The loss of Equation 1 for the step that was scored.
    #[inline(always)]
    pub(crate) fn loss(&self, rates: Rates) -> Loss {
        let pairs = (self.count - rates.pool) as f32;
        let mut sum = 0.0;
        for (target, product) in self.products[..self.count].iter().enumerate() {
            let dot = product.reduce_sum();
            let (miss, weight) = if target < rates.pool {
                (dot, pairs * rates.negative_weight)
            } else {
                (-dot, 1.0)
            };
            sum += weight * (miss.max(0.0) + (-miss.abs()).exp().ln_1p());
        }
        Loss { sum: sum.into(), pairs: pairs.into() }
    }
}

/// From as many vectors as there are lanes, one vector that holds the sum of each.
#[inline(always)]
fn sum_lanes<S: Simd>(vectors: &[S::f32s]) -> S::f32s {
    let mut sums = [vectors[0]; LINE];
    sums[..S::f32s::LEN].copy_from_slice(vectors);
    for round in 1..=S::f32s::LEN.ilog2() {
        for pair in 0..S::f32s::LEN >> round {
            let (even, odd) = sums[2 * pair].deinterleave(sums[2 * pair + 1]);
            sums[pair] = even + odd;
        }
    }
    sums[0]
}

/// The logistic function, to a few parts in 100,000.
#[inline(always)]
fn sigmoid<S: Simd>(simd: S, x: S::f32s) -> S::f32s {
    // Adding 1.5 * 2^23 rounds to a whole number, and leaves it in the low bits.
    const ROUNDER: f32 = 12_582_912.0;
    let exponent = (x * -std::f32::consts::LOG2_E).max(-40.0).min(40.0);
    let rounded = exponent + ROUNDER;
    let rest = (exponent - (rounded - ROUNDER)) * std::f32::consts::LN_2;
    let series = rest
        .mul_add(1.0 / 24.0, 1.0 / 6.0)
        .mul_add(rest, 0.5)
        .mul_add(rest, 1.0)
        .mul_add(rest, 1.0);
    let power = S::f32s::from_bits(series.to_bits() + (rounded.to_bits() << 23));
    S::f32s::splat(simd, 1.0) / (power + 1.0)
}
