//! Where a graph's data came from.

use serde::{Deserialize, Serialize};

/// A wordnet or other resource that went into a graph. What its file does not say is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Source {
    /// Its title, or failing that its file's name.
    pub name: String,
    /// Its version.
    pub version: String,
    /// The name or address of its licence.
    pub licence: String,
    /// Its home page.
    pub url: String,
    /// What its authors ask users to cite.
    pub citation: String,
}

impl Source {
    /// A source with a name and a licence.
    pub fn new(name: impl Into<String>, licence: impl Into<String>) -> Self {
        Self { name: name.into(), licence: licence.into(), ..Self::default() }
    }
}
