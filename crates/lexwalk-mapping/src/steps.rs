//! The steps of a mapping, and the named presets of them.

use std::fmt;
use std::str::FromStr;

use lexwalk_core::{Error, Result};
use serde::{Deserialize, Serialize};

/// A preset of [`Steps`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Method {
    /// Unit length, centring, then a rotation (Artetxe, Labaka and Agirre 2016).
    Paper,
    /// A rotation of the vectors as they are.
    Procrustes,
    /// Any linear map of the vectors as they are (Mikolov et al. 2013).
    LeastSquares,
    /// Normalising, whitening, rotating and re-weighting both sides (Artetxe et al. 2018).
    #[default]
    MultiStep,
    /// Rotations that grow their own dictionary from a small one.
    SelfLearning,
}

impl Method {
    /// Every preset.
    pub const ALL: [Self; 5] =
        [Self::Paper, Self::Procrustes, Self::LeastSquares, Self::MultiStep, Self::SelfLearning];
}

impl fmt::Display for Method {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Paper => "paper",
            Self::Procrustes => "procrustes",
            Self::LeastSquares => "least-squares",
            Self::MultiStep => "multi-step",
            Self::SelfLearning => "self-learning",
        })
    }
}

impl FromStr for Method {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let names = Self::ALL.map(|method| method.to_string());
        let wanted = name.trim().replace('_', "-");
        let position = names.iter().position(|known| known.eq_ignore_ascii_case(&wanted));
        position.map(|position| Self::ALL[position]).ok_or_else(|| {
            Error::parameter(
                "the method",
                format!("{name:?}"),
                format!("one of {}", names.join(", ")),
            )
        })
    }
}

/// One way of preparing a side before it is fitted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Normalisation {
    /// Scale each vector to length 1.
    Unit,
    /// Subtract the mean of all the side's vectors.
    Centre,
}

/// How the dictionary's source rows X are brought to its target rows Z, where X'Z = U S V'.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Fit {
    /// Multiply the source by U V'.
    Orthogonal,
    /// Multiply the source by what [`fit_ridge`](crate::fit_ridge) gives.
    LeastSquares {
        /// The penalty, as a share of the mean eigenvalue of X'X.
        ridge: f64,
    },
    /// Whiten each side, rotate by U and V, scale by a power of S, and undo each side's whitening.
    Whitened {
        /// The power of S, from 0 to 1.
        reweighting: f64,
    },
}

/// Alternating between a rotation and the dictionary that it suggests.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SelfLearning {
    /// How many of each side's first words, normally the commonest, take part. The default is 4,000,
    /// because rarer words are mostly paired wrongly unless the corpora were large and alike.
    pub words: usize,
    /// The most rounds; it stops sooner once the pairs no longer come closer. The default is 50.
    pub rounds: usize,
}

impl Default for SelfLearning {
    fn default() -> Self {
        Self { words: 4_000, rounds: 50 }
    }
}

/// What a mapping does, in order. Start from a [`Method`] with `Steps::from`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
#[non_exhaustive]
pub struct Steps {
    /// What is done first to each side.
    pub normalise: Vec<Normalisation>,
    /// Whether the dictionary is then grown.
    pub self_learning: Option<SelfLearning>,
    /// The fit on the final dictionary.
    pub fit: Fit,
    /// Leaves the target's vectors exactly as they are. The source then also undoes what the steps
    /// would have done to the target.
    pub fixed_target: bool,
}

impl Steps {
    pub(crate) fn check(&self) -> Result<()> {
        match self.fit {
            Fit::Orthogonal => {}
            Fit::LeastSquares { ridge } => check_ridge(ridge)?,
            Fit::Whitened { reweighting } => {
                let is_valid = (0.0..=1.0).contains(&reweighting);
                Error::check(is_valid, "the re-weighting", reweighting, "from 0 to 1")?;
            }
        }
        self.self_learning.map_or(Ok(()), |SelfLearning { words, rounds }| {
            Error::check(words > 0, "the number of words for self-learning", words, "1 or more")?;
            Error::check(rounds > 0, "the number of self-learning rounds", rounds, "1 or more")
        })
    }
}

pub(crate) fn check_ridge(ridge: f64) -> Result<()> {
    Error::check(ridge >= 0.0 && ridge.is_finite(), "the ridge", ridge, "0 or more, and finite")
}

impl From<Method> for Steps {
    fn from(method: Method) -> Self {
        use Normalisation::{Centre, Unit};
        let (normalise, fit) = match method {
            Method::Paper => (vec![Unit, Centre], Fit::Orthogonal),
            Method::Procrustes => (vec![], Fit::Orthogonal),
            Method::LeastSquares => (vec![], Fit::LeastSquares { ridge: 0.0 }),
            Method::MultiStep => (vec![Unit, Centre, Unit], Fit::Whitened { reweighting: 0.5 }),
            Method::SelfLearning => (vec![Unit, Centre, Unit], Fit::Orthogonal),
        };
        let self_learning = (method == Method::SelfLearning).then(SelfLearning::default);
        Self { normalise, self_learning, fit, fixed_target: false }
    }
}

lexwalk_core::checked_serde!(Steps);
