//! The square matrices that bring one set of rows to another.

use lexwalk_core::Result;
use ndarray::{Array2, ArrayView2, Axis};

use super::backend::{self, Svd};
use super::blocks::{self, Rows};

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
    let invert = |gram: Svd| {
        let penalty = ridge * gram.s.sum() / source.columns as f64;
        gram.with_values(|value| 1.0 / (value + penalty))
    };
    if source.is_wide() {
        // (X'X + pI)^-1 X'Y = X' (XX' + pI)^-1 Y, which inverts the smaller matrix.
        let (source, target) = (source.whole(), target.whole());
        let weights = invert(gram_of_rows(source.view())?).dot(&target.mapv(f64::from));
        return Ok(narrow(source.mapv(f64::from).t().dot(&weights)));
    }
    Ok(narrow(invert(Svd::of_gram(&source.cross(None))?).dot(&source.cross(Some(target)))))
}

/// XX', decomposed. It has the same positive eigenvalues as X'X.
fn gram_of_rows(rows: ArrayView2<'_, f32>) -> Result<Svd> {
    let block = |range| blocks::slice(rows.t(), range).into();
    Svd::of_gram(&Rows { rows: rows.ncols(), columns: rows.nrows(), block: &block }.cross(None))
}

/// The matrices of the source and of the target in the multi-step method.
pub(crate) fn whitened(
    source: Rows<'_>,
    target: Rows<'_>,
    reweighting: f64,
) -> Result<[Array2<f32>; 2]> {
    let grams =
        rayon::join(|| Svd::of_gram(&source.cross(None)), || Svd::of_gram(&target.cross(None)));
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

/// Centred rows on their first `dimensions` principal axes.
pub(crate) fn principal_components(centred: Rows<'_>, dimensions: usize) -> Result<Array2<f32>> {
    let shape = (centred.rows, dimensions);
    if centred.is_wide() {
        // With X = USV' the components are US, and XX' = US^2U'. Those past the last row are 0.
        let gram = gram_of_rows(centred.whole().view())?;
        let scores = gram.u * gram.s.mapv(f64::sqrt);
        return Ok(Array2::from_shape_fn(shape, |at| scores.get(at).map_or(0.0, |&it| it as f32)));
    }
    let axes = Svd::of_gram(&centred.cross(None))?.u;
    let axes = narrow(axes.slice_axis_move(Axis(1), (..dimensions).into()));
    blocks::build(shape, &|range, components| {
        backend::multiply_into((centred.block)(range).view(), axes.view(), components);
    })
}
