//! Lexicons with one word a row.

use lexwalk_core::Result;
use lexwalk_core::io::{Row, Table};

use crate::quote::excerpt;
use crate::reading::layout::{LexiconColumns, check_width};
use crate::reading::{Input, Part};

pub(super) fn read(
    table: &mut Table<'_>,
    columns: &LexiconColumns,
    part: &mut Part,
    input: Input<'_>,
) -> Result<()> {
    while let Some(row) = table.next_row()? {
        part.at(row.line());
        check_width(row, columns.cells)?;
        let [id, tag, word] =
            [columns.concept, columns.language, columns.word].map(|at| row.cell(at));
        if word.is_empty() {
            part.skip("rows with no word", id);
            continue;
        } else if id.is_empty() {
            return Err(row.error("the word has no concept"));
        }
        let Some(language) = part.tags.language(tag) else {
            if !input.needs_every_language() {
                part.skip("rows in a language with no ISO code", tag);
                continue;
            }
            let tag = excerpt(tag);
            return Err(row.error(format_args!("{tag} is not a language code such as es or spa")));
        };
        if !part.builder.keeps(language) {
            continue;
        }
        let count = columns.count.map_or(Ok(0), |column| count(row, column))?;
        let builder = &mut part.builder;
        let mut add = || {
            let concept = builder.concept(id)?;
            builder.counted_word(concept, language, word, count)?;
            builder.definition(concept, language, columns.definition.map_or("", |at| row.cell(at)))
        };
        add().map_err(|cause| row.error(cause))?;
    }
    Ok(())
}

fn count(row: &Row, column: usize) -> Result<u32> {
    let cell = row.cell(column);
    let count = if cell.is_empty() { 0.0 } else { row.number(column)? };
    // These could be one or a thousand.
    let is_ambiguous = cell.ends_with(".000") || cell.ends_with(",000");
    if count < 0.0 || count.fract() != 0.0 || is_ambiguous {
        let cell = excerpt(cell);
        return Err(row.error(format_args!("the count is {cell}, but must be digits alone")));
    }
    Ok(count as u32)
}
