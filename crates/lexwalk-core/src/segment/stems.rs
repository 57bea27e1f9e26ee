//! The words of phrases by their stems, to recognise an inflected phrase with no list of forms.
//!
//! A shared stem is weak evidence for one word. It is strong for two in a row that spell a phrase.

use std::hash::BuildHasher;

use foldhash::fast::RandomState;
use hashbrown::HashTable;

use crate::WordId;

/// The fewest letters of a stem. With three, `with` would be a form of `wit`.
const MIN_STEM: usize = 4;

/// The most letters that follow the stem in a lemma, and in its form.
const MAX_LEMMA_ENDING: usize = 2;
const MAX_FORM_ENDING: usize = 3;

/// The most letters of both endings together.
const MAX_ENDINGS: usize = 4;

#[derive(Clone, Debug, Default)]
pub(super) struct Stems {
    /// A stem's hash, a word that has the stem, and the letters that follow it there.
    words: HashTable<(u64, WordId, u8)>,
    hasher: RandomState,
}

impl Stems {
    pub(super) fn add(&mut self, word: &str, id: WordId) {
        for (stem, ending) in stems(word, MAX_LEMMA_ENDING) {
            let hash = self.hasher.hash_one(stem);
            self.words.insert_unique(hash, (hash, id, ending as u8), |entry| entry.0);
        }
    }

    /// Appends the words that `form` may be a form of, those with the longest stem first.
    pub(super) fn find(&self, form: &str, words: &mut Vec<WordId>) {
        for (stem, ending) in stems(form, MAX_FORM_ENDING) {
            let (hash, start) = (self.hasher.hash_one(stem), words.len());
            for &(own, id, own_ending) in self.words.iter_hash(hash) {
                if own == hash && ending + usize::from(own_ending) <= MAX_ENDINGS {
                    words.push(id);
                }
            }
            // The table's order depends on its random seed.
            words[start..].sort_unstable();
        }
    }
}

/// A word less none, one and up to `most` of its last letters, with their number.
fn stems(word: &str, most: usize) -> impl Iterator<Item = (&str, usize)> {
    let shortest = word.char_indices().nth(MIN_STEM - 1).map_or(usize::MAX, |(at, _)| at + 1);
    let letters = word.char_indices().rev().take_while(|(_, letter)| !letter.is_ascii_digit());
    let ends = std::iter::once(word.len()).chain(letters.map(|(at, _)| at));
    ends.take(most + 1).take_while(move |&end| end >= shortest).map(|end| &word[..end]).zip(0..)
}

/// A word less the `-s` or `-es` that makes a plural in English and most Romance languages.
pub(super) fn singulars(word: &str) -> impl Iterator<Item = &str> {
    let stems = ["s", "es"].into_iter().filter_map(|ending| word.strip_suffix(ending));
    stems.filter(|stem| stem.len() >= 3 && !word.ends_with("ss"))
}
