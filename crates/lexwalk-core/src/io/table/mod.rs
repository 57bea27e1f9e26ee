//! Reading delimited tables as people and spreadsheets save them.

mod columns;
mod row;
mod separator;
mod split;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::io::BufRead;
use std::path::Path;

pub use columns::TableReport;
pub use row::{Row, list_items};
pub use separator::Separator;
use split::Splitter;

use super::{Lines, Skips};
use crate::Result;

/// Titles and the header lie within this many rows of the top.
const TOP_ROWS: usize = 10;
const SAMPLE_LINES: usize = 400;
const SAMPLE_BYTES: usize = 1 << 20;

const COMMENTS: &str = "comments";

/// The rows of a table whose cells are separated by tabs, semicolons, commas, colons, bars or blanks.
///
/// The separator is told from the first few hundred lines; the rest is streamed. Cells are trimmed
/// and may be quoted as in CSV. Blank rows and empty columns at either side are ignored. Titles at
/// the top and comments, which start with `#`, are counted in the [`report`](Self::report). Only the
/// caller knows what its header looks like, so it is a row like any other until
/// [`take_header`](Self::take_header) removes it. Below a header, `#ai,#ml` is a row, though `# a,b`
/// is still a comment.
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
    header: Option<Row>,
    sample: VecDeque<Row>,
    /// The rows of the sample that start with `#`, until the header shows what they are.
    hashed: Vec<Row>,
    chosen: Vec<usize>,
    report: TableReport,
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

    fn from_lines(mut lines: Lines<'a>) -> Result<Self> {
        let mut row = Row::new(lines.path());
        let mut report = TableReport { path: lines.path().to_owned(), ..TableReport::default() };
        let ahead = read_ahead(&mut lines, &mut report.skipped)?;
        let mut splitter = Splitter::new(lines, ahead);
        let (mut hashed, mut sample) = (Vec::new(), VecDeque::new());
        while sample.len() < SAMPLE_LINES
            && !splitter.ahead.is_empty()
            && splitter.read(&mut row)?
        {
            if row.starts_with_hash {
                hashed.push(row.clone());
            } else if !row.is_empty() {
                sample.push_back(row.clone());
            }
        }
        for title in sample.drain(..title_rows(&sample)) {
            report.skipped.add("title rows", title.line());
        }
        let leading = |row: &Row| row.cells().take_while(|cell| cell.is_empty()).count();
        let empty_columns = sample.iter().map(leading).min().unwrap_or(0);
        row.decimal_commas = splitter.separator == Separator::Semicolon
            || sample.iter().flat_map(Row::cells).any(row::shows_decimal_comma);
        for early in sample.iter_mut().chain(&mut hashed) {
            early.decimal_commas = row.decimal_commas;
            early.drop_empty_columns(empty_columns);
        }
        let (header, chosen) = Default::default();
        Ok(Self { splitter, header, sample, hashed, chosen, report, empty_columns, row })
    }

    /// What separates the cells.
    pub fn separator(&self) -> Separator {
        self.splitter.separator
    }

    /// The columns that were used and what was passed over, which is complete after the last row.
    pub fn report(&self) -> &TableReport {
        &self.report
    }

    /// Counts something on `line` that a reader passes over. `reason` names it in the plural.
    pub fn skip(&mut self, reason: &'static str, line: u64) {
        self.report.skipped.add(reason, line);
    }

    /// The name that errors give the table.
    pub fn path(&self) -> &Path {
        self.row.path()
    }

    /// The first few hundred rows, less those already taken, to tell what the columns hold.
    pub fn sample(&self) -> impl ExactSizeIterator<Item = &Row> + Clone {
        self.sample.iter()
    }

    /// The median number of cells in the rows of the [`sample`](Self::sample).
    pub fn usual_width(&self) -> usize {
        let mut widths: Vec<usize> = self.sample().map(Row::len).collect();
        widths.sort_unstable();
        widths.get(widths.len().saturating_sub(1) / 2).copied().unwrap_or(0)
    }

    /// Removes and returns the first of the top ten rows that `is_header` accepts, and passes over
    /// the rows above it. Failing that, a comment at the top is tried, without its `#`. Once there
    /// is a header, that is the answer.
    pub fn take_header(&mut self, mut is_header: impl FnMut(&Row) -> bool) -> Option<Row> {
        if self.header.is_some() {
            return self.header.clone();
        }
        if let Some(position) = self.sample.iter().take(TOP_ROWS).position(&mut is_header) {
            for above in self.sample.drain(..position) {
                self.report.skipped.add("rows above the header", above.line());
            }
            self.header = self.sample.pop_front();
            let data = self.hashed.extract_if(.., |row| !row.is_comment(self.header.as_ref()));
            self.sample.extend(data);
            self.sample.make_contiguous().sort_by_key(Row::line);
        } else {
            let first_line = self.sample.front().map_or(u64::MAX, Row::line);
            let last =
                self.hashed.iter().rposition(|row| row.line() < first_line && row.len() > 1)?;
            self.header =
                Some(self.hashed[last].clone().uncommented(self.separator())).filter(is_header);
            self.header.as_ref()?;
            self.hashed.remove(last);
        }
        self.header.clone()
    }

    /// The header, once it has been taken.
    pub fn header(&self) -> Option<&Row> {
        self.header.as_ref()
    }

    /// The next row that has a cell.
    pub fn next_row(&mut self) -> Result<Option<&Row>> {
        for comment in self.hashed.drain(..) {
            self.report.skipped.add(COMMENTS, comment.line());
        }
        if let Some(row) = self.sample.pop_front() {
            self.row = row;
            return Ok(Some(&self.row));
        }
        while self.splitter.read(&mut self.row)? {
            if self.row.is_comment(self.header.as_ref()) {
                self.skip(COMMENTS, self.row.line());
            } else if !self.row.is_empty() {
                self.row.drop_empty_columns(self.empty_columns);
                return Ok(Some(&self.row));
            }
        }
        Ok(None)
    }
}

