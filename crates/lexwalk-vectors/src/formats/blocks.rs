//! Reading a stream in blocks, the next while the last is parsed.

use std::io::{self, Read};
use std::path::Path;

use lexwalk_core::{Error, Result};

/// Enough to share out among threads, and little enough to stay cached.
const BLOCK_BYTES: usize = 2 << 20;

/// What is left to do after cutting a block into rows.
pub(super) struct Cut<'a, T> {
    /// The bytes that the rows took. The rest start the next block.
    pub(super) used: usize,
    pub(super) parse: Parse<'a, T>,
}

/// Parses the rows, and tells whether more are wanted.
type Parse<'a, T> = Box<dyn FnOnce(&mut T) -> Result<bool> + Send + 'a>;

/// Hands each block to `cut`, with whether it is the last.
pub(super) fn for_each_block<T: Send>(
    mut input: impl Read + Send,
    path: &Path,
    state: &mut T,
    mut cut: impl for<'a> FnMut(&'a [u8], bool, &T) -> Cut<'a, T>,
) -> Result<()> {
    let mut read = |buffer: &mut Vec<u8>| -> io::Result<bool> {
        buffer.try_reserve(BLOCK_BYTES)?;
        Ok(input.by_ref().take(BLOCK_BYTES as u64).read_to_end(buffer)? < BLOCK_BYTES)
    };
    let (mut block, mut next) = (Vec::new(), Vec::new());
    let mut outcome = read(&mut block);
    loop {
        let ended = outcome.map_err(|cause| Error::io(path, cause))?;
        let Cut { used, parse } = cut(&block, ended, state);
        next.clear();
        next.extend_from_slice(&block[used..]);
        let more;
        (outcome, more) =
            rayon::join(|| if ended { Ok(true) } else { read(&mut next) }, || parse(state));
        if !more? || ended {
            return Ok(());
        }
        std::mem::swap(&mut block, &mut next);
    }
}
