//! Each row's partners under Equation 2.

use lexwalk_core::SparseRows;

/// The distinct partners of each row. A constraint binds both of its words.
#[derive(Debug, Default)]
pub(crate) struct Constraints(pub(crate) SparseRows<u32>);

impl Constraints {
    pub(crate) fn new(rows: usize, pairs: &[[u32; 2]]) -> Self {
        let directed = pairs
            .iter()
            .filter(|[first, second]| first != second)
            .flat_map(|&[first, second]| [(first as usize, second), (second as usize, first)]);
        let mut partners = SparseRows::group(rows, directed);
        partners.merge_by_key(|&partner| partner, |_, _| {});
        Self(partners)
    }

    /// The number of distinct pairs.
    pub(crate) fn len(&self) -> usize {
        self.0.items().len() / 2
    }

    #[inline]
    pub(crate) fn partners(&self, row: u32) -> &[u32] {
        self.0.row(row as usize)
    }
}
