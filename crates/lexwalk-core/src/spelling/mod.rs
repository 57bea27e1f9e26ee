//! How words are spelled: the rule that wordnets, text, files and queries all go through, and what
//! it leaves to a look-up, which is accents and capitals.

mod capitals;
mod marks;
mod rule;

pub use capitals::Capitalisation;
pub use marks::without_accents;
pub use rule::{BLANK, SpellingRule, is_invisible, normalise, normalise_in, normalise_into};
