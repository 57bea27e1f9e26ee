//! Trains on the small built-in wordnet, then prints translations, senses and a score.

mod support;

use std::process::ExitCode;

use clap::Parser;
use lexwalk::eval::Lookup;
use lexwalk::vectors::Query;
use lexwalk::{Language, Recipe, Settings, fixtures};

/// Trains on the wordnet of data-fixtures/, then prints translations, senses and a score.
#[derive(Parser)]
struct Flags {}

fn main() -> ExitCode {
    Flags::parse();
    support::run(|out| {
        let english = Language::ENGLISH;
        let languages = [english, "es".parse()?, "it".parse()?, "eu".parse()?];
        let recipe = Recipe::new(&fixtures::wordnet()?, Settings::new(languages));
        let (model, _) = recipe.monitor(&support::Bar::new()).train()?;
        writeln!(out, "{} words in {} dimensions\n", model.len(), model.dimensions())?;

        writeln!(out, "{}", row(languages.iter().map(Language::as_str)))?;
        // The wordnet has no entry for the last one, so its vector is a guess.
        for word in ["cheese", "bread", "river", "guitar", "teacher", "horses"] {
            let mut words = vec![word];
            for &language in &languages[1..] {
                words.push(model.translate(word, english, language, 1)?[0].written);
            }
            writeln!(out, "{}", row(words))?;
        }

        let spanish = languages[1];
        for sentence in
            ["She keeps her money in the bank.", "We fished from the bank of the river."]
        {
            writeln!(out, "\n{sentence}")?;
            for sense in model.senses(Query::new("bank").context(sentence), english)?.iter() {
                let words = Vec::from_iter(sense.concept.words(spanish)).join(", ");
                let definition = sense.concept.definition(english).unwrap_or_default();
                writeln!(out, "  {:.2}  {words}: {definition}", sense.probability)?;
            }
        }

        let scores = fixtures::similarity_set()?.predict(&model, Lookup::Guess)?.scores();
        let spearman = scores.spearman.unwrap_or(f64::NAN);
        let pairs = scores.covered;
        Ok(writeln!(
            out,
            "\nSpearman {spearman:.2} on {pairs} model-labelled English-Spanish pairs"
        )?)
    })
}

fn row<'a>(cells: impl IntoIterator<Item = &'a str>) -> String {
    let line: String = cells.into_iter().map(|cell| format!("{cell:<13} ")).collect();
    line.trim_end().to_owned()
}
