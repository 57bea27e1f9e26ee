//! Wordnets and other knowledge bases as one multilingual concept graph.
#![forbid(unsafe_code)]

#[cfg(feature = "download")]
pub mod download;
mod graph;
mod names;
mod source;

pub use graph::{
    ConceptId, Edge, Graph, GraphBuilder, Lexicon, PartOfSpeech, Relation, RelationWeights, Sense,
};
pub use source::Source;
