//! The names of the formats, and what a caller can say of a file.

use std::fmt;
use std::str::FromStr;

use lexwalk_core::Error;
use serde::de::IntoDeserializer;
use serde::de::value::{Error as NameError, StrDeserializer};
use serde::{Deserialize, Serialize};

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
    /// Turtle or TriG.
    Turtle,
    /// RDF/XML.
    RdfXml,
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
            Self::Turtle => "Turtle",
            Self::RdfXml => "RDF/XML",
            Self::ConceptNet => "ConceptNet",
            Self::EdgeList => "edge list",
            Self::Lexicon => "lexicon",
            Self::Glossary => "glossary",
        })
    }
}

/// Reads a variant's name in lower case with hyphens, such as `edge-list`.
impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let lower = name.trim().to_lowercase();
        let text: StrDeserializer<'_, NameError> = lower.as_str().into_deserializer();
        Self::deserialize(text).map_err(|_| {
            let names = "lmf, ili-map, wndb, ukb-graph, ukb-dictionary, tab, rdf, turtle, rdf-xml, \
                concept-net, edge-list, lexicon or glossary";
            Error::parameter("the format", format!("{name:?}"), names)
        })
    }
}

/// What a caller has said of one file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Description {
    pub(crate) format: Option<Format>,
    pub(crate) columns: Vec<String>,
}
