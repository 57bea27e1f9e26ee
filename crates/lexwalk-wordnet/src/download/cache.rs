//! The files on disk, and the notes beside them that spare checking or asking twice.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use lexwalk_core::Error;
use lexwalk_core::io::{check_writable, write_atomically, write_verbatim};

use super::catalogue::Resource;
use super::verify::{Credit, verify};
use super::{Download, Result};

/// How long a server's "no such file" is believed. It could have come from a faulty proxy.
const ABSENCE_LASTS: Duration = Duration::from_secs(7 * 24 * 60 * 60);

/// The place of one resource in the cache.
#[derive(Debug)]
pub(super) struct Slot<'a> {
    resource: &'a Resource,
    folder: PathBuf,
    path: PathBuf,
}

impl<'a> Slot<'a> {
    pub(super) fn new(cache: &Path, resource: &'a Resource) -> Self {
        let folder = cache.join(resource.cache_folder());
        Self { resource, path: folder.join(&resource.file_name), folder }
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    /// The cached file, if it is sound. One that was copied in or has changed is checked in full.
    pub(super) fn read(&self) -> Option<Download> {
        let stamp = self.stamp().ok()?;
        let note = fs::read_to_string(self.note("sound")).unwrap_or_default();
        let credit = match note.lines().collect::<Vec<_>>()[..] {
            [noted, title, licence] if noted == stamp => {
                Credit { title: title.to_owned(), licence: licence.to_owned() }
            }
            _ => {
                let credit = verify(&fs::read(&self.path).ok()?, self.resource).ok()??;
                // A read-only cache works too, only more slowly.
                let _ = self.note_checked(&credit);
                credit
            }
        };
        Some(self.describe(credit, true))
    }

    /// Fails now if [`write`](Self::write) could not start.
    pub(super) fn prepare(&self) -> Result<()> {
        fs::create_dir_all(&self.folder).map_err(|cause| Error::io(&self.folder, cause))?;
        Ok(check_writable(&self.path)?)
    }

    /// Stores bytes that have been verified, whole or not at all.
    pub(super) fn write(&self, bytes: &[u8], credit: Credit) -> Result<Download> {
        write_verbatim(&self.path, bytes)?;
        self.note_checked(&credit)?;
        Ok(self.describe(credit, false))
    }

    pub(super) fn is_known_absent_from(&self, url: &str) -> bool {
        let note = self.note("absent");
        let written = fs::metadata(&note).and_then(|metadata| metadata.modified());
        written.is_ok_and(|written| written.elapsed().unwrap_or_default() < ABSENCE_LASTS)
            && fs::read_to_string(note).is_ok_and(|noted| noted == url)
    }

    pub(super) fn note_absent_from(&self, url: &str) -> Result<()> {
        Ok(write_atomically(&self.note("absent"), |note| note.write_all(url.as_bytes()))?)
    }

    fn note_checked(&self, Credit { title, licence }: &Credit) -> Result<()> {
        let write =
            |note: &mut (dyn Write + Send)| writeln!(note, "{}\n{title}\n{licence}", self.stamp()?);
        Ok(write_atomically(&self.note("sound"), write)?)
    }

    fn note(&self, kind: &str) -> PathBuf {
        self.folder.join(format!(".{}.{kind}", self.resource.file_name))
    }

    /// Text that changes when the file does.
    fn stamp(&self) -> io::Result<String> {
        let metadata = fs::metadata(&self.path)?;
        let written = metadata.modified()?.duration_since(std::time::UNIX_EPOCH);
        Ok(format!("{} {}", metadata.len(), written.unwrap_or_default().as_nanos()))
    }

    fn describe(&self, Credit { title, licence }: Credit, was_cached: bool) -> Download {
        let (path, language) = (self.path.clone(), self.resource.language);
        Download { path, language, title, licence, was_cached }
    }
}
