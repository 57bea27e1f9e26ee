//! Allocating matrices, with an error where Rust would abort.

use bytemuck::Zeroable;
use lexwalk_core::{Error, Result};
use ndarray::Array2;

/// A matrix of zeros in standard layout, or [`Error::TooLarge`] if the system refuses the memory.
pub fn zeros(rows: usize, dimensions: usize) -> Result<Array2<f32>> {
    Array2::from_shape_vec((rows, dimensions), zeroed(rows, dimensions, 0)?)
        .map_err(|_| Error::TooLarge { rows, dimensions })
}

/// The zeroed cells of a matrix, and `spare` more. No page is touched yet.
pub(crate) fn zeroed<T: Zeroable>(rows: usize, dimensions: usize, spare: usize) -> Result<Vec<T>> {
    bytemuck::try_zeroed_vec(rows.saturating_mul(dimensions).saturating_add(spare))
        .map_err(|()| Error::TooLarge { rows, dimensions })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_matrix_past_any_memory_is_an_error() {
        assert_eq!(zeros(2, 3).unwrap(), Array2::<f32>::zeros((2, 3)));
        for rows in [usize::MAX >> 20, usize::MAX] {
            assert!(matches!(zeros(rows, 1 << 16), Err(Error::TooLarge { .. })));
        }
    }
}
