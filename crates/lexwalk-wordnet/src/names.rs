//! Numbered strings in one allocation.

use std::hash::BuildHasher;

use foldhash::fast::RandomState;
use hashbrown::HashTable;
use lexwalk_core::{Error, Result, limits};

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
        let start = (number as usize).checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.joined[start..self.ends[number as usize]]
    }

    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        (0..self.len() as u32).map(|number| self.get(number))
    }

    pub(crate) fn find(&self, name: &str) -> Option<u32> {
        self.find_hashed(self.hasher.hash_one(name) as u32, name)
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
