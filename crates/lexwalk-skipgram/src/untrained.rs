//! Moving the starting vectors' other words along with the trained ones.
//!
//! Training moves every word that it meets, so a row that it left alone would lie in another space.
//! Each such word follows its nearest trained neighbours:
//!
//! ```text
//! new = mean(neighbours after) + stability * (old - mean(neighbours before))
//! ```
//!
//! The stability is the cosine of the two means, or 0 if that is negative. If nothing moved, the
//! word keeps its vector, and if everything did, it lands among its neighbours.

use lexwalk_core::Result;
use lexwalk_vectors::SearchIndex;
use ndarray::{Array1, ArrayView2, ArrayViewMut2, Axis};
use rayon::prelude::*;

/// The commonest trained words serve as neighbours, which bounds the search.
pub(crate) const MAX_ANCHORS: usize = 30_000;
const NEIGHBOURS: usize = 5;
/// A neighbour weighs `exp(SHARPNESS * cosine)`.
const SHARPNESS: f32 = 10.0;

/// Moves `untrained` in place, given the rows of some other words before and after training.
pub(crate) fn follow(
    mut untrained: ArrayViewMut2<'_, f32>,
    before: ArrayView2<'_, f32>,
    after: ArrayView2<'_, f32>,
) -> Result<()> {
    let nearest = SearchIndex::new(before)?.nearest(untrained.view(), NEIGHBOURS)?;
    untrained.axis_iter_mut(Axis(0)).into_par_iter().zip(nearest).for_each(|(mut row, hits)| {
        let weights: Vec<f32> = hits.iter().map(|hit| (SHARPNESS * hit.score).exp()).collect();
        let total: f32 = weights.iter().sum();
        let [old, new] = [before.view(), after.view()].map(|rows| {
            let mut mean = Array1::zeros(rows.ncols());
            for (hit, weight) in hits.iter().zip(&weights) {
                mean.scaled_add(weight / total, &rows.row(hit.row));
            }
            mean
        });
        // `max` also turns the NaN of a zero vector into 0.
        let stability = (old.dot(&new) / (old.dot(&old) * new.dot(&new)).sqrt()).max(0.0);
        let moved = (&row - &old) * stability + new;
        row.assign(&moved);
    });
    Ok(())
}
