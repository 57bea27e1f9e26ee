//! The three kinds of combining mark.
//!
//! Vowel points are left out of nearly all Hebrew and Arabic text, so the spelling rule drops them.
//! Accents belong to a spelling, but people omit them, so a look-up may. Every other mark is a
//! letter: without its tone mark or vowel sign, a Thai or Hindi word is another word.

use std::borrow::Cow;

use unicode_normalization::char::is_combining_mark;
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

/// Whether a character is a vowel point or a reading mark of the Hebrew, Arabic or Syriac script.
pub(super) fn is_vowel_point(character: char) -> bool {
    matches!(character, '\u{590}'..='\u{74f}' | '\u{870}'..='\u{8ff}' | '\u{fb1e}')
        && is_combining_mark(character)
        && !is_hamza_or_madda(character)
}

/// These make letters of their own, such as `أ`, though hurried writers omit them.
fn is_hamza_or_madda(character: char) -> bool {
    matches!(character, '\u{653}'..='\u{655}')
}

/// Whether a character is in one of Unicode's blocks of diacritics, which no one script owns.
fn is_diacritic(character: char) -> bool {
    matches!(character, '\u{300}'..='\u{36f}' | '\u{1ab0}'..='\u{1aff}' | '\u{1dc0}'..='\u{1dff}'
        | '\u{20d0}'..='\u{20ff}' | '\u{fe00}'..='\u{fe0f}' | '\u{fe20}'..='\u{fe2f}')
}

/// A normalised spelling as it is typed without accents: `canción` gives `cancion`.
///
/// Two spellings are the same word but for its accents if this makes them equal. Ligatures and wide
/// forms become plain letters. Marks that are letters stay, as in Thai, Devanagari and kana.
pub fn without_accents(spelling: &str) -> Cow<'_, str> {
    if spelling.is_ascii() {
        return Cow::Borrowed(spelling);
    }
    let mut plain = String::with_capacity(spelling.len());
    for character in spelling.nfkd() {
        match character {
            // Unicode gives these no decomposition.
            'ß' => plain.push_str("ss"),
            'æ' => plain.push_str("ae"),
            'œ' => plain.push_str("oe"),
            'ø' => plain.push('o'),
            'ł' => plain.push('l'),
            'đ' => plain.push('d'),
            'ı' => plain.push('i'),
            // Nobody writes Cyrillic й or ў without its breve.
            '\u{306}' if plain.ends_with(['и', 'у']) => plain.push(character),
            mark if is_diacritic(mark) || is_vowel_point(mark) || is_hamza_or_madda(mark) => {}
            _ => plain.push(character),
        }
    }
    compose(&mut plain);
    Cow::Owned(plain)
}

/// Joins marks to their letters, as NFC does.
pub(super) fn compose(spelling: &mut String) {
    if is_nfc_quick(spelling.chars()) != IsNormalized::Yes {
        *spelling = spelling.nfc().collect();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn accents_go() {
        for (spelling, plain) in [
            ("pingüino_común", "pinguino_comun"),
            ("größe", "grosse"),
            ("ılık", "ilik"),
            ("ещё", "еще"),
            ("доро\u{301}га", "дорога"),
            ("θάλασσα", "θαλασσα"),
            ("أَرْض", "ارض"),
        ] {
            assert_eq!(without_accents(spelling), plain);
        }
    }

    #[test]
    fn marks_that_are_letters_stay() {
        for word in ["ข้าว", "ข่าว", "เป็ด", "कुल", "हिंदी", "பல்", "ກ້າ", "がく", "한국", "мой"]
        {
            assert_eq!(without_accents(word), word);
        }
    }
}
