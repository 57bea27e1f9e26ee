//! Search across languages: an index of documents, and query expansion for lexical engines.
//!
//! An [`Index`] holds documents in any of a model's languages, and answers a query in any of them
//! with [`Hit`]s. An [`Expander`] rewrites a query for an engine such as tantivy or Lucene.
//!
//! ```
//! use lexwalk_search::Index;
//! use lexwalk_vectors::{Embeddings, Language, ReadOptions};
//!
//! let file = "4 2\nen/dog 1 0.1\nen/sun 0 1\nes/perro 1 0\nes/sol 0.1 1\n";
//! let (model, _) = Embeddings::read(file.as_bytes(), "pets.vec", ReadOptions::default())?;
//! let mut index = Index::new(&model);
//! index.add_batch(Language::ENGLISH, &["Rex in the sun", "Rex the dog", "Fido the dog"])?;
//!
//! let hits = index.search("es".parse()?, "el perro Rex", 1)?;
//! assert_eq!(hits[0].text, "Rex the dog");
//! assert_eq!((hits[0].matches[0].query, hits[0].matches[0].document), ("perro", "dog"));
//! # Ok::<(), lexwalk_vectors::Error>(())
//! ```

mod alignment;
mod collection;
mod documents;
mod expansion;
mod file;
mod first_pass;
mod hits;
mod index;
mod query;
mod ranking;
mod rows;
mod spelling;
mod statistics;
mod syntax;
mod terms;

pub use documents::DocumentId;
pub use expansion::Expander;
pub use hits::{Hit, Match};
pub use index::Index;
pub use query::MAX_QUERY_WORDS;
pub use ranking::Ranking;
pub use syntax::{Alternative, ExpandedTerm, Expansion};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
