//! What the machine can do at best, on all threads: random row updates and multiply-adds.

use std::hint::black_box;
use std::time::Instant;

use anyhow::Result;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use memmap2::MmapMut;
use rand::Rng;
use rayon::prelude::*;
use serde_json::{Value, json};

use crate::support::generated::random;

/// A cache line of 16-bit values.
type Line = [i16; 32];

const UPDATES: usize = 2_000_000;
/// How many updates ahead a row is asked for.
const LEAD: usize = 8;
/// Enough independent sums to keep every multiplier busy, and few enough for AVX2's registers.
const SUMS: usize = 12;
const ROUNDS: usize = 50_000_000;

/// Measures each limit, as a rate a second.
#[derive(clap::Args)]
pub(crate) struct Limits {
    /// The rows in the table that is updated.
    #[arg(long)]
    rows: usize,
}

impl Limits {
    pub(crate) fn run(self) -> Result<Value> {
        let level = Level::new();
        Ok(json!({
            "rows_1200": row_updates(self.rows, 1200)?,
            "rows_640": row_updates(self.rows, 640)?,
            "f32": rate(|| dispatch!(level, simd => multiply_floats(simd))),
            "i16": rate(|| dispatch!(level, simd => multiply_integers(simd))),
        }))
    }
}

/// Runs `work` on every thread, and gives the sum of its counts a second.
fn rate(work: impl Fn() -> usize + Sync) -> f64 {
    let began = Instant::now();
    rayon::broadcast(|_| work()).iter().sum::<usize>() as f64 / began.elapsed().as_secs_f64()
}

/// Each thread updates its own share of the table. Rows are padded to whole cache lines.
fn row_updates(rows: usize, bytes: usize) -> Result<f64> {
    let (threads, width) = (rayon::current_num_threads(), bytes.div_ceil(size_of::<Line>()));
    let own_rows = rows.div_ceil(threads);
    let mut table = MmapMut::map_anon(threads * own_rows * width * size_of::<Line>())?;
    // Only advice, as in the trainer: a kernel without huge pages refuses it.
    #[cfg(target_os = "linux")]
    let _ = table.advise(memmap2::Advice::HugePage);
    table.fill(1);
    let mut random = random();
    let starts: Vec<_> =
        (0..UPDATES + LEAD).map(|_| width * random.random_range(0..own_rows)).collect();

    let began = Instant::now();
    bytemuck::cast_slice_mut(&mut table).par_chunks_mut(own_rows * width).for_each(|lines| {
        dispatch!(Level::new(), simd => update(simd, lines, &starts, width));
    });
    Ok((threads * UPDATES) as f64 / began.elapsed().as_secs_f64())
}

#[inline(always)]
fn update<S: Simd>(simd: S, lines: &mut [Line], starts: &[usize], width: usize) {
    for (&start, &upcoming) in starts.iter().zip(&starts[LEAD..]) {
        for line in 0..width {
            prefetch(&lines[upcoming + line]);
            for values in lines[start + line].chunks_exact_mut(S::i16s::LEN) {
                let sum = S::i16s::from_slice(simd, values) + 1;
                values.copy_from_slice(sum.as_slice());
            }
        }
    }
}

#[inline(always)]
#[allow(unsafe_code, unused_variables, reason = "only x86-64 has a stable prefetch")]
fn prefetch(line: &Line) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has the instruction, and it changes nothing in memory.
    unsafe {
        std::arch::x86_64::_mm_prefetch(line.as_ptr().cast(), std::arch::x86_64::_MM_HINT_T0);
    }
}

#[inline(always)]
fn multiply_floats<S: Simd>(simd: S) -> usize {
    S::f32s::LEN
        * repeat(
            S::f32s::splat(simd, 0.5),
            #[inline(always)]
            |sum, by| sum.mul_add(by, by),
        )
}

#[inline(always)]
fn multiply_integers<S: Simd>(simd: S) -> usize {
    let term = black_box(S::i16s::splat(simd, 7));
    S::i16s::LEN
        * repeat(
            S::i16s::splat(simd, 3),
            #[inline(always)]
            |sum, by| sum * by + term,
        )
}

/// Takes steps on values that stay in registers, and says how many.
#[inline(always)]
fn repeat<V: Copy>(value: V, step: impl Fn(V, V) -> V) -> usize {
    let (mut sums, by) = black_box(([value; SUMS], value));
    for _ in 0..ROUNDS {
        for sum in &mut sums {
            *sum = step(*sum, by);
        }
    }
    black_box(sums);
    SUMS * ROUNDS
}
