//! Loading each kind of knowledge base, from generated files in memory.

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use lexwalk_wordnet::Loader;
use rand::Rng;

mod support;

const CONCEPTS: u32 = 20_000;
const EDGES: u32 = 5 * CONCEPTS;

fn edges(row: impl Fn(u32, u32) -> String) -> String {
    let mut rng = support::generated::random();
    (0..EDGES).map(|edge| row(edge % CONCEPTS, rng.random_range(0..CONCEPTS))).collect()
}

fn words(row: impl Fn(u32) -> String) -> String {
    (0..CONCEPTS).map(row).collect()
}

fn load(criterion: &mut Criterion) {
    let table = vec![
        "source,target\n".to_owned() + &edges(|from, to| format!("Q{from},Q{to}\n")),
        "concept,language,word\n".to_owned() + &words(|id| format!("Q{id},en,word{id}\n")),
    ];
    let (item, skos) = ("http://example.org/Q", "http://www.w3.org/2004/02/skos/core#");
    let triples = edges(|from, to| format!("<{item}{from}> <{skos}related> <{item}{to}> .\n"))
        + &words(|id| format!("<{item}{id}> <{skos}prefLabel> \"word{id}\"@en .\n"));
    let turtle = format!("@prefix : <{item}> .\n@prefix skos: <{skos}> .\n")
        + &edges(|from, to| format!(":{from} skos:related :{to} .\n"))
        + &words(|id| format!(":{id} skos:prefLabel \"word{id}\"@en .\n"));
    let assertions = edges(|from, to| {
        format!("/a/[]\t/r/RelatedTo\t/c/en/word{from}\t/c/en/word{to}/n\t{{\"weight\": 1.0}}\n")
    });

    let mut group = criterion.benchmark_group("knowledge_bases");
    group.throughput(Throughput::Elements(EDGES.into()));
    for (name, texts) in [
        ("tables", table),
        ("rdf", vec![triples]),
        ("turtle", vec![turtle]),
        ("conceptnet", vec![assertions]),
    ] {
        let files = || texts.iter().map(|text| (name, text.as_bytes()));
        group.bench_function(name, |bencher| {
            bencher.iter(|| Loader::new().load_bytes(files()).expect("the files are valid"));
        });
    }
}

criterion_group!(name = benches; config = support::brief(); targets = load);
criterion_main!(benches);
