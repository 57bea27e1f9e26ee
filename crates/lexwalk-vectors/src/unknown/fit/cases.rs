//! Words that a model lacks, with the answers that they should get.

use lexwalk_core::io::{Dictionary, Table};
use lexwalk_core::{Language, WordId};
use ndarray::Axis;
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;

use crate::unknown::facts::cosine;
use crate::unknown::key::{fold, shared_start};
use crate::unknown::phrase::is_composite;
use crate::{Embeddings, Found};

/// A word that the model lacks, and the vector that it should get, if any.
pub(super) struct Case {
    pub(super) group: String,
    pub(super) language: Language,
    pub(super) word: String,
    pub(super) target: Option<Vec<f32>>,
}

/// The model less some words and phrases, commoner ones more likely, which become cases.
pub(super) fn hold_out(whole: &Embeddings, random: &mut Pcg64Mcg) -> (Embeddings, Vec<Case>) {
    let (mut held, mut cases) = (vec![false; whole.len()], Vec::new());
    for &language in whole.languages() {
        let rows: Vec<WordId> = whole.ids_of(language).collect();
        for _ in 0..(rows.len() / 20).min(3000) {
            let row = rows[(random.random::<f64>().powf(1.5) * rows.len() as f64) as usize];
            if !std::mem::replace(&mut held[row.index()], true) {
                let word = whole.spelling(row).to_owned();
                let group = if is_composite(&word) { "phrases" } else { "words" };
                let (group, target) = (format!("held-out {group} {language}"), whole.vector(row));
                cases.push(Case { group, language, word, target: Some(target.into_owned()) });
            }
        }
    }
    (whole.keep(|row, _| !held[row.index()]).unwrap(), cases)
}

/// The words of a dictionary from English, each with the vector of its translation.
pub(super) fn translations(model: &Embeddings, language: Language, path: &str) -> Vec<Case> {
    let table = Table::open(path.as_ref()).unwrap();
    let pairs = Dictionary::read(table, [Language::ENGLISH, language]).unwrap().pairs;
    let both_ways = pairs.iter().flat_map(|[first, second]| [[first, second], [second, first]]);
    let cases = both_ways.filter_map(|[(language, word), other]| {
        // Both sides are often inflected. The lemma alone keeps cognates from marking themselves.
        let answer = model.lookup(other.0, other.1)?;
        let is_lemma = matches!(answer.found, Found::Exact | Found::Form | Found::Affixed);
        let target = Some(model.vector(answer.rows[0]).into_owned());
        let group = format!("dictionary {language}");
        is_lemma.then(|| Case { group, language, word: word.to_owned(), target })
    });
    cases.collect()
}

/// Common words of running text that the model lacks. Each should get the vector of its kin: a word
/// that starts alike and is near it in `text`, a model of that text.
pub(super) fn inflections(model: &Embeddings, text: &Embeddings, language: Language) -> Vec<Case> {
    let rows: Vec<WordId> = text.ids_of(language).collect();
    let mut vectors = text.rows(&rows).unwrap();
    vectors -= &vectors.mean_axis(Axis(0)).unwrap();
    let words = rows.iter().zip(vectors.rows()).map(|(&row, vector)| {
        (text.spelling(row), fold(text.spelling(row)), vector.to_slice().unwrap())
    });
    let (mut known, unknown): (Vec<_>, Vec<_>) = words
        .filter(|(word, ..)| word.len() > 2 && word.chars().all(char::is_alphabetic))
        .partition(|(word, ..)| model.find(language, word).is_some());
    known.sort_by(|a, b| a.1.cmp(&b.1));
    // A model of one language's text cannot judge a word that another language has.
    let own = unknown.iter().filter(|(word, ..)| model.words.spelled(word).next().is_none());
    let cases = own.take(9000).step_by(3).filter_map(|(word, folded, vector)| {
        let start: String = folded.chars().take(3).collect();
        let later = &known[known.partition_point(|other| other.1 < start)..];
        let scored = later.iter().take_while(|other| other.1.starts_with(&start)).map(|other| {
            let shared = shared_start(folded.as_bytes(), other.1.as_bytes()).min(6);
            (cosine(vector, other.2) + 0.08 * shared as f32, other.0)
        });
        let (kind, target) = match scored.max_by(|a, b| a.0.total_cmp(&b.0))? {
            (0.6.., kin) => ("with", Some(model.lookup_exact(language, kin)?.vector)),
            (..0.5, _) => ("without", None),
            _ => return None,
        };
        let group = format!("text {kind} kin {language}");
        Some(Case { group, language, word: word.to_string(), target })
    });
    cases.collect()
}

/// Random letters, and common words with a slip.
pub(super) fn invented(model: &Embeddings, random: &mut Pcg64Mcg) -> Vec<Case> {
    let mut cases = Vec::new();
    for &language in model.languages() {
        for _ in 0..1500 {
            let length = random.random_range(3..=10);
            let word = (0..length).map(|_| random.random_range('a'..='z')).collect();
            cases.push(Case { group: format!("random {language}"), language, word, target: None });
        }
        let common: Vec<WordId> = model.ids_of(language).take(20_000).collect();
        for _ in 0..400 {
            let row = *common.choose(random).unwrap();
            let mut letters: Vec<char> = model.spelling(row).chars().collect();
            if letters.len() < 5 || is_composite(model.spelling(row)) {
                continue;
            }
            let (at, other) =
                (random.random_range(1..letters.len()), random.random_range('a'..='z'));
            match random.random_range(0..4) {
                0 => letters.swap(at - 1, at),
                1 => letters.insert(at, other),
                2 => letters[at] = other,
                _ => drop(letters.remove(at)),
            }
            let (word, target) = (letters.into_iter().collect(), model.vector(row).into_owned());
            cases.push(Case {
                group: "misspelled".to_owned(),
                language,
                word,
                target: Some(target),
            });
        }
    }
    cases
}
