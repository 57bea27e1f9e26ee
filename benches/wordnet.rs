//! Loading wordnets, building a graph, and deriving gloss links and word pairs, on generated data.

use criterion::{BatchSize, Criterion, Throughput, criterion_group, criterion_main};
use lexwalk::Language;
use lexwalk::wordnet::{ConceptId, GraphBuilder, Loader};
use support::generated::{random, skewed, spanish, wordnets};

mod support;

const CONCEPTS: u32 = 50_000;

fn loading(criterion: &mut Criterion) {
    let (lmf, tab) = wordnets(CONCEPTS).unwrap();
    let files = [("en.xml", lmf.as_bytes()), ("es.tab", tab.as_bytes())];
    let loader = Loader::new().gloss_links(false);
    let (graph, _) = loader.load_bytes(files).unwrap();

    let mut group = criterion.benchmark_group("wordnet");
    group.throughput(Throughput::Bytes(lmf.len() as u64));
    group.bench_function("load LMF", |bencher| {
        bencher.iter(|| loader.load_bytes([files[0]]).unwrap())
    });
    group.throughput(Throughput::Bytes((lmf.len() + tab.len()) as u64));
    group.bench_function("load LMF and tab", |bencher| {
        bencher.iter(|| loader.load_bytes(files).unwrap())
    });
    group.throughput(Throughput::Elements(CONCEPTS.into()));
    group.bench_function("gloss links", |bencher| {
        bencher.iter(|| graph.with_gloss_links().unwrap())
    });
    group.bench_function("translations", |bencher| {
        bencher.iter(|| graph.translations(Language::ENGLISH, spanish()))
    });
}

/// One word names every concept and is in every definition. The time for each sense should not grow.
fn one_word_with_many_senses(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("load one word");
    for senses in [20_000, 200_000] {
        let lexicon: String =
            (0..senses).map(|id| format!("c{id},en,set,a set of sets\n")).collect();
        let edges: String = (1..senses).map(|id| format!("c{id},c{}\n", id / 2)).collect();
        let texts = [
            "concept,language,word,definition\n".to_owned() + &lexicon,
            "source,target\n".to_owned() + &edges,
        ];
        let files = [("words", texts[0].as_bytes()), ("edges", texts[1].as_bytes())];
        group.throughput(Throughput::Elements(senses));
        group.bench_function(format!("{senses} senses"), |bencher| {
            bencher.iter(|| Loader::new().load_bytes(files).unwrap())
        });
    }
}

fn building(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("build graph");
    for concepts in [CONCEPTS, 10 * CONCEPTS] {
        let (mut builder, mut random) = (GraphBuilder::new(), random());
        for number in 0..concepts {
            let concept = builder.concept(&number.to_string()).unwrap();
            builder.word(concept, Language::ENGLISH, &format!("word{number}")).unwrap();
            for _ in 0..5 {
                builder.edge(concept, ConceptId(skewed(&mut random, number)), "related").unwrap();
            }
        }
        group.throughput(Throughput::Elements(5 * u64::from(concepts)));
        group.bench_function(format!("{concepts} concepts"), |bencher| {
            bencher.iter_batched(
                || builder.clone(),
                |builder| builder.build().unwrap(),
                BatchSize::LargeInput,
            );
        });
    }
}

criterion_group!(name = benches; config = support::brief(); targets = loading, one_word_with_many_senses, building);
criterion_main!(benches);
