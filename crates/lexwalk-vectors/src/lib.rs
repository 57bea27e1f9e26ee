//! Multilingual word vectors: files, look-up, neighbours and translation.
//!
//! [`Embeddings`] is the model. It opens and saves every [`Format`], holds its values in one
//! [`Storage`], and answers from any number of threads. Looking a word up gives an [`Answer`], which
//! says how it was [`Found`]; searches give [`Neighbours`]. A model may have [`Concept`]s, by which it
//! translates and gives a word's [`Senses`]; a [`ModelBuilder`] makes one. [`SearchIndex`] runs the same exact
//! search over any matrix.
//!
//! ```
//! use lexwalk_vectors::{Embeddings, Format, Language, ReadOptions};
//!
//! let file = "4 2\nen/dog 1 0.1\nen/sun 0 1\nes/perro 1 0\nes/sol 0.1 1\n";
//! let (model, _) = Embeddings::read(file.as_bytes(), "pets.vec", ReadOptions::default())?;
//! let mut native = Vec::new();
//! model.write(&mut native, Format::Native)?;
//!
//! let model = Embeddings::from_bytes(native)?;
//! let translations = model.translate("Dog", Language::ENGLISH, "es".parse()?, 1)?;
//! assert_eq!(translations[0].spelling, "perro");
//! # Ok::<(), lexwalk_vectors::QueryError>(())
//! ```

mod builder;
mod compact;
mod concepts;
mod constants;
mod cut;
mod embeddings;
mod flat;
mod formats;
mod forms;
mod function_words;
mod lazy;
mod listed;
mod lists;
mod lookup;
mod matrix;
mod memory;
mod metadata;
mod neighbours;
mod pages;
mod queries;
mod radii;
mod readings;
mod search;
mod segments;
mod senses;
mod sentence;
mod spelling;
mod storage;
mod translation;
mod unknown;
mod words;

pub use builder::{ModelBuilder, Transform};
pub use concepts::{Concept, ConceptId, NewSense, Sense};
pub use embeddings::Embeddings;
pub use formats::{
    Format, ReadOptions, ReadReport, RowFilter, SaveOptions, check_output, plan_output,
};
pub use lexwalk_core::function_words::Role;
pub use lexwalk_core::{
    Error, Forms, Language, PartOfSpeech, Result, Spellings, Vocabulary, WordId, WordPairs,
};
pub use lookup::Answer;
pub use memory::zeros;
pub use metadata::{Metadata, Source};
pub use neighbours::{Neighbour, Neighbours, QueryError, Reason};
pub use readings::{Found, Readings};
pub use search::{CSLS_NEIGHBOURS, Hit, SearchIndex};
pub use segments::{Segment, SegmentBuffer, SegmentKind};
pub use senses::{Gap, LikelySense, NearConcept, Query, Senses};
pub use sentence::{Romanised, Term, TextVector, TextWord, WordBuffer};
pub use storage::Storage;
pub use translation::{TranslationEvidence, TranslationFeature};
pub use unknown::GuessEvidence;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
