//! Procrustes and related mappings between embedding spaces.
//!
//! A [`Mapping`] is fitted between two [`Side`]s, each one language of a model, from a dictionary.
//! [`Steps`] say how, and each [`Method`] is a preset of them. A mapping is a value: it can be saved
//! and applied to other vectors. [`align`] maps any number of languages onto a pivot and returns one
//! model. The functions on plain matrices, such as [`fit_orthogonal`] and [`principal_components`],
//! serve callers who have no words.
//!
//! ```
//! use lexwalk_core::{Language, Silent, Vocabulary, WordPairs};
//! use lexwalk_mapping::{Method, Side, align};
//! use lexwalk_vectors::Embeddings;
//! use ndarray::array;
//!
//! let (en, es) = (Language::ENGLISH, "es".parse()?);
//! let model = |language, words: [&str; 3], vectors| {
//!     let mut vocabulary = Vocabulary::new();
//!     words.iter().try_for_each(|word| vocabulary.add(language, word, 1).map(drop))?;
//!     Embeddings::new(vocabulary, vectors)
//! };
//! let english = model(en, ["dog", "sun", "cat"], array![[1.0, 0.0], [0.0, 1.0], [0.8, 0.6]])?;
//! let spanish = model(es, ["perro", "sol", "gato"], array![[0.0, 1.0], [-1.0, 0.0], [-0.6, 0.8]])?;
//! let mut dictionary = WordPairs::new();
//! dictionary.push((es, "perro"), (en, "dog"))?;
//! dictionary.push((es, "sol"), (en, "sun"))?;
//!
//! let (source, pivot) = (Side::new(&spanish, es)?, Side::new(&english, en)?);
//! let both = align(&[source], pivot, &dictionary, Method::Procrustes, &Silent)?.embeddings;
//! assert!(both.similarity((es, "gato"), (en, "cat")).unwrap() > 0.999);
//! # Ok::<(), lexwalk_core::Error>(())
//! ```
#![forbid(unsafe_code)]

mod alignment;
mod fitting;
mod mapping;
mod matrices;
mod self_learning;
mod side;
mod steps;
mod transform;

pub use alignment::{Alignment, align, join};
pub use mapping::{Mapping, Report};
pub use matrices::{
    MOST_DIMENSIONS, centre_columns, fit_orthogonal, fit_ridge, joint_principal_components,
    multiply, normalise_rows, principal_components,
};
pub use side::{Side, identical_words};
pub use steps::{Fit, Method, Normalisation, SelfLearning, Steps};
