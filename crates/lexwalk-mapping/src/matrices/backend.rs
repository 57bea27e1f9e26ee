//! The only calls to faer. None is generic, so each is compiled once.

use faer::linalg::matmul::triangular::{self, BlockStructure};
use faer::{Accum, MatMut, MatRef, Par};
use lexwalk_core::{Error, Result};
use ndarray::{Array1, Array2, ArrayView2};

fn by_rows<'a>(matrix: &'a ndarray::CowArray<'_, f32, ndarray::Ix2>) -> MatRef<'a, f32> {
    let values = matrix.as_slice().expect("the layout is standard");
    MatRef::from_row_major_slice(values, matrix.nrows(), matrix.ncols())
}

/// Writes the rows of `left` times `right` to `product`, on this thread.
pub(crate) fn multiply_into(left: ArrayView2<f32>, right: ArrayView2<f32>, product: &mut [f32]) {
    let (left, right) = (left.as_standard_layout(), right.as_standard_layout());
    // faer's kernels are quickest on columns, which the transposed product is made of.
    let product = MatMut::from_column_major_slice_mut(product, right.ncols(), left.nrows());
    let (first, second) = (by_rows(&right).transpose(), by_rows(&left).transpose());
    faer::linalg::matmul::matmul(product, Accum::Replace, first, second, 1.0, Par::Seq);
}

/// The transpose of `left` times `right`, or times itself, on this thread.
pub(crate) fn cross(left: ArrayView2<f32>, right: Option<ArrayView2<f32>>) -> Array2<f32> {
    let is_symmetric = right.is_none();
    let (left, right) =
        (left.as_standard_layout(), right.as_ref().map(|right| right.as_standard_layout()));
    let (left, right) = (by_rows(&left), by_rows(right.as_ref().unwrap_or(&left)));
    let mut product = Array2::zeros((left.ncols(), right.ncols()));
    let values = product.as_slice_mut().expect("the layout is standard");
    let whole = BlockStructure::Rectangular;
    triangular::matmul(
        MatMut::from_column_major_slice_mut(values, right.ncols(), left.ncols()),
        if is_symmetric { BlockStructure::TriangularLower } else { whole },
        Accum::Replace,
        right.transpose(),
        whole,
        left,
        whole,
        1.0,
        Par::Seq,
    );
    for row in (0..left.ncols()).filter(|_| is_symmetric) {
        for column in 0..row {
            product[[row, column]] = product[[column, row]];
        }
    }
    product
}

/// A matrix as U S V', with the values of S falling.
pub(crate) struct Svd {
    pub(crate) u: Array2<f64>,
    pub(crate) s: Array1<f64>,
    pub(crate) v: Array2<f64>,
}

impl Svd {
    pub(crate) fn of(matrix: &Array2<f64>) -> Result<Self> {
        let unusable =
            || Error::parameter("a vector", "too large or not finite", "of ordinary size");
        if !matrix.iter().all(|value| value.is_finite()) {
            return Err(unusable());
        }
        let matrix =
            faer::Mat::from_fn(matrix.nrows(), matrix.ncols(), |row, column| matrix[[row, column]]);
        let svd = matrix.thin_svd().map_err(|_| unusable())?;
        let copy = |factor: MatRef<f64>| Array2::from_shape_fn(factor.shape(), |at| factor[at]);
        let s = svd.S().column_vector().iter().copied().collect();
        Ok(Self { u: copy(svd.U()), s, v: copy(svd.V()) })
    }
}
