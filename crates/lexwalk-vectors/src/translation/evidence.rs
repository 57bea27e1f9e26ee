//! What speaks for a word as a translation, and how much.

use lexwalk_core::{BLANK, Capitalisation, WordId};

use super::likeness::Letters;
use super::question::Question;
use crate::constants::linear_model;
use crate::senses::Meaning;
use crate::{Embeddings, Sense};

linear_model! {
    /// One measure of a candidate translation t of a word w. Sums run over their shared concepts c.
    pub enum TranslationFeature, struct TranslationWeights {
        /// The cosine of their vectors.
        Cosine = 3.01,
        /// The same, if they share no concept.
        UnsharedCosine = 0.04,
        /// They share a concept.
        Shared = 5.33,
        /// ln of the number of shared concepts.
        SharedConcepts = 0.68,
        /// ln Σ P(c | w).
        Forward = -0.37,
        /// ln Σ P(c | t).
        Backward = -0.22,
        /// ln Σ P(c | w) P(t | c).
        Joint = 0.43,
        /// √(Σ P(c | w) P(t | c)).
        JointRoot = 0.16,
        /// Σ P(c | w).
        Mass = 0.76,
        /// Σ √(P(c | w) P(c | t)).
        Overlap = -0.47,
        /// ln Σ P(c | t) P(w | c).
        Reverse = 0.40,
        /// ln of the most sources that give t for a shared concept.
        Sources = 0.45,
        /// ln of the most sources that give w for a shared concept.
        QuerySources = 0.46,
        /// ln (1 + Σ the sense-tagged count of t).
        SenseCount = 0.01,
        /// ln of the frequency of t, over 10.
        Frequency = 0.07,
        /// The same, if they share no concept.
        UnsharedFrequency = 1.99,
        /// How far the frequency of t is above that of w, as a difference of logarithms.
        Commoner = 0.19,
        /// How far it is below.
        Rarer = -0.45,
        /// ln of the number of senses of t.
        Polysemy = -0.18,
        /// No source lists t: only a text has it.
        Unlisted = 0.28,
        /// The probability that w and t are of the same class.
        SameClass = -0.21,
        /// 1 − Σ P(c | w) P(t | c), if t is a phrase and w is not. The dictionaries that the weights are
        /// fitted on have no phrases, but a phrase must win where it is the only right word.
        Phrase = -3.84,
        /// t has a digit or a full stop, and w has none.
        Code = -2.05,
        /// One is written with a capital and the other without.
        OtherCase = 0.10,
        /// The square of the share of letters that they have in common.
        Likeness = 2.82,
        /// The same, if they share no concept.
        UnsharedLikeness = 2.69,
        /// The same, times √(Σ P(c | w)).
        LikelyLikeness = 0.10,
        /// For a guessed w, the likeness of t to w itself and not to its lemma, times the doubt.
        GuessLikeness = 3.78,
        /// The doubt in a guessed w, if they share a concept.
        SharedDoubt = -3.50,
        /// They are spelled the same.
        Identical = -0.24,
    }
}

/// A value for each [`TranslationFeature`].
pub(super) type Evidence = [f32; TranslationFeature::NAMES.len()];

/// A sense of the query, and a sense of the candidate with the same concept.
pub(super) type SharedConcept<'a> = (Meaning<'a>, Sense<'a>);

/// Measures the candidates of one question.
pub(super) struct Judge<'a> {
    model: &'a Embeddings,
    question: &'a Question<'a>,
    letters: Letters,
    guessed_letters: Option<Letters>,
    /// The probability of each class, by its number.
    classes: [f32; 5],
}

impl<'a> Judge<'a> {
    pub(super) fn new(model: &'a Embeddings, question: &'a Question<'a>) -> Self {
        let mut classes = [0.0; 5];
        for meaning in &question.meanings {
            classes[meaning.sense.concept().part_of_speech() as usize] += meaning.probability;
        }
        Self {
            model,
            question,
            letters: Letters::new(question.lemma),
            guessed_letters: question.guessed.as_deref().map(Letters::new),
            classes,
        }
    }

