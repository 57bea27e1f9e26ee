//! Listing the keys of a model: its words, and the words that only its phrases hold.

use std::cmp::Reverse;

use foldhash::HashMap;
use lexwalk_core::WordId;
use rayon::prelude::*;

use super::facts::Place;
use super::key::{fold, is_separator, key, letters, parts};
use super::tables::{Entry, Kind, TEXT_BYTES};
use crate::Embeddings;

/// A word with no row leads to this many of its phrases, the commonest.
const MENTIONS: usize = 4;

/// A word with no row that is in more phrases than this is taken for a function word.
pub(super) const FUNCTION_WORD_PHRASES: usize = 40;

/// The entries of a model with their spellings, but no keys yet.
pub(super) fn spelled_entries<'a>(model: &'a Embeddings) -> Vec<Entry<'a>> {
    let mut rows: Vec<WordId> = model.ids().collect();
    rows.par_sort_by_key(|row| Reverse(model.counts()[row.index()]));
    let mut entries = Vec::with_capacity(rows.len());
    for (&language, place) in model.languages().iter().zip(0..) {
        let own = rows.iter().filter(|&&row| model.languages_of(row).any(|own| own == language));
        let mut mentions = HashMap::<&str, Vec<Entry<'a>>>::default();
        for (&row, rank) in own.zip(1_u32..) {
            let spelling = model.spelling(row);
            let kind = if spelling.contains(is_separator) { Kind::Phrase } else { Kind::Word };
            let rarity = (f64::from(rank).log2() * 8.0) as u8;
            let spelled = spelling.as_bytes();
            let entry = Entry { key: &[], spelling: spelled, row, kind, language: place, rarity };
            entries.push(entry);
            for part in parts(spelling).filter(|_| kind == Kind::Phrase) {
                let spelling = part.as_bytes();
                if letters(spelling) > 2 && model.words.find(language, part).is_none() {
                    let mention = Entry { spelling, kind: Kind::Mention, ..entry };
                    mentions.entry(part).or_default().push(mention);
                }
            }
        }
        let telling = mentions.values().filter(|phrases| phrases.len() <= FUNCTION_WORD_PHRASES);
        entries.extend(telling.flat_map(|phrases| phrases.iter().take(MENTIONS)));
    }
    entries.retain(|entry| entry.spelling.len() <= TEXT_BYTES);
    entries
}

/// The key of each entry.
pub(super) fn keys(entries: &[Entry<'_>]) -> Vec<String> {
    let key = |entry: &Entry<'_>| key(&fold(&String::from_utf8_lossy(entry.spelling)));
    entries.par_iter().map(key).collect()
}

/// The entries with their keys, in order, and less the spellings that the model has.
pub(super) fn sorted<'a>(entries: &[Entry<'a>], keys: &'a [String]) -> Vec<Entry<'a>> {
    let usable = entries.iter().zip(keys).filter(|(_, key)| (1..=TEXT_BYTES).contains(&key.len()));
    let mut entries: Vec<Entry<'a>> = usable
        .map(|(entry, key)| {
            let has_row = matches!(entry.kind, Kind::Word | Kind::Phrase);
            let spelling = if has_row { &[] } else { entry.spelling };
            Entry { key: key.as_bytes(), spelling, ..*entry }
        })
        .collect();
    let order = |entry: &Entry<'a>| {
        (entry.key, entry.language, entry.kind, entry.rarity, entry.row, entry.spelling)
    };
    entries.par_sort_unstable_by(|a, b| order(a).cmp(&order(b)));
    entries.dedup_by_key(|entry| order(entry));
    entries
}

/// The place among the model's languages of the one that answers for `language`.
pub(super) fn place(model: &Embeddings, language: lexwalk_core::Language) -> Option<Place> {
    let bit = model.words.bit(language);
    (bit != 0).then_some(bit.trailing_zeros() as Place)
}
