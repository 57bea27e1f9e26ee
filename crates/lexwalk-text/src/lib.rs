//! Natural text as a training corpus, and mixtures of corpora.
//!
//! A [`TextReader`] tokenises files, folders or sentences once, in parallel, into a [`Text`].
//! [`Text::open_tokenised`] reads a file that is split into tokens already, and [`write_corpus`]
//! writes one. A [`Mixture`] cuts or repeats each [`Part`] to a token budget and shuffles them
//! together; [`HybridBudgets`] gives the budgets that balance text against walks. A text and a
//! mixture are each a [`Corpus`](lexwalk_core::Corpus), which is what the trainer takes.
//!
//! ```
//! use lexwalk_core::{Corpus, Language, Spellings, Vocabulary};
//! use lexwalk_text::{Mixture, Part, TextReader};
//!
//! let (english, italian) = (Language::ENGLISH, "it".parse()?);
//! let mut lemmas = Vocabulary::new();
//! lemmas.add(english, "hot_dog", 1)?;
//! let reader = TextReader::new().lemmas(&lemmas);
//! let first = reader.sentences([(english, "One hot dog, please.")])?;
//! let second = reader.sentences([(italian, "Dell'acqua, per favore.")])?;
//! assert!(first.vocabulary().find(english, "hot_dog").is_some());
//!
//! let parts = [Part::new(&first).tokens(6), Part::new(&second)];
//! let mixture = Mixture::new(parts, Spellings::Separate, 1)?;
//! assert_eq!((mixture.tokens(), mixture.report()[0].repeats), (10, 2.0));
//! # Ok::<(), lexwalk_core::Error>(())
//! ```
#![forbid(unsafe_code)]

mod mix;
mod text;
mod tokenise;
mod write;

pub use mix::{HybridBudgets, Mixture, Part, PartReport, language_shares};
pub use text::{Text, TextReader};
pub use tokenise::Stemmer;
pub use write::write_corpus;
