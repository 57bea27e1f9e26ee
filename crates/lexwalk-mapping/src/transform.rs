//! What a fitted mapping does to the vectors of one side.

use lexwalk_core::{Error, Result, WordId};
use lexwalk_vectors::Embeddings;
use ndarray::{Array1, Array2, ArrayView1, ArrayView2, ArrayViewMut2};
use serde::{Deserialize, Serialize};

use crate::matrices::{backend, blocks, make_unit};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Operation {
    Unit,
    Scale(f32),
    Add(Vec<f32>),
    /// By a square matrix, given row after row.
    Multiply(Vec<f32>),
}

impl Operation {
    pub(crate) fn add(vector: Array1<f32>) -> Self {
        Self::Add(vector.to_vec())
    }

    pub(crate) fn multiply(matrix: ArrayView2<'_, f32>) -> Self {
        Self::Multiply(matrix.iter().copied().collect())
    }
}

/// Operations on a vector, in order.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Transform(pub(crate) Vec<Operation>);

impl Transform {
    pub(crate) fn check(&self, dimensions: usize) -> Result<()> {
        self.0.iter().try_for_each(|operation| {
            let (values, expected) = match operation {
                Operation::Unit => return Ok(()),
                Operation::Scale(factor) => (std::slice::from_ref(factor), 1),
                Operation::Add(vector) => (&vector[..], dimensions),
                Operation::Multiply(matrix) => (&matrix[..], dimensions * dimensions),
            };
            Error::check(values.len() == expected, "the size of a step", values.len(), expected)?;
            let is_finite = values.iter().all(|value| value.is_finite());
            Error::check(is_finite, "a value of the mapping", "too large or NaN", "finite")
        })
    }

    /// Transforms a block of rows in place, on this thread.
    pub(crate) fn apply(&self, values: &mut [f32], dimensions: usize) {
        let shape = (values.len() / dimensions, dimensions);
        for operation in &self.0 {
            let mut rows =
                ArrayViewMut2::from_shape(shape, &mut *values).expect("the rows are whole");
            match operation {
                Operation::Unit => rows.rows_mut().into_iter().for_each(make_unit),
                Operation::Scale(factor) => rows *= *factor,
                Operation::Add(vector) => rows += &ArrayView1::from(vector),
                Operation::Multiply(matrix) => {
                    let matrix = ArrayView2::from_shape((dimensions, dimensions), matrix);
                    backend::multiply_into(
                        rows.to_owned().view(),
                        matrix.expect("it was checked"),
                        values,
                    );
                }
            }
        }
    }

    /// Writes the transformed vectors of some words, on this thread.
    pub(crate) fn write(&self, model: &Embeddings, ids: &[WordId], values: &mut [f32]) {
        for (row, &id) in values.chunks_mut(model.dimensions()).zip(ids) {
            row.copy_from_slice(&model.vector(id));
        }
        self.apply(values, model.dimensions());
    }

    /// The transformed vectors of many words, in parallel.
    pub(crate) fn matrix(&self, model: &Embeddings, ids: &[WordId]) -> Result<Array2<f32>> {
        blocks::build((ids.len(), model.dimensions()), &|range, values| {
            self.write(model, &ids[range], values);
        })
    }

    /// The transformed vectors of a few words, on this thread.
    pub(crate) fn rows(&self, model: &Embeddings, ids: &[WordId]) -> Array2<f32> {
        let mut rows = Array2::zeros((ids.len(), model.dimensions()));
        self.write(model, ids, rows.as_slice_mut().expect("the layout is standard"));
        rows
    }
}
