//! Knowledge bases that are not wordnets: tables, glossaries, ConceptNet and RDF.

mod columns;
mod conceptnet;
mod edge_batch;
mod edges;
mod glossary;
mod lexicon;
mod overlap;
mod rdf;
mod tags;

use std::io::BufRead;
use std::path::Path;

use columns::Layout;
pub(crate) use edge_batch::EdgeBatch;
pub(crate) use glossary::Glossary;
use lexwalk_core::io::Table;
use lexwalk_core::{Error, Result};
pub(crate) use overlap::Overlap;
pub(crate) use rdf::{is_statement, is_turtle, read as read_rdf};

use crate::Format;
use crate::formats::{Offset, Part, Skips};

/// What is said of a file in no known format.
pub(crate) const UNKNOWN: &str = "this is not a wordnet or knowledge base in a known format; a table \
    needs a header such as source,target or concept,language,word or, for a glossary, en,es";

/// The format of a table that says what it is. Found in a folder, it must leave no doubt.
pub(crate) fn announced_table(head: &str, named: bool) -> Option<Format> {
    with_table(head, |mut table| Layout::announced(&mut table, named, &mut Skips::default()))
}

/// Whether a table with no header lists edges from offsets.
pub(crate) fn is_edge_list_of_offsets(head: &str) -> bool {
    let format = with_table(head, |table| {
        let has_offsets = table.sample().all(|row| Offset::ending(row.cell(0)).is_some());
        Layout::inferred(&table).filter(|_| has_offsets)
    });
    format == Some(Format::EdgeList)
}

/// The format of a table with no header.
pub(crate) fn inferred_table(head: &str) -> Option<Format> {
    with_table(head, |table| Layout::inferred(&table))
}

fn with_table(head: &str, tell: impl FnOnce(Table<'_>) -> Option<Layout>) -> Option<Format> {
    /// A head this long may end in the middle of a row.
    const LONG_HEAD: usize = 1 << 14;
    let end = head.rfind(['\n', '\r']).filter(|_| head.len() > LONG_HEAD).unwrap_or(head.len());
    // It may end inside quotation marks too. If they really never close, reading will say so.
    let (head, unquoted) = (&head[..end], head[..end].replace('"', ""));
    let table = [head, &unquoted]
        .into_iter()
        .find_map(|text| Table::new(text.as_bytes(), Path::new("")).ok());
    tell(table?).map(|layout| layout.format())
}

pub(crate) fn read_table(text: impl BufRead + Send, path: &Path, part: &mut Part) -> Result<()> {
    let mut table = Table::new(text, path)?;
    match Layout::announced(&mut table, true, &mut part.skipped)
        .or_else(|| Layout::inferred(&table))
    {
        Some(Layout::ConceptNet) => conceptnet::read(table, part),
        Some(Layout::Edges(columns)) => edges::read(table, &columns, &mut part.builder),
        Some(Layout::Lexicon(columns)) => lexicon::read(table, &columns, part),
        Some(Layout::Glossary(columns)) => glossary::read(table, columns, part),
        None => Err(Error::file(path, UNKNOWN)),
    }
}
