//! The crate, as its callers use it.

mod concepts;
mod foreign;
mod native;
mod queries;

use lexwalk_vectors::{Embeddings, Format, Language, Vocabulary, WordPairs};
use ndarray::Array2;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::{Rng, SeedableRng};

const EN: Language = Language::ENGLISH;

fn es() -> Language {
    "es".parse().unwrap()
}

fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// A model whose dimensions are royalty, gender, dog and bread, with `pan` in both languages.
fn small_model() -> Embeddings {
    let rows = [
        (EN, "king", [1.0, 1.0, 0.0, 0.0]),
        (es(), "rey", [1.0, 0.9, 0.0, 0.1]),
        (EN, "man", [0.0, 1.0, 0.1, 0.0]),
        (EN, "woman", [0.0, -1.0, 0.1, 0.0]),
        (es(), "reina", [1.0, -0.9, 0.0, 0.1]),
        (EN, "dog", [0.0, 0.1, 2.0, 0.0]),
        (es(), "perro", [0.1, 0.1, 1.0, 0.0]),
        (EN, "hot_dog", [0.0, 0.0, 0.2, 1.0]),
        (es(), "pan", [0.0, 0.0, 0.0, 1.0]),
    ];
    let mut vocabulary = Vocabulary::with_spellings(lexwalk_core::Spellings::Shared);
    for (count, (language, word, _)) in (1..10).rev().zip(rows) {
        vocabulary.add(language, word, count).unwrap();
    }
    vocabulary.add(EN, "pan", 0).unwrap();
    let mut model = Embeddings::new(vocabulary, ndarray::arr2(&rows.map(|row| row.2))).unwrap();
    let mut forms = WordPairs::new();
    forms.push((EN, "women"), (EN, "woman")).unwrap();
    forms.push((es(), "reyes"), (es(), "rey")).unwrap();
    model.set_forms(&forms);
    model
}

/// Words `w0`, `w1` and so on, English and Spanish in turn.
fn random_model(rows: usize, dimensions: usize) -> Embeddings {
    let mut vocabulary = Vocabulary::new();
    for row in 0..rows {
        vocabulary.add([EN, es()][row % 2], &format!("w{row}"), 0).unwrap();
    }
    let mut random = rand_pcg::Pcg64::seed_from_u64(1);
    let matrix =
        Array2::from_shape_simple_fn((rows, dimensions), || random.random_range(-1.0..1.0));
    Embeddings::new(vocabulary, matrix).unwrap()
}

fn bytes_of(model: &Embeddings, format: Format) -> Vec<u8> {
    let mut bytes = Vec::new();
    model.write(&mut bytes, format).unwrap();
    bytes
}

fn keys(model: &Embeddings) -> Vec<String> {
    let keys = |id| model.languages_of(id).map(move |it| format!("{it}/{}", model.spelling(id)));
    model.ids().flat_map(keys).collect()
}

/// Up to eight bytes to overwrite, and what with.
fn damage() -> impl Strategy<Value = Vec<(prop::sample::Index, u8)>> {
    let byte = prop_oneof![any::<u8>(), prop::sample::select(b"\0\xff\x7f\n\r 9/e".to_vec())];
    prop::collection::vec((any::<prop::sample::Index>(), byte), 1..8)
}
