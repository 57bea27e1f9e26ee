//! Several corpora as one.

use lexwalk_core::{
    Chunk, Corpus, Error, Language, Result, Spellings, Vocabulary, WordId, derive_seed,
};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;
use serde::{Deserialize, Serialize};

use super::part::{Part, Schedule};

const DROPPED: WordId = WordId(u32::MAX);

/// Corpora cut or repeated to their budgets, with one vocabulary and their sentences shuffled.
///
/// Every part is spread evenly over the epoch. Its chunks come in a random order, and their
/// sentences are dealt at random among those of the other parts.
#[derive(Clone, Debug)]
pub struct Mixture<'a> {
    schedules: Vec<Schedule<'a>>,
    /// For each part, the mixture's id of each of its words, or [`DROPPED`].
    new_ids: Vec<Vec<WordId>>,
    vocabulary: Vocabulary,
    reports: Vec<PartReport>,
    tokens: u64,
    chunks: u64,
    seed: u64,
}

/// What a [`Mixture`] took from one of its parts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PartReport {
    /// The part's languages.
    pub languages: Vec<Language>,
    /// The tokens that the corpus has.
    pub available: u64,
    /// The tokens that are taken in an epoch.
    pub tokens: u64,
    /// How often the corpus is read in an epoch: under 1 if it is cut, over 1 if it is repeated.
    pub repeats: f64,
    /// How many of `tokens` are dropped as rare words.
    pub rare_tokens: u64,
}

impl<'a> Mixture<'a> {
    /// Mixes `parts`. It reads the chunks that it selects from a part that it cuts, to count them.
    pub fn new(
        parts: impl IntoIterator<Item = Part<'a>>,
        spellings: Spellings,
        seed: u64,
    ) -> Result<Self> {
        let (schedules, counts): (Vec<Schedule<'a>>, Vec<Vec<u64>>) = (parts.into_iter().zip(0..))
            .map(|(part, number)| Schedule::new(part, derive_seed(seed, &[number])))
            .collect::<Result<_>>()?;
        let mut vocabulary = Vocabulary::with_spellings(spellings);
        let mut new_ids = (schedules.iter().zip(&counts))
            .map(|(schedule, counts)| add_common_words(schedule, counts, &mut vocabulary))
            .collect::<Result<Vec<_>>>()?;
        let reports: Vec<PartReport> = (schedules.iter().zip(&counts).zip(&mut new_ids))
            .map(|((schedule, counts), ids)| {
                let (corpus, tokens) = (schedule.part.corpus(), schedule.part.tokens);
                PartReport {
                    languages: corpus.vocabulary().languages().to_vec(),
                    available: corpus.tokens(),
                    tokens,
                    repeats: tokens as f64 / corpus.tokens().max(1) as f64,
                    rare_tokens: spare_rare_words(corpus, counts, ids, &mut vocabulary).min(tokens),
                }
            })
            .collect();
        let kept = reports.iter().map(|report| report.tokens - report.rare_tokens);
        let tokens = kept.fold(0, u64::saturating_add);
        let expected = "1 or more; raise a budget or lower a minimum count";
        Error::check(tokens > 0, "the number of tokens in the mixture", tokens, expected)?;
        // A chunk takes one chunk a part on average, so that each part has others to mix with.
        let slots = schedules.iter().map(Schedule::slots).filter(|&slots| slots > 0);
        let chunks = slots.clone().fold(0, u64::saturating_add).div_ceil(slots.count() as u64);
        Ok(Self { schedules, new_ids, vocabulary, reports, tokens, chunks, seed })
    }

    /// What was taken from each part, in the order given.
    pub fn report(&self) -> &[PartReport] {
        &self.reports
    }
}

/// Adds the words that reach the part's minimum count, and gives their new ids.
fn add_common_words(
    schedule: &Schedule<'_>,
    counts: &[u64],
    merged: &mut Vocabulary,
) -> Result<Vec<WordId>> {
    let own = schedule.part.corpus().vocabulary();
    let (distinct_counts, minimum) = match schedule.whole_passes {
        0 => (counts, schedule.part.min_count.max(1)),
        _ => (own.counts(), schedule.part.min_count),
    };
    let add = |id: WordId| match distinct_counts[id.index()] >= minimum {
        true => merged.add_from(own, id, counts[id.index()]),
        false => Ok(DROPPED),
    };
    own.ids().map(add).collect()
}

/// Takes back the dropped words that another part has, and counts the tokens of the rest.
fn spare_rare_words(
    corpus: &dyn Corpus,
    counts: &[u64],
    new_ids: &mut [WordId],
    merged: &mut Vocabulary,
) -> u64 {
    let own = corpus.vocabulary();
    let mut rare_tokens = 0;
    for (id, new_id) in own.ids().zip(new_ids).filter(|(_, new_id)| **new_id == DROPPED) {
        let total =
            match own.languages_of(id).find_map(|language| merged.find(language, own.spelling(id)))
            {
                Some(found) => {
                    *new_id = found;
                    &mut merged.counts_mut()[found.index()]
                }
                None => &mut rare_tokens,
            };
        *total = total.saturating_add(counts[id.index()]);
    }
    rare_tokens
}

impl Corpus for Mixture<'_> {
    fn vocabulary(&self) -> &Vocabulary {
        &self.vocabulary
    }

    fn tokens(&self) -> u64 {
        self.tokens
    }

    fn chunks(&self) -> u64 {
        self.chunks
    }

    fn read(&self, epoch: u32, number: u64, chunk: &mut Chunk) -> Result<()> {
        chunk.clear();
        if number >= self.chunks {
            return Ok(());
        }
        let (mut sources, mut source) = (Vec::new(), Chunk::default());
        let parts = self.schedules.len() as u128;
        for ((schedule, new_ids), part) in self.schedules.iter().zip(&self.new_ids).zip(0..) {
            // The parts round at different points, or small ones would all fall in the last chunk.
            let (slots, chunks) = (u128::from(schedule.slots()), u128::from(self.chunks));
            let first_slot = |number| (u128::from(number) * slots + chunks * part / parts) / chunks;
            for slot in first_slot(number)..first_slot(number + 1) {
                schedule.read(epoch, slot as u64, &mut source)?;
                let words = source.words().iter().map(|id| new_ids[id.index()]);
                let words = words.map(|id| (id != DROPPED).then_some(id));
                let mut renumbered = Chunk::default();
                renumbered.push_sentences(words, source.ends());
                sources.push(renumbered);
            }
        }
        match &mut sources[..] {
            [only] => std::mem::swap(chunk, only),
            several => deal(several, derive_seed(self.seed, &[epoch.into(), number]), chunk),
        }
        Ok(())
    }
}

/// Adds the sentences of `sources` to `chunk`, each source's in order, from the sources at random.
fn deal(sources: &[Chunk], seed: u64, chunk: &mut Chunk) {
    let mut piles: Vec<_> = sources.iter().map(Chunk::sentences).collect();
    let mut turns = Vec::new();
    for (pile, sentences) in piles.iter().enumerate() {
        turns.resize(turns.len() + sentences.len(), pile);
    }
    turns.shuffle(&mut Pcg64Mcg::seed_from_u64(seed));
    for pile in turns {
        chunk.push_sentence(piles[pile].next().unwrap_or_default().iter().copied());
    }
}
