//! Loads wordnets and says what they hold: concepts, edges, words, licences, and what was skipped.

mod support;

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use lexwalk::io::{FilePlan, write_atomically};
use lexwalk::{Graph, Language};
use serde_json::json;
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
    /// Also write each concept's id, words and definition, as a line of JSON for an encoder to read.
    #[arg(long, value_name = "FILE.jsonl")]
    concepts: Option<PathBuf>,
    /// Print the report as JSON.
    #[arg(long)]
    json: bool,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    support::run(|output| {
        FilePlan::new().reads(&arguments.graph.wordnet).writes(&arguments.concepts).check()?;
        let (graph, report) = arguments
            .graph
            .loader(&arguments.languages)
            // Nothing is walked here, so a lexicon without relations is still worth describing.
            .allow_edgeless(true)
            .load(&arguments.graph.wordnet)?;
        if let Some(path) = &arguments.concepts {
            write_atomically(path, |file| write_concepts(&graph, file))?;
        }
        if arguments.json {
            writeln!(output, "{}", serde_json::to_string(&report)?)?;
        } else {
            write!(output, "{report}")?;
        }
        Ok(())
    })
}

fn write_concepts(graph: &Graph, file: &mut dyn Write) -> io::Result<()> {
    let mut words = vec![BTreeMap::<Language, Vec<&str>>::new(); graph.concepts()];
    for word in graph.vocabulary().ids() {
        for language in graph.vocabulary().languages_of(word) {
            for sense in graph.senses(word) {
                let own = words[sense.concept.index()].entry(language).or_default();
                own.push(graph.written_form(sense));
            }
        }
    }
    for (concept, words) in graph.concept_ids().zip(words) {
        let (id, definition) =
            (graph.id(concept), graph.definitions(concept).next().map(|it| it.1));
        writeln!(file, "{}", json!({ "id": id, "words": words, "definition": definition }))?;
    }
    Ok(())
}
