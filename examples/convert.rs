//! Converts a vector file, cuts it down, or checks it.

mod support;

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::ensure;
use clap::Parser;
use lexwalk::Language;
use lexwalk::vectors::{Format, ReadOptions, SaveOptions, Storage, plan_output};
use support::model::{ModelFlags, open_with};

/// Converts a vector file or cuts it down. Without --output, it checks and describes the file.
#[derive(Parser)]
struct Arguments {
    #[command(flatten)]
    model: ModelFlags,
    /// The new file: .lexwalk, .vec, .bin, .glove, .npy, .safetensors or .tsv
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Keep only these languages; or name the one language of a file with bare keys
    #[arg(long, value_name = "L,..", value_delimiter = ',')]
    languages: Vec<Language>,
    /// Keep only the N commonest words of each language
    #[arg(long, value_name = "N")]
    commonest: Option<NonZeroUsize>,
    /// Read only the first N rows
    #[arg(long, value_name = "N")]
    limit: Option<NonZeroUsize>,
    /// How a .lexwalk file stores its values: f32, f16 or i8
    #[arg(long, value_name = "TYPE", requires = "output")]
    storage: Option<Storage>,
    /// Write dog in place of en/dog; of words spelled alike, only the first is kept
    #[arg(long, requires = "output")]
    bare_keys: bool,
    /// Repair keys that are not UTF-8
    #[arg(long)]
    lossy: bool,
}

fn main() -> ExitCode {
    support::run(|out| {
        let arguments = Arguments::parse();
        let ModelFlags { vectors, vectors_format } = &arguments.model;
        if let Some(output) = &arguments.output {
            plan_output(output, [vectors])?.check()?;
            let native = Format::of(output)? == Format::Native;
            ensure!(native || arguments.storage.is_none(), "--storage needs a .lexwalk output");
            ensure!(!(native && arguments.bare_keys), "a .lexwalk output has no --bare-keys");
        }
        let options =
            ReadOptions { limit: arguments.limit.map(usize::from), lossy: arguments.lossy };
        let (mut model, report) = open_with(vectors, *vectors_format, options)?;
        support::note(&report);
        if report.format == Format::Native {
            support::note("the checksum matches");
        }

        if let Some(&first) = arguments.languages.first() {
            model = model.with_language(first)?.keep_languages(&arguments.languages)?;
        }
        if let Some(words) = arguments.commonest {
            model = model.keep_commonest(words.get())?;
        }
        if let Some(storage) = arguments.storage {
            model = model.with_storage(storage)?;
        }
        let saving = SaveOptions { bare_keys: arguments.bare_keys, format: None };
        arguments.output.as_ref().map(|output| model.save_with(output, saving)).transpose()?;

        let words: Vec<usize> = model
            .languages()
            .iter()
            .map(|&language| model.exported_rows(language, saving))
            .collect();
        // Only a native file can give several languages one row.
        let exports =
            arguments.output.is_some_and(|it| Format::of(it).ok() != Some(Format::Native));
        let rows = if exports { words.iter().sum() } else { model.len() };
        writeln!(out, "{rows} rows of {} dimensions, as {}", model.dimensions(), model.storage())?;
        for (language, words) in model.languages().iter().zip(words) {
            writeln!(out, "{language}: {words} words")?;
        }
        if rows < model.len() {
            let dropped = model.len() - rows;
            support::note(format_args!("left out {dropped} words spelled like an earlier one"));
        }
        for source in &model.metadata().sources {
            writeln!(
                out,
                "source: {}, licence: {}",
                source.name,
                source.licence.as_deref().unwrap_or("not stated")
            )?;
        }
        Ok(())
    })
}
