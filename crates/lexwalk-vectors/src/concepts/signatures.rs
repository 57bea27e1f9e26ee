//! The vectors that contexts are compared with, at four bits a value.
//!
//! A concept's own vector says what it is like. Its signature adds what is said about it, which
//! suits a sentence better. Only cosines are taken, so a signature keeps no length.

use fearless_simd::Level;
use rayon::prelude::*;

use crate::flat::Flat;
use crate::search::codes::{Vectors, ZERO, encode};

/// Values run from -7 to 7, and are stored with 8 added.
const RANGE: f32 = 7.0;
const NIBBLE_ZERO: u8 = 8;

/// A row of bytes for each concept. The low halves hold the first half of the values.
#[derive(Clone, Debug)]
pub(crate) struct Signatures {
    pub(crate) dimensions: usize,
    pub(crate) bytes: Flat<u8>,
}

impl Signatures {
    pub(crate) fn new(concepts: usize, dimensions: usize, vectors: &Vectors<'_>) -> Self {
        let (level, width) = (Level::new(), dimensions.div_ceil(2));
        let mut bytes = vec![0; concepts * width];
        let rows = bytes.par_chunks_mut(width).enumerate().with_min_len(256);
        rows.for_each_init(
            || vec![ZERO; 2 * width],
            |codes, (concept, row)| {
                encode(level, &vectors(concept), RANGE, &mut codes[..dimensions]);
                let nibble = |code: u8| code - (ZERO - NIBBLE_ZERO);
                for ((byte, &low), &high) in row.iter_mut().zip(&*codes).zip(&codes[width..]) {
                    *byte = nibble(low) | nibble(high) << 4;
                }
            },
        );
        Self { dimensions, bytes: bytes.into() }
    }

    /// These rows, and then those of `later`.
    pub(crate) fn followed_by(&self, later: Self) -> Self {
        if self.bytes.is_empty() {
            return later;
        }
        Self { bytes: [&*self.bytes, &later.bytes].concat().into(), ..later }
    }

    /// A concept's signature, at unit length.
    pub(crate) fn get(&self, concept: usize) -> Vec<f32> {
        let width = self.dimensions.div_ceil(2);
        let row = &self.bytes[concept * width..][..width];
        let value = |nibble: u8| i32::from(nibble) - i32::from(NIBBLE_ZERO);
        let squares = row.iter().map(|byte| value(byte & 15).pow(2) + value(byte >> 4).pow(2));
        let scale = (squares.sum::<i32>().max(1) as f32).sqrt().recip();
        let mut vector = Vec::with_capacity(2 * width);
        vector.extend(row.iter().map(|byte| value(byte & 15) as f32 * scale));
        vector.extend(row.iter().map(|byte| value(byte >> 4) as f32 * scale));
        vector.truncate(self.dimensions);
        vector
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lookup::cosine;

    #[test]
    fn a_signature_keeps_its_direction_and_is_stable_when_stored_again() {
        let vector = [0.9, -0.35, 0.0, 0.5, -1.0];
        let stored = Signatures::new(1, 5, &|_| vector[..].into());
        assert!(cosine(&stored.get(0), &vector) > 0.995);
        assert_eq!(*Signatures::new(1, 5, &|_| stored.get(0).into()).bytes, *stored.bytes);
    }
}
