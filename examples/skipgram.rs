//! Plain word2vec on a tokenised file, with optional constraints.

mod support;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use lexwalk::io::{Table, read_constraints};
use lexwalk::skipgram::{Output, Settings, SimdLevel, Trainer};
use lexwalk::text::{Mixture, Part, Text};
use lexwalk::{Corpus, Language, Spellings};
use support::training::TrainingFlags;
use support::{Bar, named, note};

/// Trains skipgram vectors on a file with a sentence a line and blanks between tokens.
#[derive(Parser)]
struct Flags {
    /// The tokenised file, plain or compressed; a token may be a key such as en/hot_dog
    #[arg(long, value_name = "FILE")]
    corpus: PathBuf,
    /// Lines of a word followed by the words to draw it towards
    #[arg(long, value_name = "FILE")]
    constraints: Option<PathBuf>,
    /// The weight of the constraints
    #[arg(long, value_name = "X", default_value_t = Settings::default().lambda)]
    lambda: f32,
    /// Words that occur fewer times get no vector
    #[arg(long, value_name = "N", default_value_t = 5)]
    min_count: u64,
    /// The threshold for leaving out common words, such as 1e-4; 0 leaves out none
    #[arg(long, value_name = "X", default_value_t = Settings::default().subsample)]
    subsample: f64,
    /// The furthest context
    #[arg(long, value_name = "N", default_value_t = Settings::default().window)]
    window: usize,
    /// Negatives for each context
    #[arg(long, value_name = "N", default_value_t = Settings::default().negatives)]
    negatives: usize,
    /// Which vectors to write: sum (W + C), word or context
    #[arg(long, value_name = "NAME", default_value = "sum", value_parser = named::<Output>)]
    vectors: Output,
    /// avx512, avx2 or baseline [default: the widest that the processor has]
    #[arg(long, value_name = "NAME", value_parser = named::<SimdLevel>)]
    simd: Option<SimdLevel>,
    #[command(flatten)]
    training: TrainingFlags,
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    support::run(|_| {
        let (training, defaults) = (&flags.training, Settings::default());
        training.files()?.reads([&flags.corpus]).reads(&flags.constraints).check()?;
        let start = training.start()?;
        let settings = Settings {
            dimensions: training.dimensions(start.as_ref(), defaults.dimensions),
            window: flags.window,
            negatives: flags.negatives,
            subsample: flags.subsample,
            min_count: flags.min_count,
            learning_rate: training.learning_rate.unwrap_or(defaults.learning_rate),
            epochs: training.epochs.or(training.tokens.and(Some(1))).unwrap_or(defaults.epochs),
            lambda: flags.lambda,
            output: flags.vectors,
            seed: training.seed,
            threads: training.threads,
            simd: flags.simd,
            ..defaults
        };
        settings.check()?;
        let read = |path: &PathBuf| {
            let mut table = Table::open(path)?;
            read_constraints(&mut table, Language::UNDETERMINED)
                .inspect(|_| support::note_table(table.report()))
        };
        let constraints = flags.constraints.as_ref().map(read).transpose()?;

        let bar = Bar::new();
        let text = Text::open_tokenised(&flags.corpus, &bar)?;
        text.skipped().iter().for_each(|(path, skips)| support::note_skips(path, skips));
        let resize = |tokens| {
            Mixture::new(
                [Part::new(&text).tokens(tokens).min_count(flags.min_count)],
                Spellings::Separate,
                training.seed,
            )
        };
        let resized = training.tokens.map(resize).transpose()?;
        let corpus = resized.as_ref().map_or(&text as &dyn Corpus, |resized| resized);
        let (embeddings, report) = Trainer::new(settings)
            .constraints(constraints.as_ref())
            .start_from(start.as_ref())
            .checkpoints(training.checkpoints())
            .monitor(&bar)
            .train(corpus)?;
        drop(bar);

        embeddings.save(&training.output)?;
        report.remove_checkpoint()?;
        let unlabelled = embeddings.ids_of(Language::UNDETERMINED).count();
        if start.is_some() && unlabelled > 0 && embeddings.languages().len() > 1 {
            note(format_args!(
                "{unlabelled} words are kept in the language und, as theirs is unclear"
            ));
        }
        note(format_args!(
            "{report}\nwrote {} words to {}",
            embeddings.len(),
            training.output.display()
        ));
        Ok(())
    })
}
