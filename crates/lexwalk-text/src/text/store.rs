//! The temporary file of ids.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};

use lexwalk_core::{Error, Result};

/// Set on the last id of a sentence.
pub(super) const ENDS_SENTENCE: u32 = 1 << 31;

/// A nameless file, which the system removes however the program ends.
#[derive(Debug)]
pub(super) struct Store(Mutex<File>);

impl Store {
    pub(super) fn new() -> Result<Self> {
        tempfile::tempfile().map(Mutex::new).map(Self).map_err(failed)
    }

    /// Appends `ids`, and gives the number of ids before them.
    pub(super) fn append(&self, ids: &[u32]) -> Result<u64> {
        let mut file = self.lock();
        let start = file.seek(SeekFrom::End(0)).map_err(failed)?;
        file.write_all(bytemuck::cast_slice(ids)).map_err(failed)?;
        Ok(start / size_of::<u32>() as u64)
    }

    pub(super) fn read(&self, start: u64, ids: &mut [u32]) -> Result<()> {
        let mut file = self.lock();
        file.seek(SeekFrom::Start(start * size_of::<u32>() as u64)).map_err(failed)?;
        file.read_exact(bytemuck::cast_slice_mut(ids)).map_err(failed)
    }

    fn lock(&self) -> MutexGuard<'_, File> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn failed(cause: io::Error) -> Error {
    let problem = format!("cannot keep the tokenised text here ({cause}); set TMPDIR to move it");
    Error::io(std::env::temp_dir(), io::Error::new(cause.kind(), problem))
}
