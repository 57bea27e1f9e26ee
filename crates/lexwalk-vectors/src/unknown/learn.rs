//! Learning from a vocabulary which differences of spelling keep the meaning.

use foldhash::HashMap;
use lexwalk_core::{WordId, derive_seed};
use rayon::prelude::*;

use super::compound::PART_LETTERS;
use super::facts::{ANY, Fact, Tally, closeness, cosine, dot, letter_runs};
use super::key::{letter_starts, letters, parts, shared_start};
use super::tables::{Entry, Kind};
use crate::Embeddings;

/// Only the commonest 131,072 words of a language are learned from.
const RAREST: u8 = 17 * 8;

/// Letters are counted over the commonest 32,768.
const RAREST_FOR_LETTERS: u8 = 15 * 8;

/// The fewest letters that two words must share to be taken as evidence.
const STEM_LETTERS: usize = 4;

/// The most letters of an ending or a prefix that is learned.
const AFFIX_LETTERS: usize = 6;

/// How many of the words that follow it a word is compared with.
const NEIGHBOURS: usize = 32;

/// Closeness is summed in these steps, since sums of integers do not depend on their order.
const STEPS: f32 = 255.0;

/// The cosine that one random pair of words in twenty exceeds.
pub(super) fn chance(model: &Embeddings) -> f32 {
    const PAIRS: usize = 2000;
    if model.is_empty() {
        return 0.0;
    }
    let random = |pair: usize, side| {
        model.vector(WordId((derive_seed(side, &[pair as u64]) % model.len() as u64) as u32))
    };
    let mut cosines: Vec<f32> =
        (0..PAIRS).map(|pair| cosine(&random(pair, 0), &random(pair, 1))).collect();
    cosines.select_nth_unstable_by(PAIRS - PAIRS / 20, f32::total_cmp).1.min(0.9)
}

