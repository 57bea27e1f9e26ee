//! What speaks for and against a candidate, and how much.

use super::Guesser;
use super::candidates::{Candidate, Difference, is_word};
use super::facts::{ANY, Fact, Place, letter_runs};
use super::features::{Evidence, Feature};
use super::key::{fold, letter_starts, letters, shared_start};
use super::tables::Kind;

/// A language with this many words is not small.
const AMPLE_WORDS: f32 = 20_000.0;

/// The word that is being guessed.
pub(super) struct Word<'a> {
    spelling: &'a str,
    folded: &'a str,
    strangeness: f32,
    /// The most letters that a word of its language starts with too.
    longest_stem: usize,
    /// What all its candidates share.
    pub(super) evidence: Evidence,
}

impl<'a> Word<'a> {
    pub(super) fn new(
        guesser: &Guesser<'_>,
        spelling: &'a str,
        folded: &'a str,
        key: &[u8],
        candidates: &[Candidate<'_>],
    ) -> Self {
        let (place, strangeness) = (guesser.place, guesser.strangeness(key));
        let words = guesser.tables.tally(Fact::Letters(place, b"^")).count;
        let mut evidence = Evidence::NONE;
        evidence.set(Feature::Bias, true);
        evidence.set(Feature::Length, (letters(key).max(1) as f32).ln());
        evidence.set(Feature::Capital, guesser.is_name);
        evidence.set(Feature::Smallness, (AMPLE_WORDS / words.max(100.0)).max(1.0).ln());
        let all_words = guesser.tables.tally(Fact::Suffix(place, ANY)).count;
        evidence.set(Feature::Largeness, (all_words / AMPLE_WORDS).max(1.0).ln());
        evidence.set(Feature::Strangeness, strangeness);
        evidence.set(Feature::UnusualEnd, -guesser.end_share(place, key, 2));
        evidence.set(Feature::Listed, guesser.listed_share());
        let stems = candidates.iter().filter_map(|(entry, difference)| match difference {
            Difference::Affixes { prefix: [], stem, .. } if entry.language == place => {
                Some(letters(stem))
            }
            _ => None,
        });
        Self { spelling, folded, strangeness, longest_stem: stems.max().unwrap_or(0), evidence }
    }
}

/// A usual inflection has this share of those that a language's phrases show.
const USUAL_INFLECTION: f32 = 0.1;

/// The inflections that are assumed beside those seen, so that a few show little.
const PRIOR_INFLECTIONS: f32 = 20.0;

/// An inflection looks a little strange among lemmas, but more strangeness does not speak for one.
const MAX_AFFIX_STRANGENESS: f32 = 1.0;

/// The mean closeness that is assumed for an affix that was never seen.
const UNSEEN_AFFIX: f32 = 0.15;

impl Guesser<'_> {
    /// The evidence for a candidate, but for [`Feature::Agreement`].
    pub(super) fn weigh(&self, word: &Word<'_>, (entry, difference): &Candidate<'_>) -> Evidence {
        use Feature::*;
        let Word { spelling, folded, strangeness, longest_stem, mut evidence } = *word;
        let (tables, language) = (&self.tables, self.place);
        let length = |text: &[u8]| letters(text) as f32;
        let foreign = f32::from(entry.language != language);
        let rarity = f32::from(entry.rarity).max(64.0) / 8.0 - 13.0;
        evidence.set(Foreign, foreign);
        evidence.set(Mention, entry.kind == Kind::Mention);
        evidence.set(Phrase, entry.kind == Kind::Phrase);
        evidence.set(Rarity, rarity);
        let (prefix, stem, [own, other]) = match *difference {
            Difference::Affixes { prefix, stem, endings } => (prefix, stem, endings),
            Difference::Slip { swapped, at_start } => {
                evidence.set(Slip, true);
                evidence.set(SlipLength, length(folded.as_bytes()).ln());
                evidence.set(Swap, swapped);
                evidence.set(SlipAtStart, at_start);
                evidence.set(SlipStrangeness, strangeness);
                evidence.set(SlipRarity, rarity);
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
        evidence.set(EndingIsWord, other.is_empty() && is_word(tables, language, own));
        let (own_letters, usual_end) =
            (length(own).min(6.0), self.end_share(entry.language, entry.key, 2));
        evidence.set(OwnLetter, letters(own) == 1);
        evidence.set(OtherLetter, letters(other) == 1);
        evidence.set(AddedLetter, letters(own) == 1 && other.is_empty());
        evidence.set(WholeCandidateByOwnEnding, if other.is_empty() { own_letters } else { 0.0 });
        evidence.set(UsualEnd, usual_end);
        evidence.set(UsualEndByOwnEnding, usual_end * own_letters);
        if !other.is_empty() {
            let fact = Fact::Suffix(entry.language, other);
            evidence.set(UsualEnding, self.percentage(entry.language, fact));
        }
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
            let inflections = tables.tally(Fact::Inflection(language, own));
            evidence.set(InflectionSupport, inflections.close.ln_1p());
            if entry.language == language {
                let all = tables.tally(Fact::Inflection(language, ANY)).close;
                let usual = USUAL_INFLECTION * all;
                let share = inflections.close / (all + PRIOR_INFLECTIONS);
                evidence.set(AddedShare, if other.is_empty() { 10.0 * share } else { 0.0 });
                let doubt = (usual.ln_1p() - inflections.close.ln_1p()).max(0.0);
                evidence.set(InflectionDoubt, doubt);
                evidence.set(AddedDoubt, if other.is_empty() { doubt } else { 0.0 });
                evidence.set(AffixStrangeness, strangeness.min(MAX_AFFIX_STRANGENESS));
            }
            let largeness = evidence.0[Largeness as usize];
            evidence.set(UnseenRewrite, if rewrite.close < 1.0 { largeness } else { 0.0 });
            evidence.set(OtherEndingSupport, support(entry.language, other));
        }
        if prefix.is_empty() {
            let (lemma, plain) = (self.spelling(entry), fold(self.spelling(entry)));
            let alike = shared_start(folded.as_bytes(), plain.as_bytes());
            let written = shared_start(spelling.as_bytes(), lemma.as_bytes());
            // Only as keys does `graissée` start with `graisse`, or `bitcoin` with `bitch`.
            let lacks_last_letter = other.is_empty()
                && !own.is_empty()
                && letters(&lemma.as_bytes()[written..]) == 1
                && (lemma.ends_with('h') || lemma == plain && alike == plain.len());
            let loose =
                f32::from(lacks_last_letter || length(&folded.as_bytes()[..alike]) < length(stem));
            evidence.set(Loose, loose);
            evidence.set(ForeignLoose, foreign * loose);
            evidence.set(SameKey, same_end);
            let same_spelling = spelling == self.spelling(entry);
            evidence.set(SameSpelling, same_spelling);
            evidence.set(SameName, same_spelling && self.is_name);
            evidence.set(SameMention, same_spelling && entry.kind == Kind::Mention);
            let is_unaccented = !same_spelling && spelling == plain;
            evidence.set(Unaccented, is_unaccented && foreign == 0.0);
            evidence.set(
                StemAccents,
                letters(&spelling.as_bytes()[..written]) < letters(&folded.as_bytes()[..alike]),
            );
            evidence.set(StemDeficit, longest_stem.saturating_sub(letters(stem)).min(4) as f32);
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

    /// The logarithm of the percentage of a language's words that end in a key's last letters.
    fn end_share(&self, place: Place, key: &[u8], last_letters: usize) -> f32 {
        let start = letter_starts(key).nth(letters(key).saturating_sub(last_letters));
        self.percentage(place, Fact::Suffix(place, &key[start.unwrap_or(0)..]))
    }

    /// The logarithm of the percentage of a language's words that show a fact, drawn towards 1%.
    fn percentage(&self, place: Place, fact: Fact<'_>) -> f32 {
        let words = self.tables.tally(Fact::Letters(place, b"^")).count;
        (100.0 * (self.tables.tally(fact).count + 5.0) / (words + 500.0)).ln()
    }

    /// The log-odds of a key under random typing, against the language's runs of three letters.
    fn strangeness(&self, key: &[u8]) -> f32 {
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
