//! Streaming XML on several threads.
//!
//! The text is cut into blocks just before a `<`. While one batch of blocks is read, the batch
//! before it is split into tokens, and the tokens of the batch before that go to the handler.

mod cut;
mod tag;
mod tokens;

use std::io::Read;
use std::path::Path;

use lexwalk_core::{Error, Result, limits};
use rayon::prelude::*;

use self::cut::Cutter;
pub(super) use self::tag::Tag;
use self::tag::decode;
use self::tokens::{Block, Kind, Span, line_ends};
use crate::formats::Problem;
use crate::quote::excerpt;

/// The deepest nesting of elements. WN-LMF needs 6.
const DEPTH: usize = 64;

/// Takes a document's contents in order. Each `open` is matched by a `close`.
pub(super) trait Handler: Send {
    fn open(&mut self, tag: &Tag<'_>) -> Result<(), Problem>;
    fn close(&mut self, name: &str) -> Result<(), Problem>;
    /// Where to append the text that comes next, if it is wanted.
    fn text(&mut self) -> Option<&mut String>;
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
    let mut cutter = Cutter::new(source, path);
    let mut dispatcher =
        Dispatcher { handler, path, line: 1, names: String::new(), starts: vec![] };
    let (mut cut, mut split): (Vec<Vec<u8>>, Vec<Block>) = (Vec::new(), Vec::new());
    loop {
        let (dispatched, (next_cut, next_split)) = rayon::join(
            || split.into_iter().try_for_each(|block| dispatcher.block(block)),
            || {
                rayon::join(
                    || cutter.batch(batch),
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
