//! Answers for words that are not in the vocabulary.
//!
//! [`build`] lists the [`entries`] of a model by their [`key`]s, [`learn`]s from them which
//! differences of spelling keep the meaning, and lays both out as [`tables`]. [`guess`] finds the
//! [`candidates`] for a [`word`] and its splits as a [`compound`], gathers the [`evidence`] for
//! each, and turns those [`features`] into probabilities. A [`phrase`] is composed from its words.

mod candidates;
mod compound;
mod entries;
mod evidence;
mod facts;
mod features;
mod fitting;
mod folded;
mod key;
mod learn;
mod phrase;
mod tables;
#[cfg(test)]
mod tests;
mod word;

use lexwalk_core::{Capitalisation, Language};
use serde::{Deserialize, Serialize};

use self::facts::Place;
pub use self::fitting::GuessEvidence;
use self::tables::{Entry, TEXT_BYTES, Tables};
use crate::{Embeddings, Readings};

/// The constants that a word's readings depend on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct WordConstants {
    /// A word's own row has at least this probability beside its listed lemmas.
    pub(crate) min_own_probability: f32,
    /// For its senses, it only counts this many times its frequency. A form that is a word too is
    /// rarer than its lemma's other forms, as `sole` in Italian is "sun" and seldom "only".
    pub(crate) own_preference: f32,
    /// A function word has at least this probability of being one.
    pub(crate) min_function_probability: f32,
    /// A guess with less confidence is not given.
    min_confidence: f32,
    /// The same for a long word with no capital, which is seldom a name or alike by chance.
    min_long_word_confidence: f32,
    long_word_letters: usize,
    /// How far a relative of the word counts as a right answer.
    relative_worth: f32,
    /// The confidence of an answer that a rule gave and no weights have judged.
    unweighed_confidence: f32,
    /// The most that spelling can show: the best guesses of the fitted languages are right this often.
    max_probability: f32,
    /// The same for a word of another language, which may always be a false friend.
    max_cognate_probability: f32,
    /// From this confidence, a word of the query's own language wins over any other language's.
    min_own_confidence: f32,
    /// Rows are ranked by P(same word) + relative_weight * P(relative).
    relative_weight: f32,
    /// A row with less than this share of the best one's weight is left out.
    min_share: f32,
    /// `lookup` mixes a guess's rows by this power of their weights, as relatives steady it.
    pub(crate) blend_exponent: f32,
    /// The head's share of a compound's meaning.
    head_share: f32,
    weights: features::Weights,
}

impl Default for WordConstants {
    fn default() -> Self {
        Self {
            min_own_probability: 0.55,
            own_preference: 10.0,
            min_function_probability: 0.95,
            min_confidence: 0.3,
            min_long_word_confidence: 0.1,
            long_word_letters: 9,
            relative_worth: 0.49,
            unweighed_confidence: 0.49,
            max_probability: 0.93,
            max_cognate_probability: 0.8,
            min_own_confidence: 0.35,
            relative_weight: 0.1,
            min_share: 0.001,
            blend_exponent: 0.25,
            head_share: 0.6,
            weights: features::Weights::default(),
        }
    }
}

/// The tables of a model.
pub(crate) fn build(model: &Embeddings) -> Vec<u8> {
    let spelled = entries::spelled_entries(model);
    let keys = entries::keys(&spelled);
    let entries = entries::sorted(&spelled, &keys);
    let chance = learn::chance(model);
    tables::encode(&entries, &learn::learn(model, &entries, chance), chance)
}

/// The rows that stand for a word that `model` neither holds nor lists.
pub(crate) fn guess(
    model: &Embeddings,
    tables: &[u8],
    language: Language,
    word: &str,
) -> Option<Readings> {
    let (guesser, spelling) =
        (Guesser::new(model, tables, language, word)?, model.normalise(language, word));
    // Without its symbols, `C++` or `.NET` would be another word.
    let is_code = spelling.starts_with('.') || spelling.ends_with(['+', '#']);
    if spelling.len() > TEXT_BYTES || is_code || !spelling.contains(char::is_alphabetic) {
        return None;
    }
    if key::is_composite(&spelling) && !guesser.is_function_word(&spelling) {
        guesser.folded(&spelling).or_else(|| guesser.phrase(&spelling))
    } else {
        guesser.word(&spelling)
    }
}

/// A model and its tables, for one query.
struct Guesser<'a> {
    model: &'a Embeddings,
    constants: &'a WordConstants,
    tables: Tables<'a>,
    language: Language,
    place: Place,
    /// Whether the query has a capital, in a language that does not give one to every noun.
    is_name: bool,
    min_confidence: f32,
}

impl<'a> Guesser<'a> {
    fn new(
        model: &'a Embeddings,
        tables: &'a [u8],
        language: Language,
        query: &str,
    ) -> Option<Self> {
        let (tables, place) = (Tables::new(tables)?, entries::place(model, language)?);
        let is_name = Capitalisation::of(query) != Capitalisation::Lower
            && !matches!(language.as_str(), "de" | "lb");
        let constants = &model.constants.words;
        let is_long = !is_name && query.chars().count() >= constants.long_word_letters;
        let min_confidence =
            if is_long { constants.min_long_word_confidence } else { constants.min_confidence };
        Some(Self { model, constants, tables, language, place, is_name, min_confidence })
    }

    /// A guess at a word as a whole.
    fn word(&self, spelling: &str) -> Option<Readings> {
        if self.is_function_word(spelling) || !spelling.contains(char::is_alphabetic) {
            return None;
        }
        let by_rule = self.folded(spelling).or_else(|| self.after_proclitic(spelling));
        // Codes that look alike are not alike.
        if spelling.contains(char::is_numeric)
            || by_rule.as_ref().is_some_and(|at| at.confidence == 1.0)
        {
            return by_rule;
        }
        match (by_rule, self.likely(spelling).filter(|likely| self.is_confident(likely))) {
            (Some(by_rule), Some(likely)) if likely.first() == by_rule.first() => {
                Some(Readings { confidence: likely.confidence.max(by_rule.confidence), ..by_rule })
            }
            (Some(by_rule), Some(likely)) if likely.confidence > by_rule.confidence => Some(likely),
            (by_rule, likely) => by_rule.or(likely),
        }
    }

    fn is_confident(&self, readings: &Readings) -> bool {
        readings.confidence >= self.min_confidence
    }

    /// The language's listed forms for each of its common words, up to 1.
    fn listed_share(&self) -> f32 {
        let words = self.tables.tally(facts::Fact::Letters(self.place, b"^")).count;
        let forms = self.model.forms.approximate_len(self.model.own_language(self.language));
        (forms as f32 / words.max(1.0)).min(1.0)
    }

    fn is_function_word(&self, spelling: &str) -> bool {
        self.model.function_words().role(self.language, spelling).is_some()
    }

    /// Whether an entry's row exists, as it need not in a damaged file.
    fn is_sound(&self, entry: &Entry<'_>) -> bool {
        entry.row.index() < self.model.len()
    }

    /// The spelling that a sound entry has its key from.
    fn spelling(&self, entry: &Entry<'a>) -> &'a str {
        match entry.spelling {
            [] => self.model.spelling(entry.row),
            spelling => str::from_utf8(spelling).unwrap_or_default(),
        }
    }
}
