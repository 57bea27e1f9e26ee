//! Limits on input, each well above what real files need.

/// The longest line of a line-based file, in bytes. Running text has no such limit.
pub const LINE_BYTES: usize = 16 << 20;

/// The most cells in one row of a table.
pub const CELLS: usize = 1 << 17;

/// The longest word or phrase, in bytes.
pub const WORD_BYTES: usize = 4096;

/// The most dimensions that a vector may have.
pub const DIMENSIONS: usize = 65_536;

/// The most languages in one vocabulary or model.
pub const LANGUAGES: usize = 64;

/// How many times its compressed size a file may grow to, once past [`EXPANSION_GRACE_BYTES`].
pub const EXPANSION: u64 = 500;

/// A compressed file may always grow to this many bytes.
pub const EXPANSION_GRACE_BYTES: u64 = 256 << 20;
