//! The flags that say which graph to load.

use std::fmt::Display;
use std::path::PathBuf;
use std::str::FromStr;

use lexwalk::Language;
use lexwalk::wordnet::{Format, Graph, Loader, RelationWeights};

use super::note;

#[derive(clap::Args)]
pub(crate) struct GraphFlags {
    /// A wordnet, knowledge base or glossary: a file, an archive or a folder
    #[arg(long, value_name = "PATH", num_args = 1..)]
    pub(crate) wordnet: Vec<PathBuf>,
    /// The format of a --wordnet file, if its contents do not show it: turtle, edge-list, ...
    #[arg(long, value_name = "PATH=FORMAT", value_parser = of_file::<Format>)]
    wordnet_format: Vec<(PathBuf, Format)>,
    /// The columns of a --wordnet table: in turn, as in source,-,target, or by its own header, as in source=Child,target=Parent
    #[arg(long, value_name = "PATH=NAME,..", value_parser = of_file::<String>)]
    wordnet_columns: Vec<(PathBuf, String)>,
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

fn of_file<T: FromStr<Err: Display>>(text: &str) -> Result<(PathBuf, T), String> {
    let (path, value) = text.split_once('=').ok_or("start with the file's path and =")?;
    Ok((path.into(), value.parse().map_err(|error: T::Err| error.to_string())?))
}

impl GraphFlags {
    pub(crate) fn loader(&self, languages: &[Language]) -> Loader {
        let mut loader = Loader::new();
        for (path, format) in &self.wordnet_format {
            loader = loader.format(path, *format);
        }
        for (path, columns) in &self.wordnet_columns {
            loader = loader.columns(path, columns.split(','));
        }
        loader
            .languages(languages.iter().copied())
            .gloss_links(!self.no_gloss_links)
            .relation_weights(self.relation_weights.clone().unwrap_or_default())
            .max_senses(self.max_senses)
            .separate_concepts(self.separate_concepts)
    }

    /// Loads the graph, and says on standard error what it holds and what was skipped.
    pub(crate) fn load(&self, languages: &[Language]) -> anyhow::Result<Graph> {
        let (graph, report) = self.loader(languages).load(&self.wordnet)?;
        report.notes().iter().for_each(|line| note(format_args!("{line}")));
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
