//! Normalising a word.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use unicode_normalization::char::decompose_canonical;

use super::marks::{compose, is_vowel_point};
use crate::Language;

/// What stands between the words of a phrase in a normalised spelling.
pub const BLANK: char = '_';

/// The languages in which `I` is the capital of `ı`, as in Unicode's SpecialCasing.txt.
const DOTLESS_I: [&str; 2] = ["tr", "az"];

/// The languages that always write their vowel points: Yiddish and Kashmiri.
const POINTED: [&str; 3] = ["yi", "ydd", "ks"];

/// The stroke that stretches an Arabic word.
const TATWEEL: char = '\u{640}';

const DOT_ABOVE: char = '\u{307}';

/// The rule that a model's words were normalised by. Its file stores it.
///
/// What a greater rule gives, a lesser one leaves unchanged, so words of both can go by the lesser.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum SpellingRule {
    /// The rule of version 1 files. It treats all languages alike, and keeps every mark.
    #[serde(rename = "nfc-lower-underscore")]
    Uniform,
    /// The rule of [`normalise_in`], for a file whose keys were read before their language was
    /// known. Turkish `Irmak` became `irmak`, so a query that finds nothing tries [`normalise`].
    #[serde(rename = "nfc-lower-underscore-unlabelled")]
    Unlabelled,
    /// The rule of [`normalise_in`].
    #[default]
    #[serde(rename = "nfc-lower-underscore-by-language")]
    ByLanguage,
}

/// The normalised form of a word or phrase of a language. The result may be empty.
///
/// - It is NFC and lower case. `İ` becomes `i`, and in Turkish and Azerbaijani `I` becomes `ı`.
/// - Each run of white space or underscores becomes one [`BLANK`], and those at the ends go.
/// - Hebrew and Arabic vowel points go, except in Yiddish and Kashmiri. So does the tatweel.
/// - Curly apostrophes become `'`.
/// - Soft hyphens, zero-width spaces, direction marks and control characters go.
pub fn normalise_in(language: Language, word: &str) -> Cow<'_, str> {
    SpellingRule::ByLanguage.normalise(language, word)
}

/// [`normalise_in`] for a word of no known language, such as the name of a column.
pub fn normalise(word: &str) -> Cow<'_, str> {
    normalise_in(Language::UNDETERMINED, word)
}

/// Replaces the contents of `spelling` with [`normalise_in`]'s result, to spare an allocation.
pub fn normalise_into(language: Language, word: &str, spelling: &mut String) {
    SpellingRule::ByLanguage.normalise_into(language, word, spelling);
}

impl SpellingRule {
    /// Whether languages may differ in how they normalise a word.
    pub fn depends_on_language(word: &str) -> bool {
        word.contains(|character| character == 'I' || is_vowel_point(character))
    }

    /// The normalised form of a word or phrase by this rule.
    pub fn normalise(self, language: Language, word: &str) -> Cow<'_, str> {
        if word.bytes().all(|byte| is_plain(byte) && !byte.is_ascii_uppercase()) {
            return Cow::Borrowed(word);
        }
        let mut spelling = String::with_capacity(word.len());
        self.normalise_into(language, word, &mut spelling);
        Cow::Owned(spelling)
    }

    /// Replaces the contents of `spelling` with [`normalise`](Self::normalise)'s result.
    pub fn normalise_into(self, language: Language, word: &str, spelling: &mut String) {
        let by_language = self != Self::Uniform;
        spelling.clear();
        if word.bytes().all(is_plain) {
            spelling.push_str(word);
        } else {
            let is_optional = |character| by_language && is_optional(language, character);
            push_visible(word, is_optional, spelling);
        }
        let is_ascii = spelling.is_ascii();
        if !is_ascii {
            compose(spelling);
        }
        if by_language && spelling.contains('I') && DOTLESS_I.contains(&language.as_str()) {
            *spelling = spelling.replace('I', "ı");
        } else if is_ascii {
            return spelling.make_ascii_lowercase();
        }
        if spelling.chars().any(|character| character.to_lowercase().ne([character])) {
            // Unicode would lower İ to an i with a second dot, which no lower-case text has.
            *spelling = spelling.replace('İ', "i").to_lowercase();
            compose(spelling);
        }
        // Files that other programs lower-cased do have that dot.
        if by_language && spelling.contains(DOT_ABOVE) {
            let mut follows_i = false;
            spelling.retain(|character| {
                let is_second_dot = follows_i && character == DOT_ABOVE;
                follows_i = is_second_dot || character == 'i';
                !is_second_dot
            });
            compose(spelling);
        }
    }
}

