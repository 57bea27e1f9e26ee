//! The tables as flat bytes, which are used in place and may be damaged.
//!
//! All numbers are little-endian. After a header come the entries in the order of their keys, the
//! tallies in the order of their hashes, and the entries' text.

use std::ops::Range;

use half::bf16;
use lexwalk_core::WordId;

use super::facts::{Fact, Place, Tally};

/// The number of entries and of tallies as `u32`, and the cosine of chance as `f32`.
const HEADER_BYTES: usize = 12;

/// The text's start and the row as `u32`; then a byte each for the lengths of the key and of the
/// spelling, the kind and language, and the rarity.
const ENTRY_BYTES: usize = 12;

/// The hash as `u32`, then the count and the sum as `bf16`.
const TALLY_BYTES: usize = 8;

/// The longest key or spelling that an entry can hold.
pub(super) const TEXT_BYTES: usize = u8::MAX as usize;

/// Why a key leads to a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    /// It is the key of the row's word.
    Word,
    /// It is the key of a word that occurs in the row's phrase, and has no row itself.
    Mention,
    /// It is the key of the row's phrase.
    Phrase,
}

/// A key, and a row that it leads to.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry<'a> {
    pub(super) key: &'a [u8],
    /// The spelling of a mention. Other entries have their row's, and leave this empty.
    pub(super) spelling: &'a [u8],
    pub(super) row: WordId,
    pub(super) kind: Kind,
    pub(super) language: Place,
    /// Eight times the binary logarithm of the row's rank in its language.
    pub(super) rarity: u8,
}

#[derive(Clone, Copy)]
pub(super) struct Tables<'a> {
    entries: &'a [[u8; ENTRY_BYTES]],
    tallies: &'a [[u8; TALLY_BYTES]],
    text: &'a [u8],
    /// The cosine that few unrelated words exceed.
    pub(super) chance: f32,
}

/// Lays out entries and tallies that are in order.
pub(super) fn encode(entries: &[Entry<'_>], tallies: &[(u32, Tally)], chance: f32) -> Vec<u8> {
    let header = [entries.len() as u32, tallies.len() as u32, chance.to_bits()];
    let (mut bytes, mut text) = (header.map(u32::to_le_bytes).concat(), Vec::new());
    for entry in entries {
        bytes.extend([text.len() as u32, entry.row.0].map(u32::to_le_bytes).as_flattened());
        let kind_and_language = (entry.kind as u8) << 6 | entry.language;
        let [key, spelling] = [entry.key, entry.spelling].map(|text| text.len() as u8);
        bytes.extend([key, spelling, kind_and_language, entry.rarity]);
        text.extend_from_slice(entry.key);
        text.extend_from_slice(entry.spelling);
    }
    for &(hash, Tally { count, close }) in tallies {
        bytes.extend(hash.to_le_bytes());
        bytes.extend([count, close].map(|sum| bf16::from_f32(sum).to_le_bytes()).as_flattened());
    }
    bytes.append(&mut text);
    bytes
}

#[inline]
fn number<const N: usize>(bytes: &[u8; N], at: usize) -> u32 {
    u32::from_le_bytes([bytes[at], bytes[at + 1], bytes[at + 2], bytes[at + 3]])
}

impl<'a> Tables<'a> {
    /// Fails if the bytes are fewer than their header says.
    pub(super) fn new(bytes: &'a [u8]) -> Option<Self> {
        let (header, rest) = bytes.split_first_chunk::<HEADER_BYTES>()?;
        let size = |at, each: usize| each.checked_mul(number(header, at) as usize);
        let (entries, rest) = rest.split_at_checked(size(0, ENTRY_BYTES)?)?;
        let (tallies, text) = rest.split_at_checked(size(4, TALLY_BYTES)?)?;
        let chance = f32::from_bits(number(header, 8));
        Some(Self { entries: entries.as_chunks().0, tallies: tallies.as_chunks().0, text, chance })
    }

    pub(super) fn all(&self) -> Range<usize> {
        0..self.entries.len()
    }

    #[inline]
    fn text(&self, start: usize, length: u8) -> &'a [u8] {
        self.text.get(start..).and_then(|rest| rest.get(..length.into())).unwrap_or_default()
    }

    #[inline]
    fn key(&self, entry: &[u8; ENTRY_BYTES]) -> &'a [u8] {
        self.text(number(entry, 0) as usize, entry[8])
    }

    #[inline]
    pub(super) fn entry(&self, index: usize) -> Entry<'a> {
        let bytes = &self.entries[index];
        let [.., key_length, spelling_length, kind_and_language, rarity] = *bytes;
        let spelling_start = (number(bytes, 0) as usize).saturating_add(key_length.into());
        let kinds = [Kind::Word, Kind::Mention, Kind::Phrase, Kind::Phrase];
        Entry {
            key: self.key(bytes),
            spelling: self.text(spelling_start, spelling_length),
            row: WordId(number(bytes, 4)),
            kind: kinds[usize::from(kind_and_language >> 6)],
            language: kind_and_language & 63,
            rarity,
        }
    }

    /// The first entry of `range` whose key is not before `key`.
    pub(super) fn seek(&self, range: Range<usize>, key: &[u8]) -> usize {
        range.start + self.entries[range].partition_point(|entry| self.key(entry) < key)
    }

    /// The entries of `range` whose keys start with `start`.
    pub(super) fn starting(&self, range: Range<usize>, start: &[u8]) -> Range<usize> {
        let first = self.seek(range.clone(), start);
        let rest = &self.entries[first..range.end];
        first..first + rest.partition_point(|entry| self.key(entry).starts_with(start))
    }

    /// The entries of `range` with this key.
    pub(super) fn keyed(&self, range: Range<usize>, key: &[u8]) -> impl Iterator<Item = Entry<'a>> {
        let entries = (self.seek(range.clone(), key)..range.end).map(|index| self.entry(index));
        entries.take_while(move |entry| entry.key == key)
    }

    /// Hashes are spread evenly, so interpolation comes within a few places of one in three reads,
    /// where a binary search would miss the cache twenty times.
    fn find_tally(&self, hash: u32) -> Option<usize> {
        let count = self.tallies.len();
        let (last, key) = (count.checked_sub(1)?, |at: usize| number(&self.tallies[at], 0));
        let distance =
            |from: u32| (((i64::from(hash) - i64::from(from)) * count as i64) >> 32) as isize;
        let mut at = distance(0) as usize;
        for _ in 0..2 {
            at = at.saturating_add_signed(distance(key(at))).min(last);
        }
        while at > 0 && key(at) > hash {
            at -= 1;
        }
        while at < last && key(at) < hash {
            at += 1;
        }
        (key(at) == hash).then_some(at)
    }

    pub(super) fn tally(&self, fact: Fact<'_>) -> Tally {
        self.find_tally(fact.hash()).map_or(Tally::default(), |index| {
            let [.., a, b, c, d] = self.tallies[index];
            let [count, close] = [[a, b], [c, d]].map(|sum| bf16::from_le_bytes(sum).to_f32());
            Tally { count, close }
        })
    }
}
