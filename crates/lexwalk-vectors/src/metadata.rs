//! Where a model came from.

use serde::{Deserialize, Serialize};

/// How a model was made, and from what. Only the native file keeps it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Metadata {
    /// The settings of the run, in whatever shape the trainer gave them.
    pub settings: serde_json::Value,
    /// The wordnets, texts and other data that the run read.
    pub sources: Vec<Source>,
}

/// One input of a run.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Source {
    /// What the input calls itself, or its file name.
    pub name: String,
    /// Its licence, if it states one.
    pub licence: Option<String>,
    /// Its home page, if it states one.
    pub url: Option<String>,
}
