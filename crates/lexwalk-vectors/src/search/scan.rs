//! Estimating cosines from codes, with the machine's best whole-number instructions.

use std::array;
use std::borrow::Cow;
use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::codes::{Factors, ZERO, encode};
use super::shortlist::Shortlist;
use super::{Hit, Targets};

/// Query codes have seven bits, so that two products always fit in 16.
const QUERY_RANGE: f32 = 63.0;

/// Up to this many queries are scanned for one by one, since they would leave most lanes empty.
const FEW_QUERIES: usize = 3;

struct Query<'a, 't> {
    codes: Vec<i8>,
    unit: f32,
    /// Takes the targets' [`ZERO`] out of a dot product.
    offset: i32,
    shortlist: Shortlist<'a, 't>,
}

impl Query<'_, '_> {
    #[inline(always)]
    fn code(&self, dimension: usize) -> i8 {
        self.codes.get(dimension).copied().unwrap_or(0)
    }
}

/// The best `k` of the slots in `runs` for each vector.
pub(super) fn scan(
    level: Level,
    targets: &Targets<'_>,
    runs: &[Range<usize>],
    vectors: &[Cow<'_, [f32]>],
    k: usize,
) -> Vec<Vec<Hit>> {
    let mut queries: Vec<Query<'_, '_>> = vectors
        .iter()
        .map(|vector| {
            let mut codes = vec![0; vector.len()];
            let Factors { unit, error, .. } = encode(level, vector, QUERY_RANGE, &mut codes);
            let codes: Vec<i8> = codes.into_iter().map(|code| (code ^ ZERO) as i8).collect();
            let offset = -i32::from(ZERO) * codes.iter().map(|&code| i32::from(code)).sum::<i32>();
            Query { codes, unit, offset, shortlist: Shortlist::new(targets, vector, error, k) }
        })
        .collect();
    scan_at(level, targets, runs, &mut queries);
    queries.into_iter().map(|query| query.shortlist.finish()).collect()
}

fn scan_at(
    level: Level,
    targets: &Targets<'_>,
    runs: &[Range<usize>],
    queries: &mut [Query<'_, '_>],
) {
    #[cfg(target_arch = "x86_64")]
    if let Some(simd) = level.as_avx512() {
        return simd.vectorize(
            #[inline(always)]
            || scan_with::<_, 4, 6>(simd, x86::dot_avx512, targets, runs, queries),
        );
    } else if let Some(simd) = level.as_avx2() {
        return simd.vectorize(
            #[inline(always)]
            || scan_with::<_, 2, 4>(simd, x86::dot_avx2, targets, runs, queries),
        );
    }
    dispatch!(level, simd => scan_with::<_, 2, 4>(simd, dot_portable, targets, runs, queries));
}

/// Adds to each lane of the sums the four products of that lane's bytes.
trait Dot<S: Simd>: Fn(S, S::i32s, S::u8s, S::i8s) -> S::i32s + Copy {}
impl<S: Simd, F: Fn(S, S::i32s, S::u8s, S::i8s) -> S::i32s + Copy> Dot<S> for F {}

#[inline(always)]
fn dot_portable<S: Simd>(_: S, sums: S::i32s, row: S::u8s, query: S::i8s) -> S::i32s {
    let (row, query): (S::i16s, S::i16s) = (row.bitcast(), query.bitcast());
    let pairs = (row & 0xff) * (query << 8 >> 8) + (row >> 8 & 0xff) * (query >> 8);
    let pairs: S::i32s = pairs.bitcast();
    sums + (pairs << 16 >> 16) + (pairs >> 16)
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;

    use fearless_simd::prelude::*;
    use fearless_simd::{Avx2, Avx512, i8x32, i8x64, i32x8, i32x16, kernel, u8x32, u8x64};

    kernel!(
        #[inline(always)]
        pub(super) fn dot_avx512(
            simd: Avx512,
            sums: i32x16<Avx512>,
            row: u8x64<Avx512>,
            query: i8x64<Avx512>,
        ) -> i32x16<Avx512> {
            _mm512_dpbusd_epi32(sums.into(), row.into(), query.into()).simd_into(simd)
        }
    );

    kernel!(
        #[inline(always)]
        pub(super) fn dot_avx2(
            simd: Avx2,
            sums: i32x8<Avx2>,
            row: u8x32<Avx2>,
            query: i8x32<Avx2>,
        ) -> i32x8<Avx2> {
            let pairs = _mm256_maddubs_epi16(row.into(), query.into());
            let fours = _mm256_madd_epi16(pairs, _mm256_set1_epi16(1));
            _mm256_add_epi32(sums.into(), fours).simd_into(simd)
        }
    );
}

#[inline(always)]
fn scan_with<S: Simd, const VECTORS: usize, const ROWS: usize>(
    simd: S,
    dot: impl Dot<S>,
    targets: &Targets<'_>,
    runs: &[Range<usize>],
    queries: &mut [Query<'_, '_>],
) {
    for panel in queries.chunks_mut(VECTORS * S::i32s::LEN) {
        if panel.len() > FEW_QUERIES {
            scan_panel::<S, VECTORS, ROWS>(simd, dot, targets, runs, panel);
        } else {
            for query in panel {
                scan_one(simd, dot, targets, runs, query);
            }
        }
    }
}

/// One query, with its dimensions across the lanes. Memory sets the pace.
#[inline(always)]
fn scan_one<S: Simd>(
    simd: S,
    dot: impl Dot<S>,
    targets: &Targets<'_>,
    runs: &[Range<usize>],
    query: &mut Query<'_, '_>,
) {
    let (dimensions, width) = (targets.codes.dimensions, S::i8s::LEN);
    let (bytes, factors) = (&*targets.codes.bytes, &*targets.codes.factors);
    // The last piece runs into the next row, where the query has zeros.
    let pieces: Vec<S::i8s> = (0..dimensions.div_ceil(width))
        .map(|piece| S::i8s::from_fn(simd, |lane| query.code(piece * width + lane)))
        .collect();
    let mut bar = query.shortlist.bar();
    for run in runs {
        for slot in run.clone() {
            let row = &bytes[slot * dimensions..][..pieces.len() * width];
            let mut sums = S::i32s::splat(simd, 0);
            for (codes, &piece) in row.chunks_exact(width).zip(&pieces) {
                sums = dot(simd, sums, S::u8s::from_slice(simd, codes), piece);
            }
            let (error, lift) = targets.margins(slot, factors[slot]);
            let product = (sums.reduce_sum() + query.offset) as f32;
            let reach = product * query.unit * factors[slot].unit + lift;
            if reach >= bar {
                query.shortlist.offer(slot, reach, error);
                bar = query.shortlist.bar();
            }
        }
    }
}

/// A query a lane, against `ROWS` targets at a time, with all the sums in registers.
#[inline(always)]
fn scan_panel<S: Simd, const VECTORS: usize, const ROWS: usize>(
    simd: S,
    dot: impl Dot<S>,
    targets: &Targets<'_>,
    runs: &[Range<usize>],
    queries: &mut [Query<'_, '_>],
) {
    let (dimensions, lanes) = (targets.codes.dimensions, S::i32s::LEN);
    let (bytes, factors) = (&*targets.codes.bytes, &*targets.codes.factors);
    let mut panel = vec![[S::i8s::splat(simd, 0); VECTORS]; dimensions.div_ceil(4)];
    let mut offsets = [S::i32s::splat(simd, 0); VECTORS];
    let mut units = [S::f32s::splat(simd, 0.0); VECTORS];
    // No comparison with NaN holds, so lanes without a query take no offers.
    let mut bars = [S::f32s::splat(simd, f32::NAN); VECTORS];
    for (number, query) in queries.iter().enumerate() {
        let (vector, lane) = (number / lanes, number % lanes);
        for (step, codes) in panel.iter_mut().enumerate() {
            let four: [i8; 4] = array::from_fn(|byte| query.code(4 * step + byte));
            codes[vector].as_mut_slice()[4 * lane..][..4].copy_from_slice(&four);
        }
        offsets[vector][lane] = query.offset;
        units[vector][lane] = query.unit;
        bars[vector][lane] = query.shortlist.bar();
    }
    for run in runs {
        for first in run.clone().step_by(ROWS) {
            let mut rows: [&[[u8; 4]]; ROWS] = [&[]; ROWS];
            for (place, row) in rows.iter_mut().enumerate() {
                let slot = (first + place).min(run.end - 1);
                *row = &bytes[slot * dimensions..].as_chunks().0[..panel.len()];
            }
            let sums = multiply(simd, dot, &panel, rows, offsets);
            for (slot, sums) in (first..run.end).zip(&sums) {
                let (error, lift) = targets.margins(slot, factors[slot]);
                for vector in 0..VECTORS {
                    let products = S::f32s::float_from(sums[vector]);
                    let reach = products * units[vector] * factors[slot].unit + lift;
                    let mut passed = reach.simd_ge(bars[vector]).to_bitmask();
                    while passed != 0 {
                        let lane = passed.trailing_zeros() as usize;
                        passed &= passed - 1;
                        let shortlist = &mut queries[vector * lanes + lane].shortlist;
                        shortlist.offer(slot, reach[lane], error);
                        bars[vector][lane] = shortlist.bar();
                    }
                }
            }
        }
    }
}

#[inline(always)]
fn multiply<S: Simd, const VECTORS: usize, const ROWS: usize>(
    simd: S,
    dot: impl Dot<S>,
    panel: &[[S::i8s; VECTORS]],
    rows: [&[[u8; 4]]; ROWS],
    offsets: [S::i32s; VECTORS],
) -> [[S::i32s; VECTORS]; ROWS] {
    let mut sums = [offsets; ROWS];
    for (step, queries) in panel.iter().enumerate() {
        for row in 0..ROWS {
            let four = S::u32s::splat(simd, u32::from_ne_bytes(rows[row][step])).to_bytes();
            for vector in 0..VECTORS {
                sums[row][vector] = dot(simd, sums[row][vector], four, queries[vector]);
            }
        }
    }
    sums
}
