//! The running loss, and telling when it has diverged.

/// The recent loss rests on about this many measured pairs of a word and a context.
const RECENT_PAIRS: f64 = 20_000.0;
/// Fewer pairs than this say too little to stop a run on.
const TELLING_PAIRS: f64 = 200.0;
/// A healthy run's loss may wander this far above where it started.
const TOLERANCE: f64 = 1.05;

/// The loss of vectors that know nothing, for a word and a context: `(1 + negatives) ln 2`.
pub(crate) fn chance_loss(negatives: usize) -> f64 {
    (1 + negatives) as f64 * std::f64::consts::LN_2
}

/// Equation 1's loss, summed over some pairs of a word and a context.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Loss {
    pub(crate) sum: f64,
    pub(crate) pairs: f64,
}

impl Loss {
    /// Adds the terms of some contexts or negatives, from their dot products and weights.
    #[cold]
    pub(crate) fn measure(&mut self, dots: &[f32], weights: &[f32], are_negatives: bool) {
        for (&dot, &weight) in dots.iter().zip(weights).filter(|&(_, &weight)| weight > 0.0) {
            let miss = if are_negatives { dot } else { -dot };
            self.sum += f64::from(weight * (miss.max(0.0) + (-miss.abs()).exp().ln_1p()));
            self.pairs += f64::from(!are_negatives);
        }
    }

    /// Adds newer pairs and fades the older ones, so that the mean neither stalls nor overflows.
    pub(crate) fn follow(&mut self, newer: Self) {
        let kept = (-newer.pairs / RECENT_PAIRS).exp();
        *self = Self { sum: self.sum * kept + newer.sum, pairs: self.pairs * kept + newer.pairs };
    }

    /// The loss for one pair, if any was seen.
    pub(crate) fn mean(self) -> Option<f32> {
        (self.pairs > 0.0).then(|| (self.sum / self.pairs) as f32)
    }

    /// Whether this is not a number, or is worse than the loss of vectors that know nothing.
    pub(crate) fn has_diverged(self, negatives: usize) -> bool {
        !self.sum.is_finite()
            || (self.pairs >= TELLING_PAIRS
                && self.sum > self.pairs * chance_loss(negatives) * TOLERANCE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_mean_still_follows_after_trillions_of_pairs() {
        let mut recent = Loss::default();
        for mean in [4.0, 1.0] {
            (0..1000).for_each(|_| recent.follow(Loss { sum: mean * 1e9, pairs: 1e9 }));
            assert_eq!(recent.mean(), Some(mean as f32));
        }
    }
}
