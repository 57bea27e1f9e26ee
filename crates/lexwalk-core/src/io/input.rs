//! From a path to plain bytes or text.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::{Error, Result, limits};

const BUFFER_BYTES: usize = 1 << 16;
const BZIP2_MARKS: [&[u8]; 2] = [b"1AY&SY", b"\x17\x72\x45\x38\x50\x90"];

/// Opens a file, decompressing it if it is gzip, bzip2 or xz.
pub fn open(path: &Path) -> Result<Box<dyn BufRead + Send>> {
    File::open(path).and_then(decompress).map_err(|cause| Error::io(path, cause))
}

/// [`open`], then [`decode`].
pub fn open_text(path: &Path) -> Result<Box<dyn BufRead + Send>> {
    Ok(Box::new(decode(open(path)?)))
}

/// Drops a byte order mark, and turns the UTF-16 that one announces into UTF-8.
///
/// Other bytes pass unchanged, so that the reader can name the line that is not UTF-8.
pub fn decode<R: Read>(bytes: R) -> impl BufRead + use<R> {
    let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
    BufReader::with_capacity(BUFFER_BYTES, text)
}

/// Decompresses a stream if it is gzip, bzip2 or xz. Reading fails past [`limits::EXPANSION`].
///
/// A zip archive is refused by name, since vectors are published so and office files are one.
pub fn decompress<'a>(source: impl Read + Send + 'a) -> io::Result<Box<dyn BufRead + Send + 'a>> {
    let expansion = Expansion::default();
    let mut plain = expansion.decompress(expansion.count(source))?;
    if plain.fill_buf()?.starts_with(b"PK\x03\x04") {
        let problem =
            "this is a zip archive or an office file; unpack it, or save it as CSV or text";
        return Err(io::Error::new(io::ErrorKind::InvalidData, problem));
    }
    Ok(plain)
}

/// How far one file has grown. An archive shares this with its members, each of which could
/// otherwise grow to the limit by itself.
#[derive(Clone, Debug, Default)]
pub struct Expansion {
    consumed: Arc<AtomicU64>,
    produced: Arc<AtomicU64>,
}

impl Expansion {
    /// Marks `source` as the file itself, whose size sets the limit.
    pub fn count<R: Read>(&self, source: R) -> impl Read + use<R> {
        Counted { source, consumed: Arc::clone(&self.consumed) }
    }

    /// Counts the bytes of a stream that the caller decompresses, such as a zip archive's member.
    pub fn limit<R: Read>(&self, plain: R) -> impl Read + use<R> {
        Bounded { plain, expansion: self.clone() }
    }

    /// [`decompress`], for the counted file or for a stream inside it.
    pub fn decompress<'a>(
        &self,
        mut source: impl Read + Send + 'a,
    ) -> io::Result<Box<dyn BufRead + Send + 'a>> {
        let mut start = Vec::new();
        source.by_ref().take(10).read_to_end(&mut start)?;
        let source = io::Cursor::new(start.clone()).chain(source);
        // Text may start with `BZh9` too, so bzip2 must show the mark of a block or of its end.
        let plain: Box<dyn Read + Send> = match &start[..] {
            [0x1f, 0x8b, ..] => Box::new(flate2::read::MultiGzDecoder::new(source)),
            [0xfd, b'7', b'z', b'X', b'Z', ..] => {
                Box::new(liblzma::read::XzDecoder::new_multi_decoder(source))
            }
            [b'B', b'Z', b'h', b'1'..=b'9', mark @ ..] if BZIP2_MARKS.contains(&mark) => {
                Box::new(bzip2::read::MultiBzDecoder::new(source))
            }
            [0x28, 0xb5, 0x2f, 0xfd, ..] => {
                return Err(io::Error::other("this is compressed with zstd; decompress it first"));
            }
            _ => return Ok(Box::new(BufReader::with_capacity(BUFFER_BYTES, source))),
        };
        let bounded = Bounded { plain, expansion: self.clone() };
        Ok(Box::new(BufReader::with_capacity(BUFFER_BYTES, bounded)))
    }
}

struct Counted<R> {
    source: R,
    consumed: Arc<AtomicU64>,
}

impl<R: Read> Read for Counted<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.source.read(buffer)?;
        self.consumed.fetch_add(length as u64, Ordering::Relaxed);
        Ok(length)
    }
}

struct Bounded<R> {
    plain: R,
    expansion: Expansion,
}

impl<R: Read> Read for Bounded<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.plain.read(buffer).map_err(|cause| {
            io::Error::new(
                cause.kind(),
                format!("the compressed data is cut short or damaged ({cause})"),
            )
        })?;
        let Expansion { consumed, produced } = &self.expansion;
        let produced = produced.fetch_add(length as u64, Ordering::Relaxed) + length as u64;
        let allowed = consumed.load(Ordering::Relaxed).saturating_mul(limits::EXPANSION);
        if produced > allowed.max(limits::EXPANSION_GRACE_BYTES) {
            let problem = format!(
                "it decompresses to over {} times its size; if that is right, decompress it first",
                limits::EXPANSION
            );
            return Err(io::Error::new(io::ErrorKind::InvalidData, problem));
        }
        Ok(length)
    }
}
