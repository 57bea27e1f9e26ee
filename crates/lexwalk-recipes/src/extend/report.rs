//! What each input did to a model.

use std::fmt;

use lexwalk_vectors::Embeddings;
use serde::{Deserialize, Serialize};

/// How many doubts of one kind are listed. The rest are counted.
const LISTED_DOUBTS: usize = 100;

/// What an [`Extension`](super::Extension) did. It displays as a summary for people.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ExtensionReport {
    /// The inputs, in the order in which they were added.
    pub inputs: Vec<InputReport>,
}

/// What one input added, and what to check.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct InputReport {
    /// Its name, or the paths of the files that were read together.
    pub name: String,
    /// The concepts that it added.
    pub concepts: usize,
    /// The words that it added.
    pub words: usize,
    /// The senses that it added, to new words and to known ones.
    pub senses: usize,
    /// The listed forms that it added.
    pub forms: usize,
    /// The known words whose vectors moved, because they gained a sense.
    pub moved_words: usize,
    /// The placements that may be wrong.
    pub doubts: Vec<String>,
    /// What was not used, a line for each kind.
    pub passed_over: Vec<String>,
}

impl InputReport {
    pub(super) fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    pub(super) fn count_growth(&mut self, before: &Embeddings, after: &Embeddings) {
        self.concepts = after.concepts().len() - before.concepts().len();
        self.words = after.len() - before.len();
        self.forms = after.form_table().len().saturating_sub(before.form_table().len());
    }

    /// Notes `count` things, named in the plural by `what`, unless there are none.
    pub(super) fn pass_over(&mut self, count: usize, what: &str, example: Option<String>) {
        let example = example.map(|text| format!(", such as {text}")).unwrap_or_default();
        let note = || format!("{}: skipped {count} {what}{example}", self.name);
        self.passed_over.extend((count > 0).then(note));
    }

    pub(super) fn pass_over_pairs(&mut self, pairs: &[[&str; 2]], what: &str) {
        let example = pairs.first().map(|[first, second]| format!("{first:?} and {second:?}"));
        self.pass_over(pairs.len(), what, example);
    }

    /// Lists the first doubts of one kind, and counts the others.
    pub(super) fn doubt(&mut self, doubts: Vec<String>) {
        let (name, unlisted) = (&self.name, doubts.len().saturating_sub(LISTED_DOUBTS));
        let listed = doubts.iter().take(LISTED_DOUBTS).map(|doubt| format!("{name}: {doubt}"));
        self.doubts.extend(listed);
        self.doubts.extend((unlisted > 0).then(|| format!("{name}: {unlisted} more are in doubt")));
    }
}

impl fmt::Display for ExtensionReport {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let inputs: Vec<_> = self.inputs.iter().map(InputReport::to_string).collect();
        formatter.write_str(&inputs.join("\n"))
    }
}

impl fmt::Display for InputReport {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, concepts, words, senses, forms, moved_words, doubts, passed_over } = self;
        passed_over.iter().try_for_each(|note| writeln!(formatter, "{note}"))?;
        doubts.iter().try_for_each(|doubt| writeln!(formatter, "doubtful: {doubt}"))?;
        write!(
            formatter,
            "{name}: added {words} words, {senses} senses, {concepts} concepts and {forms} forms, \
             and moved {moved_words} known words"
        )
    }
}
