//! Reading a similarity set, scoring it, and ranking translations, on generated data.

use criterion::{Criterion, criterion_group, criterion_main};
use lexwalk::eval::{Bootstrap, Lookup, Over, Retrieval, SimilaritySet, TranslationTest};
use lexwalk::io::Table;
use support::generated::bilingual;

mod support;

const WORDS: usize = 10_000;
const PAIRS: usize = 2000;

fn evaluate(criterion: &mut Criterion) {
    let (model, dictionary, languages) = bilingual(WORDS, PAIRS);
    let file: String =
        (0..PAIRS).map(|row| format!("w{row}\tw{}\t{}.5\n", row * 7 % WORDS, row % 10)).collect();
    let read = || SimilaritySet::read(Table::new(file.as_bytes(), "set.tsv".as_ref())?, languages);
    let set = read().expect("the file is valid");
    let predict = || set.predict(&model, Lookup::Exact).expect("the model has both languages");
    let test = TranslationTest::new(&model, &dictionary, languages, Lookup::Exact)
        .expect("there are pairs");

    let mut group = criterion.benchmark_group("eval");
    group.bench_function("read", |bencher| bencher.iter(read));
    group.bench_function("similarity", |bencher| bencher.iter(|| predict().scores()));
    group.bench_function("bootstrap", |bencher| {
        let predictions = predict();
        bencher.iter(|| predictions.interval(Over::All, &Bootstrap::default()));
    });
    for (name, retrieval) in [("cosine", Retrieval::Cosine), ("csls", Retrieval::Csls)] {
        group.bench_function(name, |bencher| {
            bencher.iter(|| test.scores(retrieval).expect("the vectors are finite"))
        });
    }
    group.finish();
}

criterion_group!(name = benches; config = support::brief(); targets = evaluate);
criterion_main!(benches);
