//! The trainer's parameters.

use lexwalk_core::{Error, Result, limits};
use serde::{Deserialize, Serialize};

use crate::SimdLevel;

const MOST_WINDOW: usize = 100;
const MOST_NEGATIVES: usize = 100;

/// One of skipgram's two matrices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Matrix {
    /// W, the vectors of centre words.
    Word,
    /// C, the vectors of contexts and negatives.
    Context,
}

/// Which vectors training returns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Output {
    /// W + C, as in the paper.
    Sum,
    /// W, as word2vec does.
    Word,
    /// C.
    Context,
}

/// How to train. The defaults are the paper's, and word2vec's where the paper is silent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self", default, deny_unknown_fields)]
pub struct Settings {
    /// The length of each vector.
    pub dimensions: usize,
    /// The furthest context. Each centre word draws its own reach from 1 to this.
    pub window: usize,
    /// The negatives for each pair of a word and a context: N in Equation 1.
    pub negatives: usize,
    /// Negatives are drawn in proportion to their count raised to this power.
    pub noise_power: f64,
    /// word2vec's threshold for leaving out common words; 0 leaves out none.
    pub subsample: f64,
    /// Words counted fewer times get no vector.
    pub min_count: u64,
    /// The first learning rate. It falls linearly to nearly 0.
    pub learning_rate: f32,
    /// The passes over the corpus.
    pub epochs: u32,
    /// The weight of the constraints: λ in Equation 2.
    pub lambda: f32,
    /// The matrix that constraints act on. Equation 2 says W; the paper's program uses C.
    pub constrained: Matrix,
    /// Which vectors to return.
    pub output: Output,
    /// With one thread, the same seed gives the same bytes on the same SIMD level.
    pub seed: u64,
    /// The most threads to use; by default, as many as rayon's current pool has.
    pub threads: Option<usize>,
    /// The instructions to use; by default, the widest that the processor has.
    pub simd: Option<SimdLevel>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            dimensions: 300,
            window: 5,
            negatives: 5,
            noise_power: 0.75,
            subsample: 0.0,
            min_count: 1,
            learning_rate: 0.025,
            epochs: 5,
            lambda: 0.01,
            constrained: Matrix::Context,
            output: Output::Sum,
            seed: 1,
            threads: None,
            simd: None,
        }
    }
}

impl Settings {
    /// Fails on the first value that cannot work, and names it.
    pub fn check(&self) -> Result<()> {
        for (name, value, most) in [
            ("dimensions", self.dimensions, limits::DIMENSIONS),
            ("window", self.window, MOST_WINDOW),
            ("negatives", self.negatives, MOST_NEGATIVES),
        ] {
            Error::check(
                (1..=most).contains(&value),
                name,
                value,
                format_args!("from 1 to {most}"),
            )?;
        }
        for (name, value) in [("noise_power", self.noise_power), ("subsample", self.subsample)] {
            Error::check((0.0..=1.0).contains(&value), name, value, "from 0 to 1")?;
        }
        let rate = self.learning_rate;
        Error::check(rate > 0.0 && rate <= 1.0, "learning_rate", rate, "above 0 and at most 1")?;
        // Past this, one step of Equation 2 carries two words beyond each other.
        let most = 0.25 / rate;
        let stable = format_args!("from 0 to {most}, or it diverges at learning_rate {rate}");
        Error::check((0.0..=most).contains(&self.lambda), "lambda", self.lambda, stable)?;
        Error::check(self.epochs > 0, "epochs", self.epochs, "at least 1")?;
        Error::check(self.threads != Some(0), "threads", 0, "at least 1")?;
        Ok(())
    }

    /// How many negatives are live at a time: enough that each stands for at most 8 draws. At a high
    /// rate there are more, or their steps would meet the kernel's bound and text would suffer.
    pub(crate) fn pool(&self) -> usize {
        let draws = (self.negatives.max(5) * (self.window + 1)) as f32;
        let pool = draws / 8.0 * (self.learning_rate / 0.035).clamp(1.0, 2.0);
        (pool.ceil() as usize).next_multiple_of(crate::kernel::BLOCK)
    }
}

lexwalk_core::checked_serde!(Settings);
