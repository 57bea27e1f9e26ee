//! The kernel against a plain reference of Equations 1 and 2, and that against numerical gradients.

use fearless_simd::{Simd, dispatch};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::{Arithmetic, Rates, Step};
use crate::plan::SPARE;
use crate::weights::Weights;
use crate::{Matrix, SimdLevel};

pub(crate) const WORDS: usize = 40;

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
            (0..dimensions).map(|_| f64::from(random.random_range(-1.0..1.0f32)) * scale).collect()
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

    /// How far `train` moves each weight, over `rate`. Also checks that the padding stays zero.
    pub(crate) fn movement(&self, rate: f32, train: impl FnOnce(&Weights)) -> Vec<Vec<f64>> {
        let dimensions = self.rows[0].len();
        let mut weights = Weights::new(WORDS, dimensions).unwrap();
        let width = weights.width();
        for (floats, row) in weights.floats().chunks_mut(width).zip(&self.rows) {
            floats.iter_mut().zip(row).for_each(|(float, &value)| *float = value as f32);
        }
        train(&weights);
        let moved = |(floats, row): (&[f32], &Vec<f64>)| {
            assert!(floats[dimensions..].iter().all(|&float| float == 0.0));
            floats
                .iter()
                .zip(row)
                .map(|(&after, &before)| f64::from(after - before as f32) / f64::from(rate))
                .collect()
        };
        weights.floats().chunks(width).zip(&self.rows).map(moved).collect()
    }
}

/// The distance between two gradients, over the length of the second.
pub(crate) fn relative_error(found: &[Vec<f64>], expected: &[Vec<f64>]) -> f64 {
    let pairs = || found.iter().flatten().zip(expected.iter().flatten());
    (pairs().map(|(a, b)| (a - b).powi(2)).sum::<f64>() / pairs().map(|(_, b)| b * b).sum::<f64>())
        .sqrt()
}

const CENTRE: u32 = 3;
const POOL: [u32; 4] = [20, 21, 3, 21];
const RATE: f32 = 0.002;
const NEGATIVE_WEIGHT: f32 = 1.25;

fn skipgram_terms(contexts: &[u32]) -> Vec<Term> {
    let weight = contexts.len() as f64 * f64::from(NEGATIVE_WEIGHT);
    let negatives = POOL.iter().map(|&negative| Term::Negative { word: CENTRE, negative, weight });
    contexts
        .iter()
        .map(|&context| Term::Context { word: CENTRE, context })
        .chain(negatives)
        .collect()
}

/// Takes one step, and returns its loss.
#[inline(always)]
fn take_step<S: Simd>(
    simd: S,
    weights: &Weights,
    contexts: &[u32],
    least_gradient: f32,
    chance: f32,
) -> f64 {
    let (arithmetic, row) = (Arithmetic::new(simd, weights), weights.row(Matrix::Word, 0));
    let rates = Rates {
        learning_rate: RATE,
        pool: POOL.len(),
        negative_weight: NEGATIVE_WEIGHT,
        least_gradient,
    };
    let mut step = Step::new(simd, POOL.len() + contexts.len());
    step.begin(CENTRE);
    for rows in [&POOL, contexts] {
        step.push(&[rows, &[0; SPARE]].concat(), rows.len());
    }
    step.score(arithmetic, rates, chance, [row; 2]);
    step.apply(arithmetic, row);
    step.loss(rates).sum
}

fn step_at(
    level: SimdLevel,
    weights: &Weights,
    contexts: &[u32],
    least_gradient: f32,
    chance: f32,
) -> f64 {
    dispatch!(SimdLevel::choose(Some(level)).unwrap(), simd => take_step(simd, weights, contexts, least_gradient, chance))
}

#[test]
fn the_reference_gradient_matches_finite_differences() {
    let model = Model::random(7);
    let mut terms = skipgram_terms(&[1, 2, 2, 3]);
    terms.push(Term::Constraint { word: CENTRE, partner: 9, lambda: 0.3 });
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
    let many: Vec<u32> = (0..33).collect();
    for level in SimdLevel::available() {
        for dimensions in (1..200).step_by(7).chain([300, 333, 768]) {
            for contexts in [&[1][..], &[1, 2, 4, 5, 3], &many] {
                let (model, terms) = (Model::random(dimensions), skipgram_terms(contexts));
                let mut loss = 0.0;
                let moved = model
                    .movement(RATE, |weights| loss = step_at(level, weights, contexts, 0.0, 0.5));
                // A row that is a target twice has moved a little by its second update.
                let error = relative_error(&moved, &model.gradient(&terms));
                assert!(
                    error < 0.001 + 0.002 * contexts.len() as f64,
                    "{level:?}, {dimensions} dimensions: {error}"
                );
                assert!((loss / -model.objective(&terms) - 1.0).abs() < 1e-4);
            }
        }
    }
}

#[test]
fn every_level_follows_equation_2() {
    for level in SimdLevel::available() {
        for dimensions in [1, 16, 50, 300] {
            let model = Model::random(dimensions);
            let moved = model.movement(0.025, |weights| {
                dispatch!(SimdLevel::choose(Some(level)).unwrap(), simd => Arithmetic::new(simd, weights).pull(Matrix::Context, [3, 9], 2.0 * 0.3 * 0.025));
            });
            assert!(
                relative_error(
                    &moved,
                    &model.gradient(&[Term::Constraint { word: 3, partner: 9, lambda: 0.3 }])
                ) < 1e-4
            );
        }
    }
}

#[test]
fn sampling_small_gradients_keeps_their_expected_value() {
    const DRAWS: u16 = 500;
    let (model, contexts) = (Model::random(20), [1, 2, 4, 5, 6, 7]);
    let expected = model.gradient(&skipgram_terms(&contexts));
    for level in SimdLevel::available() {
        let (mut mean, mut worst) = (vec![vec![0.0; 20]; 2 * WORDS], 0.0);
        for draw in 0..DRAWS {
            let moved = model.movement(RATE, |weights| {
                _ = step_at(level, weights, &contexts, 4.0, f32::from(draw) / f32::from(DRAWS))
            });
            worst = relative_error(&moved, &expected).max(worst);
            mean.iter_mut()
                .flatten()
                .zip(moved.iter().flatten())
                .for_each(|(mean, moved)| *mean += moved / f64::from(DRAWS));
        }
        assert!(worst > 0.3, "the draws must differ for this test to mean anything");
        assert!(relative_error(&mean, &expected) < 0.01, "{level:?}");
    }
}
