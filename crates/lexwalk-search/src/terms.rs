//! A distinct word of a collection or a query, and the model's rows that it may stand for.

use lexwalk_core::Language;
use lexwalk_vectors::{Embeddings, Found, Role, SegmentKind, TextWord};
use serde::{Deserialize, Serialize};

use crate::Ranking;

/// Less likely lemmas of a word are dropped.
pub(crate) const MAX_READINGS: usize = 6;

/// What kind of word a term is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Kind {
    Word,
    /// A function word with a meaning, such as a pronoun.
    Function,
    Phrase,
    Number,
    Code,
}

impl Kind {
    /// A word's kind, or `None` if it only serves the grammar.
    pub(crate) fn of(model: &Embeddings, word: &TextWord<'_>) -> Option<Self> {
        Some(match (model.word_role(word), word.kind) {
            (Some(Role::Grammar), _) => return None,
            (Some(Role::Concept), _) => Self::Function,
            (None, SegmentKind::Word) => Self::Word,
            (None, SegmentKind::Phrase) => Self::Phrase,
            (None, SegmentKind::Number) => Self::Number,
            (None, SegmentKind::Code) => Self::Code,
        })
    }
}

/// What the model makes of a word.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Term {
    pub(crate) language: Language,
    pub(crate) spelling: Box<str>,
    pub(crate) kind: Kind,
    /// Rows of the model with their probabilities, the likeliest first.
    pub(crate) readings: Box<[(u32, f32)]>,
    pub(crate) confidence: f32,
    /// Whether the model lists the word, as a lemma or a form.
    pub(crate) is_listed: bool,
    /// Whether it is a name when it has a capital.
    pub(crate) can_be_name: bool,
    /// Its share of the tokens of its language.
    pub(crate) share: f32,
}

impl Term {
    /// Looks a word up, and with `may_guess` guesses one that the model does not list.
    pub(crate) fn new(
        model: &Embeddings,
        language: Language,
        spelling: &str,
        kind: Kind,
        may_guess: bool,
    ) -> Self {
        let read = if may_guess {
            Embeddings::readings_in_text
        } else {
            Embeddings::readings_without_guess
        };
        let own_row = |language| Some((vec![(model.find(language, spelling)?, 1.0)], 1.0, true));
        let readings = match kind {
            // Whichever language lists `2` ties it to `two`.
            Kind::Number => model.languages().iter().copied().find_map(own_row),
            Kind::Code => own_row(language).filter(|_| spelling.len() > 1),
            _ => read(model, language, spelling).map(|readings| {
                let is_listed = matches!(readings.found, Found::Exact | Found::Form);
                (readings.rows, readings.confidence, is_listed)
            }),
        };
        let (mut rows, confidence, is_listed) = readings.unwrap_or_default();
        rows.truncate(MAX_READINGS);
        let shares =
            rows.iter().map(|&(row, chance)| chance * model.share_of_tokens(language, row));
        Self {
            language,
            spelling: spelling.into(),
            kind,
            readings: rows.iter().map(|&(row, probability)| (row.0, probability)).collect(),
            confidence,
            is_listed,
            can_be_name: !is_listed || !model.has_concepts() || model.can_be_name(rows[0].0),
            share: confidence * shares.sum::<f32>(),
        }
    }

    pub(crate) fn needs_guess(&self) -> bool {
        !self.is_listed && self.kind == Kind::Word
    }

    /// Its rows, each with how far a match with that row is a match with the term.
    pub(crate) fn strengths(&self, ranking: &Ranking) -> impl Iterator<Item = (u32, f32)> + Clone {
        let (trust, exponent) =
            (self.confidence.powf(ranking.confidence_exponent), ranking.reading_exponent);
        self.readings.iter().map(move |&(row, probability)| {
            (row, trust * (probability / self.readings[0].1).powf(exponent))
        })
    }

    /// Its weight, if `count` of all `documents` have it.
    pub(crate) fn weight(&self, ranking: &Ranking, count: f32, documents: usize) -> f32 {
        let factor = match self.kind {
            Kind::Function => ranking.function_word,
            Kind::Phrase | Kind::Code => ranking.phrase,
            Kind::Word | Kind::Number => 1.0,
        };
        factor * ranking.idf(count, documents, self.share)
    }

    /// Whether it could have come from [`new`](Self::new), as one from a file need not.
    pub(crate) fn is_sound(&self, model: &Embeddings) -> bool {
        let is_probability = |value: f32| (0.0..=1.001).contains(&value);
        self.readings.len() <= MAX_READINGS
            && self.readings.is_sorted_by(|a, b| a.1 >= b.1)
            && self.readings.first().is_none_or(|first| first.1 > 0.0)
            && self.readings.iter().all(|it| (it.0 as usize) < model.len() && is_probability(it.1))
            && is_probability(self.confidence)
            && self.share >= 0.0
    }
}
