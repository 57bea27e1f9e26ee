//! Finding a table's header, or doing without one.

use lexwalk_core::io::{Row, Separator, Table};
use lexwalk_core::{Error, Result};

use super::layout::{Column, Layout, is_named};
use super::{Input, Part};
use crate::Format;
use crate::quote::excerpt;

/// What is said of a file in no known format.
pub(crate) const UNKNOWN: &str = "this is not a wordnet or knowledge base in a known format; a table \
    needs a header such as source,target or concept,language,word or, for a glossary, en,es, unless \
    you name its columns";

/// A header that was taken from its table.
pub(crate) struct Header {
    pub(crate) layout: Layout,
    line: u64,
    names: Vec<String>,
}

/// A table's layout. Its header is removed, and the columns with no meaning are
/// counted as skipped.
pub(crate) fn take(table: &mut Table<'_>, input: Input<'_>, part: &mut Part) -> Result<Layout> {
    let format = input.description.format;
    let header = match &input.description.columns[..] {
        [] => find(table, true, format),
        columns => Some(described(table, columns, format)?),
    };
    let Some(Header { layout, line, names }) = header else {
        let inferred = Layout::inferred(table).filter(|layout| layout.fits(format));
        return inferred.ok_or_else(|| Error::file(table.path(), UNKNOWN));
    };
    for (column, name) in names.iter().enumerate() {
        if !layout.uses(column) {
            part.at(line).skip("columns that are not used", name);
        } else if matches!(&layout, Layout::Glossary(columns) if columns[column].language().is_some())
        {
            part.tags.language(name);
        }
    }
    Ok(layout)
}

/// The header, or the layout that ConceptNet's own cells announce.
///
/// Unless the user `named` the file, it must be clear that the table describes concepts.
pub(crate) fn find(table: &mut Table<'_>, named: bool, format: Option<Format>) -> Option<Header> {
    let is_assertion = |row: &Row| row.cell(1).starts_with("/r/") && row.cell(2).starts_with("/c/");
    if format.map_or(table.sample().take(2).any(is_assertion), |own| own == Format::ConceptNet) {
        table.take_header(|row| row.column(&["relation", "rel"]) == Some(1));
        return Some(Header { layout: Layout::ConceptNet, line: 0, names: vec![] });
    }
    // Prose has `from` and `to` as well, so there every cell must be a column's name.
    let may_be_prose = table.separator() == Separator::Blanks;
    // `head,tail` could be an edge and `it,is` a pair of words, so a row among others like it
    // is data. With two columns every row is like the others, and the first decides.
    let shape = Layout::inferred(table);
    let top = table.sample().next().map_or(u64::MAX, Row::line);
    let is_data = |row: &Row| {
        let heads_pairs =
            row.len() == 2 && (row.line() == top || row.column(&["source"]).is_some());
        shape.is_some() && row.line() >= top && !heads_pairs
    };
    let (mut layout, mut titles) = (None, Vec::new());
    let header = table.take_header(|row| {
        let names: Vec<&str> = row.cells().collect();
        let may_be_glossary = !matches!(shape, Some(Layout::Lexicon(_)))
            && titles.iter().all(|&cells| cells < row.len());
        layout = Layout::of_header(&names, format).filter(|layout| {
            !is_data(row)
                && (!may_be_prose || layout.width(row.len()) == row.len())
                && (may_be_glossary || layout.format() != Format::Glossary)
                && (named || layout.is_unmistakable(&names))
        });
        titles.push(row.len());
        layout.is_some()
    })?;
    let mut layout = layout?;
    if let Layout::Glossary(columns) = &mut layout {
        disown_numbers(columns, table);
    }
    let names = header.cells().map(str::to_owned).collect();
    Some(Header { layout, line: header.line(), names })
}

/// The layout that the caller gave, as a name for each column or as `name=header` for some.
fn described(table: &mut Table<'_>, columns: &[String], format: Option<Format>) -> Result<Header> {
    let path = table.path().to_owned();
    let fail = |problem: &str| {
        Error::file(&path, format_args!("the columns {} {problem}", excerpt(&columns.join(","))))
    };
    let renamings: Vec<_> = columns.iter().filter_map(|column| column.split_once('=')).collect();
    let mut meanings = Vec::new();
    let place = |row: &Row, name: &str| row.cells().position(|cell| is_named(cell, name));
    let header = if renamings.is_empty() {
        meanings.extend(columns.iter().map(|column| column.trim()));
        let repeats = |row: &Row| {
            row.cells().zip(&meanings).all(|(cell, own)| is_named(cell, own) || *own == "-")
        };
        let top = table.sample().next().map(Row::line);
        table.take_header(|row| Some(row.line()) == top && repeats(row))
    } else if renamings.len() == columns.len() {
        let header =
            table.take_header(|row| renamings.iter().all(|(_, name)| place(row, name).is_some()));
        let header = header.ok_or_else(|| fail("are not all in its header"))?;
        meanings.resize(header.len(), "-");
        for (meaning, name) in renamings {
            meanings[place(&header, name).unwrap_or_default()] = meaning.trim();
        }
        Some(header)
    } else {
        return Err(fail("must either all name a header, as in source=Parent, or none"));
    };
    let layout = Layout::of_header(&meanings, format).filter(|layout| {
        meanings.iter().enumerate().all(|(at, meaning)| layout.uses(at) || *meaning == "-")
    });
    let layout = layout.ok_or_else(|| {
        fail("are not those of an edge list, a lexicon or a glossary; write - for one that is not used")
    })?;
    let name = |(at, meaning): (usize, &&str)| match (layout.uses(at), &header) {
        (true, _) => meaning.to_string(),
        (false, Some(header)) => header.cell(at).to_owned(),
        (false, None) => format!("column {}", at + 1),
    };
    let names = meanings.iter().enumerate().map(name).collect();
    Ok(Header { layout, line: header.as_ref().map_or(1, Row::line), names })
}

/// A column of numbers holds no words, though its header, such as `No`, is a language's code.
fn disown_numbers(columns: &mut [Column], table: &Table<'_>) {
    for (at, column) in columns.iter_mut().enumerate().filter(|pair| pair.1.language().is_some()) {
        let mut filled = table.sample().filter(|row| !row.cell(at).is_empty()).peekable();
        if filled.peek().is_some() && filled.all(|row| row.is_number(at)) {
            *column = Column::Other;
        }
    }
}
