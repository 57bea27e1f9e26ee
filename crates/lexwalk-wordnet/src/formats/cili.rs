//! The Collaborative Interlingual Index's maps from ILIs to offsets.

use lexwalk_core::Result;
use lexwalk_core::io::Lines;

use super::{Offset, Part, Rows};
use crate::quote::excerpt;

fn parse(row: &str) -> Option<(&str, Offset)> {
    let cells = row.split([' ', '\t', ',', ';', '"']);
    let mut cells = cells.filter(|cell| !cell.is_empty());
    let (first, second) = (cells.next()?, cells.next()?);
    let (ili, offset) = match Offset::parse(first) {
        Some(offset) => (second, offset),
        None => (first, Offset::parse(second)?),
    };
    let is_ili = ili.strip_prefix(['i', 'I'])?.parse::<u32>().is_ok();
    is_ili.then_some((ili, offset))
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

pub(super) fn read(lines: Lines<'_>, part: &mut Part) -> Result<()> {
    let mut rows = Rows::new(lines, is_row);
    rows.read_while(|_, row| {
        let (ili, offset) = parse(row).ok_or_else(|| {
            format!(
                "expected an ILI and an offset, as in \"i1 00001740-a\", but found {}",
                excerpt(row)
            )
        })?;
        let concept = part.concept_at(offset)?;
        part.ilis.set(concept, ili)?;
        Ok(true)
    })?;
    rows.finish(&mut part.skipped);
    Ok(())
}
