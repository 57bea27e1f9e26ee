//! From a word to a vector.

use lexwalk_core::{Language, WordId};
use rayon::prelude::*;

use crate::{Embeddings, Found, Readings, unknown};

/// A vector for a word, and how it was found.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Answer {
    /// The vector. Its length is whatever training left, so compare by cosine.
    pub vector: Vec<f32>,
    /// How it was found.
    pub found: Found,
    /// The rows that it was made from, the weightiest first.
    pub rows: Vec<WordId>,
    /// The probability that the answer is right, from 0.25 for the weakest guess to 1. From 0.5
    /// up, it is the probability that the first row is the word's lemma.
    pub confidence: f32,
}

impl Answer {
    /// The cosine of the two vectors, or 0 if either is all zeros.
    pub fn cosine(&self, other: &Self) -> f32 {
        cosine(&self.vector, &other.vector)
    }
}

impl Embeddings {
    /// A vector for a word or phrase: its own if it has one, or else a guess.
    ///
    /// If only some of its senses are written with a capital, the vector leans to those that are
    /// written as the word is: `Turkey` to the country, and `turkey` to the bird.
    pub fn lookup(&self, language: Language, word: &str) -> Option<Answer> {
        let readings = self.readings(language, word)?;
        let Readings { found, confidence, .. } = readings;
        let exponent = match found {
            Found::Exact => {
                let rows = vec![readings.first()];
                let vector = self.interpret_word(word, readings).vector(self);
                return Some(Answer { vector, found, rows, confidence });
            }
            Found::Affixed | Found::Respelled | Found::Cognate => {
                self.constants.words.blend_exponent
            }
            Found::Form if readings.rows.len() == 1 => {
                return Some(Answer { found, ..self.own_answer(readings.first()) });
            }
            _ => 1.0,
        };
        let weights = readings.rows.iter().map(|(_, share)| share.powf(exponent));
        let (total, mut vector) = (weights.clone().sum::<f32>(), vec![0.0; self.dimensions()]);
        let rows: Vec<WordId> = readings.rows.iter().map(|&(row, _)| row).collect();
        for (&row, weight) in rows.iter().zip(weights) {
            add_unit(&mut vector, &self.vector(row), weight / total);
        }
        Some(Answer { vector, found, rows, confidence })
    }

    /// The rows that a word or phrase may stand for, with their probabilities. No vector is copied.
    ///
    /// They are the word's own row and the lemmas that it is listed under, or else a guess. Spanish
    /// `vino` is itself, "wine", and a form of `venir`; [`lookup`](Self::lookup) gives only the first.
    pub fn readings(&self, language: Language, word: &str) -> Option<Readings> {
        let spelling = self.normalise(language, word);
        self.listed(language, &spelling, self.find(language, word))
            .or_else(|| unknown::guess(self, self.tables(), language, word))
    }

    /// [`lookup`](Self::lookup) for many words, in parallel.
    pub fn lookup_batch(
        &self,
        language: Language,
        words: &[impl AsRef<str> + Sync],
    ) -> Vec<Option<Answer>> {
        words.par_iter().with_min_len(16).map(|word| self.lookup(language, word.as_ref())).collect()
    }

    /// The tables for unknown words, which are built on the first call unless a file had them.
    pub(crate) fn tables(&self) -> &[u8] {
        self.tables.get(|| unknown::build(self).into())
    }

    /// A word's own vector, with no guessing.
    pub fn lookup_exact(&self, language: Language, word: &str) -> Option<Answer> {
        self.find(language, word).map(|row| self.own_answer(row))
    }

    fn own_answer(&self, row: WordId) -> Answer {
        let vector = self.vector(row).into_owned();
        Answer { vector, found: Found::Exact, rows: vec![row], confidence: 1.0 }
    }

    /// The cosine of two words, if [`lookup`](Self::lookup) answers for both.
    pub fn similarity(&self, first: (Language, &str), second: (Language, &str)) -> Option<f32> {
        Some(self.lookup(first.0, first.1)?.cosine(&self.lookup(second.0, second.1)?))
    }

    /// [`similarity`](Self::similarity) for many pairs, in parallel.
    pub fn similarity_batch(&self, pairs: &[[(Language, &str); 2]]) -> Vec<Option<f32>> {
        pairs
            .par_iter()
            .with_min_len(16)
            .map(|&[first, second]| self.similarity(first, second))
            .collect()
    }
}

/// The dot product in `f64`, where no square of an `f32` overflows, summed in one fixed order.
fn dot(first: &[f32], second: &[f32]) -> f64 {
    let product = |(&a, &b): (&f32, &f32)| f64::from(a) * f64::from(b);
    let ((first, first_rest), (second, second_rest)) =
        (first.as_chunks::<8>(), second.as_chunks::<8>());
    let mut sums = [0.0; 8];
    for (first, second) in first.iter().zip(second) {
        for lane in 0..8 {
            sums[lane] += product((&first[lane], &second[lane]));
        }
    }
    sums.into_iter().chain(first_rest.iter().zip(second_rest).map(product)).sum()
}

/// The cosine of two vectors, or 0 if either is all zeros.
pub(crate) fn cosine(first: &[f32], second: &[f32]) -> f32 {
    let cosine = dot(first, second) / (dot(first, first) * dot(second, second)).sqrt();
    if cosine.is_finite() { cosine as f32 } else { 0.0 }
}

/// Adds `vector`, scaled to a length of `weight`, to `sum`.
pub(crate) fn add_unit(sum: &mut [f32], vector: &[f32], weight: f32) {
    let scale = f64::from(weight) / dot(vector, vector).sqrt();
    if scale.is_finite() {
        sum.iter_mut()
            .zip(vector)
            .for_each(|(sum, &value)| *sum += (f64::from(value) * scale) as f32);
    }
}
