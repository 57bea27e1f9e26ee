//! What a load found, and what it left out.

use std::collections::BTreeMap;
use std::fmt;

use lexwalk_core::Language;
use serde::{Deserialize, Serialize};

use crate::quote::plain;
use crate::{Format, Graph, Source};

/// The counts of a loaded graph, and what each file gave. It displays as a summary for people.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// The number of concepts.
    pub concepts: usize,
    /// The distinct pairs of concepts that the files join, before gloss links and filters.
    pub edges: usize,
    /// The further pairs that only derived gloss links join.
    pub gloss_links: usize,
    /// The concepts that have no neighbour in the finished graph.
    pub isolated: usize,
    /// The number of pairs that each relation joins in the finished graph.
    pub relations: BTreeMap<String, usize>,
    /// The counts of each language.
    pub languages: Vec<LanguageReport>,
    /// The sources, in the order in which they joined.
    pub sources: Vec<SourceReport>,
    /// The files in folders and archives that are in no known format.
    pub passed_over: Vec<String>,
    /// Faults that did not stop the load.
    pub warnings: Vec<String>,
}

/// What a graph has in one language, after normalising and merging repeats.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LanguageReport {
    /// The language.
    pub language: Language,
    /// Its distinct words.
    pub words: usize,
    /// Its distinct pairs of a word and a concept.
    pub senses: usize,
    /// The concepts that it has a word for.
    pub concepts: usize,
}

/// What one lexicon, database or other file holds, as written.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SourceReport {
    /// The file. One in an archive is written as if the archive were a folder.
    pub file: String,
    /// Its format.
    pub format: Format,
    /// Its name and licence.
    #[serde(flatten)]
    pub source: Source,
    /// Its language, for formats that have just one.
    pub language: Option<Language>,
    /// Its concepts. For a tab file, those that have a lemma.
    pub concepts: usize,
    /// The concepts that it names and the graph has. It is 0 if its language was not asked for.
    pub joined: usize,
    /// Its senses, with repeats.
    pub senses: usize,
    /// Its distinct lemmas before normalising, which makes one word of `Sun` and `sun`.
    pub spellings: usize,
    /// Its relations, with repeats and inverses.
    pub relations: usize,
    /// What was left out.
    pub skipped: Vec<Skipped>,
}

/// Things of one kind that were left out of a source.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Skipped {
    /// What they are.
    pub reason: String,
    /// How many there were.
    pub count: usize,
    /// The first of them, or nothing if its line says all.
    pub example: String,
    /// The line of the first, counted from 1.
    #[serde(default)]
    pub line: u64,
}

/// A count of what was left out, by reason.
#[derive(Debug, Default)]
pub(crate) struct Skips(pub(crate) Vec<Skipped>);

impl Skips {
    /// Counts one more thing. The reason names such things in the plural.
    pub(crate) fn add(&mut self, reason: &str, line: u64, example: impl fmt::Display) {
        self.add_many(reason, 1, line, example);
    }

    pub(crate) fn extend(&mut self, other: Self) {
        for Skipped { reason, count, line, example } in other.0 {
            self.add_many(&reason, count, line, example);
        }
    }

    pub(crate) fn add_many(
        &mut self,
        reason: &str,
        count: usize,
        line: u64,
        example: impl fmt::Display,
    ) {
        match self.0.iter_mut().find(|skipped| skipped.reason == reason) {
            Some(skipped) => skipped.count += count,
            None => {
                let example = example.to_string().chars().take(100).collect();
                self.0.push(Skipped { reason: reason.to_owned(), count, line, example });
            }
        }
    }
}

impl Report {
    /// All that was left out or is in doubt, a line for each kind, to show after a load.
    pub fn notes(&self) -> Vec<String> {
        let skipped = self.sources.iter().flat_map(|source| {
            source.skipped.iter().map(|skipped| format!("{}: skipped {skipped}", source.file))
        });
        let passed_over = self.passed_over.iter().map(|file| format!("passed over: {file}"));
        let warnings = self.warnings.iter().map(|warning| format!("warning: {warning}"));
        skipped.chain(passed_over).chain(warnings).map(|note| plain(&note)).collect()
    }

    /// Fills in the counts that the finished graph gives.
    pub(crate) fn count(&mut self, graph: &Graph) {
        self.concepts = graph.concepts();
        self.isolated = graph.concept_ids().filter(|&at| graph.neighbours(at).is_empty()).count();
        let mut edges = vec![0; graph.relations().len()];
        graph.edges().for_each(|edge| edges[edge.relation.index()] += 1);
        let relations = graph.relations().zip(edges).filter(|(_, edges)| *edges > 0);
        self.relations = relations.map(|((_, name), edges)| (name.to_owned(), edges)).collect();
        let lexicons = graph.languages().iter().filter_map(|&language| graph.lexicon(language));
        let vocabulary = graph.vocabulary();
        let count = |lexicon: &crate::Lexicon| {
            let words = vocabulary.ids().filter(|&word| !graph.senses(word).is_empty());
            let language = lexicon.language();
            LanguageReport {
                language,
                words: words.filter(|&word| vocabulary.languages_of(word).eq([language])).count(),
                senses: lexicon.senses(),
                concepts: graph.concept_ids().filter(|&at| !lexicon.words(at).is_empty()).count(),
            }
        };
        self.languages = lexicons.map(count).collect();
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "concepts     {:>9}  ({} with no neighbour)", self.concepts, self.isolated)?;
        writeln!(out, "edges        {:>9}", self.edges)?;
        writeln!(out, "gloss links  {:>9}", self.gloss_links)?;
        writeln!(
            out,
            "\nlanguage         words     senses   concepts  (normalised, without repeats)"
        )?;
        for LanguageReport { language, words, senses, concepts } in &self.languages {
            writeln!(out, "{language:<12} {words:>9}  {senses:>9}  {concepts:>9}")?;
        }
        writeln!(out, "\nrelation                     edges")?;
        for (name, edges) in &self.relations {
            writeln!(out, "{:<24} {edges:>9}", plain(name))?;
        }
        self.sources.iter().try_for_each(|source| write!(out, "\n{source}"))?;
        if !self.passed_over.is_empty() || !self.warnings.is_empty() {
            writeln!(out)?;
        }
        self.passed_over
            .iter()
            .try_for_each(|file| writeln!(out, "passed over: {}", plain(file)))?;
        self.warnings.iter().try_for_each(|warning| writeln!(out, "warning: {}", plain(warning)))
    }
}

impl fmt::Display for SourceReport {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Source { name, version, licence, .. } = &self.source;
        let language = self.language.map_or_else(String::new, |language| format!(", {language}"));
        let title = plain(format!("{name} {version}").trim_end());
        writeln!(out, "{title} ({}{language})", self.format)?;
        writeln!(out, "  file: {}", plain(&self.file))?;
        writeln!(
            out,
            "  licence: {}",
            if licence.is_empty() { "not stated".into() } else { plain(licence) }
        )?;
        let Self { concepts, senses, spellings, relations, joined, .. } = self;
        writeln!(
            out,
            "  as written: {concepts} concepts, {senses} senses, {spellings} spellings, {relations} relations"
        )?;
        writeln!(out, "  joined: {joined} concepts")?;
        self.skipped.iter().try_for_each(|skipped| writeln!(out, "  skipped: {skipped}"))
    }
}

impl fmt::Display for Skipped {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { reason, count, example, line } = self;
        let such_as = if example.is_empty() { "" } else { ", such as " };
        write!(out, "{count} {reason}{such_as}{} (line {line})", plain(example))
    }
}
