//! Vector files: which formats there are, and opening and saving them.

mod binary;
mod blocks;
mod entries;
mod exports;
mod mapped;
mod native;
mod open;
mod options;
mod save;
mod table;
mod text;

use std::path::Path;

use lexwalk_core::{Error, Result, io};
use serde::{Deserialize, Serialize};

pub(crate) use native::NativeFile;
pub use options::{ReadOptions, ReadReport};
pub use save::{SaveOptions, check_output, plan_output};
pub use table::RowFilter;

/// A kind of vector file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    /// `.lexwalk`: everything that a model holds.
    Native,
    /// `.vec` or `.txt`: word2vec's and fastText's text, with a header.
    Text,
    /// `.bin`: word2vec's binary.
    Binary,
    /// `.glove`: text with no header.
    Glove,
    /// `.npy`, with the keys beside it in `NAME.keys.txt`. Only written.
    Npy,
    /// `.safetensors`, with the keys in its metadata. Only written.
    Safetensors,
    /// `.tsv` and `NAME.metadata.tsv`, for the TensorBoard projector. Only written.
    Projector,
}

impl Format {
    /// The format that a file name's extension stands for, before any `.gz`, `.xz` or `.bz2`.
    pub fn of(path: impl AsRef<Path>) -> Result<Self> {
        match io::format_extension(path.as_ref()).as_deref() {
            Some("lexwalk") => Ok(Self::Native),
            Some("vec" | "txt") => Ok(Self::Text),
            Some("bin") => Ok(Self::Binary),
            Some("glove") => Ok(Self::Glove),
            Some("npy") => Ok(Self::Npy),
            Some("safetensors") => Ok(Self::Safetensors),
            Some("tsv") => Ok(Self::Projector),
            _ => Err(Error::file(
                path,
                "the name must end in .lexwalk, .vec, .txt, .bin, .glove, .npy, .safetensors or .tsv",
            )),
        }
    }
}
