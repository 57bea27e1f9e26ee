//! Telling which columns of a table hold the words and the rating.

use std::collections::HashSet;

use lexwalk_core::io::{Row, Separator, Table, check_header_languages, word_columns};
use lexwalk_core::{Error, Language, Result};

/// Whole names of a rating's column. A mean outranks the others, which single raters may bear.
const RATING_NAMES: [&[&str]; 2] = [
    &[
        "mean",
        "average",
        "avg",
        "humanmean",
        "meanscore",
        "averagescore",
        "meanrating",
        "averagerating",
    ],
    &[
        "score",
        "rating",
        "similarity",
        "sim",
        "relatedness",
        "gold",
        "goldscore",
        "human",
        "simlex999",
    ],
];

/// Names of columns that hold neither a word nor the rating.
const OTHER_NAMES: &[&str] = &["id", "no", "index", "pairid", "count", "frequency", "pos"];

/// Words that rule a column out wherever they stand in its name, as in `score_sd`. A rank falls as
/// similarity rises, so it would turn every correlation round.
#[rustfmt::skip]
const OTHER_WORDS: &[&str] =
    &["sd", "std", "stdev", "stddev", "deviation", "variance", "var", "stderr", "rank", "ranking"];

/// No set has more columns than this, and a table that does is not searched further.
const MOST_COLUMNS: usize = 1000;

pub(super) struct Columns {
    pub(super) words: [usize; 2],
    pub(super) rating: usize,
    /// How many cells a row has.
    pub(super) width: usize,
}

impl Columns {
    /// Also removes the table's header.
    pub(super) fn of(table: &mut Table<'_>, languages: [Language; 2]) -> Result<Self> {
        take_header(table, languages);
        check_header_languages(table, languages)?;
        let (header, usual_width) = (table.header(), table.usual_width());
        let rows: Vec<&Row> = table.sample().collect();
        if rows.is_empty() {
            return Err(Error::file(table.path(), "it holds no rated pairs"));
        }
        // Blanks split a name such as `Word 1`, and the header then no longer lines up.
        let header = header.filter(|header| match table.separator() {
            Separator::Blanks => header.len() == usual_width,
            _ => header.len() > 2,
        });
        let width = header.map_or(usual_width, Row::len).min(MOST_COLUMNS);
        let numbers = number_columns(&rows, width);
        let with_words = |rating| {
            let texts = (0..width).filter(|column| {
                !numbers.contains(column) && *column != rating && !is_other(header, *column)
            });
            let named = header.and_then(|header| word_columns(header, languages));
            let words = named.map_or_else(|| unnamed_words(&rows, texts.collect(), rating), Ok)?;
            Ok(Self { words, rating, width })
        };
        let found = match *table.chosen_columns() {
            [] => rating_column(header, &rows, &numbers).and_then(with_words),
            [rating] => with_words(rating),
            [first, second, rating] => Ok(Self { words: [first, second], rating, width }),
            _ => Err("name one column, the rating, or three: two words and the rating".to_owned()),
        };
        let found = found.map_err(|problem| Error::file(table.path(), problem))?;
        table.use_columns(&[found.words[0], found.words[1], found.rating]);
        Ok(found)
    }
}

fn take_header(table: &mut Table<'_>, languages: [Language; 2]) {
    let rows: Vec<&Row> = table.sample().collect();
    let body = &rows[(rows.len() / 2).min(10)..];
    let numbers = number_columns(body, table.usual_width().min(MOST_COLUMNS));
    let is_name = |cell: &str| {
        let is_missing = ["na", "n/a", "nan", "inf", "null"].contains(&&*cell.to_ascii_lowercase());
        let ends_in_number =
            cell.rsplit(' ').next().is_some_and(|last| last.starts_with(char::is_numeric));
        cell.starts_with(char::is_alphabetic) && !is_missing && !ends_in_number
    };
    let names_numbers = |row: &Row| numbers.iter().any(|&column| is_name(row.cell(column)));
    let is_data =
        |row: &Row| numbers.last().is_some_and(|&last| row.is_number(last)) && !names_numbers(row);
    let top: Vec<&Row> = rows.iter().copied().take_while(|row| !is_data(row)).collect();
    let first_data = rows.get(top.len()).map_or(u64::MAX, |row| row.line());
    // A header in any language is the last row above the data with a name over a column of numbers.
    let unfamiliar = top.iter().rfind(|row| names_numbers(row)).map(|row| row.line());
    let is_familiar =
        |row: &Row| word_columns(row, languages).is_some() || named_rating(row).is_some();
    let is_header = |row: &Row| row.line() < first_data && row.len() > 2 && is_familiar(row);
    table
        .take_header(is_header)
        .or_else(|| table.take_header(|row| Some(row.line()) == unfamiliar));
}

fn number_columns(rows: &[&Row], width: usize) -> Vec<usize> {
    let holds_numbers = |&column: &usize| {
        let filled = rows.iter().filter(|row| !row.cell(column).is_empty()).count();
        filled > 0 && 2 * rows.iter().filter(|row| row.is_number(column)).count() >= filled
    };
    (0..width).filter(holds_numbers).collect()
}

