//! Reading word2vec's binary format.

use std::io::{BufRead, Read};

use lexwalk_core::{Error, Result, limits};
use memchr::memchr;
use rayon::prelude::*;

use super::blocks::{Cut, for_each_block};
use super::table::{Request, Table, parse_header};
use super::{Format, text};
use crate::matrix::all_finite;

const HEADER_BYTES: usize = 128;
const MAX_PADDING: usize = 16;

/// Whether a file that starts so is binary. Both kinds of word2vec file go by many names.
pub(super) fn recognise(start: &[u8], named_binary: bool) -> bool {
    let mut lines = start.splitn(3, |&byte| byte == b'\n');
    let header = lines.next().filter(|line| line.len() < HEADER_BYTES).and_then(parse_header);
    let Some((_, dimensions)) = header else { return false };
    let is_control = |byte: &u8| byte.is_ascii_control() && !byte.is_ascii_whitespace();
    let mut values = vec![0.0; dimensions.min(limits::DIMENSIONS)];
    let first_row = lines.next().unwrap_or_default().trim_ascii_end();
    text::parse_row(first_row, &mut values).is_err()
        && (named_binary || start.iter().any(is_control))
}

pub(super) fn read(mut input: impl BufRead + Send, request: Request<'_>) -> Result<Table<'_>> {
    let (path, mut buffer) = (request.path, Vec::new());
    let mut first_line = input.by_ref().take(HEADER_BYTES as u64);
    first_line.read_until(b'\n', &mut buffer).map_err(|cause| Error::io(path, cause))?;
    let (promised, dimensions) =
        parse_header(&buffer).ok_or_else(|| Error::file(path, "there is no header"))?;
    let mut table = Table::new(request, Format::Binary, Some(promised), dimensions)?;
    for_each_block(input, path, &mut table, |block, ended, table| {
        let (mut rows, mut rest) = (Vec::new(), block);
        while let Some((row, after)) =
            next_row(rest, dimensions).filter(|_| rows.len() < table.room())
        {
            rows.push(row);
            rest = after;
        }
        // White space may be the start of a row with no key, so it is kept for the next block.
        let filled = rest.trim_ascii_start().len();
        let left = rest.len().min(filled + MAX_PADDING);
        let broken = filled > if ended { 0 } else { limits::WORD_BYTES + 4 * dimensions };
        let parse = move |table: &mut Table<'_>| {
            add_rows(table, &rows)?;
            if broken && table.room() > 0 {
                let problem = format!(
                    "the row is cut short or damaged; the header promises {promised} rows of {dimensions} values"
                );
                return Err(table.error_at(table.rows_read(), problem));
            }
            Ok(table.room() > 0)
        };
        Cut { used: block.len() - left, parse: Box::new(parse) }
    })?;
    Ok(table)
}

struct Row<'a> {
    key: &'a [u8],
    values: &'a [[u8; 4]],
}

fn next_row(bytes: &[u8], dimensions: usize) -> Option<(Row<'_>, &[u8])> {
    // Some writers end each vector with a newline, and some do not.
    let padding = bytes.len() - bytes.trim_ascii_start().len();
    let line_end = bytes[..padding].iter().position(|&byte| byte == b'\n');
    // A blank where the key should start follows an empty key, or else is itself the key.
    let start = match line_end.map_or(0, |end| end + 1) {
        start if bytes.get(start) == Some(&b' ') => start,
        _ => padding,
    };
    let bytes = &bytes[start..];
    let ends_row = |at: usize| bytes.get(at + 4 * dimensions) == Some(&b'\n');
    let key_is_blank = bytes.starts_with(b"  ") && ends_row(2) && !ends_row(1);
    let blank = if key_is_blank { 1 } else { memchr(b' ', bytes)? };
    let (values, rest) = bytes[blank + 1..].split_at_checked(4 * dimensions)?;
    Some((Row { key: bytes[..blank].trim_ascii_start(), values: values.as_chunks().0 }, rest))
}

fn add_rows(table: &mut Table<'_>, rows: &[Row<'_>]) -> Result<()> {
    let dimensions = table.dimensions;
    let copy = |(values, row): (&mut [f32], &Row<'_>)| {
        values
            .iter_mut()
            .zip(row.values)
            .for_each(|(value, &bytes)| *value = f32::from_le_bytes(bytes));
        all_finite(values)
    };
    let finite: Vec<bool> =
        table.grow(rows.len())?.par_chunks_mut(dimensions).zip(rows).map(copy).collect();
    for (row, finite) in rows.iter().zip(finite) {
        let number = table.rows_read();
        table
            .push_key(row.key, number as u64 + 2)
            .map_err(|problem| table.error_at(number, problem))?;
        if !finite {
            let key = String::from_utf8_lossy(row.key);
            return Err(table
                .error_at(number, format_args!("the vector of {key:?} holds NaN or an infinity")));
        }
    }
    Ok(())
}
