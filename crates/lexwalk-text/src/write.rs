//! Writing a corpus as a tokenised file.

use std::io;
use std::path::Path;

use lexwalk_core::io::write_atomically;
use lexwalk_core::{Chunk, Corpus, Language, Monitor, Progress, Result, Vocabulary, push_key};
use rayon::prelude::*;

/// Writes the first epoch of a corpus, a sentence a line, whole or not at all.
///
/// A token is a key such as `en/hot_dog`, or a bare word if the corpus names no language. A row
/// that languages share is written under the first of them. A name ending in `.gz`, `.xz` or
/// `.bz2` is compressed. [`Text::open_tokenised`](crate::Text::open_tokenised) reads the file.
pub fn write_corpus(
    corpus: &dyn Corpus,
    path: impl AsRef<Path>,
    monitor: &dyn Monitor,
) -> Result<()> {
    let tokens = Tokens::new(corpus.vocabulary());
    let new_batch = || vec![Batched::default(); 4 * rayon::current_num_threads()];
    let (mut filling, mut full) = (new_batch(), new_batch());
    write_atomically(path.as_ref(), |output| {
        let mut done = 0;
        // One batch is written while the next is made, so the last round only writes.
        for first in (0..corpus.chunks() + full.len() as u64).step_by(full.len()) {
            let (written, filled) = rayon::join(
                || full.iter().try_for_each(|batched| output.write_all(&batched.lines)),
                || {
                    filling.par_iter_mut().enumerate().try_for_each(|(offset, batched)| {
                        corpus.read(0, first + offset as u64, &mut batched.chunk)?;
                        tokens.render(&batched.chunk, &mut batched.lines);
                        Ok(())
                    })
                },
            );
            written?;
            done += full.iter().map(|batched| batched.chunk.words().len() as u64).sum::<u64>();
            let progress = Progress::new("writing", done, corpus.tokens());
            filled.and_then(|()| progress.send(monitor)).map_err(io::Error::other)?;
            std::mem::swap(&mut filling, &mut full);
        }
        Ok(())
    })
}

#[derive(Clone, Default)]
struct Batched {
    chunk: Chunk,
    lines: Vec<u8>,
}

/// Each word as it is written, with a blank after it.
struct Tokens {
    text: String,
    starts: Vec<usize>,
}

impl Tokens {
    fn new(vocabulary: &Vocabulary) -> Self {
        let bare = vocabulary.languages() == [Language::UNDETERMINED];
        let (mut text, mut starts) = (String::new(), vec![0]);
        for id in vocabulary.ids() {
            // A caller's own vocabulary may hold blanks, which would split the token.
            let language = vocabulary.languages_of(id).next().unwrap_or(Language::UNDETERMINED);
            let spelling = lexwalk_core::normalise_in(language, vocabulary.spelling(id));
            match bare {
                false => push_key(language, &spelling, &mut text),
                true => text.push_str(&spelling),
            }
            text.push(' ');
            starts.push(text.len());
        }
        Self { text, starts }
    }

    fn render(&self, chunk: &Chunk, lines: &mut Vec<u8>) {
        lines.clear();
        for sentence in chunk.sentences() {
            for word in sentence {
                let token = self.starts[word.index()]..self.starts[word.index() + 1];
                lines.extend_from_slice(&self.text.as_bytes()[token]);
            }
            lines.pop();
            lines.push(b'\n');
        }
    }
}
