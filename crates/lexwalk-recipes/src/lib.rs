//! Named methods that turn wordnets and text into embeddings for several languages in one space.
//!
//! A [`Recipe`] takes a concept graph, [`Settings`] and, optionally, [`Texts`]. The settings name a
//! [`Method`]: the default, or one of the nine of Goikoetxea, Soroa and Agirre (2018). Training
//! returns the embeddings and a [`Report`]. An [`Extension`] adds to a finished model, with no training.
//!
//! ```no_run
//! use lexwalk_recipes::{Recipe, Settings};
//!
//! let (graph, _) = lexwalk_wordnet::load(["omw-en.xml", "wn-data-eus.tab"])?;
//! let settings = Settings::new(["en".parse()?, "eu".parse()?]);
//! let (embeddings, report) = Recipe::new(&graph, settings).train()?;
//! embeddings.save("en-eu.lexwalk")?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![forbid(unsafe_code)]

mod connection;
mod constraints;
mod default;
mod error;
mod extend;
mod faithful;
mod function_words;
mod holdout;
mod language_check;
mod method;
pub mod paper;
mod pretrained;
mod recipe;
mod report;
mod settings;
mod stages;
mod start;
mod texts;

pub use constraints::Constraints;
pub use default::Tuning;
pub use error::{Error, Result};
pub use extend::{Extension, ExtensionReport, InputReport};
pub use holdout::HeldOut;
pub use language_check::check_language;
pub use method::{Material, Method};
pub use pretrained::Pretrained;
pub use recipe::Recipe;
pub use report::{PretrainedReport, Report, Stage};
pub use settings::Settings;
pub use texts::Texts;
