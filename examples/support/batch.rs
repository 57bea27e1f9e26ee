//! The table of words that `senses --batch` reads.

use std::path::Path;

use lexwalk::io::{Separator, Table};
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
    let mut table = Table::open(path)?;
    let Some(header) = table.take_header(|row| row.column(&["word"]).is_some()) else {
        return Err(Error::file(path, "no header names a column `word`; add one as the first row"));
    };
    let [word, class, context] = ["word", "pos", "context"].map(|name| header.column(&[name]));
    // In a list with one column, a blank is part of a phrase.
    let is_list = header.len() == 1 && table.separator() == Separator::Blanks;
    let mut rows = Vec::new();
    while let Some(row) = table.next_row()? {
        if row.len() > header.len() && !is_list {
            return Err(row.error("it has more cells than the header; put quotes around its text"));
        }
        let cell = |column: Option<usize>| column.map_or("", |column| row.cell(column));
        let class = Some(cell(class)).filter(|name| !name.is_empty()).map(str::parse);
        rows.push(Row {
            word: if is_list { Vec::from_iter(row.cells()).join(" ") } else { cell(word).into() },
            class: class.transpose().map_err(|error| row.error(error))?,
            context: cell(context).into(),
        });
    }
    Ok(rows)
}
