//! lexwalk's side of `benches/compare`. `driver --measure JOB ...` does one job and prints its
//! figures as JSON. A process for each job keeps one job's peak memory out of the next one's.

mod corpora;
mod inputs;
mod limits;
#[path = "../support/mod.rs"]
mod support;
mod vectors;

use std::time::Instant;

use anyhow::Result;
use clap::Parser;
use serde_json::json;

#[derive(Parser)]
enum Job {
    Generate(inputs::Generate),
    Load(corpora::Load),
    Walk(corpora::Walk),
    Tokenise(corpora::Tokenise),
    Train(corpora::Train),
    Convert(vectors::Convert),
    Score(vectors::Score),
    Query(vectors::Query),
    Map(vectors::Map),
    Csls(vectors::Csls),
    Limits(limits::Limits),
}

fn main() -> Result<()> {
    // `cargo bench` and `cargo test` start this program too, with flags and filters of their own.
    if std::env::args_os().nth(1).is_none_or(|first| first != "--measure") {
        return Ok(());
    }
    let mut figures = match Job::parse_from(std::env::args_os().skip(1)) {
        Job::Generate(job) => job.run(),
        Job::Load(job) => job.run(),
        Job::Walk(job) => job.run(),
        Job::Tokenise(job) => job.run(),
        Job::Train(job) => job.run(),
        Job::Convert(job) => job.run(),
        Job::Score(job) => job.run(),
        Job::Query(job) => job.run(),
        Job::Map(job) => job.run(),
        Job::Csls(job) => job.run(),
        Job::Limits(job) => job.run(),
    }?;
    figures["peak_bytes"] = json!(peak_bytes());
    println!("{figures}");
    Ok(())
}

/// Some work's result, and the seconds that it took.
fn time<T, E>(work: impl FnOnce() -> Result<T, E>) -> Result<(T, f64), E> {
    let began = Instant::now();
    work().map(|result| (result, began.elapsed().as_secs_f64()))
}

/// On Linux, the peak resident memory. `getrusage` would count that of the parent as well.
fn peak_bytes() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(1024 * kibibytes.parse::<u64>().ok()?)
}
