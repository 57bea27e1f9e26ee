//! Tests of the crate through its public interface.

mod files;
mod mixing;
mod tokenised;
mod tokenising;

use lexwalk_core::{Chunk, Corpus, Language};

const EN: Language = Language::ENGLISH;

fn language(tag: &str) -> Language {
    tag.parse().unwrap()
}

fn chunks(corpus: &dyn Corpus, epoch: u32) -> Vec<Chunk> {
    let mut chunks = vec![Chunk::default(); corpus.chunks() as usize];
    for (chunk, number) in chunks.iter_mut().zip(0..) {
        corpus.read(epoch, number, chunk).unwrap();
    }
    chunks
}

/// The sentences of the first epoch. Also checks that the corpus's counts are true.
fn sentences(corpus: &dyn Corpus) -> Vec<String> {
    let (vocabulary, chunks) = (corpus.vocabulary(), chunks(corpus, 0));
    let mut counts = vec![0; vocabulary.len()];
    chunks.iter().flat_map(Chunk::words).for_each(|word| counts[word.index()] += 1);
    assert_eq!(counts, vocabulary.counts());
    assert_eq!(counts.iter().sum::<u64>(), corpus.tokens());
    let spelled = chunks.iter().flat_map(Chunk::sentences).map(|sentence| {
        sentence.iter().map(|&word| vocabulary.spelling(word)).collect::<Vec<_>>().join(" ")
    });
    spelled.collect()
}

/// Distinct lines of three words.
fn numbered_lines(count: usize) -> String {
    (0..count).map(|number| format!("línea n{number} w{}\n", number % 7)).collect()
}

fn on_threads<T: Send>(threads: usize, job: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(job)
}

#[test]
fn public_types_can_cross_threads() {
    fn check<T: Clone + Send + Sync + std::fmt::Debug>() {}
    check::<lexwalk_text::Text>();
    check::<lexwalk_text::TextReader<'_>>();
    check::<lexwalk_text::Mixture<'_>>();
    check::<lexwalk_text::Part<'_>>();
}
