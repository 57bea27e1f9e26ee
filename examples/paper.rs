//! Runs the paper's experiments and prints its tables beside ours.

mod support;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use lexwalk::Language;
use lexwalk::io::{FilePlan, write_atomically};
use lexwalk::recipes::paper::{Experiment, Sets};
use lexwalk::recipes::{Method, Settings, Texts};
use lexwalk::text::TextReader;
use support::graph::GraphFlags;
use support::{Bar, language_and_path, note};

/// Runs the paper's nine methods and prints its tables beside ours, as Markdown.
#[derive(Parser)]
#[command(mut_arg("wordnet", |flag| flag.required(true)))]
struct Flags {
    #[command(flatten)]
    graph: GraphFlags,
    /// A file or folder of raw text in a language; without text, only the kb methods run
    #[arg(long, value_name = "L=PATH", value_parser = language_and_path)]
    text: Vec<(Language, PathBuf)>,
    /// A table of the similarity sets: name (WS, SL, RG or your own), language1, language2, path
    #[arg(long, value_name = "FILE")]
    eval: PathBuf,
    /// A factor for the paper's corpus sizes
    #[arg(long, value_name = "X", default_value_t = 1.0)]
    scale: f64,
    /// Only some of the nine methods, such as map-kb,jointc-kb
    #[arg(long, value_name = "NAME,..", value_delimiter = ',', default_values_t = Method::of_the_paper(), hide_default_value = true)]
    methods: Vec<Method>,
    /// The passes over each corpus [default: 5]
    #[arg(long, value_name = "N")]
    epochs: Option<u32>,
    /// The length of each vector
    #[arg(long, value_name = "N", default_value_t = 300)]
    dimensions: usize,
    /// The first learning rate [default: 0.025]
    #[arg(long, value_name = "X")]
    learning_rate: Option<f32>,
    /// The most threads to train on [default: all]
    #[arg(long, value_name = "N")]
    threads: Option<usize>,
    /// The seed of every model
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Also write the tables as CSV
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Where each model's scores are kept, so that an interrupted run can go on
    #[arg(long, value_name = "FOLDER", default_value = "paper-results")]
    results: PathBuf,
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    support::run(|out| {
        let Flags { scale, epochs, dimensions, learning_rate, threads, seed, .. } = flags;
        let sets = Sets::load(&flags.eval)?;
        let settings = Settings {
            scale,
            epochs,
            dimensions,
            learning_rate,
            threads,
            seed,
            ..Settings::new(sets.languages())
        };
        settings.check()?;
        sets.reports().iter().for_each(support::note_table);
        let files = FilePlan::new().reads(sets.reports().iter().map(|report| &report.path));
        let files = files.reads(&flags.graph.wordnet).reads(flags.text.iter().map(|text| &text.1));
        files.writes(&flags.csv).check()?;

        let graph = flags.graph.load(&settings.languages)?;
        let bar = Bar::new();
        let texts =
            Texts::read(&flags.text, &TextReader::new().lemmas(graph.vocabulary()).monitor(&bar))?;
        texts.skipped().iter().for_each(|(path, skips)| support::note_skips(path, skips));
        let experiment = Experiment::new(&graph, &texts, &sets, settings, &flags.methods)?;
        let mut done = 0;
        let tables = experiment.run(&flags.results, &bar, &mut |outcome| {
            done += 1;
            note(format_args!("[{done}/{}] {outcome}", experiment.models()));
        })?;
        drop(bar);

        if let Some(path) = &flags.csv {
            write_atomically(path, |file| tables.write_csv(file))?;
        }
        Ok(tables.write_markdown(out)?)
    })
}
