//! The formats of files, and reading them. Each wordnet format has a module.

mod cili;
mod detect;
mod lines;
pub(crate) mod lmf;
mod offset;
mod part;
mod tab;
mod ukb;
pub(crate) mod wndb;

use std::fmt;
use std::io::BufRead;
use std::path::Path;

use lexwalk_core::io::Lines;
use lexwalk_core::{Language, Result};
use serde::{Deserialize, Serialize};

use crate::kb;
pub(crate) use detect::detect;
use lines::{Rows, for_each_line};
pub(crate) use offset::Offset;
pub(crate) use part::{Part, Skips};

/// A kind of file that a [`Loader`](crate::Loader) reads. Sources join the graph in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Format {
    /// WN-LMF 1.0 to 1.4.
    Lmf,
    /// A CILI map from ILIs to offsets.
    IliMap,
    /// Princeton's database files.
    Wndb,
    /// A UKB graph.
    UkbGraph,
    /// A UKB dictionary.
    UkbDictionary,
    /// An Open Multilingual Wordnet tab file.
    Tab,
    /// N-Triples or N-Quads with language-tagged labels.
    Rdf,
    /// ConceptNet's assertions.
    ConceptNet,
    /// A table of edges.
    EdgeList,
    /// A table with a concept, a language and a word in each row.
    Lexicon,
    /// A table with a concept in each row and a language in each column.
    Glossary,
}

impl fmt::Display for Format {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Lmf => "WN-LMF",
            Self::IliMap => "CILI map",
            Self::Wndb => "WNDB",
            Self::UkbGraph => "UKB graph",
            Self::UkbDictionary => "UKB dictionary",
            Self::Tab => "OMW tab",
            Self::Rdf => "RDF",
            Self::ConceptNet => "ConceptNet",
            Self::EdgeList => "edge list",
            Self::Lexicon => "lexicon",
            Self::Glossary => "glossary",
        })
    }
}

/// Reads decoded text. Only the words of `languages` are kept, or all if there are none.
pub(crate) fn read(
    format: Format,
    text: impl BufRead + Send,
    path: &Path,
    languages: &[Language],
) -> Result<Vec<Part>> {
    let mut part = Part::new(path, format, languages);
    match format {
        Format::Lmf => return lmf::read(text, path, languages),
        Format::IliMap => cili::read(Lines::new(text, path), &mut part)?,
        Format::Wndb => wndb::read(Lines::new(text, path), &mut part)?,
        Format::UkbGraph => ukb::read_graph(Lines::new(text, path), &mut part)?,
        Format::UkbDictionary => ukb::read_dictionary(Lines::new(text, path), &mut part)?,
        Format::Tab => tab::read(Lines::new(text, path), &mut part)?,
        Format::Rdf => kb::read_rdf(Lines::new(text, path), &mut part)?,
        Format::ConceptNet | Format::EdgeList | Format::Lexicon | Format::Glossary => {
            kb::read_table(text, path, &mut part)?;
        }
    }
    Ok(vec![part])
}

/// What is wrong with a line or an element. The caller knows where that is.
pub(crate) struct Problem(String);

impl<T: fmt::Display> From<T> for Problem {
    fn from(problem: T) -> Self {
        Self(problem.to_string())
    }
}
