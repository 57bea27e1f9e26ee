//! Tokenising, segmenting, reading, mixing and writing text, on sentences with Zipf's frequencies.

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use lexwalk_core::{FormsBuilder, Language, Silent, Spellings, Vocabulary};
use lexwalk_text::{Mixture, Part, Text, TextReader, write_corpus};
use lexwalk_vectors::{Embeddings, SegmentBuffer};
use ndarray::Array2;
use support::generated::{prose, random, word};
use support::read_epoch;

mod support;

const TOKENS: u64 = 2_000_000;

fn text(criterion: &mut Criterion) {
    let (prose, mut random) = (prose(TOKENS), random());
    let mut lemmas = Vocabulary::new();
    for _ in 0..60_000 {
        let phrase = format!("{}a_{}a", word(&mut random), word(&mut random));
        lemmas.add(Language::ENGLISH, &phrase, 1).unwrap();
    }
    let mut forms = FormsBuilder::new();
    for _ in 0..200_000 {
        let lemma = word(&mut random);
        forms.add(Language::ENGLISH, &format!("{lemma}{}", word(&mut random)), &lemma).unwrap();
    }
    let forms = forms.build();
    let model = Embeddings::new(lemmas.clone(), Array2::ones((lemmas.len(), 1))).unwrap();
    let segment = || {
        let mut buffer = SegmentBuffer::default();
        for sentence in prose.lines() {
            std::hint::black_box(model.segment(Language::ENGLISH, sentence, &mut buffer).count());
        }
    };
    let tokenise = |reader: TextReader<'_>| {
        reader.stream(Language::ENGLISH, prose.as_bytes(), "prose").unwrap()
    };
    let text = tokenise(TextReader::new());
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("corpus.txt");
    write_corpus(&text, &path, &Silent).unwrap();
    let one = Mixture::new([Part::new(&text)], Spellings::Shared, 1).unwrap();
    let thirds = [1, 2, 5].map(|minimum| Part::new(&text).tokens(TOKENS / 3).min_count(minimum));
    let three = Mixture::new(thirds, Spellings::Separate, 1).unwrap();

    let mut group = criterion.benchmark_group("text");
    group.throughput(Throughput::Elements(TOKENS));
    let jobs: [(&str, &dyn Fn()); 9] = [
        ("tokenise", &|| drop(tokenise(TextReader::new()))),
        ("tokenise with phrases", &|| drop(tokenise(TextReader::new().lemmas(&lemmas)))),
        ("tokenise with forms", &|| {
            drop(tokenise(TextReader::new().lemmas(&lemmas).forms(&forms)))
        }),
        ("segment sentences on one thread", &segment),
        ("open a tokenised file", &|| drop(Text::open_tokenised(&path, &Silent).unwrap())),
        ("write a tokenised file", &|| write_corpus(&text, &path, &Silent).unwrap()),
        ("read chunks", &|| read_epoch(&text).unwrap()),
        ("read a mixture of one", &|| read_epoch(&one).unwrap()),
        ("read a mixture of three", &|| read_epoch(&three).unwrap()),
    ];
    for (name, job) in jobs {
        group.bench_function(name, |bencher| bencher.iter(job));
    }
    group.finish();
}

criterion_group!(name = benches; config = support::brief(); targets = text);
criterion_main!(benches);
