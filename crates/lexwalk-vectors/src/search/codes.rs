//! Vectors as a byte a value, each with a bound on what the rounding lost.

use std::borrow::Cow;

use bytemuck::{Pod, Zeroable};
use fearless_simd::{Level, dispatch};
use lexwalk_core::Result;
use rayon::prelude::*;

use crate::flat::Flat;
use crate::memory::zeroed;
use crate::pages::prefer_huge_pages;

/// The byte that stands for 0. Unsigned codes are what the x86 dot-product instructions take.
pub(crate) const ZERO: u8 = 128;

/// Bytes after the last row, so that a SIMD load may start anywhere in it.
pub(crate) const SLACK: usize = 64;

/// Gives the vector with a number.
pub(crate) type Vectors<'a> = dyn Fn(usize) -> Cow<'a, [f32]> + Sync + 'a;

/// What goes with one row of codes.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Factors {
    /// Scales the codes to unit length.
    pub(crate) unit: f32,
    /// At least the distance from that unit vector to the true one.
    pub(crate) error: f32,
    /// Scales the codes to the true vector.
    pub(crate) step: f32,
}

/// Rows of codes, each at a numbered slot.
#[derive(Clone, Debug)]
pub(crate) struct Codes {
    pub(crate) dimensions: usize,
    pub(crate) bytes: Flat<u8>,
    pub(crate) factors: Flat<Factors>,
}

impl Codes {
    pub(crate) fn new(slots: usize, dimensions: usize, vectors: &Vectors<'_>) -> Result<Self> {
        let level = Level::new();
        let mut bytes = zeroed(slots, dimensions, SLACK)?;
        prefer_huge_pages(&bytes);
        let rows = bytes.par_chunks_exact_mut(dimensions).take(slots).enumerate();
        let factors: Vec<Factors> = rows
            .with_min_len(256)
            .map(|(slot, codes)| encode(level, &vectors(slot), 127.0, codes))
            .collect();
        Ok(Self { dimensions, bytes: bytes.into(), factors: factors.into() })
    }

    pub(crate) fn empty(dimensions: usize) -> Self {
        Self { dimensions, bytes: vec![ZERO; SLACK].into(), factors: Vec::new().into() }
    }

    /// These rows, and then those of `later`.
    pub(crate) fn followed_by(&self, later: Self) -> Self {
        if self.factors.is_empty() {
            return later;
        }
        if later.factors.is_empty() {
            return self.clone();
        }
        let own = &self.bytes[..self.factors.len() * self.dimensions];
        let mut bytes = Vec::with_capacity(own.len() + later.bytes.len());
        prefer_huge_pages(&bytes);
        bytes.extend(own);
        bytes.extend(&*later.bytes);
        let factors = [&*self.factors, &later.factors].concat().into();
        Self { bytes: bytes.into(), factors, ..later }
    }

    pub(crate) fn decode(&self, slot: usize) -> Vec<f32> {
        let step = self.factors[slot].step;
        let codes = &self.bytes[slot * self.dimensions..][..self.dimensions];
        codes.iter().map(|&code| (f32::from(code) - f32::from(ZERO)) * step).collect()
    }
}

/// Rounds a vector to whole numbers from `-range` to `range`, and stores them around [`ZERO`].
pub(crate) fn encode(level: Level, vector: &[f32], range: f32, codes: &mut [u8]) -> Factors {
    dispatch!(level, _ => encode_inlined(vector, range, codes))
}

#[inline(always)]
fn encode_inlined(vector: &[f32], range: f32, codes: &mut [u8]) -> Factors {
    // Adding this leaves the nearest whole number, plus ZERO, in a float's lowest byte.
    const ROUNDER: f32 = (3 << 22) as f32 + ZERO as f32;
    // Whole-number sums may be reordered, so the loop is vectorised and the same everywhere.
    const LOSS_UNITS: f32 = 128.0;
    let largest =
        f32::from_bits(vector.iter().fold(0, |top, value| value.abs().to_bits().max(top)));
    if largest == 0.0 || !largest.is_finite() {
        codes.fill(ZERO);
        return Factors::default();
    }
    let (mut squares, mut lost) = (0u32, 0u32);
    for (&value, code) in vector.iter().zip(codes) {
        let scaled = value / largest * range;
        let rounded = scaled + ROUNDER;
        *code = rounded.to_bits() as u8;
        let whole = (rounded.to_bits() & 0xff).abs_diff(ZERO.into());
        let loss = ((scaled - (rounded - ROUNDER)).abs() * LOSS_UNITS + ROUNDER).to_bits() & 0x7f;
        squares = squares.wrapping_add(whole * whole);
        lost = lost.wrapping_add((loss + 1) * (loss + 1));
    }
    let unit = (squares as f32).sqrt().recip();
    let sine = (lost as f32).sqrt() / LOSS_UNITS * unit;
    // The chord of an angle is at most sin + sin^3.
    Factors { unit, error: sine + sine * sine * sine, step: largest / range }
}
