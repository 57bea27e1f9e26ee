//! The jobs that lead from wordnets and text to a trained model.

use std::path::PathBuf;

use anyhow::Result;
use lexwalk::recipes::Constraints;
use lexwalk::skipgram::{Settings, SimdLevel, Trainer};
use lexwalk::text::{Mixture, Part, Text, write_corpus};
use lexwalk::walk::{self, Length, Walks};
use lexwalk::wordnet::Loader;
use lexwalk::{Corpus, Language, Silent, Spellings, WordPairs};
use serde_json::{Value, json};

use crate::support::read_epoch;
use crate::time;

/// Loads wordnets.
#[derive(clap::Args)]
pub(crate) struct Load {
    #[arg(long, num_args = 1..)]
    wordnet: Vec<PathBuf>,
    #[arg(long)]
    gloss_links: bool,
}

impl Load {
    pub(crate) fn run(self) -> Result<Value> {
        let loader = Loader::new().gloss_links(self.gloss_links);
        let ((graph, _), seconds) = time(|| loader.load(&self.wordnet))?;
        Ok(json!({ "seconds": seconds, "concepts": graph.concepts() }))
    }
}

/// Makes walks in memory, in all the wordnets' languages, and then writes them if asked to.
#[derive(clap::Args)]
pub(crate) struct Walk {
    #[arg(long, num_args = 1..)]
    wordnet: Vec<PathBuf>,
    #[arg(long)]
    tokens: u64,
    #[arg(long)]
    output: Option<PathBuf>,
}

impl Walk {
    pub(crate) fn run(self) -> Result<Value> {
        let (graph, _) = Loader::new().load(&self.wordnet)?;
        let settings = walk::Settings::new(graph.languages(), Length::Tokens(self.tokens));
        let walks = Walks::new(&graph, settings)?;
        let ((), seconds) = time(|| read_epoch(&walks))?;
        self.output.map(|path| write_corpus(&walks, path, &Silent)).transpose()?;
        Ok(json!({ "seconds": seconds, "rate": self.tokens as f64 / seconds }))
    }
}

/// Tokenises raw English and counts its words, and then writes some of it if asked to.
#[derive(clap::Args)]
pub(crate) struct Tokenise {
    #[arg(long)]
    text: PathBuf,
    #[arg(long, requires = "output")]
    tokens: Option<u64>,
    #[arg(long, requires = "tokens")]
    output: Option<PathBuf>,
}

impl Tokenise {
    pub(crate) fn run(self) -> Result<Value> {
        let (text, seconds) = time(|| Text::open(Language::ENGLISH, &self.text))?;
        if let Some((tokens, path)) = self.tokens.zip(self.output) {
            let part = Part::new(&text).tokens(tokens.min(text.tokens()));
            write_corpus(&Mixture::new([part], Spellings::Separate, 1)?, path, &Silent)?;
        }
        Ok(json!({ "seconds": seconds, "rate": text.tokens() as f64 / seconds }))
    }
}

/// Trains on a tokenised file, with the paper's settings.
#[derive(clap::Args)]
pub(crate) struct Train {
    #[arg(long)]
    corpus: PathBuf,
    #[arg(long, default_value_t = Settings::default().dimensions)]
    dimensions: usize,
    #[arg(long, default_value_t = 1)]
    epochs: u32,
    #[arg(long, default_value_t = Settings::default().learning_rate)]
    learning_rate: f32,
    #[arg(long)]
    threads: Option<usize>,
    #[arg(long, value_parser = |name: &str| serde_json::from_value::<SimdLevel>(name.into()))]
    simd: Option<SimdLevel>,
    /// Wordnets to mine constraints from.
    #[arg(long, num_args = 1..)]
    constraints: Vec<PathBuf>,
    #[arg(long)]
    output: Option<PathBuf>,
}

impl Train {
    pub(crate) fn run(self) -> Result<Value> {
        let Self { dimensions, epochs, learning_rate, threads, simd, .. } = self;
        let settings =
            Settings { dimensions, epochs, learning_rate, threads, simd, ..Settings::default() };
        let (text, constraints) = (Text::open_tokenised(&self.corpus, &Silent)?, self.mine()?);
        let trainer = Trainer::new(settings).constraints(constraints.as_ref());
        let ((model, report), seconds) = time(|| trainer.train(&text))?;
        self.output.map(|path| model.save(path)).transpose()?;
        Ok(json!({
            "seconds": seconds,
            "rate": report.tokens_per_second(),
            "words": model.len(),
        }))
    }

    fn mine(&self) -> Result<Option<WordPairs>> {
        if self.constraints.is_empty() {
            return Ok(None);
        }
        let (graph, _) = Loader::new().gloss_links(false).load(&self.constraints)?;
        Ok(Some(Constraints::Both.mine(&graph, graph.languages())?))
    }
}
