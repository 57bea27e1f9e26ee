//! Fits the weights that guess unknown words, and checks that confidence is a probability.
//!
//! docs/unknown-words.md has the commands.

mod cases;

use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;

use clap::Parser;
use lexwalk::io::Table;
use lexwalk::vectors::{Found, GuessEvidence};
use lexwalk::{BLANK, Embeddings, FormList, Forms, FormsBuilder, Language};
use lexwalk_tools::softmax::{Choice, fit};
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;
use rayon::prelude::*;

use self::cases::{Case, Sampler, Truth, is_unknown, lemmas};

/// A row is a relative of a word from this cosine up, and its translation from the second.
const RELATIVE_COSINE: f32 = 0.4;
const TRANSLATION_COSINE: f32 = 0.7;

/// The words in each language of the model that stands for a small wordnet.
const SMALL_WORDS: usize = 600;

const DECAY: f32 = 0.3;

/// Fits the weights of guesses on lists of forms, and checks them on other lists.
#[derive(Parser)]
struct Flags {
    /// A model of all the languages, with separate spellings and trained without lists
    #[arg(long, value_name = "FILE")]
    vectors: PathBuf,
    /// A list of forms to fit on. With none, the model's own weights are checked
    #[arg(long, value_name = "L=PATH", value_parser = language_and_path, requires = "names")]
    fit: Vec<(Language, PathBuf)>,
    /// A text with many names, such as an encyclopedia's
    #[arg(long, value_name = "FILE")]
    names: Option<PathBuf>,
    /// A list of forms to check on
    #[arg(long, value_name = "L=PATH", value_parser = language_and_path)]
    check: Vec<(Language, PathBuf)>,
    /// Names to check on, between blanks. They are kept out of the fit
    #[arg(long, value_name = "FILE")]
    check_names: Option<PathBuf>,
    /// Where to save the model with the new weights, from which a second fit can start
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
}

fn language_and_path(argument: &str) -> anyhow::Result<(Language, PathBuf)> {
    let parts = argument.split_once('=');
    let (language, path) = parts.ok_or_else(|| anyhow::anyhow!("write it as LANGUAGE=PATH"))?;
    Ok((language.parse()?, path.into()))
}

fn main() -> anyhow::Result<()> {
    let flags = Flags::parse();
    // A copy builds its tables by today's code.
    let mut model = Embeddings::open(&flags.vectors)?.keep(|_, _| true)?;
    let vocabulary = model.to_vocabulary()?;
    let read = |(language, path): &(Language, PathBuf)| {
        anyhow::Ok((*language, FormList::read(Table::open(path)?, *language, &vocabulary)?.forms))
    };
    let checked = flags.check_names.map_or(Ok(String::new()), std::fs::read_to_string)?;
    let checked: Vec<&str> = checked.split_whitespace().collect();
    if let Some(text) = &flags.names {
        let mut names = cases::names(text)?;
        names.retain(|name| !checked.iter().any(|other| other.eq_ignore_ascii_case(name)));
        let lists = flags.fit.par_iter().map(read).collect::<Result<Vec<_>, _>>()?;
        let weights = fit_weights(&model, &lists, &names)?;
        for (name, [same, relative]) in GuessEvidence::FEATURES.iter().zip(&weights) {
            println!("{name} = [{same:.2}, {relative:.2}],");
        }
        model.set_guess_weights(&weights)?;
    }
    for list in &flags.check {
        let (language, forms) = read(list)?;
        check(&model, language, &forms);
    }
    check_names(&model, &checked);
    Ok(flags.output.map_or(Ok(()), |path| model.save(path))?)
}

