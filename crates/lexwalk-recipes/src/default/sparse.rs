//! Weighted sums of the rows of a matrix.

use lexwalk_core::Result;
use lexwalk_vectors::zeros;
use ndarray::{Array2, Axis};
use rayon::prelude::*;

/// A sparse matrix, stored by row. Each row is in the order of its columns.
#[derive(Clone, Debug)]
pub(super) struct Sparse {
    starts: Vec<usize>,
    entries: Vec<(u32, f32)>,
}

impl Sparse {
    /// From entries of row, column and weight. The iterator is run twice.
    pub(super) fn new(rows: usize, entries: impl Iterator<Item = (u32, u32, f32)> + Clone) -> Self {
        let mut starts = vec![0; rows + 1];
        entries.clone().for_each(|(row, ..)| starts[row as usize] += 1);
        for row in 0..rows {
            starts[row + 1] += starts[row];
        }
        let mut sorted = vec![(0, 0.0); starts[rows]];
        entries.for_each(|(row, column, weight)| {
            starts[row as usize] -= 1;
            sorted[starts[row as usize]] = (column, weight);
        });
        for ends in starts.windows(2) {
            sorted[ends[0]..ends[1]].sort_unstable_by_key(|&(column, _)| column);
        }
        Self { starts, entries: sorted }
    }

    /// The weight at a row and column, or 0.
    pub(super) fn get(&self, row: usize, column: u32) -> f32 {
        let row = self.row(row);
        row.binary_search_by_key(&column, |&(own, _)| own).map_or(0.0, |at| row[at].1)
    }

    pub(super) fn row(&self, row: usize) -> &[(u32, f32)] {
        &self.entries[self.starts[row]..self.starts[row + 1]]
    }

    /// Every row, column and weight.
    pub(super) fn entries(&self) -> impl Iterator<Item = (u32, u32, f32)> + Clone {
        (0..self.starts.len() - 1).flat_map(|row| {
            self.row(row).iter().map(move |&(column, weight)| (row as u32, column, weight))
        })
    }

    /// Divides each row by its sum plus `doubt`, so that a row with little weight stays small.
    pub(super) fn into_means(mut self, doubt: f32) -> Self {
        for ends in self.starts.windows(2) {
            let row = &mut self.entries[ends[0]..ends[1]];
            let total = row.iter().map(|(_, weight)| weight).sum::<f32>() + doubt;
            row.iter_mut().for_each(|(_, weight)| *weight /= total.max(f32::MIN_POSITIVE));
        }
        self
    }

    /// This matrix times `vectors`.
    pub(super) fn times(&self, vectors: &Array2<f32>) -> Result<Array2<f32>> {
        let mut sums = zeros(self.starts.len() - 1, vectors.ncols())?;
        sums.axis_iter_mut(Axis(0)).into_par_iter().enumerate().for_each(|(row, mut sum)| {
            self.row(row).iter().for_each(|&(column, weight)| {
                sum.scaled_add(weight, &vectors.row(column as usize))
            });
        });
        Ok(sums)
    }
}
