//! One row of a table.

use std::fmt::Display;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use crate::{Error, Language, Result};

/// The trimmed cells of one row of a [`Table`](super::Table), without empty ones at the end.
#[derive(Clone, Debug)]
pub struct Row {
    path: Arc<Path>,
    pub(super) line: u64,
    pub(super) text: String,
    pub(super) cells: Vec<Range<usize>>,
    pub(super) is_comment: bool,
    /// Whether the table is known to write fractions with a comma.
    pub(super) decimal_commas: bool,
}

impl Row {
    pub(super) fn new(path: &Path) -> Self {
        let (text, cells) = Default::default();
        Self { path: path.into(), line: 0, text, cells, is_comment: false, decimal_commas: false }
    }

    #[inline]
    pub(super) fn push_cell(&mut self, range: Range<usize>) {
        let cell = self.text[range.clone()].trim_start();
        let start = range.end - cell.len();
        self.cells.push(start..start + cell.trim_end().len());
    }

    pub(super) fn drop_empty_columns(&mut self, columns: usize) {
        let empty = self.cells.iter().take(columns).take_while(|cell| cell.is_empty()).count();
        self.cells.drain(..empty);
    }

    pub(super) fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    /// The line that the row starts on, counted from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The number of cells, up to the last that is not empty.
    pub fn len(&self) -> usize {
        self.cells.len()
    }

    /// Whether there are no cells. A table never yields such a row.
    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    /// The cell of a column, counted from 0. Past the end of the row it is empty.
    #[inline]
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| &self.text[cell.clone()])
    }

    /// The cells, in order.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        self.cells.iter().map(|cell| &self.text[cell.clone()])
    }

    /// In a header, the first column with one of these names, which are given in lower case.
    /// Only letters and digits are compared, so `word1` matches `Word 1`.
    pub fn column(&self, names: &[&str]) -> Option<usize> {
        self.columns(names).next()
    }

    /// Every column that [`column`](Self::column) would accept.
    pub fn columns(&self, names: &[&str]) -> impl Iterator<Item = usize> {
        (0..self.len()).filter(|&column| names.iter().any(|name| has_name(self.cell(column), name)))
    }

    /// In a header, the first column that is named after a language: `es`, `Spanish` or `Español`.
    pub fn language_column(&self, language: Language) -> Option<usize> {
        let iso = isolang::Language::from_639_1(language.as_str())
            .or_else(|| isolang::Language::from_639_3(language.as_str()));
        let names = iso.iter().flat_map(|iso| [Some(iso.to_name()), iso.to_autonym()]).flatten();
        let names: Vec<_> = names.map(crate::normalise).collect();
        self.cells().position(|cell| {
            // A longer cell, such as `it_is`, would pass for a code with a region.
            let is_code = cell.len() <= 3 || cell.rsplit(['-', '_']).next().is_some_and(is_region);
            is_code && cell.parse().is_ok_and(|named: Language| named == language)
                || names.contains(&crate::normalise(cell))
        })
    }

    /// Whether a cell is written as a number, with a decimal point or comma.
    pub fn is_number(&self, column: usize) -> bool {
        parse(self.cell(column)).is_some()
    }

    /// A cell as a finite number, with a decimal point or comma.
    ///
    /// Fails on `1,234` too, unless semicolons or other cells show that commas are decimal.
    pub fn number(&self, column: usize) -> Result<f64> {
        let cell = self.cell(column);
        let problem = match parse(cell) {
            Some(_) if !self.decimal_commas && cell.contains(',') && !shows_decimal_comma(cell) => {
                "could be a fraction or thousands; write it with a decimal point or with no comma"
            }
            Some(number) => return Ok(number),
            None => "is not a number",
        };
        let shown: String = cell.chars().take(40).collect();
        Err(self.error(format_args!("{shown:?} in column {} {problem}", column + 1)))
    }

    /// An error at this row's line.
    pub fn error(&self, problem: impl Display) -> Error {
        Error::line(&self.path, self.line, problem)
    }
}

fn has_name(cell: &str, name: &str) -> bool {
    let letters = |character: &char| character.is_alphanumeric();
    cell.chars().filter(letters).flat_map(char::to_lowercase).eq(name.chars().filter(letters))
}

fn is_region(part: &str) -> bool {
    part.len() == 2 && part.bytes().all(|byte| byte.is_ascii_uppercase())
}

fn parse(cell: &str) -> Option<f64> {
    let respelled = || {
        let is_foreign = cell.contains([',', '−']);
        is_foreign.then(|| cell.replacen(',', ".", 1).replacen('−', "-", 1).parse().ok())?
    };
    cell.parse().ok().or_else(respelled).filter(|number: &f64| number.is_finite())
}

/// Whether a cell is a number whose comma cannot be a thousands mark.
pub(super) fn shows_decimal_comma(cell: &str) -> bool {
    cell.split_once(',').is_some_and(|(whole, fraction)| {
        let whole = whole.trim_start_matches(['-', '+', '−']);
        let could_group =
            fraction.len() == 3 && (1..=3).contains(&whole.len()) && !whole.starts_with('0');
        !could_group && parse(cell).is_some()
    })
}
