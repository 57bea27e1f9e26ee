//! What can stop training.

/// A result whose error is this crate's [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why training gave no vectors.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A bad parameter or file, a lack of memory, or a cancellation.
    #[error(transparent)]
    Core(#[from] lexwalk_core::Error),
    /// No word of the corpus is common enough.
    #[error("no word of the corpus occurs min_count = {min_count} times")]
    NoWords {
        /// The minimum count.
        min_count: u64,
    },
    /// No sentence has two words, so there is nothing to learn from.
    #[error("no sentence of the corpus has two words left after min_count and subsampling")]
    NoContexts,
    /// Constraints were given, but none joins two words of the corpus.
    #[error("none of the {pairs} constraints joins two words of the corpus; check their languages")]
    NoConstraints {
        /// How many were given.
        pairs: usize,
    },
    /// The loss became worse than that of untrained vectors, or not a number.
    #[error("training diverged (the loss is {loss}); lower learning_rate from {learning_rate}{}",
        lambda.map_or_else(String::new, |lambda| format!(" or lambda from {lambda}")))]
    Diverged {
        /// The loss that was seen.
        loss: f32,
        /// The starting learning rate.
        learning_rate: f32,
        /// The weight of the constraints, if there were any.
        lambda: Option<f32>,
    },
}

impl Error {
    pub(crate) fn is_cancellation(&self) -> bool {
        matches!(self, Self::Core(lexwalk_core::Error::Cancelled))
    }
}
