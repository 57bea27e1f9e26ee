//! The `.lexwalk` file: a header, arrays that are used in place, and a checksum.
//!
//! docs/formats.md gives the layout.

mod read;
mod write;

use std::collections::BTreeMap;

use bytemuck::{Pod, Zeroable};
use lexwalk_core::function_words::FunctionWords;
use lexwalk_core::{Language, SpellingRule, Spellings};
use serde::{Deserialize, Serialize};

pub(crate) use read::NativeFile;
pub(super) use read::read;
pub(super) use write::write;

use crate::concepts::table::Names;
use crate::constants::Constants;
use crate::{Metadata, Storage};

pub(super) const MAGIC: [u8; 8] = *b"LEXWALK\0";
/// The version that is written. Version 1 has no concepts and no constants.
const VERSION: u32 = 2;

/// Every section starts on a cache line.
const ALIGNMENT: usize = 64;
const CHECKSUM_BYTES: usize = 8;

/// The arrays are used as they lie, so the machine's byte order must be the file's.
const WRONG_BYTE_ORDER: Option<&str> = if cfg!(target_endian = "big") {
    Some("native models need a little-endian machine")
} else {
    None
};

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Preamble {
    magic: [u8; 8],
    version: u32,
    header_bytes: u32,
    header_checksum: u64,
}

#[derive(Serialize, Deserialize)]
struct Header {
    rows: u32,
    dimensions: usize,
    storage: Storage,
    normalisation: SpellingRule,
    spellings: Spellings,
    languages: Vec<Language>,
    metadata: Metadata,
    #[serde(default)]
    constants: Constants,
    #[serde(default)]
    function_words: Option<FunctionWords>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    concepts: Option<ConceptHeader>,
    /// The length of all the sections with their padding.
    body_bytes: usize,
    /// Where each section starts and ends, counted from the start of the first.
    sections: BTreeMap<String, [usize; 2]>,
}

#[derive(Serialize, Deserialize)]
struct ConceptHeader {
    count: u32,
    #[serde(flatten)]
    names: Names,
}

/// Where the sections start, after a header of this length.
fn body_start(header_bytes: usize) -> usize {
    (size_of::<Preamble>() + header_bytes).next_multiple_of(ALIGNMENT)
}

fn radii_section(place: usize) -> String {
    format!("radii.{place}")
}
