//! Telling a file's format from its first lines.

use std::path::Path;

use lexwalk_core::io::{Row, Table};

use super::{cili, rdf, tab, ukb, wndb};
use crate::Format;
use crate::reading::layout::Layout;
use crate::reading::{Input, Offset, header, xml};

/// The format of a text that starts with `head`, or why it cannot be loaded.
///
/// A file that was found in a folder or an archive is taken only if it is unmistakable.
pub(crate) fn detect(head: &str, input: Input<'_>) -> Result<Format, &'static str> {
    if let Some(format) = input.description.format {
        return Ok(format);
    } else if !input.description.columns.is_empty() {
        // The columns will say which kind of table it is.
        return Ok(Format::EdgeList);
    }
    let lines = head.split(['\n', '\r']).map(str::trim);
    let rows: Vec<&str> = lines.filter(|row| !row.is_empty() && !row.starts_with('#')).collect();
    let sample = &rows[..rows.len().min(60)];
    // A title may stand above the rows, and the last row may be cut short.
    let mostly = |is_row: fn(&str) -> bool| {
        let matches = sample.iter().filter(|row| is_row(row)).count();
        matches > 0 && matches * 2 >= sample.len()
    };
    let find_header =
        |table: &mut Table<'_>| Some(header::find(table, input.is_named, None)?.layout);
    let inferred = |fits: fn(&Row) -> bool| {
        table_format(head, |table| {
            Layout::inferred(table).filter(|_| input.is_named && table.sample().all(fits))
        })
    };
    if head.trim_start().starts_with('<') && head.contains("<LexicalResource") {
        Ok(Format::Lmf)
    } else if xml::root(head).is_some_and(|root| root == "RDF") {
        Ok(Format::RdfXml)
    } else if sample.iter().any(|row| tab::is_row(row)) {
        Ok(Format::Tab)
    } else if mostly(|row| {
        row.contains(":lemma") && tab::is_row(&row.replace([',', ';', ' '], "\t"))
    }) {
        Err("this is an OMW tab file with other separators; save it with tabs")
    } else if rdf::is_turtle(sample) {
        Ok(Format::Turtle)
    } else if mostly(rdf::is_statement) {
        Ok(Format::Rdf)
    } else if let Some(problem) = foreign_format(sample) {
        Err(problem)
    } else if let Some(format) = table_format(head, find_header) {
        Ok(format)
    } else if mostly(cili::is_row) {
        Ok(Format::IliMap)
    } else if wndb::is_file(&rows, input.path) {
        Ok(Format::Wndb)
    } else if mostly(ukb::is_edge) {
        Ok(Format::UkbGraph)
    } else if mostly(is_offset_and_word) && inferred(|_| true) != Some(Format::Lexicon) {
        Err(
            "these are offsets and words, as in the Japanese WordNet's wnjpn-ok.tab, but not an OMW \
            tab file; get that wordnet's OMW release, or name the columns, as in concept,ja,-",
        )
    } else if inferred(|row| Offset::ending(row.cell(0)).is_some()) == Some(Format::EdgeList) {
        // It would pass for a UKB dictionary.
        Ok(Format::EdgeList)
    } else if mostly(ukb::is_sure_entry) {
        Ok(Format::UkbDictionary)
    } else if cili::is_concept_list(&rows) {
        Err("this is CILI's list of concepts, which has no offsets; the map is ili-map-pwn30.tab")
    } else if rows.is_empty() {
        Err("the file holds no data")
    } else if head.trim_start().starts_with("<?xml") {
        Err("this is XML, but neither WN-LMF nor RDF/XML; get the wordnet's WN-LMF release")
    } else {
        inferred(|_| true).ok_or(header::UNKNOWN)
    }
}

/// What to say of the formats that wordnets are published in and lexwalk does not read.
fn foreign_format(rows: &[&str]) -> Option<&'static str> {
    let first = *rows.first()?;
    let is_yaml = |row: &&&str| row.ends_with(':') || row.contains(": ") || row.starts_with("- ");
    let starts_yaml = first == "---" || first.starts_with("%YAML") || first.ends_with(':');
    let second = first.get(1..).unwrap_or_default().trim_start();
    if starts_yaml && rows.iter().filter(is_yaml).count() * 2 > rows.len() {
        Some(
            "this is YAML, as in Open English WordNet's sources; get the wordnet's WN-LMF release, \
            such as english-wordnet-2024.xml.gz",
        )
    } else if first.starts_with(['{', '[']) && (second.is_empty() || second.starts_with(['"', '{']))
    {
        Some("this is JSON; get the same data as WN-LMF XML, Turtle or N-Triples")
    } else {
        None
    }
}

fn is_offset_and_word(row: &str) -> bool {
    let mut cells = row.split('\t').map(str::trim);
    cells.next().and_then(Offset::bare).is_some()
        && cells
            .next()
            .is_some_and(|word| !word.contains(|character: char| character.is_ascii_digit()))
}

fn table_format(head: &str, tell: impl FnOnce(&mut Table<'_>) -> Option<Layout>) -> Option<Format> {
    /// A head this long may end in the middle of a row.
    const LONG_HEAD: usize = 1 << 14;
    let end = head.rfind(['\n', '\r']).filter(|_| head.len() > LONG_HEAD).unwrap_or(head.len());
    // It may end inside quotation marks too. If they really never close, reading will say so.
    let (head, unquoted) = (&head[..end], head[..end].replace('"', ""));
    let table = [head, &unquoted]
        .into_iter()
        .find_map(|text| Table::new(text.as_bytes(), Path::new("")).ok());
    tell(&mut table?).map(|layout| layout.format())
}
