//! From bytes to word ids.
//!
//! [`spans`] cuts text at ASCII blanks and punctuation, which is quick. A span that the
//! [`Tokeniser`] has not cached is cut into [`atoms`] by Unicode's rules, and atoms that spell a
//! lemma are joined again. Last, [`phrases`] joins words across blanks.

mod atoms;
mod cache;
mod lemmas;
mod phrases;
mod spans;
mod tokeniser;

use lexwalk_core::{Language, WordId};

pub(crate) use lemmas::Lemmas;
pub(crate) use tokeniser::{Rules, Tokeniser};

/// Gives the stem or lemma of a normalised word. An empty result drops the word.
pub type Stemmer<'a> = dyn Fn(Language, &str) -> String + Sync + 'a;

/// Stands among the ids for a line end.
pub(crate) const LINE_END: WordId = WordId(u32::MAX);

/// Stands among the ids for punctuation, which a phrase must not reach across.
pub(crate) const PAUSE: WordId = WordId(u32::MAX - 1);
