//! Mapping a file: the crate's only unsafe code.
#![allow(unsafe_code)]

use std::fs::File;
use std::path::Path;

use memmap2::Mmap;

/// The contents of a regular file, if it can be mapped.
pub(in crate::formats) fn map(path: &Path) -> Option<Mmap> {
    // Opening a pipe only to look at it would lose its contents.
    let file = path.is_file().then(|| File::open(path).ok())??;
    // SAFETY: A map is sound while nobody changes the file in place. lexwalk never does: it saves
    // to a new file and renames that, which leaves the mapped one intact. `Embeddings::open` asks
    // the same of other programs. No unsafe code relies on what the bytes are.
    unsafe { Mmap::map(&file) }.ok()
}
