//! What can go wrong in loading.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use lexwalk_core::Language;

use crate::quote::plain;

/// A result whose error is this crate's [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A fault in a file, or in a set of files. The message is complete: it includes its cause.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A file is unreadable or malformed, or a parameter is wrong.
    #[error(transparent)]
    Core(#[from] lexwalk_core::Error),
    /// A file is sound, but does not make a right graph with the files beside it.
    #[error("{}: {cause}; {cure}", path.display())]
    Join {
        /// The file.
        path: PathBuf,
        /// What would go wrong.
        cause: String,
        /// What to do about it.
        cure: String,
    },
    /// No file has words in a language that was asked for.
    #[error("no file has words in the language {missing}; they have {}", list(found))]
    Language {
        /// The language that was asked for.
        missing: Language,
        /// The languages that the files are known to have.
        found: Vec<Language>,
    },
}

impl Error {
    pub(crate) fn join(path: &Path, cause: impl Display, cure: impl Display) -> Self {
        let [cause, cure] = [cause.to_string(), cure.to_string()].map(|text| plain(&text));
        Self::Join { path: path.to_owned(), cause, cure }
    }
}

fn list(languages: &[Language]) -> String {
    let codes: Vec<&str> = languages.iter().map(Language::as_str).collect();
    if codes.is_empty() { "none of those asked for".to_owned() } else { codes.join(", ") }
}
