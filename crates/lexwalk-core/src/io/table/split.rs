//! From lines to cells.

use std::collections::VecDeque;

use csv_core::ReadFieldResult;

use super::{Row, Separator};
use crate::io::Lines;
use crate::{Result, limits};

pub(super) const SAMPLE_LINES: usize = 400;
const SAMPLE_BYTES: usize = 1 << 20;
const PEEK_LINES: usize = 20;

/// Splits lines into rows, having read the first ones ahead to tell the separator.
#[derive(Debug)]
pub(super) struct Splitter<'a> {
    lines: Lines<'a>,
    ahead: VecDeque<(u64, String)>,
    separator: Separator,
    quoted: csv_core::Reader,
    unquoted: Vec<u8>,
}

impl<'a> Splitter<'a> {
    pub(super) fn new(mut lines: Lines<'a>) -> Result<Self> {
        let (mut ahead, mut bytes, mut filled) = (VecDeque::new(), 0, 0);
        while filled < SAMPLE_LINES && bytes < SAMPLE_BYTES {
            let Some((number, line)) = lines.next_line()? else { break };
            // However long a preamble of comments is, the sample starts after it.
            if is_comment(line) || line.trim().is_empty() {
                if filled == 0 && ahead.len() > super::TOP_ROWS {
                    ahead.pop_front();
                }
            } else {
                filled += 1;
            }
            bytes += if filled > 0 { line.len() + 1 } else { 0 };
            ahead.push_back((number, line.to_owned()));
        }
        let separator = Separator::of(ahead.iter().map(|(_, line)| line.as_str()));
        // Each quoted cell is handed over by itself, so no byte ends it.
        let quoted = csv_core::ReaderBuilder::new().delimiter(0).build();
        Ok(Self { lines, ahead, separator, quoted, unquoted: Vec::new() })
    }

    pub(super) fn separator(&self) -> Separator {
        self.separator
    }

    pub(super) fn is_in_sample(&self) -> bool {
        !self.ahead.is_empty()
    }

    /// Fills `row` from the next line, or from several if a quoted cell spans them.
    pub(super) fn read(&mut self, row: &mut Row) -> Result<bool> {
        row.text.clear();
        row.cells.clear();
        let Some(line) = self.append_line(&mut row.text)? else { return Ok(false) };
        row.line = line;
        row.is_comment = is_comment(&row.text);
        let mut start = if row.is_comment {
            row.text.len() - row.text.trim_start().trim_start_matches('#').len()
        } else {
            0
        };
        let delimiter = match self.separator {
            Separator::Blanks if row.text.trim().contains('\t') => b'\t',
            separator => separator.byte(),
        };
        while start < row.text.len() {
            if row.cells.len() == limits::CELLS {
                let limit = limits::CELLS;
                return Err(
                    row.error(format_args!("the row has more than the limit of {limit} cells"))
                );
            }
            let rest = &row.text.as_bytes()[start..];
            start += rest.iter().take_while(|&&byte| byte == b' ').count();
            let is_quoted = row.text.as_bytes().get(start) == Some(&b'"');
            let quoted_end = if is_quoted { self.unquote(row, start, delimiter)? } else { None };
            let end = quoted_end.unwrap_or_else(|| {
                let rest = &row.text.as_bytes()[start..];
                let end = start + rest.iter().take_while(|&&byte| byte != delimiter).count();
                row.push_cell(start..end);
                end
            });
            start = end + 1;
        }
        while row.cells.last().is_some_and(|cell| cell.is_empty()) {
            row.cells.pop();
        }
        Ok(true)
    }

    fn append_line(&mut self, text: &mut String) -> Result<Option<u64>> {
        if let Some((number, line)) = self.ahead.pop_front() {
            text.push_str(&line);
            return Ok(Some(number));
        }
        Ok(self.lines.next_line()?.map(|(number, line)| {
            text.push_str(line);
            number
        }))
    }

    /// Whether the next few lines end a quoted cell before they have a tab. Tab files are seldom
    /// quoted, so nothing less shows that a quotation mark is not part of a word.
    fn quote_closes_soon(&mut self) -> Result<bool> {
        for position in 0..PEEK_LINES {
            if position == self.ahead.len() {
                let Some((number, line)) = self.lines.next_line()? else { break };
                self.ahead.push_back((number, line.to_owned()));
            }
            let line = &self.ahead[position].1;
            let cell = line.split('\t').next().unwrap_or_default().trim_end();
            if let Some(close) = closing_quote(cell.as_bytes(), 0) {
                return Ok(close > 0 && close + 1 == cell.len());
            } else if line.contains('\t') {
                break;
            }
        }
        Ok(false)
    }

    /// Adds the cell whose quote opens at `start`, and says where it ends. If the quote does not
    /// enclose a whole cell, it is part of a word, and the answer is `None`.
    fn unquote(&mut self, row: &mut Row, start: usize, delimiter: u8) -> Result<Option<usize>> {
        let may_span_lines = !row.is_comment
            && match delimiter {
                b'\t' => {
                    !row.text[start + 1..].contains(['\t', '"']) && self.quote_closes_soon()?
                }
                _ => delimiter != b' ',
            };
        let (mut searched, mut spans_lines) = (start + 1, false);
        let unclosed = |row: &Row| row.error("a quotation mark opens a cell that never closes");
        let close = loop {
            if let Some(close) = closing_quote(row.text.as_bytes(), searched) {
                break close;
            } else if !may_span_lines {
                return Ok(None);
            }
            (searched, spans_lines) = (row.text.len(), true);
            row.text.push('\n');
            if row.text.len() > limits::LINE_BYTES || self.append_line(&mut row.text)?.is_none() {
                return Err(unclosed(row));
            }
        };
        let after = &row.text.as_bytes()[close + 1..];
        let padding = after.iter().take_while(|&&byte| byte == b' ' && delimiter != b' ').count();
        if after.get(padding).is_some_and(|&byte| byte != delimiter) {
            return if spans_lines { Err(unclosed(row)) } else { Ok(None) };
        }
        let cell = &row.text.as_bytes()[start..=close];
        self.unquoted.resize(cell.len(), 0);
        self.quoted.reset();
        let (result, _, length) = self.quoted.read_field(cell, &mut self.unquoted);
        debug_assert_eq!(result, ReadFieldResult::InputEmpty);
        // Blanks fill what the quotes took, so that the rest of the line stays where it is.
        self.unquoted[length..].fill(b' ');
        row.text.replace_range(start..=close, &String::from_utf8_lossy(&self.unquoted));
        row.push_cell(start..close + 1);
        Ok(Some(close + 1 + padding))
    }
}

fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with('#')
}

/// The first quotation mark at or after `from` that is not doubled.
fn closing_quote(text: &[u8], mut from: usize) -> Option<usize> {
    loop {
        let quote = from + memchr::memchr(b'"', &text[from..])?;
        if text.get(quote + 1) != Some(&b'"') {
            return Some(quote);
        }
        from = quote + 2;
    }
}
