//! Each row's partners under Equation 2.

use rayon::prelude::*;

/// The distinct partners of each row. A constraint binds both of its words.
#[derive(Debug, Default)]
pub(crate) struct Constraints {
    pub(crate) starts: Vec<usize>,
    pub(crate) partners: Vec<u32>,
}

impl Constraints {
    pub(crate) fn new(rows: usize, pairs: &[[u32; 2]]) -> Self {
        let mut directed: Vec<u64> = pairs
            .iter()
            .filter(|[first, second]| first != second)
            .flat_map(|&[first, second]| [[first, second], [second, first]])
            .map(|[from, to]| u64::from(from) << 32 | u64::from(to))
            .collect();
        directed.par_sort_unstable();
        directed.dedup();
        let starts = (0..=rows as u64)
            .map(|row| directed.partition_point(|pair| pair >> 32 < row))
            .collect();
        Self { starts, partners: directed.iter().map(|&pair| pair as u32).collect() }
    }

    /// The number of distinct pairs.
    pub(crate) fn len(&self) -> usize {
        self.partners.len() / 2
    }

    #[inline]
    pub(crate) fn partners(&self, row: u32) -> &[u32] {
        &self.partners[self.starts[row as usize]..self.starts[row as usize + 1]]
    }
}
