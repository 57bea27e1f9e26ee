//! Finding the entries whose keys are near a word's.

use std::ops::Range;

use super::facts::{Fact, Place};
use super::key::{letter_starts, letters, shared_start};
use super::tables::{Entry, Kind, Tables};

/// The fewest letters of a shared stem, and of one that follows a prefix.
const STEM_LETTERS: [usize; 2] = [3, 4];

/// The most letters by which a candidate may go on after the shared stem.
const ENDING_LETTERS: usize = 5;

/// How many entries are looked at on each side of a key.
const WINDOW: usize = 200;

/// The fewest letters of a word that may be misspelled. Shorter ones are all one slip apart.
const MISSPELLED_LETTERS: usize = 5;

/// How a word differs from an entry.
#[derive(Clone, Copy)]
pub(super) enum Difference<'a> {
    /// The word's key is a prefix, a stem and an ending. The entry's is the stem and another ending.
    Affixes { prefix: &'a [u8], stem: &'a [u8], endings: [&'a [u8]; 2] },
    /// One letter is missing, added or wrong, or two have changed places.
    Slip { swapped: bool, at_start: bool },
}

pub(super) type Candidate<'a> = (Entry<'a>, Difference<'a>);

/// Every entry that may be related to a word with this key.
pub(super) fn candidates<'a>(
    tables: &Tables<'a>,
    language: Place,
    key: &'a [u8],
) -> Vec<Candidate<'a>> {
    let mut found = Vec::new();
    for (length, cut) in letter_starts(key).enumerate() {
        let (prefix, rest) = key.split_at(cut);
        let is_prefix = tables.tally(Fact::Prefix([language; 2], prefix)).close >= 1.0;
        if length <= 1 || is_prefix {
            with_stem(tables, prefix, rest, |entry, difference| {
                // One letter in front may be a cognate's, as in Spanish `especial`.
                if length <= 1 || entry.language == language {
                    found.push((entry, difference));
                }
            });
        }
    }
    if letters(key) >= MISSPELLED_LETTERS {
        with_slip(tables, key, &mut found);
    }
    found
}

/// Whether some letters, enough not to be chance, are a word of the language.
pub(super) fn is_word(tables: &Tables<'_>, language: Place, key: &[u8]) -> bool {
    let is_own = |entry: Entry<'_>| entry.language == language && entry.kind == Kind::Word;
    letters(key) >= STEM_LETTERS[0] && tables.keyed(tables.all(), key).any(is_own)
}

/// Visits the entries that start as `rest` does.
fn with_stem<'a>(
    tables: &Tables<'a>,
    prefix: &'a [u8],
    rest: &'a [u8],
    mut visit: impl FnMut(Entry<'a>, Difference<'a>),
) {
    let fewest = STEM_LETTERS[usize::from(!prefix.is_empty())];
    let mut consider = |entry: Entry<'a>| {
        let (stem, own) = rest.split_at(shared_start(rest, entry.key));
        let other = &entry.key[stem.len()..];
        // A phrase, or anything behind a prefix, must match nearly to its end.
        let near = entry.kind == Kind::Phrase || !prefix.is_empty();
        let fits = letters(other) <= if near { 2 } else { ENDING_LETTERS };
        // A phrase stands for its word, and not for whatever resembles that.
        let fits = fits && (entry.kind != Kind::Mention || other.is_empty() && letters(own) <= 1);
        // The shortest stem is a match by chance if it is outweighed by an ending that no pair shows.
        let is_seen = || tables.tally(Fact::Ending(entry.language, own)).close >= 1.0;
        let fits = fits && (letters(stem) > fewest || letters(own) <= fewest || is_seen());
        let shares = letters(stem) >= fewest;
        if shares && fits && (!near || letters(own) <= 3) {
            visit(entry, Difference::Affixes { prefix, stem, endings: [own, other] });
        }
        shares
    };
    let (all, place) = (tables.all(), tables.seek(tables.all(), rest));
    let window = if prefix.is_empty() { WINDOW } else { WINDOW / 8 };
    let first = place.saturating_sub(window);
    (place..all.end).take(window).all(|index| consider(tables.entry(index)));
    if (first..place).rev().all(|index| consider(tables.entry(index))) {
        // The window was too narrow to reach the words that `rest` starts with.
        for cut in letter_starts(rest).skip(fewest) {
            for entry in tables.keyed(0..first, &rest[..cut]) {
                consider(entry);
            }
        }
    }
}

/// Adds the entries that are one slip of the pen from `key`.
fn with_slip<'a>(tables: &Tables<'a>, key: &[u8], found: &mut Vec<Candidate<'a>>) {
    let starts: Vec<usize> = letter_starts(key).chain([key.len(); 3]).collect();
    let (mut range, mut tried) = (tables.all(), Vec::new());
    for cuts in starts.windows(3) {
        let [here, next, after] = [cuts[0], cuts[1], cuts[2]];
        let start = &key[..here];
        range = tables.starting(range, start);
        let mut attempt = |range: Range<usize>, pieces: &[&[u8]], swapped| {
            tried.clear();
            pieces.iter().for_each(|piece| tried.extend_from_slice(piece));
            if tried != key {
                let slip = Difference::Slip { swapped, at_start: here == 0 };
                let entries =
                    tables.keyed(range, &tried).filter(|entry| entry.kind != Kind::Mention);
                found.extend(entries.map(|entry| (entry, slip)));
            }
        };
        attempt(range.clone(), &[start, &key[next..]], false);
        attempt(range.clone(), &[start, &key[next..after], &key[here..next], &key[after..]], true);
        // The entries themselves say which letters can come next, so no alphabet is needed.
        let mut index = range.start;
        for _ in 0..MOST_LETTERS {
            let Some(other) = (index < range.end).then(|| tables.entry(index).key) else { break };
            let end = letter_starts(other).find(|&at| at > here).unwrap_or(other.len());
            let branch = match end > here {
                true => tables.starting(index..range.end, &other[..end]),
                false => index..index,
            };
            index = branch.end.max(index + 1);
            attempt(branch.clone(), &[&other[..end], &key[here..]], false);
            attempt(branch, &[&other[..end], &key[next..]], false);
        }
    }
}

/// Enough for the alphabets of many languages, but not for every ideograph.
const MOST_LETTERS: usize = 200;
