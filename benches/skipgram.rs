//! The training loop on walks over a generated wordnet: by dimension, SIMD level and constraints.

use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use lexwalk::Language;
use lexwalk::recipes::Constraints;
use lexwalk::skipgram::{Settings, SimdLevel, Trainer};
use lexwalk::walk::{self, Length, Walks};
use support::generated::{graph, spanish};

mod support;

const CONCEPTS: u32 = 50_000;
/// The trainer gives a thread half a million tokens or more, so this is enough for two.
const TOKENS: u64 = 1 << 20;

fn train(criterion: &mut Criterion) {
    let (graph, languages) = (graph(CONCEPTS), [Language::ENGLISH, spanish()]);
    let walks = Walks::new(&graph, walk::Settings::new(languages, Length::Tokens(TOKENS))).unwrap();
    let constraints = Constraints::Both.mine(&graph, &languages).unwrap();
    let paper = Settings { epochs: 1, ..Settings::default() };

    let mut group = criterion.benchmark_group("skipgram");
    group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(TOKENS));
    let mut time_loop = |name: String, trainer: Trainer<'_>| {
        let run = |_| trainer.train(&walks).unwrap().1.elapsed;
        group.bench_function(name, |bencher| bencher.iter_custom(|runs| (0..runs).map(run).sum()));
    };
    for dimensions in [50, 100, 300, 768] {
        let settings = Settings { dimensions, ..paper.clone() };
        time_loop(format!("{dimensions} dimensions"), Trainer::new(settings));
    }
    for level in SimdLevel::available().into_iter().skip(1) {
        let settings = Settings { simd: Some(level), ..paper.clone() };
        time_loop(format!("300 dimensions, {level:?}"), Trainer::new(settings));
    }
    time_loop("300 dimensions, constraints".into(), Trainer::new(paper).constraints(&constraints));
}

criterion_group!(name = benches; config = support::brief(); targets = train);
criterion_main!(benches);
