//! Princeton-style synset ids, such as `02084071-n`.

use std::fmt;

use crate::PartOfSpeech;

/// A synset's byte offset and part of speech. It means something only within one version of WordNet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Offset {
    pub(crate) class: PartOfSpeech,
    number: u32,
}

impl Offset {
    pub(crate) fn new(digits: &str, tag: &str) -> Option<Self> {
        let class = PartOfSpeech::from_tag(tag);
        let plain = digits.len() <= 8 && digits.bytes().all(|byte| byte.is_ascii_digit());
        (plain && class != PartOfSpeech::Other)
            .then_some(Self { class, number: digits.parse().ok()? })
    }

    /// Reads an offset, which may have lost its leading zeros.
    pub(crate) fn parse(id: &str) -> Option<Self> {
        let (digits, tag) = id.split_once('-')?;
        Self::new(digits, tag)
    }

    /// Reads an id that is all eight digits and a part of speech, and nothing else.
    pub(crate) fn bare(id: &str) -> Option<Self> {
        (id.len() == 10).then(|| Self::parse(id))?
    }

    /// Reads the offset that ends an id such as `omw-en-02084071-n`.
    pub(crate) fn ending(id: &str) -> Option<Self> {
        let (prefix, offset) = id.split_at_checked(id.len().checked_sub(10)?)?;
        Self::parse(offset).filter(|_| !prefix.ends_with(|last: char| last.is_ascii_digit()))
    }

    /// The usual way to write it, with `a` for satellites.
    pub(crate) fn text(self) -> OffsetText {
        let mut text = *b"00000000-n";
        let mut number = self.number;
        for digit in text[..8].iter_mut().rev() {
            *digit += (number % 10) as u8;
            number /= 10;
        }
        text[9] = b"nvaru"[self.class as usize];
        OffsetText(text)
    }
}

impl fmt::Display for Offset {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.text().as_str())
    }
}

pub(crate) struct OffsetText([u8; 10]);

impl OffsetText {
    /// The other way to write an adjective.
    pub(crate) fn satellite(mut self) -> Self {
        self.0[9] = b's';
        self
    }

    pub(crate) fn as_str(&self) -> &str {
        std::str::from_utf8(&self.0).unwrap_or_default()
    }
}
