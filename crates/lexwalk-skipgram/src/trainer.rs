//! From settings and a corpus to embeddings.

use std::fmt;
use std::num::NonZero;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use lexwalk_core::{Corpus, Monitor, Silent, WordPairs};
use lexwalk_vectors::Embeddings;
use serde::{Deserialize, Serialize};

use crate::checkpoint::Checkpoint;
use crate::constraints::Constraints;
use crate::hot_rows::HotRows;
use crate::loss::chance_loss;
use crate::rows::Rows;
use crate::run::{Run, State};
use crate::weights::Weights;
use crate::{Checkpoints, Error, Result, Settings, SimdLevel, vectors};

/// With fewer tokens each, threads would hardly see one another's work.
const LEAST_TOKENS_A_THREAD: u64 = 1 << 19;

/// What a training run did.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// The tokens of all epochs, before subsampling.
    pub tokens: u64,
    /// How many of them a checkpoint had already covered.
    pub resumed_tokens: u64,
    /// The distinct constraints that joined two trained words.
    pub constraints: usize,
    /// The final loss of Equation 1 for a word and a context.
    pub loss: Option<f32>,
    /// The loss of chance, at which every run starts: `(1 + negatives) ln 2`.
    pub chance_loss: f32,
    /// The threads that ran: no more than there are cores, and fewer for a small corpus.
    pub threads: usize,
    /// The time in the training loop.
    pub elapsed: Duration,
    /// The finished run's checkpoint.
    pub checkpoint: Option<PathBuf>,
}

impl Report {
    /// Whether the loss ended within 5% of that of chance, so that the vectors are much as they began.
    pub fn learned_nothing(&self) -> bool {
        self.loss.is_none_or(|loss| loss > 0.95 * self.chance_loss)
    }

    /// The rate of the training loop.
    pub fn tokens_per_second(&self) -> f64 {
        (self.tokens - self.resumed_tokens) as f64
            / self.elapsed.as_secs_f64().max(f64::MIN_POSITIVE)
    }

    /// Deletes the run's checkpoint, if it has one. Call it once the vectors are saved.
    pub fn remove_checkpoint(&self) -> lexwalk_core::Result<()> {
        self.checkpoint.iter().try_for_each(|path| {
            std::fs::remove_file(path).map_err(|cause| lexwalk_core::Error::io(path, cause))
        })
    }
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (seconds, rate) = (self.elapsed.as_secs_f64(), self.tokens_per_second() / 1e6);
        write!(
            formatter,
            "trained on {} tokens in {seconds:.2} s ({rate:.2}M a second, threads: {})",
            self.tokens, self.threads
        )?;
        if self.resumed_tokens > 0 {
            write!(formatter, ", resumed after {}", self.resumed_tokens)?;
        }
        if self.constraints > 0 {
            write!(formatter, ", {} constraints", self.constraints)?;
        }
        if let Some(loss) = self.loss {
            write!(formatter, ", loss {loss:.3}")?;
        }
        if self.learned_nothing() {
            write!(
                formatter,
                "\nwarning: nothing was learned, as the loss is still that of chance, {:.3}; \
                 train on more tokens or epochs, or at a higher learning rate",
                self.chance_loss
            )?;
        }
        Ok(())
    }
}

/// Trains skipgram vectors.
#[derive(Clone)]
pub struct Trainer<'a> {
    settings: Settings,
    constraints: Option<&'a WordPairs>,
    start: Option<&'a Embeddings>,
    checkpoints: Option<Checkpoints>,
    monitor: &'a dyn Monitor,
}

impl<'a> Trainer<'a> {
    /// A trainer for plain skipgram, from random vectors.
    pub fn new(settings: Settings) -> Self {
        Self { settings, constraints: None, start: None, checkpoints: None, monitor: &Silent }
    }

    /// Draws the words of each pair together (Equation 2). Pairs with an unknown word are passed over.
    #[must_use]
    pub fn constraints(self, pairs: impl Into<Option<&'a WordPairs>>) -> Self {
        Self { constraints: pairs.into(), ..self }
    }

    /// Starts W from existing vectors. New words start at random, and words that the corpus lacks
    /// are kept, and move with their nearest words. Training fails if the corpus has none of them.
    #[must_use]
    pub fn start_from(self, vectors: impl Into<Option<&'a Embeddings>>) -> Self {
        Self { start: vectors.into(), ..self }
    }

