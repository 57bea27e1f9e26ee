//! Edge lists.

use lexwalk_core::io::Table;
use lexwalk_core::{Error, Result};

use super::batches::{BATCH_BYTES, overlap};
use super::columns::EdgeColumns;
use super::strings::Strings;
use crate::{ConceptId, GraphBuilder};

#[derive(Debug, Default)]
struct Batch {
    /// Two for each row.
    ids: Strings,
    relations: Strings,
    lines_and_weights: Vec<(u64, f32)>,
}

pub(super) fn read(
    mut table: Table<'_>,
    columns: &EdgeColumns,
    builder: &mut GraphBuilder,
) -> Result<()> {
    let path = table.path().to_owned();
    overlap(
        || next_batch(&mut table, columns),
        |batch| add(&batch, builder).map_err(|(line, cause)| Error::line(&path, line, cause)),
    )
}

fn next_batch(table: &mut Table<'_>, columns: &EdgeColumns) -> Result<Option<Batch>> {
    let mut batch = Batch::default();
    while batch.ids.bytes() + batch.relations.bytes() < BATCH_BYTES {
        let Some(row) = table.next_row()? else { break };
        for id in columns.ends.map(|column| row.cell(column)) {
            if id.is_empty() {
                return Err(row.error("an edge needs both a source and a target"));
            }
            batch.ids.push(id);
        }
        let relation = columns.relation.map(|column| row.cell(column));
        batch.relations.push(relation.filter(|name| !name.is_empty()).unwrap_or("related"));
        let weight = columns.weight.filter(|&column| !row.cell(column).is_empty());
        let weight = weight.map_or(Ok(1.0), |column| row.number(column))?;
        batch.lines_and_weights.push((row.line(), weight as f32));
    }
    Ok((batch.ids.len() > 0).then_some(batch))
}

fn add(batch: &Batch, builder: &mut GraphBuilder) -> Result<(), (u64, Error)> {
    let known = builder.concepts.ids.find_many(batch.ids.len(), &|index| batch.ids.get(index));
    for (row, &(line, weight)) in batch.lines_and_weights.iter().enumerate() {
        let mut add_row = || {
            let mut end = |index: usize| {
                known[index]
                    .map(ConceptId)
                    .map_or_else(|| builder.concept(batch.ids.get(index)), Ok)
            };
            let (source, target) = (end(2 * row)?, end(2 * row + 1)?);
            builder.weighted_edge(source, target, batch.relations.get(row), weight)
        };
        add_row().map_err(|cause| (line, cause))?;
    }
    Ok(())
}
