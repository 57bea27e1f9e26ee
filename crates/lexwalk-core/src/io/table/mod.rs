//! Reading delimited tables as people and spreadsheets save them.

mod row;
mod separator;
mod split;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::io::BufRead;
use std::path::Path;

pub use row::Row;
pub use separator::Separator;
use split::Splitter;

use super::Lines;
use crate::Result;

/// Titles and the header lie within this many rows of the top.
const TOP_ROWS: usize = 10;

/// The rows of a table whose cells are separated by tabs, semicolons, commas or blanks.
///
/// The separator is told from the first few hundred lines; the rest is streamed. Cells are trimmed
/// and may be quoted as in CSV. Blank rows, rows that start with `#`, titles at the top and empty
/// columns at either side are passed over. Only the caller knows what its header looks like, so it
/// is a row like any other until [`take_header`](Self::take_header) removes it.
///
/// ```
/// use lexwalk_core::io::Table;
///
/// let text = "My ratings;;\n\nword;other;score\n dog ;\"hot dog\";0,5\n";
/// let mut table = Table::new(text.as_bytes(), "ratings.csv".as_ref())?;
/// let header = table.take_header(|row| row.column(&["score"]).is_some());
/// assert_eq!(header.unwrap().line(), 3);
/// let row = table.next_row()?.unwrap();
/// assert_eq!((row.cell(0), row.cell(1), row.number(2)?), ("dog", "hot dog", 0.5));
/// # Ok::<(), lexwalk_core::Error>(())
/// ```
#[derive(Debug)]
pub struct Table<'a> {
    splitter: Splitter<'a>,
    /// The comment just above the first row, which may be a header.
    comment: Option<Row>,
    sample: VecDeque<Row>,
    empty_columns: usize,
    row: Row,
}

impl<'a> Table<'a> {
    /// Opens a file with [`open_text`](super::open_text).
    pub fn open(path: &Path) -> Result<Self> {
        Self::from_lines(Lines::open(path)?)
    }

    /// Reads UTF-8 from `text`. Errors call it `path`.
    pub fn new(text: impl BufRead + Send + 'a, path: &Path) -> Result<Self> {
        Self::from_lines(Lines::new(text, path))
    }

    fn from_lines(lines: Lines<'a>) -> Result<Self> {
        let mut row = Row::new(lines.path());
        let mut splitter = Splitter::new(lines)?;
        let (mut comment, mut sample) = (None, VecDeque::new());
        while sample.len() < split::SAMPLE_LINES
            && splitter.is_in_sample()
            && splitter.read(&mut row)?
        {
            if row.is_comment && sample.len() < TOP_ROWS && row.filled() > 1 {
                comment = Some(row.clone());
            } else if !row.is_comment && !row.is_empty() {
                sample.push_back(row.clone());
            }
        }
        sample.drain(..title_rows(&sample));
        let leading = |row: &Row| row.cells().take_while(|cell| cell.is_empty()).count();
        let empty_columns = sample.iter().map(leading).min().unwrap_or(0);
        row.decimal_commas = splitter.separator() == Separator::Semicolon
            || sample.iter().flat_map(Row::cells).any(row::shows_decimal_comma);
        for early in sample.iter_mut().chain(&mut comment) {
            early.decimal_commas = row.decimal_commas;
            early.drop_empty_columns(empty_columns);
        }
        Ok(Self { splitter, comment, sample, empty_columns, row })
    }

    /// What separates the cells.
    pub fn separator(&self) -> Separator {
        self.splitter.separator()
    }

    /// The name that errors give the table.
    pub fn path(&self) -> &Path {
        self.row.path()
    }

    /// The first few hundred rows, less those already taken, to tell what the columns hold.
    pub fn sample(&self) -> impl ExactSizeIterator<Item = &Row> + Clone {
        self.sample.iter()
    }

    /// Removes and returns the first of the top ten rows that `is_header` accepts, and drops the
    /// titles above it. Failing that, a comment at the top is tried, without its `#`.
    pub fn take_header(&mut self, mut is_header: impl FnMut(&Row) -> bool) -> Option<Row> {
        if let Some(position) = self.sample.iter().take(TOP_ROWS).position(&mut is_header) {
            return self.sample.drain(..=position).next_back();
        }
        let first_line = self.sample.front().map_or(u64::MAX, Row::line);
        self.comment.take_if(|comment| comment.line() < first_line && is_header(comment))
    }

    /// The next row that has a cell.
    pub fn next_row(&mut self) -> Result<Option<&Row>> {
        if let Some(row) = self.sample.pop_front() {
            self.row = row;
            return Ok(Some(&self.row));
        }
        while self.splitter.read(&mut self.row)? {
            if !self.row.is_comment && !self.row.is_empty() {
                self.row.drop_empty_columns(self.empty_columns);
                return Ok(Some(&self.row));
            }
        }
        Ok(None)
    }
}

/// How many rows at the top are titles: lone cells above wider rows, or rows that a gap and their
/// width set apart from an otherwise even table.
fn title_rows(rows: &VecDeque<Row>) -> usize {
    let lone = rows.iter().take_while(|row| row.filled() == 1).count();
    let lone = if lone < rows.len().min(TOP_ROWS) { lone } else { 0 };
    let is_set_apart = |&body: &usize| {
        let width = rows[body].len();
        let above = &rows[body - 1];
        rows[body].line() > above.line() + 1 + above.text.matches('\n').count() as u64
            && rows.len() - body > body
            && rows.range(lone..body).all(|row| row.len() != width)
            && rows.range(body..).all(|row| row.len() == width)
    };
    (lone + 1..rows.len().min(TOP_ROWS)).find(is_set_apart).unwrap_or(lone)
}
