//! Loads wordnets and says what they hold: concepts, edges, words, licences, and what was skipped.

mod support;

use std::process::ExitCode;

use clap::Parser;
use lexwalk::Language;
use support::graph::GraphFlags;

/// Load wordnets and print their counts, their licences and what was skipped.
#[derive(Parser)]
#[command(mut_arg("wordnet", |flag| flag.required(true)))]
struct Arguments {
    #[command(flatten)]
    graph: GraphFlags,
    /// The languages to keep, such as en,es. The default is all.
    #[arg(long, value_name = "L,..", value_delimiter = ',')]
    languages: Vec<Language>,
    /// Print the report as JSON.
    #[arg(long)]
    json: bool,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    support::run(|output| {
        let (_graph, report) = arguments
            .graph
            .loader(&arguments.languages)
            // Nothing is walked here, so a lexicon without relations is still worth describing.
            .allow_edgeless(true)
            .load(&arguments.graph.wordnet)?;
        if arguments.json {
            writeln!(output, "{}", serde_json::to_string(&report)?)?;
        } else {
            write!(output, "{report}")?;
        }
        Ok(())
    })
}
