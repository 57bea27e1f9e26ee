//! Tokenising, reading, mixing and writing text, on generated sentences with Zipf's frequencies.

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use lexwalk_core::{Chunk, Corpus, Language, Silent, Spellings, Vocabulary};
use lexwalk_text::{Mixture, Part, Text, TextReader, write_corpus};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

const TOKENS: u64 = 4_000_000;
const WORDS: f64 = 200_000.0;
const SYLLABLES: [&str; 16] = [
    "a", "de", "lo", "ri", "un", "ta", "se", "mi", "con", "por", "ben", "gu", "el", "va", "is",
    "ñe",
];

fn word(random: &mut Pcg64Mcg) -> String {
    let rank = WORDS.powf(random.random()) as usize;
    let digits = std::iter::successors(Some(rank), |rank| (*rank >= 16).then_some(rank / 16));
    digits.map(|digit| SYLLABLES[digit % 16]).collect()
}

fn prose(random: &mut Pcg64Mcg) -> String {
    let mut prose = String::new();
    for _ in 0..TOKENS {
        prose += &word(random);
        prose += [".\n", ", ", ", "].get(random.random_range(0..25)).unwrap_or(&" ");
    }
    prose
}

fn read_epoch(corpus: &dyn Corpus) {
    let mut chunk = Chunk::default();
    (0..corpus.chunks()).for_each(|number| corpus.read(0, number, &mut chunk).unwrap());
}

fn text(criterion: &mut Criterion) {
    let mut random = Pcg64Mcg::seed_from_u64(1);
    let prose = prose(&mut random);
    let mut lemmas = Vocabulary::new();
    for _ in 0..60_000 {
        let phrase = format!("{}a_{}a", word(&mut random), word(&mut random));
        lemmas.add(Language::ENGLISH, &phrase, 1).unwrap();
    }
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
    group.sample_size(10).throughput(Throughput::Elements(TOKENS));
    let jobs: [(&str, &dyn Fn()); 7] = [
        ("tokenise", &|| drop(tokenise(TextReader::new()))),
        ("tokenise with phrases", &|| drop(tokenise(TextReader::new().lemmas(&lemmas)))),
        ("open a tokenised file", &|| drop(Text::open_tokenised(&path, &Silent).unwrap())),
        ("write a tokenised file", &|| write_corpus(&text, &path, &Silent).unwrap()),
        ("read chunks", &|| read_epoch(&text)),
        ("read a mixture of one", &|| read_epoch(&one)),
        ("read a mixture of three", &|| read_epoch(&three)),
    ];
    for (name, job) in jobs {
        group.bench_function(name, |bencher| bencher.iter(job));
    }
    group.finish();
}

criterion_group!(benches, text);
criterion_main!(benches);
