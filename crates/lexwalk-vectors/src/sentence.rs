//! One vector for a phrase or a sentence.

use lexwalk_core::{Language, WordId};
use rayon::prelude::*;
use serde::Serialize;
use unicode_segmentation::UnicodeSegmentation;

use crate::lookup::add_unit;
use crate::{Embeddings, Found};

/// The most words, or Chinese characters, that are tried as one entry of the vocabulary.
const LONGEST_TERM: usize = 5;

/// The share of its language's tokens at which a word counts half (Arora, Liang and Ma 2017).
const SMOOTHING: f64 = 1e-3;

/// A vector for a text, with the terms that it was made from.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct TextVector {
    /// The vector, of unit length.
    pub vector: Vec<f32>,
    /// The text's words and phrases, in order, the unknown ones included.
    pub terms: Vec<Term>,
}

/// A word of a text, or several that the model holds as one.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Term {
    /// The term as the text has it.
    pub text: String,
    /// How its vector was found, if it has one.
    pub found: Option<Found>,
}

impl Embeddings {
    /// A vector for a phrase or a sentence, or `None` if none of its words has one.
    ///
    /// The text is split into the longest terms that the model holds, and other words are guessed.
    /// Their unit vectors are averaged, with less weight on frequent words if there are counts.
    pub fn embed(&self, language: Language, text: &str) -> Option<TextVector> {
        let words: Vec<(usize, &str)> = text.unicode_word_indices().collect();
        let (mut sum, mut terms, mut rest) = (vec![0.0; self.dimensions()], Vec::new(), &words[..]);
        let mut answered = false;
        while let Some(&(start, _)) = rest.first() {
            let span = |length: usize| &text[start..rest[length - 1].0 + rest[length - 1].1.len()];
            let mut lengths = (2..=rest.len().min(LONGEST_TERM)).rev();
            let length =
                lengths.find(|&length| self.find(language, span(length)).is_some()).unwrap_or(1);
            let answer = self.lookup(language, span(length));
            if let Some(answer) = &answer {
                add_unit(&mut sum, &answer.vector, self.rarity(language, answer.rows[0]));
                answered = true;
            }
            terms.push(Term {
                text: span(length).to_owned(),
                found: answer.map(|answer| answer.found),
            });
            rest = &rest[length..];
        }
        let mut vector = vec![0.0; sum.len()];
        add_unit(&mut vector, &sum, 1.0);
        answered.then_some(TextVector { vector, terms })
    }

    /// [`embed`](Self::embed) for many texts, in parallel.
    pub fn embed_batch(
        &self,
        language: Language,
        texts: &[impl AsRef<str> + Sync],
    ) -> Vec<Option<TextVector>> {
        texts.par_iter().map(|text| self.embed(language, text.as_ref())).collect()
    }

    pub(crate) fn rarity(&self, language: Language, id: WordId) -> f32 {
        let counts = self.counts();
        let total = |&language| self.ids_of(language).map(|id| counts[id.index()] as f64).sum();
        let totals = self.tokens.get(|| self.languages().iter().map(total).collect());
        let tokens = totals.get(self.words.bit(language).trailing_zeros() as usize);
        let share = counts[id.index()] as f64 / tokens.map_or(1.0, |tokens| tokens.max(1.0));
        (SMOOTHING / (SMOOTHING + share)) as f32
    }
}
