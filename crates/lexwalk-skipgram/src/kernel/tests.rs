//! The kernel against a plain reference of Equations 1 and 2, and that against numerical gradients.

use fearless_simd::{Simd, dispatch};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::{Arithmetic, BLOCK, Block, Dither, Rates, Reach, Stepper};
use crate::loss::Loss;
use crate::prefetch::Prefetcher;
use crate::weights::Weights;
use crate::{Matrix, SimdLevel};

pub(crate) const WORDS: usize = 40;
const RANGE: f32 = 4.0;
const UNIT: f64 = RANGE as f64 / 32_768.0;

/// W and C in double precision: `rows[2 * word]` and `rows[2 * word + 1]`.
#[derive(Clone, Debug)]
pub(crate) struct Model {
    pub(crate) rows: Vec<Vec<f64>>,
}

/// One term of the objective.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Term {
    /// log σ(c·w)
    Context { word: u32, context: u32 },
    /// weight × log σ(−c·w)
    Negative { word: u32, negative: u32, weight: f64 },
    /// −λ ‖c − c'‖²
    Constraint { word: u32, partner: u32, lambda: f64 },
}

impl Term {
    fn rows(self) -> (usize, usize) {
        match self {
            Self::Context { word, context: other }
            | Self::Negative { word, negative: other, .. } => {
                (2 * word as usize, 2 * other as usize + 1)
            }
            Self::Constraint { word, partner, .. } => {
                (2 * word as usize + 1, 2 * partner as usize + 1)
            }
        }
    }
}

fn sigmoid(x: f64) -> f64 {
    1.0 / (1.0 + (-x).exp())
}

impl Model {
    /// Dot products come out around 1 in any dimension.
    pub(crate) fn random(dimensions: usize) -> Self {
        let mut random = Pcg64Mcg::seed_from_u64(dimensions as u64);
        let scale = 2.0 / (dimensions as f64).powf(0.25);
        let mut row = || {
            (0..dimensions)
                .map(|_| (random.random_range(-scale..scale) / UNIT).round() * UNIT)
                .collect()
        };
        Self { rows: (0..2 * WORDS).map(|_| row()).collect() }
    }

    fn dot(&self, (first, second): (usize, usize)) -> f64 {
        self.rows[first].iter().zip(&self.rows[second]).map(|(a, b)| a * b).sum()
    }

    fn objective(&self, terms: &[Term]) -> f64 {
        let value = |term: &Term| {
            let (first, second) = term.rows();
            let dot = self.dot((first, second));
            match *term {
                Term::Context { .. } => sigmoid(dot).ln(),
                Term::Negative { weight, .. } => weight * sigmoid(-dot).ln(),
                Term::Constraint { lambda, .. } => {
                    -lambda * (self.dot((first, first)) - 2.0 * dot + self.dot((second, second)))
                }
            }
        };
        terms.iter().map(value).sum()
    }

    pub(crate) fn gradient(&self, terms: &[Term]) -> Vec<Vec<f64>> {
        let mut gradient = vec![vec![0.0; self.rows[0].len()]; self.rows.len()];
        for term in terms {
            let (first, second) = term.rows();
            let (of_other, of_own) = match *term {
                Term::Context { .. } => (1.0 - sigmoid(self.dot((first, second))), 0.0),
                Term::Negative { weight, .. } => {
                    (-weight * sigmoid(self.dot((first, second))), 0.0)
                }
                Term::Constraint { lambda, .. } => (2.0 * lambda, -2.0 * lambda),
            };
            for (own, other) in [(first, second), (second, first)] {
                for (dimension, slope) in gradient[own].iter_mut().enumerate() {
                    *slope +=
                        of_other * self.rows[other][dimension] + of_own * self.rows[own][dimension];
                }
            }
        }
        gradient
    }

