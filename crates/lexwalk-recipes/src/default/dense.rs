//! Selecting rows and scaling vectors.

use lexwalk_core::{Result, WordId};
use lexwalk_vectors::zeros;
use ndarray::{Array1, Array2};

/// The rows of some words. Unlike ndarray's own, this copy fails if it does not fit in memory.
pub(super) fn select(vectors: &Array2<f32>, words: &[WordId]) -> Result<Array2<f32>> {
    let mut rows = zeros(words.len(), vectors.ncols())?;
    for (mut row, word) in rows.outer_iter_mut().zip(words) {
        row.assign(&vectors.row(word.index()));
    }
    Ok(rows)
}

/// The vector at unit length, unless it is zero.
pub(crate) fn unit(vector: Array1<f32>) -> Array1<f32> {
    let length = vector.dot(&vector).sqrt();
    if length.is_normal() { vector / length } else { vector }
}
