//! The constants that a model's answers depend on.
//!
//! A native file stores them, so that it gives the same answers after the defaults are refitted.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::translation::TranslationWeights;
use crate::unknown::WordConstants;

/// Whatever a file does not state has today's default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Constants {
    pub(crate) translation: TranslationWeights,
    pub(crate) senses: SenseConstants,
    pub(crate) words: WordConstants,
}

/// How a word's capitals and its context move the probabilities of its senses.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SenseConstants {
    /// The factor for a sense that is written without a capital, when the query has one.
    pub(crate) lacks_capital: f32,
    /// The factor for a sense that is written with a capital, when the query has none. It is
    /// milder, because people often type names in lower case.
    pub(crate) has_capital: f32,
    /// P(sense | context) is in proportion to P(sense) exp(context_weight cos(context, signature)).
    pub(crate) context_weight: f32,
    /// A word with a share p of its language's tokens weighs smoothing / (smoothing + p) in a
    /// context (Arora, Liang and Ma 2017).
    pub(crate) smoothing: f32,
}

impl Default for SenseConstants {
    fn default() -> Self {
        Self { lacks_capital: 0.02, has_capital: 0.2, context_weight: 15.0, smoothing: 1e-2 }
    }
}

/// Defines an enum of features and a type that holds a weight for each, which is stored by name.
///
/// A stored set of weights gives 0 to any feature that it does not name, so a feature that is added
/// later changes none of an older file's answers.
macro_rules! linear_model {
    (
        $(#[$feature_doc:meta])* $visibility:vis enum $feature:ident, struct $weights:ident {
            $($(#[$doc:meta])* $name:ident = $weight:expr,)*
        }
    ) => {
        $(#[$feature_doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        $visibility enum $feature {
            $($(#[$doc])* $name,)*
        }

        impl $feature {
            /// The name of each feature, in order.
            $visibility const NAMES: &[&str] = &[$(stringify!($name),)*];
        }

        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(from = "crate::constants::ByName", into = "crate::constants::ByName")]
        pub(crate) struct $weights(pub(crate) [f32; $feature::NAMES.len()]);

        impl Default for $weights {
            fn default() -> Self {
                Self([$($weight,)*])
            }
        }

        impl From<crate::constants::ByName> for $weights {
            fn from(named: crate::constants::ByName) -> Self {
                Self([$(named.get(stringify!($name)).copied().unwrap_or(0.0),)*])
            }
        }

        impl From<$weights> for crate::constants::ByName {
            fn from(weights: $weights) -> Self {
                $feature::NAMES.iter().map(|&name| name.to_owned()).zip(weights.0).collect()
            }
        }
    };
}

pub(crate) use linear_model;

/// Weights as a file holds them.
pub(crate) type ByName = BTreeMap<String, f32>;
