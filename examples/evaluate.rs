//! Scores a model on word similarity sets and on dictionaries.

mod support;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::{ArgGroup, Parser};
use lexwalk::Language;
use lexwalk::eval::{
    Bootstrap, Interval, Lookup, Over, Predictions, Retrieval, SimilaritySet, TranslationRanks,
    TranslationTest,
};
use lexwalk::io::{Table, TableReport};
use serde_json::{Value, json};
use support::model::ModelFlags;

/// Scores a model on word similarity sets and on dictionaries.
#[derive(Parser)]
#[command(group(ArgGroup::new("test").required(true).multiple(true)))]
struct Arguments {
    #[command(flatten)]
    model: ModelFlags,
    /// The languages of the first and second word of each pair, such as en,es; or one for both
    #[arg(long, value_name = "L,L", value_parser = support::language_pair)]
    languages: [Language; 2],
    /// Similarity sets: two words and a rating a row
    #[arg(long, value_name = "FILE", num_args = 1.., group = "test")]
    pairs: Vec<PathBuf>,
    /// The sets' columns, by name or by number from 1: the rating, or two words and the rating
    #[arg(long, value_name = "A,B,C", value_delimiter = ',', requires = "pairs")]
    columns: Vec<String>,
    /// For each set that holds only words, a file with a rating a row
    #[arg(long, value_name = "FILE", num_args = 1.., requires = "pairs")]
    gold: Vec<PathBuf>,
    /// Dictionaries: a word and a translation a row
    #[arg(long, value_name = "FILE", num_args = 1.., group = "test")]
    dictionary: Vec<PathBuf>,
    /// The dictionary's two columns, by name or by number from 1 [default: told from the contents]
    #[arg(long, value_name = "A,B", value_delimiter = ',', requires = "dictionary")]
    dictionary_columns: Vec<String>,
    /// How to rank translations: by cosine, by csls, or as translate does
    #[arg(long, value_name = "NAME,..", value_delimiter = ',', value_parser = support::named::<Retrieval>)]
    #[arg(default_value = "cosine,csls,translate")]
    by: Vec<Retrieval>,
    /// Use only words that are in the vocabulary, with no guesses for the others
    #[arg(long)]
    exact: bool,
    /// A second model, to test against the first by a paired test
    #[arg(long, value_name = "FILE")]
    against: Option<PathBuf>,
    /// Print one JSON object a line, with correlations from -1 to 1
    #[arg(long)]
    json: bool,
}

fn main() -> ExitCode {
    support::run(|out| {
        let Arguments {
            model,
            languages,
            pairs,
            columns,
            gold,
            dictionary,
            dictionary_columns,
            by,
            exact,
            against,
            json,
        } = Arguments::parse();
        let lookup = if exact { Lookup::Exact } else { Lookup::Guess };
        ensure!(gold.is_empty() || gold.len() == pairs.len(), "give a --gold file for each set");
        let sets = pairs
            .iter()
            .enumerate()
            .map(|(at, path)| read_set(path, gold.get(at), &columns, languages));
        let sets = sets.collect::<Result<Vec<_>, _>>()?;
        let dictionaries =
            dictionary.iter().map(|path| support::dictionary(path, &dictionary_columns, languages));
        let dictionaries = dictionaries.collect::<Result<Vec<_>, _>>()?;
        let model = model.open()?;
        let rival = against.map(|path| support::model::open(&path, None)).transpose()?;

        for (path, (set, table)) in pairs.iter().zip(&sets) {
            let predict = |model| set.predict(model, lookup).context(path.display().to_string());
            let rival = rival.as_ref().map(predict).transpose()?;
            print_similarity(out, table, &predict(&model)?, rival.as_ref(), json)?;
        }
        for (path, dictionary) in dictionary.iter().zip(&dictionaries) {
            let test = |model| {
                TranslationTest::new(model, dictionary, languages, lookup)
                    .context(path.display().to_string())
            };
            let (test, rival) = (test(&model)?, rival.as_ref().map(test).transpose()?);
            for &retrieval in &by {
                let rival = rival.as_ref().map(|rival| rival.ranks(retrieval)).transpose()?;
                print_translation(out, path, &test.ranks(retrieval)?, rival.as_ref(), json)?;
            }
        }
        if !json {
            let rule = if exact { "are not guessed" } else { "are guessed where possible" };
            writeln!(out, "Unknown words {rule}.")?;
            writeln!(
                out,
                "Under \"all\", no answer counts as the median cosine, or as a wrong translation."
            )?;
        }
        Ok(())
    })
}

