//! Reading, writing and searching a generated model.

use std::io;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use lexwalk_core::FormsBuilder;
use lexwalk_vectors::{Embeddings, Format, Language, ReadOptions};
use support::generated::{model, spanish};

mod support;

fn files(criterion: &mut Criterion) {
    let (model, folder) = (model(20_000), tempfile::tempdir().unwrap());
    let mut group = criterion.benchmark_group("vector files");
    group.throughput(Throughput::Elements(model.len() as u64));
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
    let native = folder.path().join("model.lexwalk");
    #[allow(unsafe_code)]
    // SAFETY: Nothing else knows the folder.
    let map = || unsafe { Embeddings::open_mapped(&native) }.unwrap();
    group.bench_function("map lexwalk", |bencher| bencher.iter(map));
}

fn queries(criterion: &mut Criterion) {
    let (model, english) = (model(175_000), Language::ENGLISH);
    let words: Vec<&str> = model.ids_of(english).take(1000).map(|id| model.spelling(id)).collect();
    let mut group = criterion.benchmark_group("vector queries");
    group.bench_function("look-up", |bencher| bencher.iter(|| model.lookup(english, words[0])));
    // Each look-up is of another form, so that the table is not in the cache.
    let (mut builder, mut forms, mut inflected) = (FormsBuilder::new(), Vec::new(), model.clone());
    for ending in ["s", "ed", "ing", "er"] {
        for lemma in model.ids_of(english).map(|id| model.spelling(id)) {
            let form = format!("{lemma}{ending}");
            builder.add(english, &form, lemma).unwrap();
            forms.push(form);
        }
    }
    inflected.set_forms(builder.build());
    let mut place = 0;
    let mut next_form = || {
        place = (place + 100_003) % forms.len();
        forms[place].as_str()
    };
    group.bench_function("listed form, readings", |bencher| {
        bencher.iter(|| inflected.readings(english, next_form()).unwrap());
    });
    group.bench_function("listed form, look-up", |bencher| {
        bencher.iter(|| inflected.lookup(english, next_form()).unwrap());
    });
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

criterion_group!(name = benches; config = support::brief(); targets = files, queries);
criterion_main!(benches);
