//! One row of a table.

use std::fmt::Display;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use super::Separator;
use crate::{Error, Result};

/// The trimmed cells of one row of a [`Table`](super::Table), without empty ones at the end.
#[derive(Clone, Debug)]
pub struct Row {
    path: Arc<Path>,
    line: u64,
    /// The cells, joined.
    text: String,
    cells: Vec<Range<usize>>,
    pub(super) starts_with_hash: bool,
    /// Whether it starts with `# ` or `##`, as no word or id does.
    is_remark: bool,
    /// Whether the table is known to write fractions with a comma.
    pub(super) decimal_commas: bool,
}

impl Row {
    pub(super) fn new(path: &Path) -> Self {
        let (line, text, cells, starts_with_hash, is_remark, decimal_commas) = Default::default();
        Self { path: path.into(), line, text, cells, starts_with_hash, is_remark, decimal_commas }
    }

    /// Empties the row for the line `text`.
    pub(super) fn start(&mut self, line: u64, text: &str) {
        let after_hash = text.trim_start().strip_prefix('#');
        (self.line, self.starts_with_hash) = (line, after_hash.is_some());
        self.is_remark = after_hash.is_some_and(|rest| rest.starts_with([' ', '#']));
        self.text.clear();
        self.cells.clear();
    }

    #[inline]
    pub(super) fn push_cell(&mut self, cell: &str) {
        let start = self.text.len();
        self.text.push_str(cell.trim());
        self.cells.push(start..self.text.len());
    }

    pub(super) fn drop_empty_end(&mut self) {
        while self.cells.pop_if(|cell| cell.start == cell.end).is_some() {}
    }

    /// Below a header, `#ai,#ml` is data.
    pub(super) fn is_comment(&self, header: Option<&Self>) -> bool {
        let is_below =
            header.is_some_and(|header| !header.starts_with_hash && header.line < self.line);
        self.starts_with_hash && (!is_below || self.is_remark || self.filled() < 2)
    }

    /// A comment without its `#`, which is a cell of its own only if blanks separate the cells.
    pub(super) fn uncommented(mut self, separator: Separator) -> Self {
        let Some(first) = self.cells.iter_mut().find(|cell| cell.start < cell.end) else {
            return self;
        };
        first.start =
            first.end - self.text[first.clone()].trim_start_matches('#').trim_start().len();
        self.drop_empty_columns(usize::from(separator == Separator::Blanks));
        self
    }

    pub(super) fn last_line(&self) -> u64 {
        self.line + self.text.matches('\n').count() as u64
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

/// The items of a cell, between bars, semicolons or commas. `1,2-dioxin` is one item.
pub fn list_items(cell: &str) -> impl Iterator<Item = &str> + Clone {
    let separates = |&(at, mark): &(usize, &str)| {
        mark != "," || !cell[at + 1..].starts_with(|next: char| next.is_ascii_digit())
    };
    let ends = cell.match_indices(['|', ';', ',']).filter(separates).map(|(at, _)| at);
    let items = ends
        .chain([cell.len()])
        .scan(0, |start, end| Some(&cell[std::mem::replace(start, end + 1)..end]));
    items.map(str::trim).filter(|item| !item.is_empty())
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
