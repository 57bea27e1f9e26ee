//! From a query to the probability of each of its senses.

use lexwalk_core::{Capitalisation, Language, WordId};
use rayon::prelude::*;

use super::Query;
use super::context::Contexts;
use crate::lookup::{add_unit, cosine};
use crate::{Embeddings, Found, Readings, Sense};

/// A smaller shift of probability leaves a vector as it is.
const NEGLIGIBLE_SHIFT: f32 = 0.01;

/// A sense that a query may have.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Meaning<'a> {
    pub(crate) sense: Sense<'a>,
    pub(crate) probability: f32,
}

/// What a query stands for.
#[derive(Clone, Debug)]
pub(crate) struct Interpretation<'a> {
    pub(crate) found: Found,
    pub(crate) confidence: f32,
    /// The rows that the word may be, its own first, with their probabilities.
    pub(crate) readings: Vec<(WordId, f32)>,
    /// One for each concept, likeliest first. They sum to the share of the readings with senses.
    pub(crate) meanings: Vec<Meaning<'a>>,
    /// How much probability capitals, class and context have moved between the senses.
    pub(crate) shift: f32,
}

impl Embeddings {
    /// What `answer` makes of each query and its interpretation, or `None` for an unknown word.
    pub(crate) fn interpret<'a, T: Send>(
        &'a self,
        queries: &[Query<'_>],
        language: Language,
        answer: impl Fn(&Query<'_>, Interpretation<'a>) -> T + Sync,
    ) -> Vec<Option<T>> {
        let contexts = Contexts::new(self, language, queries.iter().filter_map(|it| it.context));
        let interpret = |query: &Query<'_>| {
            let mut interpretation = self
                .interpret_word(query.word, self.readings(language, query.word)?.by_frequency());
            if let Some(class) = query.part_of_speech {
                let has_class = |sense: Sense<'_>| sense.concept().part_of_speech() == class;
                interpretation.reweigh(|sense| f32::from(has_class(sense)));
            }
            if interpretation.meanings.len() > 1
                && let Some(text) = query.context
            {
                let context = contexts.vector(text, &interpretation.readings);
                interpretation.reweigh(|sense| {
                    let signature = self.concepts.signatures.get(sense.record.concept as usize);
                    (self.constants.senses.context_weight * cosine(&signature, &context)).exp()
                });
            }
            Some(answer(query, interpretation))
        };
        queries.par_iter().with_min_len(16).map(interpret).collect()
    }

    /// The senses of a word with these readings, weighed by its capitals.
    pub(crate) fn interpret_word(&self, word: &str, readings: Readings) -> Interpretation<'_> {
        let Readings { rows: readings, found, confidence, .. } = readings;
        let mut interpretation =
            Interpretation { found, confidence, readings, meanings: Vec::new(), shift: 0.0 };
        // The senses of a phrase's parts, or of the phrases that hold a word, are not its own.
        if !matches!(interpretation.found, Found::Composed | Found::Mention) {
            for &(row, share) in &interpretation.readings {
                let meaning =
                    |sense| Meaning { sense, probability: share * Sense::probability(sense) };
                interpretation.meanings.extend(self.senses_of(row).map(meaning));
            }
        }
        let (typed, constants) = (Capitalisation::of(word), self.constants.senses);
        interpretation.reweigh(|sense| {
            use Capitalisation::{Capitalised, Lower, Upper};
            match (typed, Capitalisation::of(sense.written())) {
                (Capitalised | Upper, Lower) => constants.lacks_capital,
                (Lower | Upper, Capitalised) | (Capitalised, Upper) => constants.has_capital,
                (Lower, Upper) => constants.has_capital * constants.has_capital,
                _ => 1.0,
            }
        });
        interpretation.merge_meanings();
        interpretation
    }
}

impl Interpretation<'_> {
    /// The word's own row, if it has one.
    pub(crate) fn own_row(&self) -> Option<WordId> {
        (self.found == Found::Exact).then_some(self.readings[0].0)
    }

    /// Multiplies each probability by a factor, and restores their sum.
    fn reweigh(&mut self, factor: impl Fn(Sense<'_>) -> f32) {
        let factors: Vec<f32> = self.meanings.iter().map(|meaning| factor(meaning.sense)).collect();
        let before: f32 = self.meanings.iter().map(|meaning| meaning.probability).sum();
        let after: f32 =
            self.meanings.iter().zip(&factors).map(|(it, factor)| it.probability * factor).sum();
        for (meaning, factor) in self.meanings.iter_mut().zip(factors) {
            let probability =
                if after > 0.0 { meaning.probability * factor * before / after } else { 0.0 };
            self.shift += (probability - meaning.probability).max(0.0);
            meaning.probability = probability;
        }
        self.meanings.retain(|meaning| meaning.probability > 0.0);
        self.meanings.sort_by(|a, b| b.probability.total_cmp(&a.probability));
    }

    /// Two readings may name the same concept.
    fn merge_meanings(&mut self) {
        if self.readings.len() > 1 {
            self.meanings.sort_by_key(|meaning| meaning.sense.record.concept);
            self.meanings.dedup_by(|later, first| {
                let is_repeat = later.sense.record.concept == first.sense.record.concept;
                first.probability += if is_repeat { later.probability } else { 0.0 };
                is_repeat
            });
            self.meanings.sort_by(|a, b| b.probability.total_cmp(&a.probability));
        }
    }

    /// The mean of the readings' rows, moved by as much as the query moved the mean of their concepts.
    pub(crate) fn vector(&self, model: &Embeddings) -> Vec<f32> {
        if let Some(row) =
            self.own_row().filter(|_| self.readings[0].1 > 0.5 && self.shift < NEGLIGIBLE_SHIFT)
        {
            return model.vector(row).into_owned();
        }
        let zeros = || vec![0.0; model.dimensions()];
        let mut vector = zeros();
        for &(row, share) in &self.readings {
            add_unit(&mut vector, &model.vector(row), share);
        }
        if self.shift >= NEGLIGIBLE_SHIFT && !self.meanings.is_empty() {
            let (rows, mut before, mut after) =
                (std::mem::replace(&mut vector, zeros()), zeros(), zeros());
            add_unit(&mut vector, &rows, 1.0);
            for &(row, share) in &self.readings {
                for sense in model.senses_of(row) {
                    add_unit(&mut before, &sense.concept().vector(), share * sense.probability());
                }
            }
            for Meaning { sense, probability } in &self.meanings {
                add_unit(&mut after, &sense.concept().vector(), *probability);
            }
            add_unit(&mut vector, &before, -1.0);
            add_unit(&mut vector, &after, 1.0);
        }
        vector
    }
}
