//! Saved mappings.
#![no_main]

use lexwalk_fuzz::{accepted, use_one_thread};
use lexwalk_mapping::Mapping;
use ndarray::Array2;

libfuzzer_sys::fuzz_target!(init: use_one_thread(), |input: &[u8]| {
    let Some(mapping) = accepted(Mapping::read(input, "input".as_ref())) else { return };
    for dimensions in 1..4 {
        let vectors = Array2::eye(dimensions);
        accepted(mapping.apply_source(vectors.view()));
        accepted(mapping.apply_target(vectors.view()));
    }
});
