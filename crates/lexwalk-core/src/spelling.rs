//! The one normalisation that wordnets, text, files and queries all go through.

use std::borrow::Cow;

use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

/// What stands between the words of a phrase in a normalised spelling.
pub const BLANK: char = '_';

/// The name of the rule that [`normalise`] applies. Models store it.
pub const NORMALISATION: &str = "nfc-lower-underscore";

/// The normalised form of a word or phrase.
///
/// It is NFC and lower case. Each run of white space or underscores becomes one [`BLANK`], and
/// those at the ends go. Curly apostrophes become `'`. Soft hyphens, zero-width spaces, direction
/// marks and control characters go. The result may be empty.
pub fn normalise(word: &str) -> Cow<'_, str> {
    if word.bytes().all(|byte| is_plain(byte) && !byte.is_ascii_uppercase()) {
        return Cow::Borrowed(word);
    }
    let mut spelling = String::with_capacity(word.len());
    normalise_into(word, &mut spelling);
    Cow::Owned(spelling)
}

/// Replaces the contents of `spelling` with [`normalise`]'s result, to spare an allocation a word.
pub fn normalise_into(word: &str, spelling: &mut String) {
    spelling.clear();
    if word.bytes().all(is_plain) {
        spelling.push_str(word);
        return spelling.make_ascii_lowercase();
    }
    let mut blank_is_due = false;
    for character in word.chars() {
        if character.is_whitespace() || character == BLANK {
            blank_is_due = !spelling.is_empty();
        } else if !is_invisible(character) {
            if std::mem::take(&mut blank_is_due) {
                spelling.push(BLANK);
            }
            spelling.push(if character == '’' { '\'' } else { character });
        }
    }
    if spelling.is_ascii() {
        spelling.make_ascii_lowercase();
        return;
    }
    compose(spelling);
    if spelling.chars().any(|character| character.to_lowercase().ne([character])) {
        // Unicode would lower İ to an i with a second dot, which no lower-case text has.
        *spelling = spelling.replace('İ', "i").to_lowercase();
        compose(spelling);
    }
}

fn compose(spelling: &mut String) {
    if is_nfc_quick(spelling.chars()) != IsNormalized::Yes {
        *spelling = spelling.nfc().collect();
    }
}

/// Whether a byte is ASCII that at most changes case.
fn is_plain(byte: u8) -> bool {
    byte.is_ascii_graphic() && byte != b'_'
}

fn is_invisible(character: char) -> bool {
    character.is_control()
        || matches!(
            character,
            '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}'
        )
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn ways_of_writing_a_word_agree() {
        for (word, spelling) in [
            (" Hot  Dog ", "hot_dog"),
            ("hot_dog", "hot_dog"),
            ("hot\u{a0}dog", "hot_dog"),
            ("NIN\u{303}O", "niño"),
            ("Fahr\u{ad}rad", "fahrrad"),
            ("l’acqua", "l'acqua"),
            ("İstanbul", "istanbul"),
            ("I\u{307}zmir", "izmir"),
            ("ΟΔΟΣ", "οδος"),
            (" _ ", ""),
        ] {
            assert_eq!(normalise(word), spelling);
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn normalising_twice_changes_nothing(word in "[ _aAÉİΣ\u{301}\u{307}\u{ad}\\PC]{0,12}") {
            let once = normalise(&word);
            prop_assert_eq!(&normalise(&once), &once);
            prop_assert!(!once.contains(char::is_whitespace));
        }
    }
}
