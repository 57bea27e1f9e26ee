//! Numbered strings in one allocation.

use std::hash::BuildHasher;
use std::ops::Range;

use foldhash::fast::RandomState;
use hashbrown::HashTable;
use lexwalk_core::{Error, Result, limits};
use rayon::prelude::*;

/// Distinct strings, numbered from 0 in the order of adding.
#[derive(Clone, Debug, Default)]
pub(crate) struct Names {
    joined: String,
    ends: Vec<usize>,
    /// Each number with its string's hash, so that growing never reads the strings again.
    table: HashTable<(u32, u32)>,
    hasher: RandomState,
}

/// Repeats a short hash, because the table reads both ends of a long one.
fn widen(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

impl Names {
    pub(crate) fn len(&self) -> usize {
        self.ends.len()
    }

    pub(crate) fn get(&self, number: u32) -> &str {
        &self.joined[self.range(number)]
    }

    fn range(&self, number: u32) -> Range<usize> {
        let start = (number as usize).checked_sub(1).map_or(0, |before| self.ends[before]);
        start..self.ends[number as usize]
    }

    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        (0..self.len() as u32).map(|number| self.get(number))
    }

    pub(crate) fn find(&self, name: &str) -> Option<u32> {
        self.find_hashed(self.hasher.hash_one(name) as u32, name)
    }

    /// [`find`](Self::find) for each of `name(0)` to `name(count - 1)`, on all threads.
    ///
    /// In a large set each step of a look-up misses the cache. Taking a step for many names before
    /// the next one lets those misses overlap.
    pub(crate) fn find_many<'a>(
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
            for (found, &hash) in found.iter_mut().zip(&hashes) {
                *found = self.table.find(widen(hash), |entry| entry.1 == hash).map(|entry| entry.0);
            }
            let ranges: Vec<_> =
                found.iter().map(|number| number.map(|at| self.range(at))).collect();
            let joined = self.joined.as_bytes();
            // Reading one byte of each string fetches them all before the comparisons start.
            let firsts: Vec<_> = ranges
                .iter()
                .map(|range| range.as_ref().map(|range| joined[range.start]))
                .collect();
            for (at, range) in ranges.into_iter().enumerate() {
                let bytes = names[at].as_bytes();
                if range.is_some_and(|range| {
                    firsts[at].as_ref() != bytes.first() || joined[range] != *bytes
                }) {
                    found[at] = self.find_hashed(hashes[at], names[at]);
                }
            }
        });
        found
    }

    fn find_hashed(&self, hash: u32, name: &str) -> Option<u32> {
        let matches = |entry: &(u32, u32)| entry.1 == hash && self.get(entry.0) == name;
        self.table.find(widen(hash), matches).map(|entry| entry.0)
    }

    /// The number of `name`, which is added if it is new.
    pub(crate) fn add(&mut self, name: &str) -> Result<u32> {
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
        Error::check(self.len() < 1 << 31, "the number of ids", self.len(), "under 2^31")?;
        let number = self.len() as u32;
        self.joined.push_str(name);
        self.ends.push(self.joined.len());
        self.table.insert_unique(widen(hash), (number, hash), |entry| widen(entry.1));
        Ok(number)
    }
}

/// A map from strings to small values. The first value given for a string stays.
#[derive(Clone, Debug)]
pub(crate) struct NameMap<T> {
    names: Names,
    values: Vec<T>,
}

impl<T> Default for NameMap<T> {
    fn default() -> Self {
        Self { names: Names::default(), values: Vec::new() }
    }
}

impl<T: Copy> NameMap<T> {
    pub(crate) fn get(&self, name: &str) -> Option<T> {
        self.names.find(name).map(|number| self.values[number as usize])
    }

    /// Whether `name` was new.
    pub(crate) fn insert(&mut self, name: &str, value: T) -> Result<bool> {
        let is_new = self.names.add(name)? as usize == self.values.len();
        if is_new {
            self.values.push(value);
        }
        Ok(is_new)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (&str, T)> {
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
