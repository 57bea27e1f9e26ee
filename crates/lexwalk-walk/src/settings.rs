//! The walks' parameters.

use lexwalk_core::{Error, Language, Result};
use serde::{Deserialize, Serialize};

const MOST_DAMPING: f64 = 0.999;

/// The size of an epoch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Length {
    /// This many walks that are not empty: I in the paper. They are walked once beforehand, to count
    /// their tokens.
    Walks(u64),
    /// Exactly this many words. The last walk of each chunk, one in thousands, is cut to fit.
    Tokens(u64),
}

/// How to walk.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct Settings {
    /// The languages to write words in.
    pub languages: Vec<Language>,
    /// The size of an epoch.
    pub length: Length,
    /// The chance of going on after each step: α in the paper.
    pub damping: f64,
    /// Within a language, a concept's words are chosen in proportion to one more than their sense's
    /// corpus count, raised to this power. The paper's 0 makes them equally likely.
    pub sense_frequency: f32,
    /// The same seed gives the same walks.
    pub seed: u64,
}

impl Settings {
    /// The paper's settings.
    pub fn new(languages: impl Into<Vec<Language>>, length: Length) -> Self {
        Self { languages: languages.into(), length, damping: 0.85, sense_frequency: 0.0, seed: 1 }
    }

    /// Fails on the first value that cannot work, and names it.
    pub fn check(&self) -> Result<()> {
        let languages = &self.languages;
        let distinct = languages
            .iter()
            .enumerate()
            .all(|(position, language)| !languages[..position].contains(language));
        Error::check(
            distinct && !languages.is_empty(),
            "languages",
            format_args!("{languages:?}"),
            "one or more, each named once",
        )?;
        Error::check(self.length != Length::Walks(0), "the number of walks", 0, "at least 1")?;
        Error::check(self.length != Length::Tokens(0), "the number of tokens", 0, "at least 1")?;
        Error::check(
            (0.0..=MOST_DAMPING).contains(&self.damping),
            "damping",
            self.damping,
            format_args!("from 0 to {MOST_DAMPING}"),
        )?;
        Error::check(
            (0.0..=2.0).contains(&self.sense_frequency),
            "sense_frequency",
            self.sense_frequency,
            "from 0 to 2",
        )
    }
}

lexwalk_core::checked_serde!(Settings);
