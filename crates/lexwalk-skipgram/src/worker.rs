//! One thread's loop over the centre words of a chunk.

use std::ops::Range;

use fearless_simd::Simd;

use crate::hot_rows::{HotRows, MERGE_TOKENS};
use crate::kernel::{Arithmetic, Rates, Step};
use crate::loss::Loss;
use crate::plan::{PULL_PERIOD, Plan};
use crate::weights::{LINE, Weights};
use crate::{Matrix, Settings};

/// The learning rate is set afresh after this many tokens.
const RATE_TOKENS: usize = 1 << 10;
/// The loss is measured at one centre word in this many.
const LOSS_PERIOD: usize = 64;
/// Gradients under this size are sampled. Late in a run most are, which spares most row updates.
const LEAST_GRADIENT: f32 = 0.1;
/// A sampled constraint stands for many, so its step is bounded: it closes half of the gap at most.
const LARGEST_PULL: f32 = 0.25;
/// How many tokens before its first use a row is asked for.
const LEAD: usize = 4;

/// Trains on a planned chunk while the learning rate falls across `rates`.
#[inline(always)]
pub(crate) fn train_chunk<S: Simd>(
    simd: S,
    weights: &Weights,
    plan: &Plan,
    hot: &HotRows<'_>,
    settings: &Settings,
    rates: Range<f32>,
) -> Loss {
    let arithmetic = Arithmetic::new(simd, weights);
    let pool = settings.pool();
    let (mut one, mut other) =
        (Step::new(simd, pool + 2 * settings.window), Step::new(simd, pool + 2 * settings.window));
    let (mut current, mut previous) = (&mut one, &mut other);
    let negative_weight = settings.negatives as f32 / pool as f32;
    let context_lead = LEAD + settings.window.min(LINE);
    let mut loss = Loss::default();
    let tokens = plan.reaches.len();
    for start in (0..tokens).step_by(RATE_TOKENS) {
        let learning_rate =
            rates.start + (rates.end - rates.start) * (start as f32 / tokens as f32);
        let rates = Rates { learning_rate, pool, negative_weight, least_gradient: LEAST_GRADIENT };
        let end = tokens.min(start + RATE_TOKENS);
        for position in start..end {
            let reach = plan.reaches[position];
            let (before, after) = (usize::from(reach.before), usize::from(reach.after));
            current.begin(plan.centres[position]);
            current.push(&plan.negatives[Plan::pool_start(position, pool)..], pool);
            current.push(&plan.centres[position - before..], before);
            current.push(&plan.centres[position + 1..], after);

            let next_negative = plan.negatives[Plan::pool_start(position + LEAD, pool) + pool];
            let upcoming = [
                weights.row(Matrix::Word, plan.centres[position + LEAD]),
                weights.row(Matrix::Context, next_negative),
            ];
            current.score(arithmetic, rates, f32::from(reach.chance) / 65_536.0, upcoming);
            if position % LOSS_PERIOD == 0 || loss.pairs == 0.0 {
                loss.add(current.loss(rates));
            }
            previous.apply(
                arithmetic,
                weights.row(Matrix::Context, plan.centres[position + context_lead]),
            );
            std::mem::swap(&mut current, &mut previous);
            if position % PULL_PERIOD == plan.pull_phase && !plan.pulls.is_empty() {
                pull(arithmetic, plan, position, settings, learning_rate);
            }
        }
        previous.apply(arithmetic, weights.row(Matrix::Context, plan.centres[end]));
        if end.is_multiple_of(MERGE_TOKENS) || end == tokens {
            hot.merge(arithmetic, learning_rate);
        }
    }
    loss
}

