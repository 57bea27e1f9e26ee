//! A model as other programs see it: a row for each word of each language.

use std::io::{self, Write};

use lexwalk_core::{BLANK, Language, Result, WordId, double_buffer, push_key};
use ndarray::{CowArray, Ix2};
use rayon::prelude::*;

use crate::{Embeddings, Storage};

/// How many values one thread formats at a time.
const VALUES_A_TASK: usize = 1 << 15;
const TASKS_A_BATCH: usize = 32;

pub(super) type Entry = (WordId, Language);

pub(super) struct Entries<'a> {
    pub(super) model: &'a Embeddings,
    pub(super) list: Vec<Entry>,
    bare_keys: bool,
}

impl<'a> Entries<'a> {
    pub(super) fn new(model: &'a Embeddings, bare_keys: bool) -> Self {
        let bare_keys = bare_keys || model.languages() == [Language::UNDETERMINED];
        let is_first = |id: &WordId| model.words.spelled(model.spelling(*id)).next() == Some(*id);
        let languages = if bare_keys { 1 } else { usize::MAX };
        let list = model
            .ids()
            .filter(|id| !bare_keys || is_first(id))
            .flat_map(|id| {
                model.languages_of(id).take(languages).map(move |language| (id, language))
            })
            .collect();
        Self { model, list, bare_keys }
    }

    /// A spelling that cannot be taken for several fields or lines.
    pub(super) fn word(&self, id: WordId) -> String {
        let plain =
            |character: char| if character.is_ascii_whitespace() { BLANK } else { character };
        self.model.spelling(id).chars().map(plain).collect()
    }

    pub(super) fn key(&self, (id, language): Entry) -> String {
        if self.bare_keys {
            return self.word(id);
        }
        let mut key = String::new();
        push_key(language, &self.word(id), &mut key);
        key
    }

    pub(super) fn matrix(&self) -> Result<CowArray<'a, f32, Ix2>> {
        let ids: Vec<WordId> = self.list.iter().map(|&(id, _)| id).collect();
        if self.model.storage() == Storage::F32 && ids.iter().copied().eq(self.model.ids()) {
            Ok(self.model.matrix())
        } else {
            self.model.rows(&ids).map(CowArray::from)
        }
    }

    /// Writes what `format` makes of each entry. One batch is written while the next is formatted.
    pub(super) fn write(
        &self,
        output: &mut (dyn Write + Send),
        format: &(dyn Fn(Entry, &mut Vec<u8>) + Sync),
    ) -> io::Result<()> {
        let rows_a_task = VALUES_A_TASK.div_ceil(self.model.dimensions());
        let mut batches = self.list.chunks(rows_a_task * TASKS_A_BATCH);
        let fill = |tasks: &mut Vec<Vec<u8>>| {
            let Some(batch) = batches.next() else { return Ok(false) };
            tasks.resize(batch.len().div_ceil(rows_a_task), Vec::new());
            tasks.par_iter_mut().zip(batch.par_chunks(rows_a_task)).for_each(|(bytes, entries)| {
                // Growing a vector in place would share a cache line with its neighbours.
                let mut local = std::mem::take(bytes);
                local.clear();
                entries.iter().for_each(|&entry| format(entry, &mut local));
                *bytes = local;
            });
            Ok(true)
        };
        double_buffer(fill, |tasks| tasks.iter().try_for_each(|bytes| output.write_all(bytes)))
    }

    /// Appends a row's values and a line end, in the fewest digits that read back the same.
    pub(super) fn push_decimals(&self, id: WordId, separator: u8, line: &mut Vec<u8>) {
        let mut digits = zmij::Buffer::new();
        for &value in self.model.vector(id).iter() {
            line.extend_from_slice(digits.format(value).as_bytes());
            line.push(separator);
        }
        line.pop();
        line.push(b'\n');
    }

    pub(super) fn push_binary(&self, id: WordId, bytes: &mut Vec<u8>) {
        bytes.extend(self.model.vector(id).iter().flat_map(|value| value.to_le_bytes()));
    }
}
