//! Whole runs of the trainer on a corpus with planted topics.

mod bad_input;
mod continuing;
mod learning;

use lexwalk_core::{Chunk, Corpus, Language, Result, Vocabulary, WordId, derive_seed};
use lexwalk_skipgram::Settings;
use lexwalk_vectors::Embeddings;

const ENGLISH: Language = Language::ENGLISH;
const TOPICS: u32 = 20;
const TOPIC_WORDS: u32 = 10;
const CHUNK: u64 = 3000;

/// Each sentence draws its words from one topic. Word `t.w` is word `w` of topic `t`.
struct Topics {
    vocabulary: Vocabulary,
    chunks: u64,
    sentence: u64,
}

impl Topics {
    fn new(chunks: u64, sentence: u64) -> Self {
        let mut vocabulary = Vocabulary::new();
        for word in 0..TOPICS * TOPIC_WORDS {
            let spelling = format!("{}.{}", word / TOPIC_WORDS, word % TOPIC_WORDS);
            vocabulary
                .add(ENGLISH, &spelling, chunks * CHUNK / u64::from(TOPICS * TOPIC_WORDS))
                .unwrap();
        }
        Self { vocabulary, chunks, sentence }
    }
}

impl Corpus for Topics {
    fn vocabulary(&self) -> &Vocabulary {
        &self.vocabulary
    }

    fn tokens(&self) -> u64 {
        self.chunks * CHUNK
    }

    fn chunks(&self) -> u64 {
        self.chunks
    }

    fn read(&self, epoch: u32, number: u64, chunk: &mut Chunk) -> Result<()> {
        chunk.clear();
        for sentence in 0..CHUNK / self.sentence {
            let seed = derive_seed(epoch.into(), &[number, sentence]);
            let word = |place| {
                WordId(
                    seed as u32 % TOPICS * TOPIC_WORDS
                        + derive_seed(seed, &[place]) as u32 % TOPIC_WORDS,
                )
            };
            chunk.push_sentence((0..self.sentence).map(word));
        }
        Ok(())
    }
}

fn quick() -> Settings {
    Settings { dimensions: 24, epochs: 2, threads: Some(1), ..Settings::default() }
}

fn similarity(model: &Embeddings, first: &str, second: &str) -> f32 {
    let vector = |word| model.lookup_exact(ENGLISH, word).unwrap();
    vector(first).cosine(&vector(second))
}

/// The mean cosine within topics, less that between topics.
fn separation(model: &Embeddings) -> f32 {
    let gap = |topic| {
        let word = format!("{topic}.0");
        similarity(model, &word, &format!("{topic}.1"))
            - similarity(model, &word, &format!("{}.1", (topic + 1) % TOPICS))
    };
    (0..TOPICS).map(gap).sum::<f32>() / TOPICS as f32
}
