//! A run in progress: threads taking numbered turns at the corpus.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::Instant;

use fearless_simd::{Level, dispatch};
use lexwalk_core::{Chunk, Corpus, Monitor, Progress, derive_seed};
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use crate::constraints::Constraints;
use crate::hot_rows::HotRows;
use crate::kernel::Arithmetic;
use crate::loss::Loss;
use crate::plan::Plan;
use crate::rows::Rows;
use crate::weights::Weights;
use crate::worker::train_chunk;
use crate::{Error, Result, Settings};

/// The learning rate stops falling at this share of its start, as in word2vec.
const LAST_RATE: f64 = 1e-4;

/// All that changes during a run. A turn's random choices follow from its number alone.
#[derive(Debug)]
pub(crate) struct State {
    pub(crate) weights: Weights,
    /// The next turn: a chunk of an epoch. Threads touch it once a chunk.
    pub(crate) turn: AtomicU64,
    pub(crate) loss: Mutex<Loss>,
}

impl State {
    pub(crate) fn recent_loss(&self) -> Loss {
        *self.loss.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// All that stays the same during a run.
pub(crate) struct Run<'a> {
    pub(crate) corpus: &'a dyn Corpus,
    pub(crate) settings: &'a Settings,
    pub(crate) monitor: &'a dyn Monitor,
    pub(crate) rows: Rows,
    pub(crate) constraints: Constraints,
    pub(crate) level: Level,
    pub(crate) threads: usize,
}

impl Run<'_> {
    pub(crate) fn turns(&self) -> u64 {
        self.corpus.chunks().saturating_mul(self.settings.epochs.into())
    }

    /// The tokens in the first `turns` turns, taking chunks to be of one size.
    pub(crate) fn tokens_in(&self, turns: u64) -> u64 {
        let tokens = u128::from(self.corpus.tokens()) * u128::from(turns)
            / u128::from(self.corpus.chunks().max(1));
        tokens.try_into().unwrap_or(u64::MAX)
    }

    /// Trains until the last turn, `pause` or an error. Each turn that was started gets finished.
    pub(crate) fn advance(&self, state: &State, pause: Option<Instant>) -> Result<()> {
        let failed = AtomicBool::new(false);
        let work = |thread| {
            self.work(state, thread, pause, &failed)
                .inspect_err(|_| failed.store(true, Ordering::Relaxed))
        };
        std::thread::scope(|scope| {
            let others: Vec<_> =
                (1..self.threads).map(|thread| scope.spawn(move || work(thread))).collect();
            others.into_iter().fold(work(0), |outcome, other| {
                let other = other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
                // A cancellation leads to a checkpoint, so it must not hide another thread's fault.
                if outcome.as_ref().is_err_and(|error| !error.is_cancellation()) {
                    outcome
                } else {
                    other.and(outcome)
                }
            })
        })
    }

    fn work(
        &self,
        state: &State,
        thread: usize,
        pause: Option<Instant>,
        failed: &AtomicBool,
    ) -> Result<()> {
        let hot = HotRows::new(&self.rows.shares, thread, self.threads);
        dispatch!(self.level, simd => hot.merge(Arithmetic::new(simd, &state.weights), self.settings.learning_rate));
        let (mut chunk, mut plan) = (Chunk::default(), Plan::default());
        let take_turn = |turn| (turn < self.turns()).then(|| turn + 1);
        while let Ok(turn) =
            state.turn.fetch_update(Ordering::Relaxed, Ordering::Relaxed, take_turn)
        {
            let epoch = turn / self.corpus.chunks();
            self.corpus.read(epoch as u32, self.chunk_of(turn), &mut chunk)?;
            let mut random = Pcg64Mcg::seed_from_u64(derive_seed(
                self.settings.seed,
                &[Seed::Turn as u64, turn],
            ));
            plan.draw(&chunk, &self.rows, &self.constraints, &hot, self.settings, &mut random)?;
            let rates = self.learning_rate(turn)..self.learning_rate(turn + 1);
            let loss = dispatch!(self.level, simd => train_chunk(simd, &state.weights, &plan, &hot, self.settings, rates));
            self.report(state, loss)?;
            if failed.load(Ordering::Relaxed) || pause.is_some_and(|pause| Instant::now() >= pause)
            {
                break;
            }
        }
        Ok(())
    }

    /// Visits an epoch's chunks in a scattered order, so that a sorted corpus trains evenly.
    fn chunk_of(&self, turn: u64) -> u64 {
        // A prime above any real number of chunks shares no factor with it.
        const STRIDE: u128 = 11_400_714_819_323_198_549;
        let chunks = self.corpus.chunks();
        let start = derive_seed(self.settings.seed, &[Seed::Order as u64, turn / chunks]);
        ((u128::from(turn % chunks) * STRIDE + u128::from(start)) % u128::from(chunks)) as u64
    }

    fn learning_rate(&self, turn: u64) -> f32 {
        self.settings.learning_rate
            * (1.0 - turn as f64 / self.turns() as f64).max(LAST_RATE) as f32
    }

    fn report(&self, state: &State, newer: Loss) -> Result<()> {
        let loss = {
            let mut recent = state.loss.lock().unwrap_or_else(PoisonError::into_inner);
            recent.follow(newer);
            *recent
        };
        if loss.has_diverged(self.settings.negatives) {
            return Err(self.divergence(loss.mean().unwrap_or(f32::NAN)));
        }
        let done = self.tokens_in(state.turn.load(Ordering::Relaxed));
        let mut progress = Progress::new("training", done, self.tokens_in(self.turns()));
        progress.loss = loss.mean();
        Ok(progress.send(self.monitor)?)
    }

    fn divergence(&self, loss: f32) -> Error {
        let lambda = (self.constraints.len() > 0).then_some(self.settings.lambda);
        Error::Diverged { loss, learning_rate: self.settings.learning_rate, lambda }
    }
}

/// The independent uses of a run's seed. The numbers are far from any that a corpus would use.
pub(crate) enum Seed {
    Weights = 1 << 30,
    Order,
    Turn,
}
