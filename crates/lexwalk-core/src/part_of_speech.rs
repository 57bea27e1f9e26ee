//! Word classes.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{Error, Result};

/// The word class of a concept.
///
/// It parses from a wordnet's letter or from its English name, and displays as the letter.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum PartOfSpeech {
    /// `n`.
    Noun,
    /// `v`.
    Verb,
    /// `a`, or `s` for a satellite.
    Adjective,
    /// `r`.
    Adverb,
    /// `x`: any other class, or none given.
    #[default]
    Other,
}

impl PartOfSpeech {
    /// The class that wordnets write with this letter, in either case.
    pub fn from_tag(tag: &str) -> Self {
        match tag.trim() {
            "n" | "N" => Self::Noun,
            "v" | "V" => Self::Verb,
            "a" | "A" | "s" | "S" => Self::Adjective,
            "r" | "R" => Self::Adverb,
            _ => Self::Other,
        }
    }

    /// The letter that wordnets write for the class.
    pub fn tag(self) -> &'static str {
        match self {
            Self::Noun => "n",
            Self::Verb => "v",
            Self::Adjective => "a",
            Self::Adverb => "r",
            Self::Other => "x",
        }
    }
}

impl FromStr for PartOfSpeech {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match name.trim().to_ascii_lowercase().as_str() {
            "n" | "noun" => Ok(Self::Noun),
            "v" | "verb" => Ok(Self::Verb),
            "a" | "s" | "adj" | "adjective" => Ok(Self::Adjective),
            "r" | "adv" | "adverb" => Ok(Self::Adverb),
            "x" | "other" => Ok(Self::Other),
            _ => Err(Error::parameter("the part of speech", format!("{name:?}"), "n, v, a or r")),
        }
    }
}

impl fmt::Display for PartOfSpeech {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.tag())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_and_names_parse_and_anything_else_is_refused() {
        assert_eq!(" NOUN".parse::<PartOfSpeech>().unwrap(), PartOfSpeech::Noun);
        assert_eq!("s".parse::<PartOfSpeech>().unwrap().to_string(), "a");
        assert!("nn".parse::<PartOfSpeech>().unwrap_err().to_string().contains("\"nn\""));
    }
}
