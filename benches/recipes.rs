//! Whole recipes on the bundled wordnets. The runs are short, so set-up costs show.

use criterion::{Criterion, criterion_group, criterion_main};
use lexwalk::Language;
use lexwalk::recipes::{Recipe, Settings};
use support::generated::spanish;

mod support;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/data-fixtures");

fn train(criterion: &mut Criterion) {
    let files = ["wordnet-en.xml", "wordnet-es.tab"].map(|name| format!("{FIXTURES}/{name}"));
    let (graph, _) = lexwalk::wordnet::load(files).unwrap();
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

criterion_group!(name = benches; config = support::brief(); targets = train);
criterion_main!(benches);
