//! Reading the members of a tar archive as streams. Nothing is written to disk.

use std::io::{self, Cursor, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use lexwalk_core::{Error, Result, limits};

use crate::quote::plain;

const CHUNK_BYTES: u64 = 1 << 18;

pub(super) fn is_tar(head: &[u8]) -> bool {
    head.get(257..262) == Some(b"ustar") && head[..257].contains(&0)
}

/// A member's bytes as they arrive. The tar crate's own reader cannot move between threads.
pub(super) struct Member {
    chunks: Receiver<Vec<u8>>,
    chunk: Cursor<Vec<u8>>,
}

impl Read for Member {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.chunk.position() == self.chunk.get_ref().len() as u64 {
            self.chunk = Cursor::new(self.chunks.recv().unwrap_or_default());
        }
        self.chunk.read(buffer)
    }
}

/// Calls `read` with each regular file, named as if the archive at `path` were a folder.
pub(super) fn for_each_member(
    archive: &mut (dyn Read + Send),
    path: &Path,
    read: &mut dyn FnMut(&Path, Member) -> Result<()>,
) -> Result<()> {
    std::thread::scope(|scope| {
        let (sender, members) = sync_channel(0);
        let unpacker = scope.spawn(move || unpack(archive, sender));
        let outcome =
            members.into_iter().try_for_each(|(name, member)| read(&path.join(name), member));
        // A damaged archive cuts its member short, so its error is the cause of any other.
        let unpacked = unpacker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        unpacked.map_err(|cause| {
            let cause = plain(&cause.to_string());
            Error::file(path, format_args!("the archive cannot be read: {cause}"))
        })?;
        outcome
    })
}

fn unpack(archive: &mut dyn Read, members: SyncSender<(PathBuf, Member)>) -> io::Result<()> {
    let mut archive = tar::Archive::new(archive);
    for entry in archive.entries()? {
        let mut entry = entry?;
        if !entry.header().entry_type().is_file() {
            continue;
        }
        // The name goes into messages, so it must be short and stay on one line.
        let name: String = String::from_utf8_lossy(&entry.path_bytes())
            .chars()
            .filter(|character| !character.is_control())
            .take(limits::WORD_BYTES)
            .collect();
        let name = Path::new(&name)
            .components()
            .filter(|piece| matches!(piece, Component::Normal(_)))
            .collect();
        let (sender, chunks) = sync_channel(16);
        if members.send((name, Member { chunks, chunk: Cursor::default() })).is_err() {
            return Ok(());
        }
        let mut left = entry.size();
        while left > 0 {
            let mut chunk = vec![0; left.min(CHUNK_BYTES) as usize];
            entry.read_exact(&mut chunk)?;
            left -= chunk.len() as u64;
            if sender.send(chunk).is_err() {
                break;
            }
        }
    }
    // The compressed stream's checksum comes after the archive's last member.
    io::copy(&mut archive.into_inner(), &mut io::sink()).map(drop)
}
