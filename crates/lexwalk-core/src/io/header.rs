//! What a header says about two columns of words.

use super::{Row, Table};
use crate::{Language, Result};

#[rustfmt::skip]
const FIRST_NAMES: &[&str] = &[
    "source", "src", "sourceword", "sourceterm", "word1", "term1", "w1", "word", "term", "lemma",
    "headword", "from", "first",
];
#[rustfmt::skip]
const SECOND_NAMES: &[&str] = &[
    "target", "tgt", "trg", "targetword", "targetterm", "word2", "term2", "w2", "translation",
    "second",
];

/// Words that stand beside a language in a column's name, as in `English term` and `word_en`.
#[rustfmt::skip]
const FILLERS: &[&str] = &[
    "word", "words", "term", "terms", "lemma", "phrase", "label", "name", "text", "entry", "source",
    "target", "translation", "translations", "equivalent", "headword", "expression",
];

/// The columns that a header gives to the first and second word of a pair: by the names of their
/// languages, in either order, or by usual names such as `source` and `target`, `word1` and `word2`.
pub fn word_columns(header: &Row, languages: [Language; 2]) -> Option<[usize; 2]> {
    let distinct = |first, second| Some([first?, second?]).filter(|[a, b]: &[usize; 2]| a != b);
    let column = |language| header.cells().position(|cell| column_language(cell) == Some(language));
    distinct(column(languages[0]), column(languages[1]))
        .or_else(|| distinct(header.column(FIRST_NAMES), header.column(SECOND_NAMES)))
}

/// Fails if the table's header, or else its first row, names two languages other than `languages`.
/// Columns that the caller chose are not questioned.
pub fn check_header_languages(table: &mut Table<'_>, languages: [Language; 2]) -> Result<()> {
    let is_words = |row: &&Row| !(0..row.len()).any(|column| row.is_number(column));
    let Some(top) = table.header().or(table.sample().next().filter(is_words)) else {
        return Ok(());
    };
    if languages.contains(&Language::UNDETERMINED) || word_columns(top, languages).is_some() {
        return Ok(());
    }
    // `id`, `no` and `sd` are codes too, and so are most words of three letters.
    let holds_words = |&column: &usize| !table.sample().any(|row| row.is_number(column));
    let mut named: Vec<(Language, &str)> = (0..top.len())
        .filter_map(|column| Some((column_language(top.cell(column))?, column)))
        .filter(|(language, column)| language.as_str().len() == 2 && holds_words(column))
        .map(|(language, column)| (language, top.cell(column)))
        .collect();
    named.dedup_by_key(|(language, _)| *language);
    let is_sure = named.iter().any(|(language, _)| languages.contains(language))
        || named.iter().all(|(_, name)| name.len() != 3);
    let (&[.., first, second], true) = (&named[..], is_sure) else { return Ok(()) };
    if !table.chosen_columns().is_empty() {
        let line = top.line();
        table.take_header(|row| row.line() == line);
        return Ok(());
    }
    Err(top.error(format_args!(
        "the header names {} and {}, but the words must be {} and {}; ask for the header's \
         languages, or change the header",
        first.0, second.0, languages[0], languages[1]
    )))
}

fn column_language(name: &str) -> Option<Language> {
    Language::named(name).or_else(|| {
        let words = name.split(|character: char| !character.is_alphanumeric());
        let is_filler = |word: &str| FILLERS.iter().any(|filler| word.eq_ignore_ascii_case(filler));
        let mut rest = words.filter(|word| !word.is_empty() && !is_filler(word));
        let language = Language::named(rest.next()?)?;
        // `English (US)` and `Spanish (es)` are one language, and `English speaker` is none.
        (rest.next().is_none() || name.ends_with(')')).then_some(language)
    })
}
