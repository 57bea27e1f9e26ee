//! Joining tables, ConceptNet and RDF, on their concept ids and ILIs.

use super::Joiner;
use super::overlap::Overlap;
use crate::formats::glossary::Glossary;
use crate::reading::{Ilis, Part};
use crate::{Graph, Result};

impl Joiner<'_> {
    pub(super) fn add_rdf(&mut self, mut part: Part, ilis: &Ilis) -> Result<()> {
        let stays_apart = self.rules.separate_concepts && part.has_structure();
        for (own, id) in part.ids() {
            let Some(ili) = ilis.get(own) else { continue };
            match self.builder.find_concept(ili) {
                Some(holder) if stays_apart || ilis.is_shared(own) => {
                    let concept = self.builder.concept(id)?;
                    self.builder.equate(holder, concept)?;
                }
                Some(holder) => self.builder.alias(id, holder)?,
                None => {
                    let concept = self.builder.concept(id)?;
                    self.builder.alias(ili, concept)?;
                }
            }
        }
        self.report(&mut part, None);
        Overlap::merge(part, &mut self.builder)?;
        Ok(())
    }

    pub(super) fn add_tables(
        &mut self,
        tables: Vec<Part>,
        glossaries: Vec<(Part, Glossary)>,
    ) -> Result<()> {
        let (mut overlaps, mut waiting) = (Vec::new(), Vec::new());
        let glossaries = glossaries.into_iter().map(|(part, rows)| (part, Some(rows)));
        for (mut part, rows) in tables.into_iter().map(|part| (part, None)).chain(glossaries) {
            self.check_offsets(&part)?;
            waiting
                .extend(rows.map(|rows| (rows, self.sources.len(), self.builder.sources().len())));
            self.report(&mut part, None);
            overlaps.push(Overlap::merge(part, &mut self.builder)?);
        }
        if overlaps.is_empty() {
            return Ok(());
        }
        let has_word = self.concepts_with_words();
        let has_edges = self.rules.base.is_some() || !self.builder.edges().is_empty();
        let mut sound = Vec::new();
        for overlap in overlaps {
            match overlap.fault(&self.builder, &has_word, has_edges) {
                Some(fault) => self.rules.warn_or_refuse(fault, &mut self.warnings)?,
                None => sound.push(overlap),
            }
        }
        for (glossary, report, source) in waiting {
            glossary.add_to(
                &mut self.builder,
                self.rules.base,
                source,
                &mut self.sources[report],
                &mut self.warnings,
            )?;
        }
        let has_word = self.concepts_with_words();
        self.warnings
            .extend(sound.iter().filter_map(|overlap| overlap.warning(&self.builder, &has_word)));
        Ok(())
    }

    fn concepts_with_words(&self) -> Vec<bool> {
        let mut has_word = vec![false; self.builder.concepts()];
        has_word[..self.rules.base.map_or(0, Graph::concepts)].fill(true);
        self.builder.senses().iter().for_each(|sense| has_word[sense.concept.index()] = true);
        has_word
    }
}
