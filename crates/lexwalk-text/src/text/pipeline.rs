//! Tokenising sources on every thread.

use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering};

use lexwalk_core::{CHUNK_TOKENS, Error, Monitor, Progress, Result, Vocabulary, WordId};
use rayon::prelude::*;

use super::corpus::{Piece, Text};
use super::numbering::Numbering;
use super::source::{Input, Source, count_lines};
use super::store::{ENDS_SENTENCE, Store};
use crate::tokenise::{LINE_END, PAUSE, Rules, Tokeniser};

/// Longer lines are cut into sentences of this many tokens, as word2vec does.
const SENTENCE_TOKENS: usize = 1000;

/// A source's number and a block's number in it: the order of the text.
type Order = (usize, u64);

/// Tokenises `inputs`, whose sources count the bytes that they read in `consumed`.
pub(super) fn run<'a>(
    inputs: Vec<Input<'a>>,
    consumed: &'a AtomicU64,
    rules: Rules<'_>,
    monitor: &dyn Monitor,
) -> Result<Text> {
    Error::check(!inputs.is_empty(), "the number of texts", 0, "1 or more")?;
    let (names, sources): (Vec<&Path>, Vec<&Source<'a>>) = (inputs.iter())
        .flat_map(|input| input.sources.iter().map(|source| (input.name.as_path(), source)))
        .unzip();
    let job = Job {
        total_bytes: sources.iter().map(|source| source.bytes).sum(),
        sources,
        consumed,
        monitor,
        store: Store::new()?,
        next_source: AtomicUsize::new(0),
        failed: AtomicBool::new(false),
    };
    let threads = (0..rayon::current_num_threads()).into_par_iter();
    let outcomes: Vec<_> = threads.map(|thread| job.work(thread, rules)).collect();
    let (mut vocabularies, mut pieces, mut failures) = (Vec::new(), Vec::new(), Vec::new());
    for outcome in outcomes {
        match outcome {
            Ok(worker) => {
                vocabularies.push(worker.words);
                pieces.extend(worker.pieces);
            }
            Err(failure) => failures.push(failure),
        }
    }
    if let Some((_, error)) = failures.into_iter().min_by_key(|(order, _)| *order) {
        return Err(error);
    }
    pieces.sort_by_key(|(order, _)| *order);
    let filled: foldhash::HashSet<&Path> = pieces.iter().map(|(order, _)| names[order.0]).collect();
    if let Some(empty) = inputs.iter().find(|input| !filled.contains(input.name.as_path())) {
        return Err(Error::file(&empty.name, "the text has no words"));
    }
    let numbering = Numbering::merge(&vocabularies, matches!(rules, Rules::Tokenised))?;
    Ok(Text::new(numbering, job.store, pieces.into_iter().map(|(_, piece)| piece).collect()))
}

struct Job<'a, 'b> {
    sources: Vec<&'b Source<'a>>,
    consumed: &'a AtomicU64,
    total_bytes: u64,
    monitor: &'b dyn Monitor,
    store: Store,
    next_source: AtomicUsize,
    failed: AtomicBool,
}

/// What one thread made.
#[derive(Default)]
struct Share {
    words: Vocabulary,
    pieces: Vec<(Order, Piece)>,
}

impl Job<'_, '_> {
    /// Takes sources of its own while there are any, then helps with those that are unfinished.
    fn work(&self, thread: usize, rules: Rules<'_>) -> Result<Share, (Order, Error)> {
        let own = std::iter::repeat_with(|| self.next_source.fetch_add(1, Ordering::Relaxed));
        let numbers = own.take_while(|&number| number < self.sources.len());
        let (mut tokeniser, mut pieces) = (None, Vec::new());
        let (mut block, mut ids, mut packed) = (Vec::new(), Vec::new(), Vec::new());
        for number in numbers.chain(0..self.sources.len()) {
            let source = self.sources[number];
            while !self.failed.load(Ordering::Relaxed) {
                let fail = |block, error| {
                    self.failed.store(true, Ordering::Relaxed);
                    ((number, block), error)
                };
                let next = source.next_block(&mut block, self.consumed);
                let Some(place) = next.map_err(|error| fail(u64::MAX, error))? else { break };
                let fail = |error| fail(place.block, error);
                let tokeniser = tokeniser.get_or_insert_with(|| Tokeniser::new(rules));
                tokeniser.tokenise(source.language, &block, &mut ids).map_err(|fault| {
                    let line = place.line + count_lines(&block[..fault.offset]);
                    fail(Error::line(&source.path, line, fault.problem))
                })?;
                pack(&ids, tokeniser.words.counts_mut(), &mut packed);
                let start = self.store.append(&packed).map_err(fail)?;
                pieces.extend(
                    cut(&packed, start, thread).map(|piece| ((number, place.block), piece)),
                );
                let done = self.consumed.load(Ordering::Relaxed);
                Progress::new("tokenising", done, self.total_bytes)
                    .send(self.monitor)
                    .map_err(fail)?;
            }
        }
        Ok(Share { words: tokeniser.map(|tokeniser| tokeniser.words).unwrap_or_default(), pieces })
    }
}

/// Counts the words of `ids`, and puts them in `packed` with the end of each sentence flagged.
fn pack(ids: &[WordId], counts: &mut [u64], packed: &mut Vec<u32>) {
    packed.resize(ids.len(), 0);
    let mut end = 0;
    for line in ids.split(|&id| id == LINE_END) {
        let start = end;
        for &id in line {
            packed[end] = id.0;
            end += usize::from(id != PAUSE);
        }
        for sentence in packed[start..end].chunks_mut(SENTENCE_TOKENS) {
            sentence[sentence.len() - 1] |= ENDS_SENTENCE;
        }
    }
    packed.truncate(end);
    for id in packed {
        counts[(*id & !ENDS_SENTENCE) as usize] += 1;
    }
}

/// Cuts a block's ids, stored at `start`, into whole sentences of about [`CHUNK_TOKENS`].
fn cut(packed: &[u32], start: u64, thread: usize) -> impl Iterator<Item = Piece> {
    let count = ((packed.len() + CHUNK_TOKENS / 2) / CHUNK_TOKENS).max(1);
    let boundary = move |number: usize| {
        let before = &packed[..packed.len() * number / count];
        before.iter().rposition(|id| id & ENDS_SENTENCE != 0).map_or(0, |last| last + 1)
    };
    (0..count).map(move |number| boundary(number)..boundary(number + 1)).filter_map(move |ids| {
        (!ids.is_empty()).then(|| Piece {
            start: start + ids.start as u64,
            tokens: ids.len(),
            thread,
        })
    })
}
