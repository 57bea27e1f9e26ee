//! Fits [`WEIGHTS`] on a real model, and prints them with their scores on cases kept out of the fit.
//!
//! `docs/unknown-words.md` has the command.

use std::collections::BTreeSet;

use lexwalk_core::io::{Dictionary, Table};
use lexwalk_core::{Language, WordId};
use ndarray::Axis;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use rayon::prelude::*;

use super::evidence::{Evidence, FEATURES, WEIGHTS};
use super::facts::{closeness, cosine};
use super::key::{fold, shared_start};
use super::phrase::is_composite;
use super::word::softmax;
use super::{Guesser, build};
use crate::{Embeddings, Found};

/// What silence is worth, on the scale of [`closeness`].
const SILENCE: f32 = 0.2;

/// A word that the model lacks, and the vector that it should get, if any.
struct Case {
    group: String,
    language: Language,
    word: String,
    target: Option<Vec<f32>>,
}

/// Each choice that a case has, with what it is worth.
type Choices = Vec<(Evidence, f32)>;

#[test]
#[ignore = "needs a trained model and dictionaries"]
fn fit_the_weights() {
    let variable = |name| std::env::var(name).unwrap_or_else(|_| panic!("{name} is not set"));
    let whole = Embeddings::open(variable("LEXWALK_MODEL")).unwrap();
    let mut random = Pcg64Mcg::seed_from_u64(1);
    let (model, mut cases) = hold_out(&whole, &mut random);
    for dictionary in variable("LEXWALK_DICTIONARIES").split(',') {
        let (language, path) = dictionary.split_once('=').unwrap();
        cases.extend(translations(&model, language.parse().unwrap(), path));
    }
    let text = Embeddings::open(variable("LEXWALK_TEXT_MODEL")).unwrap();
    cases
        .extend(text.languages().iter().flat_map(|&language| inflections(&model, &text, language)));
    cases.extend(invented(&model, &mut random));
    cases.retain(|case| model.find(case.language, &case.word).is_none());
    let tables = build(&model, &model.forms());
    let guesser = |case: &Case| Guesser::new(&model, &tables, case.language).unwrap();
    let fitted = cases.iter().step_by(2).filter(|case| !is_composite(&case.word));
    let fitted: Vec<_> =
        fitted.filter(|case| guesser(case).certain(&case.word).is_none()).collect();
    let mut weights = WEIGHTS;
    // The shortlists depend on the weights, so the two are found in turns.
    for _ in 0..2 {
        let choices = fitted.par_iter().map(|case| choices(&guesser(case), case, &weights));
        weights = descend(&choices.collect::<Vec<_>>(), weights);
    }
    for (feature, weight) in FEATURES.iter().zip(weights.0) {
        println!("{feature:?} = {weight:.2},");
    }
    println!("Before this fit, on the other cases: answered, and mean cosine to the target");
    let kept_out: Vec<&Case> = cases.iter().skip(1).step_by(2).collect();
    let groups: BTreeSet<_> = cases.iter().map(|case| &case.group).collect();
    for group in groups {
        let own: Vec<_> = kept_out.iter().filter(|case| case.group == *group).collect();
        let score = |case: &&&Case| {
            let answer = model.lookup(case.language, &case.word)?;
            Some(case.target.as_ref().map_or(0.0, |target| cosine(&answer.vector, target)))
        };
        let cosines: Vec<f32> = own.iter().filter_map(score).collect();
        let (cases, answered, sum) = (own.len(), cosines.len() as f32, cosines.iter().sum::<f32>());
        let (share, mean) = (answered / cases as f32, sum / answered);
        println!("{group:24} {cases:5} {share:.3} {mean:.3} {:.3}", share * mean);
    }
}

/// The model less some words and phrases, commoner ones more likely, which become cases.
fn hold_out(whole: &Embeddings, random: &mut Pcg64Mcg) -> (Embeddings, Vec<Case>) {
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
    let kept: Vec<WordId> = whole.ids().filter(|row| !held[row.index()]).collect();
    let rows: Vec<usize> = kept.iter().map(|row| row.index()).collect();
    let words = whole.to_vocabulary().unwrap().select(&kept).unwrap();
    let mut model = Embeddings::new(words, whole.matrix().select(Axis(0), &rows)).unwrap();
    model.set_forms(&whole.forms());
    (model, cases)
}

/// The words of a dictionary from English, each with the vector of its translation.
fn translations(model: &Embeddings, language: Language, path: &str) -> Vec<Case> {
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
fn inflections(model: &Embeddings, text: &Embeddings, language: Language) -> Vec<Case> {
    let rows: Vec<WordId> = text.ids_of(language).collect();
    let mut vectors = text.rows(&rows);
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
fn invented(model: &Embeddings, random: &mut Pcg64Mcg) -> Vec<Case> {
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

fn choices(guesser: &Guesser<'_>, case: &Case, weights: &Evidence) -> Choices {
    let (suspects, silence) = guesser.shortlist(&case.word, weights);
    let worth = |row| {
        let cosine = |target: &Vec<f32>| cosine(&guesser.model.vector(row), target);
        case.target.as_ref().map_or(0.0, |target| closeness(cosine(target), guesser.tables.chance))
    };
    let answers = suspects.iter().map(|suspect| (suspect.evidence, worth(suspect.row).powi(2)));
    answers.chain([(silence, SILENCE * SILENCE)]).collect()
}

/// Raises the mean logarithm of the expected worth by Adam, with a little decay.
fn descend(cases: &[Choices], mut weights: Evidence) -> Evidence {
    const STEPS: u16 = 300;
    let (mut means, mut squares) = (Evidence::NONE.0, Evidence::NONE.0);
    for step in 0..STEPS {
        let mut gradient = Evidence::NONE.0;
        for choices in cases.iter().filter(|choices| choices.len() > 1) {
            let chances = softmax(choices.iter().map(|(evidence, _)| evidence.score(&weights)));
            let weighed = || choices.iter().zip(&chances);
            let expected: f32 = weighed().map(|((_, worth), chance)| worth * chance).sum();
            for ((evidence, worth), chance) in weighed() {
                let pull = chance * (worth - expected) / (expected + 1e-4);
                gradient.iter_mut().zip(evidence.0).for_each(|(sum, value)| *sum += pull * value);
            }
        }
        let rate = 0.08 * f32::from(STEPS - step) / f32::from(STEPS);
        for (at, weight) in weights.0.iter_mut().enumerate() {
            let slope = gradient[at] - 0.3 * *weight;
            means[at] += 0.1 * (slope - means[at]);
            squares[at] += 0.05 * (slope * slope - squares[at]);
            *weight += rate * means[at] / (squares[at].sqrt() + 1e-6);
        }
    }
    weights
}
