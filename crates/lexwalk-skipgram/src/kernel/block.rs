//! A step of Equation 1 for a block of centre words, their contexts and the pool of negatives.

use std::array::from_fn;

use fearless_simd::f32x4;
use fearless_simd::prelude::*;

use super::arithmetic::Move;
use super::lanes::{ROUNDER, largest_of_four, sigmoid};
use super::rounding::Precision;
use super::{Arithmetic, BLOCK, Dither, Upcoming};
use crate::Matrix;
use crate::loss::Loss;
use crate::weights::Row;

/// A negative stands for several draws, so its step is larger than word2vec's, and is bounded.
/// At twice this, long runs at a learning rate of 0.05 diverge.
const LARGEST_NEGATIVE_STEP: f32 = 0.124;

/// What turns dot products into steps.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rates {
    pub(crate) learning_rate: f32,
    /// N over the pool's size: each negative's weight for each context.
    pub(crate) negative_weight: f32,
    /// A target whose gradients are all smaller moves only sometimes, and further to make up for it.
    pub(crate) least_gradient: f32,
}

impl Rates {
    #[inline(always)]
    fn largest_step(self, window: usize) -> f32 {
        let negative = (self.learning_rate * self.negative_weight * (2 * window) as f32)
            .min(LARGEST_NEGATIVE_STEP);
        negative.max(self.learning_rate * self.least_gradient.max(1.0))
    }
}

/// How many contexts a centre word has on each side.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Reach {
    pub(crate) before: u8,
    pub(crate) after: u8,
}

/// [`BLOCK`] neighbouring tokens, which may belong to several sentences.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Block<'p> {
    /// The rows of all the tokens, with [`BLOCK`] to spare after the last context.
    pub(crate) tokens: &'p [u32],
    /// Where in `tokens` the block starts.
    pub(crate) start: usize,
    pub(crate) reaches: [Reach; BLOCK],
    /// A multiple of [`BLOCK`] negatives.
    pub(crate) pool: &'p [u32],
    /// Uniform on [0, 1).
    pub(crate) chance: f32,
}

/// Takes steps, and keeps their working memory.
#[derive(Debug)]
pub(crate) struct Stepper<'w, S: Simd> {
    arithmetic: Arithmetic<'w, S>,
    /// For each group of targets, its dot products.
    dots: Vec<S::f32s>,
    moves: Vec<Move>,
    pub(crate) dither: Dither<S>,
    window: usize,
}

/// A block's centres, with a lane for each in every group of four.
#[derive(Clone, Copy)]
struct Centres<'w, S: Simd> {
    rows: [Row<'w>; BLOCK],
    /// The places of each one's first and last context, counted from the block's start.
    firsts: S::f32s,
    lasts: S::f32s,
    chance: f32,
    precision: Precision,
}

/// Some of a block's targets.
#[derive(Clone, Copy)]
struct Round<'p> {
    negatives: &'p [u32; BLOCK],
    /// Neighbouring tokens in whole groups, of which each centre takes those within its reach.
    contexts: &'p [u32],
    first_place: isize,
}

impl<'w, S: Simd> Stepper<'w, S> {
    const GROUP: usize = Arithmetic::<S>::GROUP;
    const NEGATIVE_GROUPS: usize = BLOCK / Self::GROUP;

    #[inline(always)]
    pub(crate) fn new(arithmetic: Arithmetic<'w, S>, window: usize, seed: u64) -> Self {
        let targets = 2 * window + 3 * BLOCK;
        Self {
            arithmetic,
            dots: vec![S::f32s::splat(arithmetic.simd, 0.0); targets],
            moves: vec![Move::default(); targets],
            dither: Dither::new(arithmetic.simd, seed),
            window,
        }
    }

    /// Takes one step, adding its loss to `loss` if given. Each pass over rows asks for some of `upcoming`.
    #[inline(always)]
    pub(crate) fn step(
        &mut self,
        block: Block<'_>,
        rates: Rates,
        upcoming: &mut impl Upcoming<'w>,
        mut loss: Option<&mut Loss>,
    ) {
        let Arithmetic { simd, weights, .. } = self.arithmetic;
        let own = &block.tokens[block.start..][..BLOCK];
        let firsts: [_; BLOCK] =
            from_fn(|centre| centre as i32 - i32::from(block.reaches[centre].before));
        let lasts: [_; BLOCK] =
            from_fn(|centre| centre as i32 + i32::from(block.reaches[centre].after));
        let centres = Centres::<S> {
            rows: from_fn(|centre| weights.row(Matrix::Word, own[centre])),
            firsts: S::f32s::block_splat(f32x4::simd_from(simd, firsts.map(|place| place as f32))),
            lasts: S::f32s::block_splat(f32x4::simd_from(simd, lasts.map(|place| place as f32))),
            chance: block.chance,
            precision: Precision::for_factors_to(rates.largest_step(self.window)),
        };
        let (first, last) =
            (firsts.into_iter().fold(0, i32::min), lasts.into_iter().fold(0, i32::max));
        let (mut first_place, span) =
            (first as isize, ((last - first + 1) as usize).next_multiple_of(Self::GROUP));
        let mut contexts = &block.tokens[block.start.wrapping_add_signed(first_place)..][..span];

        // Wide windows and many negatives would overshoot in one go, so they take several rounds.
        let rounds = block.pool.as_chunks().0;
        let share = if rounds.len() == 1 {
            span
        } else {
            span.div_ceil(rounds.len()).next_multiple_of(Self::GROUP)
        };
        for negatives in rounds {
            let (now, later) = contexts.split_at(share.min(contexts.len()));
            let round = Round { negatives, contexts: now, first_place };
            let moving = self.score(centres, round, rates, upcoming, loss.as_deref_mut());
            self.apply(centres, moving, upcoming);
            (contexts, first_place) = (later, first_place + now.len() as isize);
        }
    }

