//! Reading the members of tar and zip archives as streams. Nothing is written to disk.

use std::io::{self, Cursor, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::mpsc::{SyncSender, sync_channel};

use lexwalk_core::io::Expansion;
use lexwalk_core::{Error, Result, limits};

use super::pipe::{self, Pipe};
use crate::quote::plain;

/// Takes each member with its name, as if the archive were a folder, and whether it is the only one.
pub(super) type Visit<'a> = &'a mut dyn FnMut(&Path, &mut (dyn Read + Send), bool) -> Result<()>;

pub(super) fn is_tar(head: &[u8]) -> bool {
    head.get(257..262) == Some(b"ustar") && head[..257].contains(&0)
}

pub(super) fn is_zip(head: &[u8]) -> bool {
    head.starts_with(b"PK\x03\x04")
}

/// Visits the files of a tar archive. The tar crate's reader cannot move between threads, so it
/// gets one of its own.
pub(super) fn read_tar(
    archive: &mut (dyn Read + Send),
    path: &Path,
    visit: Visit<'_>,
) -> Result<()> {
    std::thread::scope(|scope| {
        let (sender, members) = sync_channel(0);
        let unpacker = scope.spawn(move || unpack(archive, sender));
        let outcome = members
            .into_iter()
            .try_for_each(|(name, mut member)| visit(&path.join(name), &mut member, false));
        // A damaged archive cuts its member short, so its error is the cause of any other.
        let unpacked = unpacker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        unpacked.map_err(|cause| unreadable(path, "archive", &cause))?;
        outcome
    })
}

fn unpack(archive: &mut dyn Read, members: SyncSender<(PathBuf, Pipe)>) -> io::Result<()> {
    let mut archive = tar::Archive::new(archive);
    for entry in archive.entries()? {
        let mut entry = entry?;
        if entry.header().entry_type().is_file() {
            let (writer, member) = pipe::new();
            if members.send((member_name(&entry.path_bytes()), member)).is_err() {
                return Ok(());
            }
            writer.copy(&mut entry)?;
        }
    }
    // The compressed stream's checksum comes after the archive's last member.
    io::copy(&mut archive.into_inner(), &mut io::sink()).map(drop)
}

/// Visits the files of a zip archive, and tells whether it is one and not an office document.
///
/// Its directory is at its end, so the compressed bytes are held in memory.
pub(super) fn read_zip(
    source: &mut dyn Read,
    path: &Path,
    expansion: &Expansion,
    visit: Visit<'_>,
) -> Result<bool> {
    let mut bytes = Vec::new();
    source.read_to_end(&mut bytes).map_err(|cause| Error::io(path, cause))?;
    let fail = |cause| unreadable(path, "zip archive", &cause);
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(fail)?;
    if ["[Content_Types].xml", "mimetype"].iter().any(|name| archive.index_for_name(name).is_some())
    {
        return Ok(false);
    }
    // macOS adds a folder of resource forks.
    let is_file = |name: &[u8]| !name.ends_with(b"/") && !name.starts_with(b"__MACOSX/");
    let is_single = archive.file_names_raw().filter(|name| is_file(name)).count() == 1;
    for index in 0..archive.len() {
        let member = archive.by_index(index).map_err(fail)?;
        if is_file(member.name_raw()) && !member.is_symlink() {
            let name = path.join(member_name(member.name_raw()));
            visit(&name, &mut expansion.limit(member), is_single)?;
        }
    }
    Ok(true)
}

/// The name goes into messages, so it must be short, stay on one line and stay inside its archive.
fn member_name(bytes: &[u8]) -> PathBuf {
    let name = String::from_utf8_lossy(bytes);
    let name: String =
        name.chars().filter(|own| !own.is_control()).take(limits::WORD_BYTES).collect();
    Path::new(&name).components().filter(|piece| matches!(piece, Component::Normal(_))).collect()
}

fn unreadable(path: &Path, kind: &str, cause: &dyn std::error::Error) -> Error {
    Error::file(path, format_args!("the {kind} cannot be read: {}", plain(&cause.to_string())))
}
