//! Whole recipes on the bundled wordnets, and how their time grows with inputs of unusual shape.
//! The runs are short, so set-up costs show.

use criterion::{BatchSize, BenchmarkId, Criterion, criterion_group, criterion_main};
use lexwalk::recipes::{Recipe, Settings, Texts};
use lexwalk::text::TextReader;
use lexwalk::wordnet::{Graph, GraphBuilder};
use lexwalk::{Embeddings, Language, Vocabulary};
use support::generated::{self, spanish};

mod support;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/data-fixtures");

fn fixtures() -> Graph {
    let files = ["wordnet-en.xml", "wordnet-es.tab"].map(|name| format!("{FIXTURES}/{name}"));
    lexwalk::wordnet::load(files).unwrap().0
}

fn short_run() -> Settings {
    Settings { tokens: Some(100_000), ..Settings::new([Language::ENGLISH, spanish()]) }
}

fn train(criterion: &mut Criterion) {
    let graph = fixtures();
    let mut group = criterion.benchmark_group("recipes");
    for method in ["default", "joint-kb", "jointc-kb", "map-kb"] {
        let settings = Settings {
            method: method.parse().unwrap(),
            tokens: Some(500_000),
            dimensions: 100,
            ..Settings::new([Language::ENGLISH, spanish()])
        };
        let recipe = Recipe::new(&graph, settings);
        group.bench_function(method, |bencher| bencher.iter(|| recipe.train().unwrap()));
    }
}

/// The fixtures have fewer words than these vectors have dimensions.
fn long_vectors_with_text(criterion: &mut Criterion) {
    let graph = fixtures();
    let mut lines = Vec::new();
    for concept in graph.concept_ids() {
        let words = graph
            .neighbours(concept)
            .iter()
            .flat_map(|&neighbour| graph.lexicon(Language::ENGLISH).unwrap().words(neighbour));
        let words: Vec<_> = words.map(|&word| graph.vocabulary().spelling(word)).collect();
        lines.push((Language::ENGLISH, words.join(" ")));
    }
    let mut texts = Texts::new();
    texts.insert("neighbours", TextReader::new().sentences(lines).unwrap()).unwrap();
    let mut group = criterion.benchmark_group("recipes/dimensions with text");
    for dimensions in [1024, 2048, 4096] {
        let recipe = Recipe::new(&graph, Settings { dimensions, ..short_run() }).texts(&texts);
        group.bench_function(BenchmarkId::from_parameter(dimensions), |bencher| {
            bencher.iter(|| recipe.train().unwrap())
        });
    }
}

/// A chain of concepts that all have the same English word.
fn senses_of_one_word(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("recipes/senses of one word");
    for senses in [50_000, 200_000] {
        let mut builder = GraphBuilder::new();
        let mut previous = builder.concept("first").unwrap();
        for sense in 0..senses {
            let concept = builder.concept(&sense.to_string()).unwrap();
            builder.edge(previous, concept, "related").unwrap();
            builder.word(concept, Language::ENGLISH, "thing").unwrap();
            builder.word(concept, spanish(), &format!("cosa{}", sense % 100)).unwrap();
            previous = concept;
        }
        let recipe =
            Recipe::new(&builder.build().unwrap(), Settings { dimensions: 16, ..short_run() });
        group.bench_function(BenchmarkId::from_parameter(senses), |bencher| {
            bencher.iter(|| recipe.train().unwrap())
        });
    }
}

/// The same 128,000 rows, shared among more and more languages.
fn saving_languages(criterion: &mut Criterion) {
    let vectors = generated::model(128_000).to_matrix().unwrap();
    let folder = tempfile::tempdir().unwrap();
    let mut group = criterion.benchmark_group("recipes/saving languages");
    for count in [4, 64] {
        let languages: Vec<Language> =
            (0..count).map(|number| format!("*l{number}").parse().unwrap()).collect();
        let mut words = Vocabulary::new();
        for row in 0..vectors.nrows() {
            words.add(languages[row % count], &format!("w{row}"), 1).unwrap();
        }
        // A model keeps what a save has measured, so each save needs a new one.
        let model = || Embeddings::new(words.clone(), vectors.clone()).unwrap();
        let save = |model: Embeddings| model.save(folder.path().join("model.lexwalk")).unwrap();
        group.bench_function(BenchmarkId::from_parameter(count), |bencher| {
            bencher.iter_batched(model, save, BatchSize::PerIteration)
        });
    }
}

criterion_group!(
    name = benches;
    config = support::brief();
    targets = train, long_vectors_with_text, senses_of_one_word, saving_languages
);
criterion_main!(benches);