/// Fits on three models: a large one less some words, the same with most of the lists, and a small one.
fn fit_weights(
    whole: &Embeddings,
    lists: &[(Language, Forms)],
    names: &[String],
) -> anyhow::Result<Vec<[f32; 2]>> {
    let random = &mut Pcg64Mcg::seed_from_u64(1);
    let (mut held_out, mut listed) = (Vec::new(), FormsBuilder::new());
    for (language, list) in lists {
        let words = cases::words(whole, *language, 1000, random);
        held_out.extend(words.into_iter().map(|row| (*language, row)));
        for pair in list.iter().skip(list.len() / 20) {
            listed.add(pair.language, &pair.form(), pair.lemma)?;
        }
    }
    let hidden: HashSet<_> = held_out.iter().map(|&(_, row)| row).collect();
    let is_fitted = |language| lists.iter().any(|list| list.0 == language);
    let large = whole.keep(|row, language| is_fitted(language) && !hidden.contains(&row))?;
    let mut with_lists = large.clone();
    with_lists.set_forms(listed.build());
    let small = large.keep_commonest(SMALL_WORDS)?;

    let mut fitted = Vec::new();
    // For each language: forms of known and of other lemmas, names, mistyped and held-out words.
    // A small model is mostly asked about its own subject.
    for (model, forms, name_count, mistyped, held) in [
        (&large, [700, 1000], 1700, 80, Some((0, 3))),
        (&with_lists, [60, 200], 400, 40, Some((3, 4))),
        (&small, [300, 200], 200, 70, None),
    ] {
        let mut sampler = Sampler { model, random, cases: Vec::new() };
        for (language, list) in lists {
            sampler.forms(list, *language, forms);
            sampler.common_forms(list, *language, forms[0] / 3);
            sampler.names(names, *language, name_count);
            sampler.mistyped(*language, mistyped);
        }
        let is_drawn =
            |&(at, _): &(usize, _)| held.is_some_and(|(from, to)| (from..to).contains(&(at % 4)));
        for (_, &(language, row)) in held_out.iter().enumerate().filter(is_drawn) {
            let truth = Truth::Near(whole.vector(row).into_owned());
            sampler.push("held-out words", language, whole.spelling(row), truth);
        }
        report(model, &sampler.cases);
        fitted.par_extend(sampler.cases.par_iter().map(|case| choices(model, case)));
    }
    fitted.retain(|choices| choices.len() > 1);
    let features = GuessEvidence::FEATURES.len();
    let weights = fit(&fitted, 2 * features, DECAY);
    Ok((0..features).map(|at| [weights[at], weights[features + at]]).collect())
}

fn cosine(first: &[f32], second: &[f32]) -> f32 {
    let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    dot(first, second) / (dot(first, first) * dot(second, second)).sqrt()
}

/// Each candidate as the same word and as a relative, and then no answer.
fn choices(model: &Embeddings, case: &Case) -> Vec<Choice> {
    let candidates = model.guess_evidence(case.language, &case.word);
    let spelling = model.normalise(case.language, &case.word);
    let is_near = |candidate: &GuessEvidence, target: &[f32], least| {
        let mut vector = model.vector(candidate.row).into_owned();
        if let Some(modifier) = candidate.modifier {
            vector.iter_mut().zip(&*model.vector(modifier)).for_each(|(sum, value)| *sum += value);
        }
        cosine(&vector, target) >= least
    };
    let is_lemma = |candidate: &GuessEvidence| matches!(&case.truth, Truth::Lemmas(rows) if rows.contains(&candidate.row) && candidate.modifier.is_none());
    let has_lemma = candidates.iter().any(is_lemma);
    let judge = |candidate: &GuessEvidence| match &case.truth {
        // Whether a row is a relative of a lemma that the model lacks is left open.
        Truth::Lemmas(rows) if rows.is_empty() => [false, true],
        Truth::Lemmas(_) if has_lemma => [is_lemma(candidate), false],
        Truth::Lemmas(rows) => [false, is_near(candidate, &model.vector(rows[0]), RELATIVE_COSINE)],
        Truth::Near(target) => {
            let is_same =
                candidate.found == Found::Cognate && is_near(candidate, target, TRANSLATION_COSINE);
            [is_same, !is_same && is_near(candidate, target, RELATIVE_COSINE)]
        }
        Truth::Name => {
            let mut words = model.spelling(candidate.row).split(BLANK);
            [model.spelling(candidate.row) == spelling, words.any(|word| word == spelling)]
        }
    };
    let zeros = vec![0.0; GuessEvidence::FEATURES.len()];
    let mut choices = Vec::new();
    for candidate in &candidates {
        let [same, relative] = judge(candidate).map(f32::from);
        choices.push(Choice { features: [&candidate.features[..], &zeros].concat(), worth: same });
        choices
            .push(Choice { features: [&zeros, &candidate.features[..]].concat(), worth: relative });
    }
    let is_open = matches!(&case.truth, Truth::Lemmas(rows) if rows.is_empty());
    let worth = f32::from(is_open || choices.iter().all(|choice| choice.worth == 0.0));
    choices.push(Choice { features: zeros.repeat(2), worth });
    choices
}

