//! Fitting and applying mappings, and reducing dimensions, on generated vectors.

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use lexwalk::mapping::{Method, Side, align, principal_components};
use lexwalk::{Language, Silent};
use support::generated::bilingual;

mod support;

const WORDS: usize = 10_000;

fn map(criterion: &mut Criterion) {
    let (model, dictionary, [source, target]) = bilingual(WORDS, WORDS / 2);
    let side = |language: Language| Side::new(&model, language).expect("the model has it");
    let mut group = criterion.benchmark_group("mapping");
    group.throughput(Throughput::Elements(model.len() as u64));
    for method in Method::ALL {
        group.bench_function(method.to_string(), |bencher| {
            let fit = || align(&[side(source)], side(target), &dictionary, method, &Silent);
            bencher.iter(|| fit().expect("there are enough pairs"));
        });
    }
    group.bench_function("principal-components", |bencher| {
        bencher.iter(|| principal_components(model.matrix().view(), 100).expect("they are finite"));
    });
    group.finish();
}

criterion_group!(name = benches; config = support::brief(); targets = map);
criterion_main!(benches);
