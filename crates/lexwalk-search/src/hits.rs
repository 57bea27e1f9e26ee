//! What a search returns.

use std::ops::Range;

use serde::Serialize;

use crate::DocumentId;

/// A document that a search found.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Hit<'a> {
    /// The number that the document got when it was added.
    pub id: DocumentId,
    /// How well it matches, from 0 to 1.
    pub score: f32,
    /// Its text.
    pub text: &'a str,
    /// The words of the query that it matches, in the query's order.
    pub matches: Vec<Match<'a>>,
}

/// A word of a query, and the word of a document that matches it best.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Match<'a> {
    /// The word as the query has it.
    pub query: &'a str,
    /// The word as the document has it.
    pub document: &'a str,
    /// Its bytes in the document, to highlight it.
    pub span: Range<usize>,
    /// How alike the two are, from 0 to 1.
    pub similarity: f32,
}
