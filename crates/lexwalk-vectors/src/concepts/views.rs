//! Concepts and senses, as callers see them.

use std::fmt;

use lexwalk_core::{Language, PartOfSpeech, WordId};

use super::table::{ConceptId, SenseRecord};
use crate::Embeddings;

/// A meaning that words of any language can name: a wordnet's synset.
#[derive(Clone, Copy)]
pub struct Concept<'a> {
    model: &'a Embeddings,
    number: ConceptId,
}

/// That a word names a concept.
#[derive(Clone, Copy)]
pub struct Sense<'a> {
    model: &'a Embeddings,
    number: u32,
    pub(crate) record: &'a SenseRecord,
}

impl Embeddings {
    /// Whether the model has concepts, as those of the default method do.
    pub fn has_concepts(&self) -> bool {
        self.concepts.len() > 0
    }

    /// Every concept, in order.
    pub fn concepts(&self) -> impl ExactSizeIterator<Item = Concept<'_>> + Clone {
        self.concepts.all().map(|number| self.concept(number))
    }

    /// The concept with this number. Its methods panic, as indexing does, if there is none.
    pub fn concept(&self, number: ConceptId) -> Concept<'_> {
        Concept { model: self, number }
    }

    /// The concept with this id in any of its sources, or with this ILI.
    pub fn find_concept(&self, id: &str) -> Option<Concept<'_>> {
        self.concepts.find(id).map(|number| self.concept(number))
    }

    /// The senses of a row, likeliest first. A word that only a text had has none.
    pub fn senses_of(&self, id: WordId) -> impl Iterator<Item = Sense<'_>> + Clone {
        self.concepts.senses(id).map(|sense| self.sense(sense))
    }

    /// A row's word as a dictionary writes it in its likeliest sense, or else its spelling.
    pub fn written(&self, id: WordId) -> &str {
        self.senses_of(id).next().map_or_else(|| self.spelling(id), Sense::written)
    }

    /// Whether a row has a sense of this class.
    pub(crate) fn can_be(&self, id: WordId, class: PartOfSpeech) -> bool {
        self.senses_of(id).any(|sense| sense.concept().part_of_speech() == class)
    }

    pub(crate) fn sense<'a>(&'a self, (number, record): (u32, &'a SenseRecord)) -> Sense<'a> {
        Sense { model: self, number, record }
    }
}

impl<'a> Concept<'a> {
    /// Its number in the model.
    pub fn number(self) -> ConceptId {
        self.number
    }

    /// Its id in the first source that has it, such as `omw-en-02084071-n`.
    pub fn id(self) -> &'a str {
        self.ids().next().unwrap_or_default()
    }

    /// That id, then its others, such as an ILI and an offset.
    pub fn ids(self) -> impl Iterator<Item = &'a str> + Clone {
        self.model.concepts.ids(self.number)
    }

    /// Its word class.
    pub fn part_of_speech(self) -> PartOfSpeech {
        self.model.concepts.class(self.number)
    }

    /// Its definition in a language, or else its first in any.
    pub fn definition(self, language: Language) -> Option<&'a str> {
        let own = self.definitions().find(|definition| definition.0 == language);
        own.or_else(|| self.definitions().next()).map(|(_, text)| text)
    }

    /// All its definitions.
    pub fn definitions(self) -> impl Iterator<Item = (Language, &'a str)> + Clone {
        self.model.concepts.definitions(self.number)
    }

    /// The concepts that it is related to, each with the relation's name.
    ///
    /// Relations have no direction, so `hypernym` leads to broader and to narrower concepts.
    pub fn relations(self) -> impl Iterator<Item = (&'a str, Concept<'a>)> + Clone {
        let relations = self.model.concepts.relations(self.number);
        relations.map(move |(name, other)| (name, self.model.concept(other)))
    }

    /// The senses that name it in a language, the most ordinary word first.
    pub fn senses(self, language: Language) -> impl Iterator<Item = Sense<'a>> + Clone {
        let members = self.model.concepts.members(self.number, self.model.words.bit(language));
        members.map(move |sense| self.model.sense(sense))
    }

    /// The written forms of [`senses`](Self::senses).
    pub fn words(self, language: Language) -> impl Iterator<Item = &'a str> + Clone {
        self.senses(language).map(Sense::written)
    }

    /// Its vector, in the space of the words. It is kept at a byte a value.
    pub fn vector(self) -> Vec<f32> {
        self.model.concepts.codes.decode(self.number.index())
    }
}

impl<'a> Sense<'a> {
    /// The row of its word.
    pub fn word(self) -> WordId {
        WordId(self.record.word)
    }

    /// Its concept.
    pub fn concept(self) -> Concept<'a> {
        self.model.concept(ConceptId(self.record.concept))
    }

    /// The word as its source writes it in this sense, such as `Turquía` or `hot dog`.
    pub fn written(self) -> &'a str {
        let written = self.model.concepts.written(self.number);
        written.unwrap_or_else(|| self.model.spelling(self.word()))
    }

    /// How often a sense-tagged corpus has it. Most senses, and most wordnets, have 0.
    pub fn count(self) -> u32 {
        self.record.count
    }

    /// The probability that its word means its concept, with no context.
    pub fn probability(self) -> f32 {
        self.record.probability
    }

    /// The probability that its concept is said with its word, among the words of that language.
    pub fn share(self) -> f32 {
        self.record.share
    }

    /// The sources that give it, as [`NewSense::sources`](crate::NewSense::sources) has them.
    pub fn source_bits(self) -> u64 {
        self.record.sources
    }

    /// The names of the sources that give it.
    pub fn sources(self) -> impl Iterator<Item = &'a str> + Clone {
        self.model.concepts.source_names(self.record.sources)
    }
}

impl PartialEq for Concept<'_> {
    /// Concepts are equal if they have the same id, even in two models.
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

impl serde::Serialize for Concept<'_> {
    /// Writes the concept's id.
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl fmt::Debug for Concept<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Concept").field(&self.id()).finish()
    }
}

impl fmt::Debug for Sense<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Sense").field(&self.written()).field(&self.concept()).finish()
    }
}
