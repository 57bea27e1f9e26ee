//! Saving a model in any format.

use std::io::Write;
use std::path::{Path, PathBuf};

use lexwalk_core::io::FilePlan;
use lexwalk_core::{Error, Language, Result, io};
use serde::{Deserialize, Serialize};

use super::entries::Entries;
use super::{Format, exports, native};
use crate::Embeddings;

/// How to write a vector file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SaveOptions {
    /// The format, if not the one that the extension names.
    pub format: Option<Format>,
    /// Writes `dog` for `en/dog`. Of words that are spelled alike, only the first is written.
    /// A native file always keeps its languages.
    pub bare_keys: bool,
}

/// Fails now if [`Embeddings::save`] could not start on `path`. [`plan_output`] also protects inputs.
pub fn check_output(path: impl AsRef<Path>) -> Result<()> {
    plan_output(path, None::<&Path>)?.check()
}

/// The files that [`Embeddings::save`] would write at `path`, which may replace any of the `models`
/// that are read. Add the job's other files, and check the plan before long work.
///
/// ```no_run
/// let plan = lexwalk_vectors::plan_output("new.npy", ["old.lexwalk"])?;
/// plan.reads(["corpus.txt", "wordnets"]).check()?;
/// # Ok::<(), lexwalk_vectors::Error>(())
/// ```
pub fn plan_output(
    path: impl AsRef<Path>,
    models: impl IntoIterator<Item: AsRef<Path>>,
) -> Result<FilePlan> {
    let path = path.as_ref();
    Ok(FilePlan::new().updates(path, models).writes(companion(path, Format::of(path)?)))
}

/// Where the words go, for a format that holds only numbers.
fn companion(path: &Path, format: Format) -> Option<PathBuf> {
    let suffix = match format {
        Format::Npy => "keys.txt",
        Format::Projector => "metadata.tsv",
        _ => return None,
    };
    Some(path.with_extension(suffix))
}

impl Embeddings {
    /// Writes the model, whole or not at all, in the [`Format`] that the extension names.
    ///
    /// A further `.gz`, `.xz` or `.bz2` compresses it.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        self.save_with(path, SaveOptions::default())
    }

    /// [`save`](Self::save), with options.
    pub fn save_with(&self, path: impl AsRef<Path>, options: SaveOptions) -> Result<()> {
        let path = path.as_ref();
        let format = options.format.map_or_else(|| Format::of(path), Ok)?;
        self.check_intact()?;
        let companion = companion(path, format);
        FilePlan::new().writes([path]).writes(&companion).check()?;
        let entries = Entries::new(self, options.bare_keys);
        let labels = if format == Format::Npy { exports::keys } else { exports::projector_labels };
        io::write_atomically(path, |output| {
            write(&entries, format, output)?;
            let Some(companion) = companion else { return Ok(()) };
            // Neither file of a pair is replaced until both have been written.
            output.flush()?;
            io::write_atomically(&companion, |output| labels(&entries, output))
                .map_err(std::io::Error::other)
        })
    }

    /// How many rows of a language [`save_with`](Self::save_with) writes in a format with keys.
    pub fn exported_rows(&self, language: Language, options: SaveOptions) -> usize {
        Entries::new(self, options.bare_keys)
            .list
            .iter()
            .filter(|entry| entry.1 == language)
            .count()
    }

    /// Writes the model to a stream. Of a format with two files, that is the one with the numbers.
    pub fn write(&self, mut output: impl Write + Send, format: Format) -> Result<()> {
        self.check_intact()?;
        let written = write(&Entries::new(self, false), format, &mut output);
        written.and_then(|()| output.flush()).map_err(|cause| Error::io("the output", cause))
    }
}

fn write(
    entries: &Entries<'_>,
    format: Format,
    output: &mut (dyn Write + Send),
) -> std::io::Result<()> {
    match format {
        Format::Native => native::write(entries.model, output),
        Format::Text | Format::Binary | Format::Glove => exports::keyed(entries, format, output),
        Format::Npy => exports::npy(entries, output),
        Format::Safetensors => exports::safetensors(entries, output),
        Format::Projector => exports::projector_vectors(entries, output),
    }
}
