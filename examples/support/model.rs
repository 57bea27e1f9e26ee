//! Opening a model, and saying what its reader dropped.

use std::path::{Path, PathBuf};

use lexwalk::vectors::{Embeddings, Format, ReadOptions, ReadReport};

use super::{named, note_skips};

/// The flags that say which model to open.
#[derive(clap::Args)]
pub(crate) struct ModelFlags {
    /// The model: .lexwalk, word2vec text or binary, or GloVe; plain or compressed
    #[arg(long, value_name = "FILE")]
    pub(crate) vectors: PathBuf,
    /// native, text, binary or glove [default: told from the contents]
    #[arg(long, value_name = "NAME", value_parser = named::<Format>)]
    pub(crate) vectors_format: Option<Format>,
}

impl ModelFlags {
    pub(crate) fn open(&self) -> lexwalk::Result<Embeddings> {
        open(&self.vectors, self.vectors_format)
    }
}

/// Opens a model, and says on standard error what was dropped.
pub(crate) fn open(path: &Path, format: Option<Format>) -> lexwalk::Result<Embeddings> {
    Ok(open_with(path, format, ReadOptions::default())?.0)
}

pub(crate) fn open_with(
    path: &Path,
    format: Option<Format>,
    options: ReadOptions,
) -> lexwalk::Result<(Embeddings, ReadReport)> {
    let (model, report) = match format {
        Some(format) => Embeddings::open_as(path, format, options)?,
        None => Embeddings::open_with(path, options)?,
    };
    note_skips(path, &report.skipped);
    Ok((model, report))
}
