//! Telling a file's format from its first lines.

use std::path::Path;

use super::{Format, cili, tab, ukb, wndb};
use crate::kb;

/// The format of a text that starts with `head`, or why it cannot be loaded.
///
/// `named` is false for a file that was found in a folder or an archive. Such a file is taken only
/// if it is unmistakable.
pub(crate) fn detect(head: &str, path: &Path, named: bool) -> Result<Format, &'static str> {
    let lines = head.split(['\n', '\r']).map(str::trim);
    let rows: Vec<&str> = lines.filter(|row| !row.is_empty() && !row.starts_with('#')).collect();
    // A title may stand above the rows, and the last row may be cut short.
    let mostly = |is_row: fn(&str) -> bool| {
        let sample = &rows[..rows.len().min(60)];
        let matches = sample.iter().filter(|row| is_row(row)).count();
        matches > 0 && matches * 2 >= sample.len()
    };
    if head.trim_start().starts_with('<') && head.contains("<LexicalResource") {
        Ok(Format::Lmf)
    } else if rows.iter().take(60).any(|row| tab::is_row(row)) {
        Ok(Format::Tab)
    } else if mostly(|row| {
        row.contains(":lemma") && tab::is_row(&row.replace([',', ';', ' '], "\t"))
    }) {
        Err("this is an OMW tab file with other separators; save it with tabs")
    } else if kb::is_turtle(&rows) {
        Err("this is Turtle; convert it to N-Triples")
    } else if mostly(kb::is_statement) {
        Ok(Format::Rdf)
    } else if let Some(format) = kb::announced_table(head, named) {
        Ok(format)
    } else if mostly(cili::is_row) {
        Ok(Format::IliMap)
    } else if wndb::is_file(&rows, path) {
        Ok(Format::Wndb)
    } else if mostly(ukb::is_edge) {
        Ok(Format::UkbGraph)
    } else if named && kb::is_edge_list_of_offsets(head) {
        // It would pass for a UKB dictionary.
        Ok(Format::EdgeList)
    } else if mostly(ukb::is_sure_entry) {
        Ok(Format::UkbDictionary)
    } else if cili::is_concept_list(&rows) {
        Err("this is CILI's list of concepts, which has no offsets; the map is ili-map-pwn30.tab")
    } else if rows.is_empty() {
        Err("the file holds no data")
    } else if head.trim_start().starts_with("<?xml") {
        Err("this is XML, but not WN-LMF: it has no LexicalResource element")
    } else {
        kb::inferred_table(head).filter(|_| named).ok_or(kb::UNKNOWN)
    }
}
