//! The vectors of the model's rows that a collection uses, close together and at a byte a value.

use fearless_simd::{Level, dispatch};
use foldhash::HashMap;
use lexwalk_vectors::{Embeddings, WordId};
use rayon::prelude::*;

/// A direction, as whole numbers.
#[derive(Clone, Debug)]
pub(crate) struct Int8Vector {
    codes: Box<[i8]>,
    /// Scales the codes to unit length, or is 0 for a vector of zeros.
    scale: f32,
}

impl Int8Vector {
    pub(crate) fn new(vector: &[f32]) -> Self {
        let largest = vector.iter().fold(0.0_f32, |largest, value| largest.max(value.abs()));
        let round = |value: f32| (value + 0.5_f32.copysign(value)) as i8;
        let codes: Box<[i8]> = vector.iter().map(|value| round(value / largest * 127.0)).collect();
        let squares = dot(&codes, &codes);
        Self { codes, scale: if squares == 0 { 0.0 } else { (squares as f32).sqrt().recip() } }
    }

    /// A row's vector. That of a number is left out, as it says only that it is one.
    pub(crate) fn of_row(model: &Embeddings, row: u32) -> Self {
        let is_word = model.spelling(WordId(row)).contains(char::is_alphabetic);
        let vector = Self::new(&model.vector(WordId(row)));
        Self { scale: if is_word { vector.scale } else { 0.0 }, ..vector }
    }

    pub(crate) fn cosine(&self, level: Level, other: &Self) -> f32 {
        dispatch!(level, _ => dot(&self.codes, &other.codes)) as f32 * self.scale * other.scale
    }

    /// Adds the vector, scaled to a length of `weight`, to `sum`.
    pub(crate) fn add_to(&self, level: Level, sum: &mut [f32], weight: f32) {
        let step = weight * self.scale;
        dispatch!(level, _ => add(sum, &self.codes, step));
    }
}

/// The sum fits, because a model has at most 2^16 dimensions.
#[inline(always)]
fn dot(first: &[i8], second: &[i8]) -> i32 {
    let products = first.iter().zip(second).map(|(&a, &b)| i32::from(a) * i32::from(b));
    products.fold(0, i32::wrapping_add)
}

#[inline(always)]
fn add(sum: &mut [f32], codes: &[i8], step: f32) {
    sum.iter_mut().zip(codes).for_each(|(sum, &code)| *sum += f32::from(code) * step);
}

/// Some rows of a model, each at a numbered slot.
#[derive(Clone, Debug, Default)]
pub(crate) struct Rows {
    slots: HashMap<u32, u32>,
    pub(crate) vectors: Vec<Int8Vector>,
}

impl Rows {
    /// Adds those of the rows that are new.
    pub(crate) fn extend(&mut self, model: &Embeddings, rows: impl Iterator<Item = u32>) {
        let mut new = Vec::new();
        for row in rows {
            let next = self.slots.len() as u32;
            self.slots.entry(row).or_insert_with(|| {
                new.push(row);
                next
            });
        }
        let vectors = new.par_iter().with_min_len(64).map(|&row| Int8Vector::of_row(model, row));
        self.vectors.par_extend(vectors);
    }

    pub(crate) fn slot(&self, row: u32) -> Option<u32> {
        self.slots.get(&row).copied()
    }
}
