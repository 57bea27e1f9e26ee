//! Confidence intervals and the paired test, by resampling word pairs.

use lexwalk_core::{Error, Result, derive_seed};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::correlation::{Order, weighted_pearson};
use crate::spearman;

/// How pairs are resampled: by default 2,000 times, for 95% intervals, from seed 1.
///
/// The same seed gives the same result on any number of threads.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct Bootstrap {
    resamples: u32,
    confidence: f64,
    seed: u64,
}

lexwalk_core::checked_serde!(Bootstrap);

/// The range that holds a figure with the bootstrap's confidence.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Interval {
    /// The lower end.
    pub low: f64,
    /// The upper end.
    pub high: f64,
}

/// Two models' Spearman correlations on the pairs that both cover.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Comparison {
    /// How many pairs both models cover.
    pub shared: usize,
    /// The correlation of the first model and of the second on those pairs.
    pub spearman: [f64; 2],
    /// The first correlation minus the second.
    pub difference: f64,
    /// The interval of the difference.
    pub interval: Interval,
    /// The two-sided p-value for a difference of zero.
    pub p_value: f64,
}

impl Default for Bootstrap {
    fn default() -> Self {
        Self { resamples: 2000, confidence: 0.95, seed: 1 }
    }
}

impl Bootstrap {
    /// Fails unless there are 100 to 10 million resamples and `confidence` lies between 0 and 1.
    pub fn new(resamples: u32, confidence: f64, seed: u64) -> Result<Self> {
        let bootstrap = Self { resamples, confidence, seed };
        bootstrap.check().map(|()| bootstrap)
    }

    fn check(&self) -> Result<()> {
        let Self { resamples, confidence, .. } = *self;
        let enough = (100..=10_000_000).contains(&resamples);
        Error::check(enough, "the number of resamples", resamples, "from 100 to 10000000")?;
        let is_share = confidence > 0.0 && confidence < 1.0;
        Error::check(is_share, "the confidence", confidence, "above 0 and below 1")
    }

    pub(crate) fn interval(&self, ratings: &[f64], scores: &[f64]) -> Option<Interval> {
        spearman(ratings, scores)?;
        let orders = [ratings, scores].map(Order::of);
        self.percentiles(&self.resample(ratings.len(), |copies| {
            weighted_pearson(&orders[0].ranks(copies), &orders[1].ranks(copies), copies)
        }))
    }

    pub(crate) fn compare(&self, ratings: &[f64], scores: [&[f64]; 2]) -> Option<Comparison> {
        let whole = [spearman(ratings, scores[0])?, spearman(ratings, scores[1])?];
        let (rated, models) = (Order::of(ratings), scores.map(Order::of));
        let differences = self.resample(ratings.len(), |copies| {
            let rated = rated.ranks(copies);
            let correlation =
                |model: &Order| weighted_pearson(&rated, &model.ranks(copies), copies);
            Some(correlation(&models[0])? - correlation(&models[1])?)
        });
        Some(Comparison {
            shared: ratings.len(),
            spearman: whole,
            difference: whole[0] - whole[1],
            interval: self.percentiles(&differences)?,
            p_value: p_value(&differences),
        })
    }

    /// The interval of the mean of some differences, and the p-value for a mean of zero.
    pub(crate) fn test_mean(&self, differences: &[f64]) -> (Interval, f64) {
        let means = self.resample(differences.len(), |copies| {
            let drawn = differences.iter().zip(copies).map(|(it, &copies)| it * f64::from(copies));
            Some(drawn.sum::<f64>() / differences.len() as f64)
        });
        (self.percentiles(&means).expect("there are 100 resamples or more"), p_value(&means))
    }

    /// The sorted values of a statistic, which is told how often each row was drawn.
    fn resample(&self, rows: usize, statistic: impl Fn(&[u32]) -> Option<f64> + Sync) -> Vec<f64> {
        let draw = |resample: u32| {
            let mut random = Pcg64Mcg::seed_from_u64(derive_seed(self.seed, &[resample.into()]));
            let mut copies = vec![0; rows];
            for _ in 0..rows {
                copies[random.random_range(0..rows)] += 1;
            }
            statistic(&copies)
        };
        let mut values: Vec<f64> = (0..self.resamples).into_par_iter().filter_map(draw).collect();
        values.sort_unstable_by(f64::total_cmp);
        values
    }

    fn percentiles(&self, sorted: &[f64]) -> Option<Interval> {
        let last = sorted.len().checked_sub(1)?;
        let tail = ((1.0 - self.confidence) / 2.0 * last as f64).round() as usize;
        Some(Interval { low: sorted[tail.min(last - tail)], high: sorted[tail.max(last - tail)] })
    }
}

/// The two-sided p-value for a difference of zero, from its sorted values in the resamples.
fn p_value(sorted: &[f64]) -> f64 {
    let not_above = sorted.partition_point(|&difference| difference <= 0.0);
    let not_below = sorted.len() - sorted.partition_point(|&difference| difference < 0.0);
    let tail = (not_above.min(not_below) + 1) as f64 / (sorted.len() + 1) as f64;
    (2.0 * tail).min(1.0)
}
