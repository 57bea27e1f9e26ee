//! What the lexwalk crates share.
//!
//! A word is a [`Language`] and a spelling that has been through [`normalise_in`]. A [`Vocabulary`]
//! numbers words, and a [`Corpus`] is a numbered series of [`Chunk`]s of those numbers, which any
//! thread can produce by itself. [`WordPairs`] holds synonyms, translations or inflected forms.
//! Long jobs report to a [`Monitor`], which can stop them. The [`io`] module opens and writes files.
//!
//! ```
//! use lexwalk_core::{Language, Vocabulary, normalise_in};
//!
//! let spanish: Language = "SPA".parse()?;
//! let mut vocabulary = Vocabulary::new();
//! let id = vocabulary.add(spanish, &normalise_in(spanish, "Perrito  Caliente"), 1)?;
//! assert_eq!(vocabulary.find("es-ES".parse()?, "perrito_caliente"), Some(id));
//! # Ok::<(), lexwalk_core::Error>(())
//! ```

mod checked_serde;
mod corpus;
mod double_buffer;
pub mod draws;
mod error;
mod forms;
pub mod function_words;
pub mod io;
mod key;
mod language;
mod language_names;
pub mod limits;
mod names;
mod pairs;
mod part_of_speech;
mod prefetch;
mod progress;
mod segment;
mod sparse_rows;
mod spelling;
mod strings;
mod vocabulary;

pub use corpus::{CHUNK_TOKENS, Chunk, Corpus, derive_seed};
pub use double_buffer::double_buffer;
pub use error::{Error, Result};
pub use forms::{FormList, Forms, FormsBuilder, Inflection};
pub use key::{are_keys, push_key, split_key};
pub use language::Language;
pub use names::{NameMap, Names};
pub use pairs::WordPairs;
pub use part_of_speech::PartOfSpeech;
pub use prefetch::prefetch;
pub use progress::{Monitor, Progress, Silent};
pub use segment::{PAUSE, Segmenter, Token, Tokens};
pub use sparse_rows::SparseRows;
pub use spelling::{
    BLANK, Capitalisation, SpellingRule, is_invisible, normalise, normalise_in, normalise_into,
    without_accents,
};
pub use strings::Strings;
pub use vocabulary::{Spellings, Vocabulary, WordId};
