//! Writing a corpus as a tokenised file.

use std::io;
use std::path::Path;

use lexwalk_core::io::write_atomically;
use lexwalk_core::{
    Chunk, Corpus, Language, Monitor, Progress, Result, Strings, Vocabulary, double_buffer,
    push_key,
};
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
    let size = 4 * rayon::current_num_threads();
    write_atomically(path.as_ref(), |output| {
        let (mut firsts, mut done) = ((0..corpus.chunks()).step_by(size), 0);
        let fill = |batch: &mut Vec<Batched>| {
            let Some(first) = firsts.next() else { return Ok(false) };
            batch.resize(size, Batched::default());
            let filled =
                batch.par_iter_mut().enumerate().try_for_each(|(offset, batched)| -> Result<()> {
                    corpus.read(0, first + offset as u64, &mut batched.chunk)?;
                    tokens.render(&batched.chunk, &mut batched.lines);
                    Ok(())
                });
            filled.map(|()| true).map_err(io::Error::other)
        };
        double_buffer(fill, |batch| {
            batch.iter().try_for_each(|batched| output.write_all(&batched.lines))?;
            done += batch.iter().map(|batched| batched.chunk.words().len() as u64).sum::<u64>();
            Progress::new("writing", done, corpus.tokens()).send(monitor).map_err(io::Error::other)
        })
    })
}

#[derive(Clone, Default)]
struct Batched {
    chunk: Chunk,
    lines: Vec<u8>,
}

/// Each word as it is written, with a blank after it.
struct Tokens(Strings);

impl Tokens {
    fn new(vocabulary: &Vocabulary) -> Self {
        let bare = vocabulary.languages() == [Language::UNDETERMINED];
        let (mut text, mut tokens) = (String::new(), Strings::new());
        for id in vocabulary.ids() {
            // A caller's own vocabulary may hold blanks, which would split the token.
            let language = vocabulary.languages_of(id).next().unwrap_or(Language::UNDETERMINED);
            let spelling = lexwalk_core::normalise_in(language, vocabulary.spelling(id));
            match bare {
                false => push_key(language, &spelling, &mut text),
                true => text.push_str(&spelling),
            }
            text.push(' ');
            tokens.push(&text);
            text.clear();
        }
        Self(tokens)
    }

    fn render(&self, chunk: &Chunk, lines: &mut Vec<u8>) {
        lines.clear();
        for sentence in chunk.sentences() {
            for word in sentence {
                lines.extend_from_slice(self.0.get(word.index()).as_bytes());
            }
            lines.pop();
            lines.push(b'\n');
        }
    }
}
