//! One thread's loop over the blocks of a chunk.

use std::ops::Range;

use fearless_simd::Simd;

use crate::hot_rows::{HotRows, MERGE_TOKENS};
use crate::kernel::{Arithmetic, BLOCK, Block, Rates, Stepper};
use crate::loss::Loss;
use crate::plan::Plan;
use crate::prefetch::Prefetcher;
use crate::weights::Weights;
use crate::{Matrix, Settings};

/// The loss is measured at one block in this many.
const LOSS_PERIOD: usize = 64;
/// Gradients under this size are sampled. Late in a run most are, which spares many row updates.
const LEAST_GRADIENT: f32 = 0.25;
/// A sampled constraint stands for many, so its step is bounded: it closes half of the gap at most.
const LARGEST_PULL: f32 = 0.25;
/// How many tokens before its first use a row is asked for.
const LEAD: usize = 8;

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
    let mut stepper = Stepper::new(arithmetic, settings.window, plan.rounding_seed);
    let mut prefetcher = Prefetcher::new(weights);
    let negative_weight = settings.negatives as f32 / pool as f32;
    let fall = (rates.end - rates.start) / plan.chances.len() as f32;
    let mut loss = Loss::default();
    for (number, (&reaches, &chance)) in
        plan.reaches.as_chunks().0.iter().zip(&plan.chances).enumerate()
    {
        let (start, learning_rate) = (number * BLOCK, rates.start + fall * number as f32);
        ask_ahead(&mut prefetcher, plan, start + LEAD, settings, pool);
        let block = Block {
            tokens: &plan.centres,
            start,
            reaches,
            pool: &plan.negatives[Plan::pool_start(start, pool)..][..pool],
            chance,
        };
        let measured = (number % LOSS_PERIOD == 0 || loss.pairs == 0.0).then_some(&mut loss);
        stepper.step(
            block,
            Rates { learning_rate, negative_weight, least_gradient: LEAST_GRADIENT },
            &mut prefetcher,
            measured,
        );
        if let Some(pull) = plan.pull_in(start) {
            let share = (2.0 * settings.lambda * learning_rate * pull.weight).min(LARGEST_PULL);
            arithmetic.pull(settings.constrained, pull.words, share, &mut stepper.dither);
        }
        if (start + BLOCK).is_multiple_of(MERGE_TOKENS) || number + 1 == plan.chances.len() {
            hot.merge(arithmetic, learning_rate);
        }
    }
    loss
}

/// Queues the rows that the block at `start` is the first to need.
#[inline(always)]
fn ask_ahead(
    prefetcher: &mut Prefetcher<'_>,
    plan: &Plan,
    start: usize,
    settings: &Settings,
    pool: usize,
) {
    prefetcher.catch_up();
    let words = &plan.centres[start + settings.window.min(2 * BLOCK)..][..BLOCK];
    for matrix in [Matrix::Word, Matrix::Context] {
        for &word in words {
            prefetcher.push(matrix, word);
        }
    }
    for &negative in &plan.negatives
        [Plan::pool_start(start - BLOCK, pool) + pool..Plan::pool_start(start, pool) + pool]
    {
        prefetcher.push(Matrix::Context, negative);
    }
    if let Some(pull) = plan.pull_in(start) {
        prefetcher.push(settings.constrained, pull.words[1]);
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
        let settings = Settings { dimensions: 6, negatives: 8, lambda: 2.0, ..Settings::default() };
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
        // The terms count the sentence once for each reach.
        let total = model.movement(RATE / settings.window as f32, DRAWS, |weights, _| {
            plan.draw(&chunk, &rows, &constraints, &hot, &settings, &mut random).unwrap();
            dispatch!(Level::new(), simd => train_chunk(simd, weights, &plan, &hot, &settings, RATE..RATE));
        });
        let error = relative_error(
            &total,
            &model.gradient(&expected_terms(vocabulary.counts(), &settings)),
        );
        assert!(error < 0.02, "{error}");
    }
}
