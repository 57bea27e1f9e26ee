//! What can stop a recipe.

use lexwalk_core::Language;

use crate::Method;

/// A result whose error is this crate's [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a recipe gave no embeddings.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A bad parameter or file, or a cancellation at any stage.
    #[error(transparent)]
    Core(#[from] lexwalk_core::Error),
    /// Skipgram failed.
    #[error(transparent)]
    Skipgram(lexwalk_skipgram::Error),
    /// The method needs text in every language.
    #[error("{method} needs text in every language, and there is none in {language}")]
    MissingText {
        /// The method.
        method: Method,
        /// The first language without text.
        language: Language,
    },
    /// An input was given that the method would silently pass over.
    #[error("{method} would not use {input}; leave that out, or choose another method")]
    UnusedInput {
        /// The method.
        method: Method,
        /// What was given.
        input: String,
    },
    /// Too few translations join two languages to map one onto the other.
    #[error(
        "only {pairs} translation pairs join {from} to {to}, and mapping needs {needed}, one a dimension"
    )]
    TooFewTranslations {
        /// The language to be mapped.
        from: Language,
        /// The language that it is mapped onto.
        to: Language,
        /// The pairs in the wordnets and the dictionary.
        pairs: usize,
        /// The fewest that would do.
        needed: usize,
    },
}

impl From<lexwalk_skipgram::Error> for Error {
    fn from(error: lexwalk_skipgram::Error) -> Self {
        match error {
            lexwalk_skipgram::Error::Core(error) => Self::Core(error),
            other => Self::Skipgram(other),
        }
    }
}
