//! A model's concepts and senses, in flat arrays that work in place from a file.

use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use hashbrown::HashTable;
use lexwalk_core::{Language, PartOfSpeech, WordId, split_key};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::signatures::Signatures;
use crate::flat::Flat;
use crate::lazy::Lazy;
use crate::lists::Lists;
use crate::search::codes::Codes;

/// Ends each of a concept's ids and definitions. No UTF-8 text holds this byte.
pub(crate) const TERMINATOR: u8 = 0xff;

/// The parts of speech, in the order of their numbers in a file.
pub(crate) const CLASSES: [PartOfSpeech; 5] = [
    PartOfSpeech::Noun,
    PartOfSpeech::Verb,
    PartOfSpeech::Adjective,
    PartOfSpeech::Adverb,
    PartOfSpeech::Other,
];

/// The number of a concept in one model, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ConceptId(pub(crate) u32);

impl ConceptId {
    /// The number as an index.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// That a word names a concept, and the evidence for it.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C, packed(4))]
pub(crate) struct SenseRecord {
    /// Bit `i` is set if source `i` gives the sense.
    pub(crate) sources: u64,
    pub(crate) word: u32,
    pub(crate) concept: u32,
    /// How often a sense-tagged corpus has it.
    pub(crate) count: u32,
    /// P(concept | word).
    pub(crate) probability: f32,
    /// P(word | concept), among the words of its language.
    pub(crate) share: f32,
}

/// The names that the arrays refer to by number.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Names {
    pub(crate) relations: Vec<String>,
    pub(crate) sources: Vec<String>,
    /// The bits of the sources whose words come first in translation.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub(crate) preferred: u64,
}

fn is_zero(bits: &u64) -> bool {
    *bits == 0
}

/// The concepts and the senses. A model that has none has an empty table.
///
/// The arrays may come from a file that was made to mislead. Readers go through the methods, which
/// pass over whatever refers to a word or a concept that does not exist.
#[derive(Clone, Debug)]
pub(crate) struct ConceptTable {
    pub(crate) names: Arc<Names>,
    /// For each concept, its place in [`CLASSES`].
    pub(crate) classes: Flat<u8>,
    pub(crate) codes: Codes,
    pub(crate) signatures: Signatures,
    pub(crate) ids: Lists<u8>,
    /// For each concept, its definitions as keys: `en/a domestic animal`.
    pub(crate) definitions: Lists<u8>,
    /// For each concept, pairs of a relation and the concept at its other end.
    pub(crate) relations: Lists<[u32; 2]>,
    /// For each word, its senses, likeliest first. A sense's number is its place among all items.
    pub(crate) senses: Lists<SenseRecord>,
    /// For each sense, its written form, or nothing if that is the word's spelling.
    pub(crate) written: Lists<u8>,
    /// For each concept, pairs of a language's place and a sense, by language and then by share.
    pub(crate) members: Lists<[u32; 2]>,
    pub(crate) by_id: Lazy<HashTable<(u64, ConceptId)>>,
}

impl ConceptTable {
    pub(crate) fn empty(dimensions: usize) -> Self {
        Self {
            names: Arc::default(),
            classes: Vec::new().into(),
            codes: Codes::empty(dimensions),
            signatures: Signatures { dimensions, bytes: Vec::new().into() },
            ids: Lists::default(),
            definitions: Lists::default(),
            relations: Lists::default(),
            senses: Lists::default(),
            written: Lists::default(),
            members: Lists::default(),
            by_id: Lazy::default(),
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.classes.len()
    }

    pub(crate) fn all(&self) -> impl ExactSizeIterator<Item = ConceptId> + Clone + use<> {
        (0..self.len() as u32).map(ConceptId)
    }

    pub(crate) fn class(&self, concept: ConceptId) -> PartOfSpeech {
        CLASSES.get(usize::from(self.classes[concept.index()])).copied().unwrap_or_default()
    }

    pub(crate) fn ids(&self, concept: ConceptId) -> impl Iterator<Item = &str> + Clone {
        texts(self.ids.get(concept.index()))
    }

    pub(crate) fn definitions(
        &self,
        concept: ConceptId,
    ) -> impl Iterator<Item = (Language, &str)> + Clone {
        texts(self.definitions.get(concept.index())).filter_map(split_key)
    }

    pub(crate) fn relations(
        &self,
        concept: ConceptId,
    ) -> impl Iterator<Item = (&str, ConceptId)> + Clone {
        self.relations.get(concept.index()).iter().filter_map(|&[relation, other]| {
            let name = self.names.relations.get(relation as usize)?;
            ((other as usize) < self.len()).then_some((name.as_str(), ConceptId(other)))
        })
    }

    /// A word's senses with their numbers, likeliest first.
    pub(crate) fn senses(&self, word: WordId) -> impl Iterator<Item = (u32, &SenseRecord)> + Clone {
        let (concepts, senses) = (self.len(), self.senses.get(word.index()));
        let first = if senses.is_empty() { 0 } else { self.senses.ends[word.index()] };
        let numbered = (first - senses.len() as u32..first).zip(senses);
        numbered
            .filter(move |(_, sense)| sense.word == word.0 && (sense.concept as usize) < concepts)
    }

    /// The senses of a concept in the languages whose bits are `wanted`, with their numbers.
    pub(crate) fn members(
        &self,
        concept: ConceptId,
        wanted: u64,
    ) -> impl Iterator<Item = (u32, &SenseRecord)> + Clone {
        let (words, senses) = (self.senses.len(), &*self.senses.items);
        let members = self.members.get(concept.index()).iter();
        members
            .filter(move |&&[place, _]| wanted.checked_shr(place).is_some_and(|bits| bits & 1 == 1))
            .filter_map(move |&[_, number]| Some((number, senses.get(number as usize)?)))
            .filter(move |(_, sense)| (sense.word as usize) < words && sense.concept == concept.0)
    }

    /// A sense's written form, if that is not its word's spelling.
    pub(crate) fn written(&self, sense: u32) -> Option<&str> {
        Some(self.written.text(sense as usize)).filter(|form| !form.is_empty())
    }

    pub(crate) fn source_names(&self, sources: u64) -> impl Iterator<Item = &str> + Clone {
        let numbered = self.names.sources.iter().zip(0..u64::BITS);
        numbered.filter(move |(_, bit)| sources >> bit & 1 == 1).map(|(name, _)| name.as_str())
    }

    pub(crate) fn find(&self, id: &str) -> Option<ConceptId> {
        let by_id = self.by_id.get(|| {
            let mut by_id = HashTable::with_capacity(self.len());
            for concept in self.all() {
                for hash in self.ids(concept).map(|id| xxh3_64(id.as_bytes())) {
                    by_id.insert_unique(hash, (hash, concept), |entry| entry.0);
                }
            }
            by_id
        });
        let has_id = |&(_, concept): &(u64, ConceptId)| self.ids(concept).any(|own| own == id);
        by_id.find(xxh3_64(id.as_bytes()), has_id).map(|entry| entry.1)
    }
}

fn texts(bytes: &[u8]) -> impl Iterator<Item = &str> + Clone {
    let texts = bytes.split_inclusive(|&byte| byte == TERMINATOR);
    texts.filter_map(|text| str::from_utf8(text.strip_suffix(&[TERMINATOR])?).ok())
}
