//! One vector for a phrase or a sentence.

use lexwalk_core::{Language, WordId};
use rayon::prelude::*;
use serde::Serialize;

use crate::lookup::add_unit;
use crate::{Embeddings, Found, Segment, SegmentBuffer};

/// The share of its language's tokens at which a word counts half (Arora, Liang and Ma 2017).
const SMOOTHING: f32 = 1e-3;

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
    /// The text is cut by [`segment`](Self::segment), and words that the model lacks are guessed.
    /// Their unit vectors are averaged, with less weight on frequent words if there are counts.
    pub fn embed(&self, language: Language, text: &str) -> Option<TextVector> {
        let (mut sum, mut terms) = (vec![0.0; self.dimensions()], Vec::new());
        for segment in self.segment(language, text, &mut SegmentBuffer::default()) {
            let found = self.add_segment(language, &segment, &mut sum);
            terms.push(Term { text: text[segment.span].to_owned(), found });
        }
        let mut vector = vec![0.0; sum.len()];
        add_unit(&mut vector, &sum, 1.0);
        terms.iter().any(|term| term.found.is_some()).then_some(TextVector { vector, terms })
    }

    /// Adds a term's vector to `sum`, if it has one, and tells how it was found.
    fn add_segment(
        &self,
        language: Language,
        segment: &Segment<'_>,
        sum: &mut [f32],
    ) -> Option<Found> {
        // A function word's own row may be a homograph, which `lookup` passes over.
        let is_function_word = || self.function_words().role(language, segment.spelling).is_some();
        if let Some(row) = segment.row.filter(|_| !is_function_word()) {
            add_unit(sum, &self.vector(row), self.rarity(language, row));
            return Some(if segment.is_inflected { Found::Affixed } else { Found::Exact });
        }
        let answer = self.lookup(language, segment.spelling)?;
        add_unit(sum, &answer.vector, self.rarity(language, answer.rows[0]));
        Some(answer.found)
    }

    /// [`embed`](Self::embed) for many texts, in parallel.
    pub fn embed_batch(
        &self,
        language: Language,
        texts: &[impl AsRef<str> + Sync],
    ) -> Vec<Option<TextVector>> {
        texts.par_iter().map(|text| self.embed(language, text.as_ref())).collect()
    }

    fn rarity(&self, language: Language, id: WordId) -> f32 {
        SMOOTHING / (SMOOTHING + self.counts()[id.index()] as f32 / self.tokens(language))
    }
}
