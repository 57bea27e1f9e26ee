//! Adding edges many at a time, since looking up one id after another waits on memory.

use lexwalk_core::{Error, Result, Strings, double_buffer};

use super::Part;

use crate::ConceptId;

/// A batch holds about this much text, which stays in the processor's cache.
pub(crate) const BATCH_BYTES: usize = 1 << 19;

/// Edges as a file gives them.
#[derive(Debug, Default)]
pub(crate) struct EdgeBatch {
    /// Two for each edge.
    ids: Strings,
    relations: Strings,
    lines_and_weights: Vec<(u64, f32)>,
}

impl EdgeBatch {
    /// Adds the edges of a file, which ends when `fill` leaves a batch empty.
    pub(crate) fn add_all(
        part: &mut Part,
        mut fill: impl FnMut(&mut Self) -> Result<()> + Send,
    ) -> Result<()> {
        let next = |batch: &mut Self| {
            *batch = Self::default();
            fill(batch)?;
            Ok(!batch.ids.is_empty())
        };
        double_buffer(next, |batch| batch.add_to(part))
    }

    pub(crate) fn has_room(&self) -> bool {
        self.ids.joined().len() + self.relations.joined().len() < BATCH_BYTES
    }

    pub(crate) fn push(&mut self, line: u64, ends: [&str; 2], relation: &str, weight: f32) {
        self.ids.extend(ends);
        self.relations.push(relation);
        self.lines_and_weights.push((line, weight));
    }

    fn add_to(&self, part: &mut Part) -> Result<()> {
        let known = part.builder.ids().find_many(self.ids.len(), &|index| self.ids.get(index));
        for (edge, &(line, weight)) in self.lines_and_weights.iter().enumerate() {
            let (ids, builder) =
                ([0, 1].map(|end| self.ids.get(2 * edge + end)), &mut part.at(line).builder);
            let mut add = || {
                let mut end = |index: usize| {
                    known[index]
                        .map(ConceptId)
                        .map_or_else(|| builder.concept(self.ids.get(index)), Ok)
                };
                let (source, target) = (end(2 * edge)?, end(2 * edge + 1)?);
                builder.weighted_edge(source, target, self.relations.get(edge), weight)
            };
            add().map_err(|cause| Error::line(&part.path, line, cause))?;
            if weight == 0.0 || ids[0] == ids[1] {
                part.skip("edges of weight 0, or from a concept to itself", ids[0]);
            }
        }
        Ok(())
    }
}