    pub(super) fn weigh(
        &self,
        word: WordId,
        written: &str,
        cosine: f32,
        shared: &[SharedConcept<'_>],
    ) -> Evidence {
        use TranslationFeature::*;
        let (model, question) = (self.model, self.question);
        let mut evidence = [0.0; TranslationFeature::NAMES.len()];
        let mut set = |feature: TranslationFeature, value: f32| evidence[feature as usize] = value;

        let spelling = model.spelling(word);
        let frequency = log_frequency(model.counts()[word.index()] as f32);
        let likeness = self.letters.likeness(spelling).powi(2);
        let is_code = |text: &str| text.bytes().any(|byte| byte.is_ascii_digit() || byte == b'.');
        let (mut senses, mut same_class) = (0.0_f32, 0.0);
        for sense in model.senses_of(word) {
            senses += 1.0;
            same_class +=
                sense.probability() * self.classes[sense.concept().part_of_speech() as usize];
        }
        set(Cosine, cosine);
        set(Frequency, frequency / 10.0);
        set(Commoner, (frequency - question.frequency).max(0.0));
        set(Rarer, (question.frequency - frequency).max(0.0));
        set(Polysemy, senses.max(1.0).ln());
        set(Unlisted, f32::from(senses == 0.0));
        set(SameClass, same_class);
        let joint: f32 = shared.iter().map(|(w, t)| w.probability * t.record.share).sum();
        let is_new_phrase = spelling.contains(BLANK) && !question.lemma.contains(BLANK);
        set(Phrase, f32::from(is_new_phrase) * (1.0 - joint));
        set(Code, f32::from(is_code(spelling) && !is_code(question.lemma)));
        set(OtherCase, f32::from(has_capital(written) != question.has_capital));
        set(Likeness, likeness);
        let doubt = 1.0 - question.confidence;
        let own_likeness = self.guessed_letters.as_ref().map_or(0.0, |own| own.likeness(spelling));
        set(GuessLikeness, doubt * own_likeness.powi(2));
        set(Identical, f32::from(spelling == question.lemma));
        if shared.is_empty() {
            set(UnsharedCosine, cosine);
            set(UnsharedFrequency, frequency / 10.0);
            set(UnsharedLikeness, likeness);
            return evidence;
        }

        let sum = |term: fn(&SharedConcept<'_>) -> f32| shared.iter().map(term).sum::<f32>();
        let ln = |sum: f32| sum.max(1e-6).ln();
        let most_sources = |sense: for<'s> fn(&SharedConcept<'s>) -> Sense<'s>| {
            let sources = shared.iter().map(|pair| sense(pair).record.sources.count_ones());
            (sources.fold(1, u32::max) as f32).ln()
        };
        set(Shared, 1.0);
        set(SharedDoubt, doubt);
        set(SharedConcepts, ln(shared.len() as f32));
        set(Forward, ln(sum(|(w, _)| w.probability)));
        set(Backward, ln(sum(|(_, t)| t.probability())));
        set(Joint, ln(joint));
        set(JointRoot, joint.sqrt());
        set(Mass, sum(|(w, _)| w.probability));
        set(LikelyLikeness, likeness * sum(|(w, _)| w.probability).sqrt());
        set(Overlap, sum(|(w, t)| (w.probability * t.probability()).sqrt()));
        set(Reverse, ln(sum(|(w, t)| t.probability() * w.sense.record.share)));
        set(Sources, most_sources(|(_, t)| *t));
        set(QuerySources, most_sources(|(w, _)| w.sense));
        set(SenseCount, sum(|(_, t)| t.count() as f32).ln_1p());
        evidence
    }
}

pub(super) fn has_capital(written: &str) -> bool {
    matches!(Capitalisation::of(written), Capitalisation::Capitalised | Capitalisation::Upper)
}

/// The logarithm of a frequency, within the range that the weights were fitted on. In a small model
/// every word has a large share of its language.
pub(super) fn log_frequency(frequency: f32) -> f32 {
    frequency.ln_1p().clamp(4.0, 13.0)
}
