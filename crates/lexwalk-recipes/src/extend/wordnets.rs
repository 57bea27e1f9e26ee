//! Reading wordnets, glossaries and knowledge bases against a model's concepts.

use std::collections::HashMap;
use std::path::PathBuf;

use lexwalk_vectors::Embeddings;
use lexwalk_wordnet::{Format, Graph, Loader, Report};

use super::addition::Addition;
use super::graphs;
use super::report::InputReport;
use crate::{Error, Result};

/// Reads the first of `paths`, with as few of those after it as it needs, and takes them off.
pub(super) fn read(
    model: &Embeddings,
    loader: &Loader,
    paths: &mut &[PathBuf],
) -> Result<Addition> {
    let base = graphs::whole(model)?;
    let mut first_error = None;
    for count in 1..=paths.len() {
        let (taken, rest) = paths.split_at(count);
        match loader.load_onto(&base, taken) {
            Ok((_, report))
                if !rest.is_empty()
                    && report.sources.iter().all(|source| source.format == Format::IliMap) => {}
            Ok((graph, report)) => {
                *paths = rest;
                return addition(&base, graph, &report, taken);
            }
            Err(error @ lexwalk_wordnet::Error::Join { .. }) => {
                _ = first_error.get_or_insert(error)
            }
            Err(error) => return Err(error.into()),
        }
    }
    let no_files = || lexwalk_core::Error::parameter("the number of files", 0, "at least 1").into();
    Err(first_error.map_or_else(no_files, Error::from))
}

fn addition(base: &Graph, graph: Graph, loaded: &Report, paths: &[PathBuf]) -> Result<Addition> {
    let names: Vec<_> = paths.iter().map(|path| path.display().to_string()).collect();
    let mut report = InputReport::new(names.join(", "));
    let is_empty = graph.languages().is_empty()
        && graph.edge_count() == 0
        && graph.concept_ids().all(|concept| graph.definitions(concept).next().is_none());
    let is_unused = |name: &&String| {
        let mut own = loaded.sources.iter().filter(|source| source.file == **name).peekable();
        own.peek().is_some() && own.all(|source| source.joined == 0)
    };
    if let Some(name) = names.iter().find(is_unused).or(is_empty.then_some(&report.name)) {
        let cause = "it has no word in the languages that were asked for";
        let stated =
            loaded.sources.iter().find(|source| source.file == *name && source.joined == 0);
        let cure = stated.and_then(|source| source.language).map_or_else(
            || "name its languages too".to_owned(),
            |language| format!("name its language, {language}, too"),
        );
        return Err(Error::nothing_joins(name, cause, cure));
    }
    for note in loaded.notes() {
        match note.strip_prefix("warning: ") {
            Some(warning) => report.doubts.push(warning.to_owned()),
            None => report.passed_over.push(note),
        }
    }
    let mut preferred = 0;
    for (number, source) in graph.sources().iter().enumerate() {
        let mut glossaries = loaded.sources.iter().filter(|own| own.format == Format::Glossary);
        preferred |= u64::from(glossaries.any(|own| own.source == *source)) << number.min(63);
    }
    let credits = graph.sources().iter().map(crate::recipe::credit).collect();
    let known_aliases = base.aliases().count();
    Ok(Addition { graph, known_aliases, preferred, borrowed: HashMap::new(), credits, report })
}
