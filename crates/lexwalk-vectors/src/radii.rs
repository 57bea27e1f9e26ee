//! The CSLS radii that translation takes off the cosines.

use std::cmp::Reverse;

use lexwalk_core::Result;

use crate::Embeddings;
use crate::flat::Flat;
use crate::search::codes::Codes;
use crate::search::{CSLS_NEIGHBOURS, Penalties, RADIUS_UNITS, Targets, mean_score};

/// How many pairs of rows the radii of one model may compare, which bounds the time of a save.
const COMPARISONS: usize = 1_200_000_000;

/// The bounds on how many of a language's words the radii are measured against.
const LEAST_SAMPLE: usize = 500;
const MOST_SAMPLE: usize = 20_000;

/// A language's radii cover every row of the model, so saving them all would cost rows times
/// languages. Those of further languages are measured when a translation first needs them.
const MAX_SAVED_LANGUAGES: usize = 4;

impl Embeddings {
    /// The places of the languages whose radii a native file holds: those with the most words.
    pub(crate) fn places_of_saved_radii(&self) -> Vec<usize> {
        let mut places: Vec<usize> = (0..self.languages().len()).collect();
        places.sort_by_cached_key(|&place| Reverse(self.ids_of(self.languages()[place]).count()));
        // A model with concepts translates by them, and needs radii only for bare vectors.
        places.truncate(if self.has_concepts() { 0 } else { MAX_SAVED_LANGUAGES });
        places.sort_unstable();
        places
    }

    /// By slot, each foreign row's mean cosine with its nearest words of the language at `place`.
    pub(crate) fn radii(&self, place: usize) -> Result<&[i16]> {
        Ok(self.radii[place].try_get(|| self.measure_radii(place).map(Flat::from))?)
    }

    fn measure_radii(&self, place: usize) -> Result<Vec<i16>> {
        let words: Vec<_> = self.ids_of(self.languages()[place]).collect();
        let measurements = self.len() * (self.languages().len() - 1);
        let size =
            (COMPARISONS / measurements.max(1)).clamp(LEAST_SAMPLE, MOST_SAMPLE).min(words.len());
        // An even sample translates as well as all the words do. The commonest words do not: they
        // make common targets look like hubs.
        let sampled = |slot: usize| self.vector(words[slot * words.len() / size]);
        let codes = Codes::new(size, self.dimensions(), &sampled)?;
        let runs = std::iter::once(0..size).collect();
        let targets =
            Targets { codes: &codes, runs, rows: None, exact: None, penalties: Penalties::None };
        let compact = self.compact()?;
        let foreign = compact.runs(|bits| bits != 1 << place);
        let slots: Vec<usize> = foreign.into_iter().flatten().collect();
        let query = |number: usize| self.vector(compact.row(slots[number]));
        let measured = targets.search(slots.len(), &query, CSLS_NEIGHBOURS, mean_score);
        let mut radii = vec![0; self.len()];
        for (&slot, radius) in slots.iter().zip(measured) {
            radii[slot] = (radius * RADIUS_UNITS).round() as i16;
        }
        Ok(radii)
    }
}
