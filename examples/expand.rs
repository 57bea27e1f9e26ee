//! Cross-lingual query expansion: turns a search query into one for documents in other languages.

mod support;

use std::process::ExitCode;

use anyhow::Context;
use clap::Parser;
use lexwalk::Language;
use support::model::ModelFlags;

/// Rewrites a search query for other languages, with alternatives for each of its terms.
#[derive(Parser)]
struct Arguments {
    #[command(flatten)]
    model: ModelFlags,
    /// The language of the query
    #[arg(long, value_name = "L")]
    from: Language,
    /// The languages of the documents
    #[arg(long, value_name = "L,..", value_delimiter = ',', required = true)]
    to: Vec<Language>,
    /// The most alternatives for a term
    #[arg(short, value_name = "N", default_value_t = 3)]
    k: usize,
    /// The lowest cosine that an alternative may have with its term
    #[arg(long, value_name = "X", default_value_t = 0.5)]
    min_cosine: f32,
    /// The query
    #[arg(value_name = "WORD", required = true)]
    query: Vec<String>,
}

fn main() -> ExitCode {
    support::run(|out| {
        let Arguments { model, from, to, k, min_cosine, query } = Arguments::parse();
        lexwalk::Error::check(
            (-1.0..=1.0).contains(&min_cosine),
            "--min-cosine",
            min_cosine,
            "from -1 to 1",
        )?;
        let model = model.open()?.with_language(from)?;
        // Embedding the query also splits it, keeping phrases such as "hot dog" together.
        let query = model
            .embed(from, &query.join(" "))
            .context("the model has no vector for any word of the query")?;
        let terms: Vec<&str> = query.terms.iter().map(|term| term.text.as_str()).collect();

        for language in to {
            let mut groups = Vec::new();
            for (term, found) in terms.iter().zip(model.translate_batch(&terms, from, language, k)?)
            {
                let close = found.into_iter().flatten().filter(|word| word.cosine >= min_cosine);
                let mut choices: Vec<String> = close.map(|word| quoted(word.spelling)).collect();
                // A term with no translation, such as a name, is best searched for as it is.
                if choices.is_empty() || language == from {
                    choices.insert(0, quoted(term));
                }
                groups.push(format!("({})", choices.join(" OR ")));
            }
            writeln!(out, "{language}: {}", groups.join(" AND "))?;
        }
        Ok(())
    })
}

fn quoted(spelling: &str) -> String {
    serde_json::Value::from(spelling.replace('_', " ")).to_string()
}
