//! The gradient of Equations 1 and 2, written once for every SIMD level.
//!
//! Generic functions here must be inlined into the caller that enabled the instructions. Otherwise
//! they still work, many times slower.

mod arithmetic;
mod block;
mod fixed;
mod lanes;
mod rounding;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use arithmetic::{Arithmetic, Upcoming};
pub(crate) use block::{Block, Rates, Reach, Stepper};
pub(crate) use rounding::Dither;

/// How many neighbouring centre words are trained together. They share most of their contexts and
/// all of their negatives, so each vector that is loaded serves four multiplications.
pub(crate) const BLOCK: usize = 4;
