//! Streaming XML on several threads.
//!
//! The text is cut into blocks just before a `<`. While one batch of blocks is read, the batch
//! before it is split into tokens, and the tokens of the batch before that go to the handler.

use std::borrow::Cow;
use std::io::Read;
use std::path::Path;

use lexwalk_core::{Error, Result, limits};
use quick_xml::Reader;
use quick_xml::escape::{EscapeError, unescape};
use quick_xml::events::{BytesStart, Event};
use rayon::prelude::*;

use crate::formats::{Problem, excerpt};

const BLOCK_BYTES: usize = 1 << 16;

/// The deepest nesting of elements. WN-LMF needs 6.
const DEPTH: usize = 64;

/// Takes a document's contents in order. Each `open` is matched by a `close`.
pub(super) trait Handler: Send {
    fn open(&mut self, tag: &Tag<'_>) -> Result<(), Problem>;
    fn close(&mut self, name: &str) -> Result<(), Problem>;
    /// Where to append the text that comes next, if it is wanted.
    fn text(&mut self) -> Option<&mut String>;
}

/// A start tag.
pub(super) struct Tag<'a> {
    pub(super) name: &'a str,
    text: &'a str,
    attributes: &'a [[Span; 2]],
}

impl<'a> Tag<'a> {
    /// An attribute's value, trimmed and with its entities decoded. It is empty if there is none.
    #[inline]
    pub(super) fn get(&self, key: &str) -> Result<Cow<'a, str>, Problem> {
        let is_key = |[name, _]: &&[Span; 2]| self.text.as_bytes()[name.range()] == *key.as_bytes();
        let value =
            self.attributes.iter().find(is_key).map_or("", |[_, value]| value.of(self.text));
        decode(value.trim_ascii())
    }

    /// [`get`](Self::get), for an attribute that must have a value.
    #[inline]
    pub(super) fn require(&self, key: &str) -> Result<Cow<'a, str>, Problem> {
        let value = self.get(key)?;
        if value.is_empty() {
            return Err(format!("<{}> needs a value for {key}", self.name).into());
        }
        Ok(value)
    }
}

