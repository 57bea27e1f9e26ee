//! The `.lexwalk` file, and queries on a damaged one.
#![no_main]

use lexwalk_fuzz::{accepted, question, use_one_thread};
use lexwalk_vectors::Embeddings;
use xxhash_rust::xxh3::xxh3_64;

/// Mends both checksums, which would otherwise stop nearly every input at the door.
fn seal(file: &mut [u8]) -> Option<()> {
    let length = u32::from_le_bytes(*file.get(12..)?.first_chunk()?) as usize;
    let checksum = xxh3_64(file.get(24..24 + length)?);
    file[16..24].copy_from_slice(&checksum.to_le_bytes());
    let (rest, checksum) = file.split_last_chunk_mut()?;
    *checksum = xxh3_64(rest).to_le_bytes();
    Some(())
}

libfuzzer_sys::fuzz_target!(init: use_one_thread(), |input: &[u8]| {
    let mut file = input.to_vec();
    seal(&mut file);
    if let Some(model) = accepted(Embeddings::from_bytes(file)) {
        question(&model);
    }
});
