//! Splitting XML into tags and texts on one thread, while another makes sense of them.

use std::borrow::Cow;
use std::io::BufRead;
use std::ops::Range;
use std::path::Path;

use lexwalk_core::{Error, Result, Strings, double_buffer};
use quick_xml::events::{BytesStart, Event};

use crate::quote::excerpt;
use crate::reading::xml::{Events, decode};
use crate::reading::{BATCH_BYTES, Problem};

/// A piece of a document. Each `Open` is matched by a `Close`.
pub(super) enum Token<'a> {
    Open(Tag<'a>),
    Close(&'a str),
    /// Text whose entities are still to be decoded.
    Text(&'a str),
    Verbatim(&'a str),
}

/// A start tag.
pub(super) struct Tag<'a> {
    pub(super) name: &'a str,
    texts: &'a Strings,
    /// Where its keys and values alternate in `texts`.
    attributes: Range<usize>,
}

impl<'a> Tag<'a> {
    /// An attribute's value, trimmed and with its entities decoded. It is empty if there is none.
    #[inline(always)]
    pub(super) fn get(&self, key: &str) -> Result<Cow<'a, str>, Problem> {
        let place = self.attributes.clone().step_by(2).find(|&at| self.texts.get(at) == key);
        decode(place.map_or("", |at| self.texts.get(at + 1)).trim_ascii())
    }

    /// [`get`](Self::get), for an attribute that must have a value.
    #[inline(always)]
    pub(super) fn require(&self, key: &str) -> Result<Cow<'a, str>, Problem> {
        let value = self.get(key)?;
        if value.is_empty() {
            return Err(format!("<{}> needs a value for {key}", self.name).into());
        }
        Ok(value)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Start,
    Empty,
    End,
    Text,
    Verbatim,
}

#[derive(Default)]
struct Batch {
    /// Each token's name or text, then its attributes.
    texts: Strings,
    /// Each token's kind and line, and where it ends in `texts`.
    tokens: Vec<(Kind, u64, usize)>,
}

impl Batch {
    fn fill(&mut self, events: &mut Events<'_, impl BufRead>, path: &Path) -> Result<bool> {
        self.texts.clear();
        self.tokens.clear();
        while self.texts.joined().len() < BATCH_BYTES / 4 {
            let Some((line, event)) = events.next()? else { break };
            let last = self.tokens.last().map(|token| token.0);
            let (kind, text) = match &event {
                Event::Start(tag) => (Kind::Start, tag.name().0),
                Event::Empty(tag) => (Kind::Empty, tag.name().0),
                Event::End(tag) => (Kind::End, tag.name().0),
                // Indentation is half of all events.
                Event::Text(text)
                    if matches!(last, Some(Kind::Start | Kind::End | Kind::Empty))
                        && text.trim_ascii_start().is_empty() =>
                {
                    continue;
                }
                Event::Text(text) => (Kind::Text, &**text),
                Event::GeneralRef(name) => (Kind::Text, &*format!("&{};", &**name)),
                Event::CData(text) => (Kind::Verbatim, &**text),
                _ => continue,
            };
            self.texts.push(text);
            if let Event::Start(tag) | Event::Empty(tag) = &event {
                self.push_attributes(tag).map_err(|problem| Error::line(path, line, problem))?;
            }
            self.tokens.push((kind, line, self.texts.len()));
        }
        Ok(!self.tokens.is_empty())
    }

    fn push_attributes(&mut self, tag: &BytesStart<'_>) -> Result<(), String> {
        for attribute in tag.attributes().with_checks(false) {
            let attribute = attribute
                .map_err(|_| format!("the attributes of {} are malformed", excerpt(tag)))?;
            self.texts.extend([attribute.key.0, &attribute.value]);
        }
        Ok(())
    }
}

/// Calls `read` with each token of a document and its line.
pub(super) fn for_each_token(
    text: impl BufRead + Send,
    path: &Path,
    mut read: impl FnMut(u64, Token<'_>) -> Result<(), Problem> + Send,
) -> Result<()> {
    let mut events = Events::new(text, path);
    let drain = |Batch { texts, tokens }: &mut Batch| {
        let mut start = 0;
        for &(kind, line, end) in &*tokens {
            let name = texts.get(start);
            let open = Token::Open(Tag { name, texts, attributes: start + 1..end });
            let outcome = match kind {
                Kind::Start => read(line, open),
                Kind::Empty => read(line, open).and_then(|()| read(line, Token::Close(name))),
                Kind::End => read(line, Token::Close(name)),
                Kind::Text => read(line, Token::Text(name)),
                Kind::Verbatim => read(line, Token::Verbatim(name)),
            };
            outcome.map_err(|Problem(problem)| Error::line(path, line, problem))?;
            start = end;
        }
        Ok(())
    };
    double_buffer(|batch: &mut Batch| batch.fill(&mut events, path), drain)
}
