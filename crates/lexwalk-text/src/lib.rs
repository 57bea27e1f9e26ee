//! Natural text as a training corpus, and mixtures of corpora.

#![forbid(unsafe_code)]

mod mix;

pub use mix::{HybridBudgets, Mixture, Part, PartReport, language_shares};
