//! Translation and senses, on a model of a generated wordnet.

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use lexwalk::vectors::{Embeddings, Query};
use lexwalk::{Language, Recipe, Settings};
use support::generated::{graph, random, skewed, spanish};

mod support;

const CONCEPTS: u32 = 60_000;
const QUERIES: usize = 2000;

fn queries(criterion: &mut Criterion) {
    let english = Language::ENGLISH;
    let settings = Settings { tokens: Some(5_000_000), ..Settings::new([english, spanish()]) };
    let (model, _) = Recipe::new(&graph(CONCEPTS), settings).train().unwrap();
    let vectors_only = Embeddings::new(model.to_vocabulary().unwrap(), model.to_matrix().unwrap());
    let mut random = random();
    let mut word = || format!("word{}", skewed(&mut random, CONCEPTS));
    let words: Vec<String> = (0..QUERIES).map(|_| word()).collect();
    let sentence = |_| (0..20).map(|_| word() + " ").collect();
    let contexts: Vec<String> = (0..QUERIES).map(sentence).collect();

    let mut group = criterion.benchmark_group("senses");
    group.throughput(Throughput::Elements(QUERIES as u64));
    for (name, model) in [("concepts", &model), ("CSLS", &vectors_only.unwrap())] {
        group.bench_function(format!("translate by {name}"), |bencher| {
            bencher.iter(|| model.translate_batch(&words, english, spanish(), 10).unwrap());
        });
    }
    let pairs = words.iter().zip(&contexts);
    let queries: Vec<_> = pairs.map(|(word, text)| Query::new(word).context(&**text)).collect();
    group.bench_function("in context", |bencher| {
        bencher.iter(|| model.senses_batch(&queries, english).unwrap());
    });
}

criterion_group!(name = benches; config = support::brief(); targets = queries);
criterion_main!(benches);
