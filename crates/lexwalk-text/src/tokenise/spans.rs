//! Cutting bytes at ASCII blanks and punctuation, 64 at a time with no branch a byte.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, mask8x64, u8x64};

/// The spans of a text of under 4 GB, in buffers that can be used again.
#[derive(Default)]
pub(super) struct Spans {
    firsts: Places,
    lasts: Places,
}

impl Spans {
    /// Finds the spans of `text`. Unless `cut_punctuation`, that counts as letters.
    pub(super) fn find(&mut self, level: Level, text: &[u8], cut_punctuation: bool) {
        dispatch!(level, simd => self.find_with(simd, text, cut_punctuation));
    }

    #[inline(always)]
    fn find_with<S: Simd>(&mut self, simd: S, text: &[u8], cut_punctuation: bool) {
        (self.firsts.length, self.lasts.length) = (0, 0);
        let (whole, rest) = text.as_chunks::<64>();
        let mut padded = [[b' '; 64]; 2];
        padded[0][..rest.len()].copy_from_slice(rest);
        let (mut was_letter, mut here, mut was_inside) = (0, Classes::default(), 0);
        for (number, bytes) in whole.iter().chain(&padded).enumerate() {
            let after = Classes::of(simd, bytes, cut_punctuation);
            let (letter_before, letter_after) =
                (here.letters << 1 | was_letter, here.letters >> 1 | after.letters << 63);
            let inside = here.letters | (here.joiners & letter_before | here.dots) & letter_after;
            let next_inside = after.letters
                | (after.joiners & here.letters >> 63 | after.dots) & after.letters >> 1;
            let alone = here.marks & !inside;
            let start = 64 * number.saturating_sub(1) as u32;
            self.firsts.add(simd, start, alone | inside & !(inside << 1 | was_inside));
            self.lasts.add(simd, start, alone | inside & !(inside >> 1 | next_inside << 63));
            (was_letter, here, was_inside) = (here.letters >> 63, after, inside >> 63);
        }
    }

    pub(super) fn len(&self) -> usize {
        self.firsts.length
    }

    /// Where a span lies in the text.
    #[inline(always)]
    pub(super) fn get(&self, number: usize) -> Range<usize> {
        self.firsts.places[number] as usize..self.lasts.places[number] as usize + 1
    }
}

/// A bit for each of 64 bytes. A blank is in no class.
#[derive(Clone, Copy, Default)]
struct Classes {
    letters: u64,
    /// The marks that are part of a span when they stand between two letters.
    joiners: u64,
    /// Dots, which are part of a span when a letter follows, as in `.NET`.
    dots: u64,
    /// Punctuation and control bytes, but for the `+` and `#` that end names such as `C++`.
    /// Those that join nothing are spans by themselves.
    marks: u64,
}

impl Classes {
    #[inline(always)]
    fn of<S: Simd>(simd: S, bytes: &[u8; 64], cut_punctuation: bool) -> Self {
        let bytes = u8x64::from_slice(simd, bytes);
        let blanks = within(bytes, &[(b' ', b' '), (b'\t', b'\t'), (0x0b, 0x0c)]);
        let (mut marks, mut joiners, mut dots) = (within(bytes, &[(0, 0x1f)]) & !blanks, 0, 0);
        if cut_punctuation {
            joiners = within(bytes, &[(b'&', b'\''), (b',', b'/'), (b'_', b'_')]);
            marks |= within(bytes, &[(b'!', b'/'), (b':', b'@'), (b'[', b'`'), (b'{', b'~')]);
            marks &= !within(bytes, &[(b'#', b'#'), (b'+', b'+')]);
            dots = within(bytes, &[(b'.', b'.')]);
        }
        Self { letters: !(blanks | marks), joiners, dots, marks }
    }
}

#[inline(always)]
fn within<S: Simd>(bytes: u8x64<S>, ranges: &[(u8, u8)]) -> u64 {
    let mut bits = 0;
    for &(first, last) in ranges {
        bits |= (bytes - first).simd_le(last - first).to_bitmask();
    }
    bits
}

/// The places of set bits, followed by room to write in.
#[derive(Default)]
struct Places {
    places: Vec<u32>,
    length: usize,
}

impl Places {
    /// Writes sixteen at a time, as a loop that ends with the bits would be mispredicted.
    #[inline(always)]
    fn add<S: Simd>(&mut self, simd: S, start: u32, bits: u64) {
        if self.places.len() < self.length + 64 {
            self.places.resize(2 * self.length + 64, 0);
        }
        let offsets = u8x64::from_fn(simd, |offset| offset as u8);
        let offsets = offsets.compress(mask8x64::from_bitmask(simd, bits)).to_array();
        let count = bits.count_ones() as usize;
        let room = self.places[self.length..][..64].as_chunks_mut::<16>().0;
        for (places, offsets) in
            room.iter_mut().zip(&offsets.as_chunks::<16>().0[..count.div_ceil(16)])
        {
            *places = offsets.map(|offset| start + u32::from(offset));
        }
        self.length += count;
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn byte_by_byte(text: &[u8], cut_punctuation: bool) -> Vec<Range<usize>> {
        let is_blank = |at: usize| text.get(at).is_none_or(|byte| b" \t\x0b\x0c".contains(byte));
        let is_mark = |byte: u8| {
            byte < b' ' || cut_punctuation && byte.is_ascii_punctuation() && !b"+#".contains(&byte)
        };
        let is_letter = |at: usize| !is_blank(at) && !is_mark(text[at]);
        let joins = |at: usize| is_letter(at.wrapping_sub(1)) && is_letter(at + 1);
        let inside = |at: usize| {
            is_letter(at)
                || b"'-.,/&_".contains(&text[at]) && joins(at)
                || text[at] == b'.' && is_letter(at + 1)
        };
        let mut spans: Vec<Range<usize>> = Vec::new();
        for at in (0..text.len()).filter(|&at| !is_blank(at)) {
            match spans.last_mut() {
                Some(span) if inside(at) && inside(at - 1) => span.end += 1,
                _ => spans.push(at..at + 1),
            }
        }
        spans
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn the_masks_agree_with_a_plain_loop(
            text in "([aé .'+!\n-]{0,70}a{0,140}[\\x00-\\x7f]{0,70}){0,3}",
            cut_punctuation: bool,
        ) {
            let mut spans = Spans::default();
            for level in [Level::new(), Level::baseline()] {
                spans.find(level, text.as_bytes(), cut_punctuation);
                let found: Vec<_> = (0..spans.len()).map(|number| spans.get(number)).collect();
                prop_assert_eq!(found, byte_by_byte(text.as_bytes(), cut_punctuation));
            }
        }
    }
}
