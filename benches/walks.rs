//! Preparing and making walks over a generated wordnet.

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use lexwalk::Language;
use lexwalk::walk::{Length, Settings, Walks};
use support::generated::{graph, spanish};

mod support;

const CONCEPTS: u32 = 50_000;
const TOKENS: u64 = 2_000_000;

fn walks(criterion: &mut Criterion) {
    let plain = graph(CONCEPTS);
    let weighted = plain.weighted(&"gloss=0.5".parse().unwrap()).unwrap();
    let both = [Language::ENGLISH, spanish()];
    let mut group = criterion.benchmark_group("walks");
    for (name, graph, languages) in [
        ("one language", &plain, &both[..1]),
        ("two languages", &plain, &both),
        ("weighted edges", &weighted, &both),
    ] {
        let settings = Settings::new(languages, Length::Tokens(TOKENS));
        let prepare = || Walks::new(graph, settings.clone()).unwrap();
        group.throughput(Throughput::Elements(CONCEPTS.into()));
        group.bench_function(format!("prepare, {name}"), |bencher| bencher.iter(prepare));
        let walks = prepare();
        group.throughput(Throughput::Elements(TOKENS));
        group.bench_function(format!("walk, {name}"), |bencher| {
            bencher.iter(|| support::read_epoch(&walks).unwrap());
        });
    }
}

criterion_group!(name = benches; config = support::brief(); targets = walks);
criterion_main!(benches);
