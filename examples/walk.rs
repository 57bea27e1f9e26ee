//! Writes random walks over wordnets to a file.

mod support;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use lexwalk::Language;
use lexwalk::io::FilePlan;
use lexwalk::walk::{Length, Settings, Walks};
use support::graph::GraphFlags;
use support::{Bar, note};

/// Writes random walks over wordnets, a walk a line, with words such as en/hot_dog.
#[derive(Parser)]
#[command(mut_arg("wordnet", |flag| flag.required(true)))]
struct Flags {
    #[command(flatten)]
    graph: GraphFlags,
    /// The languages to write words in
    #[arg(long, value_name = "L,..", value_delimiter = ',', required = true)]
    languages: Vec<Language>,
    /// How many words to write
    #[arg(long, value_name = "N", required_unless_present = "walks", conflicts_with = "walks")]
    tokens: Option<u64>,
    /// How many walks to write, in place of --tokens
    #[arg(long, value_name = "N")]
    walks: Option<u64>,
    /// The chance of going on after each step [default: 0.85]
    #[arg(long, value_name = "X")]
    damping: Option<f64>,
    /// How strongly to prefer words that often have a sense; 0 for not at all
    #[arg(long, value_name = "X", default_value_t = 0.0)]
    sense_frequency: f32,
    /// The same seed gives the same file
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The file to write; .gz, .xz and .bz2 are compressed
    #[arg(long, value_name = "FILE")]
    output: PathBuf,
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    support::run(|_| {
        let length =
            flags.walks.map_or(Length::Tokens(flags.tokens.unwrap_or_default()), Length::Walks);
        let paper = Settings::new(flags.languages.clone(), length);
        let damping = flags.damping.unwrap_or(paper.damping);
        let settings =
            Settings { damping, sense_frequency: flags.sense_frequency, seed: flags.seed, ..paper };
        settings.check()?;
        FilePlan::new().reads(&flags.graph.wordnet).writes([&flags.output]).check()?;

        let walks = Walks::new(&flags.graph.load(&flags.languages)?, settings)?;
        lexwalk::text::write_corpus(&walks, &flags.output, &Bar::new())?;
        for language in flags.languages {
            note(format_args!(
                "{language}: {:.1}% of the words",
                100.0 * walks.language_share(language)
            ));
        }
        Ok(())
    })
}
