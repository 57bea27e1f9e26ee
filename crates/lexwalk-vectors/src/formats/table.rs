//! The keys and values of a word2vec or GloVe file, on their way to being a model.

use std::borrow::Cow;
use std::fmt::Display;
use std::path::Path;

use lexwalk_core::{
    Error, Language, Result, Vocabulary, are_keys, limits, normalise_in, split_key,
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

/// The numbers of rows and dimensions, if a line is a word2vec header.
pub(super) fn parse_header(line: &[u8]) -> Option<(u128, usize)> {
    let mut fields = std::str::from_utf8(line).ok()?.split_ascii_whitespace();
    let header = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
    fields.next().is_none().then_some(header)
}

/// Rows as they are read. Memory follows the rows that are there, whatever the header says.
pub(super) struct Table<'a> {
    path: &'a Path,
    options: ReadOptions,
    promised: Option<u128>,
    pub(super) dimensions: usize,
    keys: String,
    key_ends: Vec<usize>,
    values: Vec<f32>,
    report: ReadReport,
}

impl<'a> Table<'a> {
    pub(super) fn new(
        path: &'a Path,
        options: ReadOptions,
        format: Format,
        promised: Option<u128>,
        dimensions: usize,
    ) -> Result<Self> {
        check_dimensions(dimensions).map_err(|error| Error::file(path, error))?;
        let report = ReadReport { format, rows: 0, duplicates: 0, repaired: 0 };
        let (keys, key_ends, values) = Default::default();
        Ok(Self { path, options, promised, dimensions, keys, key_ends, values, report })
    }

    pub(super) fn len(&self) -> usize {
        self.key_ends.len()
    }

    /// How many more rows the caller's limit allows.
    pub(super) fn room(&self) -> usize {
        self.options.limit.map_or(usize::MAX, |limit| limit - self.len())
    }

    /// Space for the values of more rows, whose keys must follow.
    pub(super) fn grow(&mut self, rows: usize) -> Result<&mut [f32]> {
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
        let stride = match self.promised.filter(|&promised| promised >= needed as u128) {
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

    pub(super) fn push_key(&mut self, key: &[u8]) -> Result<(), String> {
        if !(1..=limits::WORD_BYTES).contains(&key.len()) {
            return Err(format!(
                "the key has {} bytes, but must have from 1 to {}",
                key.len(),
                limits::WORD_BYTES
            ));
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
        self.keys.push_str(&key);
        self.key_ends.push(self.keys.len());
        Ok(())
    }

    fn key(&self, row: usize) -> &str {
        let start = row.checked_sub(1).map_or(0, |before| self.key_ends[before]);
        &self.keys[start..self.key_ends[row]]
    }

    /// Whether any key is more than a number.
    pub(super) fn has_words(&self) -> bool {
        (0..self.len()).any(|row| self.key(row).parse::<f32>().is_err())
    }

    pub(super) fn error_at(&self, row: usize, problem: impl Display) -> Error {
        Error::file(self.path, format_args!("row {}: {problem}", row + 1))
    }

    pub(super) fn into_model(mut self) -> Result<(Embeddings, ReadReport)> {
        let (rows, dimensions) = (self.len(), self.dimensions);
        let stopped_early = |promised| self.room() == 0 && promised > rows as u128;
        if let Some(promised) = self.promised.filter(|&it| it != rows as u128 && !stopped_early(it))
        {
            let problem = format!("the header promises {promised} rows, but the file has {rows}");
            return Err(Error::file(self.path, problem));
        }
        let tagged = are_keys((0..rows).step_by(rows / 1000 + 1).map(|row| self.key(row)));
        let mut vocabulary = Vocabulary::new();
        for row in 0..rows {
            let (key, kept) = (self.key(row), vocabulary.len());
            let (language, word) =
                tagged.then(|| split_key(key)).flatten().unwrap_or((Language::UNDETERMINED, key));
            // A key such as a lone no-break space would normalise to nothing, so it stays as it is.
            let spelling = Some(normalise_in(language, word))
                .filter(|it| !it.is_empty())
                .unwrap_or(word.into());
            let id = vocabulary
                .add(language, &spelling, 0)
                .map_err(|error| self.error_at(row, error))?;
            if id.index() == kept && kept < row {
                self.values
                    .copy_within(row * dimensions..(row + 1) * dimensions, kept * dimensions);
            }
        }
        self.values.truncate(vocabulary.len() * dimensions);
        self.values.shrink_to_fit();
        let report = ReadReport { rows, duplicates: rows - vocabulary.len(), ..self.report };
        let values = Values::F32(self.values.into());
        Ok((Embeddings::from_parts(Words::new(&vocabulary)?, values, dimensions), report))
    }
}
