//! The text around a word, as a vector.

use foldhash::HashMap;
use lexwalk_core::{Language, WordId};
use rayon::prelude::*;

use crate::lookup::add_unit;
use crate::{Embeddings, SegmentBuffer, SegmentKind};

/// A content word of a context.
enum Word {
    Row(WordId),
    /// A spelling that has no row.
    Other(String),
}

/// Some texts, ready to give their vectors. Each distinct text is cut once, and each distinct word that
/// has no row is looked up once.
pub(super) struct Contexts<'a> {
    model: &'a Embeddings,
    /// The sum of the counts of the language's words.
    tokens: f32,
    words: HashMap<&'a str, Vec<Word>>,
    /// The likeliest row of each other word, and the confidence in it.
    guesses: HashMap<String, Option<(WordId, f32)>>,
}

impl<'a> Contexts<'a> {
    pub(super) fn new(
        model: &'a Embeddings,
        language: Language,
        texts: impl Iterator<Item = &'a str>,
    ) -> Self {
        let mut words: HashMap<&str, Vec<Word>> = texts.map(|text| (text, Vec::new())).collect();
        let mut texts: Vec<_> = words.iter_mut().collect();
        texts.par_iter_mut().with_min_len(4).for_each_init(
            SegmentBuffer::default,
            |buffer, (text, words)| {
                let content = model.segment(language, text, buffer).filter(|term| {
                    term.kind != SegmentKind::Number
                        && !model.is_function_word(language, term.spelling)
                });
                words.extend(content.map(|term| {
                    term.row.map_or_else(|| Word::Other(term.spelling.to_owned()), Word::Row)
                }));
            },
        );
        let mut guesses = HashMap::default();
        for word in words.values().flatten() {
            if let Word::Other(spelling) = word
                && !guesses.contains_key(spelling)
            {
                guesses.insert(spelling.clone(), None);
            }
        }
        let mut unknown: Vec<_> = guesses.iter_mut().collect();
        unknown.par_iter_mut().with_min_len(16).for_each(|(spelling, guess)| {
            **guess = model.readings(language, spelling).map(|it| (it.first(), it.confidence));
        });
        Self { model, tokens: model.tokens(language), words, guesses }
    }

    /// The weighted sum of the content words of one of the texts, but for the `excluded` rows.
    pub(super) fn vector(&self, text: &str, excluded: &[(WordId, f32)]) -> Vec<f32> {
        let model = self.model;
        let rows = self.words[text].iter().filter_map(|word| match word {
            Word::Row(row) => Some((*row, 1.0)),
            Word::Other(spelling) => self.guesses[spelling],
        });
        let mut sum = vec![0.0; model.dimensions()];
        let smoothing = model.constants.senses.smoothing;
        for (row, confidence) in rows.filter(|word| excluded.iter().all(|own| own.0 != word.0)) {
            let share = model.counts()[row.index()] as f32 / self.tokens;
            add_unit(&mut sum, &model.vector(row), confidence * smoothing / (smoothing + share));
        }
        sum
    }
}
