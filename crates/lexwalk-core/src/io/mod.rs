//! Opening files, reading their lines, and writing them whole or not at all.

mod input;
mod lines;
mod output;

pub use input::{decode, decompress, open, open_text};
pub use lines::Lines;
pub use output::{check_writable, format_extension, write_atomically};
