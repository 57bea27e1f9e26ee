//! Prints the nearest words or the translations of some words, and can draw them.

#[path = "support/plot/mod.rs"]
mod plot;
mod support;

use std::fmt::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::ensure;
use clap::Parser;
use lexwalk::Language;
use lexwalk::io::FilePlan;
use lexwalk::vectors::Found;
use support::model::ModelFlags;

/// Prints the nearest words or the translations of some words, with their cosines.
#[derive(Parser)]
struct Arguments {
    #[command(flatten)]
    model: ModelFlags,
    /// The language of the words
    #[arg(long, value_name = "L")]
    from: Language,
    /// Translate into this language, by CSLS [default: the nearest words of all languages]
    #[arg(long, value_name = "L")]
    to: Option<Language>,
    /// How many words to find for each
    #[arg(short, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..))]
    k: u32,
    /// Use only words that are in the vocabulary, with no guesses for the others
    #[arg(long)]
    exact: bool,
    /// Also draw the words and what was found, coloured by language
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
    /// Words or phrases
    #[arg(value_name = "WORD", required = true)]
    words: Vec<String>,
}

fn main() -> ExitCode {
    support::run(|out| {
        let Arguments { model, from, to, k, exact, plot, words } = Arguments::parse();
        plot.as_deref().map(plot::check_output).transpose()?;
        FilePlan::new().reads([&model.vectors]).writes(&plot).check()?;
        let model = model.open()?.with_language(from)?;
        let results = match to {
            Some(to) => model.translate_batch(&words, from, to, k as usize)?,
            None => model.nearest_batch(&words, from, None, k as usize)?,
        };

        // Printed last, so that a closed pipe does not cost the plot.
        let mut text = String::new();
        let (mut picture, mut unknown) = (plot::Picture::default(), Vec::new());
        for (word, neighbours) in words.iter().zip(results) {
            let answer =
                if exact { model.lookup_exact(from, word) } else { model.lookup(from, word) };
            let Some((answer, neighbours)) = answer.zip(neighbours) else {
                unknown.push(word);
                continue;
            };
            write!(text, "{word} [{from}]")?;
            if answer.found != Found::Exact {
                write!(
                    text,
                    ", guessed from {} ({:?})",
                    model.spelling(answer.rows[0]),
                    answer.found
                )?;
            }
            writeln!(text)?;
            for neighbour in &neighbours {
                writeln!(
                    text,
                    "  {:6.3}  {}  {}",
                    neighbour.cosine, neighbour.language, neighbour.spelling
                )?;
            }
            if plot.is_some() {
                picture.add(&model, (from, word), answer.vector, &neighbours)?;
            }
        }

        if let Some(path) = plot.filter(|_| unknown.len() < words.len()) {
            picture.save(&path)?;
        }
        out.write_all(text.as_bytes())?;
        ensure!(unknown.is_empty(), "the model has no vector for {unknown:?} in {from}");
        Ok(())
    })
}
