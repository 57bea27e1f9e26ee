//! What searches of a model return.

use std::ops::Deref;

use lexwalk_core::{Language, WordId};
use serde::Serialize;

use crate::{Concept, Found};

/// A word that a search found.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Neighbour<'a> {
    /// Its row.
    #[serde(skip)]
    pub id: WordId,
    /// Its language. A shared row gives the one that was searched, or else its first.
    pub language: Language,
    /// Its normalised spelling.
    pub spelling: &'a str,
    /// The word as a dictionary writes it, such as `Turquía` or `hot dog`. A model without concepts
    /// has only the spelling.
    pub written: &'a str,
    /// Its cosine with the query.
    pub cosine: f32,
    /// What it was ranked by: the cosine, a translation's evidence, or twice the cosine less the
    /// CSLS radius.
    pub score: f32,
    /// Why it is a result.
    pub reason: Reason<'a>,
}

/// Why a word is among the results.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Reason<'a> {
    /// It is a translation that shares this concept with the query, and perhaps less likely ones.
    Concept(Concept<'a>),
    /// Only the vectors speak for it.
    Vectors,
}

impl<'a> Reason<'a> {
    /// The shared concept, if there is one.
    pub fn concept(self) -> Option<Concept<'a>> {
        match self {
            Self::Concept(concept) => Some(concept),
            Self::Vectors => None,
        }
    }
}

/// The words found for one query, best first. It dereferences to a slice of them.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Neighbours<'a> {
    /// How the query's own vector was found. An analogy gives that of a guessed word, if any.
    pub found: Found,
    /// How sure that is, as in [`Answer::confidence`](crate::Answer::confidence).
    pub confidence: f32,
    /// The words.
    pub words: Vec<Neighbour<'a>>,
}

impl<'a> Deref for Neighbours<'a> {
    type Target = [Neighbour<'a>];

    fn deref(&self) -> &Self::Target {
        &self.words
    }
}

impl<'a> IntoIterator for Neighbours<'a> {
    type Item = Neighbour<'a>;
    type IntoIter = std::vec::IntoIter<Neighbour<'a>>;

    fn into_iter(self) -> Self::IntoIter {
        self.words.into_iter()
    }
}

impl<'a, 'b> IntoIterator for &'b Neighbours<'a> {
    type Item = &'b Neighbour<'a>;
    type IntoIter = std::slice::Iter<'b, Neighbour<'a>>;

    fn into_iter(self) -> Self::IntoIter {
        self.words.iter()
    }
}

/// Why a query has no answer.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum QueryError {
    /// The model has neither a vector nor a guess for a word.
    #[error("the model has no vector for {word:?} in {language}")]
    UnknownWord {
        /// The word's language.
        language: Language,
        /// The word, as given.
        word: String,
    },
    /// A parameter is wrong, such as a language that the model lacks.
    #[error(transparent)]
    Core(#[from] lexwalk_core::Error),
}

impl QueryError {
    /// The answer of a batch of one word.
    pub(crate) fn only<T>(
        mut batch: Vec<Option<T>>,
        language: Language,
        word: &str,
    ) -> Result<T, Self> {
        batch.pop().flatten().ok_or_else(|| Self::UnknownWord { language, word: word.to_owned() })
    }
}
