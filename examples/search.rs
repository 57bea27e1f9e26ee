//! Cross-lingual search: ranks the lines of a file for queries in any language of the model.

mod support;

use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use lexwalk::Language;
use lexwalk::io::Lines;
use lexwalk::search::{Hit, Index};
use serde_json::json;
use support::model::ModelFlags;

/// Finds the documents that match each query best. A document or a query is a line.
#[derive(Parser)]
#[command(group = clap::ArgGroup::new("input").required(true))]
struct Arguments {
    #[command(flatten)]
    model: ModelFlags,
    /// The documents, one a line
    #[arg(long, value_name = "FILE")]
    documents: PathBuf,
    /// The language of the documents
    #[arg(long = "in", value_name = "L")]
    language: Language,
    /// The language of the queries
    #[arg(long, value_name = "L")]
    from: Language,
    /// The most results for a query
    #[arg(short, value_name = "N", default_value_t = 5)]
    k: usize,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
    /// A file of queries, one a line
    #[arg(long, value_name = "FILE", group = "input")]
    queries: Option<PathBuf>,
    /// Queries. Put quotes around one of several words
    #[arg(value_name = "QUERY", group = "input")]
    typed: Vec<String>,
}

fn main() -> ExitCode {
    support::run(|out| {
        let Arguments { model, documents, language, from, k, json, queries, typed } =
            Arguments::parse();
        let queries = queries.as_deref().map_or(Ok(typed), lines)?;
        let documents = lines(&documents)?;
        let model = model.open()?.with_language(language)?;
        model.check_language(from)?;

        let mut index = Index::new(&model);
        // Ids count from 0 in the order of adding, so a document's line is its id plus 1.
        index.add_batch(language, &documents)?;
        let mut out = BufWriter::new(out);
        for (query, hits) in queries.iter().zip(index.search_batch(from, &queries, k)?) {
            if json {
                let result = |hit: &Hit<'_>| json!({"line": hit.id.0 + 1, "score": hit.score, "text": hit.text});
                let results: Vec<_> = hits.iter().map(result).collect();
                writeln!(out, "{}", json!({"query": query, "results": results}))?;
            } else {
                print_text(&mut out, query, &hits)?;
            }
        }
        Ok(out.flush()?)
    })
}

fn print_text(out: &mut impl Write, query: &str, hits: &[Hit<'_>]) -> std::io::Result<()> {
    let plain = |text: &str| text.replace(char::is_control, " ");
    writeln!(out, "{}{}", plain(query), if hits.is_empty() { ": no results" } else { "" })?;
    for hit in hits {
        let pairs: Vec<_> =
            hit.matches.iter().map(|pair| format!("{} = {}", pair.query, pair.document)).collect();
        let (line, text, pairs) = (hit.id.0 + 1, plain(hit.text), plain(&pairs.join(", ")));
        writeln!(out, "  {:.3}  line {line}: {text}  [{pairs}]", hit.score)?;
    }
    Ok(())
}

fn lines(path: &Path) -> lexwalk::Result<Vec<String>> {
    let (mut file, mut lines) = (Lines::open(path)?, Vec::new());
    while let Some((_, line)) = file.next_line()? {
        lines.push(line.to_owned());
    }
    Ok(lines)
}
