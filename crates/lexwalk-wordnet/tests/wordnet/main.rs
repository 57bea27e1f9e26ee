//! The crate through its public interface.

mod files;
mod gloss;
mod graph;
mod joins;
mod kb;
mod languages;
mod lmf;
mod mangled;
mod princeton;
mod support;
mod tab;
