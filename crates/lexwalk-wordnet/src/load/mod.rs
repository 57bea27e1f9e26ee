//! One call from files to a graph.

mod archive;
mod files;
mod pipe;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use lexwalk_core::Language;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use self::files::{Files, Found};
use crate::format::Description;
use crate::{Error, Format, Graph, GraphBuilder, RelationWeights, Report, Result, join};

/// Loads files, archives and folders with the default settings of a [`Loader`].
pub fn load(paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Result<(Graph, Report)> {
    Loader::new().load(paths)
}

/// The settings for loading a graph.
///
/// A loader tells each file's [`Format`] from its contents, unless it is [told](Self::format). The
/// order of the files makes no difference.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Loader {
    languages: Vec<Language>,
    gloss_links: bool,
    relation_weights: RelationWeights,
    max_senses: Option<std::num::NonZeroU32>,
    separate_concepts: bool,
    allow_edgeless: bool,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    files: BTreeMap<PathBuf, Description>,
}

impl Default for Loader {
    fn default() -> Self {
        Self {
            languages: Vec::new(),
            gloss_links: true,
            relation_weights: RelationWeights::new(),
            max_senses: None,
            separate_concepts: false,
            allow_edgeless: false,
            files: BTreeMap::new(),
        }
    }
}

impl Loader {
    /// Every language, sense and relation, with gloss links.
    pub fn new() -> Self {
        Self::default()
    }

    /// Keeps the words of these languages only, each of which must have some. None means all.
    ///
    /// The relations of every file are kept, and English definitions still give gloss links.
    pub fn languages(mut self, languages: impl IntoIterator<Item = Language>) -> Self {
        self.languages = languages.into_iter().collect();
        self
    }

    /// Whether to derive [gloss links](Graph::with_gloss_links). The default is yes.
    pub fn gloss_links(mut self, derive: bool) -> Self {
        self.gloss_links = derive;
        self
    }

    /// Weights or removes edges by relation, once gloss links have been derived.
    pub fn relation_weights(mut self, weights: RelationWeights) -> Self {
        self.relation_weights = weights;
        self
    }

    /// Keeps only this many of each word's senses, the likeliest. The default, 0, keeps them all.
    pub fn max_senses(mut self, senses: u32) -> Self {
        self.max_senses = senses.try_into().ok();
        self
    }

    /// Whether every synset of a second wordnet with relations of its own stays a concept, with an
    /// `ili` edge to its counterpart, as in the paper. By default the two become one concept.
    pub fn separate_concepts(mut self, separate: bool) -> Self {
        self.separate_concepts = separate;
        self
    }

    /// Whether a lexicon with no relations to walk is a warning in the report, not an error.
    pub fn allow_edgeless(mut self, allow: bool) -> Self {
        self.allow_edgeless = allow;
        self
    }

    /// Says what format a file has, or every file in a folder or an archive. It is still
    /// decompressed, and must still be among the paths that are loaded.
    pub fn format(mut self, path: impl Into<PathBuf>, format: Format) -> Self {
        self.files.entry(path.into()).or_default().format = Some(format);
        self
    }

    /// Says what a table's columns hold, in the words that a header would use.
    ///
    /// For a table with no header, name each column in turn, with `-` for one that is not used:
    /// `["source", "relation", "target"]` or `["concept", "ja", "-"]`. For a table with a header of
    /// its own, name the columns to use: `["source=Narrow term", "target=Broad term"]`.
    pub fn columns(
        mut self,
        path: impl Into<PathBuf>,
        columns: impl IntoIterator<Item = impl Into<String>>,
    ) -> Self {
        self.files.entry(path.into()).or_default().columns =
            columns.into_iter().map(Into::into).collect();
        self
    }

    /// Loads files, tar and zip archives and folders, plain or compressed, into one graph.
    pub fn load(
        &self,
        paths: impl IntoIterator<Item = impl AsRef<Path>>,
    ) -> Result<(Graph, Report)> {
        self.load_paths(paths.into_iter().map(|path| path.as_ref().to_owned()).collect(), None)
    }

    /// Joins files to the concepts of `base`, and gives what they add to it.
    ///
    /// The result has every concept of `base`, with the same number and ids, and then any new ones.
    /// Its words, edges, texts and sources are only those of the files. No gloss links are derived,
    /// and a language that the files lack is no error.
    pub fn load_onto(
        &self,
        base: &Graph,
        paths: impl IntoIterator<Item = impl AsRef<Path>>,
    ) -> Result<(Graph, Report)> {
        let paths: Vec<_> = paths.into_iter().map(|path| path.as_ref().to_owned()).collect();
        let mut loader = self.clone().gloss_links(false);
        // One loader serves several calls, each with some of the files that it describes.
        loader.files.retain(|described, _| {
            !described.exists() || paths.iter().any(|path| described.starts_with(path))
        });
        loader.load_paths(paths, Some(base))
    }

