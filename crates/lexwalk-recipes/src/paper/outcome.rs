//! What is kept of one finished model.

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;

use lexwalk_core::io::write_atomically;
use lexwalk_core::{Language, Result};
use lexwalk_eval::SimilarityScores;
use serde::{Deserialize, Serialize};

use super::sets::pair_name;
use crate::Method;

/// The scores of one method on one pair of languages.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Outcome {
    /// The method.
    pub method: Method,
    /// The languages.
    pub languages: [Language; 2],
    /// The scores by the name of their set.
    pub scores: BTreeMap<String, SimilarityScores>,
    /// Whether an earlier run left this outcome.
    #[serde(skip)]
    pub was_saved: bool,
    /// For a joint hybrid corpus, what each language has in it.
    pub(super) shares: Option<[Share; 2]>,
}

/// A language's tokens in an epoch of a hybrid corpus.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Share {
    pub(super) text: f64,
    pub(super) repeats: f64,
    pub(super) walks: f64,
}

impl Outcome {
    /// A missing or damaged file only means that the model is trained again.
    pub(super) fn load(path: &Path) -> Option<Self> {
        let outcome = serde_json::from_slice(&std::fs::read(path).ok()?).ok()?;
        Some(Self { was_saved: true, ..outcome })
    }

    pub(super) fn save(&self, path: &Path) -> Result<()> {
        write_atomically(path, |file| Ok(serde_json::to_writer_pretty(file, self)?))
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {}:", self.method, pair_name(self.languages))?;
        for (name, scores) in &self.scores {
            match scores.spearman {
                Some(spearman) => write!(formatter, " {name} {:.1}", 100.0 * spearman)?,
                None => write!(formatter, " {name} undefined")?,
            }
        }
        formatter.write_str(if self.was_saved { " (from an earlier run)" } else { "" })
    }
}
