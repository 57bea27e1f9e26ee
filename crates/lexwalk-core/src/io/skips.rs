//! Counting what a reader passes over.

use std::fmt;

use serde::Serialize;

/// How many lines are kept for each reason.
const LISTED_LINES: usize = 5;

/// What a reader passed over for one reason. It displays as `2 comments (lines 1, 7)`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Skip {
    /// What they are, in the plural.
    pub reason: &'static str,
    /// How many there are.
    pub count: usize,
    /// The first five lines that have one, counted from 1.
    pub lines: Vec<u64>,
}

impl fmt::Display for Skip {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { reason, count, lines } = self;
        let listed: Vec<String> = lines.iter().map(u64::to_string).collect();
        let plural = if lines.len() > 1 { "s" } else { "" };
        let more = if lines.len() == LISTED_LINES && *count > LISTED_LINES { ", ..." } else { "" };
        write!(formatter, "{count} {reason} (line{plural} {}{more})", listed.join(", "))
    }
}

/// All that a reader passed over, by reason.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Skips(Vec<Skip>);

impl Skips {
    /// Counts one thing on `line`.
    pub fn add(&mut self, reason: &'static str, line: u64) {
        self.add_many(reason, 1, &[line]);
    }

    /// Adds the counts of another part of the same file.
    pub fn extend(&mut self, other: &Self) {
        other.iter().for_each(|skip| self.add_many(skip.reason, skip.count, &skip.lines));
    }

    fn add_many(&mut self, reason: &'static str, more: usize, their_lines: &[u64]) {
        let position = self.0.iter().position(|skip| skip.reason == reason).unwrap_or_else(|| {
            self.0.push(Skip { reason, count: 0, lines: Vec::new() });
            self.0.len() - 1
        });
        let Skip { count, lines, .. } = &mut self.0[position];
        *count += more;
        for &line in their_lines {
            if let Err(place) = lines.binary_search(&line) {
                lines.insert(place, line);
                lines.truncate(LISTED_LINES);
            }
        }
    }

    /// Each reason, in the order of its first use.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Skip> {
        self.0.iter()
    }

    /// Whether nothing was passed over.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
