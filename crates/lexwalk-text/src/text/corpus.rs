//! Tokenised text as a corpus.

use std::io::Read;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicU64;

use lexwalk_core::io::Skips;
use lexwalk_core::{CHUNK_TOKENS, Chunk, Corpus, Language, Monitor, Result, Vocabulary};

use super::TextReader;
use super::numbering::Numbering;
use super::pipeline;
use super::source::Input;
use super::store::{ENDS_SENTENCE, Store};
use crate::tokenise::Rules;

/// Tokenised text: every word, commonest first, and the sentences in their own order.
///
/// The ids are kept in a temporary file, four bytes a token, which goes when the last clone does.
/// Ids and chunks do not depend on the number of threads.
#[derive(Clone, Debug)]
pub struct Text(Arc<Contents>);

#[derive(Debug)]
struct Contents {
    numbering: Numbering,
    store: Store,
    pieces: Vec<Piece>,
    /// The pieces of each chunk: several where the files are small.
    chunks: Vec<Range<usize>>,
    tokens: u64,
    skipped: Vec<(PathBuf, Skips)>,
}

/// Whole sentences in the store, in the numbering of the tokeniser that wrote them.
#[derive(Debug)]
pub(super) struct Piece {
    pub(super) start: u64,
    pub(super) tokens: usize,
    pub(super) tokeniser: usize,
}

impl Text {
    /// Tokenises a file or a folder of running text. [`TextReader`] has the options.
    pub fn open(language: Language, path: impl AsRef<Path>) -> Result<Self> {
        TextReader::new().files(&[(language, path)])
    }

    /// Reads a file or a folder with a sentence a line and blanks between its tokens.
    ///
    /// Tokens are normalised and never cut. If most distinct tokens are keys such as `en/hot_dog`,
    /// they carry their languages. All others are of [`Language::UNDETERMINED`].
    pub fn open_tokenised(path: impl AsRef<Path>, monitor: &dyn Monitor) -> Result<Self> {
        let consumed = AtomicU64::new(0);
        let input = Input::path(Language::UNDETERMINED, path.as_ref())?;
        pipeline::run(vec![input], &consumed, &[Rules::Tokenised], monitor)
    }

    /// [`open_tokenised`](Self::open_tokenised) for a stream, which errors call `name`.
    pub fn read_tokenised(
        stream: impl Read + Send,
        name: impl AsRef<Path>,
        monitor: &dyn Monitor,
    ) -> Result<Self> {
        let consumed = AtomicU64::new(0);
        let input = Input::stream(Language::UNDETERMINED, stream, name.as_ref());
        pipeline::run(vec![input], &consumed, &[Rules::Tokenised], monitor)
    }

    /// The words that were passed over, for each file that has any.
    pub fn skipped(&self) -> &[(PathBuf, Skips)] {
        &self.0.skipped
    }

    pub(super) fn new(
        numbering: Numbering,
        store: Store,
        pieces: Vec<Piece>,
        skipped: Vec<(PathBuf, Skips)>,
    ) -> Self {
        let (mut chunks, mut room) = (Vec::<Range<usize>>::new(), 0);
        for (number, piece) in pieces.iter().enumerate() {
            match chunks.last_mut() {
                Some(chunk) if piece.tokens <= room => chunk.end += 1,
                _ => {
                    chunks.push(number..number + 1);
                    room = CHUNK_TOKENS;
                }
            }
            room = room.saturating_sub(piece.tokens);
        }
        let tokens = pieces.iter().map(|piece| piece.tokens as u64).sum();
        Self(Arc::new(Contents { numbering, store, pieces, chunks, tokens, skipped }))
    }
}

impl Corpus for Text {
    fn vocabulary(&self) -> &Vocabulary {
        &self.0.numbering.vocabulary
    }

    fn tokens(&self) -> u64 {
        self.0.tokens
    }

    fn chunks(&self) -> u64 {
        self.0.chunks.len() as u64
    }

    fn read(&self, _epoch: u32, number: u64, chunk: &mut Chunk) -> Result<()> {
        chunk.clear();
        let pieces = usize::try_from(number).ok().and_then(|number| self.0.chunks.get(number));
        let (mut ids, mut ends) = (Vec::new(), Vec::new());
        for piece in &self.0.pieces[pieces.cloned().unwrap_or_default()] {
            ids.resize(piece.tokens, 0);
            self.0.store.read(piece.start, &mut ids)?;
            ends.resize(ids.len(), 0);
            let mut sentences = 0;
            for (end, id) in (1..).zip(&ids) {
                ends[sentences] = end;
                sentences += usize::from(id & ENDS_SENTENCE != 0);
            }
            let final_ids = &self.0.numbering.final_ids[piece.tokeniser];
            let words = ids.iter().map(|id| Some(final_ids[(id & !ENDS_SENTENCE) as usize]));
            chunk.push_sentences(words, &ends[..sentences]);
        }
        Ok(())
    }
}
