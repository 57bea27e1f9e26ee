//! Reading and writing similarity files.

use std::path::Path;

use lexwalk_core::io::{Separator, Table, write_atomically};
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
    /// which columns are meant.
    pub fn read(mut table: Table<'_>, languages: [Language; 2]) -> Result<Self> {
        let columns = Columns::of(&mut table, languages)?;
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
            let words = columns.words.map(|column| row.cell(column));
            if let Some(column) =
                columns.words.into_iter().find(|&column| row.cell(column).is_empty())
            {
                return Err(row.error(format_args!("column {} has no word", column + 1)));
            }
            set.push(words, row.number(columns.rating)?).map_err(|cause| row.error(cause))?;
        }
        if set.pairs.is_empty() {
            return Err(Error::file(table.path(), "it holds no rated pairs"));
        }
        set.drop_tags();
        Ok(set)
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
