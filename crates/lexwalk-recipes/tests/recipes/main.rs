//! The recipes on a generated wordnet with planted topics.

mod concepts;
mod connection;
mod default;
mod extend;
mod faithful;
mod function_words;
mod language_check;
mod pretrained;

use lexwalk_core::{Language, derive_seed};
use lexwalk_recipes::{Settings, Texts};
use lexwalk_text::TextReader;
use lexwalk_vectors::Embeddings;
use lexwalk_wordnet::{Graph, GraphBuilder};

const EN: Language = Language::ENGLISH;
const TOPICS: u64 = 12;
const MEMBERS: u64 = 12;

fn es() -> Language {
    "es".parse().unwrap()
}

/// Letters only, and unlike the same concept's word in the other language.
fn word(language: Language, topic: u64, member: u64) -> String {
    let seed = derive_seed(u64::from(language == EN), &[topic, member]);
    seed.to_le_bytes().iter().map(|byte| char::from(b'a' + byte % 26)).collect()
}

/// Each topic is a ring of concepts around its member 0. Spanish lacks the last member.
fn builder() -> GraphBuilder {
    let mut builder = GraphBuilder::new();
    for (topic, member) in
        (0..TOPICS).flat_map(|topic| (0..MEMBERS).map(move |member| (topic, member)))
    {
        let [own, head, next] = [member, 0, (member + 1) % MEMBERS]
            .map(|member| builder.concept(&format!("{topic}.{member}")).unwrap());
        builder.edge(own, head, "hypernym").unwrap();
        builder.edge(own, next, "similar").unwrap();
        builder.word(own, EN, &word(EN, topic, member)).unwrap();
        if member + 1 < MEMBERS {
            builder.word(own, es(), &word(es(), topic, member)).unwrap();
        }
    }
    builder
}

fn graph() -> Graph {
    builder().build().unwrap()
}

/// In each language, sentences of one topic's words, where `topic_of` may join topics. Member 99 is
/// a word that the wordnet lacks.
fn texts(sentences: u64, topic_of: impl Fn(u64, u64) -> u64) -> Texts {
    let mut texts = Texts::new();
    for language in [EN, es()] {
        let sentence = |number| {
            let member = |place| {
                Some(derive_seed(number, &[place]) % (MEMBERS + 1))
                    .filter(|&member| member < MEMBERS)
                    .unwrap_or(99)
            };
            (
                language,
                (0..10)
                    .map(|place| word(language, topic_of(number, place), member(place)) + " ")
                    .collect::<String>(),
            )
        };
        texts
            .insert(
                format!("{language}.txt"),
                TextReader::new().sentences((0..sentences).map(sentence)).unwrap(),
            )
            .unwrap();
    }
    texts
}

fn plain_texts(sentences: u64) -> Texts {
    texts(sentences, |number, _| number % TOPICS)
}

fn quick() -> Settings {
    Settings {
        tokens: Some(200_000),
        dimensions: 32,
        threads: Some(1),
        ..Settings::new([EN, es()])
    }
}

/// The cosine of two words of the vocabulary.
fn cosine(model: &Embeddings, first: (Language, &str), second: (Language, &str)) -> f32 {
    let vector = |(language, word)| model.lookup_exact(language, word).unwrap();
    vector(first).cosine(&vector(second))
}

/// Across the languages, the mean cosine within topics less that between topics.
fn separation(model: &Embeddings) -> f32 {
    let with =
        |topic, other| cosine(model, (EN, &word(EN, topic, 3)), (es(), &word(es(), other, 5)));
    (0..TOPICS).map(|topic| with(topic, topic) - with(topic, (topic + 5) % TOPICS)).sum::<f32>()
        / TOPICS as f32
}
