//! Glossaries: a concept a row and a language a column, on top of whatever else is loaded.

mod choose;
mod place;

use std::path::PathBuf;

use lexwalk_core::io::{Row, Table, list_items};
use lexwalk_core::{Language, Result, split_key};

use crate::reading::Part;
use crate::reading::layout::{Column, check_width};
use crate::{ConceptId, GraphBuilder};

/// Waiting rows take many times their size in the file, so their number is bounded.
const WAITING_ROWS: usize = 1 << 21;
const WAITING_CELLS: usize = 1 << 25;

/// The rows of a glossary that name concepts by their words, and so wait for the rest of the graph.
#[derive(Debug)]
pub(crate) struct Glossary {
    path: PathBuf,
    columns: Vec<Column>,
    rows: Vec<Row>,
    /// Whether the user named it, and not just its folder.
    is_named: bool,
}

/// Rows that only give words to a concept id go straight into `part`, so a large lexicon streams.
pub(super) fn read(
    table: &mut Table<'_>,
    columns: Vec<Column>,
    part: &mut Part,
    is_named: bool,
) -> Result<Glossary> {
    let mut glossary =
        Glossary { path: table.path().to_owned(), columns, rows: Vec::new(), is_named };
    let mut cells = 0;
    while let Some(row) = table.next_row()? {
        check_width(row, glossary.columns.len())?;
        let id = glossary.id(row);
        if id.is_empty() || split_key(id).is_some() || glossary.relations(row).next().is_some() {
            cells += row.len();
            if glossary.rows.len() == WAITING_ROWS || cells > WAITING_CELLS {
                return Err(row.error(format_args!(
                    "the rows that are placed by their words or relations pass the limit of \
                     {WAITING_ROWS} rows or {WAITING_CELLS} cells; split the glossary"
                )));
            }
            glossary.rows.push(row.clone());
        } else {
            let concept = part.at(row.line()).builder.concept(id);
            let added =
                concept.and_then(|concept| glossary.describe(row, concept, &mut part.builder));
            added.map_err(|cause| row.error(cause))?;
        }
    }
    Ok(glossary)
}

impl Glossary {
    fn languages(&self) -> impl Iterator<Item = Language> {
        self.columns.iter().filter_map(Column::language)
    }

    fn cells<'a>(&'a self, row: &'a Row) -> impl Iterator<Item = (&'a Column, &'a str)> {
        self.columns.iter().zip(row.cells()).filter(|(_, cell)| !cell.is_empty())
    }

    fn id<'a>(&'a self, row: &'a Row) -> &'a str {
        self.cells(row).find(|(column, _)| **column == Column::Concept).map_or("", |(_, cell)| cell)
    }

    fn words<'a>(&'a self, row: &'a Row) -> impl Iterator<Item = (Language, &'a str)> {
        let cells = self.cells(row).filter_map(|(column, cell)| Some((column.language()?, cell)));
        cells.flat_map(|(language, cell)| list_items(cell).map(move |word| (language, word)))
    }

    fn relations<'a>(&'a self, row: &'a Row) -> impl Iterator<Item = (&'static str, &'a str)> {
        self.cells(row).filter_map(|(column, cell)| match *column {
            Column::Relation(relation) => Some((relation, cell)),
            _ => None,
        })
    }

    fn definitions<'a>(&'a self, row: &'a Row) -> impl Iterator<Item = (Language, &'a str)> {
        let usual = self.languages().min_by_key(|&language| language != Language::ENGLISH);
        self.cells(row).filter_map(move |(column, text)| match *column {
            Column::Definition(named) => Some((named.or(usual)?, text)),
            _ => None,
        })
    }

    /// Gives a row's words and definition to a concept.
    fn describe(&self, row: &Row, concept: ConceptId, builder: &mut GraphBuilder) -> Result<()> {
        for (language, word) in self.words(row) {
            builder.word(concept, language, word)?;
        }
        self.definitions(row)
            .try_for_each(|(language, text)| builder.definition(concept, language, text))
    }
}
