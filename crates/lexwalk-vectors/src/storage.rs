//! How a model holds its values.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use half::f16;
use half::slice::HalfFloatSliceExt;
use lexwalk_core::{Error, Result, WordId};
use ndarray::{Array2, ArrayView2, CowArray, Ix2};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::Embeddings;
use crate::compact::Compact;
use crate::flat::Flat;
use crate::lazy::Lazy;
use crate::matrix::into_values;
use crate::memory::{zeroed, zeros};

/// The type that a model's values are kept as, in memory and in its native file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Storage {
    /// Four bytes a value, as trained.
    #[default]
    F32,
    /// Two bytes a value, good to three digits.
    F16,
    /// A byte a value, with a scale a row.
    I8,
}

impl fmt::Display for Storage {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::F32 => "f32",
            Self::F16 => "f16",
            Self::I8 => "i8",
        })
    }
}

impl FromStr for Storage {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let named = |storage: &Self| storage.to_string().eq_ignore_ascii_case(name.trim());
        let found = [Self::F32, Self::F16, Self::I8].into_iter().find(named);
        found.ok_or_else(|| Error::parameter("the storage", format!("{name:?}"), "f32, f16 or i8"))
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Values {
    F32(Flat<f32>),
    F16(Flat<f16>),
    /// The codes that searches scan are the only copy.
    I8(Compact),
}

impl Embeddings {
    /// The type that the values are kept as.
    pub fn storage(&self) -> Storage {
        match self.values {
            Values::F32(_) => Storage::F32,
            Values::F16(_) => Storage::F16,
            Values::I8(_) => Storage::I8,
        }
    }

    /// The model with its values kept as another type. Fails on a value too large for `f16`.
    pub fn with_storage(mut self, storage: Storage) -> Result<Self> {
        match storage {
            _ if storage == self.storage() => {}
            Storage::F32 => {
                self.values = Values::F32(into_values(self.to_matrix()?).into());
            }
            Storage::F16 => {
                self.values = Values::F16(self.halves()?.into());
                // The error bounds were measured against the earlier values.
                self.compact = Lazy::default();
            }
            Storage::I8 => self.values = Values::I8(self.compact()?.clone()),
        }
        Ok(self)
    }

    fn halves(&self) -> Result<Vec<f16>> {
        let mut values = zeroed::<f16>(self.len(), self.dimensions(), 0)?;
        values.par_chunks_mut(self.dimensions()).enumerate().try_for_each(|(row, halves)| {
            let id = WordId(row as u32);
            halves.convert_from_f32_slice(&self.vector(id));
            let fits = halves.iter().fold(true, |fits, half| fits & half.is_finite());
            let spelling = self.spelling(id);
            let value = format_args!("f16, which cannot hold the vector of {spelling:?}");
            Error::check(fits, "the storage", value, "f32 or i8")
        })?;
        Ok(values)
    }

    /// A row's vector: borrowed if the model is stored as `f32`.
    pub fn vector(&self, id: WordId) -> Cow<'_, [f32]> {
        let range = id.index() * self.dimensions()..(id.index() + 1) * self.dimensions();
        match &self.values {
            Values::F32(values) => Cow::Borrowed(&values[range]),
            Values::F16(values) => Cow::Owned(values[range].to_f32_vec()),
            Values::I8(compact) => Cow::Owned(compact.decode(id)),
        }
    }

    /// All the vectors, a row a word: a view if the model is stored as `f32`.
    ///
    /// Any other is copied, and this panics where [`to_matrix`](Self::to_matrix) would fail.
    pub fn matrix(&self) -> CowArray<'_, f32, Ix2> {
        let Values::F32(values) = &self.values else {
            return self.to_matrix().expect("the copy fits in memory").into();
        };
        let view = ArrayView2::from_shape((self.len(), self.dimensions()), values);
        view.expect("there is a row a word").into()
    }

    /// A copy of all the vectors. Fails if it does not fit in memory.
    pub fn to_matrix(&self) -> Result<Array2<f32>> {
        self.gather(self.len(), |row| WordId(row as u32))
    }

    /// A copy of the given rows. Fails if it does not fit in memory.
    pub fn rows(&self, ids: &[WordId]) -> Result<Array2<f32>> {
        self.gather(ids.len(), |row| ids[row])
    }

    fn gather(&self, rows: usize, id: impl Fn(usize) -> WordId + Sync) -> Result<Array2<f32>> {
        let mut matrix = zeros(rows, self.dimensions())?;
        let values = matrix.as_slice_mut().expect("the layout is standard");
        let rows = values.par_chunks_mut(self.dimensions()).enumerate().with_min_len(256);
        rows.for_each(|(row, values)| values.copy_from_slice(&self.vector(id(row))));
        Ok(matrix)
    }
}
