//! Fits [`WEIGHTS`] on a real model, and scores the present ones on cases kept out of the fit.
//!
//! `docs/unknown-words.md` has the command.

mod cases;

use std::collections::BTreeMap;

use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;
use rayon::prelude::*;

use self::cases::{Case, hold_out, inflections, invented, translations};
use super::Guesser;
use super::evidence::{Evidence, FEATURES, WEIGHTS};
use super::facts::{closeness, cosine};
use super::phrase::is_composite;
use super::word::softmax;
use crate::Embeddings;

/// What silence is worth, on the scale of [`closeness`].
const SILENCE: f32 = 0.2;

/// The words a language of the second model, which stands for a small wordnet.
const SMALL: usize = 600;

/// Each choice that a case has, with what it is worth.
type Choices = Vec<(Evidence, f32)>;

#[test]
#[ignore = "needs trained models and dictionaries"]
fn fit_the_weights() {
    let variable = |name| std::env::var(name).unwrap_or_else(|_| panic!("{name} is not set"));
    let whole = Embeddings::open(variable("LEXWALK_MODEL")).unwrap();
    let text = Embeddings::open(variable("LEXWALK_TEXT_MODEL")).unwrap();
    let mut random = Pcg64Mcg::seed_from_u64(1);
    let (large, mut cases) = hold_out(&whole, &mut random);
    for dictionary in variable("LEXWALK_DICTIONARIES").split(',') {
        let (language, path) = dictionary.split_once('=').unwrap();
        cases.extend(translations(&large, language.parse().unwrap(), path));
    }
    cases.extend(invented(&large, &mut random));
    let (small, mut small_cases) = (large.keep_commonest(SMALL).unwrap(), Vec::new());
    for &language in text.languages() {
        cases.extend(inflections(&large, &text, language));
        // A small model is mostly asked about its own subject, not about all of a language.
        let (with_kin, without): (Vec<_>, Vec<_>) = inflections(&small, &text, language)
            .into_iter()
            .partition(|case| case.target.is_some());
        small_cases.extend(without.into_iter().take(with_kin.len()).chain(with_kin));
    }
    let mut fitted = Vec::new();
    for (model, cases) in [(&large, &mut cases), (&small, &mut small_cases)] {
        cases.retain(|case| model.find(case.language, &case.word).is_none());
        report(model, cases.iter().skip(1).step_by(2));
        fitted.extend(cases.iter().step_by(2).filter_map(|case| {
            let guesser = Guesser::new(model, model.tables(), case.language)?;
            let is_weighed = !is_composite(&case.word) && guesser.certain(&case.word).is_none();
            is_weighed.then_some((guesser, case))
        }));
    }
    // The shortlists come from the present weights, so after a large change, fit again.
    let choices: Vec<_> = fitted.par_iter().map(|(guesser, case)| choices(guesser, case)).collect();
    for (feature, weight) in FEATURES.iter().zip(descend(&choices, WEIGHTS).0) {
        println!("{feature:?} = {weight:.2},");
    }
}

fn report<'a>(model: &Embeddings, cases: impl Iterator<Item = &'a Case>) {
    let mut groups = BTreeMap::<&str, [f32; 3]>::new();
    for case in cases {
        let [all, answered, sum] = groups.entry(&case.group).or_default();
        *all += 1.0;
        if let Some(answer) = model.lookup(case.language, &case.word) {
            *answered += 1.0;
            *sum += case.target.as_ref().map_or(0.0, |target| cosine(&answer.vector, target));
        }
    }
    println!("{} words: cases, share answered, mean cosine to the target", model.len());
    for (group, [all, answered, sum]) in groups {
        println!("{group:24} {all:5} {:.3} {:.3}", answered / all, sum / answered);
    }
}

fn choices(guesser: &Guesser<'_>, case: &Case) -> Choices {
    let (suspects, silence) = guesser.shortlist(&case.word);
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
