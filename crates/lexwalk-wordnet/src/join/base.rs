//! Joining files to the concepts of a finished graph.

use super::Joiner;
use super::numbering::Numbering;
use crate::reading::Offset;
use crate::{ConceptId, Graph, Result};

impl Joiner<'_> {
    /// Starts with the concepts of `base`, as if the files that gave them had been joined already.
    pub(super) fn start_from(&mut self, base: &Graph, needs_ilis: bool) -> Result<()> {
        self.builder = base.to_bare_builder(self.rules.languages);
        self.grounded = vec![true; base.concepts()];
        let ids = base.concept_ids().map(|concept| (base.id(concept), concept));
        let offsets =
            ids.chain(base.aliases()).filter_map(|(id, at)| Some((Offset::bare(id)?, at)));
        self.numberings.push(Numbering::of_base(offsets));
        // A graph does not say which of its aliases are ILIs, and no other is ever asked for.
        if needs_ilis {
            for (id, concept) in base.aliases().filter(|(id, _)| Offset::ending(id).is_none()) {
                self.by_ili.insert(id, concept)?;
            }
        }
        Ok(())
    }

    /// The concept of the base with this id, if there is a base.
    pub(super) fn find_in_base(&self, id: &str) -> Option<ConceptId> {
        self.rules.base?.find_concept(id)
    }
}
