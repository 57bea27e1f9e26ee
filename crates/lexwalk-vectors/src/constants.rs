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
    pub(crate) text: TextConstants,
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
    /// If some translation covers this much of a query's probability, the first one must cover
    /// `first_share` of as much, or `narrowed_first_share` if the query has chosen among its senses.
    pub(crate) likely_sense: f32,
    pub(crate) first_share: f32,
    pub(crate) narrowed_first_share: f32,
}

impl Default for SenseConstants {
    fn default() -> Self {
        Self {
            lacks_capital: 0.02,
            has_capital: 0.2,
            context_weight: 15.0,
            smoothing: 1e-2,
            likely_sense: 0.5,
            first_share: 0.15,
            narrowed_first_share: 0.5,
        }
    }
}

/// How the words of a text are read, and what they weigh in its vector.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct TextConstants {
    /// A word with a share p of its language's tokens weighs
    /// (smoothing / (smoothing + p))^rarity_exponent.
    pub(crate) smoothing: f32,
    pub(crate) rarity_exponent: f32,
    /// The factor for a part of a code.
    pub(crate) part: f32,
    /// The weight of the spelling of a name, a number or a code.
    pub(crate) name: f32,
    /// The weight of the spelling of any other word that has no vector.
    pub(crate) unknown: f32,
    /// A lemma that is found by its stem weighs frequency^stem_frequency exp(stem_letter letters).
    pub(crate) stem_frequency: f32,
    pub(crate) stem_letter: f32,
    /// The factor for a stem that lacks a letter or the vowels of its lemma.
    pub(crate) changed_stem: f32,
    /// The probability that a sure guess keeps beside such lemmas.
    pub(crate) guess_share: f32,
}

impl Default for TextConstants {
    fn default() -> Self {
        Self {
            smoothing: 1e-3,
            rarity_exponent: 0.3,
            part: 0.5,
            name: 0.6,
            unknown: 0.3,
            stem_frequency: 0.5,
            stem_letter: 1.5,
            changed_stem: 0.2,
            guess_share: 0.7,
        }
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
