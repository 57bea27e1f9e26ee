//! How alike two words are spelled, across languages.

use unicode_normalization::char::decompose_canonical;

/// A word's first 64 letters, ready to be compared with many others.
pub(super) struct Letters {
    /// For each letter, the places where the word has it. Letters share slots by their low bits.
    places: [u64; 128],
    length: u32,
    block: Option<u32>,
}

impl Letters {
    pub(super) fn new(spelling: &str) -> Self {
        let mut letters = Self { places: [0; 128], length: 0, block: None };
        for letter in levelled(spelling) {
            letters.block.get_or_insert(block(letter));
            if Some(block(letter)) == letters.block {
                letters.places[letter as usize % 128] |= 1 << letters.length;
            }
            letters.length += 1;
        }
        letters
    }

    /// The longest common subsequence as a share of the longer word, by Hyyrö's bit-parallel method.
    pub(super) fn likeness(&self, spelling: &str) -> f32 {
        let (mut unmatched, mut length) = (u64::MAX, 0);
        for letter in levelled(spelling) {
            let is_comparable = Some(block(letter)) == self.block;
            let places = if is_comparable { self.places[letter as usize % 128] } else { 0 };
            let matches = unmatched & places;
            unmatched = unmatched.wrapping_add(matches) | (unmatched - matches);
            length += 1;
        }
        unmatched.count_zeros() as f32 / self.length.max(length).max(1) as f32
    }
}

/// Letters of different blocks of 128, such as Latin and Cyrillic, never match.
fn block(letter: char) -> u32 {
    letter as u32 / 128
}

/// The letters without accents, and with those that languages swap in loan words made one.
fn levelled(spelling: &str) -> impl Iterator<Item = char> {
    let letters = spelling.chars().filter(|&letter| letter != 'h' && letter.is_alphanumeric());
    letters.take(u64::BITS as usize).map(|letter| {
        let mut base = None;
        decompose_canonical(letter, |part| _ = base.get_or_insert(part));
        match base.unwrap_or(letter) {
            'k' | 'q' => 'c',
            'y' | 'j' | 'ı' => 'i',
            'z' => 's',
            'w' => 'v',
            other => other,
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn likeness_is_the_share_of_letters_in_common() {
        let likeness = |first: &str, second: &str| Letters::new(first).likeness(second);
        assert_eq!(likeness("rhythm", "ritm"), 1.0);
        assert_eq!(likeness("music", "música"), 5.0 / 6.0);
        assert_eq!(likeness("dog", "perro"), 0.2);
        assert_eq!(likeness("вода", "води"), 0.75);
        assert_eq!((likeness("2>40", "вода"), likeness("", "")), (0.0, 0.0));
        assert_eq!(likeness(&"ab".repeat(99), &"ab".repeat(40)), 1.0);
    }
}
