//! Maps one language's vectors onto another's, and writes both as one model.

mod support;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use lexwalk::Language;
use lexwalk::mapping::{Method, Side, Steps, align, identical_words};
use lexwalk::vectors::{Format, plan_output};

/// Maps one language's vectors onto another's, and writes both as one model.
#[derive(Parser)]
struct Arguments {
    /// The vectors to map
    #[arg(long, value_name = "FILE")]
    source: PathBuf,
    /// The vectors to map them onto
    #[arg(long, value_name = "FILE")]
    target: PathBuf,
    /// The format of both: native, text, binary or glove [default: told from the contents]
    #[arg(long, value_name = "NAME", value_parser = support::named::<Format>)]
    vectors_format: Option<Format>,
    /// The source and the target language, such as es,en
    #[arg(long, value_name = "L,L", value_parser = support::language_pair)]
    languages: [Language; 2],
    /// A source word and its translation a row
    #[arg(long, value_name = "FILE", required_unless_present = "identical")]
    dictionary: Option<PathBuf>,
    /// The dictionary's two columns, by name or by number from 1 [default: told from the contents]
    #[arg(long, value_name = "A,B", value_delimiter = ',', requires = "dictionary")]
    dictionary_columns: Vec<String>,
    /// In place of a dictionary, pair the words that both sides spell alike
    #[arg(long, conflicts_with = "dictionary")]
    identical: bool,
    /// paper, procrustes, least-squares, multi-step or self-learning
    #[arg(long, value_name = "NAME", default_value_t)]
    method: Method,
    /// Leave the target's vectors exactly as they are, as when adding a language to a model
    #[arg(long)]
    fixed_target: bool,
    /// Also save the fitted mapping, as JSON
    #[arg(long, value_name = "FILE")]
    save_mapping: Option<PathBuf>,
    /// The model of both sides: .lexwalk, .vec or .bin
    #[arg(long, value_name = "FILE")]
    output: PathBuf,
}

fn main() -> ExitCode {
    support::run(|out| {
        let arguments = Arguments::parse();
        let [from, to] = arguments.languages;
        let files = plan_output(&arguments.output, [&arguments.source, &arguments.target])?;
        files.reads(&arguments.dictionary).writes(&arguments.save_mapping).check()?;
        let dictionary = arguments
            .dictionary
            .map(|path| support::dictionary(&path, &arguments.dictionary_columns, [from, to]))
            .transpose()?;
        let (source, target) = rayon::join(
            || support::model::open(&arguments.source, arguments.vectors_format),
            || support::model::open(&arguments.target, arguments.vectors_format),
        );
        let (source, target) = (source?, target?);
        let (source, target) = (Side::new(&source, from)?, Side::new(&target, to)?);
        let dictionary = dictionary.map_or_else(|| identical_words(source, target), Ok)?;

        let mut steps = Steps::from(arguments.method);
        steps.fixed_target = arguments.fixed_target;
        let alignment = align(&[source], target, &dictionary, steps, &support::Bar::new())?;
        alignment.embeddings.save(&arguments.output)?;
        let mapping = &alignment.mappings[0];
        arguments.save_mapping.map(|path| mapping.save(path)).transpose()?;

        let (report, words) = (mapping.report(), alignment.embeddings.len());
        writeln!(
            out,
            "{} of {} dictionary pairs were distinct and had vectors",
            report.usable, report.listed
        )?;
        if report.reversed {
            writeln!(out, "the dictionary runs from {to} to {from}, and was turned round")?;
        }
        if report.rounds > 0 {
            writeln!(out, "self-learning took {} rounds", report.rounds)?;
        }
        Ok(writeln!(out, "wrote {words} words to {}", arguments.output.display())?)
    })
}
