//! Searching the rows of any matrix.

use lexwalk_core::{Error, Result};
use ndarray::ArrayView2;

use super::codes::Codes;
use super::{Hit, Penalties, Targets, mean_score};
use crate::matrix::{check_dimensions, check_finite, check_queries, row_of};

/// Exact search by cosine or CSLS among the rows of a matrix, on rayon's current pool.
///
/// It borrows the matrix and adds a byte a value. Rows need not have unit length, and one of zeros
/// has a cosine of 0 with everything. Results come best first, with ties in the order of the rows.
///
/// ```
/// use lexwalk_vectors::SearchIndex;
/// use ndarray::array;
///
/// let (sources, targets) = (array![[1.0, 0.1], [0.0, 2.0]], array![[0.0, 1.0], [3.0, 0.0]]);
/// let radii = SearchIndex::new(sources.view())?.radii(targets.view(), 10)?;
/// let best = SearchIndex::new(targets.view())?.nearest_csls(sources.view(), &radii, 1)?;
/// assert_eq!([best[0][0].row, best[1][0].row], [1, 0]);
/// # Ok::<(), lexwalk_vectors::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct SearchIndex<'a> {
    targets: ArrayView2<'a, f32>,
    codes: Codes,
}

impl<'a> SearchIndex<'a> {
    /// Prepares `targets` in one pass. Fails on a value that is not finite.
    pub fn new(targets: ArrayView2<'a, f32>) -> Result<Self> {
        let (rows, dimensions) = targets.dim();
        check_dimensions(dimensions)?;
        Error::check(u32::try_from(rows).is_ok(), "the number of rows", rows, "under 2^32")?;
        check_finite(targets, |row| format!("row {row}"))?;
        Ok(Self { targets, codes: Codes::new(rows, dimensions, &|row| row_of(targets, row))? })
    }

    /// The `k` targets with the highest cosine, for each row of `queries`.
    pub fn nearest(&self, queries: ArrayView2<'_, f32>, k: usize) -> Result<Vec<Vec<Hit>>> {
        self.search(queries, Penalties::None, k, |hits| hits)
    }

    /// The CSLS radius of each row of `queries`: its mean cosine with its `k` nearest targets.
    pub fn radii(&self, queries: ArrayView2<'_, f32>, k: usize) -> Result<Vec<f32>> {
        self.search(queries, Penalties::None, k, mean_score)
    }

    /// The `k` targets with the highest `2 cos - radius`, for each row of `queries`.
    ///
    /// `radii` holds each target's radius among the queries' language. CSLS also takes off the
    /// query's own radius, which does not change the order.
    pub fn nearest_csls(
        &self,
        queries: ArrayView2<'_, f32>,
        radii: &[f32],
        k: usize,
    ) -> Result<Vec<Vec<Hit>>> {
        let rows = self.targets.nrows();
        Error::check(radii.len() == rows, "the number of radii", radii.len(), rows)?;
        if let Some(radius) = radii.iter().find(|radius| !(-2.0..=2.0).contains(*radius)) {
            return Err(Error::parameter("a radius", radius, "a mean of cosines"));
        }
        self.search(queries, Penalties::Radii(radii), k, |hits| hits)
    }

    fn search<T: Send>(
        &self,
        queries: ArrayView2<'_, f32>,
        penalties: Penalties<'_>,
        k: usize,
        keep: fn(Vec<Hit>) -> T,
    ) -> Result<Vec<T>> {
        check_queries(queries, self.codes.dimensions)?;
        let exact = |row| row_of(self.targets.view(), row);
        let runs = std::iter::once(0..self.targets.nrows()).collect();
        let targets =
            Targets { codes: &self.codes, runs, rows: None, exact: Some(&exact), penalties };
        Ok(targets.search(queries.nrows(), &|row| row_of(queries, row), k, keep))
    }
}
