//! A recipe's parameters.

use lexwalk_core::{Error, Language, Result};
use lexwalk_walk::Length;
use serde::{Deserialize, Serialize};

use crate::{Constraints, Method, Tuning};

/// What to train. Where a value is `None`, the method chooses it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct Settings {
    /// The languages of the model.
    pub languages: Vec<Language>,
    /// The method.
    pub method: Method,
    /// The size of the corpus. Given without `epochs`, it means one pass.
    pub tokens: Option<u64>,
    /// A factor for the corpus sizes that the method chooses when `tokens` is `None`.
    pub scale: f64,
    /// The passes over the corpus.
    pub epochs: Option<u32>,
    /// The length of each vector.
    pub dimensions: usize,
    /// The first learning rate.
    pub learning_rate: Option<f32>,
    /// How strongly walks prefer the words that often have a sense: see [`lexwalk_walk::Settings`].
    pub sense_frequency: Option<f32>,
    /// Which constraints a `jointc` method mines from the graph.
    pub constraints: Constraints,
    /// The strengths of the default method's ingredients.
    pub tuning: Tuning,
    /// The most threads to use; by default, as many as rayon's current pool has.
    pub threads: Option<usize>,
    /// With one thread, the same seed gives the same vectors.
    pub seed: u64,
}

impl Settings {
    /// The default method in 300 dimensions.
    pub fn new(languages: impl Into<Vec<Language>>) -> Self {
        Self {
            languages: languages.into(),
            method: Method::Default,
            tokens: None,
            scale: 1.0,
            epochs: None,
            dimensions: 300,
            learning_rate: None,
            sense_frequency: None,
            constraints: Constraints::Both,
            tuning: Tuning::default(),
            threads: None,
            seed: 1,
        }
    }

    /// Fails on the first value that cannot work, and names it.
    pub fn check(&self) -> Result<()> {
        Error::check(self.scale > 0.0 && self.scale.is_finite(), "scale", self.scale, "above 0")?;
        self.walks(&self.languages, self.tokens.unwrap_or(1)).check()?;
        self.tuning.check()?;
        self.skipgram().check()
    }

    /// The paper's settings for walks, under these.
    pub(crate) fn walks(&self, languages: &[Language], tokens: u64) -> lexwalk_walk::Settings {
        let paper = lexwalk_walk::Settings::new(languages, Length::Tokens(tokens));
        lexwalk_walk::Settings {
            seed: self.seed,
            sense_frequency: self.sense_frequency.unwrap_or(paper.sense_frequency),
            ..paper
        }
    }

    /// The paper's settings for skipgram, under these.
    pub(crate) fn skipgram(&self) -> lexwalk_skipgram::Settings {
        let paper = lexwalk_skipgram::Settings::default();
        lexwalk_skipgram::Settings {
            dimensions: self.dimensions,
            learning_rate: self.learning_rate.unwrap_or(paper.learning_rate),
            epochs: self.epochs.unwrap_or(if self.tokens.is_some() { 1 } else { paper.epochs }),
            threads: self.threads,
            seed: self.seed,
            ..paper
        }
    }
}

lexwalk_core::checked_serde!(Settings);
