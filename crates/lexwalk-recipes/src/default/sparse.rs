//! Weighted sums of the rows of a matrix.

use lexwalk_core::{Result, SparseRows};
use lexwalk_vectors::zeros;
use ndarray::{Array2, ArrayRef2, Axis};
use rayon::prelude::*;

/// A sparse matrix, as pairs of column and weight. Each row is in the order of its columns.
#[derive(Clone, Debug)]
pub(crate) struct Sparse(SparseRows<(u32, f32)>);

impl Sparse {
    /// From entries of row, column and weight. The iterator is run twice. Repeats are summed.
    pub(super) fn new(rows: usize, entries: impl Iterator<Item = (u32, u32, f32)> + Clone) -> Self {
        let entries = entries.map(|(row, column, weight)| (row as usize, (column, weight)));
        let mut rows = SparseRows::group(rows, entries);
        rows.merge_by_key(|entry| entry.0, |kept, repeat| kept.1 += repeat.1);
        Self(rows)
    }

    /// The weight at a row and column, or 0.
    pub(super) fn get(&self, row: usize, column: u32) -> f32 {
        let row = self.0.row(row);
        row.binary_search_by_key(&column, |&(own, _)| own).map_or(0.0, |at| row[at].1)
    }

    /// A row's columns and weights.
    pub(crate) fn row(&self, row: usize) -> &[(u32, f32)] {
        self.0.row(row)
    }

    /// Every row, column and weight.
    pub(super) fn entries(&self) -> impl Iterator<Item = (u32, u32, f32)> + Clone {
        self.0.iter().map(|(row, &(column, weight))| (row as u32, column, weight))
    }

    /// Divides each row by its sum plus `prior_weight`, so that a row with little weight stays small.
    pub(super) fn into_means(mut self, prior_weight: f32) -> Self {
        for row in 0..self.0.len() {
            let row = self.0.row_mut(row);
            let total = row.iter().map(|(_, weight)| weight).sum::<f32>() + prior_weight;
            row.iter_mut().for_each(|(_, weight)| *weight /= total.max(f32::MIN_POSITIVE));
        }
        self
    }

    /// This matrix times `vectors`.
    pub(super) fn times(&self, vectors: &ArrayRef2<f32>) -> Result<Array2<f32>> {
        let mut sums = zeros(self.0.len(), vectors.ncols())?;
        sums.axis_iter_mut(Axis(0)).into_par_iter().enumerate().for_each(|(row, mut sum)| {
            for &(column, weight) in self.0.row(row) {
                sum.scaled_add(weight, &vectors.row(column as usize));
            }
        });
        Ok(sums)
    }
}
