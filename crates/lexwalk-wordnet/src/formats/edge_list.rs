//! Edge lists.

use lexwalk_core::Result;
use lexwalk_core::io::Table;

use crate::reading::layout::{EdgeColumns, check_width};
use crate::reading::{EdgeBatch, Part};

pub(super) fn read(table: &mut Table<'_>, columns: &EdgeColumns, part: &mut Part) -> Result<()> {
    EdgeBatch::add_all(part, |batch| {
        while batch.has_room() {
            let Some(row) = table.next_row()? else { break };
            check_width(row, columns.cells)?;
            let ends = columns.ends.map(|column| row.cell(column));
            if ends.contains(&"") {
                return Err(row.error("an edge needs both a source and a target"));
            }
            let filled = |column: Option<usize>| column.filter(|&at| !row.cell(at).is_empty());
            let relation = filled(columns.relation).map_or("related", |column| row.cell(column));
            let weight = filled(columns.weight).map_or(Ok(1.0), |column| row.number(column))?;
            batch.push(row.line(), ends, relation, weight as f32);
        }
        Ok(())
    })
}
