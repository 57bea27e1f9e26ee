//! The concepts of a model, and the senses that tie them to its words.

pub(crate) mod draft;
pub(crate) mod signatures;
pub(crate) mod table;
mod views;

pub use draft::NewSense;
pub use table::ConceptId;
pub use views::{Concept, Sense};
