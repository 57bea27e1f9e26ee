//! Answers for words that are not in the vocabulary.
//!
//! [`build`] lists the [`entries`] of a model by their [`key`]s, [`learn`]s from them which
//! differences of spelling keep the meaning, and lays both out as [`tables`]. [`guess`] finds the
//! [`candidates`] for a [`word`], weighs the [`evidence`] for each against silence, and averages
//! the likely ones. A [`phrase`] is composed from its words.

mod candidates;
mod entries;
mod evidence;
mod facts;
mod key;
mod learn;
mod phrase;
mod tables;
#[cfg(test)]
mod tests;
mod word;

use lexwalk_core::Language;

use self::facts::Place;
use self::tables::{Entry, TEXT_BYTES, Tables};
use crate::{Embeddings, Readings};

/// A guess with less confidence is not given.
const LEAST_CONFIDENCE: f32 = 0.25;

impl Readings {
    fn if_confident(self) -> Option<Self> {
        (self.confidence >= LEAST_CONFIDENCE).then_some(self)
    }

    /// This guess, with the other making up for its doubt.
    fn blend(self, other: &Self) -> Self {
        let own = self.rows.iter().map(|&(row, weight)| (row, weight * self.confidence));
        let rest = other.rows.iter().map(|&(row, weight)| (row, weight * (1.0 - self.confidence)));
        Self::new(own.chain(rest).collect(), self.found, self.confidence).unwrap_or(self)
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

/// The rows that stand for a normalised word that `model` does not hold.
pub(crate) fn guess(
    model: &Embeddings,
    tables: &[u8],
    language: Language,
    spelling: &str,
) -> Option<Readings> {
    let guesser = Guesser::new(model, tables, language).filter(|_| spelling.len() <= TEXT_BYTES)?;
    if guesser.is_function_word(spelling) {
        return None;
    }
    guesser.certain(spelling).or_else(|| match phrase::is_composite(spelling) {
        true => guesser.phrase(spelling),
        false => guesser.likely(spelling)?.if_confident(),
    })
}

/// A model and its tables, for the words of one language.
struct Guesser<'a> {
    model: &'a Embeddings,
    tables: Tables<'a>,
    language: Language,
    place: Place,
}

impl<'a> Guesser<'a> {
    fn new(model: &'a Embeddings, tables: &'a [u8], language: Language) -> Option<Self> {
        let (tables, place) = (Tables::new(tables)?, entries::place(model, language)?);
        Some(Self { model, tables, language, place })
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
