//! Opening a native file by mapping it.
#![allow(unsafe_code)]

use std::fs::File;
use std::path::Path;
use std::sync::Arc;

use lexwalk_core::{Error, Result};
use memmap2::Mmap;

use super::native;
use crate::Embeddings;

impl Embeddings {
    /// Maps an uncompressed native file, which takes the same time at any size and lets processes
    /// share its pages.
    ///
    /// Only the header and the bounds of the arrays are checked. A damaged file can give wrong
    /// answers, though no panic, unless [`verify`](Self::verify) is called first.
    ///
    /// # Safety
    ///
    /// No process may write into the file or shorten it while the model, or a clone of it, lives.
    /// `cp` and [`File::create`] do, and can then crash the program. Removing the file, or renaming
    /// another over it as [`save`](Self::save) and `mv` do, is harmless.
    pub unsafe fn open_mapped(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        // SAFETY: The caller promises that the file does not change. No unsafe code relies on what
        // the bytes are.
        let map = File::open(path).and_then(|file| unsafe { Mmap::map(&file) });
        native::read(Arc::new(map.map_err(|cause| Error::io(path, cause))?), path)
    }
}