    /// How far `train` moves each weight, over `rate`, in the mean of `draws` numbered tries. Also
    /// checks that the padding stays zero.
    pub(crate) fn movement(
        &self,
        rate: f32,
        draws: u32,
        mut train: impl FnMut(&Weights, u32),
    ) -> Vec<Vec<f64>> {
        let dimensions = self.rows[0].len();
        let mut weights = Weights::new(WORDS, dimensions, RANGE).unwrap();
        let width = weights.width();
        let start: Vec<i16> = self
            .rows
            .iter()
            .flat_map(|row| {
                (0..width).map(|index| row.get(index).map_or(0, |weight| (weight / UNIT) as i16))
            })
            .collect();
        let mut totals = vec![0; start.len()];
        for draw in 0..draws {
            weights.values().copy_from_slice(&start);
            train(&weights, draw);
            totals
                .iter_mut()
                .zip(weights.values().iter().zip(&start))
                .for_each(|(total, (&after, &before))| *total += i32::from(after - before));
        }
        let mean = |totals: &[i32]| {
            assert!(totals[dimensions..].iter().all(|&total| total == 0));
            totals[..dimensions]
                .iter()
                .map(|&total| f64::from(total) * UNIT / f64::from(rate) / f64::from(draws))
                .collect()
        };
        totals.chunks(width).map(mean).collect()
    }
}

/// The distance between two gradients, over the length of the second.
pub(crate) fn relative_error(found: &[Vec<f64>], expected: &[Vec<f64>]) -> f64 {
    let pairs = || found.iter().flatten().zip(expected.iter().flatten());
    (pairs().map(|(a, b)| (a - b).powi(2)).sum::<f64>() / pairs().map(|(_, b)| b * b).sum::<f64>())
        .sqrt()
}

const POOL: [u32; 4] = [20, 21, 3, 21];
const RATE: f32 = 0.002;
const DRAWS: u32 = 200;
const NEGATIVE_WEIGHT: f32 = 1.25;
/// The block is `3, 7, 3, 9`: a word may be a centre twice, a context, and a negative.
const TOKENS: [u32; 28] = [
    30, 31, 32, 33, 34, 35, 36, 1, 2, 4, 3, 7, 3, 9, 5, 6, 8, 10, 11, 12, 13, 14, 15, 16, 0, 0, 0,
    0,
];
const START: usize = 10;

type Reaches = [(u8, u8); BLOCK];

/// Within a sentence, across the end of one, at the widest, and with a centre that has no context.
const REACHES: [Reaches; 4] = [
    [(2, 2), (5, 5), (1, 1), (3, 3)],
    [(4, 1), (2, 0), (0, 3), (1, 1)],
    [(10, 10); 4],
    [(0, 0), (0, 1), (1, 0), (0, 0)],
];

fn skipgram_terms(reaches: Reaches) -> Vec<Term> {
    let mut terms = Vec::new();
    for (place, (before, after)) in (START..).zip(reaches) {
        let word = TOKENS[place];
        for other in (place - usize::from(before)..=place + usize::from(after))
            .filter(|&other| other != place)
        {
            terms.push(Term::Context { word, context: TOKENS[other] });
            terms.extend(POOL.map(|negative| Term::Negative {
                word,
                negative,
                weight: NEGATIVE_WEIGHT.into(),
            }));
        }
    }
    terms
}

fn rates(learning_rate: f32, least_gradient: f32) -> Rates {
    Rates { learning_rate, negative_weight: NEGATIVE_WEIGHT, least_gradient }
}

/// Takes one step, and returns its loss.
#[inline(always)]
fn take_step<S: Simd>(
    simd: S,
    weights: &Weights,
    reaches: Reaches,
    rates: Rates,
    draw: u32,
) -> f64 {
    let reaches = reaches.map(|(before, after)| Reach { before, after });
    let block = Block {
        tokens: &TOKENS,
        start: START,
        reaches,
        pool: &POOL,
        chance: draw as f32 / DRAWS as f32,
    };
    let mut loss = Loss::default();
    Stepper::new(Arithmetic::new(simd, weights), 10, draw.into()).step(
        block,
        rates,
        &mut Prefetcher::new(weights),
        Some(&mut loss),
    );
    loss.sum
}

