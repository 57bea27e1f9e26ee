//! What is to be translated.

use lexwalk_core::{Language, PartOfSpeech, WordId};

use super::evidence::{has_capital, log_frequency};
use crate::senses::Meaning;
use crate::{Embeddings, Found, Query, Sense};

/// A query is narrowed if this much probability has moved between its senses.
const MIN_NARROWING: f32 = 0.15;

/// A query, with all that the ranking needs to know of it.
#[derive(Clone, Debug)]
pub(crate) struct Question<'a> {
    pub(super) found: Found,
    pub(super) confidence: f32,
    pub(super) vector: Vec<f32>,
    pub(super) meanings: Vec<Meaning<'a>>,
    /// The spelling of its likeliest reading.
    pub(super) lemma: &'a str,
    /// The word's own spelling, if it was guessed.
    pub(super) guessed: Option<String>,
    /// The logarithm of that reading's frequency.
    pub(super) frequency: f32,
    /// Whether its likeliest sense is written with a capital.
    pub(super) has_capital: bool,
    pub(super) class: Option<PartOfSpeech>,
    /// Whether its capitals, class or context have chosen among its senses.
    pub(super) is_narrowed: bool,
    /// The word's own row, which is no answer in its own language.
    pub(super) own_row: Option<WordId>,
}

impl<'a> Question<'a> {
    /// A question for each query whose word is known.
    pub(super) fn about_queries(
        model: &'a Embeddings,
        queries: &[Query<'_>],
        language: Language,
    ) -> Vec<Option<Self>> {
        model.interpret(queries, language, |query, word| {
            let sense = word.meanings.first().map(|meaning| meaning.sense);
            let row = sense.map_or(word.readings[0].0, Sense::word);
            Self {
                found: word.found,
                confidence: word.confidence,
                vector: word.vector(model),
                lemma: model.spelling(row),
                guessed: (word.confidence < 1.0)
                    .then(|| model.normalise(language, query.word).into()),
                frequency: log_frequency(model.counts()[row.index()] as f32),
                has_capital: has_capital(sense.map_or(query.word, Sense::written)),
                class: query.part_of_speech,
                is_narrowed: word.shift > MIN_NARROWING,
                own_row: word.own_row(),
                meanings: word.meanings,
            }
        })
    }

    /// The question of what else names a sense's concept.
    pub(crate) fn about_sense(model: &'a Embeddings, sense: Sense<'a>) -> Self {
        let uses = model.counts()[sense.word().index()] as f32 * sense.probability();
        let class = sense.concept().part_of_speech();
        Self {
            found: Found::Exact,
            confidence: 1.0,
            vector: sense.concept().vector(),
            meanings: vec![Meaning { sense, probability: 1.0 }],
            lemma: model.spelling(sense.word()),
            guessed: None,
            frequency: log_frequency(uses),
            has_capital: has_capital(sense.written()),
            class: Some(class).filter(|&class| class != PartOfSpeech::Other),
            is_narrowed: true,
            own_row: None,
        }
    }
}
