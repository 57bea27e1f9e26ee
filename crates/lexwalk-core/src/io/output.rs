//! Writing a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use super::partial::PartialFile;
use crate::{Error, Result};

const COMPRESSED_EXTENSIONS: [&str; 3] = ["gz", "xz", "bz2"];

/// Names for what the process already has open. That may be a file which the shell appends to.
const DESCRIPTORS: [&str; 4] = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc/self/fd"];

/// The extension that names a file's format, in lower case: `vec` for `a.vec` and `a.VEC.gz`.
pub fn format_extension(path: &Path) -> Option<String> {
    let last = extension(path)?;
    if COMPRESSED_EXTENSIONS.contains(&last.as_str()) {
        extension(Path::new(path.file_stem()?))
    } else {
        Some(last)
    }
}

fn extension(path: &Path) -> Option<String> {
    Some(path.extension()?.to_str()?.to_ascii_lowercase())
}

/// Fails now if [`write_atomically`] could not start on `path`. Before long work, a
/// [`FilePlan`](super::FilePlan) checks this and that no input is in the way.
pub fn check_writable(path: &Path) -> Result<()> {
    Destination::of(path).map(drop).map_err(|cause| Error::io(path, cause))
}

/// Has `write` fill a temporary file, which then takes the place of `path`.
///
/// After an error or a crash, any earlier file is intact. What a killed process leaves behind is
/// removed by the next write, or check, in that folder. A name ending in `.gz`, `.xz` or `.bz2`
/// is compressed. A device, a pipe or a descriptor such as `/dev/stdout` is written directly. An
/// [`Error`] that `write` wraps with [`io::Error::other`] comes back as itself.
pub fn write_atomically(
    path: &Path,
    write: impl FnOnce(&mut (dyn Write + Send)) -> io::Result<()>,
) -> Result<()> {
    replace(path, |file| fill(file, path, write))
}

/// [`write_atomically`] for bytes that are stored as they are, whatever the name ends in.
pub fn write_verbatim(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, |mut file| file.write_all(bytes))
}

fn replace(path: &Path, fill: impl FnOnce(&File) -> io::Result<()>) -> Result<()> {
    let written = Destination::of(path).and_then(|destination| match destination {
        Destination::Stream => fill(&File::options().append(true).open(path)?),
        Destination::Replacement { partial, target } => {
            fill(partial.file())?;
            partial.rename(&target)
        }
    });
    written.map_err(|cause| Error::io(path, cause))
}

enum Destination {
    Stream,
    Replacement { partial: PartialFile, target: PathBuf },
}

impl Destination {
    fn of(path: &Path) -> io::Result<Self> {
        let earlier = match fs::metadata(path) {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => None,
            // Any other failure, such as a name that is too long, would recur at the rename.
            found => Some(found?),
        };
        let names_a_folder = path.as_os_str().to_string_lossy().ends_with(std::path::is_separator);
        if names_a_folder || earlier.as_ref().is_some_and(fs::Metadata::is_dir) {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        let is_descriptor = DESCRIPTORS.iter().any(|name| path.starts_with(name));
        if earlier.as_ref().is_some_and(|earlier| is_descriptor || !earlier.is_file()) {
            return Ok(Self::Stream);
        }
        // A link keeps pointing at the file, which is replaced where it lives.
        let target = resolve(path)?;
        let partial = PartialFile::create(target.parent().ok_or(io::ErrorKind::IsADirectory)?)?;
        if let Some(earlier) = earlier {
            partial.file().set_permissions(earlier.permissions())?;
        }
        Ok(Self::Replacement { partial, target })
    }
}

/// The path with no links or dots in it, of a file that need not exist yet.
pub(super) fn resolve(path: &Path) -> io::Result<PathBuf> {
    match fs::canonicalize(path) {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => {
            let path = std::path::absolute(path)?;
            let (folder, name) = path.parent().zip(path.file_name()).ok_or(cause)?;
            match fs::read_link(&path) {
                Ok(target) => resolve(&folder.join(target)),
                Err(_) => Ok(fs::canonicalize(folder)?.join(name)),
            }
        }
        // Links that form a loop fail here with another kind of error, which ends the recursion.
        found => found,
    }
}

fn fill(
    file: &File,
    path: &Path,
    write: impl FnOnce(&mut (dyn Write + Send)) -> io::Result<()>,
) -> io::Result<()> {
    // Finishing by a drop would hide a full disk.
    match extension(path).as_deref() {
        Some("gz") => {
            buffered(flate2::write::GzEncoder::new(file, flate2::Compression::default()), write)?
                .try_finish()
        }
        Some("xz") => buffered(liblzma::write::XzEncoder::new(file, 1), write)?.try_finish(),
        Some("bz2") => {
            buffered(bzip2::write::BzEncoder::new(file, bzip2::Compression::default()), write)?
                .try_finish()
        }
        _ => buffered(file, write).map(drop),
    }
}

fn buffered<W: Write + Send>(
    sink: W,
    write: impl FnOnce(&mut (dyn Write + Send)) -> io::Result<()>,
) -> io::Result<W> {
    let mut buffer = BufWriter::with_capacity(1 << 18, sink);
    write(&mut buffer)?;
    buffer.into_inner().map_err(io::IntoInnerError::into_error)
}
