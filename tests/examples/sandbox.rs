//! A temporary folder with a copy of the fixtures, in which examples run.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use lexwalk::{Embeddings, Language};
use tempfile::TempDir;

/// The start of a quick run of `train`.
pub(crate) const TRAIN: &str = "train --wordnet data --languages en,es --dimensions 32";

pub(crate) struct Sandbox(TempDir);

/// What a successful run printed.
pub(crate) struct Printed {
    pub(crate) results: String,
    pub(crate) notes: String,
}

impl Sandbox {
    /// `data/` holds the fixtures, `pets.vec` a tiny model and `corpus.txt` a tiny corpus.
    pub(crate) fn new() -> Self {
        let sandbox = Self(TempDir::new().unwrap());
        for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/data-fixtures")).unwrap() {
            let path = entry.unwrap().path();
            if path.is_file() {
                let name = format!("data/{}", path.file_name().unwrap().display());
                sandbox.write(&name, fs::read(path).unwrap());
            }
        }
        sandbox.write("pets.vec", "4 2\nen/dog 1 0.1\nen/sun 0 1\nes/perro 1 0\nes/sol 0.1 1\n");
        sandbox.write("corpus.txt", "dog cat horse\nbread milk cheese\n".repeat(500));
        sandbox
    }

    /// Writes `en.txt` and `es.txt`: raw text in which words keep the company that they do in walks.
    pub(crate) fn write_texts(&self) {
        for code in ["en", "es"] {
            self.run(&format!(
                "walk --wordnet data --languages {code} --tokens 60000 --output {code}.txt"
            ));
            let name = format!("{code}.txt");
            self.write(&name, self.text(&name).replace(&format!("{code}/"), "").replace('_', " "));
        }
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub(crate) fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub(crate) fn text(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    pub(crate) fn model(&self, name: &str) -> Embeddings {
        Embeddings::open(self.path(name)).unwrap()
    }

    /// An example's name and its arguments, split at blanks.
    pub(crate) fn command(&self, line: &str) -> Command {
        let mut words = line.split_whitespace();
        let mut command = Command::new(example(words.next().unwrap()));
        command.args(words).current_dir(self.0.path());
        command
    }

    #[track_caller]
    pub(crate) fn run(&self, line: &str) -> Printed {
        succeed(&mut self.command(line))
    }

    #[track_caller]
    pub(crate) fn refuse(&self, line: &str, causes: &[&str]) {
        self.fail(&mut self.command(line), causes);
    }

    /// Expects one last line of error that has all of `causes`, no results, and no file changed.
    #[track_caller]
    pub(crate) fn fail(&self, command: &mut Command, causes: &[&str]) {
        let before = self.files();
        let Output { status, stdout, stderr } = command.output().unwrap();
        let notes = String::from_utf8_lossy(&stderr);
        let context = format!("{command:?}: {status}\n{notes}");
        assert_eq!(status.code(), Some(1), "{context}");
        let error: Vec<_> = notes.lines().skip_while(|line| !line.starts_with("error: ")).collect();
        assert_eq!(error.len(), 1, "{context}");
        assert!(causes.iter().all(|cause| error[0].contains(cause)), "{causes:?} in {context}");
        assert!(stdout.is_empty(), "{context}");
        assert!(self.files() == before, "files changed in {context}");
    }

    fn files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let entries = fs::read_dir(self.0.path()).unwrap().map(Result::unwrap);
        let files = entries.filter(|entry| entry.file_type().unwrap().is_file());
        files.map(|file| (file.path(), fs::read(file.path()).unwrap())).collect()
    }
}

#[track_caller]
pub(crate) fn succeed(command: &mut Command) -> Printed {
    let Output { status, stdout, stderr } = command.output().unwrap();
    let [results, notes] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(status.success(), "{command:?}: {status}\n{notes}");
    Printed { results, notes }
}

pub(crate) fn language(code: &str) -> Language {
    code.parse().unwrap()
}

/// Cargo puts the examples in a folder beside that of the tests.
fn example(name: &str) -> PathBuf {
    let test = std::env::current_exe().unwrap();
    let folder = test.parent().and_then(Path::parent).unwrap().join("examples");
    let path = folder.join(name).with_extension(std::env::consts::EXE_EXTENSION);
    assert!(path.exists(), "{} is missing: run cargo build --examples", path.display());
    path
}

pub(crate) fn objects(lines: &str) -> Vec<serde_json::Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
