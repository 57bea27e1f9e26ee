//! What the benchmarks share.
#![allow(dead_code, reason = "each benchmark uses its own part")]

pub(crate) mod generated;

use std::time::Duration;

use criterion::Criterion;
use lexwalk::{Chunk, Corpus};
use rayon::prelude::*;

/// About two seconds a benchmark, unless the command line asks for more.
pub(crate) fn brief() -> Criterion {
    Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_millis(1500))
}

/// Produces every chunk of an epoch, on all threads, as the trainer would.
pub(crate) fn read_epoch(corpus: &dyn Corpus) -> lexwalk::Result<()> {
    (0..corpus.chunks())
        .into_par_iter()
        .try_for_each_init(Chunk::default, |chunk, number| corpus.read(0, number, chunk))
}
