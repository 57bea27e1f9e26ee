//! Words as each language writes them, from a wordnet or a file through to a query.

mod searching;
mod segmenting;
mod spelling;

use lexwalk::vectors::ReadOptions;
use lexwalk::{Embeddings, Language};

fn language(code: &str) -> Language {
    code.parse().unwrap()
}

/// A model with a dimension for each of these keys, which blanks separate.
fn model(keys: &str) -> Embeddings {
    let keys: Vec<&str> = keys.split(' ').collect();
    let mut file = format!("{0} {0}\n", keys.len());
    for key in &keys {
        let values: String = keys.iter().map(|own| if own == key { " 1" } else { " 0" }).collect();
        file += &format!("{key}{values}\n");
    }
    Embeddings::read(file.as_bytes(), "words.vec", ReadOptions::default()).unwrap().0
}

/// The spelling of the row that a word finds without a guess.
fn found<'a>(model: &'a Embeddings, code: &str, word: &str) -> Option<&'a str> {
    model.find(language(code), word).map(|row| model.spelling(row))
}
