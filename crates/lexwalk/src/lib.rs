#![doc = include_str!("guide.md")]
#![forbid(unsafe_code)]

pub mod fixtures;

pub use lexwalk_core::*;
pub use lexwalk_eval as eval;
pub use lexwalk_mapping as mapping;
pub use lexwalk_recipes as recipes;
pub use lexwalk_search as search;
pub use lexwalk_skipgram as skipgram;
pub use lexwalk_text as text;
pub use lexwalk_vectors as vectors;
pub use lexwalk_walk as walk;
pub use lexwalk_wordnet as wordnet;

#[doc(no_inline)]
pub use {
    recipes::{Method, Recipe, Settings},
    vectors::Embeddings,
    wordnet::Graph,
};

#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
struct Readme;