/// The first lines. However long a preamble of comments is, only its end is among them.
fn read_ahead(lines: &mut Lines<'_>, skipped: &mut Skips) -> Result<VecDeque<(u64, String)>> {
    let (mut ahead, mut bytes, mut filled) = (VecDeque::<(u64, String)>::new(), 0, 0);
    while filled < SAMPLE_LINES && bytes < SAMPLE_BYTES {
        let Some((number, line)) = lines.next_line()? else { break };
        filled += usize::from(line.trim_start().starts_with(|first| first != '#'));
        bytes += if filled > 0 { line.len() + 1 } else { 0 };
        ahead.push_back((number, line.to_owned()));
        if filled == 0
            && ahead.len() > TOP_ROWS
            && let Some((number, _)) = ahead.pop_front().filter(|(_, line)| line.contains('#'))
        {
            skipped.add(COMMENTS, number);
        }
    }
    Ok(ahead)
}

/// How many rows at the top are titles: lone cells above wider rows, or rows that a gap and their
/// width set apart from an otherwise even table.
fn title_rows(rows: &VecDeque<Row>) -> usize {
    let lone = rows.iter().take_while(|row| row.filled() == 1).count();
    let lone = if lone < rows.len().min(TOP_ROWS) { lone } else { 0 };
    let is_set_apart = |&body: &usize| {
        let width = rows[body].len();
        let above = &rows[body - 1];
        rows[body].line() > above.last_line() + 1
            && rows.len() - body > body
            && rows.range(lone..body).all(|row| row.len() != width)
            && rows.range(body..).all(|row| row.len() == width)
    };
    (lone + 1..rows.len().min(TOP_ROWS)).find(is_set_apart).unwrap_or(lone)
}
