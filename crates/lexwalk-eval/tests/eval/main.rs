//! Tests of lexwalk-eval through its public interface.

mod files;
mod similarity;
mod translation;

use lexwalk_core::io::Table;
use lexwalk_core::{Language, Result, Vocabulary};
use lexwalk_eval::SimilaritySet;
use lexwalk_vectors::Embeddings;
use ndarray::Array2;

fn languages() -> [Language; 2] {
    [Language::ENGLISH, "es".parse().unwrap()]
}

fn read_in(text: &str, languages: [Language; 2]) -> Result<SimilaritySet> {
    SimilaritySet::read(Table::new(text.as_bytes(), "set.txt".as_ref())?, languages)
}

fn read(text: &str) -> Result<SimilaritySet> {
    read_in(text, languages())
}

/// A model of unit vectors in a plane, from keys such as `en/dog` and angles in degrees.
fn model<K: AsRef<str>>(words: &[(K, f32)]) -> Embeddings {
    let mut vocabulary = Vocabulary::new();
    for (key, _) in words {
        let (language, word) = lexwalk_core::split_key(key.as_ref()).unwrap();
        vocabulary.add(language, word, 1).unwrap();
    }
    let value =
        |(row, column): (usize, usize)| (words[row].1 - 90.0 * column as f32).to_radians().cos();
    Embeddings::new(vocabulary, Array2::from_shape_fn((words.len(), 2), value)).unwrap()
}
