//! Opening a vector file of any format.

use std::fmt;
use std::io::{BufRead, Cursor, Read};
use std::path::Path;
use std::sync::Arc;

use lexwalk_core::{Error, Result, io, limits};
use serde::{Deserialize, Serialize};

use super::{Format, binary, native, text};
use crate::{Embeddings, pages};

/// Enough to hold a header and the start of the first rows.
const SAMPLE_BYTES: usize = 16 * limits::WORD_BYTES;

const FASTTEXT_MAGIC: [u8; 4] = 793_712_314u32.to_le_bytes();

/// How to read a vector file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ReadOptions {
    /// Reads only the first rows, which are normally the commonest words.
    pub limit: Option<usize>,
    /// Repairs keys that are not UTF-8 with U+FFFD, where the default is an error.
    pub lossy: bool,
}

/// What reading a vector file found. It displays as one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ReadReport {
    /// The format, as told from the contents.
    pub format: Format,
    /// The rows that were read, dropped ones included.
    pub rows: usize,
    /// Rows that were dropped because an earlier key normalises alike.
    pub duplicates: usize,
    /// Keys that [`ReadOptions::lossy`] repaired.
    pub repaired: usize,
}

impl fmt::Display for ReadReport {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { rows, duplicates, repaired, .. } = self;
        write!(
            formatter,
            "{rows} rows read, {duplicates} dropped as duplicates, {repaired} keys repaired"
        )
    }
}

impl Embeddings {
    /// Opens a native, word2vec, fastText `.vec` or GloVe file, plain or compressed.
    ///
    /// A native file is mapped, and only its header and bounds are checked: see
    /// [`verify`](Self::verify). While it is open, replace it only by renaming another over it, as
    /// [`save`](Self::save) does; changing it in place can crash the program.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        Ok(Self::open_with(path, ReadOptions::default())?.0)
    }

    /// [`open`](Self::open), with options and a report.
    pub fn open_with(path: impl AsRef<Path>, options: ReadOptions) -> Result<(Self, ReadReport)> {
        let path = path.as_ref();
        match pages::map(path).filter(|map| map.starts_with(&native::MAGIC)) {
            Some(map) => limited(native::read(Arc::new(map), path)?, options),
            None => read_plain(io::open(path)?, path, options),
        }
    }

    /// Reads any format that [`open`](Self::open) does from a stream. Errors call it `name`.
    pub fn read(
        input: impl Read + Send,
        name: impl AsRef<Path>,
        options: ReadOptions,
    ) -> Result<(Self, ReadReport)> {
        let plain = io::decompress(input).map_err(|cause| Error::io(&name, cause))?;
        read_plain(plain, name.as_ref(), options)
    }

    /// Uses the bytes of a native file in place, or a copy if they are not aligned to 8.
    pub fn from_bytes(bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> Result<Self> {
        native::read(Arc::new(bytes), Path::new("the model's bytes"))
    }

    /// Reads the whole of the native file that the model was opened from, and checks its checksum.
    ///
    /// Fails too for a model from anywhere else, since that has no checksum.
    pub fn verify(&self) -> Result<()> {
        let expected = "opened from a .lexwalk file, as only those have a checksum";
        Error::check(self.file.is_some(), "the model", "not from a native file", expected)?;
        self.check_intact()
    }

    /// [`verify`](Self::verify), but a model with no checksum passes.
    ///
    /// Call it before making one model from another, or damage would get a checksum of its own.
    pub fn check_intact(&self) -> Result<()> {
        self.file.as_ref().map_or(Ok(()), native::NativeFile::verify)
    }
}

fn read_plain(
    mut input: Box<dyn BufRead + Send + '_>,
    path: &Path,
    options: ReadOptions,
) -> Result<(Embeddings, ReadReport)> {
    let failed = |cause| Error::io(path, cause);
    let mut start = Vec::new();
    input.by_ref().take(SAMPLE_BYTES as u64).read_to_end(&mut start).map_err(failed)?;
    let named = Format::of(path).ok();
    if start.starts_with(&native::MAGIC) || named == Some(Format::Native) {
        if start.starts_with(&native::MAGIC) {
            input.read_to_end(&mut start).map_err(failed)?;
        }
        return limited(native::read(Arc::new(start), path)?, options);
    }
    if start.starts_with(&FASTTEXT_MAGIC) {
        return Err(Error::file(path, "this is a whole fastText model; open its .vec file"));
    }
    let export =
        || Error::file(path, "this format is only exported; open a .lexwalk, .vec or .bin file");
    if matches!(named, Some(Format::Npy | Format::Safetensors)) {
        return Err(export());
    }
    let is_binary = binary::recognise(&start, named == Some(Format::Binary));
    let input = Cursor::new(start).chain(input);
    let table = if is_binary {
        binary::read(input, path, options)?
    } else if named == Some(Format::Projector) {
        // Without keys, the first column would silently be taken for the words.
        Some(text::read(io::decode(input), path, options)?)
            .filter(|table| table.has_words())
            .ok_or_else(export)?
    } else {
        text::read(io::decode(input), path, options)?
    };
    table.into_model()
}

fn limited(model: Embeddings, options: ReadOptions) -> Result<(Embeddings, ReadReport)> {
    let model = match options.limit {
        Some(limit) if limit < model.len() => model.keep(|id, _| id.index() < limit)?,
        _ => model,
    };
    let report =
        ReadReport { format: Format::Native, rows: model.len(), duplicates: 0, repaired: 0 };
    Ok((model, report))
}
