//! The CSLS radii that translation takes off the cosines.

use crate::Embeddings;
use crate::search::codes::Codes;
use crate::search::{CSLS_NEIGHBOURS, Penalties, RADIUS_UNITS, Targets, mean_score};

/// How many pairs of rows the radii of one model may compare, which bounds the time of a save.
const COMPARISONS: usize = 4_000_000_000;

impl Embeddings {
    /// By slot, each foreign row's mean cosine with its nearest words of the language at `place`.
    pub(crate) fn radii(&self, place: usize) -> &[i16] {
        self.radii[place].get(|| self.measure_radii(place).into())
    }

    fn measure_radii(&self, place: usize) -> Vec<i16> {
        let others = self.languages().len() - 1;
        let size = (COMPARISONS / (self.len() * others).max(1)).clamp(500, 20_000);
        let commonest: Vec<_> = self.ids_of(self.languages()[place]).take(size).collect();
        let codes =
            Codes::new(commonest.len(), self.dimensions(), &|slot| self.vector(commonest[slot]));
        let runs = std::iter::once(0..commonest.len()).collect();
        let targets =
            Targets { codes: &codes, runs, rows: None, exact: None, penalties: Penalties::None };
        let foreign = self.compact().runs(|bits| bits != 1 << place);
        let slots: Vec<usize> = foreign.into_iter().flatten().collect();
        let query = |number: usize| self.vector_at(slots[number]);
        let measured = targets.search(slots.len(), &query, CSLS_NEIGHBOURS, mean_score);
        let mut radii = vec![0; self.len()];
        for (&slot, radius) in slots.iter().zip(measured) {
            radii[slot] = (radius * RADIUS_UNITS).round() as i16;
        }
        radii
    }
}
