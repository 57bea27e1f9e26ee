//! Reading, writing and searching a generated model.

use std::io;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use lexwalk_vectors::{Embeddings, Format, Language, ReadOptions, Vocabulary};
use ndarray::Array2;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

const DIMENSIONS: usize = 300;

fn spanish() -> Language {
    "es".parse().unwrap()
}

/// Every fifth word is Spanish, and the rest are English.
fn model(rows: usize) -> Embeddings {
    let (mut vocabulary, spanish) = (Vocabulary::new(), spanish());
    for row in 0..rows {
        let language = if row % 5 == 4 { spanish } else { Language::ENGLISH };
        vocabulary.add(language, &format!("w{row}"), 1).unwrap();
    }
    let mut random = Pcg64Mcg::seed_from_u64(1);
    let value = || (0..3).map(|_| random.random_range(-0.2..0.2f32)).sum();
    Embeddings::new(vocabulary, Array2::from_shape_simple_fn((rows, DIMENSIONS), value)).unwrap()
}

fn files(criterion: &mut Criterion) {
    let (model, folder) = (model(20_000), tempfile::tempdir().unwrap());
    let mut group = criterion.benchmark_group("vector files");
    group.sample_size(10).throughput(Throughput::Elements(model.len() as u64));
    for extension in ["vec", "bin", "lexwalk"] {
        let path = folder.path().join("model").with_extension(extension);
        model.save(&path).unwrap();
        group.bench_function(format!("open {extension}"), |bencher| {
            bencher.iter(|| Embeddings::open_with(&path, ReadOptions::default()).unwrap());
        });
        // A new model each time, as the native file's tables are built only once for each.
        let fresh = || model.keep(|_, _| true).unwrap();
        let write =
            |model: Embeddings| model.write(io::sink(), Format::of(&path).unwrap()).unwrap();
        group.bench_function(format!("write {extension}"), |bencher| {
            bencher.iter_batched(fresh, write, criterion::BatchSize::PerIteration);
        });
    }
}

fn queries(criterion: &mut Criterion) {
    let (model, english) = (model(175_000), Language::ENGLISH);
    let words: Vec<&str> = model.ids_of(english).take(1000).map(|id| model.spelling(id)).collect();
    let mut group = criterion.benchmark_group("vector queries");
    group.sample_size(10);
    group.bench_function("look-up", |bencher| bencher.iter(|| model.lookup(english, words[0])));
    group.bench_function("nearest", |bencher| {
        bencher.iter(|| model.nearest(words[0], english, None, 10).unwrap());
    });
    group.bench_function("nearest of 1000", |bencher| {
        bencher.iter(|| model.nearest_batch(&words, english, None, 10).unwrap());
    });
    group.bench_function("translate", |bencher| {
        bencher.iter(|| model.translate(words[0], english, spanish(), 10).unwrap());
    });
}

criterion_group!(benches, files, queries);
criterion_main!(benches);
