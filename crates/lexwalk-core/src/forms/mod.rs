//! Inflected forms and their lemmas: the table, its builder, and the reader of published lists.

mod builder;
mod list;
mod table;
#[cfg(test)]
mod tests;

pub use builder::FormsBuilder;
pub use list::FormList;
pub use table::{Forms, Inflection};
