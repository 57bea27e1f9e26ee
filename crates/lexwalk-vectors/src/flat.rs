//! Arrays that live on the heap or inside a mapped file.

use std::fmt;
use std::ops::{Deref, Range};
use std::sync::Arc;

use bytemuck::Pod;

/// The contents of a file, mapped or in memory.
pub(crate) type SharedBytes = Arc<dyn AsRef<[u8]> + Send + Sync>;

/// An immutable array that is cheap to clone.
#[derive(Clone)]
pub(crate) enum Flat<T> {
    Owned(Arc<Vec<T>>),
    Within(SharedBytes, Range<usize>),
}

impl<T: Pod> Flat<T> {
    /// The array at `range`, if that is in bounds, aligned and a whole number of items.
    pub(crate) fn within(bytes: &SharedBytes, range: Range<usize>) -> Option<Self> {
        bytemuck::try_cast_slice::<u8, T>((**bytes).as_ref().get(range.clone())?).ok()?;
        Some(Self::Within(Arc::clone(bytes), range))
    }
}

impl<T: Pod> Deref for Flat<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        match self {
            Self::Owned(items) => items,
            Self::Within(bytes, range) => bytemuck::cast_slice(&(**bytes).as_ref()[range.clone()]),
        }
    }
}

impl<T: Pod> AsRef<[u8]> for Flat<T> {
    fn as_ref(&self) -> &[u8] {
        bytemuck::cast_slice(self)
    }
}

impl<T> From<Vec<T>> for Flat<T> {
    fn from(items: Vec<T>) -> Self {
        Self::Owned(Arc::new(items))
    }
}

impl<T: Pod> fmt::Debug for Flat<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "[{} items]", self.len())
    }
}