    /// [`load`](Self::load), for files that are in memory, each with its name.
    pub fn load_bytes<'a>(
        &self,
        files: impl IntoIterator<Item = (&'a str, &'a [u8])>,
    ) -> Result<(Graph, Report)> {
        self.load_slices(files.into_iter().collect())
    }

    fn load_paths(&self, mut paths: Vec<PathBuf>, base: Option<&Graph>) -> Result<(Graph, Report)> {
        paths.sort();
        paths.dedup();
        let named =
            paths.iter().filter(|path| path.is_file()).flat_map(std::fs::canonicalize).collect();
        let files =
            Files { languages: &self.languages_to_read(), named, descriptions: &self.files };
        let found = paths.par_iter().with_max_len(1).map(|path| files.read_path(path));
        self.finish(Found::gather(found.collect())?, paths.first().map(PathBuf::as_path), base)
    }

    fn load_slices(&self, mut slices: Vec<(&str, &[u8])>) -> Result<(Graph, Report)> {
        slices.sort_unstable();
        let files = Files {
            languages: &self.languages_to_read(),
            named: Vec::new(),
            descriptions: &self.files,
        };
        let found =
            slices.par_iter().map(|&(name, bytes)| files.read_stream(bytes, Path::new(name), true));
        self.finish(
            Found::gather(found.collect())?,
            slices.first().map(|file| Path::new(file.0)),
            None,
        )
    }

    fn languages_to_read(&self) -> Vec<Language> {
        let mut languages = self.languages.clone();
        languages.extend(self.languages.iter().flat_map(|&own| join::stand_ins(own)));
        if self.gloss_links && !languages.is_empty() {
            languages.push(Language::ENGLISH);
        }
        languages
    }

    fn finish(
        &self,
        found: Found,
        first: Option<&Path>,
        base: Option<&Graph>,
    ) -> Result<(Graph, Report)> {
        let no_files =
            || lexwalk_core::Error::parameter("the number of wordnet files", 0, "at least 1");
        let first = first.ok_or_else(no_files)?;
        if let Some(path) = self.files.keys().find(|path| !found.described.contains(path)) {
            let problem =
                "its format or its columns are given, but it is not among the files to load";
            return Err(lexwalk_core::Error::file(path, problem).into());
        }
        let (separate_concepts, allow_edgeless) = (self.separate_concepts, self.allow_edgeless);
        let rules = join::Rules {
            languages: &self.languages_to_read(),
            separate_concepts,
            allow_edgeless,
            base,
        };
        let join::Joiner { builder, sources, mut warnings, .. } =
            join::join(found.contents, &rules)?;
        let mut graph = self.use_stand_ins(builder.build()?, &mut warnings)?;
        let passed_over =
            found.passed_over.iter().map(|(path, _)| path.display().to_string()).collect();
        let mut report = Report {
            edges: graph.edge_count(),
            sources,
            warnings,
            passed_over,
            ..Report::default()
        };
        if base.is_none() {
            self.check_languages(&graph, &report)?;
        }
        if self.gloss_links {
            graph = graph.with_gloss_links()?;
            report.gloss_links = graph.edge_count() - report.edges;
        }
        if graph.edge_count() == 0 && base.is_none() {
            let cause = "no file has any relations, so there is nothing to walk";
            let cure = "add a wordnet or an edge list that relates its concepts";
            rules.warn_or_refuse(Error::join(first, cause, cure), &mut report.warnings)?;
        }
        let graph = self.filter(graph)?;
        report.count(&graph);
        Ok((graph, report))
    }

    /// Lets the words of a macrolanguage serve its members, and the reverse, unless the caller
    /// asked for both and so keeps them apart.
    fn use_stand_ins(&self, mut graph: Graph, warnings: &mut Vec<String>) -> Result<Graph> {
        for &asked in &self.languages {
            for found in join::stand_ins(asked).filter(|own| !self.languages.contains(own)) {
                if graph.lexicon(found).is_some() {
                    graph = graph.with_language_copied(found, asked)?;
                    warnings.push(format!("the words in {found} are used for {asked}"));
                }
            }
        }
        Ok(graph)
    }

    fn check_languages(&self, graph: &Graph, report: &Report) -> Result<()> {
        let Some(&missing) = self.languages.iter().find(|&&wanted| graph.lexicon(wanted).is_none())
        else {
            return Ok(());
        };
        let stated = report.sources.iter().filter_map(|source| source.language);
        let mut found: Vec<Language> = stated.chain(graph.languages().iter().copied()).collect();
        found.retain(|&language| language != missing);
        found.sort();
        found.dedup();
        Err(Error::Language { missing, found })
    }

    fn filter(&self, mut graph: Graph) -> Result<Graph> {
        let mut builder = GraphBuilder::for_languages(&self.languages);
        if !graph.languages().iter().all(|&language| builder.keeps(language)) {
            builder.merge(graph.to_builder())?;
            graph = builder.build()?;
        }
        if !self.relation_weights.is_empty() {
            graph = graph.weighted(&self.relation_weights)?;
        }
        if let Some(most) = self.max_senses {
            graph = graph.retain_senses(|sense| sense.rank < most.get());
        }
        Ok(graph)
    }
}
