//! Which concept a word means, alone or in a sentence, and which concepts lie near it.

mod context;
mod gaps;
mod glosses;
mod interpretation;
mod nearest;
mod query;

use std::ops::Deref;

pub use gaps::Gap;
pub(crate) use interpretation::Meaning;
use lexwalk_core::{Error, Language, Result};
pub use nearest::NearConcept;
pub use query::Query;

use crate::{Concept, Embeddings, Found, QueryError, Sense};

/// The senses that a query may have, likeliest first. It dereferences to a slice of them.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Senses<'a> {
    /// How the word was found.
    pub found: Found,
    /// How sure that is, as in [`Answer::confidence`](crate::Answer::confidence).
    pub confidence: f32,
    /// The senses. A word that no source lists, or none in the class asked for, has none.
    pub senses: Vec<LikelySense<'a>>,
}

/// A sense, with its probability for one query.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct LikelySense<'a> {
    /// The concept, which has the definition and the words of every language.
    pub concept: Concept<'a>,
    /// The sense of the word itself, or of its lemma.
    pub sense: Sense<'a>,
    /// Its probability, given the query's capitals, class and context. Those of a query sum to 1.
    pub probability: f32,
}

impl<'a> Deref for Senses<'a> {
    type Target = [LikelySense<'a>];

    fn deref(&self) -> &Self::Target {
        &self.senses
    }
}

impl Embeddings {
    /// The senses of a word, or of a [`Query`] with a class or a context, likeliest first.
    ///
    /// An inflected form has the senses of its lemmas. Fails on a model without concepts.
    pub fn senses<'q>(
        &self,
        query: impl Into<Query<'q>>,
        language: Language,
    ) -> Result<Senses<'_>, QueryError> {
        let query = query.into();
        QueryError::only(self.senses_batch(&[query], language)?, language, query.word)
    }

    /// [`senses`](Self::senses) for many queries, in parallel. An unknown word gets `None`.
    pub fn senses_batch(
        &self,
        queries: &[Query<'_>],
        language: Language,
    ) -> Result<Vec<Option<Senses<'_>>>> {
        self.check_language(language)?;
        self.check_concepts()?;
        Ok(self.interpret(queries, language, |_, interpretation| {
            let total: f32 = interpretation.meanings.iter().map(|it| it.probability).sum();
            let likely = |&Meaning { sense, probability }| LikelySense {
                concept: Sense::concept(sense),
                sense,
                probability: probability / total,
            };
            Senses {
                found: interpretation.found,
                confidence: interpretation.confidence,
                senses: interpretation.meanings.iter().map(likely).collect(),
            }
        }))
    }

    /// Fails, with the cure, unless the model has concepts.
    pub fn check_concepts(&self) -> Result<()> {
        let expected = "one with concepts: train it by the default method, and save it as .lexwalk";
        Error::check(self.has_concepts(), "the model", "one without concepts", expected)
    }
}
