//! Reading word pairs from dictionaries and constraint files.

use std::borrow::BorrowMut;

use super::{Row, Separator, Table, check_header_languages, list_items, word_columns};
use crate::{Error, Language, Result, WordPairs, are_keys, normalise, split_key};

/// Two lists in one row make a pair of each two items, so their length is bounded.
const MAX_ITEMS: usize = 100;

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
    /// `en/dog` say otherwise. A cell may list several words, as in `perro, can` or `casa|hogar`.
    /// Columns of numbers, such as ids and weights, are passed over.
    ///
    /// [`Table::with_columns`] can name the two columns. Lend the table to see its
    /// [`report`](Table::report) afterwards.
    ///
    /// Fails if the header names other languages, or if no row, or less than half, holds a pair.
    pub fn read<'a>(
        mut table: impl BorrowMut<Table<'a>>,
        languages: [Language; 2],
    ) -> Result<Self> {
        let table = table.borrow_mut();
        table.take_header(|row| word_columns(row, languages).is_some());
        check_header_languages(table, languages)?;
        let header = table.header().cloned();
        let first = usize::from(table.sample().all(|row| row.is_number(0) && row.len() > 2));
        let named = match *table.chosen_columns() {
            [] => header.as_ref().and_then(|header| word_columns(header, languages)),
            [source, target] => Some([source, target]),
            _ => return Err(Error::file(table.path(), "name two columns, one for each language")),
        };
        let columns = named.unwrap_or([first, first + 1]);
        // A separator inside a phrase shifts the columns, and only the row's width shows it.
        let width = match (named, &header) {
            (None, _) => first + 2,
            _ if table.separator() == Separator::Tab => usize::MAX,
            (_, Some(header)) => header.len(),
            (_, None) => table.usual_width(),
        };
        table.use_columns(&columns);
        let has_weights = table.sample().filter(|row| row.is_number(first + 2)).count() * 2
            > table.sample().len();
        let keyed = are_keys(table.sample().flat_map(|row| columns.map(|column| row.cell(column))));
        let (mut dictionary, mut rows) = (Self::default(), 0);
        while let Some(row) = table.next_row()? {
            let line = row.line();
            if header.as_ref().is_some_and(|header| header.cells().eq(row.cells())) {
                table.skip("repeats of the header", line);
                continue;
            }
            let fits = (width..row.len()).all(|column| has_weights && row.is_number(column));
            let mut lists =
                [0, 1].map(|side| words(row.cell(columns[side]), keyed, languages[side]));
            let are_in_order = |lists: &[Vec<(Language, &str)>; 2]| {
                lists.iter().zip(languages).all(|(list, language)| {
                    (1..=MAX_ITEMS).contains(&list.len())
                        && list.iter().all(|word| word.0 == language)
                })
            };
            if !are_in_order(&lists) {
                lists.reverse();
            }
            if fits && are_in_order(&lists) {
                for &source in &lists[0] {
                    let add = |&target| dictionary.pairs.push(source, target);
                    lists[1].iter().try_for_each(add).map_err(|cause| row.error(cause))?;
                }
                rows += 1;
            } else {
                dictionary.skipped_lines.push(line);
                table.skip("rows that are not one pair; put a tab between phrases", line);
            }
        }
        let [source, target] = languages;
        match dictionary.skipped_lines[..] {
            [] if dictionary.pairs.is_empty() => {
                Err(Error::file(table.path(), "it holds no word pairs"))
            }
            [line, ..] if dictionary.skipped_lines.len() > rows => {
                let problem = format!(
                    "most rows, like this one, are not one {source} word and one {target} word; \
                     put a tab between phrases; with further columns, name the two that hold the \
                     words, or add a header with {source} and {target}"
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
/// or bare words, which are given `language`. Fails if there is no pair. Lend the table to see its
/// [`report`](Table::report) afterwards.
pub fn read_constraints<'a>(
    mut table: impl BorrowMut<Table<'a>>,
    language: Language,
) -> Result<WordPairs> {
    let table = table.borrow_mut();
    let keyed = are_keys(table.sample().flat_map(Row::cells).filter(|cell| !cell.is_empty()));
    let mut pairs = WordPairs::new();
    while let Some(row) = table.next_row()? {
        let (line, before) = (row.line(), pairs.len());
        let mut words = row.cells().filter_map(|cell| word(cell, keyed, language));
        if let Some(first) = words.next() {
            words
                .try_for_each(|partner| pairs.push(first, partner))
                .map_err(|cause| row.error(cause))?;
        }
        drop(words);
        if pairs.len() == before {
            table.skip("rows with no partner", line);
        }
    }
    if pairs.is_empty() {
        return Err(Error::file(table.path(), "no line holds a word followed by its partners"));
    }
    Ok(pairs)
}

/// The words that a cell lists. A lone comma is a word, as it is in tokenised text.
fn words(cell: &str, keyed: bool, language: Language) -> Vec<(Language, &str)> {
    let items = list_items(cell).take(MAX_ITEMS + 1);
    let whole = list_items(cell).next().is_none().then_some(cell);
    items.chain(whole).filter_map(|item| word(item, keyed, language)).collect()
}

fn word(cell: &str, keyed: bool, language: Language) -> Option<(Language, &str)> {
    let word = keyed.then(|| split_key(cell)).flatten().unwrap_or((language, cell));
    (!normalise(word.1).is_empty()).then_some(word)
}
