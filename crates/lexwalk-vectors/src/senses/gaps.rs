//! The common concepts that a language has no word for.

use lexwalk_core::function_words::glossary;
use lexwalk_core::{Language, Result};

use crate::translation::Question;
use crate::{Concept, Embeddings, Neighbour, Sense};

/// A concept that a language has no word for, and the words that might name it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Gap<'a> {
    /// The concept.
    pub concept: Concept<'a>,
    /// Its commonest word in another language.
    pub example: Sense<'a>,
    /// Words of the language in the concept's class, the best first.
    pub candidates: Vec<Neighbour<'a>>,
}

impl Embeddings {
    /// The commonest `concepts` that have no word in `language`, each with `k` candidates.
    ///
    /// A concept is as common as the other languages' words are in that sense. Those of function words
    /// are left out. Fails on a model
    /// without concepts.
    pub fn gaps(&self, language: Language, concepts: usize, k: usize) -> Result<Vec<Gap<'_>>> {
        self.check_language(language)?;
        self.check_concepts()?;
        let uses = |sense: &Sense<'_>| {
            (self.counts()[sense.word().index()] as f32 + 1.0) * sense.probability()
        };
        let unnamed = self.concepts().filter(|concept| {
            glossary::family(concept.id()).is_none() && concept.senses(language).next().is_none()
        });
        let mut gaps: Vec<(f32, Sense<'_>)> = unnamed
            .filter_map(|concept| {
                let senses = self.languages().iter().flat_map(|&other| concept.senses(other));
                let commonest = senses.clone().max_by(|a, b| uses(a).total_cmp(&uses(b)))?;
                Some((senses.map(|sense| uses(&sense)).sum(), commonest))
            })
            .collect();
        gaps.sort_by(|a, b| b.0.total_cmp(&a.0));
        gaps.truncate(concepts);

        let questions: Vec<_> = gaps.iter().map(|gap| Question::about_sense(self, gap.1)).collect();
        let ranked = self.rank_translations(&questions.iter().collect::<Vec<_>>(), language, k)?;
        let gap = |((_, example), candidates)| Gap {
            concept: Sense::concept(example),
            example,
            candidates,
        };
        Ok(gaps.into_iter().zip(ranked).map(gap).collect())
    }
}
