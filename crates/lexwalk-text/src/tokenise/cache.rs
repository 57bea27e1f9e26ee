//! A cache from the raw bytes of a short span to its ids.

use lexwalk_core::WordId;

const KEY_BYTES: usize = 16;
const MOST_IDS: usize = 3;

/// A span, padded with the zero byte that no text has, and what it turns into.
#[derive(Clone, Copy, Default)]
struct Entry {
    span: u128,
    ids: [WordId; MOST_IDS],
    length: u8,
    /// The caller's number for the language, from 1 so that an unused entry has none.
    language: u16,
}

/// The first span that came, which tends to be a common one, and the latest: one cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Entry; 2]);

/// A span as the cache looks for it.
#[derive(Clone, Copy, Default)]
pub(super) struct Key {
    span: u128,
    bucket: usize,
    fits: bool,
}

#[derive(Default)]
pub(super) struct Cache {
    buckets: Vec<Bucket>,
    bytes_seen: usize,
    shift: u32,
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

    #[inline]
    pub(super) fn key(&self, text: &[u8], start: usize, length: usize) -> Key {
        let rest = &text[start..];
        let bytes = rest.first_chunk().copied().unwrap_or_else(|| {
            let mut padded = [0; KEY_BYTES];
            padded[..rest.len()].copy_from_slice(rest);
            padded
        });
        let span = u128::from_le_bytes(bytes) & KEY_MASKS[length.min(KEY_BYTES)];
        // A collision only costs a trip through the slow path, so the hash need not resist attack.
        let high = ((span >> 64) as u64).wrapping_mul(0xbf58_476d_1ce4_e5b9).rotate_left(32);
        let hash = (span as u64 ^ high).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        Key { span, bucket: (hash >> self.shift) as usize, fits: length <= KEY_BYTES }
    }

    /// Loads the keys' buckets in a loop with no other work, so that the waits for memory overlap.
    #[inline]
    pub(super) fn warm(&self, keys: &[Key]) {
        let lengths = keys.iter().map(|key| self.buckets[key.bucket].0[0].length);
        std::hint::black_box(lengths.fold(0, u8::wrapping_add));
    }

    /// Appends the span's ids, if they are cached.
    #[inline]
    pub(super) fn fetch(&self, key: Key, language: u16, ids: &mut Vec<WordId>) -> bool {
        let matches = |entry: &Entry| (entry.span == key.span) & (entry.language == language);
        let entries = &self.buckets[key.bucket].0;
        let entry = &entries[usize::from(matches(&entries[1]))];
        let found = matches(entry) & key.fits;
        if found {
            // Copying them all and cutting back spares a branch on the length.
            let end = ids.len() + usize::from(entry.length);
            ids.extend_from_slice(&entry.ids);
            ids.truncate(end);
        }
        found
    }

    pub(super) fn store(&mut self, key: Key, language: u16, found: &[WordId]) {
        if key.fits && found.len() <= MOST_IDS {
            let mut ids = [WordId(0); MOST_IDS];
            ids[..found.len()].copy_from_slice(found);
            let entries = &mut self.buckets[key.bucket].0;
            entries[usize::from(entries[0].language == language)] =
                Entry { span: key.span, ids, length: found.len() as u8, language };
        }
    }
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
