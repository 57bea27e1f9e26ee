//! From paths to their contents: folders, archives, compression and encodings.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};

use lexwalk_core::io::{Expansion, decode};
use lexwalk_core::{Error, Language, Result};
use rayon::prelude::*;
use walkdir::WalkDir;

use super::{archive, pipe};
use crate::format::Description;
use crate::formats::{Contents, detect};
use crate::reading::Input;

/// How much of a file is looked at to tell its format.
const HEAD_BYTES: u64 = 1 << 16;

/// How many archives may lie one inside another.
const ARCHIVE_DEPTH: usize = 2;

/// What some files hold.
#[derive(Default)]
pub(super) struct Found {
    pub(super) contents: Contents,
    /// Each with the reason.
    pub(super) passed_over: Vec<(PathBuf, &'static str)>,
    /// The paths of the caller's descriptions that were used.
    pub(super) described: Vec<PathBuf>,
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
        self.contents.append(other.contents);
        self.passed_over.extend(other.passed_over);
        self.described.extend(other.described);
    }

    /// Refuses a folder or an archive that the user named if it gave nothing.
    fn or_refuse(self, path: &Path) -> Result<Self> {
        if !self.contents.is_empty() {
            return Ok(self);
        }
        // The reason that most files share is the likeliest to be the user's.
        let mut reasons = BTreeMap::new();
        for (file, reason) in &self.passed_over {
            reasons.entry(reason).or_insert((0, file)).0 += 1;
        }
        let commonest = reasons.into_iter().max_by_key(|(_, (count, _))| *count);
        let detail =
            commonest.map(|(reason, (_, file))| format!(" ({}: {reason})", file.display()));
        let problem = "it holds no wordnet; a table with no concept column must be named by itself";
        Err(Error::file(path, format_args!("{problem}{}", detail.unwrap_or_default())))
    }
}

/// Reads files with one loader's settings.
pub(super) struct Files<'a> {
    pub(super) languages: &'a [Language],
    /// The files that the user named, by their real paths.
    pub(super) named: Vec<PathBuf>,
    pub(super) descriptions: &'a BTreeMap<PathBuf, Description>,
}

impl Files<'_> {
    /// Reads a file, an archive or a folder that the user named.
    pub(super) fn read_path(&self, path: &Path) -> Result<Found> {
        if !path.is_dir() {
            return self.read_file(path, true);
        }
        let is_hidden = |entry: &walkdir::DirEntry| {
            entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".")
        };
        let mut files = Vec::new();
        for entry in
            WalkDir::new(path).follow_links(true).into_iter().filter_entry(|e| !is_hidden(e))
        {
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
        // A file that is named beside its folder is read once.
        let count = files.len();
        files.retain(|file| {
            self.named.is_empty()
                || !file.canonicalize().is_ok_and(|real| self.named.contains(&real))
        });
        let found = files.par_iter().with_max_len(1).map(|file| self.read_file(file, false));
        let found = Found::gather(found.collect())?;
        if files.len() < count { Ok(found) } else { found.or_refuse(path) }
    }

    fn read_file(&self, path: &Path, is_named: bool) -> Result<Found> {
        let file = File::open(path).map_err(|cause| Error::io(path, cause))?;
        self.read_stream(file, path, is_named)
    }

    /// Reads the bytes of a file, which may be compressed and may be an archive.
    pub(super) fn read_stream(
        &self,
        bytes: impl Read + Send,
        path: &Path,
        is_named: bool,
    ) -> Result<Found> {
        let expansion = Expansion::default();
        self.read_nested(&mut expansion.count(bytes), &expansion, path, is_named, 0)
    }

    /// [`read_stream`](Self::read_stream), for bytes that lie inside `depth` archives.
    fn read_nested(
        &self,
        bytes: &mut (dyn Read + Send),
        expansion: &Expansion,
        path: &Path,
        is_named: bool,
        depth: usize,
    ) -> Result<Found> {
        let fail = |cause| Error::io(path, cause);
        let mut rest = expansion.decompress(bytes).map_err(fail)?;
        let (mut head, mut start) = (Vec::new(), Vec::new());
        rest.by_ref().take(HEAD_BYTES).read_to_end(&mut head).map_err(fail)?;
        decode(&head[..]).read_to_end(&mut start).map_err(fail)?;
        let (is_tar, is_zip) = (archive::is_tar(&head), archive::is_zip(&head));
        let mut bytes = Cursor::new(head).chain(rest);
        let mut found = Found::default();

        let problem = if is_tar || is_zip {
            if depth == ARCHIVE_DEPTH {
                let problem =
                    format_args!("archives nest deeper than the limit of {ARCHIVE_DEPTH}");
                return Err(Error::file(path, problem));
            }
            // A zip archive of one file is only that file's compression.
            let mut visit = |name: &Path, member: &mut (dyn Read + Send), is_single: bool| {
                found.add(self.read_nested(
                    member,
                    expansion,
                    name,
                    is_named && is_single,
                    depth + 1,
                )?);
                Ok(())
            };
            if is_tar {
                archive::read_tar(&mut bytes, path, &mut visit)?;
            }
            if is_tar || archive::read_zip(&mut bytes, path, expansion, &mut visit)? {
                return if is_named { found.or_refuse(path) } else { Ok(found) };
            }
            "this is a workbook or another office document; save the sheet as CSV"
        } else if start.contains(&0) {
            "this is not text; if it is UTF-16 with no byte order mark, save it as UTF-8"
        } else {
            let (described, plain) = (self.description(path), Description::default());
            found.described.extend(described.map(|own| own.0.clone()));
            let description = described.map_or(&plain, |own| own.1);
            let input = Input { path, languages: self.languages, is_named, description };
            match detect(&String::from_utf8_lossy(&start), input) {
                Ok(format) => {
                    let read = |pipe| found.contents.read(format, decode(pipe), input);
                    pipe::read_ahead(&mut bytes, read).map_err(fail)??;
                    if !found.contents.is_empty() {
                        return Ok(found);
                    }
                    "this is WN-LMF with no <Lexicon>"
                }
                Err(problem) => problem,
            }
        };
        if is_named {
            return Err(Error::file(path, problem));
        }
        found.passed_over.push((path.to_owned(), problem));
        Ok(found)
    }

    /// What the caller said of a file or, failing that, of the folder or archive that holds it.
    fn description(&self, path: &Path) -> Option<(&PathBuf, &Description)> {
        let absolute = |path: &Path| std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        let holds = |own: &(&PathBuf, _)| absolute(path).starts_with(absolute(own.0));
        self.descriptions.iter().filter(holds).max_by_key(|own| absolute(own.0))
    }
}
