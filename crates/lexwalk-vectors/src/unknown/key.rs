//! Coarser forms of a spelling, under which related spellings meet.

use std::ops::Range;

use lexwalk_core::{BLANK, without_accents};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Whether a character stands between the parts of a phrase.
pub(super) fn is_separator(character: char) -> bool {
    matches!(character, BLANK | '-' | '\'' | '/' | '\u{2010}'..='\u{2015}')
}

/// The Han characters, which have a meaning each and no blanks between words.
const IDEOGRAPHS: [Range<char>; 2] = ['\u{3400}'..'\u{a000}', '\u{20000}'..'\u{40000}'];

pub(super) fn is_ideograph(character: char) -> bool {
    IDEOGRAPHS.iter().any(|range| range.contains(&character))
}

/// Whether a spelling has parts with meanings of their own.
pub(super) fn is_composite(spelling: &str) -> bool {
    spelling.contains(|character| is_separator(character) || is_ideograph(character))
}

/// The words of a phrase, or a single word itself.
pub(super) fn parts(spelling: &str) -> impl Iterator<Item = &str> + Clone {
    spelling.split(is_separator).filter(|part| !part.is_empty())
}

/// A spelling without accents, vowel points, blanks and punctuation.
pub(super) fn fold(spelling: &str) -> String {
    if spelling.is_ascii() {
        return spelling.chars().filter(char::is_ascii_alphanumeric).collect();
    }
    // Decomposed, so that a Hangul syllable shares its first letters with its inflections.
    let is_letter = |&letter: &char| letter.is_alphanumeric() || is_combining_mark(letter);
    without_accents(spelling).nfd().filter(is_letter).collect()
}

/// A folded spelling without the differences that cognates and misspellings most often have in the
/// Latin script: `ph` and `f`, a silent `h`, `y` and `i`, `k` and `c`, and doubled consonants.
pub(super) fn key(folded: &str) -> String {
    let mut key = String::with_capacity(folded.len());
    let mut letters = folded.chars().peekable();
    while let Some(letter) = letters.next() {
        let letter = match letter {
            'p' if letters.next_if_eq(&'h').is_some() => 'f',
            'h' if key.ends_with(['t', 'c', 'r', 'g']) => continue,
            'y' => 'i',
            'k' => 'c',
            _ => letter,
        };
        if !(key.ends_with(letter) && letter.is_ascii_alphabetic() && !"aeiou".contains(letter)) {
            key.push(letter);
        }
    }
    key
}

/// The number of characters in some UTF-8.
#[inline]
pub(super) fn letters(text: &[u8]) -> usize {
    text.iter().filter(|&&byte| starts_letter(byte)).count()
}

/// The bytes of the whole characters that both start with.
#[inline]
pub(super) fn shared_start(first: &[u8], second: &[u8]) -> usize {
    let mut shared = first.iter().zip(second).take_while(|(a, b)| a == b).count();
    while shared > 0 && first.get(shared).is_some_and(|&byte| !starts_letter(byte)) {
        shared -= 1;
    }
    shared
}

/// The places where a character starts.
pub(super) fn letter_starts(text: &[u8]) -> impl Iterator<Item = usize> + Clone {
    (0..text.len()).filter(|&at| starts_letter(text[at]))
}

#[inline]
fn starts_letter(byte: u8) -> bool {
    byte & 0xc0 != 0x80
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn related_spellings_have_one_key() {
        for [first, second] in [
            ["canción", "cancion"],
            ["hot-dog", "hot_dog"],
            ["straße", "strasse"],
            ["ёлка", "елка"],
            ["كَتَبَ", "كتب"],
            ["rhythm", "ritm"],
            ["philosophy", "filosofi"],
            ["accommodate", "acomodate"],
        ] {
            assert_eq!(key(&fold(first)), key(&fold(second)));
        }
        for [first, second] in [["good", "god"], ["100", "10"], ["がき", "かき"], ["ข้าว", "ข่าว"]]
        {
            assert_ne!(key(&fold(first)), key(&fold(second)));
        }
    }
}
