//! From lines to rows. `csv_core` reads quoted cells; the rest is cut at the separator.
//!
//! `csv::Reader` cannot take the whole job: it would let one stray quotation mark, which tab files
//! often have, swallow the rows after it in silence, and it has no limit on a row's length.
//! With trimming it is also several times slower, as benches/tables.rs shows.

use std::collections::VecDeque;

use csv_core::ReadFieldResult;

use super::{Row, Separator};
use crate::io::Lines;
use crate::{Result, limits};

/// In a tab file, a quoted cell must close within this many lines to count as one.
const QUOTED_LINES: usize = 20;

#[derive(Debug)]
pub(super) struct Splitter<'a> {
    lines: Lines<'a>,
    /// Lines that were read early, which come before those of `lines`.
    pub(super) ahead: VecDeque<(u64, String)>,
    pub(super) separator: Separator,
    csv: csv_core::Reader,
    /// The row's text so far, with a line end.
    text: String,
}

impl<'a> Splitter<'a> {
    pub(super) fn new(lines: Lines<'a>, ahead: VecDeque<(u64, String)>) -> Self {
        let separator = Separator::of(ahead.iter().map(|(_, line)| line.as_str()));
        Self { lines, ahead, separator, csv: csv_reader(separator), text: String::new() }
    }

    /// Fills `row` from the next line, or from several if a quoted cell spans them.
    pub(super) fn read(&mut self, row: &mut Row) -> Result<bool> {
        self.text.clear();
        let Some(line) = self.append_line()? else { return Ok(false) };
        row.start(line, &self.text);
        let separator = match self.separator {
            Separator::Blanks if self.text.trim().contains('\t') => Separator::Tab,
            separator => separator,
        };
        let mut start = 0;
        while start < self.text.len() {
            if row.len() == limits::CELLS {
                let limit = limits::CELLS;
                return Err(
                    row.error(format_args!("the row has more than the limit of {limit} cells"))
                );
            }
            let rest = self.text[start..].trim_start_matches(' ');
            start = self.text.len() - rest.len();
            if rest.starts_with('"')
                && let Some(end) = self.read_quoted(row, start, separator)?
            {
                start = end;
                continue;
            }
            let rest = &self.text[start..];
            let length = memchr::memchr(separator.byte(), rest.as_bytes()).unwrap_or(rest.len());
            row.push_cell(&rest[..length]);
            start += length + 1;
        }
        row.drop_empty_end();
        Ok(true)
    }

    fn append_line(&mut self) -> Result<Option<u64>> {
        let early = self.ahead.pop_front();
        let line = match &early {
            Some((number, line)) => Some((*number, line.as_str())),
            None => self.lines.next_line()?,
        };
        Ok(line.map(|(number, line)| {
            self.text.extend([line, "\n"]);
            number
        }))
    }

    /// Adds the cell whose quote opens at `start`, and says where the next starts. If the quote does
    /// not enclose a whole cell, it is part of a word, and the answer is `None`.
    fn read_quoted(
        &mut self,
        row: &mut Row,
        start: usize,
        separator: Separator,
    ) -> Result<Option<usize>> {
        let mut for_line = (separator != self.separator).then(|| csv_reader(separator));
        let is_csv = !matches!(separator, Separator::Tab | Separator::Blanks);
        let (mut cell, mut end, mut later) = (Vec::new(), start, Vec::new());
        let (first_line_end, mut buffer) = (self.text.len(), [0; 256]);
        self.csv.reset();
        let closed = loop {
            let csv = for_line.as_mut().unwrap_or(&mut self.csv);
            let (result, read, written) = csv.read_field(&self.text.as_bytes()[end..], &mut buffer);
            cell.extend_from_slice(&buffer[..written]);
            end += read;
            if matches!(result, ReadFieldResult::Field { .. }) {
                break true;
            } else if end == self.text.len() {
                let may_span = is_csv || separator == Separator::Tab && later.len() < QUOTED_LINES;
                let goes_on = may_span && !row.starts_with_hash && end <= limits::LINE_BYTES;
                let Some(number) = goes_on.then(|| self.append_line()).transpose()?.flatten()
                else {
                    break false;
                };
                later.push(number);
            }
        };
        let (cell, written) =
            (String::from_utf8_lossy(&cell), self.text[start..end - 1].trim_end());
        let is_whole = closed
            && written.matches('"').count() == 2 + 2 * cell.matches('"').count()
            && written.ends_with('"');
        // Tab files are seldom quoted, so there a cell with tabs and line ends is rows of its own.
        let holds_rows =
            !is_csv && !later.is_empty() && (cell.contains('\t') || cell.trim().is_empty());
        if is_whole && !holds_rows {
            row.push_cell(&cell);
            return Ok(Some(end));
        } else if is_csv && !row.starts_with_hash && (!closed || !later.is_empty()) {
            return Err(row.error("a quotation mark opens a cell that never closes"));
        }
        let lines = self.text[first_line_end..].lines().rev();
        later
            .into_iter()
            .rev()
            .zip(lines)
            .for_each(|(number, line)| self.ahead.push_front((number, line.to_owned())));
        self.text.truncate(first_line_end);
        Ok(None)
    }
}

fn csv_reader(separator: Separator) -> csv_core::Reader {
    csv_core::ReaderBuilder::new().delimiter(separator.byte()).build()
}
