//! What the examples share: how they end, and how they show progress.
#![allow(dead_code, reason = "each example uses its own part")]

pub(crate) mod download;
pub(crate) mod graph;
pub(crate) mod model;
pub(crate) mod training;

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::process::ExitCode;

use indicatif::{ProgressBar, ProgressStyle};
use lexwalk::{Monitor, Progress};
use rayon::prelude::*;

/// Runs an example on standard output. An error becomes one line on standard error.
pub(crate) fn run(example: impl FnOnce(&mut dyn Write) -> anyhow::Result<()>) -> ExitCode {
    match example(&mut io::stdout()) {
        Err(error) if !is_closed_pipe(&error) => {
            note(format_args!("error: {error:#}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let cause = match error.downcast_ref() {
        Some(lexwalk::Error::Io { cause, .. }) => Some(cause),
        _ => error.downcast_ref::<io::Error>(),
    };
    cause.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

/// Writes a line on standard error. Unlike `eprintln!`, it survives a closed pipe.
pub(crate) fn note(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// Says on standard error what the reader of a file passed over.
pub(crate) fn note_skips(path: &std::path::Path, skips: &lexwalk::io::Skips) {
    skips.iter().for_each(|skip| note(format_args!("{}: skipped {skip}", path.display())));
}

/// A progress bar on standard error, if that is a terminal. It goes when dropped.
pub(crate) struct Bar(ProgressBar);

impl Bar {
    pub(crate) fn new() -> Self {
        let style = ProgressStyle::with_template(
            "{prefix} {wide_bar} {percent}% {per_sec:0} {eta} left {msg}",
        );
        Self(ProgressBar::no_length().with_style(style.expect("the template is valid")))
    }
}

impl Monitor for Bar {
    fn report(&self, progress: &Progress<'_>) -> ControlFlow<()> {
        if self.0.prefix() != progress.stage {
            self.0.reset();
            self.0.set_prefix(progress.stage.to_owned());
        }
        self.0.update(|state| {
            state.set_len(progress.total.max(progress.done));
            state.set_pos(progress.done);
        });
        self.0
            .set_message(progress.loss.map_or_else(String::new, |loss| format!("loss {loss:.3}")));
        ControlFlow::Continue(())
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}

/// Parses two languages, as in `en,es`, or one that stands for both.
pub(crate) fn language_pair(codes: &str) -> lexwalk::Result<[lexwalk::Language; 2]> {
    let (first, second) = codes.split_once(',').unwrap_or((codes, codes));
    Ok([first.parse()?, second.parse()?])
}

/// Says on standard error what a table's reader passed over, and then which columns it used.
pub(crate) fn note_table(report: &lexwalk::io::TableReport) {
    note_skips(&report.path, &report.skipped);
    if !report.skipped.is_empty() && !report.columns.is_empty() {
        note(format_args!("{}: used columns {}", report.path.display(), report.columns.join(", ")));
    }
}

/// Reads a dictionary, from the named columns if any, and says on standard error what was left out.
pub(crate) fn dictionary(
    path: &std::path::Path,
    columns: &[String],
    languages: [lexwalk::Language; 2],
) -> lexwalk::Result<lexwalk::WordPairs> {
    let mut table = lexwalk::io::Table::open(path)?.with_columns(columns)?;
    let dictionary = lexwalk::io::Dictionary::read(&mut table, languages)?;
    note_table(table.report());
    Ok(dictionary.pairs)
}

/// Reads lists of forms into one table with the graph's own, and says on standard error what each held.
pub(crate) fn forms(
    lists: &[(lexwalk::Language, std::path::PathBuf)],
    graph: &lexwalk::Graph,
) -> lexwalk::Result<lexwalk::Forms> {
    let read = |(language, path): &(_, std::path::PathBuf)| {
        lexwalk::FormList::read(lexwalk::io::Table::open(path)?, *language, graph.vocabulary())
    };
    let mut forms = lexwalk::FormsBuilder::new();
    forms.extend(&(&graph.forms()).into())?;
    for list in lists.par_iter().map(read).collect::<Vec<_>>() {
        let list = list?;
        note(&list);
        forms.extend(&list.forms)?;
    }
    Ok(forms.build())
}

/// Names lists of forms among a model's sources, as their licences may ask.
pub(crate) fn credit_lists(
    model: &mut lexwalk::Embeddings,
    lists: &[(lexwalk::Language, std::path::PathBuf)],
) {
    let mut metadata = model.metadata().clone();
    metadata.sources.extend(lists.iter().map(|(_, path)| lexwalk::vectors::Source {
        name: path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
        ..Default::default()
    }));
    model.set_metadata(metadata);
}

/// Parses a language and a path, as in `es=corpus.txt`.
pub(crate) fn language_and_path(
    argument: &str,
) -> anyhow::Result<(lexwalk::Language, std::path::PathBuf)> {
    let (language, path) =
        argument.split_once('=').ok_or_else(|| anyhow::anyhow!("write it as LANGUAGE=PATH"))?;
    Ok((language.parse()?, path.into()))
}

/// Parses one of a settings enum's names, as its serde form spells them.
pub(crate) fn named<T: serde::de::DeserializeOwned>(name: &str) -> serde_json::Result<T> {
    serde_json::from_value(name.to_lowercase().into())
}

/// What follows a word that is not in the vocabulary: what it was taken for, how, and how surely.
pub(crate) fn guess(lemma: &str, found: lexwalk::vectors::Found, confidence: f32) -> String {
    format!(", guessed from {lemma} ({found:?}, confidence {confidence:.2})")
}

/// A concept's definition on one line, or else its id.
pub(crate) fn meaning(
    concept: lexwalk::vectors::Concept<'_>,
    language: lexwalk::Language,
) -> String {
    concept.definition(language).unwrap_or(concept.id()).replace(char::is_control, " ")
}
