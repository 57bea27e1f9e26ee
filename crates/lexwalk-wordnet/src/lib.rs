//! Wordnets and other knowledge bases as one multilingual concept graph.
//!
//! [`load`], or a [`Loader`] with other settings, reads files in any supported [`Format`] and joins
//! them into a [`Graph`]: concepts, typed edges, and a [`Lexicon`] of words for each language. A
//! [`Report`] says what each file gave and what was left out. A [`GraphBuilder`] makes the same
//! graph from your own data. A graph gives synonym, translation and antonym pairs, and copies of
//! itself with other weights, fewer senses, or [gloss links](Graph::with_gloss_links).
//!
//! ```
//! use lexwalk_wordnet::Loader;
//!
//! let english = r#"<LexicalResource><Lexicon id="en" language="en">
//!   <LexicalEntry><Lemma writtenForm="dog"/><Sense synset="en-02084071-n"/></LexicalEntry>
//!   <LexicalEntry><Lemma writtenForm="bark"/><Sense synset="en-01047745-v"/></LexicalEntry>
//!   <Synset id="en-02084071-n"><Definition>an animal that barks</Definition></Synset>
//!   <Synset id="en-01047745-v" partOfSpeech="v"/>
//! </Lexicon></LexicalResource>"#;
//! let spanish = "02084071-n\tspa:lemma\tperro\n";
//!
//! let files = [("en.xml", english.as_bytes()), ("es.tab", spanish.as_bytes())];
//! let (graph, report) = Loader::new().load_bytes(files)?;
//! assert_eq!((report.concepts, report.gloss_links), (2, 1));
//! let (en, es) = ("en".parse()?, "es".parse()?);
//! assert!(graph.translations(en, es).iter().eq([[(en, "dog"), (es, "perro")]]));
//! # Ok::<(), lexwalk_wordnet::Error>(())
//! ```
#![forbid(unsafe_code)]

#[cfg(feature = "download")]
pub mod download;
mod error;
mod format;
mod formats;
mod join;
mod load;
mod quote;
mod reading;
mod report;

pub use error::{Error, Result};
pub use format::Format;
pub use lexwalk_graph::{
    ConceptId, Edge, Graph, GraphBuilder, Lemma, Lexicon, PartOfSpeech, Relation, RelationWeights,
    Sense, Source,
};
pub use load::{Loader, load};
pub use report::{LanguageReport, Report, Skipped, SourceReport};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
