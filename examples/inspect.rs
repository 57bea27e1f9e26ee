//! Loads wordnets and says what they hold: concepts, edges, words, licences, and what was skipped.

mod support;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use lexwalk::Language;
use lexwalk::wordnet::{Loader, RelationWeights};

/// Load wordnets and print their counts, their licences and what was skipped.
#[derive(Parser)]
struct Arguments {
    /// A wordnet or knowledge base: a file, an archive or a folder. Give as many as you like.
    #[arg(long, value_name = "PATH", required = true, num_args = 1..)]
    wordnet: Vec<PathBuf>,
    /// The languages to keep, such as en,es. The default is all.
    #[arg(long, value_name = "L,..", value_delimiter = ',')]
    languages: Vec<Language>,
    /// Do not derive gloss links from the definitions.
    #[arg(long)]
    no_gloss_links: bool,
    /// Weights for relations, such as antonym=0,gloss=0.5. A weight of 0 removes the edges.
    #[arg(long, value_name = "NAME=X,..")]
    relation_weights: Option<RelationWeights>,
    /// Keep only each word's N likeliest senses. 0 keeps them all.
    #[arg(long, value_name = "N", default_value_t = 0)]
    max_senses: u32,
    /// Keep the synsets of a second wordnet with relations as concepts of their own.
    #[arg(long)]
    separate_concepts: bool,
    /// Print the report as JSON.
    #[arg(long)]
    json: bool,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    support::run(|output| {
        let (_graph, report) = Loader::new()
            .languages(arguments.languages)
            .gloss_links(!arguments.no_gloss_links)
            .relation_weights(arguments.relation_weights.unwrap_or_default())
            .max_senses(arguments.max_senses)
            .separate_concepts(arguments.separate_concepts)
            // Nothing is walked here, so a lexicon without relations is still worth describing.
            .allow_edgeless(true)
            .load(&arguments.wordnet)?;
        if arguments.json {
            writeln!(output, "{}", serde_json::to_string(&report)?)?;
        } else {
            write!(output, "{report}")?;
        }
        Ok(())
    })
}
