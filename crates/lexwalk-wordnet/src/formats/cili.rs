//! The Collaborative Interlingual Index's maps from ILIs to offsets.

use lexwalk_core::Result;
use lexwalk_core::io::Lines;

use crate::quote::excerpt;
use crate::reading::{DataLines, Ilis, Offset, Part};

/// A part whose concepts are offsets, and their ILIs.
pub(crate) struct Map {
    pub(crate) part: Part,
    pub(crate) ilis: Ilis,
}

fn parse(row: &str) -> Option<(&str, Offset)> {
    let cells = row.split([' ', '\t', ',', ';', '"']);
    let mut cells = cells.filter(|cell| !cell.is_empty());
    let (first, second) = (cells.next()?, cells.next()?);
    let (ili, offset) = match Offset::parse(first) {
        Some(offset) => (second, offset),
        None => (first, Offset::parse(second)?),
    };
    Ilis::is_standard(ili).then_some((ili, offset))
}

pub(super) fn is_row(row: &str) -> bool {
    parse(row).is_some()
}

pub(super) fn is_concept_list(rows: &[&str]) -> bool {
    rows.first().is_some_and(|header| {
        let header = header.to_lowercase();
        header.starts_with("ili\t") && header.contains("\tdefinition")
    })
}

pub(super) fn read(lines: Lines<'_>, mut part: Part) -> Result<Map> {
    let (mut rows, mut ilis) = (DataLines::new(lines, is_row), Ilis::default());
    rows.read_while(|_, row| {
        let (ili, offset) = parse(row).ok_or_else(|| {
            format!(
                "expected an ILI and an offset, as in \"i1 00001740-a\", but found {}",
                excerpt(row)
            )
        })?;
        let concept = part.concept_at(offset)?;
        ilis.set(concept, ili)?;
        Ok(true)
    })?;
    rows.finish(&mut part);
    Ok(Map { part, ilis })
}
