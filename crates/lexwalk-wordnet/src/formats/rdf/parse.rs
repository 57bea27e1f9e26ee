//! From each syntax of RDF to statements with line numbers, on Oxigraph's parsers.

use std::io::{self, BufRead, Read};
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};

use lexwalk_core::{Error, Result, Strings, double_buffer, limits};
use oxrdf::{NamedOrBlankNode, Quad, Term, Triple};
use oxrdfxml::{RdfXmlParseError, RdfXmlParser};
use oxttl::{NQuadsParser, TriGParser, TurtleSyntaxError};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use quick_xml::events::Event;

use crate::Format;
use crate::quote::plain;
use crate::reading::{BATCH_BYTES, xml};

/// Dropping a triple recurses once for each `<<(` in it.
const MAX_NESTING: usize = 64;
/// The longest declaration in a DOCTYPE, where RDF/XML files shorten their namespaces.
const MAX_ENTITY_BYTES: usize = 512;

/// One triple. A blank node's name starts with `_:`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Statement<'a> {
    pub(super) line: u64,
    pub(super) subject: &'a str,
    pub(super) predicate: &'a str,
    pub(super) object: &'a str,
    /// `None` for a node, and empty for a text with no language tag.
    pub(super) tag: Option<&'a str>,
}

/// Whether a line starts with a subject and a predicate.
pub(crate) fn is_statement(line: &str) -> bool {
    let after_iri = line.strip_prefix('<').and_then(|rest| rest.split_once('>'));
    let after_blank = || line.strip_prefix("_:")?.split_once([' ', '\t']);
    let predicate = after_iri
        .or_else(after_blank)
        .and_then(|(_, rest)| rest.trim_start().strip_prefix('<')?.split_once('>'));
    predicate
        .is_some_and(|(iri, _)| iri.contains(':') && !iri.contains(' ') && !iri.starts_with('/'))
        && !line.ends_with('>')
}

/// Whether some first lines have Turtle's directives or its abbreviations.
pub(crate) fn is_turtle(lines: &[&str]) -> bool {
    let Some(first) = lines.first() else { return false };
    let word = first.split([' ', '\t', '<']).next().unwrap_or_default().trim_start_matches('@');
    let is_directive = ["prefix", "base"].iter().any(|known| known.eq_ignore_ascii_case(word));
    let is_abbreviated =
        |line: &&str| line.ends_with(';') || line.contains("> a <") && !line.contains('"');
    let is_iri = first.starts_with('<')
        && word.is_empty()
        && first.split('>').next().is_some_and(|iri| iri.contains(':') && !iri.contains(' '));
    is_directive && first.contains('<') || is_iri && lines.iter().any(is_abbreviated)
}

#[derive(Default)]
struct Batch {
    /// Four for each statement: subject, predicate, object and language tag.
    texts: Strings,
    /// Each statement's line, and whether its object is a text.
    statements: Vec<(u64, bool)>,
}

impl Batch {
    fn push(&mut self, line: u64, Triple { subject, predicate, object }: Triple) {
        match subject {
            NamedOrBlankNode::NamedNode(node) => self.texts.push(node.as_str()),
            blank => self.texts.push(&blank.to_string()),
        };
        self.texts.push(predicate.as_str());
        match &object {
            Term::NamedNode(node) => self.texts.extend([node.as_str(), ""]),
            Term::BlankNode(node) => self.texts.extend([&node.to_string(), ""]),
            Term::Literal(text) => self.texts.extend([text.value(), text.language().unwrap_or("")]),
            // A statement about a statement means as little here as an empty text.
            Term::Triple(_) => self.texts.extend(["", ""]),
        }
        self.statements.push((line, matches!(object, Term::Literal(_) | Term::Triple(_))));
    }
}

type Triples<'a> = Box<dyn FnMut() -> Result<Option<(u64, Triple)>> + Send + 'a>;

