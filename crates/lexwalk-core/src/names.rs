//! Distinct strings, such as ids, with their numbers.

use std::hash::BuildHasher;

use foldhash::fast::RandomState;
use hashbrown::HashTable;
use rayon::prelude::*;

use crate::{Error, Result, Strings, limits};

/// Distinct strings, numbered from 0 in the order of adding.
#[derive(Clone, Debug, Default)]
pub struct Names {
    strings: Strings,
    table: HashTable<Entry>,
    hasher: RandomState,
}

/// Look-ups wait on memory, so an entry has all that is needed to compare it, or to move it.
#[derive(Clone, Copy, Debug)]
struct Entry {
    hash: u32,
    number: u32,
    /// The string's start in the joined text, then its length in the low 16 bits.
    span: u64,
}

/// Repeats a short hash, because the table reads both ends of a long one.
fn widen(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

impl Names {
    /// The number of strings.
    pub fn len(&self) -> usize {
        self.strings.len()
    }

    /// Whether there are no strings.
    pub fn is_empty(&self) -> bool {
        self.strings.is_empty()
    }

    /// The string with this number. It panics, as indexing does, if there is none.
    #[inline]
    pub fn get(&self, number: u32) -> &str {
        self.strings.get(number as usize)
    }

    /// Every string, in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        self.strings.iter()
    }

    /// The number of `name`, if it is there.
    #[inline]
    pub fn find(&self, name: &str) -> Option<u32> {
        if self.is_empty() {
            return None;
        }
        self.find_hashed(self.hasher.hash_one(name) as u32, name)
    }

    /// [`find`](Self::find) for each of `name(0)` to `name(count - 1)`, on all threads.
    ///
    /// In a large set each step of a look-up misses the cache. Taking a step for many names before
    /// the next one lets those misses overlap.
    pub fn find_many<'a>(
        &self,
        count: usize,
        name: &(dyn Fn(usize) -> &'a str + Sync),
    ) -> Vec<Option<u32>> {
        const GROUP: usize = 256;
        let mut found = vec![None; count];
        found.par_chunks_mut(GROUP).enumerate().for_each(|(group, found)| {
            let names: Vec<_> = (0..found.len()).map(|at| name(group * GROUP + at)).collect();
            let hashes: Vec<_> =
                names.iter().map(|name| self.hasher.hash_one(name) as u32).collect();
            let entry = |&hash: &u32| self.table.find(widen(hash), |entry| entry.hash == hash);
            let entries: Vec<_> = hashes.iter().map(|hash| entry(hash).copied()).collect();
            // Reading one byte of each string fetches them all before the comparisons start.
            let first = |entry: Entry| self.bytes(&entry)[0];
            let firsts: Vec<_> = entries.iter().map(|entry| entry.map(first)).collect();
            for (at, entry) in entries.iter().enumerate() {
                let Some(entry) = entry else { continue };
                let name = names[at];
                found[at] =
                    if firsts[at] == name.bytes().next() && self.bytes(entry) == name.as_bytes() {
                        Some(entry.number)
                    } else {
                        self.find_hashed(hashes[at], name)
                    };
            }
        });
        found
    }

    #[inline]
    fn bytes(&self, entry: &Entry) -> &[u8] {
        &self.strings.joined().as_bytes()[(entry.span >> 16) as usize..]
            [..entry.span as u16 as usize]
    }

    #[inline]
    fn find_hashed(&self, hash: u32, name: &str) -> Option<u32> {
        let matches = |entry: &Entry| entry.hash == hash && self.bytes(entry) == name.as_bytes();
        self.table.find(widen(hash), matches).map(|entry| entry.number)
    }

    /// The number of `name`, which is added if it is new.
    pub fn add(&mut self, name: &str) -> Result<u32> {
        let hash = self.hasher.hash_one(name) as u32;
        if let Some(number) = self.find_hashed(hash, name) {
            return Ok(number);
        }
        Error::check(
            (1..=limits::WORD_BYTES).contains(&name.len()),
            "an id's length in bytes",
            name.len(),
            format_args!("from 1 to {}", limits::WORD_BYTES),
        )?;
        if name.contains('\0') {
            return Err(Error::parameter("an id", name.escape_debug(), "free of NUL characters"));
        }
        Error::check(
            self.len() < u32::MAX as usize,
            "the number of ids",
            self.len(),
            "under 2^32",
        )?;
        let span = (self.strings.joined().len() as u64) << 16 | name.len() as u64;
        let entry = Entry { hash, number: self.strings.push(name) as u32, span };
        self.table.insert_unique(widen(hash), entry, |entry| widen(entry.hash));
        Ok(entry.number)
    }
}

/// A map from strings to small values. The first value given for a string stays.
#[derive(Clone, Debug)]
pub struct NameMap<T> {
    names: Names,
    values: Vec<T>,
}

impl<T> Default for NameMap<T> {
    fn default() -> Self {
        Self { names: Names::default(), values: Vec::new() }
    }
}

impl<T: Copy> NameMap<T> {
    /// The value of `name`, if it has one.
    pub fn get(&self, name: &str) -> Option<T> {
        self.names.find(name).map(|number| self.values[number as usize])
    }

    /// Gives `name` a value unless it has one, and tells whether it was new.
    pub fn insert(&mut self, name: &str, value: T) -> Result<bool> {
        let is_new = self.names.add(name)? as usize == self.values.len();
        if is_new {
            self.values.push(value);
        }
        Ok(is_new)
    }

    /// Every string with its value, in the order of adding.
    pub fn iter(&self) -> impl Iterator<Item = (&str, T)> {
        self.names.iter().zip(self.values.iter().copied())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finding_many_agrees_with_finding_each() {
        // So many names that some of their 32-bit hashes collide.
        let all: Vec<_> = (0..400_000).map(|number| number.to_string()).collect();
        let mut names = Names::default();
        all.iter().step_by(2).for_each(|name| _ = names.add(name).unwrap());
        let found = names.find_many(all.len(), &|at| &all[at]);
        assert!(found.into_iter().eq(all.iter().map(|name| names.find(name))));
    }
}
