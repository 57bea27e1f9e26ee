//! Rearranging matrices. Unlike ndarray's own, these copies fail if they do not fit in memory.

use lexwalk_core::{Result, WordId};
use lexwalk_vectors::zeros;
use ndarray::{Array2, ArrayView2, Axis};

/// Matrices joined along `axis`, in standard layout. There is at least one.
pub(super) fn concatenate(axis: Axis, parts: &[ArrayView2<'_, f32>]) -> Result<Array2<f32>> {
    let mut shape = parts[0].raw_dim();
    shape[axis.index()] = parts.iter().map(|part| part.len_of(axis)).sum();
    let (mut whole, mut start) = (zeros(shape[0], shape[1])?, 0);
    for part in parts {
        let end = start + part.len_of(axis);
        whole.slice_axis_mut(axis, (start..end).into()).assign(part);
        start = end;
    }
    Ok(whole)
}

/// The rows of some words.
pub(super) fn select(vectors: &Array2<f32>, words: &[WordId]) -> Result<Array2<f32>> {
    let mut rows = zeros(words.len(), vectors.ncols())?;
    for (mut row, word) in rows.outer_iter_mut().zip(words) {
        row.assign(&vectors.row(word.index()));
    }
    Ok(rows)
}
