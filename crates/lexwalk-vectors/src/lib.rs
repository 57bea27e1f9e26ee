//! Multilingual word vectors: files, look-up, neighbours and translation.

mod embeddings;
mod flat;
mod formats;
mod lookup;
mod metadata;
mod unknown;
mod words;

pub use embeddings::Embeddings;
pub use formats::{Format, check_output};
pub use lexwalk_core::{Error, Language, Result, Vocabulary, WordId, WordPairs};
pub use lookup::{Answer, Found};
pub use metadata::{Metadata, Source};
