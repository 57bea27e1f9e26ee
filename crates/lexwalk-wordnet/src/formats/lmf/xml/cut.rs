//! Cutting a stream of XML into blocks that each hold whole pieces of markup.

use std::io::Read;
use std::path::Path;

use lexwalk_core::{Error, Result, limits};
use quick_xml::errors::SyntaxError;
use quick_xml::events::Event;

use super::tokens::{line_ends, reader};

const BLOCK_BYTES: usize = 1 << 16;

pub(super) struct Cutter<'a, R> {
    source: R,
    path: &'a Path,
    rest: Vec<u8>,
    line: u64,
}

impl<'a, R: Read> Cutter<'a, R> {
    pub(super) fn new(source: R, path: &'a Path) -> Self {
        Self { source, path, rest: Vec::new(), line: 1 }
    }

    /// The next `count` blocks, or fewer if they are long. There are none at the end.
    pub(super) fn batch(&mut self, count: usize) -> Result<Vec<Vec<u8>>> {
        let (mut blocks, mut bytes) = (Vec::new(), 0);
        while blocks.len() < count && bytes < 2 * count * BLOCK_BYTES {
            let block = self.next()?;
            if block.is_empty() {
                break;
            }
            bytes += block.len();
            blocks.push(block);
        }
        Ok(blocks)
    }

    /// The next block, which is empty at the end.
    fn next(&mut self) -> Result<Vec<u8>> {
        let mut block = std::mem::take(&mut self.rest);
        loop {
            let wanted = BLOCK_BYTES.max(block.len()).min(limits::LINE_BYTES + 1 - block.len());
            block.reserve_exact(wanted);
            let read = self.source.by_ref().take(wanted as u64).read_to_end(&mut block);
            let read =
                read.map_err(|cause| Error::line(self.path, self.line + line_ends(&block), cause))?;
            let cut = if read < wanted { block.len() } else { last_cut(&block) };
            if cut > 0 || read < wanted {
                self.rest = block.split_off(cut);
                self.line += line_ends(&block);
                return Ok(block);
            }
            if block.len() > limits::LINE_BYTES {
                let limit = limits::LINE_BYTES;
                let problem = format!(
                    "a tag, text or comment never ends, or is longer than the limit of {limit} bytes"
                );
                return Err(Error::line(self.path, self.line, problem));
            }
        }
    }
}

/// The place of the last `<` that is not inside a comment or the like.
fn last_cut(block: &[u8]) -> usize {
    let cut = memchr::memrchr(b'<', block).unwrap_or(0);
    let mut marks = memchr::memchr2_iter(b'!', b'?', &block[..cut]);
    if marks.any(|place| place > 0 && block[place - 1] == b'<')
        && let Ok(text) = std::str::from_utf8(&block[..cut])
    {
        let mut reader = reader(text);
        loop {
            match reader.read_event() {
                // Reading on would not cure this fault, which the block's tokens will report.
                Ok(Event::Eof) | Err(quick_xml::Error::Syntax(SyntaxError::InvalidBangMarkup)) => {
                    break;
                }
                Ok(_) => {}
                Err(quick_xml::Error::Syntax(_)) => return reader.error_position() as usize,
                Err(_) => break,
            }
        }
    }
    cut
}
