//! Saving a run in progress, and picking it up again.
//!
//! A checkpoint is [`MAGIC`], four little-endian 64-bit numbers (the next turn, the recent loss's
//! sum and pairs as `f64`, and an XXH3 checksum of the rest), a byte for each word of the corpus
//! that says whether it has come up, and the padded 16-bit weights in the machine's byte order.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::PathBuf;
use std::sync::atomic::Ordering;
use std::time::Duration;

use lexwalk_core::io::{check_writable, write_atomically};
use lexwalk_core::{Chunk, Error, Result};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::Xxh3;

use crate::Settings;
use crate::loss::Loss;
use crate::run::{Run, State};

const MAGIC: &[u8; 16] = b"lexwalk-resume-1";
/// How many chunks, spread over the corpus, go into a run's fingerprint.
const SAMPLED_CHUNKS: u64 = 64;

/// Where and how often to save a run, so that it can be resumed.
///
/// A run is saved after each interval, when it is cancelled and when it ends. A later run with the
/// same corpus, constraints and settings (threads and SIMD aside) goes on from there. Any other run
/// starts afresh, in a file of its own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Checkpoints {
    /// The folder for the files. It is created if need be.
    pub folder: PathBuf,
    /// The training time between saves.
    pub interval: Duration,
}

/// The checkpoint of one run.
#[derive(Debug)]
pub(crate) struct Checkpoint {
    pub(crate) path: PathBuf,
}

impl Checkpoint {
    /// Names the checkpoint after everything that decides the run, its starting weights included.
    pub(crate) fn of(run: &Run<'_>, state: &mut State, checkpoints: &Checkpoints) -> Result<Self> {
        let mut fingerprint = Xxh3::new();
        let settings = Settings { threads: None, simd: None, ..run.settings.clone() };
        fingerprint.update(
            &serde_json::to_vec(&settings)
                .map_err(|cause| Error::file(&checkpoints.folder, cause))?,
        );
        let vocabulary = run.corpus.vocabulary();
        for word in vocabulary.ids() {
            vocabulary
                .languages_of(word)
                .for_each(|language| fingerprint.update(language.as_str().as_bytes()));
            ["/", vocabulary.spelling(word), "\n"]
                .iter()
                .for_each(|part| fingerprint.update(part.as_bytes()));
        }
        fingerprint.update(bytemuck::cast_slice(vocabulary.counts()));
        let partners = &run.constraints.0;
        (0..partners.len())
            .for_each(|row| fingerprint.update(&partners.range(row).end.to_le_bytes()));
        fingerprint.update(bytemuck::cast_slice(partners.items()));
        fingerprint.update(&run.turns().to_le_bytes());
        let (mut chunk, chunks) = (Chunk::default(), run.corpus.chunks());
        for number in (0..chunks).step_by(chunks.div_ceil(SAMPLED_CHUNKS).max(1) as usize) {
            run.corpus.read(0, number, &mut chunk)?;
            chunk.words().iter().for_each(|word| fingerprint.update(&word.0.to_le_bytes()));
            chunk
                .sentences()
                .for_each(|sentence| fingerprint.update(&sentence.len().to_le_bytes()));
        }
        fingerprint.update(shared_bytes(run, state));

        fs::create_dir_all(&checkpoints.folder)
            .map_err(|cause| Error::io(&checkpoints.folder, cause))?;
        let path = checkpoints.folder.join(format!("{:016x}.checkpoint", fingerprint.digest()));
        check_writable(&path)?;
        Ok(Self { path })
    }

    pub(crate) fn save(&self, run: &Run<'_>, state: &mut State) -> Result<()> {
        let loss = state.recent_loss();
        let numbers =
            [*state.turn.get_mut(), loss.sum.to_bits(), loss.pairs.to_bits()].map(u64::to_le_bytes);
        let seen: Vec<u8> =
            run.rows.seen.iter().map(|seen| seen.load(Ordering::Relaxed).into()).collect();
        let weights = shared_bytes(run, state);
        let checksum = checksum([numbers.as_flattened(), &seen, weights]);
        write_atomically(&self.path, |file| {
            [MAGIC, numbers.as_flattened(), &checksum, &seen, weights]
                .iter()
                .try_for_each(|part| file.write_all(part))
        })
    }

    /// Puts the run back as it was saved, if it was.
    pub(crate) fn restore(&self, run: &Run<'_>, state: &mut State) -> Result<()> {
        let mut file = match File::open(&self.path) {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(()),
            opened => opened.map_err(|cause| Error::io(&self.path, cause))?,
        };
        let (mut magic, mut numbers, mut stated) = ([0; MAGIC.len()], [[0; 8]; 3], [0; 8]);
        let mut seen = vec![0; run.rows.seen.len()];
        let weights = shared_bytes(run, state);
        let parts = [&mut magic[..], numbers.as_flattened_mut(), &mut stated, &mut seen, weights];
        let read = parts.into_iter().try_for_each(|part| file.read_exact(part));
        if read.is_err()
            || magic != *MAGIC
            || stated != checksum([numbers.as_flattened(), &seen, weights])
        {
            return Err(Error::file(
                &self.path,
                "the checkpoint is damaged or from a newer lexwalk; delete it to start afresh",
            ));
        }
        let [turn, sum, pairs] = numbers.map(u64::from_le_bytes);
        state.turn = turn.into();
        state.loss = Loss { sum: f64::from_bits(sum), pairs: f64::from_bits(pairs) }.into();
        run.rows
            .seen
            .iter()
            .zip(seen)
            .for_each(|(flag, seen)| flag.store(seen != 0, Ordering::Relaxed));
        Ok(())
    }
}

/// The weights without the threads' private copies.
fn shared_bytes<'s>(run: &Run<'_>, state: &'s mut State) -> &'s mut [u8] {
    let values = run.rows.len() * 2 * state.weights.width();
    bytemuck::cast_slice_mut(&mut state.weights.values()[..values])
}

fn checksum(parts: [&[u8]; 3]) -> [u8; 8] {
    let mut hasher = Xxh3::new();
    parts.iter().for_each(|part| hasher.update(part));
    hasher.digest().to_le_bytes()
}
