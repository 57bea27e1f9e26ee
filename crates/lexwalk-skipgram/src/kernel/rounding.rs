//! Adding steps to 16-bit weights without losing the small ones.

use fearless_simd::prelude::*;
use lexwalk_core::derive_seed;

use super::fixed::scale;

/// More would leave a sum too little room beside its random offset.
const MOST_EXTRA_BITS: i32 = 12;

/// How a factor becomes a 16-bit multiplier, keeping bits below a weight's last.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Precision {
    extra_bits: u32,
    /// The multiplier for a factor of 1.
    pub(super) one: f32,
}

impl Precision {
    /// The finest at which factors up to `largest`, which is at most 1, still fit.
    #[inline(always)]
    pub(crate) fn for_factors_to(largest: f32) -> Self {
        let exponent = (largest.to_bits() >> 23) as i32 - 127;
        let extra_bits = (-exponent - 1).clamp(0, MOST_EXTRA_BITS) as u32;
        Self { extra_bits, one: (1 << (15 + extra_bits)) as f32 }
    }

    /// Drops the extra bits. Intel's cores multiply on more ports than they shift on.
    #[inline(always)]
    pub(super) fn round<S: Simd>(self, simd: S, step: S::i16s) -> S::i16s {
        let multiplier = (1 << (15 - self.extra_bits)).min(i32::from(i16::MAX));
        scale(simd, step, S::i16s::splat(simd, multiplier as i16))
    }
}

/// Uniform random offsets. A step that starts from one, and is then rounded, goes
/// up or down with the chances that keep its expected value.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Dither<S: Simd> {
    state: S::u16s,
}

impl<S: Simd> Dither<S> {
    #[inline(always)]
    pub(crate) fn new(simd: S, seed: u64) -> Self {
        Self { state: S::u16s::from_fn(simd, |lane| derive_seed(seed, &[lane as u64]) as u16) }
    }

    /// `2^extra_bits` offsets around 0, from the high bits of a full-period linear congruential generator.
    #[inline(always)]
    pub(super) fn next(&mut self, precision: Precision) -> S::i16s {
        self.state = self.state * 25_173 + 13_849;
        let offsets: S::i16s = (self.state >> 1 >> (15 - precision.extra_bits)).bitcast();
        offsets - (1_i16 << precision.extra_bits >> 1)
    }
}
