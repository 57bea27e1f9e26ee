//! Prints the nearest words or the translations of some words, and can draw them.

#[path = "support/plot/mod.rs"]
mod plot;
mod support;

use std::fmt::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::ensure;
use clap::Parser;
use lexwalk::io::FilePlan;
use lexwalk::vectors::{Found, Neighbour, Neighbours, Query, Reason};
use lexwalk::{Language, PartOfSpeech};
use serde_json::{Value, json};
use support::model::ModelFlags;

/// Prints the nearest words or the translations of some words, with their cosines.
#[derive(Parser)]
struct Arguments {
    #[command(flatten)]
    model: ModelFlags,
    /// The language of the words
    #[arg(long, value_name = "L")]
    from: Language,
    /// Translate into this language [default: the nearest words of all languages]
    #[arg(long, value_name = "L")]
    to: Option<Language>,
    /// How many words to find for each
    #[arg(short, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..))]
    k: u32,
    /// Keep to one part of speech: n, v, a or r
    #[arg(long, value_name = "P")]
    pos: Option<PartOfSpeech>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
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
        let Arguments { model, from, to, k, pos, json, exact, plot, words } = Arguments::parse();
        plot.as_deref().map(plot::check_output).transpose()?;
        FilePlan::new().reads([&model.vectors]).writes(&plot).check()?;
        let model = model.open()?.with_language(from)?;
        let queries: Vec<_> = words.iter().map(|it| Query::new(it).part_of_speech(pos)).collect();
        let results = match to {
            Some(to) => model.translate_queries(&queries, from, to, k as usize)?,
            None => model.nearest_queries(&queries, from, None, k as usize)?,
        };

        // Printed last, so that a closed pipe does not cost the plot.
        let mut text = String::new();
        let (mut picture, mut unknown) = (plot::Picture::default(), Vec::new());
        for (word, neighbours) in words.iter().zip(results) {
            let neighbours = neighbours.filter(|it| !exact || it.found == Found::Exact);
            if json {
                writeln!(text, "{}", as_json(word, neighbours.as_ref()))?;
            }
            let Some((neighbours, answer)) = neighbours.zip(model.lookup(from, word)) else {
                unknown.push(word);
                continue;
            };
            if !json {
                write!(text, "{word} [{from}]")?;
                if answer.found != Found::Exact {
                    let lemma = model.written(answer.rows[0]);
                    text += &support::guess(lemma, answer.found, answer.confidence);
                }
                writeln!(text)?;
                let explain = (to.is_some() && model.has_concepts()).then_some(from);
                neighbours.iter().try_for_each(|it| write_line(&mut text, it, explain))?;
            }
            if plot.is_some() {
                picture.add(&model, (from, word), answer.vector, &neighbours)?;
            }
        }

        if let Some(path) = plot.filter(|_| unknown.len() < words.len()) {
            picture.save(&path)?;
        }
        out.write_all(text.as_bytes())?;
        ensure!(json || unknown.is_empty(), "the model has no vector for {unknown:?} in {from}");
        Ok(())
    })
}

/// Writes a result and, given a language to explain in, the reason for it.
fn write_line(text: &mut String, word: &Neighbour<'_>, explain: Option<Language>) -> fmt::Result {
    write!(text, "  {:6.3}  {}  {}", word.cosine, word.language, word.written)?;
    match explain.map(|language| (language, word.reason)) {
        Some((language, Reason::Concept(concept))) => {
            let meaning = support::meaning(concept, language);
            writeln!(text, "  ({}: {meaning})", concept.part_of_speech())
        }
        Some((_, Reason::Vectors)) => writeln!(text, "  (by the vectors only)"),
        None => writeln!(text),
    }
}

fn as_json(word: &str, neighbours: Option<&Neighbours<'_>>) -> Value {
    let result = |word: &Neighbour<'_>| {
        let Neighbour { written, spelling, language, cosine, reason, .. } = *word;
        json!({
            "word": written, "spelling": spelling, "language": language, "cosine": cosine,
            "concept": reason.concept(),
        })
    };
    let results: Vec<_> = neighbours.into_iter().flatten().map(result).collect();
    let (found, confidence) =
        (neighbours.map(|it| it.found), neighbours.map_or(0.0, |it| it.confidence));
    json!({ "word": word, "found": found, "confidence": confidence, "results": results })
}
