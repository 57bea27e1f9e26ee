//! Adding a glossary, a language and a dictionary to a model of a generated wordnet.

use std::path::PathBuf;

use criterion::{Criterion, criterion_group, criterion_main};
use lexwalk::recipes::Extension;
use lexwalk::wordnet::Loader;
use lexwalk::{Language, Recipe, Settings, WordPairs};
use rand::Rng;
use support::generated::{graph, random, spanish};

mod support;

/// As many as WordNet has.
const CONCEPTS: u32 = 117_000;

fn extend(criterion: &mut Criterion) {
    let (english, mut random) = (Language::ENGLISH, random());
    let settings = Settings { tokens: Some(2_000_000), ..Settings::new([english, spanish()]) };
    let (model, _) = Recipe::new(&graph(CONCEPTS), settings).train().unwrap();

    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: String| -> PathBuf {
        let path = folder.path().join(name);
        std::fs::write(&path, text).unwrap();
        path
    };
    let term = |row: u32| match row % 2 {
        0 => format!("word{row},término{row},,\n"),
        _ => format!("term{row},término{row},word{row},a word{} of word{}\n", row + 1, row + 2),
    };
    let rows: String = (1000..1020).map(term).collect();
    let glossary = write("glossary.csv", format!("en,es,broader,definition\n{rows}"));
    let sense = |sense: u32| {
        format!("{:08}-n\tita:lemma\tparola{}\n", random.random_range(0..CONCEPTS), sense % 50_000)
    };
    let language = write("it.tab", (0..85_000).map(sense).collect());
    let (mut pairs, croatian) = (WordPairs::new(), "hr".parse().unwrap());
    for row in 0..4000 {
        pairs.push((english, &format!("word{row}")), (croatian, &format!("riječ{row}"))).unwrap();
    }

    let mut group = criterion.benchmark_group("extend");
    for (name, path) in [("glossary of 20 terms", glossary), ("language of 50,000 words", language)]
    {
        group.bench_function(name, |bencher| {
            bencher.iter(|| Extension::new(&model).add_wordnets(&Loader::new(), [&path]).unwrap());
        });
    }
    group.bench_function("dictionary of 4,000 pairs", |bencher| {
        bencher.iter(|| Extension::new(&model).add_dictionary("pairs", &pairs).unwrap());
    });
}

criterion_group!(name = benches; config = support::brief(); targets = extend);
criterion_main!(benches);
