//! What a load found, and what it left out.

use std::collections::BTreeMap;
use std::fmt;

use lexwalk_core::Language;
use serde::{Deserialize, Serialize};

use crate::formats::Part;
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
    /// The first of them.
    pub example: String,
}

impl SourceReport {
    pub(crate) fn new(part: &mut Part, joined: usize) -> Self {
        let mut spellings = std::mem::take(&mut part.spellings);
        spellings.sort_unstable();
        spellings.dedup();
        let declared = part.declared.iter().filter(|&&declared| declared).count();
        let builder = &part.builder;
        Self {
            file: part.path.display().to_string(),
            format: part.format,
            source: part.source.clone(),
            language: part.language,
            concepts: if part.declared.is_empty() { builder.concepts() } else { declared },
            joined,
            senses: part.listed_senses.unwrap_or(builder.senses().len()),
            spellings: if spellings.is_empty() {
                builder.vocabulary().len()
            } else {
                spellings.len()
            },
            relations: builder.edges().len(),
            skipped: std::mem::take(&mut part.skipped.0),
        }
    }
}

impl Report {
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
        self.skipped.iter().try_for_each(|Skipped { reason, count, example }| {
            writeln!(out, "  skipped: {count} {reason}, such as {}", plain(example))
        })
    }
}