/// Calls `read` with each statement, while the next ones are parsed.
pub(super) fn for_each_statement(
    text: impl BufRead + Send,
    path: &Path,
    format: Format,
    mut read: impl FnMut(Statement<'_>) -> Result<()> + Send,
) -> Result<()> {
    // Relative IRIs belong to their file. The parsers are lenient, since dumps have invalid IRIs.
    let base =
        format!("file:///{}", utf8_percent_encode(&path.to_string_lossy(), NON_ALPHANUMERIC));
    let (fail, line) = (|cause| Error::file(path, cause), AtomicU64::new(1));
    let mut next: Triples<'_> = match format {
        Format::RdfXml => {
            let events = xml::Events::new(text, path);
            let checked = CheckedXml { events, path, pending: Default::default(), line: &line };
            let mut parser = RdfXmlParser::new()
                .lenient()
                .with_base_iri(base)
                .map_err(fail)?
                .for_reader(checked);
            let line = &line;
            Box::new(move || match (parser.next().transpose(), line.load(Ordering::Relaxed)) {
                (Ok(triple), line) => Ok(triple.map(|triple| (line, triple))),
                (Err(RdfXmlParseError::Io(cause)), _) => Err(Error::io(path, cause)),
                (Err(cause), line) => Err(syntax_error(path, line, "RDF/XML", &cause.to_string())),
            })
        }
        Format::Turtle => {
            let mut parser =
                TriGParser::new().lenient().with_base_iri(base).map_err(fail)?.low_level();
            by_line(text, path, "Turtle", move |bytes| {
                match bytes {
                    Some([]) => parser.end(),
                    Some(bytes) => parser.extend_from_slice(bytes),
                    None => return parser.parse_next(),
                }
                None
            })
        }
        _ => {
            let mut parser = NQuadsParser::new().lenient().low_level();
            by_line(text, path, "N-Triples or N-Quads", move |bytes| {
                match bytes {
                    Some([]) => parser.end(),
                    Some(bytes) => parser.extend_from_slice(bytes),
                    None => return parser.parse_next(),
                }
                None
            })
        }
    };
    let fill = |batch: &mut Batch| {
        batch.texts.clear();
        batch.statements.clear();
        while batch.texts.joined().len() < BATCH_BYTES {
            let Some((line, triple)) = next()? else { break };
            batch.push(line, triple);
        }
        Ok(!batch.statements.is_empty())
    };
    double_buffer(fill, |Batch { texts, statements }| {
        statements.iter().enumerate().try_for_each(|(index, &(line, is_text))| {
            let [subject, predicate, object, tag] =
                [0, 1, 2, 3].map(|at| texts.get(4 * index + at));
            let statement =
                Statement { line, subject, predicate, object, tag: is_text.then_some(tag) };
            read(statement).map_err(|cause| Error::line(path, line, cause))
        })
    })
}

/// Feeds a parser one line at a time, so that the line of each statement is known.
///
/// `parser` takes more text, an empty slice for the end, or `None` to give its next statement.
fn by_line<'a>(
    text: impl BufRead + Send + 'a,
    path: &'a Path,
    syntax: &'a str,
    mut parser: impl FnMut(Option<&[u8]>) -> Option<Result<Quad, TurtleSyntaxError>> + Send + 'a,
) -> Triples<'a> {
    let (mut lines, mut line, mut has_ended) = (lexwalk_core::io::Lines::new(text, path), 0, false);
    Box::new(move || {
        let (mut waiting, mut nesting) = (0, 0);
        loop {
            match parser(None) {
                Some(Ok(quad)) => return Ok(Some((line, quad.into()))),
                Some(Err(error)) => {
                    let line = line.min(error.location().start.line + 1);
                    return Err(syntax_error(path, line, syntax, error.message()));
                }
                None if has_ended => return Ok(None),
                None => {}
            }
            // The parser scans an unfinished token from its start, so a long one is fed in strides.
            let goal = if waiting < 1 << 12 { waiting + 1 } else { 2 * waiting };
            while waiting < goal && !has_ended {
                let Some((number, text)) = lines.next_line()? else {
                    has_ended = parser(Some(&[])).is_none();
                    break;
                };
                line = number;
                waiting += text.len() + 1;
                nesting += memchr::memchr_iter(b'(', text.as_bytes())
                    .filter(|&at| text[..at].ends_with("<<"))
                    .count();
                if nesting > MAX_NESTING || waiting > 2 * limits::LINE_BYTES {
                    let problem = format!(
                        "a statement never ends, or nests deeper than the limit of {MAX_NESTING}"
                    );
                    return Err(syntax_error(path, line, syntax, &problem));
                }
                for bytes in [text.as_bytes(), b"\n"].into_iter().filter(|bytes| !bytes.is_empty())
                {
                    parser(Some(bytes));
                }
            }
        }
    })
}

fn syntax_error(path: &Path, line: u64, syntax: &str, problem: &str) -> Error {
    Error::line(path, line, format_args!("not {syntax} ({:.200})", plain(problem)))
}

/// XML that has passed the limits on input, which the RDF/XML parser does not apply by itself.
struct CheckedXml<'a, R> {
    events: xml::Events<'a, R>,
    path: &'a Path,
    pending: io::Cursor<Vec<u8>>,
    /// The line of the event that was handed over last.
    line: &'a AtomicU64,
}

impl<R: BufRead> Read for CheckedXml<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.pending.position() == self.pending.get_ref().len() as u64 {
            let Some((line, event)) = self.events.next().map_err(io::Error::other)? else { break };
            self.line.store(line, Ordering::Relaxed);
            let can_explode =
                |piece: &str| piece.contains('&') || piece.trim_end().len() > MAX_ENTITY_BYTES;
            match &event {
                // The text is UTF-8 by now, whatever it declares.
                Event::Decl(_) => continue,
                Event::DocType(text) if text.split('<').any(can_explode) => {
                    let problem = format!(
                        "an entity uses another, or is longer than the limit of {MAX_ENTITY_BYTES} bytes"
                    );
                    return Err(io::Error::other(Error::line(self.path, line, problem)));
                }
                _ => {}
            }
            self.pending.set_position(0);
            self.pending.get_mut().clear();
            quick_xml::Writer::new(self.pending.get_mut()).write_event(event)?;
        }
        self.pending.read(buffer)
    }
}
