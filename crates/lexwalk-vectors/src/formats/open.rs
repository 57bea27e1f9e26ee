//! Opening a vector file of any format.

use std::fs::File;
use std::io::{BufRead, Cursor, Read};
use std::path::Path;
use std::sync::Arc;

use lexwalk_core::{Error, Result, io, limits};

use super::table::{Request, RowFilter};
use super::{Format, ReadOptions, ReadReport, binary, native, text};
use crate::flat::SharedBytes;
use crate::{Embeddings, pages};

/// Enough to hold a header and the start of the first rows.
const SAMPLE_BYTES: u64 = 16 * limits::WORD_BYTES as u64;

const FASTTEXT_MAGIC: [u8; 4] = 793_712_314u32.to_le_bytes();
const ONLY_EXPORTED: &str = "this format is only exported; open a .lexwalk, .vec or .bin file";

impl Embeddings {
    /// Reads a native, word2vec, fastText `.vec` or GloVe file, plain or compressed.
    ///
    /// A native file must match its checksum. The model does not depend on the file afterwards;
    /// [`open_mapped`](Self::open_mapped) is quicker, but does.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        Ok(Self::open_with(path, ReadOptions::default())?.0)
    }

    /// [`open`](Self::open), with options and a report.
    pub fn open_with(path: impl AsRef<Path>, options: ReadOptions) -> Result<(Self, ReadReport)> {
        open(Request { path: path.as_ref(), options, filter: None }, None)
    }

    /// [`open_with`](Self::open_with) for a file of a known format, whatever its name and contents
    /// suggest.
    pub fn open_as(
        path: impl AsRef<Path>,
        format: Format,
        options: ReadOptions,
    ) -> Result<(Self, ReadReport)> {
        open(Request { path: path.as_ref(), options, filter: None }, Some(format))
    }

    /// [`open_with`](Self::open_with) for only the rows that `keep` accepts, which it is asked in
    /// order. The others take no memory, unless the file is a native one. A bare key's language is
    /// [`UNDETERMINED`](lexwalk_core::Language::UNDETERMINED).
    pub fn open_filtered(
        path: impl AsRef<Path>,
        keep: &RowFilter<'_>,
    ) -> Result<(Self, ReadReport)> {
        let (path, options) = (path.as_ref(), ReadOptions::default());
        open(Request { path, options, filter: Some(keep) }, None)
    }

    /// Reads any format that [`open`](Self::open) does from a stream. Errors call it `name`.
    pub fn read(
        input: impl Read + Send,
        name: impl AsRef<Path>,
        options: ReadOptions,
    ) -> Result<(Self, ReadReport)> {
        let plain = io::decompress(input).map_err(|cause| Error::io(&name, cause))?;
        read_plain(plain, Request { path: name.as_ref(), options, filter: None }, None)
    }

    /// Checks the bytes of a native file against their checksum, and uses them in place, or a copy
    /// if they are not aligned to 8.
    pub fn from_bytes(bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> Result<Self> {
        let (path, options) = (Path::new("the model's bytes"), ReadOptions::default());
        Ok(read_native(Arc::new(bytes), Request { path, options, filter: None })?.0)
    }

    /// Checks the native file that the model came from against its checksum, which is computed only
    /// once. Every way of opening but [`open_mapped`](Self::open_mapped) has done so already.
    ///
    /// Fails too for a model from anywhere else, since that has no checksum.
    pub fn verify(&self) -> Result<()> {
        let expected = "opened from a .lexwalk file, as only those have a checksum";
        Error::check(self.file.is_some(), "the model", "not from a native file", expected)?;
        self.check_intact()
    }

    /// [`verify`](Self::verify), but a model with no checksum passes.
    ///
    /// Call it before making one model from another, or damage to a mapped file would get a
    /// checksum of its own.
    pub fn check_intact(&self) -> Result<()> {
        self.file.as_ref().map_or(Ok(()), native::NativeFile::verify)
    }
}

fn open(request: Request<'_>, format: Option<Format>) -> Result<(Embeddings, ReadReport)> {
    let path = request.path;
    let failed = |cause| Error::io(path, cause);
    let (file, mut start) = (File::open(path).map_err(failed)?, Vec::new());
    (&file).take(native::MAGIC.len() as u64).read_to_end(&mut start).map_err(failed)?;
    if start == native::MAGIC
        && format.is_none_or(|format| format == Format::Native)
        && file.metadata().map_err(failed)?.is_file()
    {
        return read_native(Arc::new(pages::read(&file).map_err(failed)?), request);
    }
    let plain = io::decompress(Cursor::new(start).chain(file)).map_err(failed)?;
    read_plain(plain, request, format)
}

fn read_plain(
    mut input: Box<dyn BufRead + Send + '_>,
    request: Request<'_>,
    given: Option<Format>,
) -> Result<(Embeddings, ReadReport)> {
    let path = request.path;
    let failed = |cause| Error::io(path, cause);
    let mut start = Vec::new();
    input.by_ref().take(SAMPLE_BYTES).read_to_end(&mut start).map_err(failed)?;
    if start.starts_with(&FASTTEXT_MAGIC) {
        return Err(Error::file(path, "this is a whole fastText model; open its .vec file"));
    }
    let named = Format::of(path).ok().filter(|_| given.is_none());
    let format = given.or_else(|| match named {
        _ if start.starts_with(&native::MAGIC) => Some(Format::Native),
        Some(Format::Native | Format::Npy | Format::Safetensors) => named,
        _ => binary::recognise(&start, named == Some(Format::Binary)).then_some(Format::Binary),
    });
    let table = match format {
        Some(Format::Native) => {
            if start.starts_with(&native::MAGIC) {
                input.read_to_end(&mut start).map_err(failed)?;
            }
            return read_native(Arc::new(start), request);
        }
        Some(Format::Binary) => binary::read(Cursor::new(start).chain(input), request)?,
        Some(Format::Text | Format::Glove) | None => {
            text::read(io::decode(Cursor::new(start).chain(input)), request, format)?
        }
        Some(_) => return Err(Error::file(path, ONLY_EXPORTED)),
    };
    // Without keys, the first column would silently be taken for the words.
    if named == Some(Format::Projector) && !table.has_words() {
        return Err(Error::file(path, ONLY_EXPORTED));
    }
    table.into_model()
}

fn read_native(
    bytes: SharedBytes,
    Request { path, options, filter }: Request<'_>,
) -> Result<(Embeddings, ReadReport)> {
    let mut model = native::read(bytes, path)?;
    model.verify()?;
    if let Some(limit) = options.limit.filter(|&limit| limit < model.len()) {
        model = model.keep(|id, _| id.index() < limit)?;
    }
    let report = ReadReport::new(Format::Native, model.len());
    if let Some(keep) = filter {
        model = model.keep(|id, language| keep(language, model.spelling(id)))?;
    }
    Ok((model, report))
}
