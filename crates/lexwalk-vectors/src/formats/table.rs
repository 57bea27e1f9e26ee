//! The keys and values of a word2vec or GloVe file, on their way to being a model.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::HashMap;
use std::fmt::Display;
use std::path::Path;

use lexwalk_core::{
    Error, Language, Result, SpellingRule, Strings, Vocabulary, are_keys, limits, normalise_in,
    split_key,
};
use rayon::prelude::*;

use super::{Format, ReadOptions, ReadReport};
use crate::Embeddings;
use crate::matrix::check_dimensions;
use crate::pages::prefer_huge_pages;
use crate::storage::Values;
use crate::words::Words;

/// What the values must leave free: a small allocation that fails aborts the process.
const HEADROOM_BYTES: usize = 16 << 20;

/// How ConceptNet's Numberbatch starts a key, as in `/c/en/tea`.
const URI_PREFIX: &str = "/c/";

/// The numbers of rows and dimensions, if a line is a word2vec header.
pub(super) fn parse_header(line: &[u8]) -> Option<(u128, usize)> {
    let mut fields = std::str::from_utf8(line).ok()?.split_ascii_whitespace();
    let header = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
    fields.next().is_none().then_some(header)
}

/// Says from its language and its word, as written, whether to keep a row.
pub type RowFilter<'a> = dyn Fn(Language, &str) -> bool + Sync + 'a;

/// A file, and what the caller wants of it.
#[derive(Clone, Copy)]
pub(super) struct Request<'a> {
    pub(super) path: &'a Path,
    pub(super) options: ReadOptions,
    pub(super) filter: Option<&'a RowFilter<'a>>,
}

/// Rows as they are read. Memory follows the rows that are there, whatever the header says.
pub(super) struct Table<'a> {
    path: &'a Path,
    options: ReadOptions,
    filter: Option<&'a RowFilter<'a>>,
    promised: Option<u128>,
    /// The rows that have been read, and the row of `values` that awaits its key.
    read: usize,
    next: usize,
    pub(super) dimensions: usize,
    keys: Strings,
    lines: Vec<u64>,
    values: Vec<f32>,
    pub(super) report: ReadReport,
}

impl<'a> Table<'a> {
    pub(super) fn new(
        Request { path, options, filter }: Request<'a>,
        format: Format,
        promised: Option<u128>,
        dimensions: usize,
    ) -> Result<Self> {
        check_dimensions(dimensions).map_err(|error| Error::file(path, error))?;
        let report = ReadReport::new(format, 0);
        let (read, next, keys, lines, values) = Default::default();
        Ok(Self {
            path,
            options,
            filter,
            promised,
            read,
            next,
            dimensions,
            keys,
            lines,
            values,
            report,
        })
    }

    /// The rows that have been kept.
    fn len(&self) -> usize {
        self.keys.len()
    }

    pub(super) fn rows_read(&self) -> usize {
        self.read
    }

    /// How many more rows the caller's limit allows.
    pub(super) fn room(&self) -> usize {
        self.options.limit.map_or(usize::MAX, |limit| limit - self.read)
    }

    /// Space for the values of more rows, whose keys must follow.
    pub(super) fn grow(&mut self, rows: usize) -> Result<&mut [f32]> {
        self.next = self.len();
        self.values.truncate(self.next * self.dimensions);
        let (start, more) = (self.values.len(), rows * self.dimensions);
        if self.values.capacity() < start + more {
            self.reserve(rows)?;
        }
        // Touching fresh pages is the slow part, so every thread does its share.
        self.values.par_extend(rayon::iter::repeat_n(0.0, more));
        Ok(&mut self.values[start..])
    }

    /// Takes long strides, since moving splits huge pages. The header only ever shortens them.
    fn reserve(&mut self, rows: usize) -> Result<()> {
        let needed = self.len() + rows;
        let stride = match self.promised.filter(|&it| it >= needed as u128 && self.filter.is_none())
        {
            Some(promised) => promised.min(16 * needed as u128) as usize - self.len(),
            None => needed,
        };
        let mut strides = [stride.min(self.room()), rows].into_iter();
        let mut headroom = Vec::<u8>::new();
        let fits = headroom.try_reserve_exact(HEADROOM_BYTES).is_ok()
            && strides.any(|rows| self.values.try_reserve_exact(rows * self.dimensions).is_ok());
        drop(std::hint::black_box(headroom));
        if !fits {
            return Err(Error::TooLarge { rows: needed, dimensions: self.dimensions });
        }
        prefer_huge_pages(&self.values);
        Ok(())
    }

