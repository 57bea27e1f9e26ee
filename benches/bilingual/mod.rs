//! A generated model of two languages, for the mapping and evaluation benchmarks.

use lexwalk::vectors::Embeddings;
use lexwalk::{Language, Vocabulary, WordPairs};
use ndarray::Array2;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

const DIMENSIONS: usize = 300;

/// Words `w0`, `w1` and so on, whose vectors differ between the languages only by noise, and a
/// dictionary of the first `pairs` of them.
pub(crate) fn generate(words: usize, pairs: usize) -> (Embeddings, WordPairs, [Language; 2]) {
    let languages = ["es".parse().expect("it is a code"), Language::ENGLISH];
    let mut random = Pcg64Mcg::seed_from_u64(1);
    let meanings =
        Array2::from_shape_simple_fn((words, DIMENSIONS), || random.random_range(-1.0..1.0));
    let vectors = Array2::from_shape_fn((2 * words, DIMENSIONS), |(row, column)| {
        meanings[[row % words, column]] + random.random_range(-1.0_f32..1.0)
    });
    let (mut vocabulary, mut dictionary) = (Vocabulary::new(), WordPairs::new());
    for row in 0..2 * words {
        let word = format!("w{}", row % words);
        vocabulary.add(languages[row / words], &word, 1).expect("the word is valid");
        if row < pairs {
            dictionary
                .push((languages[0], &word), (languages[1], &word))
                .expect("the word is valid");
        }
    }
    (Embeddings::new(vocabulary, vectors).expect("there is a row a word"), dictionary, languages)
}
