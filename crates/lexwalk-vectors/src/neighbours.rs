//! What searches of a model return.

use std::ops::Deref;

use lexwalk_core::{Language, WordId};
use serde::Serialize;

use crate::Found;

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
    /// Its cosine with the query.
    pub cosine: f32,
    /// What it was ranked by: the cosine or, in a translation, twice that less its CSLS radius.
    pub score: f32,
}

/// The words found for one query, best first. It dereferences to a slice of them.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Neighbours<'a> {
    /// How the query's own vector was found. An analogy gives that of a guessed word, if any.
    pub found: Found,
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
