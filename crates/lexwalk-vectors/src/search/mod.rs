//! Exact nearest-neighbour search.
//!
//! A scan over one-byte codes bounds each cosine from both sides. Only the few rows that the bounds
//! cannot rule out are scored from the real vectors, so results are those of a full search.

pub(crate) mod codes;
mod index;
mod scan;
mod shortlist;

use std::ops::Range;

use fearless_simd::Level;
use rayon::prelude::*;

use codes::{Codes, Factors, Vectors};
pub use index::SearchIndex;

/// How many neighbours a CSLS radius averages over.
pub const CSLS_NEIGHBOURS: usize = 10;

/// What a stored radius of 1 is written as.
pub(crate) const RADIUS_UNITS: f32 = i16::MAX as f32;

/// The queries of one task: a whole number of panels at every SIMD level.
const QUERIES_A_TASK: usize = 64;

/// Less work than this is not worth waking a thread for, so a small search stays off the pool.
const PRODUCTS_A_THREAD: usize = 8 << 20;

/// A row that a search found.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    /// The row's number among the targets.
    pub row: usize,
    /// Its cosine with the query, or its CSLS score.
    pub score: f32,
}

/// The CSLS radii of the targets, by slot. Half of its radius comes off each target's cosine.
#[derive(Clone, Copy)]
pub(crate) enum Penalties<'a> {
    None,
    Radii(&'a [f32]),
    Stored(&'a [i16]),
}

impl Penalties<'_> {
    #[inline(always)]
    fn of(self, slot: usize) -> f32 {
        match self {
            Self::None => 0.0,
            Self::Radii(radii) => radii[slot] * 0.5,
            Self::Stored(radii) => f32::from(radii[slot]) * (0.5 / RADIUS_UNITS),
        }
    }
}

/// What a search looks through.
pub(crate) struct Targets<'a> {
    pub(crate) codes: &'a Codes,
    /// The slots to consider.
    pub(crate) runs: Vec<Range<usize>>,
    /// The row at each slot, if that is not the slot's own number.
    pub(crate) rows: Option<&'a [u32]>,
    /// The real vector at each slot. Without it, the estimates stand as scores.
    pub(crate) exact: Option<&'a Vectors<'a>>,
    pub(crate) penalties: Penalties<'a>,
}

impl Targets<'_> {
    fn row(&self, slot: usize) -> usize {
        self.rows.map_or(slot, |rows| rows[slot] as usize)
    }

    /// A slot's rounding error, and what to add to an estimate for the best score it could have.
    #[inline(always)]
    fn margins(&self, slot: usize, factors: Factors) -> (f32, f32) {
        let error = if self.exact.is_some() { factors.error } else { 0.0 };
        (error, error - self.penalties.of(slot))
    }

    /// What `keep` makes of the best `k` rows for each of `count` queries. Ties go by row.
    pub(crate) fn search<T: Send>(
        &self,
        count: usize,
        queries: &Vectors<'_>,
        k: usize,
        keep: impl Fn(Vec<Hit>) -> T + Sync,
    ) -> Vec<T> {
        let tasks = count.div_ceil(QUERIES_A_TASK);
        let parts = self.parts(count, tasks);
        let task = |task| {
            let numbers = task * QUERIES_A_TASK..count.min((task + 1) * QUERIES_A_TASK);
            self.search_parts(Level::new(), &parts, numbers, queries, k).into_iter().map(&keep)
        };
        match tasks {
            1 => task(0).collect(),
            _ => (0..tasks).into_par_iter().with_max_len(1).flat_map_iter(task).collect(),
        }
    }

    fn search_parts(
        &self,
        level: Level,
        parts: &[Vec<Range<usize>>],
        numbers: Range<usize>,
        queries: &Vectors<'_>,
        k: usize,
    ) -> Vec<Vec<Hit>> {
        let k = k.min(self.len());
        if k == 0 {
            return vec![Vec::new(); numbers.len()];
        }
        let vectors: Vec<_> = numbers.map(queries).collect();
        let scan = |runs: &Vec<_>| scan::scan(level, self, runs, &vectors, k);
        let merge = |mut all: Vec<Vec<Hit>>, more: Vec<Vec<Hit>>| {
            for (hits, more) in all.iter_mut().zip(more) {
                hits.extend(more);
                hits.sort_by(|a, b| b.score.total_cmp(&a.score).then(a.row.cmp(&b.row)));
                hits.truncate(k);
            }
            all
        };
        let mut merged = match parts {
            [runs] => scan(runs),
            _ => parts.par_iter().map(scan).reduce_with(merge).unwrap_or_default(),
        };
        if !matches!(self.penalties, Penalties::None) {
            merged.iter_mut().flatten().for_each(|hit| hit.score *= 2.0);
        }
        merged
    }

    fn len(&self) -> usize {
        self.runs.iter().map(Range::len).sum()
    }

    /// The runs, cut into equal shares if the tasks alone would leave threads idle.
    fn parts(&self, queries: usize, tasks: usize) -> Vec<Vec<Range<usize>>> {
        let products = (self.len() * self.codes.dimensions).saturating_mul(queries);
        let count = match products / PRODUCTS_A_THREAD {
            0 | 1 => 1,
            worthwhile => worthwhile.min(rayon::current_num_threads().div_ceil(tasks)),
        };
        let cut = |run: &Range<usize>, part: usize| run.start + run.len() * part / count;
        (0..count)
            .map(|part| self.runs.iter().map(|run| cut(run, part)..cut(run, part + 1)).collect())
            .collect()
    }
}

