//! The concepts nearest to a word or a vector.

use lexwalk_core::{Language, Result};
use ndarray::{Axis, aview1};

use super::Query;
use crate::matrix::check_queries;
use crate::search::{Hit, Penalties, Targets};
use crate::{Concept, ConceptId, Embeddings, QueryError};

/// A concept that a search found.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct NearConcept<'a> {
    /// The concept.
    pub concept: Concept<'a>,
    /// Its cosine with the query.
    pub cosine: f32,
}

impl Embeddings {
    /// The `k` concepts with the highest cosine to a word, whether it names them or not.
    pub fn nearest_concepts<'q>(
        &self,
        query: impl Into<Query<'q>>,
        language: Language,
        k: usize,
    ) -> Result<Vec<NearConcept<'_>>, QueryError> {
        self.check_language(language)?;
        let query = query.into();
        let vectors = self.interpret(&[query], language, |_, word| word.vector(self));
        let vector = QueryError::only(vectors, language, query.word)?;
        let Some(class) = query.part_of_speech else {
            return Ok(self.nearest_concepts_to(&vector, k)?);
        };
        let mut nearest = self.nearest_concepts_to(&vector, self.concepts.len())?;
        nearest.retain(|near| near.concept.part_of_speech() == class);
        nearest.truncate(k);
        Ok(nearest)
    }

    /// The `k` concepts with the highest cosine to a vector. Fails on a model without concepts.
    pub fn nearest_concepts_to(&self, vector: &[f32], k: usize) -> Result<Vec<NearConcept<'_>>> {
        self.check_concepts()?;
        check_queries(aview1(vector).insert_axis(Axis(0)), self.dimensions())?;
        let codes = &self.concepts.codes;
        let exact = |concept| codes.decode(concept).into();
        let runs = std::iter::once(0..self.concepts.len()).collect();
        let targets =
            Targets { codes, runs, rows: None, exact: Some(&exact), penalties: Penalties::None };
        let near = |Hit { row, score }| NearConcept {
            concept: self.concept(ConceptId(row as u32)),
            cosine: score,
        };
        let hits = targets.search(1, &|_| vector.into(), k, |hits| hits);
        Ok(hits.into_iter().flatten().map(near).collect())
    }
}
