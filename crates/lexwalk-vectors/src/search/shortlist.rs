//! The rows that may still be among one query's best.

use super::{Hit, Targets};
use crate::lookup::cosine;

/// How many candidates beyond `k` may stay undecided before they are scored exactly.
const UNDECIDED: usize = 512;

#[derive(Clone, Copy)]
struct Candidate {
    lowest: f32,
    highest: f32,
    slot: u32,
}

/// Candidates, each with bounds on its score.
pub(super) struct Shortlist<'a, 't> {
    targets: &'a Targets<'t>,
    query: &'a [f32],
    /// What rounding the query can change a cosine by.
    error: f32,
    k: usize,
    /// A score that `k` candidates are sure to reach.
    floor: f32,
    candidates: Vec<Candidate>,
    prune_at: usize,
}

impl<'a, 't> Shortlist<'a, 't> {
    pub(super) fn new(targets: &'a Targets<'t>, query: &'a [f32], error: f32, k: usize) -> Self {
        // The constant covers the rounding of the scores themselves.
        let error = if targets.exact.is_some() { error + 1e-5 } else { 0.0 };
        let prune_at = 2 * k;
        let candidates = Vec::with_capacity(4 * k);
        Self { targets, query, error, k, floor: f32::NEG_INFINITY, candidates, prune_at }
    }

    /// What a row's estimate, with the row's own error added, must reach to be worth offering.
    #[inline]
    pub(super) fn bar(&self) -> f32 {
        self.floor - self.error
    }

    /// Takes a row whose estimate plus `error` is `reach`.
    #[inline]
    pub(super) fn offer(&mut self, slot: usize, reach: f32, error: f32) {
        let (lowest, highest) = (reach - 2.0 * error - self.error, reach + self.error);
        self.candidates.push(Candidate { lowest, highest, slot: slot as u32 });
        if self.candidates.len() >= self.prune_at {
            self.prune();
            if self.candidates.len() > self.k + UNDECIDED {
                self.settle();
            }
            self.prune_at = self.candidates.len() + self.k.max(self.candidates.len() / 2);
        }
    }

    fn prune(&mut self) {
        if self.candidates.len() > self.k {
            let best_first = |a: &Candidate, b: &Candidate| b.lowest.total_cmp(&a.lowest);
            let floor = self.candidates.select_nth_unstable_by(self.k - 1, best_first).1.lowest;
            self.candidates.retain(|candidate| candidate.highest >= floor);
            self.floor = floor;
        }
    }

    /// Scores the candidates exactly and keeps the best, in order.
    fn settle(&mut self) {
        let targets = self.targets;
        if let Some(exact) = targets.exact {
            for candidate in self.candidates.iter_mut().filter(|it| it.lowest != it.highest) {
                let slot = candidate.slot as usize;
                let score = cosine(self.query, &exact(slot)) - targets.penalties.of(slot);
                (candidate.lowest, candidate.highest) = (score, score);
            }
        }
        let row = |candidate: &Candidate| targets.row(candidate.slot as usize);
        self.candidates.sort_unstable_by(|a, b| {
            b.lowest.total_cmp(&a.lowest).then_with(|| row(a).cmp(&row(b)))
        });
        self.candidates.truncate(self.k);
    }

    pub(super) fn finish(mut self) -> Vec<Hit> {
        self.prune();
        self.settle();
        let hit =
            |it: &Candidate| Hit { row: self.targets.row(it.slot as usize), score: it.lowest };
        self.candidates.iter().map(hit).collect()
    }
}
