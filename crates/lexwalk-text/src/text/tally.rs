//! Counting the words that are passed over, to tell a damaged text from one in another encoding.

use std::ops::Range;
use std::path::Path;

use lexwalk_core::io::Skips;
use lexwalk_core::{Error, Result};

use super::source::count_lines;
use crate::tokenise::Flaw;

/// A text with a bad word in fewer than this many is not UTF-8. One in Latin-1 has a bad word
/// wherever it has an accent.
const WORDS_A_BAD_WORD: usize = 200;

/// Fewer bad words than this may be damage, even in a short file, if the text has other files.
const MIN_BAD_WORDS: usize = 10;

/// The words of a block, a file or a folder.
#[derive(Clone, Debug, Default)]
pub(super) struct Tally {
    pub(super) words: usize,
    pub(super) skips: Skips,
}

impl Tally {
    /// The tally of a block that starts on `line`, from the flawed spans in it.
    pub(super) fn new(
        block: &[u8],
        mut line: u64,
        words: usize,
        flawed: &[(Range<usize>, Flaw)],
    ) -> Self {
        let (mut skips, mut counted) = (Skips::default(), 0);
        for (span, flaw) in flawed {
            line += count_lines(&block[counted..span.start]);
            counted = span.start;
            skips.add(flaw.reason(), line);
        }
        Self { words, skips }
    }

    pub(super) fn add(&mut self, other: &Self) {
        self.words += other.words;
        self.skips.extend(&other.skips);
    }

    /// The number of bad words and the line of the first, if they are too many for UTF-8 text.
    fn too_many_bad_words(&self) -> Option<(usize, u64)> {
        let bad = self.skips.iter().find(|skip| skip.reason == Flaw::NotUtf8.reason())?;
        (bad.count * WORDS_A_BAD_WORD > self.words).then(|| (bad.count, bad.lines[0]))
    }

    /// Fails if this file, or this start of one, is not UTF-8. A few bad words are enough only if
    /// they are also too many for the `whole` text that the file belongs to.
    pub(super) fn check_encoding(&self, path: &Path, whole: Option<&Self>) -> Result<()> {
        match self.too_many_bad_words() {
            Some((count, line))
                if count >= MIN_BAD_WORDS || whole.and_then(Self::too_many_bad_words).is_some() =>
            {
                Err(Error::line(path, line, "this is not UTF-8 text; save the file as UTF-8"))
            }
            _ => Ok(()),
        }
    }
}
