//! Going through the lines of a file, and saying where their problems are.

use lexwalk_core::Result;
use lexwalk_core::io::Lines;

use super::{Part, Problem};
use crate::report::Skips;

pub(crate) const TITLES: &str = "lines above the first row";

/// Calls `read` with each line that is not blank.
pub(crate) fn for_each_line(
    mut lines: Lines<'_>,
    part: &mut Part,
    mut read: impl FnMut(&mut Part, &str) -> Result<(), Problem>,
) -> Result<()> {
    read_while(&mut lines, |number, line| read(part.at(number), line).map(|()| true))
}

fn read_while(
    lines: &mut Lines<'_>,
    mut read: impl FnMut(u64, &str) -> Result<bool, Problem>,
) -> Result<()> {
    while let Some((number, line)) = lines.next_line()? {
        let goes_on = if line.trim_start().is_empty() { Ok(true) } else { read(number, line) };
        if !goes_on.map_err(|Problem(problem)| lines.error(problem))? {
            break;
        }
    }
    Ok(())
}

/// Trimmed lines, without `#` comments or the titles above the first line that `is_row` accepts.
pub(crate) struct DataLines<'a> {
    lines: Lines<'a>,
    is_row: fn(&str) -> bool,
    started: bool,
    titles: Skips,
}

impl<'a> DataLines<'a> {
    pub(crate) fn new(lines: Lines<'a>, is_row: fn(&str) -> bool) -> Self {
        Self { lines, is_row, started: false, titles: Skips::default() }
    }

    /// Calls `read` with the next rows and their line numbers, for as long as it answers yes.
    pub(crate) fn read_while(
        &mut self,
        mut read: impl FnMut(u64, &str) -> Result<bool, Problem>,
    ) -> Result<()> {
        read_while(&mut self.lines, |number, line| {
            let row = line.trim();
            if row.starts_with('#') {
                return Ok(true);
            }
            self.started = self.started || (self.is_row)(row);
            if self.started {
                return read(number, row);
            }
            self.titles.add(TITLES, number, row);
            Ok(true)
        })
    }

    /// Counts the titles as skipped, since one of them could be a faulty row.
    pub(crate) fn finish(self, part: &mut Part) {
        part.skipped.extend(self.titles);
    }
}
