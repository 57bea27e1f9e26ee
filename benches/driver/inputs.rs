//! Generated files, for measuring a stage at several sizes.

use std::path::PathBuf;

use anyhow::Result;
use lexwalk::io::write_atomically;
use serde_json::{Value, json};

use crate::support::generated;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Kind {
    /// English in WN-LMF; the size is in concepts.
    Wordnet,
    /// Raw text; the size is in tokens.
    Prose,
    /// Spanish and English vectors; the size is in words a language.
    Model,
}

/// Writes a generated input.
#[derive(clap::Args)]
pub(crate) struct Generate {
    #[arg(long)]
    kind: Kind,
    #[arg(long)]
    size: u32,
    #[arg(long)]
    output: PathBuf,
}

impl Generate {
    pub(crate) fn run(self) -> Result<Value> {
        let write =
            |text: String| write_atomically(&self.output, |file| file.write_all(text.as_bytes()));
        match self.kind {
            Kind::Wordnet => write(generated::wordnets(self.size)?.0),
            Kind::Prose => write(generated::prose(self.size.into())),
            Kind::Model => generated::bilingual(self.size as usize, 0).0.save(&self.output),
        }?;
        Ok(json!({}))
    }
}
