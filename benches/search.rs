//! Indexing and searching generated sentences, and the memory that an index takes.

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use lexwalk::search::Index;
use lexwalk::{Embeddings, Language, Vocabulary, derive_seed};
use ndarray::Array2;
use rand::Rng;
use support::generated::{random, spanish};

mod support;

const WORDS_A_SENTENCE: usize = 10;
const WORDS: f64 = 150_000.0;
const KNOWN_WORDS: u64 = 100_000;

/// The word of a rank: random letters, and more of them for a rarer word.
fn word(rank: u64) -> String {
    let letter = |place| char::from(b'a' + (derive_seed(rank, &[place]) % 26) as u8);
    (0..3 + u64::from(rank.ilog2()) / 3).map(letter).collect()
}

/// Sentences whose words have Zipf's frequencies. One in ten also has a number.
fn sentences(count: usize) -> Vec<String> {
    let random = &mut random();
    let sentence = |number: usize| {
        let mut words: Vec<String> =
            (0..WORDS_A_SENTENCE).map(|_| word(WORDS.powf(random.random()) as u64)).collect();
        words.extend(number.is_multiple_of(10).then(|| random.random_range(0..50_000).to_string()));
        words.join(" ") + "."
    };
    (0..count).map(sentence).collect()
}

/// The commonest words in two languages. The others must be guessed.
fn model() -> Embeddings {
    let mut vocabulary = Vocabulary::new();
    for word in (1..=KNOWN_WORDS).map(word) {
        vocabulary.add(Language::ENGLISH, &word, 1).unwrap();
        vocabulary.add(spanish(), &word, 1).unwrap();
    }
    let (mut random, rows) = (random(), vocabulary.len());
    let matrix = Array2::from_shape_simple_fn((rows, 300), || random.random_range(-1.0..1.0));
    Embeddings::new(vocabulary, matrix).unwrap()
}

fn index(model: &Embeddings, sentences: &[String]) -> Index {
    let mut index = Index::new(model);
    index.add_batch(Language::ENGLISH, sentences).unwrap();
    index
}

/// The resident memory of the process, on Linux.
fn resident_bytes() -> Option<usize> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?;
    Some(line.split_whitespace().next()?.parse::<usize>().ok()? << 10)
}

fn search(criterion: &mut Criterion) {
    let sentences = sentences(1_000_000);
    let model = model();
    // The model builds its tables for unknown words once, and they are not the index's memory.
    model.embed(Language::ENGLISH, "unheard of");
    let before = resident_bytes();
    let (large, query) = (index(&model, &sentences), &sentences[123_456]);
    large.search(spanish(), query, 10).unwrap();
    if let Some((before, after)) = before.zip(resident_bytes()) {
        println!("memory: {} bytes a sentence", after.saturating_sub(before) / sentences.len());
    }

    let mut group = criterion.benchmark_group("search");
    for index in [&index(&model, &sentences[..100_000]), &large] {
        let mut queries = sentences.iter().cycle();
        group.bench_function(format!("query among {}", index.len()), |bencher| {
            bencher.iter(|| index.search(spanish(), queries.next().unwrap(), 10).unwrap());
        });
    }
    group.sampling_mode(criterion::SamplingMode::Flat);
    for count in [100_000, sentences.len()] {
        group.throughput(Throughput::Elements(count as u64));
        group.bench_function(format!("index {count}"), |bencher| {
            bencher.iter_with_large_drop(|| index(&model, &sentences[..count]));
        });
    }
    let saved = large.to_bytes();
    group.bench_function("open 1000000", |bencher| {
        bencher.iter_with_large_drop(|| Index::read(&saved[..], "saved", &model).unwrap());
    });
}

criterion_group!(name = benches; config = support::brief(); targets = search);
criterion_main!(benches);
