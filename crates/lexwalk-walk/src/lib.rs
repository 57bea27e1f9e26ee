//! Random walks over a multilingual concept graph, as a [`Corpus`](lexwalk_core::Corpus).
//!
//! [`Walks`] follows Algorithms 1 and 2 of Goikoetxea, Soroa and Agirre (2018) for the languages in
//! its [`Settings`]. Nothing is stored: each chunk is walked when a reader asks for it, from a seed
//! of its own, so any number of threads gives the same walks. A [`Bias`] changes where walks start
//! and which words they write.
//!
//! ```
//! use lexwalk_core::{Chunk, Corpus, Language};
//! use lexwalk_walk::{Length, Settings, Walks};
//! use lexwalk_graph::GraphBuilder;
//!
//! let mut builder = GraphBuilder::new();
//! let (dog, animal) = (builder.concept("dog")?, builder.concept("animal")?);
//! builder.edge(dog, animal, "hypernym")?;
//! builder.word(dog, Language::ENGLISH, "dog")?;
//! builder.word(animal, Language::ENGLISH, "animal")?;
//!
//! let walks = Walks::new(&builder.build()?, Settings::new([Language::ENGLISH], Length::Walks(10)))?;
//! let mut chunk = Chunk::default();
//! walks.read(0, 0, &mut chunk)?;
//! assert_eq!(chunk.sentences().len(), 10);
//! # Ok::<(), lexwalk_core::Error>(())
//! ```
#![forbid(unsafe_code)]

mod bias;
mod settings;
mod visits;
mod walker;
mod walks;

pub use bias::Bias;
pub use settings::{Length, Settings};
pub use walks::Walks;
