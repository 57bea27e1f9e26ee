//! Which columns of a table are meant, and which were used.

use std::path::PathBuf;

use serde::Serialize;

use super::{Row, Table};
use crate::io::Skips;
use crate::{Error, Result};

/// What was made of a table.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct TableReport {
    /// The name of the file.
    pub path: PathBuf,
    /// The columns that were used, each as its number from 1 and any name, such as `4 (mean)`.
    pub columns: Vec<String>,
    /// What was passed over.
    pub skipped: Skips,
}

impl Table<'_> {
    /// Tells the table's reader which columns to use, by their names in the header or by their
    /// numbers from 1. With none, the reader tells them from the contents.
    pub fn with_columns(mut self, columns: &[impl AsRef<str>]) -> Result<Self> {
        let columns = || columns.iter().map(|column| column.as_ref().trim());
        let names = || columns().filter(|column| column.parse::<usize>().is_err());
        let named =
            |row: &Row, name: &str| row.columns(&[&name.to_lowercase()]).collect::<Vec<_>>();
        if names().next().is_some() {
            self.take_header(|row| names().all(|name| !named(row, name).is_empty()));
        }
        let width = self.sample().chain(&self.header).map(Row::len).max().unwrap_or(0);
        let find = |column: &str| match (column.parse::<usize>(), &self.header) {
            (Ok(number), _) => number.checked_sub(1 + self.empty_columns).filter(|&it| it < width),
            (_, Some(header)) => named(header, column).try_into().ok().map(|[only]: [_; 1]| only),
            _ => None,
        };
        let found: Option<Vec<usize>> = columns().map(find).collect();
        let is_distinct = |all: &Vec<usize>| (0..all.len()).all(|at| !all[..at].contains(&all[at]));
        self.chosen = found.filter(is_distinct).ok_or_else(|| {
            let top = self.header.iter().chain(self.sample()).next();
            let top: Vec<&str> = top.into_iter().flat_map(Row::cells).take(20).collect();
            let problem = format!(
                "{:?} do not each name one column; use numbers from 1, or names from the header: {:.300}",
                columns().collect::<Vec<_>>(),
                format!("{top:?}")
            );
            Error::file(self.path(), problem)
        })?;
        Ok(self)
    }

    /// The columns that [`with_columns`](Self::with_columns) named, counted from 0.
    pub fn chosen_columns(&self) -> &[usize] {
        &self.chosen
    }

    /// Records the columns that a reader uses, and counts the others as passed over.
    pub fn use_columns(&mut self, columns: &[usize]) {
        let describe = |&column: &usize| {
            let number = column + self.empty_columns + 1;
            match self.header.as_ref().map_or("", |header| header.cell(column)) {
                "" => number.to_string(),
                name => format!("{number} ({:.40})", name.replace(char::is_control, " ")),
            }
        };
        self.report.columns = columns.iter().map(describe).collect();
        let Some(top) = self.header.as_ref().or(self.sample.front()) else { return };
        for _ in (0..top.len()).filter(|column| !columns.contains(column)) {
            self.report.skipped.add("columns that are not used", top.line());
        }
    }
}
