//! The table of words that `senses --batch` reads.

use std::path::Path;

use lexwalk::io::{Lines, Table};
use lexwalk::vectors::Query;
use lexwalk::{Error, PartOfSpeech, Result};

pub(crate) struct Row {
    word: String,
    class: Option<PartOfSpeech>,
    context: String,
}

impl Row {
    pub(crate) fn query(&self) -> Query<'_> {
        let context = Some(self.context.as_str()).filter(|context| !context.is_empty());
        Query::new(&self.word).part_of_speech(self.class).context(context)
    }
}

pub(crate) fn read(path: &Path) -> Result<Vec<Row>> {
    // The file may be a pipe, so it is read only once.
    let (mut lines, mut text) = (Lines::open(path)?, String::new());
    while let Some((_, line)) = lines.next_line()? {
        text.extend([line, "\n"]);
    }
    let mut filled = text.lines().map(str::trim).filter(|line| !line.is_empty());
    if filled.next().is_some_and(|header| header.eq_ignore_ascii_case("word")) {
        // In a list with one column, blanks and commas are part of a phrase.
        let row = |word: &str| Row { word: word.into(), class: None, context: String::new() };
        return Ok(filled.map(row).collect());
    }
    read_table(Table::new(text.as_bytes(), path)?)
}

fn read_table(mut table: Table<'_>) -> Result<Vec<Row>> {
    let Some(header) = table.take_header(|row| row.column(&["word"]).is_some()) else {
        let problem = "no header names a column `word`; add one as the first row";
        return Err(Error::file(table.path(), problem));
    };
    let names: [&[&str]; 3] = [&["word"], &["pos", "partofspeech"], &["context", "sentence"]];
    let [word, class, context] = names.map(|names| header.column(names));
    let mut rows = Vec::new();
    while let Some(row) = table.next_row()? {
        if row.len() > header.len() {
            return Err(row.error("it has more cells than the header; put quotes around its text"));
        }
        let cell = |column: Option<usize>| column.map_or("", |column| row.cell(column));
        let class = Some(cell(class)).filter(|name| !name.is_empty()).map(str::parse);
        let class = class.transpose().map_err(|error| row.error(error))?;
        rows.push(Row { word: cell(word).into(), class, context: cell(context).into() });
    }
    crate::support::note_skips(table.path(), &table.report().skipped);
    Ok(rows)
}
