//! The square matrices that bring one set of rows to another.

use lexwalk_core::Result;
use ndarray::{Array2, Axis};

use super::Rows;
use super::backend::Svd;

/// Singular values under this share of the largest are the rounding of `f32` products.
const NOISE: f64 = 1e-6;

impl Svd {
    /// U f(S) V', leaving out the directions that the data does not span.
    fn with_values(&self, function: impl Fn(f64) -> f64) -> Array2<f64> {
        let floor = NOISE * self.s[0];
        (&self.u * &self.s.mapv(|value| if value > floor { function(value) } else { 0.0 }))
            .dot(&self.v.t())
    }
}

fn narrow(matrix: Array2<f64>) -> Array2<f32> {
    Array2::from_shape_fn(matrix.dim(), |at| matrix[at] as f32)
}

/// The orthogonal Procrustes solution.
pub(crate) fn rotation(source: Rows<'_>, target: Rows<'_>) -> Result<Array2<f32>> {
    let svd = Svd::of(&source.cross(Some(target)))?;
    Ok(narrow(svd.u.dot(&svd.v.t())))
}

/// [`rotation`] within the span of the rows. Outside it a rotation is arbitrary, and only adds noise.
pub(crate) fn partial_rotation(source: Rows<'_>, target: Rows<'_>) -> Result<Array2<f32>> {
    Ok(narrow(Svd::of(&source.cross(Some(target)))?.with_values(|_| 1.0)))
}

/// The ridge solution, or with no ridge the least-squares solution of least norm.
pub(crate) fn least_squares(source: Rows<'_>, target: Rows<'_>, ridge: f64) -> Result<Array2<f32>> {
    let gram = Svd::of(&source.cross(None))?;
    let penalty = ridge * gram.s.sum() / source.columns as f64;
    let inverse = gram.with_values(|value| 1.0 / (value + penalty));
    Ok(narrow(inverse.dot(&source.cross(Some(target)))))
}

/// The matrices of the source and of the target in the multi-step method.
pub(crate) fn whitened(
    source: Rows<'_>,
    target: Rows<'_>,
    reweighting: f64,
) -> Result<[Array2<f32>; 2]> {
    let grams = rayon::join(|| Svd::of(&source.cross(None)), || Svd::of(&target.cross(None)));
    let grams = [grams.0?, grams.1?];
    let whiten = grams.each_ref().map(|gram| gram.with_values(|value| value.sqrt().recip()));
    let svd = Svd::of(&whiten[0].dot(&source.cross(Some(target))).dot(&whiten[1]))?;
    let weights = svd.s.mapv(|value| value.powf(reweighting));
    let side = |side: usize, rotation: &Array2<f64>| {
        let undo = rotation.t().dot(&grams[side].with_values(f64::sqrt)).dot(rotation);
        narrow((whiten[side].dot(rotation) * &weights).dot(&undo))
    };
    Ok(rayon::join(|| side(0, &svd.u), || side(1, &svd.v)).into())
}

/// The first `dimensions` principal axes of centred rows, as columns.
pub(crate) fn principal_axes(centred: Rows<'_>, dimensions: usize) -> Result<Array2<f32>> {
    let axes = Svd::of(&centred.cross(None))?.u;
    Ok(narrow(axes.slice_axis_move(Axis(1), (..dimensions).into())))
}
