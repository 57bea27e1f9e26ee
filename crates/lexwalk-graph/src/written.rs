//! Words as their sources write them, with their capitals and marks.

use lexwalk_core::{BLANK, WordId, is_invisible};
use unicode_normalization::{UnicodeNormalization, is_nfc};

/// A word of a [`GraphBuilder`](crate::GraphBuilder), and one way to write it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lemma {
    /// The word.
    pub word: WordId,
    pub(crate) written: Written,
}

impl Lemma {
    /// The same word with no written form, as from an index that has lost its capitals.
    pub fn unwritten(self) -> Self {
        Self { written: Written::UNKNOWN, ..self }
    }
}

/// The number of a written form in a graph's list of them, or one of two marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Written(pub(crate) u32);

impl Written {
    pub(crate) const UNKNOWN: Self = Self(u32::MAX);
    pub(crate) const AS_SPELLED: Self = Self(u32::MAX - 1);

    /// Its place in the list, if it is stored.
    pub(crate) fn index(self) -> Option<usize> {
        (self.0 < Self::AS_SPELLED.0).then_some(self.0 as usize)
    }
}

impl Default for Written {
    fn default() -> Self {
        Self::UNKNOWN
    }
}

/// Replaces `form` with `word` in NFC, with single blanks inside it and no invisible characters.
pub(crate) fn clean_into(word: &str, form: &mut String) {
    form.clear();
    for piece in word.split(|character: char| character.is_whitespace() || character == BLANK) {
        let mut visible = piece.chars().filter(|&character| !is_invisible(character)).peekable();
        if !form.is_empty() && visible.peek().is_some() {
            form.push(' ');
        }
        form.extend(visible);
    }
    if !form.is_ascii() && !is_nfc(form) {
        *form = form.nfc().collect();
    }
}
