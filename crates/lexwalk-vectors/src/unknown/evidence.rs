//! What speaks for and against a candidate, and how much.

use super::Guesser;
use super::candidates::{Candidate, Difference, is_word};
use super::facts::{Fact, letter_runs};
use super::key::{fold, letters, shared_start};
use super::tables::Kind;

macro_rules! features {
    ($($(#[$doc:meta])* $name:ident = $weight:expr,)*) => {
        /// One measure of a candidate, or of the case for giving no answer. None names a language.
        #[derive(Clone, Copy, Debug)]
        pub(super) enum Feature {
            $($(#[$doc])* $name,)*
        }

        pub(super) const FEATURES: &[Feature] = &[$(Feature::$name,)*];

        /// The weights that the `fit` module found.
        pub(super) const WEIGHTS: Evidence = Evidence([$($weight,)*]);
    };
}

features! {
    /// The logarithm of the number of shared letters.
    Stem = 3.31,
    /// The same, for a word of another language.
    ForeignStem = 0.79,
    /// The stem has the fewest letters that will do.
    ShortStem = -1.03,
    /// The letters that the word has after the stem.
    OwnEnding = -0.25,
    /// The letters that the candidate has after the stem.
    OtherEnding = -0.23,
    /// The letters of both endings, for a word of another language.
    ForeignEndings = 0.53,
    /// No pair shows the word's ending, as is usual for an inflection among lemmas.
    UnseenEnding = -0.42,
    /// The word starts with the whole candidate.
    WholeCandidate = -0.02,
    /// The candidate starts with the whole word.
    WholeWord = -0.64,
    /// The keys are equal.
    SameKey = 3.16,
    /// Even the spellings are equal.
    SameSpelling = 2.41,
    /// The keys are equal, but the word has accents that the candidate lacks.
    OtherAccents = -0.66,
    /// The word is the candidate and another word.
    Compound = -0.38,
    /// The mean closeness of the pairs that differ by these two endings.
    RewriteMean = 2.72,
    /// The logarithm of the sum of their closeness.
    RewriteSupport = 0.21,
    /// The same, for a word of another language.
    ForeignSupport = 0.53,
    /// The product of the rewrite's mean and its support, within a language.
    Trust = -0.08,
    /// The same, for a short stem.
    ShortTrust = 0.27,
    /// The logarithm of the sum over all pairs with the word's ending.
    OwnEndingSupport = -0.06,
    /// The same for the candidate's ending.
    OtherEndingSupport = 0.15,
    /// The stems agree only as keys, like those of `perro` and `pero`.
    Loose = -1.90,
    /// The same, for a word of another language.
    ForeignLoose = 1.25,
    /// The candidate is of another language.
    Foreign = -7.20,
    /// The candidate is of another language, and the keys are equal.
    ForeignSameKey = 4.65,
    /// The candidate is only a word of a phrase.
    Mention = -5.21,
    /// The candidate is a phrase.
    Phrase = -2.01,
    /// The binary logarithm of the candidate's rank in its language, about 13.
    Rarity = -0.21,
    /// A prefix was taken off.
    Prefixed = -2.00,
    /// A prefix was taken off, and the endings differ too.
    PrefixedAndEnding = -5.19,
    /// The mean closeness of the pairs that differ by this prefix.
    PrefixMean = 2.95,
    /// The logarithm of the sum of their closeness.
    PrefixSupport = 0.33,
    /// The prefix is a word.
    PrefixIsWord = 0.44,
    /// The word is one slip from the candidate.
    Slip = -6.46,
    /// The logarithm of its number of letters.
    SlipLength = 7.24,
    /// The slip is two letters that changed places.
    Swap = 3.03,
    /// The slip is in the first letter.
    SlipAtStart = -1.64,
    /// The word's [`Strangeness`](Self::Strangeness), which a slip explains.
    SlipStrangeness = 0.73,
    /// The slip leads to another language.
    ForeignSlip = 3.08,
    /// How close the candidate's vector is to those of the likely others.
    Agreement = 3.89,
    /// No answer is given.
    Silence = 7.49,
    /// For silence: the logarithm of the word's number of letters.
    SilenceLength = -0.01,
    /// For silence: how small the language's vocabulary is, and so how rare a match by chance.
    Smallness = -0.55,
    /// For silence: how much less likely its letters are in the language than at random.
    Strangeness = 0.15,
}

/// A value for each [`Feature`].
#[derive(Clone, Copy, Debug)]
pub(super) struct Evidence(pub(super) [f32; FEATURES.len()]);

impl Evidence {
    pub(super) const NONE: Self = Self([0.0; FEATURES.len()]);

    pub(super) fn set(&mut self, feature: Feature, value: impl Into<f32>) {
        self.0[feature as usize] = value.into();
    }

    /// The logarithm of the odds that this evidence gives.
    pub(super) fn score(&self, weights: &Self) -> f32 {
        self.0.iter().zip(weights.0).map(|(value, weight)| value * weight).sum()
    }
}

/// A language with this many words is not small.
const AMPLE_WORDS: f32 = 20_000.0;

/// The word that is being guessed.
pub(super) struct Word<'a> {
    pub(super) spelling: &'a str,
    pub(super) folded: &'a str,
    pub(super) strangeness: f32,
}

/// The mean closeness that is assumed for an affix that was never seen.
const UNSEEN_AFFIX: f32 = 0.15;

impl Guesser<'_> {
    /// The evidence for a candidate, but for [`Feature::Agreement`].
    pub(super) fn weigh(&self, word: &Word<'_>, (entry, difference): &Candidate<'_>) -> Evidence {
        use Feature::*;
        let Word { spelling, folded, strangeness } = *word;
        let (tables, language) = (&self.tables, self.place);
        let length = |text: &[u8]| letters(text) as f32;
        let foreign = f32::from(entry.language != language);
        let mut evidence = Evidence::NONE;
        evidence.set(Foreign, foreign);
        evidence.set(Mention, entry.kind == Kind::Mention);
        evidence.set(Phrase, entry.kind == Kind::Phrase);
        evidence.set(Rarity, f32::from(entry.rarity).max(64.0) / 8.0 - 13.0);
        let (prefix, stem, [own, other]) = match *difference {
            Difference::Affixes { prefix, stem, endings } => (prefix, stem, endings),
            Difference::Slip { swapped, at_start } => {
                evidence.set(Slip, true);
                evidence.set(SlipLength, length(folded.as_bytes()).ln());
                evidence.set(Swap, swapped);
                evidence.set(SlipAtStart, at_start);
                evidence.set(SlipStrangeness, strangeness);
                evidence.set(ForeignSlip, foreign);
                return evidence;
            }
        };
        let same_end = own.is_empty() && other.is_empty();
        evidence.set(Stem, length(stem).ln());
        evidence.set(ForeignStem, foreign * length(stem).ln());
        evidence.set(OwnEnding, length(own).min(6.0));
        evidence.set(OtherEnding, length(other));
        evidence.set(ShortStem, letters(stem) <= 3);
        evidence.set(ForeignEndings, foreign * (length(own) + length(other)).min(8.0));
        evidence.set(WholeCandidate, other.is_empty());
        evidence.set(WholeWord, own.is_empty());
        evidence.set(Compound, other.is_empty() && is_word(tables, language, own));
        if !same_end {
            let rewrite = tables.tally(Fact::Rewrite([(language, own), (entry.language, other)]));
            evidence.set(RewriteMean, rewrite.mean(UNSEEN_AFFIX));
            evidence.set(RewriteSupport, rewrite.close.ln_1p());
            evidence.set(ForeignSupport, foreign * rewrite.close.ln_1p());
            let trust = (1.0 - foreign) * rewrite.mean(UNSEEN_AFFIX) * rewrite.close.ln_1p();
            evidence.set(Trust, trust);
            evidence.set(ShortTrust, if letters(stem) <= 3 { trust } else { 0.0 });
            let support = |place, ending| tables.tally(Fact::Ending(place, ending)).close.ln_1p();
            evidence.set(UnseenEnding, support(language, own) < 1.0);
            evidence.set(OwnEndingSupport, support(language, own));
            evidence.set(OtherEndingSupport, support(entry.language, other));
        }
        if prefix.is_empty() {
            let alike = shared_start(folded.as_bytes(), fold(self.spelling(entry)).as_bytes());
            let loose = f32::from(length(&folded.as_bytes()[..alike]) < length(stem));
            evidence.set(Loose, loose);
            evidence.set(ForeignLoose, foreign * loose);
            evidence.set(SameKey, same_end);
            let same_spelling = spelling == self.spelling(entry);
            evidence.set(SameSpelling, same_spelling);
            evidence.set(OtherAccents, same_end && !same_spelling && spelling != folded);
            evidence.set(ForeignSameKey, foreign * f32::from(same_end));
        } else {
            let tally = tables.tally(Fact::Prefix([language, entry.language], prefix));
            evidence.set(Prefixed, true);
            evidence.set(PrefixedAndEnding, !same_end);
            evidence.set(PrefixMean, tally.mean(UNSEEN_AFFIX));
            evidence.set(PrefixSupport, tally.close.ln_1p());
            evidence.set(PrefixIsWord, is_word(tables, language, prefix));
        }
        evidence
    }

    /// The evidence for giving no answer.
    pub(super) fn weigh_silence(&self, word: &Word<'_>) -> Evidence {
        let mut evidence = Evidence::NONE;
        evidence.set(Feature::Silence, true);
        evidence.set(Feature::SilenceLength, (letters(word.folded.as_bytes()) as f32).ln());
        let words = self.tables.tally(Fact::Letters(self.place, b"^")).count;
        evidence.set(Feature::Smallness, (AMPLE_WORDS / words.max(100.0)).max(1.0).ln());
        evidence.set(Feature::Strangeness, word.strangeness);
        evidence
    }

    /// The log-odds of a key under random typing, against the language's runs of three letters.
    pub(super) fn strangeness(&self, key: &[u8]) -> f32 {
        const RANDOM_LETTER: f32 = 1.0 / 27.0;
        const PRIOR_RUNS: f32 = 10.0;
        let count = |run: &[u8]| self.tables.tally(Fact::Letters(self.place, run)).count;
        let mut strangeness = 0.0;
        letter_runs(key, |runs| {
            let chance = runs.iter().fold(RANDOM_LETTER, |shorter, run| {
                let context = &run[..run.len() - runs[0].len()];
                (count(run) + PRIOR_RUNS * shorter) / (count(context) + PRIOR_RUNS)
            });
            strangeness += (RANDOM_LETTER / chance).ln();
        });
        strangeness.clamp(-3.0, 8.0)
    }
}
