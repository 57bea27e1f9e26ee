//! Arithmetic within and across the lanes of vectors.

use fearless_simd::prelude::*;

/// The most 32-bit lanes in a vector.
pub(super) const SUMS: usize = 16;

/// Adding 1.5 * 2^23 rounds to a whole number, and leaves that in the low bits.
pub(super) const ROUNDER: f32 = 12_582_912.0;

/// From as many vectors as there are lanes, one vector that holds the sum of each.
#[inline(always)]
pub(super) fn sum_lanes<S: Simd>(mut sums: [S::i32s; SUMS]) -> S::i32s {
    halve::<S>(&mut sums, S::f32s::LEN / 2);
    halve::<S>(&mut sums, S::f32s::LEN / 4);
    halve::<S>(&mut sums, S::f32s::LEN / 8);
    halve::<S>(&mut sums, S::f32s::LEN / 16);
    sums[0]
}

#[inline(always)]
fn halve<S: Simd>(sums: &mut [S::i32s; SUMS], pairs: usize) {
    for pair in 0..pairs {
        let (even, odd) = sums[2 * pair].deinterleave(sums[2 * pair + 1]);
        sums[pair] = even + odd;
    }
}

/// In each lane, the largest of its group of four.
#[inline(always)]
pub(super) fn largest_of_four<S: Simd>(values: S::f32s) -> S::f32s {
    let of_two = values.max(values.slide_within_blocks::<1>(values));
    of_two.max(of_two.slide_within_blocks::<2>(of_two))
}

/// The logistic function, to a few parts in 100,000.
#[inline(always)]
pub(super) fn sigmoid<S: Simd>(simd: S, x: S::f32s) -> S::f32s {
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
