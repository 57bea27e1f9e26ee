//! Checking and taking apart callers' matrices.

use std::borrow::Cow;

use lexwalk_core::{Error, Result, limits};
use ndarray::{Array2, ArrayView2, Axis};
use rayon::prelude::*;

pub(crate) fn check_dimensions(dimensions: usize) -> Result<()> {
    let valid = (1..=limits::DIMENSIONS).contains(&dimensions);
    let expected = format_args!("from 1 to {}", limits::DIMENSIONS);
    Error::check(valid, "the number of dimensions", dimensions, expected)
}

/// Fails on the first row with a value that is not finite, which `name` names.
pub(crate) fn check_finite(
    matrix: ArrayView2<'_, f32>,
    name: impl Fn(usize) -> String,
) -> Result<()> {
    let rows = (0..matrix.nrows()).into_par_iter().with_min_len(1024);
    match rows.find_first(|&row| !all_finite(&row_of(matrix, row))) {
        Some(row) => Err(Error::parameter(
            "a vector",
            format!("NaN or infinite for {}", name(row)),
            "finite",
        )),
        None => Ok(()),
    }
}

pub(crate) fn check_queries(queries: ArrayView2<'_, f32>, dimensions: usize) -> Result<()> {
    let given = queries.ncols();
    Error::check(given == dimensions, "the queries' number of dimensions", given, dimensions)?;
    check_finite(queries, |row| format!("query {row}"))
}

pub(crate) fn all_finite(values: &[f32]) -> bool {
    // Without an early exit, the loop is vectorised.
    values.iter().fold(true, |finite, value| finite & value.is_finite())
}

/// A row, copied only if its values are not side by side.
pub(crate) fn row_of(matrix: ArrayView2<'_, f32>, row: usize) -> Cow<'_, [f32]> {
    let row = matrix.index_axis_move(Axis(0), row);
    row.to_slice().map_or_else(|| Cow::Owned(row.to_vec()), Cow::Borrowed)
}

/// The values, row after row, in the matrix's own allocation if they lie that way.
pub(crate) fn into_values(matrix: Array2<f32>) -> Vec<f32> {
    if !matrix.is_standard_layout() {
        return matrix.iter().copied().collect();
    }
    let length = matrix.len();
    let (mut values, offset) = matrix.into_raw_vec_and_offset();
    values.drain(..offset.unwrap_or(0));
    values.truncate(length);
    values
}
