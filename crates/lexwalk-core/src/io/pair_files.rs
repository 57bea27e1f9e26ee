//! Reading word pairs from dictionaries and constraint files.

use super::{Row, Separator, Table};
use crate::{Error, Language, Result, WordPairs, are_keys, normalise, split_key};

#[rustfmt::skip]
const FIRST_NAMES: &[&str] = &[
    "source", "src", "sourceword", "sourceterm", "word1", "term1", "w1", "word", "term", "lemma",
    "headword", "from", "first",
];
#[rustfmt::skip]
const SECOND_NAMES: &[&str] = &[
    "target", "tgt", "trg", "targetword", "targetterm", "word2", "term2", "w2", "translation",
];

/// The columns that a header gives to the first and second word of a pair: by the names of their
/// languages, in either order, or by usual names such as `source` and `target`, `word1` and `word2`.
pub fn word_columns(header: &Row, languages: [Language; 2]) -> Option<[usize; 2]> {
    let distinct = |first, second| Some([first?, second?]).filter(|[a, b]: &[usize; 2]| a != b);
    distinct(header.language_column(languages[0]), header.language_column(languages[1]))
        .or_else(|| distinct(header.column(FIRST_NAMES), header.column(SECOND_NAMES)))
}

/// A user's list of translations, a pair a row.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Dictionary {
    /// The pairs, each with the first language first.
    pub pairs: WordPairs,
    /// The lines that were left out because they do not hold exactly two words or phrases, such as
    /// `hot dog perrito` in a file separated by blanks.
    pub skipped_lines: Vec<u64>,
}

impl Dictionary {
    /// Reads a table whose words are of `languages`, in that order unless a header or keys such as
    /// `en/dog` say otherwise. Columns of numbers, such as ids and weights, are passed over.
    ///
    /// Fails if no row, or less than half of them, holds a pair.
    pub fn read(mut table: Table<'_>, languages: [Language; 2]) -> Result<Self> {
        let header = table.take_header(|row| word_columns(row, languages).is_some());
        let named = header.and_then(|header| {
            // A separator inside a phrase shifts the columns, and only the row's width shows it.
            let width = if table.separator() == Separator::Tab { usize::MAX } else { header.len() };
            Some((word_columns(&header, languages)?, width))
        });
        let has_ids = table.sample().all(|row| row.is_number(0) && row.len() > 2);
        let first = usize::from(has_ids);
        let (columns, width) = named.unwrap_or(([first, first + 1], first + 2));
        let has_weights = table.sample().filter(|row| row.is_number(first + 2)).count() * 2
            > table.sample().len();
        let keyed = are_keys(table.sample().flat_map(|row| columns.map(|column| row.cell(column))));
        let mut dictionary = Self::default();
        while let Some(row) = table.next_row()? {
            let fits = (width..row.len()).all(|column| has_weights && row.is_number(column));
            let mut words =
                [0, 1].map(|side| word(row.cell(columns[side]), keyed, languages[side]));
            if words.map(|(language, _)| language) != languages {
                words.reverse();
            }
            if fits
                && words.map(|(language, _)| language) == languages
                && words.iter().all(|(_, word)| !normalise(word).is_empty())
            {
                dictionary.pairs.push(words[0], words[1]).map_err(|cause| row.error(cause))?;
            } else {
                dictionary.skipped_lines.push(row.line());
            }
        }
        let [source, target] = languages;
        match dictionary.skipped_lines[..] {
            [] if dictionary.pairs.is_empty() => {
                Err(Error::file(table.path(), "it holds no word pairs"))
            }
            [line, ..] if dictionary.skipped_lines.len() > dictionary.pairs.len() => {
                let problem = format!(
                    "most rows, like this one, are not one {source} word and one {target} word; \
                     put a tab between phrases, and over further columns a header with \
                     {source} and {target}"
                );
                Err(Error::line(table.path(), line, problem))
            }
            _ => Ok(dictionary),
        }
    }
}

/// Reads constraints as the paper's program does: on each row a word, then its partners.
///
/// Each partner makes a pair with the row's first word. The words are keys, such as `en/hot_dog`,
/// or bare words, which are given `language`. Fails if there is no pair.
pub fn read_constraints(mut table: Table<'_>, language: Language) -> Result<WordPairs> {
    let keyed = are_keys(table.sample().flat_map(Row::cells).filter(|cell| !cell.is_empty()));
    let mut pairs = WordPairs::new();
    while let Some(row) = table.next_row()? {
        let words = row.cells().map(|cell| word(cell, keyed, language));
        let mut words = words.filter(|(_, word)| !normalise(word).is_empty());
        let Some(first) = words.next() else { continue };
        for partner in words {
            pairs.push(first, partner).map_err(|cause| row.error(cause))?;
        }
    }
    if pairs.is_empty() {
        return Err(Error::file(table.path(), "no line holds a word followed by its partners"));
    }
    Ok(pairs)
}

fn word(cell: &str, keyed: bool, language: Language) -> (Language, &str) {
    keyed.then(|| split_key(cell)).flatten().unwrap_or((language, cell))
}
