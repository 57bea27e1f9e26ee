//! Cutting bytes at ASCII blanks and punctuation, 64 at a time with no branch a byte.

/// For each byte, a bit in the 16-bit lane of its class. A blank has none.
pub(super) type Classes = [u64; 256];

const LETTER: u64 = 1;
/// Part of a span between two letters, and a mark elsewhere.
const JOINER: u64 = 1 << 16;
/// A span by itself.
const MARK: u64 = 1 << 32;

/// The classes of running text.
pub(super) const RAW: Classes = classes(true);

/// The classes of a tokenised file, where punctuation is part of a token.
pub(super) const TOKENISED: Classes = classes(false);

const fn classes(raw: bool) -> Classes {
    let mut classes = [0; 256];
    let mut byte = 0;
    while byte < classes.len() {
        classes[byte] = match byte as u8 {
            b' ' | b'\t' | 0x0b | 0x0c => 0,
            ..b' ' => MARK,
            b'\'' | b'-' | b'.' | b',' | b'/' | b'&' | b'_' if raw => JOINER,
            other if raw && other.is_ascii_punctuation() => MARK,
            _ => LETTER,
        };
        byte += 1;
    }
    classes
}

/// The start and the length of each span of a text of under 4 GB.
pub(super) fn find_spans(text: &[u8], classes: &Classes) -> Vec<[u32; 2]> {
    let mut spans = Vec::with_capacity(text.len() / 4);
    let (groups, rest) = text.as_chunks::<64>();
    let mut last = [b' '; 64];
    last[..rest.len()].copy_from_slice(rest);
    let masks: Vec<[u64; 3]> =
        groups.iter().chain([&last, &[b' '; 64]]).map(|group| classify(group, classes)).collect();
    let inside = |group: usize| {
        let [letters, joiners, _] = masks[group];
        let before = group.checked_sub(1).map_or(0, |before| masks[before][0] >> 63);
        let after = masks.get(group + 1).map_or(0, |after| after[0] << 63);
        letters | joiners & (letters << 1 | before) & (letters >> 1 | after)
    };
    let (mut carried, mut here) = (0, inside(0));
    for (group, &[_, joiners, marks]) in masks[..masks.len() - 1].iter().enumerate() {
        let next = inside(group + 1);
        let window = u128::from(next) << 64 | u128::from(here);
        let mut starts = here & !(here << 1 | carried) | marks | joiners & !here;
        while starts != 0 {
            let bit = starts.trailing_zeros();
            starts &= starts - 1;
            let start = group * 64 + bit as usize;
            let mut length = ((window >> bit) as u64).trailing_ones().max(1) as usize;
            if length == 64 {
                let last = (group + 1..).find(|&group| inside(group) != u64::MAX).unwrap_or(group);
                length = last * 64 + inside(last).trailing_ones() as usize - start;
            }
            spans.push([start as u32, length as u32]);
        }
        (carried, here) = (here >> 63, next);
    }
    spans
}

/// The bit masks of the letters, the joiners and the marks.
#[inline]
fn classify(group: &[u8; 64], classes: &Classes) -> [u64; 3] {
    let mut masks = [0; 3];
    for (quarter, bytes) in group.as_chunks::<16>().0.iter().enumerate() {
        let lanes = bytes.iter().rev().fold(0, |lanes, &byte| 2 * lanes + classes[byte as usize]);
        for (lane, mask) in masks.iter_mut().enumerate() {
            *mask |= (lanes >> (16 * lane) & 0xffff) << (16 * quarter);
        }
    }
    masks
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn byte_by_byte(text: &[u8]) -> Vec<[u32; 2]> {
        let class = |at: usize| text.get(at).map_or(0, |&byte| RAW[byte as usize]);
        let joins = |at: usize| class(at.wrapping_sub(1)) == LETTER && class(at + 1) == LETTER;
        let inside = |at: usize| class(at) == LETTER || class(at) == JOINER && joins(at);
        let mut spans: Vec<[u32; 2]> = Vec::new();
        for at in (0..text.len()).filter(|&at| class(at) != 0) {
            match spans.last_mut() {
                Some([_, length]) if inside(at) && inside(at - 1) => *length += 1,
                _ => spans.push([at as u32, 1]),
            }
        }
        spans
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn the_masks_agree_with_a_plain_loop(text in "([aé .'!\n-]{0,70}a{0,140}){0,3}") {
            prop_assert_eq!(find_spans(text.as_bytes(), &RAW), byte_by_byte(text.as_bytes()));
        }
    }
}
