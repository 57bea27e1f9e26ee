//! From lines of N-Triples or N-Quads to statements, on all threads.

use std::convert::Infallible;
use std::path::Path;

use lexwalk_core::io::Lines;
use lexwalk_core::{Error, Result};
use rayon::prelude::*;
use sophia_api::parser::QuadParser;
use sophia_api::source::{Source, StreamError};
use sophia_api::term::Term;
use sophia_turtle::parser::ErrorKind;
use sophia_turtle::parser::nq::NQuadsParser;

use crate::kb::edge_batch::BATCH_BYTES;
use lexwalk_core::Strings;

const BLOCK_LINES: usize = 256;
/// The parser recurses once for each `<<(` of a line.
const DEEPEST_NESTING: usize = 64;

/// One triple. A blank node's name starts with `_:`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Statement<'a> {
    pub(super) line: u64,
    pub(super) subject: &'a str,
    pub(super) predicate: &'a str,
    pub(super) object: Object<'a>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Object<'a> {
    Node(&'a str),
    /// The tag is empty if there is none.
    Text {
        text: &'a str,
        tag: &'a str,
    },
}

/// The statements of some consecutive lines.
#[derive(Debug, Default)]
pub(super) struct Block {
    /// Four for each statement: subject, predicate, object and language tag.
    texts: Strings,
    /// Each statement's line, and whether its object is a node.
    statements: Vec<(u64, bool)>,
    /// Lines with an invalid IRI or tag. Published dumps have some, so they are not errors.
    pub(super) invalid_lines: Vec<u64>,
}

impl Block {
    pub(super) fn statements(&self) -> impl Iterator<Item = Statement<'_>> {
        self.statements.iter().enumerate().map(|(index, &(line, is_node))| {
            let [subject, predicate, text, tag] =
                [0, 1, 2, 3].map(|at| self.texts.get(4 * index + at));
            let object = if is_node { Object::Node(text) } else { Object::Text { text, tag } };
            Statement { line, subject, predicate, object }
        })
    }

    /// Parses a line that ends in a line feed, without which the parser can panic.
    fn parse(&mut self, line: &str, number: u64) -> Result<(), String> {
        check_parser_is_safe(line)?;
        let parser = NQuadsParser::new().with_preserve_bn_labels(true);
        let parsed =
            parser.parse(line.as_bytes()).try_for_some_item(|([subject, predicate, object], _)| {
                if !object.is_triple() {
                    self.statements.push((number, !object.is_literal()));
                    [subject, predicate, object].iter().for_each(|term| self.push(term));
                    self.texts.push(object.language_tag().as_ref().map_or("", |tag| tag.as_str()));
                }
                Ok::<(), Infallible>(())
            });
        if let Err(StreamError::SourceError(error)) = parsed {
            match error.kind() {
                ErrorKind::Iri(_) => self.invalid_lines.push(number),
                ErrorKind::Expected(what) if what == "valid language tag" => {
                    self.invalid_lines.push(number)
                }
                kind => return Err(kind.to_string()),
            }
        }
        Ok(())
    }

    fn push(&mut self, term: &impl Term) {
        if let Some(iri) = term.iri() {
            self.texts.push(iri.as_str());
        } else if let Some(label) = term.bnode_id() {
            self.texts.push(&format!("_:{}", label.as_str()));
        } else {
            self.texts.push(term.lexical_form().as_deref().unwrap_or_default());
        }
    }
}

/// Refuses the faulty lines on which the parser would panic or overflow the stack.
fn check_parser_is_safe(line: &str) -> Result<(), String> {
    let bytes = line.as_bytes();
    if line.len() > 3 * DEEPEST_NESTING
        && memchr::memchr_iter(b'(', bytes).filter(|&at| bytes[..at].ends_with(b"<<")).count()
            > DEEPEST_NESTING
    {
        return Err(format!("triples are nested deeper than the limit of {DEEPEST_NESTING}"));
    } else if line.trim_start().starts_with('#') {
        return Ok(());
    }
    let mut escaped_until = 0;
    for at in memchr::memchr_iter(b'\\', bytes) {
        if at >= escaped_until {
            escaped_until = at + 2;
            let digits = match bytes[at + 1] {
                b'u' => 4,
                b'U' => 8,
                _ => continue,
            };
            if !line.is_char_boundary(escaped_until + digits) {
                return Err(ErrorKind::InvalidEscape.to_string());
            }
        }
    }
    Ok(())
}

/// The blocks of the next lines, or `None` at the end.
pub(super) fn next_batch(lines: &mut Lines<'_>) -> Result<Option<Vec<Block>>> {
    let (mut batch, mut first, mut ended) = (Strings::default(), None, String::new());
    while batch.joined().len() < 2 * BATCH_BYTES {
        let Some((number, line)) = lines.next_line()? else { break };
        first.get_or_insert(number);
        ended.clear();
        ended.extend([line, "\n"]);
        batch.push(&ended);
    }
    let Some(first) = first else { return Ok(None) };
    let path = lines.path();
    let starts = (0..batch.len()).into_par_iter().step_by(BLOCK_LINES);
    // Collecting every outcome makes the error that of the first faulty line.
    let blocks: Vec<_> = starts.map(|start| block(&batch, start, first, path)).collect();
    blocks.into_iter().collect::<Result<_>>().map(Some)
}

fn block(batch: &Strings, start: usize, first_line: u64, path: &Path) -> Result<Block> {
    let mut block = Block::default();
    for index in start..batch.len().min(start + BLOCK_LINES) {
        let number = first_line + index as u64;
        block.parse(batch.get(index), number).map_err(|problem| {
            let cure = "if it is Turtle, convert it";
            Error::line(path, number, format_args!("not N-Triples or N-Quads ({problem}); {cure}"))
        })?;
    }
    Ok(block)
}
