//! Why a download failed.

use std::path::PathBuf;

use lexwalk_core::Language;

/// Why wordnets could not be fetched. The message is complete: it includes its cause.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum DownloadError {
    /// A setting is wrong, the cache cannot be written, or the monitor cancelled.
    #[error(transparent)]
    Core(#[from] lexwalk_core::Error),
    /// Nothing is published for a language.
    #[error("there is no wordnet to download for the language {language}; give a file of your own")]
    NoWordnet {
        /// The language.
        language: Language,
    },
    /// Offline mode is on, and the cache lacks a sound copy of a file.
    #[error("{} is missing or damaged, and offline mode is on; copy {url} there", path.display())]
    Offline {
        /// Where the file belongs.
        path: PathBuf,
        /// Where it is published.
        url: String,
    },
    /// The server says that it has no such file, or has one with no words.
    #[error("{url}: the server has no such file")]
    NotFound {
        /// The file's address.
        url: String,
    },
    /// A file is over [`Downloader::max_bytes`](super::Downloader::max_bytes).
    #[error("{url}: the file is larger than the limit of {limit} bytes")]
    TooLarge {
        /// The file's address.
        url: String,
        /// The limit.
        limit: u64,
    },
    /// The server could not be reached, refused, or sent something other than the file.
    #[error("{url}: {problem}{}", tried(*attempts))]
    Transfer {
        /// The file's address.
        url: String,
        /// What went wrong the last time.
        problem: String,
        /// How often it was tried.
        attempts: u32,
    },
}

fn tried(attempts: u32) -> String {
    if attempts > 1 { format!(" (tried {attempts} times)") } else { String::new() }
}
