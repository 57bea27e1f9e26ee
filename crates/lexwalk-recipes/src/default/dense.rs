//! Rearranging matrices. Unlike ndarray's own, these copies fail if they do not fit in memory.

use lexwalk_core::{Result, WordId};
use lexwalk_vectors::zeros;
use ndarray::Array2;

/// The rows of some words.
pub(super) fn select(vectors: &Array2<f32>, words: &[WordId]) -> Result<Array2<f32>> {
    let mut rows = zeros(words.len(), vectors.ncols())?;
    for (mut row, word) in rows.outer_iter_mut().zip(words) {
        row.assign(&vectors.row(word.index()));
    }
    Ok(rows)
}