    /// Saves the run as it goes, and resumes it if it was saved before.
    #[must_use]
    pub fn checkpoints(self, checkpoints: impl Into<Option<Checkpoints>>) -> Self {
        Self { checkpoints: checkpoints.into(), ..self }
    }

    /// Reports progress and loss after every chunk, and lets the monitor cancel.
    #[must_use]
    pub fn monitor(self, monitor: &'a dyn Monitor) -> Self {
        Self { monitor, ..self }
    }

    /// Trains on a corpus. The result has the words that came up, commonest first.
    pub fn train(&self, corpus: &dyn Corpus) -> Result<(Embeddings, Report)> {
        let run = self.prepare(corpus)?;
        let too_large = lexwalk_core::Error::TooLarge {
            rows: run.rows.len(),
            dimensions: self.settings.dimensions,
        };
        let rows = HotRows::new(&run.rows.shares, run.threads, run.threads).first_copy();
        let start = self.start.map(vectors::Start::new);
        let weights = Weights::new(
            rows,
            self.settings.dimensions,
            vectors::range(self.settings.dimensions, start),
        )
        .ok_or(too_large)?;
        let mut state = State { weights, turn: 0.into(), loss: Default::default() };
        vectors::initialise(&run, &mut state.weights, start);
        let checkpoint = self
            .checkpoints
            .as_ref()
            .map(|checkpoints| Checkpoint::of(&run, &mut state, checkpoints))
            .transpose()?;
        if let Some(checkpoint) = &checkpoint {
            checkpoint.restore(&run, &mut state)?;
        }
        let resumed_tokens = run.tokens_in(*state.turn.get_mut());

        let mut elapsed = Duration::ZERO;
        while *state.turn.get_mut() < run.turns() {
            let began = Instant::now();
            let outcome = run.advance(
                &state,
                self.checkpoints.as_ref().and_then(|every| began.checked_add(every.interval)),
            );
            elapsed += began.elapsed();
            if let Some(checkpoint) = checkpoint
                .as_ref()
                .filter(|_| outcome.as_ref().err().is_none_or(Error::is_cancellation))
            {
                checkpoint.save(&run, &mut state)?;
            }
            outcome?;
        }

        let report = Report {
            tokens: run.tokens_in(run.turns()),
            resumed_tokens,
            constraints: run.constraints.len(),
            loss: state.recent_loss().mean(),
            chance_loss: chance_loss(self.settings.negatives) as f32,
            threads: run.threads,
            elapsed,
            checkpoint: checkpoint.map(|checkpoint| checkpoint.path),
        };
        if report.loss.is_none() {
            return Err(Error::NoContexts);
        }
        Ok((vectors::collect(&run, state.weights, start)?, report))
    }

    fn prepare<'r>(&'r self, corpus: &'r dyn Corpus) -> Result<Run<'r>> {
        let settings = &self.settings;
        settings.check()?;
        if let Some(start) = self.start {
            let (given, dimensions) = (settings.dimensions, start.dimensions());
            let expected = format_args!("{dimensions}, as in the starting vectors");
            lexwalk_core::Error::check(given == dimensions, "dimensions", given, expected)?;
            start.check_intact()?;
            let words = corpus.vocabulary();
            let is_used =
                words.ids().any(|word| vectors::counterpart(start, words, word).is_some());
            let name = "the number of words that the starting vectors share with the corpus";
            lexwalk_core::Error::check(is_used, name, 0, "1 or more")?;
        }
        let level = SimdLevel::choose(settings.simd)?;
        let rows = Rows::new(corpus.vocabulary(), settings)?;
        let constraints = match self.constraints {
            Some(pairs) if !pairs.is_empty() => {
                let known = pairs.resolve(|language, spelling| {
                    rows.row_of(corpus.vocabulary().find(language, spelling)?)
                });
                if known.is_empty() {
                    return Err(Error::NoConstraints { pairs: pairs.len() });
                }
                Constraints::new(rows.len(), &known)
            }
            _ => Constraints::default(),
        };
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let worthwhile =
            corpus.tokens().saturating_mul(settings.epochs.into()) / LEAST_TOKENS_A_THREAD;
        let threads = settings.threads.unwrap_or_else(rayon::current_num_threads).min(cores);
        let threads = worthwhile.clamp(1, threads as u64) as usize;
        Ok(Run { corpus, settings, monitor: self.monitor, rows, constraints, level, threads })
    }
}

impl fmt::Debug for Trainer<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Trainer").field("settings", &self.settings).finish_non_exhaustive()
    }
}
