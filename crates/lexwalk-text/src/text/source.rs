//! Files and streams, handed out a block at a time to whichever thread asks.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};

use lexwalk_core::io::{decode, decompress};
use lexwalk_core::{Error, Language, Result};
use walkdir::WalkDir;

/// Small enough that a block and its ids stay in a core's cache.
const BLOCK_BYTES: usize = 1 << 18;

type Stream<'a> = Box<dyn Read + Send + 'a>;

/// A file, a folder or a stream that the caller named.
pub(super) struct Input<'a> {
    pub(super) name: PathBuf,
    pub(super) sources: Vec<Source<'a>>,
}

/// One file or stream.
pub(super) struct Source<'a> {
    pub(super) language: Language,
    pub(super) path: PathBuf,
    /// The size as stored, or 0 if that is unknown.
    pub(super) bytes: u64,
    state: Mutex<State<'a>>,
}

enum State<'a> {
    Unopened(Option<Stream<'a>>),
    Open { text: Stream<'a>, left_over: Vec<u8>, next: Place },
    Finished,
}

/// Where a block starts in its source.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub(super) block: u64,
    pub(super) line: u64,
}

impl<'a> Input<'a> {
    /// A file, or the files under a folder in the order of their names, less the hidden ones.
    pub(super) fn path(language: Language, path: &Path) -> Result<Self> {
        let mut sources = Vec::new();
        let entries = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
        for entry in entries.filter_entry(|entry| {
            entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
        }) {
            let (metadata, entry) =
                entry.and_then(|entry| Ok((entry.metadata()?, entry))).map_err(|failure| {
                    let path = failure.path().unwrap_or(path).to_owned();
                    let looped = || io::Error::other("the link leads back to its own folder");
                    Error::io(path, failure.into_io_error().unwrap_or_else(looped))
                })?;
            // A pipe may be named, but one inside a folder would only make the reading hang.
            if metadata.is_file() || (entry.depth() == 0 && !metadata.is_dir()) {
                let state = Mutex::new(State::Unopened(None));
                sources.push(Source {
                    language,
                    path: entry.into_path(),
                    bytes: metadata.len(),
                    state,
                });
            }
        }
        Ok(Self { name: path.to_owned(), sources })
    }

    pub(super) fn stream(language: Language, stream: impl Read + Send + 'a, name: &Path) -> Self {
        let state = Mutex::new(State::Unopened(Some(Box::new(stream))));
        let source = Source { language, path: name.to_owned(), bytes: 0, state };
        Self { name: name.to_owned(), sources: vec![source] }
    }

    /// UTF-8 that is in memory, and so is neither decompressed nor decoded.
    pub(super) fn memory(language: Language, text: &'a str, name: &Path) -> Self {
        let state = Mutex::new(State::open(Box::new(text.as_bytes())));
        let source = Source { language, path: name.to_owned(), bytes: 0, state };
        Self { name: name.to_owned(), sources: vec![source] }
    }
}

impl<'a> State<'a> {
    fn open(text: Stream<'a>) -> Self {
        Self::Open { text, left_over: Vec::new(), next: Place { block: 0, line: 1 } }
    }
}

impl<'a> Source<'a> {
    /// Replaces the contents of `block` with the next text. Stored bytes are added to `consumed`.
    pub(super) fn next_block(
        &self,
        block: &mut Vec<u8>,
        consumed: &'a AtomicU64,
    ) -> Result<Option<Place>> {
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        let (mut text, mut left_over, place) = loop {
            match std::mem::replace(&mut *state, State::Finished) {
                State::Finished => return Ok(None),
                State::Open { text, left_over, next } => break (text, left_over, next),
                State::Unopened(stream) => {
                    let text = self.open(stream, consumed);
                    *state = State::open(text.map_err(|cause| Error::io(&self.path, cause))?);
                }
            }
        };
        block.clear();
        block.append(&mut left_over);
        let read = text.by_ref().take(BLOCK_BYTES as u64).read_to_end(block);
        if read.map_err(|cause| Error::io(&self.path, cause))? == BLOCK_BYTES {
            left_over.extend(block.drain(cut_point(block)..));
            let next = Place { block: place.block + 1, line: place.line + count_lines(block) };
            *state = State::Open { text, left_over, next };
        }
        Ok(Some(place))
    }

    fn open(&self, stream: Option<Stream<'a>>, consumed: &'a AtomicU64) -> io::Result<Stream<'a>> {
        let stream = match stream {
            Some(stream) => stream,
            None => Box::new(File::open(&self.path)?),
        };
        Ok(Box::new(decode(decompress(Metered { stream, consumed })?)))
    }
}

/// Where a full block ends: at a line end, failing that a blank, failing that any character.
fn cut_point(block: &[u8]) -> usize {
    // The last byte stays behind, as it may be the first half of a CRLF.
    let window = block.len() - BLOCK_BYTES..block.len() - 1;
    let tail = &block[window.clone()];
    let separator = memchr::memrchr(b'\n', tail)
        .or_else(|| memchr::memrchr(b'\r', tail).filter(|_| !block.ends_with(b"\r\n")))
        .or_else(|| memchr::memrchr2(b' ', b'\t', tail));
    let starts_a_character = |&byte: &u8| byte & 0xc0 != 0x80;
    let cut = separator.map(|at| at + 1).or_else(|| tail.iter().rposition(starts_a_character));
    window.start + cut.unwrap_or(tail.len())
}

/// The line ends in `text`: LF, CRLF or, where there is neither, CR.
pub(super) fn count_lines(text: &[u8]) -> u64 {
    match memchr::memchr_iter(b'\n', text).count() {
        0 => memchr::memchr_iter(b'\r', text).count() as u64,
        lines => lines as u64,
    }
}

struct Metered<'a> {
    stream: Stream<'a>,
    consumed: &'a AtomicU64,
}

impl Read for Metered<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.stream.read(buffer)?;
        self.consumed.fetch_add(length as u64, Ordering::Relaxed);
        Ok(length)
    }
}
