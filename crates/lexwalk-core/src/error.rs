//! The errors that every lexwalk crate can meet.

use std::fmt::Display;
use std::path::{Path, PathBuf};

/// A result whose error is this crate's [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A fault in a file or a parameter, or a lack of memory. The message includes its cause.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A file could not be opened, read or written.
    #[error("{}: {cause}", path.display())]
    Io {
        /// The file.
        path: PathBuf,
        /// What the operating system or the decompressor said.
        cause: std::io::Error,
    },
    /// One line of a file is wrong.
    #[error("{}, line {line}: {problem}", path.display())]
    Line {
        /// The file.
        path: PathBuf,
        /// The line, counted from 1.
        line: u64,
        /// What is wrong with it.
        problem: String,
    },
    /// A file is wrong as a whole.
    #[error("{}: {problem}", path.display())]
    File {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        problem: String,
    },
    /// A parameter has a value that cannot work.
    #[error("{name} is {value}, but must be {expected}")]
    Parameter {
        /// The parameter.
        name: &'static str,
        /// The value that it was given.
        value: String,
        /// The values that would do.
        expected: String,
    },
    /// The system would not allocate a matrix.
    #[error("there is not enough memory for {rows} vectors of {dimensions} dimensions")]
    TooLarge {
        /// The number of vectors.
        rows: usize,
        /// The length of each.
        dimensions: usize,
    },
    /// A [`Monitor`](crate::Monitor) stopped the job.
    #[error("cancelled")]
    Cancelled,
}

impl Error {
    /// An [`Error::Io`], or the [`Error`] that `cause` only wraps, as a writer must to return one.
    pub fn io(path: impl AsRef<Path>, cause: std::io::Error) -> Self {
        cause.downcast().unwrap_or_else(|cause| Self::Io { path: path.as_ref().to_owned(), cause })
    }

    /// An [`Error::Line`].
    pub fn line(path: impl AsRef<Path>, line: u64, problem: impl Display) -> Self {
        Self::Line { path: path.as_ref().to_owned(), line, problem: problem.to_string() }
    }

    /// An [`Error::File`].
    pub fn file(path: impl AsRef<Path>, problem: impl Display) -> Self {
        Self::File { path: path.as_ref().to_owned(), problem: problem.to_string() }
    }

    /// An [`Error::Parameter`]. A value of over 500 characters is cut there.
    pub fn parameter(name: &'static str, value: impl Display, expected: impl Display) -> Self {
        let value = value.to_string().chars().take(500).collect();
        Self::Parameter { name, value, expected: expected.to_string() }
    }

    /// An [`Error::Parameter`] unless `valid` holds. State what is valid, so that NaN fails.
    pub fn check(
        valid: bool,
        name: &'static str,
        value: impl Display,
        expected: impl Display,
    ) -> Result<()> {
        if valid { Ok(()) } else { Err(Self::parameter(name, value, expected)) }
    }
}