/// The tallies of the facts that were seen more than once, in the order of their hashes.
pub(super) fn learn(model: &Embeddings, entries: &[Entry<'_>], chance: f32) -> Vec<(u32, Tally)> {
    let common = entries.iter().filter(|entry| entry.rarity < RAREST).copied();
    let (phrases, mut words): (Vec<_>, Vec<_>) =
        common.partition(|entry| entry.kind == Kind::Phrase);
    words.dedup_by(|later, first| {
        later.kind == Kind::Mention && (later.key, later.language) == (first.key, first.language)
    });
    let mut by_key = HashMap::<&[u8], &[Entry<'_>]>::default();
    by_key.extend(words.chunk_by(|a, b| a.key == b.key).map(|alike| (alike[0].key, alike)));
    let rows = (0..model.len() as u32).into_par_iter().map(|row| model.vector(WordId(row)));
    let lengths: &[f32] = &rows.map(|vector| dot(&vector, &vector).sqrt()).collect::<Vec<_>>();
    let new = || Learner { model, lengths, chance, seen: Vec::new(), letters: HashMap::default() };
    let batches = (0..words.len()).into_par_iter().fold_chunks(1 << 14, new, |mut learner, at| {
        learner.endings(&words[at], &words[at + 1..]);
        learner.prefixes(&words[at], &by_key);
        learner.heads(&words[at], &by_key);
        learner.letters(&words[at]);
        learner
    });
    let more = phrases.par_iter().fold_chunks(1 << 14, new, |mut learner, phrase| {
        learner.parts(phrase);
        learner
    });
    let mut sums: Vec<Sum> = batches.chain(more).flat_map_iter(Learner::finish).collect();
    sums.par_sort_unstable_by_key(|sum| sum.hash);
    let repeated = merge(&sums).filter(|sum| sum.count > 1);
    let tally = |sum: Sum| Tally { count: sum.count as f32, close: sum.steps as f32 / STEPS };
    repeated.map(|sum| (sum.hash, tally(sum))).collect()
}

#[derive(Clone, Copy)]
struct Sum {
    hash: u32,
    count: u32,
    steps: u32,
}

/// Adds up neighbouring sums of one fact.
fn merge(sums: &[Sum]) -> impl Iterator<Item = Sum> {
    sums.chunk_by(|a, b| a.hash == b.hash).map(|alike| Sum {
        hash: alike[0].hash,
        count: alike.iter().fold(0, |total, sum| sum.count.saturating_add(total)),
        steps: alike.iter().fold(0, |total, sum| sum.steps.saturating_add(total)),
    })
}

struct Learner<'a> {
    model: &'a Embeddings,
    lengths: &'a [f32],
    chance: f32,
    seen: Vec<Sum>,
    letters: HashMap<u32, u32>,
}

impl Learner<'_> {
    fn note(&mut self, rows: [WordId; 2], facts: &[Fact<'_>]) {
        let [first, second] = rows.map(|row| self.model.vector(row));
        let cosine =
            dot(&first, &second) / (self.lengths[rows[0].index()] * self.lengths[rows[1].index()]);
        let steps = (closeness(cosine, self.chance) * STEPS) as u32;
        self.seen.extend(facts.iter().map(|fact| Sum { hash: fact.hash(), count: 1, steps }));
    }

    fn endings(&mut self, word: &Entry<'_>, following: &[Entry<'_>]) {
        for other in following.iter().take(NEIGHBOURS) {
            let stem = shared_start(word.key, other.key);
            if letters(&word.key[..stem]) < STEM_LETTERS {
                break;
            }
            let ends = [word, other].map(|entry| (entry.language, &entry.key[stem..]));
            if ends.iter().all(|(_, ending)| letters(ending) <= AFFIX_LETTERS) {
                let [first, second] = ends.map(|(language, ending)| Fact::Ending(language, ending));
                let (language, ending) = ends[usize::from(word.kind == Kind::Word)];
                let facts = [
                    Fact::Rewrite(ends),
                    first,
                    second,
                    Fact::Inflection(language, ending),
                    Fact::Inflection(language, ANY),
                ];
                let used = match word.language == other.language {
                    true if word.kind != other.kind => 5,
                    true => 3,
                    false => 1,
                };
                self.note([word.row, other.row], &facts[..used]);
            }
        }
    }

    fn prefixes(&mut self, word: &Entry<'_>, by_key: &HashMap<&[u8], &[Entry<'_>]>) {
        let longest = letters(word.key).saturating_sub(STEM_LETTERS).min(AFFIX_LETTERS);
        for (cut, length) in letter_starts(word.key).skip(1).zip(1..=longest) {
            let (prefix, rest) = word.key.split_at(cut);
            for base in by_key.get(rest).copied().unwrap_or_default() {
                if base.kind == Kind::Word && (base.language == word.language || length == 1) {
                    let fact = Fact::Prefix([word.language, base.language], prefix);
                    self.note([word.row, base.row], &[fact]);
                }
            }
        }
    }

    fn heads(&mut self, word: &Entry<'_>, by_key: &HashMap<&[u8], &[Entry<'_>]>) {
        let find = |key: &[u8]| {
            let is_own = |at: &&Entry<'_>| at.language == word.language && at.kind == Kind::Word;
            Some(by_key.get(key)?.iter().find(is_own)?.row)
        };
        let cuts = (letters(word.key) + 1).saturating_sub(2 * PART_LETTERS);
        for cut in letter_starts(word.key).skip(PART_LETTERS).take(cuts) {
            let (first, last) = word.key.split_at(cut);
            if let Some(head) = find(first).and_then(|_| find(last)) {
                let facts = [last, b""].map(|key| Fact::Head(word.language, key));
                let used = if word.rarity < RAREST_FOR_LETTERS { 2 } else { 1 };
                self.note([word.row, head], &facts[..used]);
            }
        }
    }

    fn letters(&mut self, word: &Entry<'_>) {
        *self.letters.entry(Fact::Suffix(word.language, ANY).hash()).or_default() += 1;
        if word.rarity < RAREST_FOR_LETTERS {
            let language = word.language;
            let mut count = |run: &[u8]| {
                *self.letters.entry(Fact::Letters(language, run).hash()).or_default() += 1;
            };
            // The empty run counts letters, and the opening marks count words.
            [&b"^"[..], b"^^"].into_iter().for_each(&mut count);
            letter_runs(word.key, |runs| runs.into_iter().chain([&b""[..]]).for_each(&mut count));
            let starts =
                letter_starts(word.key).skip(letters(word.key).saturating_sub(AFFIX_LETTERS));
            for start in starts.filter(|_| word.kind == Kind::Word) {
                let suffix = Fact::Suffix(language, &word.key[start..]);
                *self.letters.entry(suffix.hash()).or_default() += 1;
            }
        }
    }

    fn parts(&mut self, phrase: &Entry<'_>) {
        let (model, place) = (self.model, phrase.language);
        let language = model.languages()[usize::from(place)];
        for (position, part) in parts(model.spelling(phrase.row)).enumerate() {
            let facts = [Fact::Part(place, part), Fact::Position(place, position == 0)];
            match model.words.find(language, part) {
                Some(row) => self.note([phrase.row, row], &facts),
                None => self.seen.push(Sum { hash: facts[0].hash(), count: 1, steps: 0 }),
            }
        }
    }

    fn finish(mut self) -> Vec<Sum> {
        self.seen.sort_unstable_by_key(|sum| sum.hash);
        let letters = self.letters.into_iter().map(|(hash, count)| Sum { hash, count, steps: 0 });
        merge(&self.seen).chain(letters).collect()
    }
}
