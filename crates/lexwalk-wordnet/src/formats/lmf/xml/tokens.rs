//! Splitting one block of XML into tokens, apart from the blocks around it.

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use crate::formats::Problem;
use crate::quote::excerpt;

#[derive(Clone, Copy)]
pub(super) struct Span(pub(super) u32, u32);

impl Span {
    /// Where `inner`, a slice of `text`, lies in it.
    fn within(text: &str, inner: &str) -> Self {
        let start = inner.as_ptr().addr().wrapping_sub(text.as_ptr().addr());
        if inner.is_empty() { Self(0, 0) } else { Self(start as u32, (start + inner.len()) as u32) }
    }

    pub(super) fn range(self) -> std::ops::Range<usize> {
        self.0 as usize..self.1 as usize
    }

    pub(super) fn of(self, text: &str) -> &str {
        &text[self.range()]
    }
}

#[derive(Clone, Copy)]
pub(super) enum Kind {
    Start { attributes: u32 },
    Empty { attributes: u32 },
    End,
    Text,
    Verbatim,
}

#[derive(Default)]
pub(super) struct Block {
    pub(super) text: String,
    pub(super) line_ends: u64,
    /// Each with its name or its text.
    pub(super) tokens: Vec<(Kind, Span)>,
    pub(super) attributes: Vec<[Span; 2]>,
    /// What ended the tokens early, and on which of the block's lines.
    pub(super) fault: Option<(u64, String)>,
}

pub(super) fn line_ends(bytes: &[u8]) -> u64 {
    memchr::memchr_iter(b'\n', bytes).count() as u64
}

pub(super) fn reader(text: &str) -> Reader<&[u8]> {
    let mut reader = Reader::from_str(text);
    // A block holds end tags whose start tags were in another.
    reader.config_mut().check_end_names = false;
    reader.config_mut().allow_unmatched_ends = true;
    reader.config_mut().trim_text_start = true;
    reader
}

impl Block {
    pub(super) fn new(bytes: Vec<u8>) -> Self {
        let mut block = Self { line_ends: line_ends(&bytes), ..Self::default() };
        match String::from_utf8(bytes) {
            Ok(text) => {
                block.fault = block.split(&text).err().map(|(place, Problem(problem))| {
                    (line_ends(&text.as_bytes()[..place.min(text.len())]), problem)
                });
                block.text = text;
            }
            Err(error) => {
                let line = line_ends(&error.as_bytes()[..error.utf8_error().valid_up_to()]);
                block.fault = Some((line, "this is not UTF-8 text; save the file as UTF-8".into()));
            }
        }
        block
    }

    fn split(&mut self, text: &str) -> Result<(), (usize, Problem)> {
        self.tokens.reserve(text.len() / 48);
        self.attributes.reserve(text.len() / 32);
        let mut reader = reader(text);
        loop {
            let before = reader.buffer_position() as u32;
            let event = reader.read_event().map_err(|error| {
                let problem = format!("the XML is malformed or cut short ({error})");
                (reader.error_position() as usize, problem.into())
            })?;
            let after = reader.buffer_position() as u32;
            // Blanks before markup are trimmed, but this markup may stand inside a text.
            if matches!(event, Event::CData(_) | Event::Comment(_)) {
                let rest = &text[before as usize..];
                let blanks = rest.len() - rest.trim_ascii_start().len();
                self.tokens.push((Kind::Text, Span(before, before + blanks as u32)));
            }
            let token = match &event {
                Event::Start(tag) => {
                    (Kind::Start { attributes: self.tag(text, tag)? }, tag.name().0)
                }
                Event::Empty(tag) => {
                    (Kind::Empty { attributes: self.tag(text, tag)? }, tag.name().0)
                }
                Event::End(tag) => (Kind::End, tag.name().0),
                Event::CData(data) => (Kind::Verbatim, &**data),
                // From the end of the last token, so as to keep the blanks that were trimmed.
                Event::Text(_) | Event::GeneralRef(_) => {
                    (Kind::Text, text.get(before as usize..after as usize).unwrap_or_default())
                }
                Event::Eof => return Ok(()),
                _ => continue,
            };
            self.tokens.push((token.0, Span::within(text, token.1)));
        }
    }

    /// Records a tag's attributes, and gives their number.
    fn tag(&mut self, text: &str, tag: &BytesStart<'_>) -> Result<u32, (usize, Problem)> {
        let before = self.attributes.len();
        for attribute in tag.attributes().with_checks(false) {
            let attribute = attribute.map_err(|_| {
                let problem = format!("the attributes of {} are malformed", excerpt(tag));
                (Span::within(text, tag).0 as usize, problem.into())
            })?;
            self.attributes
                .push([attribute.key.0, &attribute.value].map(|s| Span::within(text, s)));
        }
        Ok((self.attributes.len() - before) as u32)
    }
}
