//! The flags that say which graph to load.

use std::path::PathBuf;

use lexwalk::Language;
use lexwalk::wordnet::{Graph, Loader, RelationWeights};

use super::note;

#[derive(clap::Args)]
pub(crate) struct GraphFlags {
    /// A wordnet, knowledge base or glossary: a file, an archive or a folder
    #[arg(long, value_name = "PATH", num_args = 1..)]
    pub(crate) wordnet: Vec<PathBuf>,
    /// Derive no links from definitions
    #[arg(long)]
    no_gloss_links: bool,
    /// Weights for relations, such as antonym=0,gloss=0.5,*=2; 0 leaves one out
    #[arg(long, value_name = "NAME=X,..")]
    relation_weights: Option<RelationWeights>,
    /// Keep only each word's N likeliest senses; 0 keeps them all
    #[arg(long, value_name = "N", default_value_t = 0)]
    max_senses: u32,
    /// Keep the synsets of a second wordnet with relations as concepts of their own
    #[arg(long)]
    separate_concepts: bool,
}

impl GraphFlags {
    pub(crate) fn loader(&self, languages: &[Language]) -> Loader {
        Loader::new()
            .languages(languages.iter().copied())
            .gloss_links(!self.no_gloss_links)
            .relation_weights(self.relation_weights.clone().unwrap_or_default())
            .max_senses(self.max_senses)
            .separate_concepts(self.separate_concepts)
    }

    /// Loads the graph, and says on standard error what it holds and what was skipped.
    pub(crate) fn load(&self, languages: &[Language]) -> anyhow::Result<Graph> {
        let (graph, report) = self.loader(languages).load(&self.wordnet)?;
        for source in &report.sources {
            for skipped in &source.skipped {
                note(format_args!("{}: skipped {} {}", source.file, skipped.count, skipped.reason));
            }
        }
        report.warnings.iter().for_each(|warning| note(format_args!("warning: {warning}")));
        let words: Vec<_> = report
            .languages
            .iter()
            .map(|own| format!("{} words in {}", own.words, own.language))
            .collect();
        note(format_args!(
            "{} concepts, {} edges, {}",
            graph.concepts(),
            graph.edge_count(),
            words.join(", ")
        ));
        Ok(graph)
    }
}
