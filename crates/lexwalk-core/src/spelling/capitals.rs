//! How a word is capitalised, which normalising forgets.

/// How a word or phrase uses capitals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Capitalisation {
    /// Small letters only: `turkey`.
    Lower,
    /// A first capital, or a later one as some names have: `Turkey`, `I`, `de Gaulle`, `eBay`.
    Capitalised,
    /// Two capitals or more, and no small letter: `US`.
    Upper,
    /// No letter that has a case: `55`, `土耳其`.
    Caseless,
}

impl Capitalisation {
    /// The capitalisation of a word as it was written.
    pub fn of(word: &str) -> Self {
        let has_small = word.contains(char::is_lowercase);
        // The title-case digraphs, such as ǅ, are not upper case but have a lower case.
        let is_capital = |&letter: &char| {
            letter.is_uppercase() || !letter.is_ascii() && letter.to_lowercase().ne([letter])
        };
        match (word.chars().filter(is_capital).take(2).count(), has_small) {
            (0, false) => Self::Caseless,
            (0, true) => Self::Lower,
            (2, false) => Self::Upper,
            _ => Self::Capitalised,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Capitalisation::{self, *};

    #[test]
    fn capitals_are_told_in_any_script() {
        for (words, expected) in [
            (["china", "ırmak", "mp3", "роза"], Lower),
            (["China", "I", "van Gogh", "ǅep"], Capitalised),
            (["WHO", "U.S.", "MP3", "США"], Upper),
            (["", "1984", "中国", "שלום"], Caseless),
        ] {
            assert_eq!(words.map(Capitalisation::of), [expected; 4], "{words:?}");
        }
    }
}
