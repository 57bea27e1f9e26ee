//! What is known of each concept apart from its edges and words.

use std::borrow::Cow;

use lexwalk_core::{Language, NameMap, Names, PartOfSpeech, Result, Strings};
use unicode_normalization::{UnicodeNormalization, is_nfc};

/// The number of a concept in one [`Graph`](crate::Graph), from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ConceptId(pub u32);

impl ConceptId {
    /// The number as an index.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Concepts {
    pub(crate) ids: Names,
    /// The other names of concepts: ILIs, offsets, and the ids of synsets that joined them.
    pub(crate) aliases: NameMap<ConceptId>,
    pub(crate) parts_of_speech: Vec<PartOfSpeech>,
    pub(crate) definitions: Texts,
    pub(crate) examples: Texts,
}

impl Concepts {
    pub(crate) fn len(&self) -> usize {
        self.ids.len()
    }

    pub(crate) fn find(&self, id: &str) -> Option<ConceptId> {
        let id = &*composed(id);
        self.ids.find(id).map(ConceptId).or_else(|| self.aliases.get(id))
    }

    pub(crate) fn add(&mut self, id: &str) -> Result<ConceptId> {
        let id = &*composed(id);
        if let Some(concept) = self.aliases.get(id) {
            return Ok(concept);
        }
        let concept = ConceptId(self.ids.add(id)?);
        self.parts_of_speech.resize(self.ids.len(), PartOfSpeech::Other);
        Ok(concept)
    }

    /// Gives a concept one more name, unless that name is taken.
    pub(crate) fn alias(&mut self, name: &str, concept: ConceptId) -> Result<()> {
        let name = &*composed(name);
        if self.ids.find(name).is_none() {
            self.aliases.insert(name, concept)?;
        }
        Ok(())
    }
}

/// An id in NFC, since ids may be words and systems store accents in either way.
#[inline]
fn composed(id: &str) -> Cow<'_, str> {
    if id.is_ascii() || is_nfc(id) { id.into() } else { id.nfc().collect() }
}

/// Definitions or examples.
#[derive(Clone, Debug, Default)]
pub(crate) struct Texts {
    texts: Strings,
    entries: Vec<(ConceptId, Language, usize)>,
}

impl Texts {
    pub(crate) fn push(&mut self, concept: ConceptId, language: Language, text: &str) {
        if !text.trim().is_empty() {
            self.entries.push((concept, language, self.texts.push(text.trim())));
        }
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (ConceptId, Language, &str)> + Clone {
        let entries = self.entries.iter();
        entries.map(|&(concept, language, text)| (concept, language, self.texts.get(text)))
    }

    /// Orders the texts by concept, as [`of`](Self::of) needs, and drops repeats.
    pub(crate) fn sort(&mut self) {
        let mut seen = foldhash::HashSet::default();
        self.entries.sort_by_key(|entry| entry.0);
        let mut current = None;
        self.entries.retain(|(concept, language, text)| {
            if current.replace(*concept) != Some(*concept) {
                seen.clear();
                seen.shrink_to(8);
            }
            seen.insert((*language, self.texts.get(*text)))
        });
    }

    pub(crate) fn of(&self, concept: ConceptId) -> impl Iterator<Item = (Language, &str)> + Clone {
        let first = self.entries.partition_point(|entry| entry.0 < concept);
        let entries = self.entries[first..].iter().take_while(move |entry| entry.0 == concept);
        entries.map(|(_, language, text)| (*language, self.texts.get(*text)))
    }
}