fn step_at(level: SimdLevel, weights: &Weights, reaches: Reaches, rates: Rates, draw: u32) -> f64 {
    dispatch!(SimdLevel::choose(Some(level)).unwrap(), simd => take_step(simd, weights, reaches, rates, draw))
}

#[test]
fn the_reference_gradient_matches_finite_differences() {
    let model = Model::random(7);
    let mut terms = skipgram_terms(REACHES[0]);
    terms.push(Term::Constraint { word: 3, partner: 9, lambda: 0.3 });
    let nudged = |row: usize, dimension: usize, by: f64| {
        let mut model = model.clone();
        model.rows[row][dimension] += by;
        model.objective(&terms)
    };
    let slope =
        |row, dimension| (nudged(row, dimension, 1e-5) - nudged(row, dimension, -1e-5)) / 2e-5;
    let numerical: Vec<Vec<f64>> =
        (0..2 * WORDS).map(|row| (0..7).map(|dimension| slope(row, dimension)).collect()).collect();
    assert!(relative_error(&model.gradient(&terms), &numerical) < 1e-7);
}

#[test]
fn every_level_follows_equation_1_in_any_dimension() {
    for level in SimdLevel::available() {
        for dimensions in [1, 7, 31, 32, 33, 100, 300, 333] {
            for reaches in REACHES {
                let (model, terms) = (Model::random(dimensions), skipgram_terms(reaches));
                let mut loss = 0.0;
                let [mut moved, further] = [RATE, 2.0 * RATE].map(|rate| {
                    model.movement(rate, DRAWS, |weights, draw| {
                        loss = step_at(level, weights, reaches, rates(rate, 0.0), draw)
                    })
                });
                // Later targets meet centres that have moved a little, so extrapolate to a rate of 0.
                moved
                    .iter_mut()
                    .flatten()
                    .zip(further.iter().flatten())
                    .for_each(|(moved, further)| *moved += *moved - further);
                let error = relative_error(&moved, &model.gradient(&terms));
                assert!(error < 0.02, "{level:?}, {dimensions} dimensions: {error}");
                assert!((loss / -model.objective(&terms) - 1.0).abs() < 1e-4);
            }
        }
    }
}

#[test]
fn every_level_follows_equation_2() {
    for level in SimdLevel::available() {
        for dimensions in [1, 32, 50, 300] {
            let model = Model::random(dimensions);
            let moved = model.movement(0.025, DRAWS, |weights, draw| {
                dispatch!(SimdLevel::choose(Some(level)).unwrap(), simd => {
                    Arithmetic::new(simd, weights).pull(Matrix::Context, [3, 9], 2.0 * 0.3 * 0.025, &mut Dither::new(simd, draw.into()));
                });
            });
            assert!(
                relative_error(
                    &moved,
                    &model.gradient(&[Term::Constraint { word: 3, partner: 9, lambda: 0.3 }])
                ) < 0.002
            );
        }
    }
}

#[test]
fn sampling_small_gradients_keeps_their_expected_value() {
    let model = Model::random(20);
    let expected = model.gradient(&skipgram_terms(REACHES[0]));
    for level in SimdLevel::available() {
        let error = |draws| {
            let step = |weights: &Weights, draw| {
                _ = step_at(level, weights, REACHES[0], rates(RATE / 4.0, 16.0), draw)
            };
            relative_error(&model.movement(RATE / 4.0, draws, step), &expected)
        };
        assert!(error(1) > 0.2, "the draws must differ for this test to mean anything");
        assert!(error(DRAWS) < 0.01, "{level:?}: {}", error(DRAWS));
    }
}
