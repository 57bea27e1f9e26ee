//! The ways in which loaded files give offsets to concepts.
//!
//! An offset is a byte position, so two versions of WordNet share only a few, by chance. The share
//! of a file's offsets that a numbering knows therefore tells whether they are of one version,
//! whatever either calls itself.

use std::fmt;
use std::path::PathBuf;

use super::is_large_share;
use crate::reading::{Offset, Part};
use crate::{ConceptId, Format};

const CLASSES: [&str; 4] = ["nouns", "verbs", "adjectives", "adverbs"];

pub(super) struct Numbering {
    pub(super) path: PathBuf,
    pub(super) format: Format,
    /// How many files have joined through it.
    pub(super) uses: usize,
    /// In the order of the offsets, each once.
    concepts: Vec<(Offset, ConceptId)>,
}

impl Numbering {
    pub(super) fn new(part: &Part, concepts: impl Iterator<Item = (Offset, ConceptId)>) -> Self {
        let mut numbering =
            Self { path: part.path.clone(), format: part.format, uses: 0, concepts: Vec::new() };
        numbering.extend(concepts);
        numbering
    }

    /// That of a finished graph, which stays the most used whatever joins it.
    pub(super) fn of_base(concepts: impl Iterator<Item = (Offset, ConceptId)>) -> Self {
        let (path, uses) = ("the graph that it extends".into(), usize::MAX / 2);
        let mut numbering = Self { path, format: Format::Wndb, uses, concepts: Vec::new() };
        numbering.extend(concepts);
        numbering
    }

    /// The one by which tables, and the graph's users, find concepts.
    pub(super) fn most_used(all: &[Self]) -> Option<&Self> {
        all.iter().rev().max_by_key(|numbering| (numbering.uses, numbering.format, numbering.len()))
    }

    /// Adds the offsets that are new.
    pub(super) fn extend(&mut self, concepts: impl Iterator<Item = (Offset, ConceptId)>) {
        self.concepts.extend(concepts);
        self.concepts.sort_by_key(|entry| entry.0);
        self.concepts.dedup_by_key(|entry| entry.0);
    }

    pub(super) fn len(&self) -> usize {
        self.concepts.len()
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (Offset, ConceptId)> {
        self.concepts.iter().copied()
    }

    pub(super) fn get(&self, offset: Offset) -> Option<ConceptId> {
        let place = self.concepts.binary_search_by_key(&offset, |entry| entry.0).ok()?;
        Some(self.concepts[place].1)
    }

    /// How many of this numbering's offsets `other` lacks.
    pub(super) fn missing_from(&self, other: &Self) -> Tally {
        let mut tally = Tally::default();
        let mut theirs = other.iter().map(|entry| entry.0).peekable();
        for (offset, _) in self.iter() {
            while theirs.next_if(|&their| their < offset).is_some() {}
            tally.total[offset.class as usize] += 1;
            tally.missing[offset.class as usize] += usize::from(theirs.peek() != Some(&offset));
        }
        tally
    }

    /// Whether either numbering has nearly all the offsets of the other.
    pub(super) fn agrees_with(&self, other: &Self) -> bool {
        self.len().min(other.len()) > 0
            && (self.missing_from(other).fits() || other.missing_from(self).fits())
    }

    /// Whether both have so many offsets of one class that they could be expected to agree.
    pub(super) fn rivals(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.missing_from(other).total, other.missing_from(self).total);
        ours.iter().zip(theirs).any(|(&ours, theirs)| ours.min(theirs) >= 100)
    }
}

/// Offsets that were looked for and not found, by part of speech.
#[derive(Default)]
pub(super) struct Tally {
    missing: [usize; 4],
    total: [usize; 4],
}

impl Tally {
    pub(super) fn missing(&self) -> usize {
        self.missing.iter().sum()
    }

    /// Each class is judged too, because a rebuilt database can differ in just one or two.
    pub(super) fn fits(&self) -> bool {
        let mut classes = self.missing.iter().zip(self.total);
        !is_large_share(self.missing(), self.total.iter().sum())
            && classes.all(|(&missing, total)| missing < 10 || missing * 10 <= total * 3)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let classes = (0..CLASSES.len()).filter(|&class| self.total[class] > 0);
        let shares =
            classes.map(|at| format!("{} of {} {}", self.missing[at], self.total[at], CLASSES[at]));
        formatter.write_str(&shares.collect::<Vec<_>>().join(", "))
    }
}
