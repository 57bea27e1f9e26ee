//! The measures of a candidate, and the weights that turn them into probabilities.
//!
//! A candidate has two weights for each measure: one for being the same word as the query, and one
//! for being only a relative. Giving no answer scores 0, and the softmax of all scores gives
//! their probabilities.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

macro_rules! features {
    ($($(#[$doc:meta])* $name:ident = $weights:expr,)*) => {
        /// One measure of a candidate. None names a language.
        #[derive(Clone, Copy, Debug)]
        pub(super) enum Feature {
            $($(#[$doc])* $name,)*
        }

        pub(super) const NAMES: &[&str] = &[$(stringify!($name),)*];

        /// What the tool `fit-guesses` printed.
        impl Default for Weights {
            fn default() -> Self {
                Self([$($weights,)*])
            }
        }
    };
}

features! {
    /// Always 1.
    Bias = [-2.86, -5.99],
    /// The logarithm of the word's number of letters.
    Length = [0.41, 0.59],
    /// The word is written with a capital, in a language where that marks a name.
    Capital = [-1.27, -1.73],
    /// How small the language's vocabulary is, and so how rare a match by chance.
    Smallness = [0.39, -0.15],
    /// How large it is, and so how common a match by chance.
    Largeness = [-0.90, -1.41],
    /// How much less likely the word's letters are in the language than at random.
    Strangeness = [0.24, -0.13],
    /// How unusual the word's last letters are for a lemma.
    UnusualEnd = [-0.15, -0.31],
    /// The language's listed forms for each of its words, up to 1. A list leaves few to guess.
    Listed = [-0.66, 0.13],
    /// The logarithm of the number of shared letters.
    Stem = [3.20, 2.32],
    /// The same, for a word of another language.
    ForeignStem = [-0.09, -1.35],
    /// The stem has the fewest letters that will do.
    ShortStem = [-0.58, -0.36],
    /// The letters by which another word of the language shares a longer stem.
    StemDeficit = [-0.53, -0.08],
    /// The letters that the word has after the stem.
    OwnEnding = [-1.03, 0.02],
    /// It has just one.
    OwnLetter = [-0.78, 0.10],
    /// It has just one, and the candidate has none.
    AddedLetter = [-0.73, 0.58],
    /// The letters that the candidate has after the stem.
    OtherEnding = [-0.42, -0.11],
    /// It has just one.
    OtherLetter = [-0.65, -0.58],
    /// The letters of both endings, for a word of another language.
    ForeignEndings = [0.68, 0.03],
    /// The logarithm of the percentage of lemmas that end in the candidate's last two letters.
    UsualEnd = [0.09, -0.19],
    /// The same, times the letters of the word's ending.
    UsualEndByOwnEnding = [0.14, 0.08],
    /// The logarithm of the percentage of lemmas that have the candidate's whole ending.
    UsualEnding = [0.63, 0.12],
    /// No pair shows the word's ending, as is usual for an inflection among lemmas.
    UnseenEnding = [-0.48, -0.96],
    /// The word starts with the whole candidate.
    WholeCandidate = [1.58, -1.85],
    /// The same, times the letters of the word's ending.
    WholeCandidateByOwnEnding = [-0.01, 0.45],
    /// The candidate starts with the whole word.
    WholeWord = [-2.10, 0.29],
    /// The keys are equal.
    SameKey = [-1.16, 0.83],
    /// The word is the candidate without its accents.
    Unaccented = [4.07, 3.60],
    /// Even the spellings are equal.
    SameSpelling = [4.82, 2.31],
    /// The same, for a word with a capital.
    SameName = [2.39, 2.22],
    /// The keys are equal, but the word has accents that the candidate lacks.
    OtherAccents = [0.19, -1.37],
    /// The word's ending is a word.
    EndingIsWord = [-0.73, 0.66],
    /// The mean closeness of the pairs that differ by these two endings.
    RewriteMean = [2.05, 3.44],
    /// The logarithm of the sum of their closeness.
    RewriteSupport = [0.30, 0.27],
    /// The same, for a word of another language.
    ForeignSupport = [1.02, -0.36],
    /// The product of the rewrite's mean and its support, within a language.
    Trust = [-0.12, 0.13],
    /// The same, for a short stem.
    ShortTrust = [0.18, -0.15],
    /// The logarithm of the sum over all pairs with the word's ending.
    OwnEndingSupport = [-0.33, 0.20],
    /// The same for the candidate's ending.
    OtherEndingSupport = [0.07, -0.12],
    /// The logarithm of the number of such pairs for the word's ending that only phrases show.
    InflectionSupport = [0.05, -0.22],
    /// How far that falls short of what the language's phrases show for a usual inflection.
    InflectionDoubt = [-0.19, 0.12],
    /// The same, where the word starts with the whole candidate.
    AddedDoubt = [-0.25, -0.01],
    /// Ten times the share of those inflections that are the word's ending, where it follows the whole candidate.
    AddedShare = [1.91, 0.77],
    /// The largeness of the vocabulary, where no pair shows the rewrite.
    UnseenRewrite = [0.25, -1.28],
    /// The word's strangeness, for a word of its language with another ending.
    AffixStrangeness = [-0.05, 0.27],
    /// The stems agree only as keys, like those of `perro` and `pero`.
    Loose = [-3.24, -2.99],
    /// The same, for a word of another language.
    ForeignLoose = [2.07, 0.87],
    /// The stems have other accents.
    StemAccents = [-0.66, -0.47],
    /// The candidate is of another language.
    Foreign = [-10.66, -1.44],
    /// The candidate is of another language, and the keys are equal.
    ForeignSameKey = [9.77, 3.74],
    /// The candidate is only a word of a phrase.
    Mention = [-7.76, -2.17],
    /// The same, and the spellings are equal.
    SameMention = [-2.75, 3.81],
    /// The candidate is a phrase.
    Phrase = [-4.99, -0.15],
    /// The binary logarithm of the candidate's rank in its language, about 13.
    Rarity = [-0.24, -0.08],
    /// A prefix was taken off.
    Prefixed = [-5.62, 0.45],
    /// A prefix was taken off, and the endings differ too.
    PrefixedAndEnding = [-1.21, -5.37],
    /// The mean closeness of the pairs that differ by this prefix.
    PrefixMean = [-2.01, 2.34],
    /// The logarithm of the sum of their closeness.
    PrefixSupport = [-0.31, 0.41],
    /// The prefix is a word.
    PrefixIsWord = [-1.50, 0.52],
    /// The word is one slip from the candidate.
    Slip = [-8.32, -3.61],
    /// The logarithm of its number of letters.
    SlipLength = [5.49, 3.25],
    /// The slip is two letters that changed places.
    Swap = [2.80, -1.35],
    /// The slip is in the first letter.
    SlipAtStart = [-2.09, -0.30],
    /// The word's strangeness, which a slip explains.
    SlipStrangeness = [0.08, 0.07],
    /// The rarity of the word that a slip leads to.
    SlipRarity = [-0.25, 0.20],
    /// The slip leads to another language.
    ForeignSlip = [6.24, -2.65],
    /// The candidate is the head of a compound of two words.
    Compound = [-0.97, 0.47],
    /// The logarithm of the percentage of the language's words that are near their last part.
    CompoundRate = [-0.44, 0.63],
    /// The logarithm of the letters of the shorter part.
    PartLength = [-1.30, 2.29],
    /// The shorter part has the fewest letters that will do.
    ShortPart = [-0.32, -0.41],
    /// The letters that link the parts or follow the head.
    PartEndings = [-0.67, -0.84],
    /// The mean closeness of this head to the compounds that it has.
    HeadMean = [-0.38, 1.97],
    /// How close the candidate's vector is to those of the likely others.
    Agreement = [0.45, 0.80],
}

/// The two weights of each [`Feature`]. A stored set gives 0 to any that it does not name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "ByName", into = "ByName")]
pub(crate) struct Weights(pub(super) [[f32; 2]; NAMES.len()]);

type ByName = BTreeMap<String, [f32; 2]>;

impl From<ByName> for Weights {
    fn from(named: ByName) -> Self {
        Self(std::array::from_fn(|at| named.get(NAMES[at]).copied().unwrap_or_default()))
    }
}

impl From<Weights> for ByName {
    fn from(weights: Weights) -> Self {
        NAMES.iter().map(|&name| name.to_owned()).zip(weights.0).collect()
    }
}

/// A value for each [`Feature`].
#[derive(Clone, Copy, Debug)]
pub(super) struct Evidence(pub(super) [f32; NAMES.len()]);

impl Evidence {
    pub(super) const NONE: Self = Self([0.0; NAMES.len()]);

    pub(super) fn set(&mut self, feature: Feature, value: impl Into<f32>) {
        self.0[feature as usize] = value.into();
    }

    /// The log-odds, against no answer, of being the same word and of being a relative.
    pub(super) fn scores(&self, weights: &Weights) -> [f32; 2] {
        let products = self.0.iter().zip(weights.0).filter(|(value, _)| **value != 0.0);
        products.fold([0.0; 2], |sums, (value, pair)| [0, 1].map(|at| sums[at] + value * pair[at]))
    }
}
