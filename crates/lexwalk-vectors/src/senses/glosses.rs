//! Giving concepts the signatures of their definitions.

use lexwalk_core::Result;
use rayon::prelude::*;

use super::context::Contexts;
use crate::concepts::signatures::Signatures;
use crate::lookup::add_unit;
use crate::memory::zeroed;
use crate::{ConceptId, Embeddings};

/// The weights of a concept's definitions, and of those of its related concepts, beside its vector.
const DEFINITION_WEIGHT: f32 = 0.5;
const RELATED_WEIGHT: f32 = 0.5;

impl Embeddings {
    /// Reads each concept's definitions, and those of its related concepts, so that a context which
    /// uses their words points to it. Without this, contexts are compared with its vector alone.
    ///
    /// The default method calls it, and cutting, mapping and saving keep the result.
    pub fn read_definitions(&mut self) -> Result<()> {
        let (table, dimensions) = (&self.concepts, self.dimensions());
        let mut definitions = zeroed::<f32>(table.len(), dimensions, 0)?;
        for &language in self.languages() {
            let texts = |concept| {
                table.definitions(concept).filter(move |own| own.0 == language).map(|own| own.1)
            };
            let contexts = Contexts::new(self, language, table.all().flat_map(texts));
            definitions.par_chunks_mut(dimensions).enumerate().for_each(|(concept, sum)| {
                for text in texts(ConceptId(concept as u32)) {
                    add_unit(sum, &contexts.vector(text, &[]), 1.0);
                }
            });
        }
        let definition = |concept: usize| &definitions[concept * dimensions..][..dimensions];
        let signature = |concept: usize| {
            let [mut related, mut signature] = [(); 2].map(|()| vec![0.0; dimensions]);
            for (_, other) in table.relations(ConceptId(concept as u32)) {
                add_unit(&mut related, definition(other.index()), 1.0);
            }
            add_unit(&mut signature, &table.codes.decode(concept), 1.0);
            add_unit(&mut signature, definition(concept), DEFINITION_WEIGHT);
            add_unit(&mut signature, &related, RELATED_WEIGHT);
            signature.into()
        };
        self.concepts.signatures = Signatures::new(table.len(), dimensions, &signature);
        Ok(())
    }
}
