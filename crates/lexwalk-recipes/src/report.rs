//! What a recipe did.

use std::fmt;

use lexwalk_core::{Language, Result};
use lexwalk_text::PartReport;
use serde::{Deserialize, Serialize};

/// What a recipe did.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// Each run of skipgram, in order.
    pub stages: Vec<Stage>,
    /// Each file of pretrained vectors.
    #[serde(default)]
    pub pretrained: Vec<PretrainedReport>,
    /// The words of starting vectors whose language could not be told. The model has them as `und`.
    #[serde(default)]
    pub unlabelled_words: usize,
}

/// How far a file of pretrained vectors was trusted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PretrainedReport {
    /// The file's name.
    pub name: String,
    /// The language of its words, or `None` if its keys are the ids of concepts.
    pub language: Option<Language>,
    /// The rows that were kept from it.
    pub rows: usize,
    /// Those that are the graph's words or concepts.
    pub shared: usize,
    /// How often it puts related concepts nearer than random ones. Noise has 0.5.
    pub agreement: f32,
    /// The trust that this earned, from 0 to 1.
    pub trust: f32,
}

impl fmt::Display for PretrainedReport {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, rows, shared, agreement, trust, .. } = self;
        write!(formatter, "{name}: {shared} of {rows} rows kept are in the graph, ")?;
        write!(formatter, "agreement {agreement:.2}, trust {trust:.2}")?;
        formatter.write_str(if *trust > 0.0 { "" } else { "; it is like noise, and was not used" })
    }
}

/// One run of skipgram.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Stage {
    /// What it was for, such as `joint space`.
    pub name: String,
    /// The tokens of walks in an epoch.
    pub walk_tokens: u64,
    /// How much of each text it took, and how often that repeats the text.
    pub texts: Vec<PartReport>,
    /// Its settings.
    pub settings: lexwalk_skipgram::Settings,
    /// How it went.
    pub training: lexwalk_skipgram::Report,
}

impl Report {
    /// Whether any stage ended at the loss of chance. The printed report says which.
    pub fn learned_nothing(&self) -> bool {
        self.stages.iter().any(|stage| stage.training.learned_nothing())
    }

    /// Deletes the run's checkpoints. Call it once the embeddings are saved.
    pub fn remove_checkpoints(&self) -> Result<()> {
        self.stages.iter().try_for_each(|stage| stage.training.remove_checkpoint())
    }
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines: Vec<_> = self.pretrained.iter().map(ToString::to_string).collect();
        for stage in &self.stages {
            lines.push(format!("{}: {}", stage.name, stage.training));
            if stage.walk_tokens > 0 && !stage.texts.is_empty() {
                lines.push(format!("  walks: {} tokens an epoch", stage.walk_tokens));
            }
            lines.extend(stage.texts.iter().map(|text| {
                format!(
                    "  text in {:?}: {} tokens an epoch, {:.2} times its length",
                    text.languages, text.tokens, text.repeats
                )
            }));
        }
        if self.unlabelled_words > 0 {
            lines.push(format!(
                "{} words of the starting vectors are kept in the language und, as theirs is unclear",
                self.unlabelled_words
            ));
        }
        formatter.write_str(&lines.join("\n"))
    }
}
