//! A cache from the raw bytes of a span to its ids.

use std::ops::Range;

use lexwalk_core::{WordId, prefetch};
use xxhash_rust::xxh3::xxh3_128;

/// Spans are looked up this many at a time.
pub(super) const BATCH: usize = 128;

const KEY_BYTES: usize = 16;
const MOST_IDS: usize = 3;

/// A span's [`Key::span`], and what it turns into.
#[derive(Clone, Copy, Default)]
struct Entry {
    span: u128,
    ids: [WordId; MOST_IDS],
    length: u8,
    is_used: bool,
}

/// The first span that came, which tends to be a common one, and the latest: one cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Entry; 2]);

/// A span as the cache looks for it.
#[derive(Clone, Copy, Default)]
pub(super) struct Key {
    /// The bytes, padded with the zero that no text has; or a hash too long to collide by chance.
    span: u128,
    bucket: usize,
}

#[derive(Default)]
pub(super) struct Cache {
    buckets: Vec<Bucket>,
    bytes_seen: usize,
    shift: u32,
    fetched: Vec<WordId>,
}

impl Cache {
    /// Grows with the text, up to 16 MB, so that a short text does not pay for a large cache.
    pub(super) fn prepare(&mut self, text_bytes: usize) {
        self.bytes_seen = self.bytes_seen.saturating_add(text_bytes);
        let bits = match self.bytes_seen {
            ..0x4000 => 8,
            0x4000..0x10_0000 => 14,
            _ => 18,
        };
        if self.buckets.len() < 1 << bits {
            (self.buckets, self.shift) = (vec![Bucket::default(); 1 << bits], 64 - bits);
        }
    }

    /// Makes a span's key, and asks for its bucket, which will have come when the batch is fetched.
    #[inline(always)]
    pub(super) fn key(&self, text: &[u8], place: Range<usize>) -> Key {
        let span = match (text[place.start..].first_chunk(), KEY_MASKS.get(place.end - place.start))
        {
            (Some(&bytes), Some(mask)) => u128::from_le_bytes(bytes) & mask,
            _ => unusual_key(&text[place]),
        };
        // A collision only costs a trip through the slow path, so the hash need not resist attack.
        let high = ((span >> 64) as u64).wrapping_mul(0xbf58_476d_1ce4_e5b9).rotate_left(32);
        let hash = (span as u64 ^ high).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let bucket = (hash >> self.shift) as usize;
        prefetch(self.buckets.as_ptr().wrapping_add(bucket));
        Key { span, bucket }
    }

    /// Appends the ids of a batch's spans up to the first that is not cached, and counts the spans.
    #[inline]
    pub(super) fn fetch(&mut self, keys: &[Key], ids: &mut Vec<WordId>) -> usize {
        self.fetched.resize(BATCH * MOST_IDS, WordId(0));
        let (buckets, fetched) = (&self.buckets[..], &mut self.fetched[..BATCH * MOST_IDS]);
        let mut end = 0;
        let missing = keys.iter().position(|key| {
            let matches = |entry: &Entry| (entry.span == key.span) & entry.is_used;
            let entries = &buckets[key.bucket].0;
            let entry = &entries[usize::from(matches(&entries[1]))];
            if !matches(entry) {
                return true;
            }
            // Copying all of them spares a branch on the length.
            fetched[end..][..MOST_IDS].copy_from_slice(&entry.ids);
            end += usize::from(entry.length);
            false
        });
        ids.extend_from_slice(&fetched[..end]);
        missing.unwrap_or(keys.len())
    }

    pub(super) fn store(&mut self, key: Key, found: &[WordId]) {
        if found.len() <= MOST_IDS {
            let mut ids = [WordId(0); MOST_IDS];
            ids[..found.len()].copy_from_slice(found);
            let entries = &mut self.buckets[key.bucket].0;
            entries[usize::from(entries[0].is_used)] =
                Entry { span: key.span, ids, length: found.len() as u8, is_used: true };
        }
    }
}

/// [`Key::span`] for a long span, or one at the end of the text.
#[inline(never)]
fn unusual_key(span: &[u8]) -> u128 {
    let mut padded = [0; KEY_BYTES];
    let Some(start) = padded.get_mut(..span.len()) else { return xxh3_128(span) };
    start.copy_from_slice(span);
    u128::from_le_bytes(padded)
}

const KEY_MASKS: [u128; KEY_BYTES + 1] = {
    let mut masks = [0; KEY_BYTES + 1];
    let mut length = 1;
    while length <= KEY_BYTES {
        masks[length] = masks[length - 1] << 8 | 0xff;
        length += 1;
    }
    masks
};
