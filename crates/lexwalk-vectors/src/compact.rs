//! The copy of a model that searches scan.

use std::ops::Range;

use lexwalk_core::{Result, WordId};

use crate::Embeddings;
use crate::flat::Flat;
use crate::search::codes::Codes;

/// A model's codes, grouped by language so that a search in one language reads nothing else.
///
/// The arrays may come from a damaged file, so numbers read from them are clamped.
#[derive(Clone, Debug)]
pub(crate) struct Compact {
    pub(crate) codes: Codes,
    /// The row at each slot.
    pub(crate) rows: Flat<u32>,
    /// The slot of each row.
    pub(crate) slots: Flat<u32>,
    /// For each group of slots, its language bits and where it ends.
    pub(crate) groups: Flat<[u64; 2]>,
}

impl Compact {
    fn new(model: &Embeddings) -> Result<Self> {
        let bits = &*model.words.language_bits;
        let mut rows: Vec<u32> = model.ids().map(|id| id.0).collect();
        rows.sort_by_key(|&row| bits[row as usize]);
        let mut slots = vec![0; rows.len()];
        for (slot, &row) in (0..).zip(&rows) {
            slots[row as usize] = slot;
        }
        let mut end = 0;
        let groups: Vec<[u64; 2]> = rows
            .chunk_by(|&a, &b| bits[a as usize] == bits[b as usize])
            .map(|group| {
                end += group.len() as u64;
                [bits[group[0] as usize], end]
            })
            .collect();
        let codes =
            Codes::new(rows.len(), model.dimensions(), &|slot| model.vector(WordId(rows[slot])))?;
        Ok(Self { codes, rows: rows.into(), slots: slots.into(), groups: groups.into() })
    }

    /// The slots of the groups whose language bits are `wanted`.
    pub(crate) fn runs(&self, wanted: impl Fn(u64) -> bool) -> Vec<Range<usize>> {
        let mut start = 0;
        let run = |&[bits, end]: &[u64; 2]| {
            let run = start..(end as usize).clamp(start, self.rows.len());
            start = run.end;
            wanted(bits).then_some(run)
        };
        self.groups.iter().filter_map(run).collect()
    }

    pub(crate) fn decode(&self, id: WordId) -> Vec<f32> {
        self.codes.decode((self.slots[id.index()] as usize).min(self.slots.len() - 1))
    }

    /// The row at a slot.
    pub(crate) fn row(&self, slot: usize) -> WordId {
        WordId(self.rows[slot].min(self.rows.len() as u32 - 1))
    }
}

impl Embeddings {
    pub(crate) fn compact(&self) -> Result<&Compact> {
        self.compact.try_get(|| Compact::new(self))
    }
}