/// The columns with the best name for a rating that the header has, if it has one.
fn named_rating(header: &Row) -> Option<Vec<usize>> {
    let with =
        |names| Some(header.columns(names).collect::<Vec<_>>()).filter(|all| !all.is_empty());
    RATING_NAMES.into_iter().find_map(with)
}

fn is_other(header: Option<&Row>, column: usize) -> bool {
    header.is_some_and(|row| {
        let mut words = row.cell(column).split(|character: char| !character.is_alphabetic());
        row.columns(OTHER_NAMES).any(|other| other == column)
            || words.any(|word| OTHER_WORDS.iter().any(|other| word.eq_ignore_ascii_case(other)))
    })
}

fn rating_column(header: Option<&Row>, rows: &[&Row], numbers: &[usize]) -> Result<usize, String> {
    let candidates = header.and_then(named_rating).unwrap_or_else(|| {
        numbers
            .iter()
            .copied()
            .filter(|&column| !is_other(header, column) && !is_id(rows, column))
            .collect()
    });
    match candidates[..] {
        [] => Err("no column holds ratings; a row needs two words and a number that is not an id, \
                   a rank or a spread; name its column, or give a file of gold ratings".to_owned()),
        [only] => Ok(only),
        _ => mean_of_the_others(rows, &candidates).or_else(|| summary_of_the_others(rows, &candidates)).ok_or_else(|| {
            format!(
                "columns {} could each be the rating; name its column, or call it alone \"score\" in a \
                 header, and put numbers with decimal commas in quotation marks",
                listed(&candidates)
            )
        }),
    }
}

/// Whether a column is the first and holds rising whole numbers.
fn is_id(rows: &[&Row], column: usize) -> bool {
    let ids: Option<Vec<u64>> = rows.iter().map(|row| row.cell(0).parse().ok()).collect();
    column == 0 && ids.is_some_and(|ids| ids.is_sorted_by(|a, b| a < b))
}

/// Among single raters' columns, the one that is their mean in nearly every row.
fn mean_of_the_others(rows: &[&Row], columns: &[usize]) -> Option<usize> {
    let mut fits = vec![0; columns.len()];
    for row in rows {
        let values: Vec<Option<f64>> =
            columns.iter().map(|&column| row.number(column).ok()).collect();
        let (total, count) =
            (values.iter().flatten().sum::<f64>(), values.iter().flatten().count());
        for (fit, value) in fits.iter_mut().zip(values) {
            let is_mean = |value: f64| (value - (total - value) / (count - 1) as f64).abs() < 0.051;
            *fit += usize::from(count > 2 && value.is_some_and(is_mean));
        }
    }
    let mut means = columns.iter().zip(fits).filter(|(_, fit)| 10 * fit >= 9 * rows.len());
    means.next().filter(|_| means.next().is_none()).map(|(&column, _)| column)
}

/// Among columns of whole marks, the one with fractions that lies within their range in every row,
/// as a trimmed mean does.
fn summary_of_the_others(rows: &[&Row], columns: &[usize]) -> Option<usize> {
    let has_fractions = |&column: &usize| {
        rows.iter().any(|row| row.number(column).is_ok_and(|it| it.fract() != 0.0))
    };
    let mut fractional = columns.iter().copied().filter(has_fractions);
    let summary = fractional.next().filter(|_| columns.len() > 3 && fractional.next().is_none())?;
    let lies_within = |row: &&Row| {
        let marks =
            || columns.iter().filter(|&&it| it != summary).filter_map(|&it| row.number(it).ok());
        row.number(summary)
            .is_ok_and(|value| marks().any(|it| it <= value) && marks().any(|it| it >= value))
    };
    rows.iter().all(lies_within).then_some(summary)
}

fn unnamed_words(
    rows: &[&Row],
    mut texts: Vec<usize>,
    rating: usize,
) -> Result<[usize; 2], String> {
    texts.retain(|&column| rows.iter().any(|row| !row.cell(column).is_empty()));
    if texts.iter().filter(|&&column| column < rating).count() >= 2 {
        texts.retain(|&column| column < rating);
    }
    let is_label = |column: usize| {
        let distinct: HashSet<&str> = rows.iter().map(|row| row.cell(column)).collect();
        distinct.iter().all(|cell| cell.len() <= 1) || distinct.len() <= (rows.len() / 2).min(8)
    };
    let words: Vec<usize> =
        texts.iter().copied().filter(|&column| texts.len() == 2 || !is_label(column)).collect();
    words.try_into().map_err(|_| match texts.len() {
        0 | 1 => "it has fewer than two columns of words".to_owned(),
        _ => format!(
            "columns {} could each hold the words; name the columns, or call two of them \"word1\" and \
             \"word2\" in a header, and separate phrases with tabs",
            listed(&texts)
        ),
    })
}

fn listed(columns: &[usize]) -> String {
    let shown: Vec<String> =
        columns.iter().take(8).map(|column| (column + 1).to_string()).collect();
    shown.join(", ") + if columns.len() > shown.len() { " and more" } else { "" }
}
