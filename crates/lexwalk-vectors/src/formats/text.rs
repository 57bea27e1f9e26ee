//! Reading word2vec, fastText and GloVe text.

use std::io::Read;
use std::path::Path;

use lexwalk_core::{Error, Result, limits};
use rayon::prelude::*;

use super::blocks::{Cut, for_each_block};
use super::table::{Table, parse_header};
use super::{Format, ReadOptions};

/// A line that is not blank, with its number and without its padding.
type Line<'a> = (u64, &'a [u8]);

struct Reader<'a> {
    path: &'a Path,
    options: ReadOptions,
    table: Option<Table<'a>>,
}

pub(super) fn read(
    input: impl Read + Send,
    path: &Path,
    options: ReadOptions,
) -> Result<Table<'_>> {
    let (mut reader, mut number) = (Reader { path, options, table: None }, 0);
    // The added line end completes a last line that has none.
    for_each_block(input.chain(&b"\n"[..]), path, &mut reader, |block, _, _| {
        let (lines, used) = whole_lines(block, &mut number);
        let too_long = (block.len() - used > limits::LINE_BYTES).then_some(number + 1);
        Cut { used, parse: Box::new(move |reader: &mut Reader<'_>| reader.add(&lines, too_long)) }
    })?;
    reader.table.ok_or_else(|| Error::file(path, "the file is empty"))
}

impl Reader<'_> {
    /// Tells whether there is room for more.
    fn add(&mut self, mut lines: &[Line<'_>], too_long: Option<u64>) -> Result<bool> {
        if let Some(number) = too_long {
            let problem =
                format!("the line is longer than the limit of {} bytes", limits::LINE_BYTES);
            return Err(Error::line(self.path, number, problem));
        }
        if let (None, Some(&first)) = (&self.table, lines.first()) {
            self.table = Some(start_table(first, self.path, self.options)?);
            lines = &lines[usize::from(parse_header(first.1).is_some())..];
        }
        let Some(table) = &mut self.table else { return Ok(true) };
        add_rows(table, &lines[..lines.len().min(table.room())], self.path)?;
        Ok(table.room() > 0)
    }
}

/// The lines that end within `buffer`, in LF, CRLF or CR, and how many bytes they take.
fn whole_lines<'a>(buffer: &'a [u8], number: &mut u64) -> (Vec<Line<'a>>, usize) {
    let (mut lines, mut start) = (Vec::new(), 0);
    for end in memchr::memchr2_iter(b'\n', b'\r', buffer) {
        if buffer[end] == b'\n' || buffer.get(end + 1).is_some_and(|&next| next != b'\n') {
            *number += 1;
            let line = buffer[start..end].trim_ascii();
            lines.extend((!line.is_empty()).then_some((*number, line)));
            start = end + 1;
        }
    }
    (lines, start)
}

fn start_table<'a>(
    (number, line): Line<'_>,
    path: &'a Path,
    options: ReadOptions,
) -> Result<Table<'a>> {
    if let Some((rows, dimensions)) = parse_header(line) {
        return Table::new(path, options, Format::Text, Some(rows), dimensions);
    }
    let (key, values) = split_key(line);
    // With no header to tell, the key of `dog, 1, 2` would take in every value but the last.
    let is_value =
        |field| fast_float2::parse_partial::<f32, _>(field).is_ok_and(|it| it.0.is_finite());
    if values.is_empty() || fields(key).skip(1).any(is_value) {
        let problem = "a vector file starts with its numbers of rows and dimensions, or with a \
                       word and its values, with only blanks between and decimal points";
        return Err(Error::line(path, number, problem));
    }
    Table::new(path, options, Format::Glove, None, fields(values).count())
}

fn add_rows(table: &mut Table<'_>, lines: &[Line<'_>], path: &Path) -> Result<()> {
    let dimensions = table.dimensions;
    // Short lines cannot be right, and would claim far more memory than they take.
    let short = lines.iter().position(|(_, line)| line.len() < 2 * dimensions);
    let lines = &lines[..short.map_or(lines.len(), |short| short + 1)];
    let rows = table.grow(lines.len())?.par_chunks_mut(dimensions).zip(lines);
    let keys: Vec<_> = rows.map(|(values, (_, line))| parse_row(line, values)).collect();
    keys.into_iter().zip(lines).try_for_each(|(key, &(number, _))| {
        key.and_then(|key| table.push_key(key))
            .map_err(|problem| Error::line(path, number, problem))
    })
}

fn is_blank(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t')
}

fn fields(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(is_blank).filter(|field| !field.is_empty())
}

fn number(field: &[u8]) -> Option<f32> {
    fast_float2::parse(field).ok()
}

/// The key, which is the first field and any others before a number, and the rest.
fn split_key(line: &[u8]) -> (&[u8], &[u8]) {
    let mut end = 0;
    for field in line.split(is_blank) {
        if end > 0 && number(field).is_some() {
            return (line[..end].trim_ascii_end(), &line[end..]);
        }
        end += field.len() + 1;
    }
    (line, &[])
}

/// Fills `values` from a line without padding, and returns its key.
pub(super) fn parse_row<'a>(line: &'a [u8], values: &mut [f32]) -> Result<&'a [u8], String> {
    let ((key, mut rest), dimensions) = (split_key(line), values.len());
    for value in values {
        match fast_float2::parse_partial::<f32, _>(rest) {
            Ok((parsed, length)) if parsed.is_finite() && rest.get(length).is_none_or(is_blank) => {
                *value = parsed;
                rest = rest[length..].trim_ascii_start();
            }
            _ => return Err(diagnose(line, dimensions)),
        }
    }
    if rest.is_empty() { Ok(key) } else { Err(diagnose(line, dimensions)) }
}

fn diagnose(line: &[u8], dimensions: usize) -> String {
    let all: Vec<&[u8]> = fields(line).skip(1).collect();
    let values = &all[all.len().saturating_sub(dimensions)..];
    match values.iter().find(|field| !number(field).is_some_and(f32::is_finite)) {
        Some(field) => {
            let shown = String::from_utf8_lossy(&field[..field.len().min(40)]);
            format!("the value {shown:?} is not a finite number like -0.25")
        }
        None => format!(
            "the row has {} fields after its word, but the vectors have {dimensions} dimensions",
            all.len()
        ),
    }
}
