//! Delimited tables, as dictionaries, constraints and similarity sets.
#![no_main]

use lexwalk_core::io::{Dictionary, Table, decode, read_constraints};
use lexwalk_eval::SimilaritySet;
use lexwalk_fuzz::{accepted, languages};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let table = || Table::new(decode(input), "input".as_ref());
    accepted(table().and_then(|table| Dictionary::read(table, languages())));
    accepted(table().and_then(|table| read_constraints(table, languages()[0])));
    accepted(table().and_then(|table| SimilaritySet::read(table, languages())));
});
