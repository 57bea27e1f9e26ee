//! The rule for words that a model does not list.

use lexwalk_core::Language;
use lexwalk_vectors::{Answer, Embeddings};
use serde::{Deserialize, Serialize};

/// How a test word gets its vector.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lookup {
    /// By [`Embeddings::lookup`], which also answers for inflected forms, phrases and the like.
    #[default]
    Guess,
    /// Only from the vocabulary, as most published figures do.
    Exact,
}

impl Lookup {
    pub(crate) fn answer(
        self,
        model: &Embeddings,
        language: Language,
        word: &str,
    ) -> Option<Answer> {
        match self {
            Self::Guess => model.lookup(language, word),
            Self::Exact => model.lookup_exact(language, word),
        }
    }
}
