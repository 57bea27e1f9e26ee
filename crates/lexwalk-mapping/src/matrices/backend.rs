//! The only calls to faer. None is generic, so each is compiled once.

use faer::linalg::matmul::triangular::{self, BlockStructure};
use faer::{Accum, Mat, MatMut, MatRef, Par, Side};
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
        let svd = to_faer(matrix)?.thin_svd().map_err(|_| unusable())?;
        let s = svd.S().column_vector().iter().copied().collect();
        Ok(Self { u: from_faer(svd.U()), s, v: from_faer(svd.V()) })
    }

    /// The same for a Gram matrix, X'X, where it equals the cheaper eigendecomposition.
    pub(crate) fn of_gram(gram: &Array2<f64>) -> Result<Self> {
        let eigen = to_faer(gram)?.self_adjoint_eigen(Side::Lower).map_err(|_| unusable())?;
        // Eigenvalues come rising, and rounding can take one that should be 0 below it.
        let s = eigen.S().column_vector().iter().rev().map(|value| value.max(0.0)).collect();
        let u = from_faer(eigen.U().reverse_cols());
        Ok(Self { v: u.clone(), u, s })
    }
}

fn to_faer(matrix: &Array2<f64>) -> Result<Mat<f64>> {
    if !matrix.iter().all(|value| value.is_finite()) {
        return Err(unusable());
    }
    Ok(Mat::from_fn(matrix.nrows(), matrix.ncols(), |row, column| matrix[[row, column]]))
}

fn from_faer(matrix: MatRef<'_, f64>) -> Array2<f64> {
    Array2::from_shape_fn(matrix.shape(), |at| matrix[at])
}

fn unusable() -> Error {
    Error::parameter("a vector", "too large or not finite", "of ordinary size")
}
