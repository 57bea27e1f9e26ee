//! Tables, glossaries, ConceptNet and RDF.

mod conceptnet;
mod described;
mod glossary;
mod rdf;
mod rdf_meaning;
mod tables;

use lexwalk_wordnet::{Graph, Loader, Report, Result};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::support::{language, plain, try_load};

fn load_with(loader: Loader, files: &[&str]) -> Result<(Graph, Report)> {
    let names = ["a.txt", "b.txt", "c.txt"];
    try_load(loader, &names.into_iter().zip(files.iter().copied()).collect::<Vec<_>>())
}

fn load(files: &[&str]) -> Result<(Graph, Report)> {
    load_with(plain(), files)
}

fn only(languages: &[&str]) -> Loader {
    plain().languages(languages.iter().copied().map(language))
}

fn refusal(files: &[&str]) -> String {
    load(files).unwrap_err().to_string()
}

/// Each edge as `first relation second`, with its weight unless that is 1.
fn edges(graph: &Graph) -> Vec<String> {
    sorted(graph.edges().map(|edge| {
        let mut ends = edge.concepts.map(|concept| graph.id(concept));
        ends.sort_unstable();
        let weight = if edge.weight == 1.0 { String::new() } else { format!(" {}", edge.weight) };
        format!("{} {} {}{weight}", ends[0], graph.relation_name(edge.relation), ends[1])
    }))
}

/// The keys of a concept's words.
fn words(graph: &Graph, id: &str) -> String {
    let concept = graph.find_concept(id).unwrap_or_else(|| panic!("no concept {id}"));
    let keys = graph.languages().iter().flat_map(|&language| {
        let words = graph.lexicon(language).unwrap().words(concept).iter();
        words.map(move |&word| format!("{language}/{}", graph.vocabulary().spelling(word)))
    });
    sorted(keys).join(" ")
}

fn skipped(report: &Report) -> Vec<String> {
    let all = report.sources.iter().flat_map(|source| &source.skipped);
    sorted(all.map(|skipped| format!("{} {}", skipped.count, skipped.reason)))
}

fn sorted(texts: impl Iterator<Item = String>) -> Vec<String> {
    let mut texts: Vec<_> = texts.collect();
    texts.sort();
    texts
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), cases: 1000, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn mangled_files_never_panic(
        sample in prop::sample::select(vec![
            tables::EDGES, tables::LEXICON, glossary::GLOSSARY, conceptnet::ASSERTIONS, rdf::SKOS, rdf::LEMON, rdf::TURTLE, rdf::XML,
        ]),
        changes in prop::collection::vec(
            (any::<prop::sample::Index>(), 0..40_usize, r#"([\t\n ,;|"<>@^_:/.é-]|\\|\\u00e|<<\(|en){0,3}"#),
            1..5,
        ),
    ) {
        let mut text: Vec<char> = sample.chars().collect();
        for (at, removed, added) in changes {
            let at = at.index(text.len() + 1);
            text.splice(at..text.len().min(at + removed.saturating_sub(20)), added.chars());
        }
        let text: String = text.into_iter().collect();
        if let Err(error) = load(&[&text, tables::EDGES, tables::LEXICON]) {
            prop_assert!(error.to_string().contains(".txt"), "{}", error);
        }
    }
}