#[inline]
fn decode(raw: &str) -> Result<Cow<'_, str>, Problem> {
    if memchr::memchr(b'&', raw.as_bytes()).is_none() {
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

#[derive(Clone, Copy)]
struct Span(u32, u32);

impl Span {
    /// Where `inner`, a slice of `text`, lies in it.
    fn within(text: &str, inner: &str) -> Self {
        let start = inner.as_ptr().addr().wrapping_sub(text.as_ptr().addr());
        if inner.is_empty() { Self(0, 0) } else { Self(start as u32, (start + inner.len()) as u32) }
    }

    fn range(self) -> std::ops::Range<usize> {
        self.0 as usize..self.1 as usize
    }

    fn of(self, text: &str) -> &str {
        &text[self.range()]
    }
}

#[derive(Clone, Copy)]
enum Kind {
    Start { attributes: u32 },
    Empty { attributes: u32 },
    End,
    Text,
    Verbatim,
}

#[derive(Default)]
struct Block {
    text: String,
    line_ends: u64,
    /// Each with its name or its text.
    tokens: Vec<(Kind, Span)>,
    attributes: Vec<[Span; 2]>,
    /// What ended the tokens early, and on which of the block's lines.
    fault: Option<(u64, String)>,
}

fn line_ends(bytes: &[u8]) -> u64 {
    memchr::memchr_iter(b'\n', bytes).count() as u64
}

fn reader(text: &str) -> Reader<&[u8]> {
    let mut reader = Reader::from_str(text);
    // A block holds end tags whose start tags were in another.
    reader.config_mut().check_end_names = false;
    reader.config_mut().allow_unmatched_ends = true;
    reader.config_mut().trim_text_start = true;
    reader
}

impl Block {
    fn new(bytes: Vec<u8>) -> Self {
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

/// Cuts a stream into blocks that each hold whole pieces of markup.
struct Cutter<R> {
    source: R,
    rest: Vec<u8>,
    line: u64,
}

impl<R: Read> Cutter<R> {
    /// The next block, which is empty at the end.
    fn next(&mut self, path: &Path) -> Result<Vec<u8>> {
        let mut block = std::mem::take(&mut self.rest);
        loop {
            let wanted = BLOCK_BYTES.max(block.len());
            block.reserve_exact(wanted);
            let read = self.source.by_ref().take(wanted as u64).read_to_end(&mut block);
            let read =
                read.map_err(|cause| Error::line(path, self.line + line_ends(&block), cause))?;
            let cut = if read < wanted { block.len() } else { last_cut(&block) };
            if cut > 0 || read < wanted {
                self.rest = block.split_off(cut);
                self.line += line_ends(&block);
                return Ok(block);
            }
            if block.len() > limits::LINE_BYTES {
                let limit = limits::LINE_BYTES;
                let problem =
                    format!("a tag, text or comment is longer than the limit of {limit} bytes");
                return Err(Error::line(path, self.line, problem));
            }
        }
    }
}

/// The place of the last `<` that is not inside a comment or the like.
fn last_cut(block: &[u8]) -> usize {
    let cut = memchr::memrchr(b'<', block).unwrap_or(0);
    let mut marks = memchr::memchr2_iter(b'!', b'?', &block[..cut]);
    if marks.any(|place| place > 0 && block[place - 1] == b'<')
        && let Ok(text) = std::str::from_utf8(&block[..cut])
    {
        let mut reader = reader(text);
        loop {
            match reader.read_event() {
                Ok(Event::Eof) => break,
                Ok(_) => {}
                Err(quick_xml::Error::Syntax(_)) => return reader.error_position() as usize,
                Err(_) => break,
            }
        }
    }
    cut
}

/// Checks the nesting of tokens and hands them on.
struct Dispatcher<'a, H> {
    handler: &'a mut H,
    path: &'a Path,
    line: u64,
    /// The names of the open elements, end to end, and where each starts.
    names: String,
    starts: Vec<usize>,
}

impl<H: Handler> Dispatcher<'_, H> {
    fn block(&mut self, block: Block) -> Result<()> {
        let mut attributes = &block.attributes[..];
        for &(kind, span) in &block.tokens {
            if let Err(Problem(problem)) = self.token(kind, span, &block.text, &mut attributes) {
                let line = self.line + line_ends(&block.text.as_bytes()[..span.0 as usize]);
                return Err(Error::line(self.path, line, problem));
            }
        }
        if let Some((line, problem)) = block.fault {
            return Err(Error::line(self.path, self.line + line, problem));
        }
        self.line += block.line_ends;
        Ok(())
    }

    fn token<'a>(
        &mut self,
        kind: Kind,
        span: Span,
        text: &'a str,
        unused: &mut &'a [[Span; 2]],
    ) -> Result<(), Problem> {
        let name = span.of(text);
        match kind {
            Kind::Start { attributes: count } | Kind::Empty { attributes: count } => {
                let attributes;
                (attributes, *unused) = unused.split_at(count as usize);
                self.handler.open(&Tag { name, text, attributes })?;
                if matches!(kind, Kind::Empty { .. }) {
                    return self.handler.close(name);
                }
                if self.starts.len() == DEPTH {
                    return Err(format!("elements nest deeper than the limit of {DEPTH}").into());
                }
                self.starts.push(self.names.len());
                self.names.push_str(name);
            }
            Kind::End => {
                let start = self.starts.pop().ok_or("an end tag has no start tag")?;
                if self.names[start..] != *name {
                    let [open, found] = [&self.names[start..], name].map(excerpt);
                    return Err(format!("the element {open} is closed as {found}").into());
                }
                self.names.truncate(start);
                self.handler.close(name)?;
            }
            Kind::Text | Kind::Verbatim => {
                if let Some(wanted) = self.handler.text() {
                    let is_verbatim = matches!(kind, Kind::Verbatim);
                    wanted.push_str(&if is_verbatim { name.into() } else { decode(name)? });
                    if wanted.len() > limits::LINE_BYTES {
                        let limit = limits::LINE_BYTES;
                        return Err(
                            format!("a text is longer than the limit of {limit} bytes").into()
                        );
                    }
                }
            }
        }
        Ok(())
    }
}

/// Reads a whole UTF-8 document. No DTD is fetched, and no entity that one declares is expanded.
pub(super) fn parse(
    source: impl Read + Send,
    path: &Path,
    handler: &mut impl Handler,
) -> Result<()> {
    let batch = 8 * rayon::current_num_threads().min(8);
    let mut cutter = Cutter { source, rest: Vec::new(), line: 1 };
    let mut dispatcher =
        Dispatcher { handler, path, line: 1, names: String::new(), starts: vec![] };
    let (mut cut, mut split): (Vec<Vec<u8>>, Vec<Block>) = (Vec::new(), Vec::new());
    loop {
        let (dispatched, (next_cut, next_split)) = rayon::join(
            || split.into_iter().try_for_each(|block| dispatcher.block(block)),
            || {
                let blocks = (0..batch).map(|_| cutter.next(path));
                let blocks = blocks.take_while(|block| !block.as_ref().is_ok_and(Vec::is_empty));
                rayon::join(
                    || blocks.collect::<Result<Vec<_>>>(),
                    || cut.into_par_iter().with_max_len(1).map(Block::new).collect(),
                )
            },
        );
        dispatched?;
        (cut, split) = (next_cut?, next_split);
        if cut.is_empty() && split.is_empty() {
            break;
        }
    }
    match dispatcher.starts.last() {
        Some(&start) => {
            let element = excerpt(&dispatcher.names[start..]);
            let problem = format!("the file is cut short: it ends inside the element {element}");
            Err(Error::line(path, dispatcher.line, problem))
        }
        None => Ok(()),
    }
}
