//! From bytes to word ids.
//!
//! [`spans`] cuts text at ASCII blanks and punctuation, which is quick, and only where the
//! [`Segmenter`](lexwalk_core::Segmenter) would cut too. The [`Tokeniser`] hands each new span to
//! the segmenter and keeps its ids in a [`cache`]. Last, the segmenter joins phrases across blanks,
//! and listed [`forms`] become their lemmas.

mod cache;
mod forms;
mod lemmas;
mod spans;
mod tokeniser;

use lexwalk_core::{Language, WordId};

pub(crate) use lemmas::Lemmas;
pub(crate) use tokeniser::{Flaw, Rules, Tokeniser};

/// Gives the stem or lemma of a normalised word. An empty result drops the word.
pub type Stemmer<'a> = dyn Fn(Language, &str) -> String + Sync + 'a;

/// Stands among the ids for a line end.
pub(crate) const LINE_END: WordId = WordId(u32::MAX);
