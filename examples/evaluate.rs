//! Scores a model on word similarity sets and on dictionaries.

mod support;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::{ArgGroup, Parser};
use lexwalk::Language;
use lexwalk::eval::{Bootstrap, Interval, Lookup, Over, SimilaritySet};
use lexwalk::vectors::Embeddings;
use serde_json::{Value, json};

/// Scores a model on word similarity sets and on dictionaries.
#[derive(Parser)]
#[command(group(ArgGroup::new("test").required(true).multiple(true)))]
struct Arguments {
    /// The model: .lexwalk, or word2vec text or binary
    #[arg(long, value_name = "FILE")]
    vectors: PathBuf,
    /// The languages of the first and second word of each pair, such as en,es; or one for both
    #[arg(long, value_name = "L,L", value_parser = support::language_pair)]
    languages: [Language; 2],
    /// Similarity sets: two words and a rating a row
    #[arg(long, value_name = "FILE", num_args = 1.., group = "test")]
    pairs: Vec<PathBuf>,
    /// Use only words that are in the vocabulary, with no guesses for the others
    #[arg(long)]
    exact: bool,
    /// A second model, to test against the first on the rated pairs that both cover
    #[arg(long, value_name = "FILE", requires = "pairs")]
    against: Option<PathBuf>,
    /// Print one JSON object a line, with correlations from -1 to 1
    #[arg(long)]
    json: bool,
}

fn main() -> ExitCode {
    support::run(|out| {
        let arguments = Arguments::parse();
        let lookup = if arguments.exact { Lookup::Exact } else { Lookup::Guess };
        let sets =
            arguments.pairs.iter().map(|path| SimilaritySet::load(path, arguments.languages));
        let sets = sets.collect::<Result<Vec<_>, _>>()?;
        let model = Embeddings::open(&arguments.vectors)?;
        let rival = arguments.against.as_ref().map(Embeddings::open).transpose()?;

        let bootstrap = Bootstrap::default();
        for (path, set) in arguments.pairs.iter().zip(&sets) {
            let predictions = set.predict(&model, lookup)?;
            let scores = predictions.scores();
            let [covered, all] =
                [Over::Covered, Over::All].map(|over| predictions.interval(over, &bootstrap));
            let comparison = match &rival {
                Some(rival) => predictions.compare(&set.predict(rival, lookup)?, &bootstrap)?,
                None => None,
            };
            if arguments.json {
                let mut object = json!(scores);
                object["interval"] = json!(covered);
                object["interval_all"] = json!(all);
                if rival.is_some() {
                    object["against"] = json!(comparison);
                }
                print_json(out, path, object)?;
                continue;
            }
            writeln!(
                out,
                "{}\n  {:<16}{:>6}  Spearman  Pearson  95% interval",
                path.display(),
                "",
                "pairs"
            )?;
            let mut row = |name, pairs, spearman, pearson, interval| {
                let (spearman, pearson) = (points(spearman), points(pearson));
                writeln!(
                    out,
                    "  {name:<16}{pairs:>6}  {spearman:>8}  {pearson:>7}  {}",
                    range(interval)
                )
            };
            row("in vocabulary", scores.exact, scores.spearman_exact, None, None)?;
            row("covered", scores.covered, scores.spearman, scores.pearson, covered)?;
            row("all", scores.pairs, scores.spearman_all, scores.pearson_all, all)?;
            if let Some(test) = comparison {
                row(
                    "lead over rival",
                    test.shared,
                    Some(test.difference),
                    None,
                    Some(test.interval),
                )?;
                writeln!(out, "  paired test: p = {:.3}", test.p_value)?;
            } else if rival.is_some() {
                writeln!(out, "  paired test: undefined on the pairs that both models cover")?;
            }
        }
        if !arguments.json {
            let rule =
                if arguments.exact { "are not guessed" } else { "are guessed where possible" };
            writeln!(
                out,
                "Unknown words {rule}. Under \"all\", a pair with no answer gets the median cosine."
            )?;
        }
        Ok(())
    })
}

fn print_json(out: &mut dyn Write, path: &Path, mut object: Value) -> Result<()> {
    object["file"] = json!(path.to_string_lossy());
    Ok(writeln!(out, "{object}")?)
}

fn points(figure: Option<f64>) -> String {
    figure.map_or("-".to_owned(), |figure| format!("{:.1}", 100.0 * figure))
}

fn range(interval: Option<Interval>) -> String {
    interval.map_or("-".to_owned(), |Interval { low, high }| {
        format!("{} to {}", points(Some(low)), points(Some(high)))
    })
}
