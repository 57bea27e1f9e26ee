//! Cutting corpora to budgets and mixing them.

mod balance;
mod mixture;
mod part;
mod permutation;

pub use balance::{HybridBudgets, language_shares};
pub use mixture::{Mixture, PartReport};
pub use part::Part;
