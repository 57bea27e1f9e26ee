//! The hidden file that an output is written to before it takes its name.
//!
//! Its writer holds a lock on it, which the system drops however the process ends. So a partial
//! file that can be locked was abandoned, and the next writer in that folder removes it.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use tempfile::NamedTempFile;

const PREFIX: &str = ".lexwalk-";
const SUFFIX: &str = ".partial";

/// A file that is removed when dropped, unless it was renamed.
pub(super) struct PartialFile(NamedTempFile);

impl PartialFile {
    pub(super) fn create(folder: &Path) -> io::Result<Self> {
        remove_abandoned(folder);
        loop {
            // Creating the file here gives it the usual permissions, where tempfile's are private.
            let partial = tempfile::Builder::new()
                .prefix(PREFIX)
                .suffix(SUFFIX)
                .make_in(folder, |name| File::create_new(name))?;
            // Where there are no locks, nobody else gets one either, and nothing is removed.
            let _ = partial.as_file().lock();
            // Another writer may have taken it for abandoned just before the lock.
            if partial.path().try_exists()? {
                return Ok(Self(partial));
            }
        }
    }

    pub(super) fn file(&self) -> &File {
        self.0.as_file()
    }

    pub(super) fn rename(mut self, target: &Path) -> io::Result<()> {
        self.file().sync_all()?;
        // On Windows this replaces a target that is open, which tempfile's `persist` does not.
        fs::rename(self.0.path(), target)?;
        self.0.disable_cleanup(true);
        Ok(())
    }
}

/// A leftover that cannot be removed, such as another user's, is no reason to fail a save.
fn remove_abandoned(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry
            .file_name()
            .to_str()
            .is_some_and(|it| it.starts_with(PREFIX) && it.ends_with(SUFFIX))
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(file) = File::open(entry.path())
            && file.try_lock_shared().is_ok()
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}
