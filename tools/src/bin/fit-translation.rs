//! Fits the weights that rank translations, and prints them for `translation/evidence.rs`.

use anyhow::{Result, bail};
use clap::Parser;
use lexwalk::Language;
use lexwalk::eval::{Lookup, TranslationTest};
use lexwalk::io::{Dictionary, Table};
use lexwalk::vectors::{Embeddings, TranslationEvidence, TranslationFeature};
use lexwalk_tools::softmax::{Choice, fit, probabilities};

/// Keeps a weight that few cases bear on from growing without bound.
const DECAY: f32 = 3.0;

/// Fits the weights that rank translations, on dictionaries in both directions.
#[derive(Parser)]
struct Arguments {
    /// A model of the default method, two of its languages, and a dictionary between them
    #[arg(value_name = "MODEL,L,L,DICTIONARY", required = true)]
    tests: Vec<String>,
}

fn main() -> Result<()> {
    let mut groups = Vec::new();
    for test in Arguments::parse().tests {
        let [model, first, second, dictionary] = Vec::from_iter(test.split(','))[..] else {
            bail!("{test} is not MODEL,L,L,DICTIONARY");
        };
        let (model, first, second) = (Embeddings::open(model)?, first.parse()?, second.parse()?);
        let pairs = Dictionary::read(Table::open(dictionary.as_ref())?, [first, second])?.pairs;
        for languages in [[first, second], [second, first]] {
            let covered = TranslationTest::new(&model, &pairs, languages, Lookup::Guess)?;
            let name = format!("{test}, from {}", languages[0]);
            groups.push((name, cases(&model, &covered, languages)?));
        }
    }

    let all: Vec<_> = groups.iter().flat_map(|(_, cases)| cases).cloned().collect();
    let weights = fit(&all, TranslationFeature::NAMES.len(), DECAY);
    for (name, weight) in TranslationFeature::NAMES.iter().zip(&weights) {
        println!("{name} = {weight:.2},");
    }
    for (name, cases) in groups {
        let right = cases.iter().filter(|choices| is_right(choices, &weights)).count();
        println!("{name}: first in {right} of the {} cases with a right candidate", cases.len());
    }
    Ok(())
}

/// The candidates of each word that has a right one among them.
fn cases(
    model: &Embeddings,
    test: &TranslationTest<'_>,
    [from, to]: [Language; 2],
) -> Result<Vec<Vec<Choice>>> {
    let (words, listed): (Vec<_>, Vec<_>) = test.covered().unzip();
    let mut cases = Vec::new();
    for (candidates, listed) in model.translation_evidence(&words, from, to)?.iter().zip(listed) {
        let choice = |candidate: &TranslationEvidence<'_>| Choice {
            features: candidate.features.to_vec(),
            worth: f32::from(listed.contains(&candidate.word.id)),
        };
        cases.push(Vec::from_iter(candidates.iter().map(choice)));
    }
    cases.retain(|choices| choices.iter().any(|choice| choice.worth > 0.0));
    Ok(cases)
}

fn is_right(choices: &[Choice], weights: &[f32]) -> bool {
    let ranked = choices.iter().zip(probabilities(choices, weights));
    ranked.max_by(|a, b| a.1.total_cmp(&b.1)).is_some_and(|(choice, _)| choice.worth > 0.0)
}
