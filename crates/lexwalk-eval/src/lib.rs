//! Word similarity and translation scores for embeddings.
//!
//! A [`SimilaritySet`] holds word pairs with people's ratings. A model's cosines for them are
//! [`Predictions`], which give [`SimilarityScores`], a [`Bootstrap`] confidence [`Interval`], and a
//! [`Comparison`] with another model. A [`TranslationTest`] says how well a model ranks the
//! translations of a dictionary. Every score comes with its coverage and with the [`Lookup`] rule
//! that it was taken under, because the treatment of unknown words moves scores by several points.
//!
//! ```
//! use lexwalk_core::{Language, Vocabulary, io::Table};
//! use lexwalk_eval::{Lookup, SimilaritySet};
//! use lexwalk_vectors::Embeddings;
//!
//! let mut words = Vocabulary::new();
//! for word in ["cat", "dog", "car"] {
//!     words.add(Language::ENGLISH, word, 1)?;
//! }
//! let model = Embeddings::new(words, ndarray::array![[1.0, 0.0], [0.9, 0.3], [0.0, 1.0]])?;
//!
//! let ratings = "cat,dog,8\ndog,car,2\ncat,car,1\ncat,lynx,9\n";
//! let table = Table::new(ratings.as_bytes(), "ratings.csv".as_ref())?;
//! let set = SimilaritySet::read(table, [Language::ENGLISH; 2])?;
//! let scores = set.predict(&model, Lookup::Exact)?.scores();
//! assert_eq!((scores.pairs, scores.covered, scores.spearman), (4, 3, Some(1.0)));
//! # Ok::<(), lexwalk_core::Error>(())
//! ```
#![forbid(unsafe_code)]

mod bootstrap;
mod correlation;
mod lookup;
mod similarity;
mod translation;

pub use bootstrap::{Bootstrap, Comparison, Interval};
pub use correlation::{pearson, spearman};
pub use lookup::Lookup;
pub use similarity::{Over, Predictions, RatedPair, SimilarityScores, SimilaritySet};
pub use translation::{
    Accuracy, Retrieval, TranslationComparison, TranslationRanks, TranslationScores,
    TranslationTest,
};