#[inline(always)]
fn pull<S: Simd>(
    arithmetic: Arithmetic<'_, S>,
    plan: &Plan,
    position: usize,
    settings: &Settings,
    learning_rate: f32,
) {
    let pull = plan.pulls[position / PULL_PERIOD];
    let share = (2.0 * settings.lambda * learning_rate * pull.weight).min(LARGEST_PULL);
    arithmetic.pull(settings.constrained, [plan.centres[position], pull.partner], share);
    if let Some(next) = plan.pulls.get(position / PULL_PERIOD + 1) {
        let row = arithmetic.weights.row(settings.constrained, next.partner);
        (0..arithmetic.weights.width()).step_by(LINE).for_each(|float| row.prefetch(float));
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};
    use lexwalk_core::{Chunk, Language, Vocabulary, WordId};
    use rand::SeedableRng;
    use rand_pcg::Pcg64Mcg;

    use super::*;
    use crate::constraints::Constraints;
    use crate::kernel::tests::{Model, Term, WORDS, relative_error};
    use crate::rows::Rows;

    const SENTENCE: [u32; 9] = [0, 7, 3, 30, 3, 12, 1, 25, 9];
    const PAIRS: [[u32; 2]; 3] = [[3, 20], [3, 21], [12, 7]];

    /// Equation 2 for the sentence, with each expectation written out in full.
    fn expected_terms(counts: &[u64], settings: &Settings) -> Vec<Term> {
        let noise: Vec<f64> = counts.iter().map(|&count| (count as f64).powf(0.75)).collect();
        let mut terms = Vec::new();
        for reach in 1..=settings.window {
            for (position, &word) in SENTENCE.iter().enumerate() {
                for other in (0..SENTENCE.len())
                    .filter(|other| (1..=reach).contains(&other.abs_diff(position)))
                {
                    terms.push(Term::Context { word, context: SENTENCE[other] });
                    let weight =
                        |share: f64| settings.negatives as f64 * share / noise.iter().sum::<f64>();
                    terms.extend((0..).zip(&noise).map(|(negative, &share)| Term::Negative {
                        word,
                        negative,
                        weight: weight(share),
                    }));
                }
                let partners = PAIRS
                    .iter()
                    .filter(|pair| pair.contains(&word))
                    .map(|pair| pair[0] + pair[1] - word);
                terms.extend(partners.map(|partner| Term::Constraint {
                    word,
                    partner,
                    lambda: settings.lambda.into(),
                }));
            }
        }
        terms
    }

    #[test]
    fn shared_negatives_and_sampled_constraints_have_the_expected_gradient() {
        const RATE: f32 = 1e-4;
        const DRAWS: u32 = 30_000;
        let settings = Settings { dimensions: 6, lambda: 2.0, ..Settings::default() };
        let mut vocabulary = Vocabulary::new();
        for word in 1..=WORDS as u64 {
            vocabulary.add(Language::ENGLISH, &word.to_string(), 10_000 / word).unwrap();
        }
        let rows = Rows::new(&vocabulary, &settings).unwrap();
        let (constraints, hot) =
            (Constraints::new(WORDS, &PAIRS), HotRows::new(&rows.shares, 0, 1));
        let (mut chunk, mut plan, mut random) =
            (Chunk::default(), Plan::default(), Pcg64Mcg::seed_from_u64(1));
        chunk.push_sentence(SENTENCE.map(WordId));

        let model = Model::random(settings.dimensions);
        let mut total = vec![vec![0.0; settings.dimensions]; 2 * WORDS];
        for _ in 0..DRAWS {
            plan.draw(&chunk, &rows, &constraints, &hot, &settings, &mut random).unwrap();
            let moved = model.movement(RATE, |weights| _ = dispatch!(Level::new(), simd => train_chunk(simd, weights, &plan, &hot, &settings, RATE..RATE)));
            // The terms count the sentence once for each reach.
            let share = settings.window as f64 / f64::from(DRAWS);
            total
                .iter_mut()
                .flatten()
                .zip(moved.iter().flatten())
                .for_each(|(total, moved)| *total += moved * share);
        }
        let error = relative_error(
            &total,
            &model.gradient(&expected_terms(vocabulary.counts(), &settings)),
        );
        assert!(error < 0.02, "{error}");
    }
}
