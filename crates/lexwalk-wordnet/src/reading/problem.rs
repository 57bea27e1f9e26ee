//! Faults that do not yet know their place.

use std::fmt::Display;

/// What is wrong with a line or an element. The caller knows where that is.
pub(crate) struct Problem(pub(crate) String);

impl<T: Display> From<T> for Problem {
    fn from(problem: T) -> Self {
        Self(problem.to_string())
    }
}