fn read_set(
    path: &Path,
    gold: Option<&PathBuf>,
    columns: &[String],
    languages: [Language; 2],
) -> Result<(SimilaritySet, TableReport)> {
    let mut table = Table::open(path)?.with_columns(columns)?;
    let mut gold = gold.map(|path| Table::open(path)).transpose()?;
    let set = match &mut gold {
        Some(gold) => SimilaritySet::read_with_gold(&mut table, gold, languages)?,
        None => SimilaritySet::read(&mut table, languages)?,
    };
    for read in [&table].into_iter().chain(&gold) {
        support::note_skips(read.path(), &read.report().skipped);
    }
    Ok((set, table.report().clone()))
}

fn print_similarity(
    out: &mut dyn Write,
    TableReport { path, columns, .. }: &TableReport,
    predictions: &Predictions<'_>,
    rival: Option<&Predictions<'_>>,
    json: bool,
) -> Result<()> {
    let (scores, bootstrap) = (predictions.scores(), Bootstrap::default());
    let [covered, all] =
        [Over::Covered, Over::All].map(|over| predictions.interval(over, &bootstrap));
    let test = rival.map(|rival| predictions.compare(rival, &bootstrap)).transpose()?;
    if json {
        let mut object = json!(scores);
        object["columns"] = json!(columns);
        object["interval"] = json!(covered);
        object["interval_all"] = json!(all);
        if let Some(test) = test {
            object["against"] = json!(test);
        }
        return print_json(out, path, object);
    }
    writeln!(out, "{}, columns {}", path.display(), columns.join(", "))?;
    writeln!(out, "{:>24}  Spearman  Pearson  95% interval", "pairs")?;
    let mut row = |name, pairs, spearman, pearson, interval| {
        let (spearman, pearson) = (points(spearman), points(pearson));
        writeln!(out, "  {name:<16}{pairs:>6}  {spearman:>8}  {pearson:>7}  {}", range(interval))
    };
    row("in vocabulary", scores.exact, scores.spearman_exact, None, None)?;
    row("covered", scores.covered, scores.spearman, scores.pearson, covered)?;
    row("all", scores.pairs, scores.spearman_all, scores.pearson_all, all)?;
    match test {
        Some(Some(test)) => {
            row("lead over rival", test.shared, Some(test.difference), None, Some(test.interval))?;
            writeln!(out, "  paired test: p = {:.3}", test.p_value)?;
        }
        Some(None) => writeln!(out, "  paired test: undefined on the pairs that both cover")?,
        None => {}
    }
    Ok(())
}

fn print_translation(
    out: &mut dyn Write,
    path: &Path,
    ranks: &TranslationRanks<'_>,
    rival: Option<&TranslationRanks<'_>>,
    json: bool,
) -> Result<()> {
    let scores = ranks.scores();
    let test = rival.map(|rival| ranks.compare(rival, &Bootstrap::default())).transpose()?;
    if json {
        let mut object = json!(scores);
        if let Some(test) = test {
            object["against"] = json!(test);
        }
        return print_json(out, path, object);
    }
    let measure = match scores.retrieval {
        Retrieval::Cosine => "cosine",
        Retrieval::Csls => "CSLS",
        Retrieval::Translate => "translate",
    };
    writeln!(out, "{}, by {measure}\n{:>24}   at 1   at 5  at 10    MRR", path.display(), "words")?;
    for (name, words, accuracy) in [
        ("in vocabulary", scores.exact, scores.accuracy_exact),
        ("guessed", scores.covered - scores.exact, scores.accuracy_guessed),
        ("covered", scores.covered, scores.accuracy),
        ("all", scores.words, scores.accuracy_all),
    ] {
        let shares =
            accuracy.map_or([None; 4], |of| [of.at_1, of.at_5, of.at_10, of.mrr].map(Some));
        let shares = shares.map(|share| format!("{:>7}", points(share))).concat();
        writeln!(out, "  {name:<16}{words:>6}{shares}")?;
    }
    if let Some(test) = test {
        let (lead, interval) = (points(Some(test.difference)), range(Some(test.interval)));
        writeln!(out, "  lead over rival {:>6}{lead:>7}  95% interval {interval}", test.words)?;
        writeln!(out, "  paired test: p = {:.3}", test.p_value)?;
    }
    Ok(())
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
