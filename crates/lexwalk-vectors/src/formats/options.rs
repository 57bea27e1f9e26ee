//! How to read a vector file, and what reading it found.

use std::fmt;

use lexwalk_core::io::Skips;
use serde::{Deserialize, Serialize};

use super::Format;

/// How to read a vector file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ReadOptions {
    /// Reads only the first rows, which are normally the commonest words.
    pub limit: Option<usize>,
    /// Repairs keys that are not UTF-8 with U+FFFD, where the default is an error.
    pub lossy: bool,
}

/// What reading a vector file found. It displays as one line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ReadReport {
    /// The format that was read.
    pub format: Format,
    /// The rows that were read, dropped ones included.
    pub rows: usize,
    /// Rows that were dropped because another key normalises alike.
    pub duplicates: usize,
    /// Keys that [`ReadOptions::lossy`] repaired.
    pub repaired: usize,
    /// All that was dropped, duplicates included. In a binary file, the header and each row count
    /// as a line.
    pub skipped: Skips,
}

impl ReadReport {
    pub(super) fn new(format: Format, rows: usize) -> Self {
        Self { format, rows, duplicates: 0, repaired: 0, skipped: Skips::default() }
    }
}

impl fmt::Display for ReadReport {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { rows, duplicates, repaired, .. } = self;
        write!(
            formatter,
            "{rows} rows read, {duplicates} dropped as duplicates, {repaired} keys repaired"
        )
    }
}
