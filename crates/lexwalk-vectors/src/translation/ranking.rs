//! Gathering the candidate translations and putting them in order.

use lexwalk_core::{Language, Result, WordId};
use rayon::prelude::*;

use super::evidence::TranslationFeature::{self, Mass, Unlisted};
use super::evidence::{Evidence, Judge, SharedConcept};
use super::preference::preference;
use super::question::Question;
use crate::lookup::cosine;
use crate::queries::Scope;
use crate::{Embeddings, Neighbour, Reason, Sense};

/// How many nearest words are candidates, unless more translations are asked for.
const NEAREST: usize = 16;

/// A candidate translation, and what speaks for it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TranslationEvidence<'a> {
    /// The word, with its score and its reason.
    pub word: Neighbour<'a>,
    /// The value of each [`TranslationFeature`], in order.
    pub features: Evidence,
    /// Above 0 for a glossary's term, which comes first whatever its score.
    pub preference: u32,
}

impl TranslationEvidence<'_> {
    /// The value of one feature.
    pub fn value(&self, feature: TranslationFeature) -> f32 {
        self.features[feature as usize]
    }
}

impl Embeddings {
    /// The `k` best words of `to` for each question.
    pub(crate) fn rank_translations<'a>(
        &'a self,
        questions: &[&Question<'a>],
        to: Language,
        k: usize,
    ) -> Result<Vec<Vec<Neighbour<'a>>>> {
        self.weigh_translations(questions, to, k, |question, candidates| {
            let mut ranked: Vec<_> = candidates.iter().collect();
            ranked.sort_unstable_by(|a, b| {
                let by_score = b.word.score.total_cmp(&a.word.score);
                b.preference.cmp(&a.preference).then(by_score).then(a.word.id.cmp(&b.word.id))
            });
            let is_shared =
                |candidate: &&TranslationEvidence<'_>| candidate.word.reason != Reason::Vectors;
            // A word that only a text has may be an inflected form or a stray foreign word.
            let shared = ranked.iter().rposition(is_shared).map_or(0, |last| last + 1);
            ranked[..shared].sort_by_key(|candidate| candidate.value(Unlisted) > 0.0);
            // Whatever spelling and vectors say, the first word must name the likely sense, if any does.
            let mass =
                |candidate: &&TranslationEvidence<'_>| candidate.value(Mass) * question.confidence;
            let (most, rules) =
                (ranked.iter().map(mass).fold(0.0, f32::max), self.constants.senses);
            let share =
                if question.is_narrowed { rules.narrowed_first_share } else { rules.first_share };
            if most >= rules.likely_sense
                && let Some(first) =
                    ranked.iter().position(|it| it.preference > 0 || mass(it) >= share * most)
            {
                ranked[..=first].rotate_right(1);
            }
            ranked.iter().take(k).map(|candidate| candidate.word).collect()
        })
    }

    /// What `keep` makes of each question's candidates, of which there are `k` or more.
    pub(super) fn weigh_translations<'a, T: Send>(
        &'a self,
        questions: &[&Question<'a>],
        to: Language,
        k: usize,
        keep: impl Fn(&Question<'a>, Vec<TranslationEvidence<'a>>) -> T + Sync,
    ) -> Result<Vec<T>> {
        let is_open = |&number: &usize| k != 1 || !self.names_likely_sense(questions[number], to);
        let open: Vec<usize> = (0..questions.len()).filter(is_open).collect();
        let vector = |at: usize| questions[open[at]].vector[..].into();
        let fits = |at: usize, word| self.fits(questions[open[at]], word);
        let (scope, depth) = (Scope::cosine(Some(to)), [k.max(NEAREST), 1]);
        let mut nearest = vec![Vec::new(); questions.len()];
        for (&number, words) in
            open.iter().zip(self.rank_fitting(open.len(), &vector, scope, depth, &fits)?)
        {
            nearest[number] = words;
        }
        let both = questions.par_iter().zip(nearest).with_min_len(16);
        Ok(both
            .map(|(question, nearest)| keep(question, self.candidates(question, to, &nearest)))
            .collect())
    }

    /// Whether the first translation is sure to share a concept, so that no search is needed for it.
    fn names_likely_sense(&self, question: &Question<'_>, to: Language) -> bool {
        question.meanings.first().is_some_and(|meaning| {
            let mut words = meaning.sense.concept().senses(to).map(Sense::word);
            meaning.probability * question.confidence >= self.constants.senses.likely_sense
                && words.any(|word| question.own_row != Some(word))
        })
    }

    fn fits(&self, question: &Question<'_>, word: WordId) -> bool {
        question.own_row != Some(word)
            && question.class.is_none_or(|class| self.can_be(word, class))
    }

    fn candidates<'a>(
        &'a self,
        question: &Question<'a>,
        to: Language,
        nearest: &[Neighbour<'a>],
    ) -> Vec<TranslationEvidence<'a>> {
        let mut shared: Vec<SharedConcept<'a>> = Vec::new();
        for &meaning in &question.meanings {
            shared.extend(meaning.sense.concept().senses(to).map(|sense| (meaning, sense)));
        }
        shared.retain(|(_, sense)| question.own_row != Some(sense.word()));
        shared.sort_by_key(|(_, sense)| sense.word());

        let judge = Judge::new(self, question);
        let weigh = |id: WordId, known_cosine: Option<f32>, shared: &[SharedConcept<'a>]| {
            let joint = |(w, t): &&SharedConcept<'a>| w.probability * t.record.share;
            let best =
                shared.iter().max_by(|a, b| joint(a).total_cmp(&joint(b))).map(|pair| pair.1);
            let written = best.map_or_else(|| self.written(id), Sense::written);
            let cosine = known_cosine.unwrap_or_else(|| cosine(&question.vector, &self.vector(id)));
            let features = judge.weigh(id, written, cosine, shared);
            let weights = self.constants.translation.0;
            let word = Neighbour {
                id,
                language: to,
                spelling: self.spelling(id),
                written,
                cosine,
                score: features.iter().zip(weights).map(|(value, weight)| value * weight).sum(),
                reason: best.map_or(Reason::Vectors, |sense| Reason::Concept(sense.concept())),
            };
            TranslationEvidence { word, features, preference: preference(self, question, shared) }
        };
        let is_unshared = |id| shared.binary_search_by_key(&id, |pair| pair.1.word()).is_err();
        let near = |id| nearest.iter().find(|near| near.id == id).map(|near| near.cosine);

        let mut candidates = Vec::with_capacity(shared.len() + nearest.len() + 1);
        for pairs in shared.chunk_by(|a, b| a.1.word() == b.1.word()) {
            let id = pairs[0].1.word();
            candidates.push(weigh(id, near(id), pairs));
        }
        let unshared = nearest.iter().filter(|near| is_unshared(near.id));
        candidates.extend(unshared.map(|near| weigh(near.id, Some(near.cosine), &[])));
        let identical = self.words.find(to, question.lemma);
        let identical = identical
            .filter(|&id| is_unshared(id) && near(id).is_none() && self.fits(question, id));
        candidates.extend(identical.map(|id| weigh(id, None, &[])));
        candidates
    }
}