    /// Lists in `self.moves` the targets that move, and counts them.
    #[inline(always)]
    fn score(
        &mut self,
        centres: Centres<'w, S>,
        round: Round<'_>,
        rates: Rates,
        upcoming: &mut impl Upcoming<'w>,
        mut loss: Option<&mut Loss>,
    ) -> usize {
        let simd = self.arithmetic.simd;
        let groups = Self::NEGATIVE_GROUPS + round.contexts.len() / Self::GROUP;
        let targets_of = |group: usize| match group.checked_sub(Self::NEGATIVE_GROUPS) {
            Some(group) => &round.contexts[group * Self::GROUP..][..Self::GROUP],
            None => &round.negatives[group * Self::GROUP..][..Self::GROUP],
        };
        for (group, dots) in self.dots[..groups].iter_mut().enumerate() {
            *dots = self.arithmetic.dots(centres.rows, targets_of(group), upcoming);
        }

        let own_places = S::f32s::from_fn(simd, |lane| (lane % BLOCK) as f32);
        let (zero, one) = (S::f32s::splat(simd, 0.0), S::f32s::splat(simd, 1.0));
        let mut places = S::f32s::from_fn(simd, |lane| (lane / BLOCK) as f32)
            + (round.first_place - BLOCK as isize) as f32;
        let mut moving = 0;
        for (group, &dots) in self.dots[..groups].iter().enumerate() {
            let is_negative = group < Self::NEGATIVE_GROUPS;
            let (weights, sizes, step) = if is_negative {
                let weights = (centres.lasts - centres.firsts) * rates.negative_weight;
                (
                    weights,
                    (weights * sigmoid(simd, dots))
                        .min(LARGEST_NEGATIVE_STEP / rates.learning_rate),
                    -rates.learning_rate,
                )
            } else {
                let within = places.simd_ge(centres.firsts) & places.simd_le(centres.lasts);
                let weights = (within & places.simd_ne(own_places)).select(one, zero);
                (weights, weights * sigmoid(simd, -dots), rates.learning_rate)
            };
            if let Some(loss) = &mut loss {
                loss.measure(dots.as_slice(), weights.as_slice(), is_negative);
            }
            let largest = largest_of_four::<S>(sizes);
            // Golden-ratio offsets give each target its own uniform draw.
            let draws = places.mul_add(0.618_034, centres.chance);
            let moves =
                largest.simd_gt((draws - draws.floor()) * rates.least_gradient).to_bitmask();
            let factors = sizes
                * (step * centres.precision.one)
                * (largest.max(rates.least_gradient) / largest);
            let halves = (factors.min(32_767.0) + ROUNDER).to_bits() & 0xffff;
            let multipliers = halves | halves << 16;
            for (target, (&row, &multipliers)) in
                targets_of(group).iter().zip(multipliers.as_slice().as_chunks().0).enumerate()
            {
                self.moves[moving] = Move { target: row, multipliers };
                moving += (moves >> (target * BLOCK) & 1) as usize;
            }
            places += Self::GROUP as f32;
        }
        moving
    }

    #[inline(always)]
    fn apply(&mut self, centres: Centres<'w, S>, moving: usize, upcoming: &mut impl Upcoming<'w>) {
        let (Centres { rows, precision, .. }, dither) = (centres, &mut self.dither);
        for moves in self.moves[..moving].chunks(Self::GROUP) {
            match moves.len() {
                4 if Self::GROUP >= 4 => {
                    self.arithmetic.update::<4>(rows, moves, precision, dither, upcoming)
                }
                3 if Self::GROUP >= 3 => {
                    self.arithmetic.update::<3>(rows, moves, precision, dither, upcoming)
                }
                2 if Self::GROUP >= 2 => {
                    self.arithmetic.update::<2>(rows, moves, precision, dither, upcoming)
                }
                _ => self.arithmetic.update::<1>(rows, moves, precision, dither, upcoming),
            }
        }
    }
}
