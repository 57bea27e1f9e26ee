//! Converts a vector file, cuts it down, or checks it.

mod support;

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::ensure;
use clap::Parser;
use lexwalk::Language;
use lexwalk::vectors::{Embeddings, Format, ReadOptions, SaveOptions, Storage, check_output};

/// Converts a vector file or cuts it down. Without --output, it checks and describes the file.
#[derive(Parser)]
struct Arguments {
    /// The model: .lexwalk, word2vec text or binary, or GloVe; plain or compressed
    #[arg(long, value_name = "FILE")]
    vectors: PathBuf,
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
        if let Some(output) = &arguments.output {
            check_output(output)?;
            let native = Format::of(output)? == Format::Native;
            ensure!(native || arguments.storage.is_none(), "--storage needs a .lexwalk output");
            ensure!(!(native && arguments.bare_keys), "a .lexwalk output has no --bare-keys");
        }
        let options =
            ReadOptions { limit: arguments.limit.map(usize::from), lossy: arguments.lossy };
        let (mut model, report) = Embeddings::open_with(&arguments.vectors, options)?;
        support::note(report);
        // Cutting a model down checks it too, and leaves one that has no file.
        if report.format == Format::Native && options.limit.is_none() {
            model.verify()?;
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
        if let Some(output) = &arguments.output {
            model
                .save_with(output, SaveOptions { bare_keys: arguments.bare_keys, format: None })?;
        }

        writeln!(
            out,
            "{} rows of {} dimensions, as {}",
            model.len(),
            model.dimensions(),
            model.storage()
        )?;
        for &language in model.languages() {
            writeln!(out, "{language}: {} words", model.ids_of(language).count())?;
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
