//! Opening files, reading their lines and tables, and writing them whole or not at all.

mod column_order;
mod header;
mod input;
mod lines;
mod output;
mod pair_files;
mod partial;
mod plan;
mod skips;
mod table;

pub use column_order::{check_column_order, columns_are_swapped};
pub use header::{check_header_languages, word_columns};
pub use input::{Expansion, decode, decompress, open, open_text};
pub use lines::Lines;
pub use output::{check_writable, format_extension, write_atomically, write_verbatim};
pub use pair_files::{Dictionary, read_constraints};
pub use plan::FilePlan;
pub use skips::{Skip, Skips};
pub use table::{Row, Separator, Table, TableReport, list_items};
