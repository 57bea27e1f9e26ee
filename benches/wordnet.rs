//! Loading wordnets, building a graph, and deriving gloss links and word pairs, on generated data.
#![allow(missing_docs, reason = "criterion's macros make public functions")]

use std::fmt::Write;

use criterion::{BatchSize, Criterion, Throughput, criterion_group, criterion_main};
use lexwalk::Language;
use lexwalk::wordnet::{ConceptId, GraphBuilder, Loader};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

const CONCEPTS: u32 = 50_000;

/// A number under `limit`. Small ones are commonest, as with words and hypernyms.
fn skewed(random: &mut Pcg64Mcg, limit: u32) -> u32 {
    (random.random::<f64>().powi(3) * f64::from(limit)) as u32
}

/// An English lexicon in WN-LMF, and Spanish words for it as a tab file.
fn wordnets() -> Result<(String, String), std::fmt::Error> {
    let mut random = Pcg64Mcg::seed_from_u64(1);
    let mut lmf = String::from("<LexicalResource>\n<Lexicon id=\"en\" language=\"en\">\n");
    let mut tab = String::new();
    for word in 0..CONCEPTS {
        writeln!(lmf, "<LexicalEntry id=\"en-word{word}-n\">")?;
        writeln!(lmf, "  <Lemma writtenForm=\"word{word}\" partOfSpeech=\"n\"/>")?;
        for (sense, synset) in [word, random.random_range(0..CONCEPTS)].iter().enumerate() {
            writeln!(lmf, "  <Sense id=\"en-word{word}-{sense}\" synset=\"en-{synset:08}-n\"/>")?;
        }
        writeln!(lmf, "</LexicalEntry>")?;
        writeln!(tab, "{:08}-n\tspa:lemma\tpalabra{word}", random.random_range(0..CONCEPTS))?;
    }
    for synset in 0..CONCEPTS {
        write!(lmf, "<Synset id=\"en-{synset:08}-n\" ili=\"i{synset}\">\n  <Definition>a")?;
        for link in [" or", "s of the", ",", " with", "s"] {
            write!(lmf, " word{}{link}", skewed(&mut random, CONCEPTS))?;
        }
        writeln!(lmf, "</Definition>")?;
        for relation in ["hypernym", "mero_part"] {
            let target = skewed(&mut random, synset);
            writeln!(
                lmf,
                "  <SynsetRelation relType=\"{relation}\" target=\"en-{target:08}-n\"/>"
            )?;
        }
        writeln!(lmf, "</Synset>")?;
    }
    Ok((lmf + "</Lexicon>\n</LexicalResource>\n", tab))
}

fn loading(criterion: &mut Criterion) {
    let (lmf, tab) = wordnets().unwrap();
    let files = [("en.xml", lmf.as_bytes()), ("es.tab", tab.as_bytes())];
    let loader = Loader::new().gloss_links(false);
    let (graph, _) = loader.load_bytes(files).unwrap();
    let spanish = "es".parse().unwrap();

    let mut group = criterion.benchmark_group("wordnet");
    group.sample_size(10).throughput(Throughput::Bytes(lmf.len() as u64));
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
        bencher.iter(|| graph.translations(Language::ENGLISH, spanish))
    });
}

fn building(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("build graph");
    for concepts in [CONCEPTS, 10 * CONCEPTS] {
        let (mut builder, mut random) = (GraphBuilder::new(), Pcg64Mcg::seed_from_u64(1));
        for number in 0..concepts {
            let concept = builder.concept(&number.to_string()).unwrap();
            builder.word(concept, Language::ENGLISH, &format!("word{number}")).unwrap();
            for _ in 0..5 {
                builder.edge(concept, ConceptId(skewed(&mut random, number)), "related").unwrap();
            }
        }
        group.sample_size(10).throughput(Throughput::Elements(5 * u64::from(concepts)));
        group.bench_function(format!("{concepts} concepts"), |bencher| {
            bencher.iter_batched(
                || builder.clone(),
                |builder| builder.build().unwrap(),
                BatchSize::LargeInput,
            );
        });
    }
}

criterion_group!(benches, loading, building);
criterion_main!(benches);
