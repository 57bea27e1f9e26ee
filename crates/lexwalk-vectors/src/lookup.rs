//! From a word to a vector.

use lexwalk_core::{Language, WordId};
use serde::{Deserialize, Serialize};

use crate::{Embeddings, unknown};

/// A vector for a word, and how it was found.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Answer {
    /// The vector. Its length is whatever training left, so compare by cosine.
    pub vector: Vec<f32>,
    /// How it was found.
    pub found: Found,
    /// The rows that it was made from.
    pub rows: Vec<WordId>,
}

/// How an [`Answer`] was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Found {
    /// The word is in the vocabulary.
    Exact,
    /// The word is a listed form of a word in the vocabulary.
    Form,
}

impl Answer {
    /// The cosine of the two vectors, or 0 if either is all zeros.
    pub fn cosine(&self, other: &Self) -> f32 {
        cosine(&self.vector, &other.vector)
    }
}

impl Embeddings {
    /// A vector for a word or phrase: its own if it has one, or else a guess.
    pub fn lookup(&self, language: Language, word: &str) -> Option<Answer> {
        self.lookup_exact(language, word).or_else(|| unknown::guess(self, language, word))
    }

    /// A word's own vector, with no guessing.
    pub fn lookup_exact(&self, language: Language, word: &str) -> Option<Answer> {
        let id = self.find(language, word)?;
        Some(Answer { vector: self.vector(id).into_owned(), found: Found::Exact, rows: vec![id] })
    }

    /// The cosine of two words, if [`lookup`](Self::lookup) answers for both.
    pub fn similarity(&self, first: (Language, &str), second: (Language, &str)) -> Option<f32> {
        Some(self.lookup(first.0, first.1)?.cosine(&self.lookup(second.0, second.1)?))
    }
}

/// The cosine of two vectors, or 0 if either is all zeros.
pub(crate) fn cosine(first: &[f32], second: &[f32]) -> f32 {
    let dot = |a: &[f32], b: &[f32]| -> f64 {
        a.iter().zip(b).map(|(&a, &b)| f64::from(a) * f64::from(b)).sum()
    };
    let lengths = (dot(first, first) * dot(second, second)).sqrt();
    if lengths > 0.0 { (dot(first, second) / lengths) as f32 } else { 0.0 }
}
