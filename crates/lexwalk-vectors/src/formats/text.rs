//! Reading word2vec, fastText and GloVe text.

use std::io::Read;
use std::path::Path;

use lexwalk_core::{Error, Result, limits};
use rayon::prelude::*;

use super::Format;
use super::blocks::{Cut, for_each_block};
use super::table::{Request, Table, parse_header};

/// In a file with no header, this many rows vote on the number of dimensions.
const SAMPLE_ROWS: usize = 100;

/// What people call the column of keys.
const KEY_NAMES: [&str; 6] = ["word", "words", "token", "term", "key", "label"];

/// A line that is not blank, with its number and without the padding at its end.
type Line<'a> = (u64, &'a [u8]);

struct Reader<'a> {
    request: Request<'a>,
    /// [`Format::Text`] or [`Format::Glove`], if the caller said.
    format: Option<Format>,
    table: Option<Table<'a>>,
}

pub(super) fn read(
    input: impl Read + Send,
    request: Request<'_>,
    format: Option<Format>,
) -> Result<Table<'_>> {
    let (mut reader, mut number, path) = (Reader { request, format, table: None }, 0, request.path);
    // The added line end completes a last line that has none.
    for_each_block(input.chain(&b"\n"[..]), path, &mut reader, |block, _, _| {
        let (lines, used) = whole_lines(block, &mut number);
        let too_long = (block.len() - used > limits::LINE_BYTES).then_some(number + 1);
        Cut { used, parse: Box::new(move |reader: &mut Reader<'_>| reader.add(&lines, too_long)) }
    })?;
    reader.table.ok_or_else(|| Error::file(path, "the file is empty"))
}

impl<'a> Reader<'a> {
    /// Takes any header from `lines`, of which there is at least one.
    fn start_table(&self, lines: &mut &[Line<'_>]) -> Result<Table<'a>> {
        let (&Self { request, format, .. }, (number, line)) = (self, lines[0]);
        let path = request.path;
        if let Some((rows, dimensions)) =
            parse_header(line).filter(|_| format != Some(Format::Glove))
        {
            *lines = &lines[1..];
            return Table::new(request, Format::Text, Some(rows), dimensions);
        }
        let (key, values) = split_key(line);
        // With no header to tell, the key of `dog, 1, 2` would take in every value but the last.
        let is_value =
            |field| fast_float2::parse_partial::<f32, _>(field).is_ok_and(|it| it.0.is_finite());
        if format == Some(Format::Text) {
            let problem = "word2vec text starts with its numbers of rows and dimensions";
            return Err(Error::line(path, number, problem));
        } else if values.is_empty() || fields(key).skip(1).any(is_value) {
            let problem = "a vector file starts with its numbers of rows and dimensions, or with a \
                           word and its values, with only blanks between and decimal points";
            return Err(Error::line(path, number, problem));
        }
        let widths = lines.iter().take(SAMPLE_ROWS).map(|line| fields(split_key(line.1).1).count());
        let mut widths: Vec<usize> = widths.filter(|&width| width > 0).collect();
        widths.sort_unstable();
        let dimensions = widths[(widths.len() - 1) / 2];
        let mut table = Table::new(request, Format::Glove, None, dimensions)?;
        if is_column_names(line, lines.get(1)) {
            table.report.skipped.add("rows of column names", number);
            *lines = &lines[1..];
        }
        Ok(table)
    }

    /// Tells whether there is room for more.
    fn add(&mut self, mut lines: &[Line<'_>], too_long: Option<u64>) -> Result<bool> {
        if let Some(number) = too_long {
            let problem =
                format!("the line is longer than the limit of {} bytes", limits::LINE_BYTES);
            return Err(Error::line(self.request.path, number, problem));
        }
        if self.table.is_none() && !lines.is_empty() {
            self.table = Some(self.start_table(&mut lines)?);
        }
        let Some(table) = &mut self.table else { return Ok(true) };
        add_rows(table, &lines[..lines.len().min(table.room())], self.request.path)?;
        Ok(table.room() > 0)
    }
}

/// The lines that end within `buffer`, in LF, CRLF or CR, and how many bytes they take.
fn whole_lines<'a>(buffer: &'a [u8], number: &mut u64) -> (Vec<Line<'a>>, usize) {
    let (mut lines, mut start) = (Vec::new(), 0);
    for end in memchr::memchr2_iter(b'\n', b'\r', buffer) {
        if buffer[end] == b'\n' || buffer.get(end + 1).is_some_and(|&next| next != b'\n') {
            *number += 1;
            let line = buffer[start..end].trim_ascii_end();
            lines.extend((!line.is_empty()).then_some((*number, line)));
            start = end + 1;
        }
    }
    (lines, start)
}

/// Whether a line names columns, as `word 0 1 2` does when a data frame is saved.
fn is_column_names(line: &[u8], next: Option<&Line<'_>>) -> bool {
    let (key, values) = split_key(line);
    let counts_from = |first: usize| {
        fields(values).zip(first..).all(|(field, number)| field == number.to_string().as_bytes())
    };
    let is_named = KEY_NAMES.iter().any(|name| key.eq_ignore_ascii_case(name.as_bytes()));
    let stands_out =
        fields(values).count() > 2 && next.is_some_and(|next| split_key(next.1).1.contains(&b'.'));
    (counts_from(0) || counts_from(1)) && next.is_some() && (is_named || stands_out)
}

fn add_rows(table: &mut Table<'_>, lines: &[Line<'_>], path: &Path) -> Result<()> {
    let dimensions = table.dimensions;
    // Short lines cannot be right, and would claim far more memory than they take.
    let short = lines.iter().position(|(_, line)| line.len() < 2 * dimensions);
    let lines = &lines[..short.map_or(lines.len(), |short| short + 1)];
    let rows = table.grow(lines.len())?.par_chunks_mut(dimensions).zip(lines);
    let keys: Vec<_> = rows.map(|(values, (_, line))| parse_row(line, values)).collect();
    keys.into_iter().zip(lines).try_for_each(|(key, &(number, _))| {
        key.and_then(|key| table.push_key(key, number))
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
    let (line, mut end) = (line.trim_ascii_start(), 0);
    for field in line.split(is_blank) {
        if end > 0 && number(field).is_some() {
            return (line[..end].trim_ascii_end(), &line[end..]);
        }
        end += field.len() + 1;
    }
    (line, &[])
}

/// Fills `values` from a line, and returns its key, which is empty if it is missing or unclear.
pub(super) fn parse_row<'a>(line: &'a [u8], values: &mut [f32]) -> Result<&'a [u8], String> {
    let (key, rest) = split_key(line);
    if parse_values(rest, values) {
        return Ok(key);
    }
    // A key that holds a number, such as `Apollo 11`, is clear if a tab ends it.
    if let Some(tab) = memchr::memchr(b'\t', line)
        && parse_values(line[tab..].trim_ascii_start(), values)
    {
        return Ok(line[..tab].trim_ascii());
    }
    let is_keyless = line.first().is_some_and(is_blank) && parse_values(line.trim_ascii(), values);
    if is_keyless || has_number_in_key(rest, values.len()) {
        return Ok(&[]);
    }
    Err(diagnose(line, values.len()))
}

/// Whether `text` is just as many finite numbers as there are `values`.
fn parse_values(mut text: &[u8], values: &mut [f32]) -> bool {
    for value in values {
        match fast_float2::parse_partial::<f32, _>(text) {
            Ok((parsed, length)) if parsed.is_finite() && text.get(length).is_none_or(is_blank) => {
                *value = parsed;
                text = text[length..].trim_ascii_start();
            }
            _ => return false,
        }
    }
    text.is_empty()
}

/// Whether the fields that are too many look like part of a key: words or whole numbers, before
/// values with fractions.
fn has_number_in_key(text: &[u8], dimensions: usize) -> bool {
    let all: Vec<&[u8]> = fields(text).collect();
    let (surplus, last) = all.split_at(all.len().saturating_sub(dimensions));
    let is_fraction = |field: &&[u8]| field.contains(&b'.') && number(field).is_some();
    !surplus.is_empty()
        && !surplus.iter().any(is_fraction)
        && last.iter().any(is_fraction)
        && last.iter().all(|field| number(field).is_some_and(f32::is_finite))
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
