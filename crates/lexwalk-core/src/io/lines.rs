//! Reading text line by line, in bounded memory, with errors that name the line.

use std::fmt::{self, Display};
use std::io::BufRead;
use std::path::{Path, PathBuf};

use super::open_text;
use crate::{Error, Result, limits};

/// The lines of a text, which may end in LF, CRLF or CR.
pub struct Lines<'a> {
    text: Box<dyn BufRead + Send + 'a>,
    path: PathBuf,
    line: Vec<u8>,
    number: u64,
    after_carriage_return: bool,
}

impl<'a> Lines<'a> {
    /// Opens a file with [`open_text`].
    pub fn open(path: &Path) -> Result<Self> {
        Ok(Self::new(open_text(path)?, path))
    }

    /// Reads UTF-8 from `text`. Errors call it `path`.
    pub fn new(text: impl BufRead + Send + 'a, path: &Path) -> Self {
        Self {
            text: Box::new(text),
            path: path.to_owned(),
            line: Vec::new(),
            number: 0,
            after_carriage_return: false,
        }
    }

    /// The next line's number, from 1, and its text without the line end.
    ///
    /// Fails on a line that is not UTF-8 or is longer than [`limits::LINE_BYTES`].
    pub fn next_line(&mut self) -> Result<Option<(u64, &str)>> {
        if !self.advance()? {
            return Ok(None);
        }
        match std::str::from_utf8(&self.line) {
            Ok(line) if !line.contains('\0') => Ok(Some((self.number, line))),
            _ => Err(self.error("this is not UTF-8 text; save the file as UTF-8")),
        }
    }

    /// An error at the line that was read last.
    pub fn error(&self, problem: impl Display) -> Error {
        Error::line(&self.path, self.number, problem)
    }

    /// The name that errors give the text.
    pub fn path(&self) -> &Path {
        &self.path
    }

    fn advance(&mut self) -> Result<bool> {
        self.line.clear();
        self.number += 1;
        loop {
            let available = self
                .text
                .fill_buf()
                .map_err(|cause| Error::line(&self.path, self.number, cause))?;
            if available.is_empty() {
                self.number -= u64::from(self.line.is_empty());
                return Ok(!self.line.is_empty());
            }
            let start = usize::from(
                std::mem::take(&mut self.after_carriage_return) && available[0] == b'\n',
            );
            let rest = &available[start..];
            let end = memchr::memchr2(b'\n', b'\r', rest);
            self.line.extend_from_slice(&rest[..end.unwrap_or(rest.len())]);
            self.after_carriage_return = end.is_some_and(|end| rest[end] == b'\r');
            let used = start + end.map_or(rest.len(), |end| end + 1);
            self.text.consume(used);
            if self.line.len() > limits::LINE_BYTES {
                return Err(self.error(format_args!(
                    "the line is longer than the limit of {} bytes",
                    limits::LINE_BYTES
                )));
            }
            if end.is_some() {
                return Ok(true);
            }
        }
    }
}

impl fmt::Debug for Lines<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Lines")
            .field("path", &self.path)
            .field("number", &self.number)
            .finish_non_exhaustive()
    }
}