    /// An empty key marks a row to drop.
    pub(super) fn push_key(&mut self, key: &[u8], line: u64) -> Result<(), String> {
        if key.len() > limits::WORD_BYTES {
            let (bytes, limit) = (key.len(), limits::WORD_BYTES);
            return Err(format!("the key has {bytes} bytes, but must have from 1 to {limit}"));
        }
        let key = String::from_utf8_lossy(key);
        if matches!(key, Cow::Owned(_)) {
            if !self.options.lossy {
                return Err(format!(
                    "the key {key:?} is not UTF-8; save the file as UTF-8, or read it with the lossy option"
                ));
            }
            self.report.repaired += 1;
        }
        (self.read, self.next) = (self.read + 1, self.next + 1);
        if let Some(keep) = self.filter {
            let split = split_key(key.strip_prefix(URI_PREFIX).unwrap_or(&key));
            let (language, word) = split.unwrap_or((Language::UNDETERMINED, &key));
            if !keep(language, word) {
                return Ok(());
            }
        }
        self.move_row(self.next - 1, self.len());
        self.keys.push(&key);
        self.lines.push(line);
        Ok(())
    }

    fn key(&self, row: usize) -> &str {
        self.keys.get(row)
    }

    /// Whether any key is more than a number.
    pub(super) fn has_words(&self) -> bool {
        (0..self.len()).any(|row| self.key(row).parse::<f32>().is_err())
    }

    pub(super) fn error_at(&self, row: usize, problem: impl Display) -> Error {
        Error::file(self.path, format_args!("row {}: {problem}", row + 1))
    }

    pub(super) fn into_model(mut self) -> Result<(Embeddings, ReadReport)> {
        let (rows, read, dimensions) = (self.len(), self.read, self.dimensions);
        let stopped_early = |promised| self.room() == 0 && promised > read as u128;
        if let Some(promised) = self.promised.filter(|&it| it != read as u128 && !stopped_early(it))
        {
            let problem = format!("the header promises {promised} rows, but the file has {read}");
            return Err(Error::file(self.path, problem));
        }
        let sample = || (0..rows).step_by(rows / 1000 + 1).map(|row| self.key(row));
        let prefix = ["", URI_PREFIX]
            .into_iter()
            .find(|prefix| are_keys(sample().map(|key| key.strip_prefix(prefix).unwrap_or(""))));
        let surplus =
            if prefix == Some(URI_PREFIX) { self.surplus_languages() } else { Vec::new() };
        let (mut vocabulary, mut skipped) = (Vocabulary::new(), self.report.skipped.clone());
        // For each word, the row that gives its vector, and whether that key is in its normal form.
        let mut winners: Vec<(usize, bool)> = Vec::new();
        for row in 0..rows {
            let key = self.key(row);
            let split = prefix.and_then(|prefix| split_key(key.strip_prefix(prefix)?));
            let (language, word) = split.unwrap_or((Language::UNDETERMINED, key));
            if key.is_empty() {
                skipped.add("rows whose key is missing or unclear", self.lines[row]);
                continue;
            } else if surplus.contains(&language) {
                skipped.add("rows of languages past the 64 largest", self.lines[row]);
                continue;
            }
            if split.is_none() && SpellingRule::depends_on_language(word) {
                vocabulary.hold_words_of(SpellingRule::Unlabelled);
            }
            // A key such as a lone no-break space would normalise to nothing, so it stays as it is.
            let spelling = Some(normalise_in(language, word))
                .filter(|it| !it.is_empty())
                .unwrap_or(word.into());
            let id = vocabulary
                .add(language, &spelling, 0)
                .map_err(|error| self.error_at(row, error))?;
            let mut candidate = (row, spelling == word);
            let Some(winner) = winners.get_mut(id.index()) else {
                winners.push(candidate);
                self.move_row(row, id.index());
                continue;
            };
            if candidate.1 && !winner.1 {
                std::mem::swap(winner, &mut candidate);
                self.move_row(row, id.index());
            }
            self.report.duplicates += 1;
            skipped.add("rows whose key normalises like another", self.lines[candidate.0]);
        }
        self.values.truncate(vocabulary.len() * dimensions);
        self.values.shrink_to_fit();
        let report = ReadReport { rows: read, skipped, ..self.report };
        let values = Values::F32(self.values.into());
        Ok((Embeddings::from_parts(Words::new(&vocabulary)?, values, dimensions), report))
    }

    fn move_row(&mut self, from: usize, to: usize) {
        if from != to {
            let width = self.dimensions;
            self.values.copy_within(from * width..(from + 1) * width, to * width);
        }
    }

    /// Numberbatch has more languages than a model can hold, so its smallest are left out.
    fn surplus_languages(&self) -> Vec<Language> {
        let mut rows = HashMap::<Language, usize>::new();
        for row in 0..self.len() {
            let split = self.key(row).strip_prefix(URI_PREFIX).and_then(split_key);
            *rows.entry(split.map_or(Language::UNDETERMINED, |it| it.0)).or_default() += 1;
        }
        let mut languages: Vec<Language> = rows.keys().copied().collect();
        languages.sort_by_key(|language| (Reverse(rows[language]), *language));
        languages.into_iter().skip(limits::LANGUAGES).collect()
    }
}
