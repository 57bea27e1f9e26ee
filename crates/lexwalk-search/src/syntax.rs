//! An expanded query, and how it is written for tantivy and Lucene.

use std::fmt::{self, Write};

use serde::Serialize;

/// A query for a lexical engine.
///
/// It displays in the syntax that tantivy's `QueryParser` and Lucene's classic parser share:
/// `("television" OR "TV"^0.42) OR ("55")`. No term is mandatory, whatever the parser's default
/// operator is. Every word is in quotes, so none is read as an operator or a field. With no terms
/// it displays as nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Expansion {
    /// The words and phrases of the query, in order, without its function words.
    pub terms: Vec<ExpandedTerm>,
}

/// A word or phrase of a query, and what to search for in its place.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ExpandedTerm {
    /// The term as the query has it.
    pub text: String,
    /// One or more alternatives, the weightiest first.
    pub alternatives: Vec<Alternative>,
}

/// A translation of a term, or the term itself.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Alternative {
    /// The word or phrase.
    pub text: String,
    /// Its other forms, such as its plural, for an engine that does not stem.
    pub forms: Vec<String>,
    /// Its boost: above 0, and at most 1.
    pub weight: f32,
}

impl fmt::Display for Expansion {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, term) in self.terms.iter().enumerate() {
            formatter.write_str(if place == 0 { "(" } else { " OR (" })?;
            let texts = term.alternatives.iter().flat_map(|alternative| {
                let texts = std::iter::once(&alternative.text).chain(&alternative.forms);
                texts.map(|text| (text, alternative.weight))
            });
            for (place, (text, weight)) in texts.enumerate() {
                formatter.write_str(if place == 0 { "" } else { " OR " })?;
                write_quoted(formatter, text)?;
                if weight < 0.995 {
                    write!(formatter, "^{:.2}", weight.max(0.01))?;
                }
            }
            formatter.write_char(')')?;
        }
        Ok(())
    }
}

fn write_quoted(formatter: &mut fmt::Formatter<'_>, text: &str) -> fmt::Result {
    formatter.write_char('"')?;
    for character in text.chars() {
        match character {
            '"' | '\\' => write!(formatter, "\\{character}")?,
            _ if character.is_control() || character.is_whitespace() => {
                formatter.write_char(' ')?
            }
            _ => formatter.write_char(character)?,
        }
    }
    formatter.write_char('"')
}
