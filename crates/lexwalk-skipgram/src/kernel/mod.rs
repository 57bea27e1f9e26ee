//! The gradient of Equations 1 and 2, written once for every SIMD level.
//!
//! Generic functions here must be inlined into the caller that enabled the instructions. Otherwise
//! they still work, fifteen times slower.

mod arithmetic;
mod step;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use arithmetic::{Arithmetic, Upcoming};
pub(crate) use step::{Rates, Step};
