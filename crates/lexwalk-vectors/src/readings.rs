//! The rows that a word may stand for, and how they were found.

use lexwalk_core::WordId;
use serde::{Deserialize, Serialize};

/// The rows that a word may stand for. [`Embeddings::readings`](crate::Embeddings::readings) gives them.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Readings {
    /// One or more distinct rows, the likeliest first, with probabilities that sum to 1.
    ///
    /// The rows of a [`Found::Composed`] word are its parts, each with its share of the meaning.
    pub rows: Vec<(WordId, f32)>,
    /// How the first row was found.
    pub found: Found,
    /// The probability that the word was read rightly. It is 1 unless the word was guessed.
    pub confidence: f32,
    /// How far beyond its due a word's own row was raised so that it comes first, or 1.
    pub(crate) own_lift: f32,
}

impl Readings {
    /// Merges, sorts and scales weighted rows. Fails if none has any weight, which damaged tables
    /// can also bring about.
    pub(crate) fn new(mut rows: Vec<(WordId, f32)>, found: Found, confidence: f32) -> Option<Self> {
        rows.retain(|(_, weight)| *weight > 0.0);
        rows.sort_by_key(|(row, _)| *row);
        rows.dedup_by(|later, first| {
            first.1 += if later.0 == first.0 { later.1 } else { 0.0 };
            later.0 == first.0
        });
        rows.sort_by(|a, b| b.1.total_cmp(&a.1));
        let sum: f32 = rows.iter().map(|(_, weight)| weight).sum();
        rows.iter_mut().for_each(|(_, weight)| *weight /= sum);
        (sum.is_normal() && confidence >= 0.0).then_some(Self {
            rows,
            found,
            confidence,
            own_lift: 1.0,
        })
    }

    /// The readings with the probabilities that their frequencies give them, in the same order.
    ///
    /// `legs` has a row, for "staying power", but its senses are far more often those of `leg`.
    pub(crate) fn by_frequency(mut self) -> Self {
        self.rows[0].1 /= self.own_lift;
        let total: f32 = self.rows.iter().map(|(_, weight)| weight).sum();
        self.rows.iter_mut().for_each(|(_, weight)| *weight /= total);
        self
    }

    /// The likeliest row.
    pub fn first(&self) -> WordId {
        self.rows[0].0
    }
}

/// How a word was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Found {
    /// The word is in the vocabulary.
    Exact,
    /// The word is a listed form of a word in the vocabulary.
    Form,
    /// The word is in the vocabulary but for its accents, hyphens or blanks.
    Folded,
    /// The word has another ending or prefix than its relatives in the vocabulary.
    Affixed,
    /// The word is a misspelling or a variant of one in the vocabulary.
    Respelled,
    /// The word is spelled as one of another language is, or nearly.
    Cognate,
    /// The word occurs in the vocabulary only inside phrases, as a surname may.
    Mention,
    /// The phrase was put together from its words.
    Composed,
}
