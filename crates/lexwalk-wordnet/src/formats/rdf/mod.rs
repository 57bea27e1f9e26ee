//! N-Triples, N-Quads, Turtle and RDF/XML: SKOS thesauri, wordnets, DBpedia and Wikidata.
//!
//! RDF states all sorts of things in one way, and in any order. So a file is first read into
//! [`Statements`], and only when every file is in is it decided which nodes are concepts.

mod concepts;
mod dbpedia;
mod parse;
mod predicates;
mod resolve;
mod statements;

use std::io::BufRead;

use lexwalk_core::{Error, Language, Result};

pub(crate) use self::parse::{is_statement, is_turtle};
use self::statements::Statements;
use crate::reading::{Ilis, Part};

/// One file, whose part is still empty.
pub(crate) struct File {
    part: Part,
    statements: Statements,
}

pub(super) fn read(text: impl BufRead + Send, mut part: Part) -> Result<File> {
    let (path, mut statements) = (part.path.clone(), Statements::default());
    parse::for_each_statement(text, &path, part.format, |statement| {
        statements.add(statement, part.at(statement.line))
    })?;
    Ok(File { part, statements })
}

/// Fills each file's part. One file may label the nodes that another relates.
///
/// `languages` are those that were asked for, if any.
pub(crate) fn resolve(mut files: Vec<File>, languages: &[Language]) -> Result<Vec<(Part, Ilis)>> {
    let mut all: Vec<_> = files.iter_mut().map(|file| &mut file.statements).collect();
    concepts::share_evidence(&mut all)?;
    let has_labels = all.iter().any(|statements| statements.has_labels);
    let resolve = |File { mut part, statements }| {
        let is_concept = concepts::decide(&statements, has_labels);
        let ilis = resolve::fill(&mut part, &statements, &is_concept, languages);
        let ilis = ilis.map_err(|cause| Error::line(&part.path, part.line(), cause))?;
        Ok((part, ilis))
    };
    files.into_iter().map(resolve).collect()
}
