//! From paths to parts: folders, archives, compression and encodings.

use std::fs::File;
use std::io::{self, BufReader, Cursor, Read};
use std::path::{Path, PathBuf};

use lexwalk_core::io::{Expansion, decode};
use lexwalk_core::{Error, Language, Result};
use rayon::prelude::*;
use walkdir::WalkDir;

use super::archive;
use crate::formats::{self, Part};

/// How much of a file is looked at to tell its format.
const HEAD_BYTES: u64 = 1 << 16;

/// How many archives may lie one inside another.
const ARCHIVE_DEPTH: usize = 2;

/// What some files hold.
#[derive(Default)]
pub(super) struct Found {
    pub(super) parts: Vec<Part>,
    pub(super) passed_over: Vec<PathBuf>,
}

impl Found {
    /// Gathers the results of reading several files. The first error is the one reported.
    pub(super) fn gather(results: Vec<Result<Self>>) -> Result<Self> {
        let mut all = Self::default();
        for found in results {
            all.add(found?);
        }
        Ok(all)
    }

    fn add(&mut self, other: Self) {
        self.parts.extend(other.parts);
        self.passed_over.extend(other.passed_over);
    }

    /// Refuses a folder or an archive that the user named if it gave nothing.
    fn or_refuse(self, path: &Path) -> Result<Self> {
        if self.parts.is_empty() {
            let problem = "it holds no wordnet; a table or a glossary must be named by itself";
            return Err(Error::file(path, problem));
        }
        Ok(self)
    }
}

/// Reads a file, an archive or a folder that the user named.
pub(super) fn read_path(path: &Path, languages: &[Language]) -> Result<Found> {
    if !path.is_dir() {
        return read_file(path, true, languages);
    }
    let is_hidden = |entry: &walkdir::DirEntry| {
        entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let mut files = Vec::new();
    for entry in WalkDir::new(path).follow_links(true).into_iter().filter_entry(|e| !is_hidden(e)) {
        match entry {
            Ok(entry) if entry.file_type().is_file() => files.push(entry.into_path()),
            Err(error) if error.loop_ancestor().is_none() => {
                let path = error.path().unwrap_or(path).to_owned();
                return Err(Error::io(
                    path,
                    error.into_io_error().unwrap_or(io::ErrorKind::Other.into()),
                ));
            }
            _ => {}
        }
    }
    files.sort();
    let found = files.par_iter().with_max_len(1).map(|file| read_file(file, false, languages));
    Found::gather(found.collect())?.or_refuse(path)
}

fn read_file(path: &Path, named: bool, languages: &[Language]) -> Result<Found> {
    let file = File::open(path).map_err(|cause| Error::io(path, cause))?;
    read_stream(file, path, named, languages)
}

/// Reads the bytes of a file, which may be compressed and may be an archive.
pub(super) fn read_stream(
    bytes: impl Read + Send,
    path: &Path,
    named: bool,
    languages: &[Language],
) -> Result<Found> {
    let expansion = Expansion::default();
    read_nested(&mut expansion.count(bytes), &expansion, path, named, 0, languages)
}

/// [`read_stream`], for bytes that lie inside `depth` archives.
fn read_nested(
    bytes: &mut (dyn Read + Send),
    expansion: &Expansion,
    path: &Path,
    named: bool,
    depth: usize,
    languages: &[Language],
) -> Result<Found> {
    let fail = |cause| Error::io(path, cause);
    let mut bytes = expansion.decompress(bytes).map_err(fail)?;
    let mut head = Vec::new();
    bytes.by_ref().take(HEAD_BYTES).read_to_end(&mut head).map_err(fail)?;
    let mut start = Vec::new();
    decode(&head[..]).read_to_end(&mut start).map_err(fail)?;
    let format = if archive::is_tar(&head) {
        if depth == ARCHIVE_DEPTH {
            let problem = format_args!("archives nest deeper than the limit of {ARCHIVE_DEPTH}");
            return Err(Error::file(path, problem));
        }
        let (mut found, mut bytes) = (Found::default(), Cursor::new(head).chain(bytes));
        archive::for_each_member(&mut bytes, path, &mut |name, mut member| {
            found.add(read_nested(&mut member, expansion, name, false, depth + 1, languages)?);
            Ok(())
        })?;
        return if named { found.or_refuse(path) } else { Ok(found) };
    } else if head.starts_with(b"PK\x03\x04") {
        Err("this is a zip archive or a workbook; unpack it, or save the sheet as CSV")
    } else if start.contains(&0) {
        Err("this is not text; if it is UTF-16 with no byte order mark, save it as UTF-8")
    } else {
        formats::detect(&String::from_utf8_lossy(&start), path, named)
    };
    let problem = match format {
        Ok(format) => {
            let text: Box<dyn Read + Send> = Box::new(decode(Cursor::new(head).chain(bytes)));
            let parts = formats::read(format, BufReader::new(text), path, languages)?;
            if !parts.is_empty() {
                return Ok(Found { parts, passed_over: Vec::new() });
            }
            "this is WN-LMF with no <Lexicon>"
        }
        Err(problem) => problem,
    };
    if named {
        return Err(Error::file(path, problem));
    }
    Ok(Found { parts: Vec::new(), passed_over: vec![path.to_owned()] })
}
