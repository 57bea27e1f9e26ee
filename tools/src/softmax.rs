//! Fitting a linear score that chooses among candidates: a conditional logit model.

use rayon::prelude::*;

/// One candidate of a case.
#[derive(Clone, Debug)]
pub struct Choice {
    /// The value of each feature.
    pub features: Vec<f32>,
    /// How good an answer it is, from 0 for a wrong one to 1 for a right one.
    pub worth: f32,
}

const STEPS: u16 = 600;
const LEARNING_RATE: f32 = 0.1;

/// The probability of each choice: the softmax of `weights` times its features.
pub fn probabilities(choices: &[Choice], weights: &[f32]) -> Vec<f32> {
    let score = |choice: &Choice| choice.features.iter().zip(weights).map(|(x, w)| x * w).sum();
    softmax(choices.iter().map(score).collect())
}

fn softmax(mut scores: Vec<f32>) -> Vec<f32> {
    let highest = scores.iter().copied().fold(f32::MIN, f32::max);
    scores.iter_mut().for_each(|score| *score = (*score - highest).exp());
    let total: f32 = scores.iter().sum();
    scores.iter_mut().for_each(|score| *score /= total);
    scores
}

/// A choice's features that are not 0, which most are, by their places; and its worth.
type SparseChoice = (Vec<(u32, f32)>, f32);

fn sparse(choice: &Choice) -> SparseChoice {
    let numbered = (0..).zip(choice.features.iter().copied());
    (numbered.filter(|&(_, value)| value != 0.0).collect(), choice.worth)
}

/// The weights that maximise `sum(ln(expected worth)) - decay * |weights|^2 / 2`, found by Adam.
///
/// A case whose choices are all worth the same has no effect.
pub fn fit(cases: &[Vec<Choice>], features: usize, decay: f32) -> Vec<f32> {
    let cases: Vec<Vec<_>> = cases.iter().map(|case| case.iter().map(sparse).collect()).collect();
    let zeros = || vec![0.0_f32; features];
    let (mut weights, mut means, mut squares) = (zeros(), zeros(), zeros());
    for step in 0..STEPS {
        // Summed in a fixed order, so that the result does not depend on the threads.
        let parts: Vec<_> = cases.par_chunks(256).map(|part| gradient(part, &weights)).collect();
        let rate = LEARNING_RATE * f32::from(STEPS - step) / f32::from(STEPS);
        for (at, weight) in weights.iter_mut().enumerate() {
            let slope = parts.iter().map(|part| part[at]).sum::<f32>() - decay * *weight;
            means[at] += 0.1 * (slope - means[at]);
            squares[at] += 0.05 * (slope * slope - squares[at]);
            *weight += rate * means[at] / (squares[at].sqrt() + 1e-6);
        }
    }
    weights
}

fn gradient(cases: &[Vec<SparseChoice>], weights: &[f32]) -> Vec<f32> {
    let mut gradient = vec![0.0; weights.len()];
    let score =
        |choice: &SparseChoice| choice.0.iter().map(|&(at, x)| x * weights[at as usize]).sum();
    for choices in cases {
        let probabilities = softmax(choices.iter().map(score).collect());
        let weighed = || choices.iter().zip(&probabilities);
        let expected: f32 = weighed().map(|((_, worth), p)| worth * p).sum();
        for ((features, worth), p) in weighed() {
            let pull = p * (worth - expected) / (expected + 1e-6);
            features.iter().for_each(|&(at, x)| gradient[at as usize] += pull * x);
        }
    }
    gradient
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_feature_that_is_right_three_times_in_four_gets_odds_of_three() {
        let case = |marked_is_right: bool| {
            vec![
                Choice { features: vec![1.0], worth: f32::from(marked_is_right) },
                Choice { features: vec![0.0], worth: f32::from(!marked_is_right) },
            ]
        };
        let weights = fit(&[true, true, true, false].map(case), 1, 0.0);
        assert!((weights[0] - 3.0_f32.ln()).abs() < 0.01, "{weights:?}");
    }
}
