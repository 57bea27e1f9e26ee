//! Fitting, normalising and reducing plain matrices, a vector a row.

pub(crate) mod backend;
pub(crate) mod blocks;
pub(crate) mod solve;

use std::ops::Range;

pub(crate) use blocks::Rows;
use lexwalk_core::{Error, Result};
use ndarray::{Array2, ArrayView2, ArrayViewMut1, Axis, CowArray, Zip};

/// The most dimensions that can be mapped or reduced. The work grows with their cube, or for
/// ridge and principal components with the cube of the number of rows if that is smaller.
pub const MOST_DIMENSIONS: usize = 8192;

/// The orthogonal W that brings `source` W closest to `target`, row for row: Procrustes.
///
/// Fails unless the two have one shape and finite values.
pub fn fit_orthogonal(
    source: ArrayView2<'_, f32>,
    target: ArrayView2<'_, f32>,
) -> Result<Array2<f32>> {
    check_same("the target's number of dimensions", target.ncols(), source.ncols())?;
    fit(source.view(), target.view(), &solve::rotation)
}

/// The W that brings `source` W closest to `target`, with a penalty on its size.
///
/// `ridge` is a share of the mean eigenvalue of `source`'s Gram matrix, so it means the same at any
/// scale. With 0 this is least squares. Directions that `source` does not span map to zero.
pub fn fit_ridge(
    source: ArrayView2<'_, f32>,
    target: ArrayView2<'_, f32>,
    ridge: f64,
) -> Result<Array2<f32>> {
    crate::steps::check_ridge(ridge)?;
    fit(source.view(), target.view(), &|source, target| solve::least_squares(source, target, ridge))
}

/// `rows` times `matrix`, in parallel.
pub fn multiply(rows: ArrayView2<'_, f32>, matrix: ArrayView2<'_, f32>) -> Result<Array2<f32>> {
    check_same("the matrix's number of rows", matrix.nrows(), rows.ncols())?;
    check_dimensions(matrix.ncols())?;
    let matrix = matrix.as_standard_layout();
    blocks::build((rows.nrows(), matrix.ncols()), &|range, product| {
        backend::multiply_into(blocks::slice(rows, range), matrix.view(), product);
    })
}

/// The centred rows on their first `dimensions` principal axes, the widest first.
///
/// Fails unless `dimensions` is from 1 to the number of columns and the values are finite.
pub fn principal_components(rows: ArrayView2<'_, f32>, dimensions: usize) -> Result<Array2<f32>> {
    joint_principal_components(&[rows], dimensions)
}

/// [`principal_components`] of matrices that stand side by side. They are not copied into one.
///
/// Fails too unless they all have the same number of rows.
pub fn joint_principal_components(
    parts: &[ArrayView2<'_, f32>],
    dimensions: usize,
) -> Result<Array2<f32>> {
    let count = parts.first().map_or(0, |part| part.nrows());
    parts.iter().try_for_each(|part| check_same("a part's number of rows", part.nrows(), count))?;
    let columns = parts.iter().map(|part| part.ncols()).sum();
    check_dimensions(columns)?;
    let expected = format_args!("from 1 to {columns}, the number of columns");
    Error::check(
        (1..=columns).contains(&dimensions),
        "the number of components",
        dimensions,
        expected,
    )?;
    let means: Vec<_> = parts.iter().map(|part| mean_row(part.view())).collect();
    let centred = |range: Range<usize>| {
        let (mut block, mut start) = (Array2::zeros((range.len(), columns)), 0);
        for (part, mean) in parts.iter().zip(&means) {
            let own = block.slice_axis_mut(Axis(1), (start..start + part.ncols()).into());
            Zip::from(own)
                .and(blocks::slice(part.view(), range.clone()))
                .and_broadcast(mean)
                .for_each(|cell, value, mean| *cell = value - mean);
            start += part.ncols();
        }
        CowArray::from(block)
    };
    solve::principal_components(Rows { rows: count, columns, block: &centred }, dimensions)
}

/// Scales each row to length 1. A row of zeros stays.
pub fn normalise_rows(rows: &mut Array2<f32>) {
    Zip::from(rows.rows_mut()).par_for_each(make_unit);
}

/// Subtracts the mean row from each row.
pub fn centre_columns(rows: &mut Array2<f32>) {
    let mean = mean_row(rows.view());
    Zip::from(rows.rows_mut()).par_for_each(|mut row| row -= &mean);
}

pub(crate) fn make_unit(mut row: ArrayViewMut1<'_, f32>) {
    let square = row.dot(&row);
    if square.is_normal() {
        row *= square.sqrt().recip();
    } else {
        // The square overflowed or vanished in single precision.
        let length = row.fold(0.0, |sum, &value| sum + f64::from(value).powi(2)).sqrt();
        row.mapv_inplace(|value| (f64::from(value) / length.max(f64::MIN_POSITIVE)) as f32);
    }
}

fn mean_row(rows: ArrayView2<'_, f32>) -> ndarray::Array1<f32> {
    let block = |range| blocks::slice(rows.view(), range).into();
    Rows { rows: rows.nrows(), columns: rows.ncols(), block: &block }.mean()
}

fn fit(
    source: ArrayView2<'_, f32>,
    target: ArrayView2<'_, f32>,
    solve: &dyn Fn(Rows<'_>, Rows<'_>) -> Result<Array2<f32>>,
) -> Result<Array2<f32>> {
    let rows = source.nrows();
    Error::check(rows > 0, "the number of rows", rows, "1 or more")?;
    check_same("the target's number of rows", target.nrows(), rows)?;
    [source.ncols(), target.ncols()].into_iter().try_for_each(check_dimensions)?;
    let [left, right] =
        [source.view(), target.view()].map(|all| move |range| blocks::slice(all, range).into());
    let matrix = solve(
        Rows { rows, columns: source.ncols(), block: &left },
        Rows { rows, columns: target.ncols(), block: &right },
    )?;
    let is_finite = matrix.iter().all(|value| value.is_finite());
    Error::check(is_finite, "a vector", "too large or not finite", "of ordinary size")?;
    Ok(matrix)
}

pub(crate) fn check_same(name: &'static str, value: usize, expected: usize) -> Result<()> {
    Error::check(value == expected, name, value, format_args!("{expected}, to match the other's"))
}

pub(crate) fn check_dimensions(dimensions: usize) -> Result<()> {
    let expected = format_args!("from 1 to {MOST_DIMENSIONS}");
    Error::check(
        (1..=MOST_DIMENSIONS).contains(&dimensions),
        "the number of dimensions",
        dimensions,
        expected,
    )
}