/// How many of each kind of case get an answer under the weights that the fit starts from.
fn report(model: &Embeddings, cases: &[Case]) {
    let answered = |case: &Case| model.readings(case.language, &case.word).is_some();
    let mut groups = BTreeMap::<&str, [usize; 2]>::new();
    for (case, answered) in cases.iter().zip(cases.par_iter().map(answered).collect::<Vec<_>>()) {
        let counts = groups.entry(case.group).or_default();
        *counts = [counts[0] + usize::from(answered), counts[1] + 1];
    }
    eprintln!(
        "{} words, {} forms; answered, of all: {groups:?}",
        model.len(),
        model.form_table().len()
    );
}

/// Prints how often the first row is a listed lemma, by confidence, for 5,000 unknown forms.
fn check(model: &Embeddings, language: Language, list: &Forms) {
    // A table is in the order of its hashes, so the first forms are a fair sample.
    let unknown =
        list.iter().map(|pair| pair.form()).filter(|form| is_unknown(model, language, form));
    let forms: Vec<String> = unknown.take(5000).collect();
    let judge = |form: &String| {
        let (readings, lemmas) =
            (model.readings(language, form)?, lemmas(model, list, language, form));
        Some((readings.confidence, lemmas.contains(&readings.first()), !lemmas.is_empty()))
    };
    let guesses: Vec<_> = forms.par_iter().filter_map(judge).collect();
    let known = forms.iter().filter(|form| !lemmas(model, list, language, form).is_empty()).count();
    println!("{language}: {} forms, {known} with their lemma in the model", forms.len());
    for least in [0.9, 0.7, 0.5, 0.0] {
        let sure = guesses.iter().filter(|guess| guess.0 >= least);
        let right = sure.clone().filter(|guess| guess.1).count();
        let [all, possible] = [sure.clone().count(), sure.filter(|guess| guess.2).count()];
        let percent = |whole| 100.0 * right as f64 / whole as f64;
        println!(
            "  confidence {least:.1} or more: {:.1}% of {all} right; {:.1}% of the {possible} with their lemma",
            percent(all),
            percent(possible)
        );
    }
}

/// Prints how many of the names that no word of the model holds are guessed, in each language.
fn check_names(model: &Embeddings, names: &[&str]) {
    let held: HashSet<&str> =
        model.ids().flat_map(|row| model.spelling(row).split(BLANK)).collect();
    let names: Vec<_> = names.iter().filter(|name| !held.contains(&*name.to_lowercase())).collect();
    for &language in model.languages().iter().filter(|_| !names.is_empty()) {
        let is_guessed =
            |name: &str| model.readings(language, name).is_some_and(|at| at.found != Found::Form);
        let as_written = names.iter().filter(|name| is_guessed(name)).count();
        let lower = names.iter().filter(|name| is_guessed(&name.to_lowercase())).count();
        println!(
            "{language}: of {} names, {as_written} are guessed, and {lower} in lower case",
            names.len()
        );
    }
}
