//! Tokenising sources on every thread.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering};

use lexwalk_core::io::Skips;
use lexwalk_core::{CHUNK_TOKENS, Error, Monitor, PAUSE, Progress, Result, Vocabulary, WordId};
use rayon::prelude::*;

use super::corpus::{Piece, Text};
use super::numbering::Numbering;
use super::source::{Input, Source};
use super::store::{ENDS_SENTENCE, Store};
use super::tally::Tally;
use crate::tokenise::{LINE_END, Rules, Tokeniser};

/// Longer lines are cut into sentences of this many tokens, as word2vec does.
const SENTENCE_TOKENS: usize = 1000;

/// A source's number and a block's number in it: the order of the text.
type Order = (usize, u64);

/// Tokenises `inputs`, whose sources count the bytes that they read in `consumed`.
///
/// `rules` has those of each source's language.
pub(super) fn run<'a>(
    inputs: Vec<Input<'a>>,
    consumed: &'a AtomicU64,
    rules: &[Rules<'_>],
    monitor: &dyn Monitor,
) -> Result<Text> {
    Error::check(!inputs.is_empty(), "the number of texts", 0, "1 or more")?;
    let sources: Vec<&Source<'a>> = inputs.iter().flat_map(|input| &input.sources).collect();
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
    let mut blocks = Vec::new();
    for outcome in outcomes {
        match outcome {
            Ok(share) => {
                vocabularies.extend(share.vocabularies);
                pieces.extend(share.pieces);
                blocks.extend(share.tallies);
            }
            Err(failure) => failures.push(failure),
        }
    }
    if let Some((_, error)) = failures.into_iter().min_by_key(|(order, _)| *order) {
        return Err(error);
    }
    let mut tallies = vec![Tally::default(); job.sources.len()];
    blocks.sort_by_key(|(order, _)| *order);
    blocks.iter().for_each(|((source, _), tally)| tallies[*source].add(tally));
    let skipped = check_inputs(&inputs, &tallies)?;
    pieces.sort_by_key(|(order, _)| *order);
    let numbering = Numbering::merge(&vocabularies, matches!(rules, [Rules::Tokenised]))?;
    let pieces = pieces.into_iter().map(|(_, piece)| piece).collect();
    Ok(Text::new(numbering, job.store, pieces, skipped))
}

/// Fails on an input that is not UTF-8 or has no words. `tallies` has one for each source.
fn check_inputs(inputs: &[Input<'_>], mut tallies: &[Tally]) -> Result<Vec<(PathBuf, Skips)>> {
    let (mut skipped, mut filled) = (Vec::new(), foldhash::HashSet::default());
    for input in inputs {
        let own = tallies.split_off(..input.sources.len()).unwrap_or_default();
        let mut whole = Tally::default();
        own.iter().for_each(|tally| whole.add(tally));
        for (source, tally) in input.sources.iter().zip(own) {
            tally.check_encoding(&source.path, Some(&whole))?;
            if !tally.skips.is_empty() {
                skipped.push((source.path.clone(), tally.skips.clone()));
            }
        }
        filled.extend((whole.words > 0).then_some(&input.name));
    }
    match inputs.iter().find(|input| !filled.contains(&input.name)) {
        Some(empty) => Err(Error::file(&empty.name, "the text has no words")),
        None => Ok(skipped),
    }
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
    /// The words of its tokeniser for each language.
    vocabularies: Vec<Vocabulary>,
    pieces: Vec<(Order, Piece)>,
    /// The tally of each block.
    tallies: Vec<(Order, Tally)>,
}

impl Job<'_, '_> {
    /// Takes sources of its own while there are any, then helps with those that are unfinished.
    fn work(&self, thread: usize, rules: &[Rules<'_>]) -> Result<Share, (Order, Error)> {
        let own = std::iter::repeat_with(|| self.next_source.fetch_add(1, Ordering::Relaxed));
        let numbers = own.take_while(|&number| number < self.sources.len());
        let mut tokenisers: Vec<Option<Tokeniser<'_>>> = rules.iter().map(|_| None).collect();
        let mut share = Share::default();
        let (mut block, mut ids, mut packed) = (Vec::new(), Vec::new(), Vec::new());
        for number in numbers.chain(0..self.sources.len()) {
            let source = self.sources[number];
            let language = rules.iter().position(|rules| rules.language() == source.language);
            let language = language.expect("each language has its rules");
            while !self.failed.load(Ordering::Relaxed) {
                let fail = |block, error| {
                    self.failed.store(true, Ordering::Relaxed);
                    ((number, block), error)
                };
                let next = source.next_block(&mut block, self.consumed);
                let Some(place) = next.map_err(|error| fail(u64::MAX, error))? else { break };
                let fail = |error| fail(place.block, error);
                let tokeniser =
                    tokenisers[language].get_or_insert_with(|| Tokeniser::new(rules[language]));
                tokeniser.tokenise(&block, &mut ids).map_err(fail)?;
                pack(&ids, tokeniser.words.counts_mut(), &mut packed);
                let tally = Tally::new(&block, place.line, packed.len(), &tokeniser.skipped);
                // Another encoding shows in the first block, so a large file is refused at once.
                if place.block == 0 {
                    tally.check_encoding(&source.path, None).map_err(fail)?;
                }
                share.tallies.push(((number, place.block), tally));
                let start = self.store.append(&packed).map_err(fail)?;
                let pieces = cut(&packed, start, thread * rules.len() + language);
                share.pieces.extend(pieces.map(|piece| ((number, place.block), piece)));
                let done = self.consumed.load(Ordering::Relaxed);
                Progress::new("tokenising", done, self.total_bytes)
                    .send(self.monitor)
                    .map_err(fail)?;
            }
        }
        let words = |own: Option<Tokeniser<'_>>| own.map(|own| own.words).unwrap_or_default();
        Ok(Share { vocabularies: tokenisers.into_iter().map(words).collect(), ..share })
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
fn cut(packed: &[u32], start: u64, tokeniser: usize) -> impl Iterator<Item = Piece> {
    let count = ((packed.len() + CHUNK_TOKENS / 2) / CHUNK_TOKENS).max(1);
    let boundary = move |number: usize| {
        let before = &packed[..packed.len() * number / count];
        before.iter().rposition(|id| id & ENDS_SENTENCE != 0).map_or(0, |last| last + 1)
    };
    (0..count).map(move |number| boundary(number)..boundary(number + 1)).filter_map(move |ids| {
        (!ids.is_empty()).then(|| Piece {
            start: start + ids.start as u64,
            tokens: ids.len(),
            tokeniser,
        })
    })
}
