//! Reading and writing similarity files.

use std::borrow::BorrowMut;
use std::path::Path;

use lexwalk_core::io::{
    Row, Separator, Table, check_header_languages, word_columns, write_atomically,
};
use lexwalk_core::{Error, Language, Result};

use super::SimilaritySet;
use super::columns::Columns;

/// How MEN's lemma files mark a word's part of speech.
const TAGS: [&str; 5] = ["-n", "-v", "-j", "-a", "-r"];

impl SimilaritySet {
    /// [`read`](Self::read)s a file, which may be compressed.
    pub fn load(path: impl AsRef<Path>, languages: [Language; 2]) -> Result<Self> {
        Self::read(Table::open(path.as_ref())?, languages)
    }

    /// Reads a table of two words and a rating a row, with or without a header or further columns.
    ///
    /// The words are of `languages`, in that order unless the header names them in the other. Tags
    /// such as `-n` are dropped if every word has one. Fails, rather than guess, if it is unclear
    /// which columns are meant: [`Table::with_columns`] can name the rating's, or all three. Lend the
    /// table to see its [`report`](Table::report) afterwards.
    pub fn read<'a>(
        mut table: impl BorrowMut<Table<'a>>,
        languages: [Language; 2],
    ) -> Result<Self> {
        let table = table.borrow_mut();
        let columns = Columns::of(table, languages)?;
        let cure = match table.separator() {
            Separator::Blanks => "; if it holds a phrase, separate the columns with tabs",
            Separator::Comma => "; if a word or a number holds a comma, put it in quotation marks",
            _ => "",
        };
        let mut set = Self::new(languages);
        while let Some(row) = table.next_row()? {
            if (columns.width..row.len()).any(|column| row.is_number(column)) {
                let (cells, width) = (row.len(), columns.width);
                return Err(
                    row.error(format_args!("this row has {cells} cells, not {width}{cure}"))
                );
            }
            if columns.words.iter().chain([&columns.rating]).all(|&it| row.cell(it).is_empty()) {
                let line = row.line();
                table.skip("rows with no words and no rating", line);
                continue;
            }
            set.push_row(row, columns.words, row.number(columns.rating)?)?;
        }
        set.finish(table)
    }

    /// Reads a table of two words a row, whose ratings are the rows of `gold`, as in SemEval's sets.
    ///
    /// Fails unless there are as many ratings as pairs.
    pub fn read_with_gold(
        pairs: &mut Table<'_>,
        gold: &mut Table<'_>,
        languages: [Language; 2],
    ) -> Result<Self> {
        let ratings = read_ratings(gold)?;
        let header = pairs.take_header(|row| word_columns(row, languages).is_some());
        check_header_languages(pairs, languages)?;
        let named = match *pairs.chosen_columns() {
            [] => header.and_then(|header| word_columns(&header, languages)),
            [first, second] => Some([first, second]),
            _ => return Err(Error::file(pairs.path(), "with gold ratings, name just two columns")),
        };
        let words = named.unwrap_or([0, 1]);
        pairs.use_columns(&words);
        let width = named.map_or(2, |_| pairs.header().map_or(pairs.usual_width(), Row::len));
        let mut set = Self::new(languages);
        while let Some(row) = pairs.next_row()? {
            if row.len() > width {
                return Err(row.error(
                    "this row is not two words; separate phrases with tabs, or name the columns",
                ));
            }
            set.push_row(row, words, ratings.get(set.pairs.len()).copied().unwrap_or_default())?;
        }
        if set.pairs.len() != ratings.len() {
            let (found, rows, file) = (ratings.len(), set.pairs.len(), pairs.path().display());
            let problem = format!("it has {found} ratings, but {file} has {rows} pairs");
            return Err(Error::file(gold.path(), problem));
        }
        set.finish(pairs)
    }

    fn push_row(&mut self, row: &Row, words: [usize; 2], rating: f64) -> Result<()> {
        if let Some(column) = words.into_iter().find(|&column| row.cell(column).is_empty()) {
            return Err(row.error(format_args!("column {} has no word", column + 1)));
        }
        self.push(words.map(|column| row.cell(column)), rating).map_err(|cause| row.error(cause))
    }

    fn finish(mut self, table: &Table<'_>) -> Result<Self> {
        if self.pairs.is_empty() {
            return Err(Error::file(table.path(), "it holds no rated pairs"));
        }
        self.drop_tags();
        Ok(self)
    }

    fn drop_tags(&mut self) {
        let is_tagged =
            |word: &String| word.len() > 2 && TAGS.iter().any(|tag| word.ends_with(tag));
        if self.pairs.iter().flat_map(|pair| &pair.words).all(is_tagged) {
            for word in self.pairs.iter_mut().flat_map(|pair| &mut pair.words) {
                word.truncate(word.len() - 2);
            }
        }
    }

    /// Writes the set with tabs between word, word and rating, and no header.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        write_atomically(path.as_ref(), |file| {
            let mut writer = csv::WriterBuilder::new();
            let mut writer = writer.delimiter(b'\t').comment(Some(b'#')).from_writer(file);
            for pair in &self.pairs {
                // Normalising drops the underscore, which keeps a spreadsheet from seeing a formula.
                let [first, second] = pair.words.each_ref().map(|word| {
                    let guard = if word.starts_with(['=', '+', '-', '@']) { "_" } else { "" };
                    format!("{guard}{word}")
                });
                writer.write_record([first, second, pair.rating.to_string()])?;
            }
            writer.flush()
        })
    }
}

fn read_ratings(gold: &mut Table<'_>) -> Result<Vec<f64>> {
    let top = gold.sample().next().map_or(0, Row::line);
    gold.take_header(|row| row.line() == top && !row.is_number(0));
    let mut ratings = Vec::new();
    while let Some(row) = gold.next_row()? {
        if row.len() > 1 {
            return Err(row.error("a row of gold ratings holds one number, with a decimal point"));
        }
        ratings.push(row.number(0)?);
    }
    Ok(ratings)
}
