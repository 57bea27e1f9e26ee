//! Runs the examples as a user would, and pins the traits of the public types.
//!
//! Plain `cargo test` builds the examples. With `--test examples` it does not, so run
//! `cargo build --examples` first.

mod bad_input;
#[cfg(feature = "download")]
mod downloads;
mod extending;
mod files;
mod public_types;
mod sandbox;
mod senses;
#[cfg(target_os = "linux")]
mod system;
mod text;
mod training;
mod using;
