//! What a recipe did.

use std::fmt;

use lexwalk_core::Result;
use lexwalk_text::PartReport;
use serde::{Deserialize, Serialize};

/// What a recipe did.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// Each run of skipgram, in order.
    pub stages: Vec<Stage>,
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
        let mut lines = Vec::new();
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
        formatter.write_str(&lines.join("\n"))
    }
}
