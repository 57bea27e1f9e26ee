//! Checking, before a job starts, that its outputs will destroy nothing that it reads or writes.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::output::{check_writable, format_extension, resolve};
use crate::{Error, Result};

/// The files that a job reads and writes.
///
/// ```
/// use lexwalk_core::io::FilePlan;
///
/// let refused = FilePlan::new().reads(["Cargo.toml"]).writes(["./Cargo.toml"]).check();
/// assert!(refused.unwrap_err().to_string().contains("would replace the input"));
/// ```
#[derive(Clone, Debug, Default)]
#[must_use = "nothing is checked until `check` is called"]
pub struct FilePlan {
    /// Each input, with the one output that may replace it.
    inputs: Vec<(PathBuf, Option<PathBuf>)>,
    outputs: Vec<PathBuf>,
}

impl FilePlan {
    /// A plan with no files.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds inputs. A folder stands for all the files in it, at any depth, except `.lexwalk` models.
    pub fn reads(mut self, paths: impl IntoIterator<Item: AsRef<Path>>) -> Self {
        self.inputs.extend(paths.into_iter().map(|path| (path.as_ref().to_owned(), None)));
        self
    }

    /// Adds outputs.
    pub fn writes(mut self, paths: impl IntoIterator<Item: AsRef<Path>>) -> Self {
        self.outputs.extend(paths.into_iter().map(|path| path.as_ref().to_owned()));
        self
    }

    /// Adds an output, and inputs that it alone may replace, as a model may the one it is made from.
    pub fn updates(mut self, output: &Path, inputs: impl IntoIterator<Item: AsRef<Path>>) -> Self {
        let replaceable = |path: &Path| (path.to_owned(), Some(output.to_owned()));
        self.inputs.extend(inputs.into_iter().map(|path| replaceable(path.as_ref())));
        self.writes([output])
    }

    /// Fails if an output cannot be written, or is also an input or another output, whether by the
    /// same name, another spelling of it, a symbolic link or a hard link.
    pub fn check(&self) -> Result<()> {
        for (position, output) in self.outputs.iter().enumerate() {
            let clash = |role, other: &Path| {
                let other = other.display();
                let problem =
                    format!("this output would replace the {role} {other}; give it another name");
                Err(Error::file(output, problem))
            };
            if let Some(other) = self.outputs[..position].iter().find(|it| same_output(it, output))
            {
                return clash("output", other);
            }
            let kept = self.inputs.iter().filter(|(_, by)| by.as_ref() != Some(output));
            if output.is_file()
                && let Some(input) =
                    kept.flat_map(|it| files(&it.0)).find(|it| same_file(it, output))
            {
                return clash("input", &input);
            }
        }
        self.outputs.iter().try_for_each(|output| check_writable(output))
    }
}

/// What cannot be listed is left for its reader to report.
fn files(input: &Path) -> impl Iterator<Item = PathBuf> {
    let entries = WalkDir::new(input).follow_links(true).into_iter().flatten();
    let is_model = |path: &Path| format_extension(path).is_some_and(|it| it == "lexwalk");
    entries.filter(move |it| it.depth() == 0 || !is_model(it.path())).map(|it| it.into_path())
}

/// Only regular files are opened, since opening a pipe would wait for its other end.
fn same_file(first: &Path, second: &Path) -> bool {
    let size = |path| fs::metadata(path).ok().filter(fs::Metadata::is_file).map(|it| it.len());
    size(first).is_some_and(|bytes| Some(bytes) == size(second))
        && same_file::is_same_file(first, second).unwrap_or(false)
}

fn same_output(first: &Path, second: &Path) -> bool {
    if first.exists() {
        return same_file(first, second);
    }
    let ignores_case = cfg!(any(windows, target_os = "macos"));
    resolve(first).ok().zip(resolve(second).ok()).is_some_and(|(first, second)| {
        first == second || ignores_case && first.as_os_str().eq_ignore_ascii_case(second)
    })
}
