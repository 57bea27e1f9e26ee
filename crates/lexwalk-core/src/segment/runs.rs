//! The first cut of a text, at blanks and ASCII punctuation.

use std::ops::Range;

use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use crate::{BLANK, Language, normalise_into};

/// A stretch of text between blanks.
pub(super) enum Run {
    /// Letters, and the marks that may stand inside a word, as in `e-mail` or `3.14`.
    Letters(Range<usize>),
    /// The place of any other ASCII punctuation mark, or of a line end.
    Mark(usize),
}

/// The next run at or after the byte `start`.
#[inline]
pub(super) fn next_run(text: &str, mut start: usize) -> Option<Run> {
    let bytes = text.as_bytes();
    let is_letter =
        |at: usize| bytes.get(at).is_some_and(|byte| byte.is_ascii_alphanumeric() || *byte >= 0x7f);
    let mut end = start;
    while let Some(&byte) = bytes.get(end) {
        let (is_inside, length) = match byte {
            b'&' | b'\'' | b','..=b'/' | b'_' => {
                (is_letter(end.wrapping_sub(1)) && is_letter(end + 1), 1)
            }
            ..0x80 => (is_letter(end), 1),
            _ => {
                let character = text[end..].chars().next()?;
                (!character.is_whitespace() && character != '\u{200b}', character.len_utf8())
            }
        };
        if !is_inside {
            if end > start {
                break;
            }
            if byte.is_ascii_punctuation() && byte != b'_' || matches!(byte, b'\n' | b'\r') {
                return Some(Run::Mark(end));
            }
            start += length;
        }
        end += length;
    }
    (end > start).then_some(Run::Letters(start..end))
}

/// Finds where the places of a normalised run lie in the run as it was written.
pub(super) struct Offsets<'a> {
    language: Language,
    written: &'a str,
    normalised: &'a str,
    /// A place in `written`, and the same place in `normalised`.
    reached: (usize, usize),
    grapheme: String,
}

impl<'a> Offsets<'a> {
    pub(super) fn new(language: Language, written: &'a str, normalised: &'a str) -> Self {
        Self { language, written, normalised, reached: (0, 0), grapheme: String::new() }
    }

    /// The written place for a normalised one. Places must be asked for in order.
    pub(super) fn written(&mut self, place: usize) -> usize {
        if place == self.normalised.len() {
            return self.written.len();
        }
        let (from, to) = self.reached;
        let stretch = self.written.get(from..from + place.saturating_sub(to));
        let lost_marks = || self.written[from + place - to..].starts_with(is_combining_mark);
        if let (Some(written), Some(normalised)) = (stretch, self.normalised.get(to..place))
            && written.eq_ignore_ascii_case(normalised)
            && !lost_marks()
        {
            self.reached = (from + written.len(), place);
        }
        let mut graphemes = self.written[self.reached.0..].graphemes(true);
        while self.reached.1 < place
            && let Some(grapheme) = graphemes.next()
        {
            normalise_into(self.language, grapheme, &mut self.grapheme);
            let is_blank = grapheme.starts_with(BLANK)
                && self.normalised.as_bytes().get(self.reached.1) == Some(&(BLANK as u8));
            self.reached.0 += grapheme.len();
            self.reached.1 += self.grapheme.len() + usize::from(is_blank);
        }
        self.reached.0
    }
}
