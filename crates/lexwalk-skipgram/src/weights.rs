//! The two matrices, which all threads read and write with no locks (Recht et al. 2011, "Hogwild!").
//!
//! Weights are 16-bit fixed-point numbers. That halves the memory that a token must wait for, and
//! doubles the lanes of a vector; random rounding keeps the steps that are smaller than a unit.
//!
//! # What is relied on
//!
//! While threads share the weights, they reach them only through [`Row`], by copying whole vectors
//! through raw pointers. No `&` or `&mut` to a row exists then: slices need `&mut Weights`.
//!
//! Two threads may touch a row at once. Rust's memory model calls that a data race and has no
//! vector-wide relaxed atomics to say it with, so we rely on what the compiler and the processor do
//! with it: each aligned `i16` that is read is one that some thread wrote, and at worst an update is
//! lost. Every bit pattern is a valid `i16`, and no address, index or length is ever computed from a
//! weight, so a raced value cannot reach outside the allocation. With one thread there is no race.
#![allow(unsafe_code)]

use std::marker::PhantomData;

use fearless_simd::prelude::*;
use memmap2::{MmapMut, MmapRaw};

use crate::Matrix;

/// The values in a cache line. Rows are padded with zeros to a multiple of it.
pub(crate) const LINE: usize = 32;

/// For each word, its row of W and then its row of C: training wants both at about the same time.
#[derive(Debug)]
pub(crate) struct Weights {
    memory: MmapRaw,
    words: usize,
    width: usize,
    unit: f32,
}

impl Weights {
    /// Zeroed rows for weights within `±range`, or `None` if the system has no room for them.
    pub(crate) fn new(words: usize, dimensions: usize, range: f32) -> Option<Self> {
        let width = dimensions.next_multiple_of(LINE);
        let memory = MmapMut::map_anon(words.checked_mul(2 * width * size_of::<i16>())?).ok()?;
        // Only a hint: it spares page faults and address translations where the system allows it.
        #[cfg(target_os = "linux")]
        let _ = memory.advise(memmap2::Advice::HugePage);
        Some(Self { memory: memory.into(), words, width, unit: range / 32_768.0 })
    }

    /// The values in a row, with padding.
    #[inline(always)]
    pub(crate) fn width(&self) -> usize {
        self.width
    }

    /// The weight that a value of 1 stands for.
    #[inline(always)]
    pub(crate) fn unit(&self) -> f32 {
        self.unit
    }

    /// All the values: `2 * width` for each word.
    pub(crate) fn values(&mut self) -> &mut [i16] {
        // SAFETY: the map is page-aligned and this long, and `&mut self` rules out any live `Row`.
        unsafe {
            std::slice::from_raw_parts_mut(
                self.memory.as_mut_ptr().cast(),
                self.words * 2 * self.width,
            )
        }
    }

    /// A word's row in one matrix.
    #[inline(always)]
    pub(crate) fn row(&self, matrix: Matrix, word: u32) -> Row<'_> {
        assert!((word as usize) < self.words);
        let row = 2 * word as usize + usize::from(matrix == Matrix::Context);
        Row {
            start: self.memory.as_mut_ptr().cast::<i16>().wrapping_add(row * self.width),
            weights: PhantomData,
        }
    }
}

/// A row of shared weights.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Row<'w> {
    start: *mut i16,
    weights: PhantomData<&'w Weights>,
}

impl Row<'_> {
    /// Copies out the row's `vector`th SIMD vector.
    ///
    /// # Safety
    /// `vector` must be under `width / S::i16s::LEN`.
    #[inline(always)]
    pub(crate) unsafe fn load<S: Simd>(self, simd: S, vector: usize) -> S::i16s {
        // SAFETY: in bounds by the caller's promise; see the module's notes on sharing.
        S::i16s::load_array(simd, unsafe {
            self.start.cast::<<S::i16s as SimdBase<S>>::Array>().add(vector).read()
        })
    }

    /// Overwrites the row's `vector`th SIMD vector.
    ///
    /// # Safety
    /// As for [`Row::load`].
    #[inline(always)]
    pub(crate) unsafe fn store<S: Simd>(self, vector: usize, value: S::i16s) {
        // SAFETY: as in `load`.
        unsafe {
            self.start.cast::<<S::i16s as SimdBase<S>>::Array>().add(vector).write(value.to_array())
        }
    }

    /// Asks the cache for the line that holds the row's `index`th value. Any address is harmless.
    #[inline(always)]
    pub(crate) fn prefetch(self, index: usize) {
        lexwalk_core::prefetch(self.start.wrapping_add(index));
    }
}
