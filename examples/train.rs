//! Trains embeddings for several languages in one space.

mod support;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use lexwalk::Language;
use lexwalk::recipes::{Constraints, Method, Recipe, Settings, Texts};
use lexwalk::text::TextReader;
use lexwalk::vectors::check_output;
use support::download::DownloadFlags;
use support::graph::GraphFlags;
use support::training::TrainingFlags;
use support::{Bar, language_and_path, named, note};

/// Trains embeddings for several languages in one space, from wordnets and, optionally, text.
#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    graph: GraphFlags,
    /// The languages of the model
    #[arg(long, value_name = "L,..", value_delimiter = ',', required = true)]
    languages: Vec<Language>,
    /// A file or folder of raw text in a language
    #[arg(long, value_name = "L=PATH", value_parser = language_and_path)]
    text: Vec<(Language, PathBuf)>,
    /// default, or map, joint or jointc joined to txt, kb or hyb, as in jointc-kb
    #[arg(long, value_name = "NAME", default_value_t)]
    method: Method,
    /// Your own translations from the first language into the second, a pair a line
    #[arg(long, value_name = "FILE")]
    dictionary: Option<PathBuf>,
    /// What a jointc method mines as constraints: synonyms, translations or both
    #[arg(long, value_name = "NAME", default_value = "both", value_parser = named::<Constraints>)]
    constraints: Constraints,
    /// How strongly walks prefer words that often have a sense; 0 for not at all
    #[arg(long, value_name = "X")]
    sense_frequency: Option<f32>,
    #[command(flatten)]
    training: TrainingFlags,
    #[command(flatten)]
    download: DownloadFlags,
}

fn main() -> ExitCode {
    let mut flags = Flags::parse();
    support::run(|_| {
        let (training, languages) = (&flags.training, &flags.languages);
        check_output(&training.output)?;
        let (start, defaults) = (training.start()?, Settings::new(languages.clone()));
        let settings = Settings {
            method: flags.method,
            tokens: training.tokens,
            epochs: training.epochs,
            dimensions: training.dimensions(start.as_ref(), defaults.dimensions),
            learning_rate: training.learning_rate,
            sense_frequency: flags.sense_frequency,
            constraints: flags.constraints,
            threads: training.threads,
            seed: training.seed,
            ..defaults
        };
        settings.check()?;
        let pair = [languages[0], *languages.get(1).unwrap_or(&languages[0])];
        let dictionary =
            flags.dictionary.as_ref().map(|path| support::dictionary(path, pair)).transpose()?;

        if flags.graph.wordnet.is_empty() {
            flags.graph.wordnet = flags.download.fetch(languages)?;
        }
        let graph = flags.graph.load(languages)?;
        let bar = Bar::new();
        let texts =
            Texts::read(&flags.text, &TextReader::new().lemmas(graph.vocabulary()).monitor(&bar))?;
        let (embeddings, report) = Recipe::new(&graph, settings)
            .texts(&texts)
            .dictionary(dictionary.as_ref())
            .start_from(start.as_ref())
            .checkpoints(training.checkpoints())
            .monitor(&bar)
            .train()?;
        drop(bar);

        embeddings.save(&training.output)?;
        report.remove_checkpoints()?;
        note(format_args!(
            "{report}\nwrote {} words to {}",
            embeddings.len(),
            training.output.display()
        ));
        Ok(())
    })
}
