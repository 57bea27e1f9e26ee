//! Work on tall matrices, a block of rows at a time, in parallel.

use std::ops::Range;

use lexwalk_core::Result;
use lexwalk_vectors::zeros;
use ndarray::{Array1, Array2, ArrayView2, Axis, CowArray, Ix2};
use rayon::prelude::*;

use super::backend;

/// Few enough rows to stay in the cache from one step to the next.
const BLOCK_ROWS: usize = 512;

/// Sums are split by the data alone, so that they do not depend on the number of threads.
const MOST_PARTIAL_SUMS: usize = 32;

/// Partial sums of more cells than this together are taken a batch at a time.
const CELLS_A_BATCH: usize = 1 << 24;

/// A matrix whose rows are made on demand, so that it is never held whole.
#[derive(Clone, Copy)]
pub(crate) struct Rows<'a> {
    pub(crate) rows: usize,
    pub(crate) columns: usize,
    pub(crate) block: &'a (dyn Fn(Range<usize>) -> CowArray<'a, f32, Ix2> + Sync),
}

impl<'a> Rows<'a> {
    /// Whether there are rows, but fewer than columns, so that XX' is smaller than X'X.
    pub(crate) fn is_wide(self) -> bool {
        (1..self.columns).contains(&self.rows)
    }

    /// All the rows at once.
    pub(crate) fn whole(self) -> CowArray<'a, f32, Ix2> {
        (self.block)(0..self.rows)
    }

    /// The transpose of this matrix times `other`, or times itself.
    pub(crate) fn cross(self, other: Option<Rows<'_>>) -> Array2<f64> {
        self.sum((self.columns, other.map_or(self.columns, |other| other.columns)), &|range| {
            let right = other.map(|other| (other.block)(range.clone()));
            backend::cross((self.block)(range).view(), right.as_ref().map(|right| right.view()))
        })
    }

    /// The mean of the rows.
    pub(crate) fn mean(self) -> Array1<f32> {
        let total = self.sum((1, self.columns), &|range| {
            (self.block)(range).sum_axis(Axis(0)).insert_axis(Axis(0))
        });
        total.row(0).mapv(|total| (total / self.rows.max(1) as f64) as f32)
    }

    fn sum(
        self,
        shape: (usize, usize),
        term: &(dyn Fn(Range<usize>) -> Array2<f32> + Sync),
    ) -> Array2<f64> {
        let step = 4 * BLOCK_ROWS;
        let starts: Vec<usize> = (0..self.rows).step_by(step).collect();
        let partial = |starts: &[usize]| {
            let mut total = Array2::<f64>::zeros(shape);
            for &start in starts {
                let term = term(start..self.rows.min(start + step));
                total.zip_mut_with(&term, |total, &term| *total += f64::from(term));
            }
            total
        };
        let group = starts.len().div_ceil(MOST_PARTIAL_SUMS).max(1);
        let groups = (CELLS_A_BATCH / (shape.0 * shape.1).max(1)).max(rayon::current_num_threads());
        let batch = |starts: &[usize]| starts.par_chunks(group).map(partial).collect::<Vec<_>>();
        let partials = starts.chunks(group * groups).flat_map(batch);
        partials.fold(Array2::zeros(shape), |total, partial| total + partial)
    }
}

/// Some rows of a matrix.
pub(crate) fn slice(matrix: ArrayView2<'_, f32>, rows: Range<usize>) -> ArrayView2<'_, f32> {
    matrix.slice_axis_move(Axis(0), rows.into())
}

/// Has `write` fill each block of the rows of `values`.
pub(crate) fn fill(
    values: &mut [f32],
    columns: usize,
    write: &(dyn Fn(Range<usize>, &mut [f32]) + Sync),
) {
    values.par_chunks_mut(BLOCK_ROWS * columns).enumerate().for_each(|(block, values)| {
        let start = block * BLOCK_ROWS;
        write(start..start + values.len() / columns, values);
    });
}

/// A new matrix, each block of whose rows `write` fills.
pub(crate) fn build(
    shape: (usize, usize),
    write: &(dyn Fn(Range<usize>, &mut [f32]) + Sync),
) -> Result<Array2<f32>> {
    let mut matrix = zeros(shape.0, shape.1)?;
    fill(matrix.as_slice_mut().expect("the layout is standard"), shape.1, write);
    Ok(matrix)
}
