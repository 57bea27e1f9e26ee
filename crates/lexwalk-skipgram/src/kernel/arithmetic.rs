//! Dot products and updates of whole rows.
//!
//! # Why it is sound
//!
//! Every row comes from the bounds-checked [`Weights::row`], and every vector number is under
//! `self.vectors`, the row's width over the SIMD width: the loops run up to it, and `in_tiles`
//! hands out tiles that add up to it.
#![allow(unsafe_code)]

use fearless_simd::prelude::*;

use crate::Matrix;
use crate::weights::{LINE, Row, Weights};

/// Rows that later steps will need. Asking for them a tile at a time keeps memory busy throughout.
pub(crate) type Upcoming<'w> = [Row<'w>; 2];

/// Row operations on one set of weights, at one SIMD level.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Arithmetic<'w, S> {
    pub(crate) simd: S,
    pub(crate) weights: &'w Weights,
    vectors: usize,
    tile: usize,
}

/// Calls a method for each tile of a row, with the tile's size as a constant so that it lives in
/// registers although the dimension is only known at run time.
macro_rules! in_tiles {
    ($self:ident.$method:ident$arguments:tt) => {
        in_tiles!($self.$method$arguments, 1 2 3 4 5 6 7 8 9 10)
    };
    ($self:ident.$method:ident$arguments:tt, $($size:literal)*) => {{
        let mut first = 0;
        while first < $self.vectors {
            let size = $self.tile.min($self.vectors - first);
            match size {
                $($size if $size <= Self::LARGEST_TILE => in_tiles!(@call $self.$method$arguments, $size, first),)*
                _ => unreachable!("no tile is larger than LARGEST_TILE"),
            }
            first += size;
        }
    }};
    (@call $self:ident.$method:ident($($argument:expr),*), $size:literal, $first:ident) => {
        // SAFETY: `first + size` is at most `self.vectors`.
        unsafe { $self.$method::<$size>($first, $($argument),*) }
    };
}

impl<'w, S: Simd> Arithmetic<'w, S> {
    const LANES: usize = S::f32s::LEN;
    /// An update holds two tiles in registers; AVX-512 and NEON have 32 registers, the rest 16.
    const LARGEST_TILE: usize =
        if Self::LANES == 16 || cfg!(target_arch = "aarch64") { 10 } else { 6 };

    #[inline(always)]
    pub(crate) fn new(simd: S, weights: &'w Weights) -> Self {
        let vectors = weights.width() / Self::LANES;
        Self {
            simd,
            weights,
            vectors,
            tile: vectors.div_ceil(vectors.div_ceil(Self::LARGEST_TILE)),
        }
    }

    /// For each target, a vector whose lanes add up to its dot product with the centre word.
    #[inline(always)]
    pub(crate) fn dots(
        self,
        centre: u32,
        targets: &[u32],
        products: &mut [S::f32s],
        upcoming: Upcoming<'w>,
    ) {
        let centre = self.weights.row(Matrix::Word, centre);
        in_tiles!(self.dots_of_tile(centre, targets, products, upcoming));
    }

    #[inline(always)]
    unsafe fn dots_of_tile<const TILE: usize>(
        self,
        first: usize,
        centre: Row<'w>,
        targets: &[u32],
        products: &mut [S::f32s],
        upcoming: Upcoming<'w>,
    ) {
        let zero = S::f32s::splat(self.simd, 0.0);
        let mut word = [zero; TILE];
        for (offset, word) in word.iter_mut().enumerate() {
            // SAFETY: the caller keeps the tile within the row.
            *word = unsafe { centre.load(self.simd, first + offset) };
        }
        Self::prefetch::<TILE>(upcoming[0], first);
        for (&target, product) in targets.iter().zip(products) {
            let target = self.weights.row(Matrix::Context, target);
            let mut sums = [if first == 0 { zero } else { *product }, zero];
            for (offset, word) in word.iter().enumerate() {
                // SAFETY: as above.
                sums[offset % 2] = word
                    .mul_add(unsafe { target.load(self.simd, first + offset) }, sums[offset % 2]);
            }
            *product = sums[0] + sums[1];
        }
        Self::prefetch::<TILE>(upcoming[1], first);
    }

    /// Adds `amount` times the centre word to each target, and the like sum of targets to it.
    #[inline(always)]
    pub(crate) fn update(self, centre: u32, targets: &[u32], amounts: &[f32], upcoming: Row<'w>) {
        let centre = self.weights.row(Matrix::Word, centre);
        in_tiles!(self.update_tile(centre, targets, amounts, upcoming));
    }

    #[inline(always)]
    unsafe fn update_tile<const TILE: usize>(
        self,
        first: usize,
        centre: Row<'w>,
        targets: &[u32],
        amounts: &[f32],
        upcoming: Row<'w>,
    ) {
        let mut word = [S::f32s::splat(self.simd, 0.0); TILE];
        for (offset, word) in word.iter_mut().enumerate() {
            // SAFETY: the caller keeps the tile within the row.
            *word = unsafe { centre.load(self.simd, first + offset) };
        }
        Self::prefetch::<TILE>(upcoming, first);
        let mut moved = word;
        for (&target, &amount) in targets.iter().zip(amounts) {
            let target = self.weights.row(Matrix::Context, target);
            let amount = S::f32s::splat(self.simd, amount);
            for offset in 0..TILE {
                // SAFETY: as above.
                unsafe {
                    let context = target.load(self.simd, first + offset);
                    moved[offset] = amount.mul_add(context, moved[offset]);
                    target.store::<S>(first + offset, amount.mul_add(word[offset], context));
                }
            }
        }
        for (offset, &moved) in moved.iter().enumerate() {
            // SAFETY: as above.
            unsafe { centre.store::<S>(first + offset, moved) };
        }
    }

    #[inline(always)]
    fn prefetch<const TILE: usize>(row: Row<'w>, first: usize) {
        for line in 0..(TILE * Self::LANES).div_ceil(LINE) {
            row.prefetch(first * Self::LANES + line * LINE);
        }
    }

    /// Moves two words towards each other, each by `share` of the gap: a step of Equation 2.
    #[inline(always)]
    pub(crate) fn pull(self, matrix: Matrix, words: [u32; 2], share: f32) {
        let (first, second) =
            (self.weights.row(matrix, words[0]), self.weights.row(matrix, words[1]));
        for vector in 0..self.vectors {
            // SAFETY: `vector` is under `self.vectors`.
            unsafe {
                let (from, to) = (first.load(self.simd, vector), second.load(self.simd, vector));
                let step = (to - from) * share;
                first.store::<S>(vector, from + step);
                second.store::<S>(vector, to - step);
            }
        }
    }

    /// Adds `share` of `copy - origin` to `shared`, then sets all three to the result.
    #[inline(always)]
    pub(crate) fn merge(self, matrix: Matrix, [shared, copy, origin]: [u32; 3], share: f32) {
        let rows = [shared, copy, origin].map(|word| self.weights.row(matrix, word));
        for vector in 0..self.vectors {
            // SAFETY: `vector` is under `self.vectors`.
            unsafe {
                let change = rows[1].load(self.simd, vector) - rows[2].load(self.simd, vector);
                let merged = change.mul_add(share, rows[0].load(self.simd, vector));
                for row in rows {
                    row.store::<S>(vector, merged);
                }
            }
        }
    }
}