/// Appends `word` with its blanks and apostrophes unified, less what is invisible or optional.
fn push_visible(word: &str, is_optional: impl Fn(char) -> bool, spelling: &mut String) {
    let mut blank_is_due = false;
    let mut push = |character: char| {
        if character.is_whitespace() || character == BLANK {
            blank_is_due = !spelling.is_empty();
        } else if !is_invisible(character) && !is_optional(character) {
            if std::mem::take(&mut blank_is_due) {
                spelling.push(BLANK);
            }
            spelling.push(if character == '’' { '\'' } else { character });
        }
    };
    for character in word.chars() {
        match character {
            // Each of these is a Hebrew letter and its points in one.
            '\u{fb1d}'..='\u{fb4f}' => {
                decompose_canonical(character, &mut push);
            }
            _ => push(character),
        }
    }
}

/// Whether a byte is ASCII that at most changes case.
fn is_plain(byte: u8) -> bool {
    byte.is_ascii_graphic() && byte != b'_'
}

/// Whether a character is no part of any word: a control, a soft hyphen or a direction mark, say.
pub fn is_invisible(character: char) -> bool {
    character.is_control()
        || matches!(
            character,
            '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}'
        )
}

/// Whether a word of a script that runs from right to left is the same without this character.
fn is_optional(language: Language, character: char) -> bool {
    match character {
        // The tatweel, and the controls that set a direction.
        TATWEEL | '\u{61c}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => true,
        _ => is_vowel_point(character) && !POINTED.contains(&language.as_str()),
    }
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
            assert_eq!(SpellingRule::Uniform.normalise(Language::ENGLISH, word), spelling);
        }
    }

    #[test]
    fn each_language_keeps_its_own_letters() {
        for (language, word, spelling, in_version_1) in [
            ("tr", "KIR", "kır", "kir"),
            ("tr", "KİR", "kir", "kir"),
            ("tr", "Ilık I\u{307}çecek", "ılık_içecek", "ilık_içecek"),
            ("az", "BALIQ", "balıq", "baliq"),
            ("en", "KIR", "kir", "kir"),
            ("und", "i\u{307}nci", "inci", "i\u{307}nci"),
            ("he", "סֵפֶר", "ספר", "סֵפֶר"),
            ("he", "\u{202b}\u{fb2a}ם", "שם", "\u{202b}ש\u{5c1}ם"),
            ("ar", "قَلَم", "قلم", "قَلَم"),
            ("ar", "قـــلم", "قلم", "قـــلم"),
            ("ar", "ا\u{654}م", "أم", "أم"),
            ("yi", "האָן", "האָן", "האָן"),
            ("th", "ข้าว", "ข้าว", "ข้าว"),
            ("hi", "कुल", "कुल", "कुल"),
        ] {
            let language = language.parse().unwrap();
            assert_eq!(normalise_in(language, word), spelling);
            assert_eq!(SpellingRule::Uniform.normalise(language, word), in_version_1);
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn normalising_again_by_either_rule_changes_nothing(
            word in "([ _aAÉİIiΣ\u{301}\u{307}\u{ad}ا\u{640}\u{64e}\u{654}\u{fb2a}]|\\PC){0,12}",
            language in "tr|en|yi",
        ) {
            let language = language.parse().unwrap();
            let once = normalise_in(language, &word);
            prop_assert_eq!(&normalise_in(language, &once), &once);
            prop_assert_eq!(&SpellingRule::Uniform.normalise(language, &once), &once);
            prop_assert!(!once.contains(char::is_whitespace));
        }
    }
}
