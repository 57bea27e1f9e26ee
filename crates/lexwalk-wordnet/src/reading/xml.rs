//! Streaming XML within the limits on input, with line numbers.

use std::borrow::Cow;
use std::io::{BufRead, Take};
use std::path::Path;

use lexwalk_core::{Error, Result, limits};
use quick_xml::Reader;
use quick_xml::errors::IllFormedError;
use quick_xml::escape::{EscapeError, unescape};
use quick_xml::events::Event;

use super::Problem;
use crate::quote::{excerpt, plain};

/// The deepest nesting of elements. WN-LMF needs 6.
const MAX_DEPTH: usize = 64;

/// The events of a UTF-8 document whose tags match. No DTD is fetched.
pub(crate) struct Events<'a, R> {
    reader: Reader<Take<R>>,
    buffer: Vec<u8>,
    path: &'a Path,
    line: u64,
    depth: usize,
}

impl<'a, R: BufRead> Events<'a, R> {
    pub(crate) fn new(text: R, path: &'a Path) -> Self {
        Self {
            reader: Reader::from_reader(text.take(0)),
            buffer: Vec::new(),
            path,
            line: 1,
            depth: 0,
        }
    }

    /// The next event, with the line that it starts on.
    #[inline]
    pub(crate) fn next(&mut self) -> Result<Option<(u64, Event<'_>)>> {
        let (line, limit) = (self.line, limits::LINE_BYTES);
        let fail = |problem: String| Err(Error::line(self.path, line, plain(&problem)));
        self.buffer.clear();
        self.reader.get_mut().set_limit(limit as u64 + 1);
        let event = self.reader.read_event_into(&mut self.buffer);
        if self.reader.get_ref().limit() == 0 {
            return fail(format!(
                "a tag, text or comment never ends, or is longer than the limit of {limit} bytes"
            ));
        }
        let event = match event {
            Ok(Event::Eof) if self.depth == 0 => return Ok(None),
            Ok(Event::Eof) => {
                return fail("the file is cut short: it ends inside an element".into());
            }
            Ok(event) => event,
            Err(error) => return fail(describe(error)),
        };
        match event {
            Event::Start(_) if self.depth == MAX_DEPTH => {
                return fail(format!("elements nest deeper than the limit of {MAX_DEPTH}"));
            }
            Event::Start(_) => self.depth += 1,
            Event::End(_) => self.depth -= 1,
            _ => {}
        }
        self.line += memchr::memchr_iter(b'\n', event.as_bytes()).count() as u64;
        Ok(Some((line, event)))
    }
}

fn describe(error: quick_xml::Error) -> String {
    match error {
        quick_xml::Error::Io(cause) => cause.to_string(),
        quick_xml::Error::Encoding(_) => "this is not UTF-8 text; save the file as UTF-8".into(),
        quick_xml::Error::IllFormed(IllFormedError::MismatchedEndTag { expected, found }) => {
            format!("the element {} is closed as {}", excerpt(&expected), excerpt(&found))
        }
        _ => format!("the XML is malformed or cut short ({:.200})", error.to_string()),
    }
}

/// The name of the first element of a text that may be XML, without its prefix.
pub(crate) fn root(head: &str) -> Option<String> {
    let mut events = Events::new(head.trim_start().as_bytes(), Path::new(""));
    loop {
        match events.next().ok()??.1 {
            Event::Start(tag) | Event::Empty(tag) => {
                return Some(tag.local_name().into_inner().to_owned());
            }
            Event::Text(text) if !text.trim().is_empty() => return None,
            _ => {}
        }
    }
}

/// Replaces XML's own entities and character references.
#[inline]
pub(crate) fn decode(raw: &str) -> Result<Cow<'_, str>, Problem> {
    if !raw.contains('&') {
        return Ok(Cow::Borrowed(raw));
    }
    unescape(raw).map_err(|error| match error {
        EscapeError::UnrecognizedEntity(_, name) => format!(
            "the entity {} is not one of XML's own, and no other is expanded",
            excerpt(&name)
        )
        .into(),
        _ => format!("an & must be written &amp; in {}", excerpt(raw)).into(),
    })
}
