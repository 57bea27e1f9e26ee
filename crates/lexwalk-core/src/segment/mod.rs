//! Cutting text into words and phrases, by longest match.
//!
//! Training text, definitions and queries all go through one [`Segmenter`], so they agree. It cuts
//! text into [`runs`] at blanks and ASCII punctuation, normalises each run, and cuts that into
//! [`atoms`] by Unicode's rules. Atoms that spell one of the [`compounds`] are joined again, which
//! gives [`tokens`]. Last, [`phrases`] are found across blanks, also through [`stems`].

mod atoms;
mod compounds;
mod cutter;
mod phrases;
mod runs;
mod segmenter;
mod stems;
mod tokens;

pub use phrases::PAUSE;
pub use segmenter::Segmenter;
pub use tokens::{Token, Tokens};

/// Lemmas that hold more atoms or words than this are not looked for.
const MAX_PARTS: usize = 16;
