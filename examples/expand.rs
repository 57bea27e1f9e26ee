//! Cross-lingual query expansion: turns a search query into one for documents in other languages.

mod support;

use std::process::ExitCode;

use clap::Parser;
use lexwalk::Language;
use lexwalk::search::Expander;
use support::model::ModelFlags;

/// Rewrites a search query for other languages, in tantivy's and Lucene's syntax.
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
    /// The most translations of a term
    #[arg(short, value_name = "N", default_value_t = 3)]
    k: usize,
    /// The lowest cosine that an alternative may have with its term [default: 0.5, or any for a
    /// word that shares a concept with it]
    #[arg(long, value_name = "X")]
    min_cosine: Option<f32>,
    /// Leave out plurals and other forms, for an engine that stems
    #[arg(long)]
    no_forms: bool,
    /// The query
    #[arg(value_name = "WORD", required = true)]
    query: Vec<String>,
}

fn main() -> ExitCode {
    support::run(|out| {
        let Arguments { model, from, to, k, min_cosine, no_forms, query } = Arguments::parse();
        if let Some(cosine) = min_cosine {
            let is_cosine = (-1.0..=1.0).contains(&cosine);
            lexwalk::Error::check(is_cosine, "--min-cosine", cosine, "from -1 to 1")?;
        }
        let model = model.open()?.with_language(from)?;
        for language in to {
            let mut expander = Expander::new(&model, language)?.translations(k);
            if let Some(cosine) = min_cosine {
                expander = expander.min_cosine(cosine)?;
            }
            if no_forms {
                expander = expander.without_forms();
            }
            writeln!(out, "{language}: {}", expander.expand(from, &query.join(" "))?)?;
        }
        Ok(())
    })
}
