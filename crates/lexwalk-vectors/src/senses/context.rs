//! The text around a word, as a vector.

use foldhash::HashMap;
use lexwalk_core::{Language, WordId};
use rayon::prelude::*;

use super::Query;
use crate::lookup::add_unit;
use crate::{Embeddings, SegmentBuffer};

/// The contexts of a batch of queries. Each distinct text, and each distinct word, is read once.
pub(super) struct Contexts<'a> {
    model: &'a Embeddings,
    /// The content words of each text, as rows with their weights.
    words: HashMap<&'a str, Vec<(WordId, f32)>>,
}

impl<'a> Contexts<'a> {
    pub(super) fn new(model: &'a Embeddings, language: Language, queries: &[Query<'a>]) -> Self {
        let texts = queries.iter().filter_map(|query| query.context);
        let mut terms: HashMap<&str, Vec<String>> = texts.map(|text| (text, Vec::new())).collect();
        terms.par_iter_mut().for_each_init(SegmentBuffer::default, |buffer, (text, terms)| {
            terms
                .extend(model.segment(language, text, buffer).map(|term| term.spelling.to_owned()));
        });
        let mut rows: HashMap<&str, Option<(WordId, f32)>> =
            terms.values().flatten().map(|term| (term.as_str(), None)).collect();
        rows.par_iter_mut().for_each(|(term, weighted)| {
            *weighted = model.readings(language, term).map(|guess| {
                let row = guess.first();
                (row, guess.confidence * model.rarity(language, row))
            });
        });
        let weighted =
            |terms: &[String]| terms.iter().filter_map(|term| rows[term.as_str()]).collect();
        let words = terms.iter().map(|(&text, terms)| (text, weighted(terms))).collect();
        Self { model, words }
    }

    /// The unit vector of a query's context without the word itself, which has these readings.
    pub(super) fn vector(&self, query: &Query<'_>, readings: &[(WordId, f32)]) -> Option<Vec<f32>> {
        let mut sum = vec![0.0; self.model.dimensions()];
        for &(row, weight) in self.words.get(query.context?)? {
            if readings.iter().all(|reading| reading.0 != row) {
                add_unit(&mut sum, &self.model.vector(row), weight);
            }
        }
        let mut unit = vec![0.0; sum.len()];
        add_unit(&mut unit, &sum, 1.0);
        Some(unit)
    }
}
