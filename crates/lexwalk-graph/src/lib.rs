//! A multilingual concept graph.
//!
//! A [`Graph`] has concepts, typed [`Edge`]s between them, and a [`Lexicon`] of words for each
//! language. A [`GraphBuilder`] makes one. A graph gives synonym, translation and antonym pairs, and
//! copies of itself with other weights, fewer senses, or [gloss links](Graph::with_gloss_links).
//! `lexwalk-wordnet` loads graphs from files.
#![forbid(unsafe_code)]

mod builder;
mod concepts;
mod derive;
mod edges;
mod gloss;
mod graph;
mod merge;
mod pairs;
mod reading;
mod relations;
mod source;
mod words;
mod written;

pub use builder::GraphBuilder;
pub use concepts::ConceptId;
pub use edges::Edge;
pub use graph::Graph;
pub use lexwalk_core::PartOfSpeech;
pub use relations::{Relation, RelationWeights};
pub use source::Source;
pub use words::{Lexicon, Sense};
pub use written::Lemma;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