/// The mean score, or 0 of no hits.
pub(crate) fn mean_score(hits: Vec<Hit>) -> f32 {
    hits.iter().map(|hit| hit.score).sum::<f32>() / hits.len().max(1) as f32
}

#[cfg(test)]
mod tests {
    use std::borrow::Cow;

    use rand::{Rng, SeedableRng};

    use super::*;
    use crate::lookup::cosine;

    fn levels() -> Vec<Level> {
        let levels = [Level::new(), Level::baseline()].into_iter();
        #[cfg(target_arch = "x86_64")]
        let levels = levels.chain(Level::new().as_avx2().map(Level::Avx2));
        levels.collect()
    }

    /// Spread rows, near copies that the codes cannot tell apart, exact copies, and extremes.
    fn awkward_rows(count: usize, dimensions: usize) -> Vec<Vec<f32>> {
        let mut random = rand_pcg::Pcg64::seed_from_u64(dimensions as u64);
        let mut rows: Vec<Vec<f32>> = Vec::new();
        for row in 0..count {
            let mut value = |column: usize| match (row % 8, random.random_range(-1.0..1.0f32)) {
                (0, noise) => noise,
                (1..=3, noise) => rows[0][column] + noise * 0.003,
                (4, _) => rows[0][column],
                (5, noise) => noise * 1e30,
                (6, noise) => noise.powi(9) * 1e-38,
                _ => 0.0,
            };
            let row = (0..dimensions).map(&mut value).collect();
            rows.push(row);
        }
        rows
    }

    #[test]
    fn every_simd_level_finds_what_a_full_search_finds() {
        for (dimensions, queries, k) in
            [(1, 9, 3), (7, 70, 1), (50, 2, 10), (64, 9, 2000), (131, 17, 10)]
        {
            let rows = awkward_rows(1501, dimensions);
            let vectors = |row: usize| Cow::Borrowed(&rows[row][..]);
            let radii: Vec<f32> = (0..rows.len()).map(|row| (row % 5) as f32 * 0.01).collect();
            let codes = Codes::new(rows.len(), dimensions, &vectors).unwrap();
            let targets = Targets {
                codes: &codes,
                runs: vec![0..1400, 1450..1501],
                rows: None,
                exact: Some(&vectors),
                penalties: Penalties::Radii(&radii),
            };
            let full_search = |query: usize| {
                let score = |row: usize| 2.0 * cosine(&rows[query], &rows[row]) - radii[row];
                let slots = targets.runs.iter().cloned().flatten();
                let mut hits: Vec<Hit> = slots.map(|row| Hit { row, score: score(row) }).collect();
                hits.sort_by(|a, b| b.score.total_cmp(&a.score));
                hits.truncate(k);
                hits
            };
            let expected: Vec<_> = (0..queries).map(full_search).collect();
            let parts = [vec![0..5, 5..1333], vec![1333..1400, 1450..1501]];
            for level in levels() {
                let found = targets.search_parts(level, &parts, 0..queries, &vectors, k);
                assert!(found == expected, "{level:?}, {dimensions} dimensions");
            }
        }
    }
}
