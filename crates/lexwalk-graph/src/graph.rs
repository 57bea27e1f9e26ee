//! The concept graph and what can be asked of it.

use std::sync::Arc;

use lexwalk_core::{Language, Vocabulary, WordId, WordPairs};

use crate::{ConceptId, Edge, Lexicon, PartOfSpeech, Relation, Sense, Source};
use crate::{concepts, edges, pairs, relations, words};

/// Concepts, the undirected edges between them, and their words in each language.
///
/// A graph never changes, and clones share its memory. Methods that take an id panic, as indexing
/// does, on one from outside the graph.
#[derive(Clone, Debug)]
pub struct Graph {
    pub(crate) concepts: Arc<concepts::Concepts>,
    pub(crate) edges: Arc<edges::Edges>,
    pub(crate) words: Arc<words::Words>,
    pub(crate) extras: Arc<Extras>,
}

/// The small parts of a graph, which filters leave alone.
#[derive(Clone, Debug, Default)]
pub(crate) struct Extras {
    pub(crate) relations: relations::Relations,
    pub(crate) oppositions: Vec<pairs::Opposition>,
    /// The concept that holds an ILI, then another with the same ILI.
    pub(crate) equivalents: Vec<[ConceptId; 2]>,
    pub(crate) forms: WordPairs,
    pub(crate) sources: Vec<Source>,
}

impl Graph {
    /// The number of concepts.
    pub fn concepts(&self) -> usize {
        self.concepts.len()
    }

    /// Every concept, in order.
    pub fn concept_ids(&self) -> impl ExactSizeIterator<Item = ConceptId> + Clone + use<> {
        (0..self.concepts() as u32).map(ConceptId)
    }

    /// A concept's id in the first source that has it, such as `omw-en-02084071-n`.
    pub fn id(&self, concept: ConceptId) -> &str {
        self.concepts.ids.get(concept.0)
    }

    /// The concept with this id in any source, or with this ILI.
    pub fn find_concept(&self, id: &str) -> Option<ConceptId> {
        self.concepts.find(id)
    }

    /// Every id but their own by which [`find_concept`](Self::find_concept) knows concepts: ILIs,
    /// offsets, and the ids of the synsets that joined them.
    pub fn aliases(&self) -> impl Iterator<Item = (&str, ConceptId)> {
        self.concepts.aliases.iter()
    }

    /// A concept's part of speech.
    pub fn part_of_speech(&self, concept: ConceptId) -> PartOfSpeech {
        self.concepts.parts_of_speech[concept.index()]
    }

    /// A concept's definitions, as written.
    pub fn definitions(
        &self,
        concept: ConceptId,
    ) -> impl Iterator<Item = (Language, &str)> + Clone {
        self.concepts.definitions.of(concept)
    }

    /// Every definition, in the order of the concepts.
    pub(crate) fn all_definitions(&self) -> impl Iterator<Item = (ConceptId, Language, &str)> {
        self.concepts.definitions.iter()
    }

    /// A concept's example sentences, as written.
    pub fn examples(&self, concept: ConceptId) -> impl Iterator<Item = (Language, &str)> + Clone {
        self.concepts.examples.of(concept)
    }

    /// The distinct concepts that share an edge with this one, in ascending order, never itself.
    #[inline]
    pub fn neighbours(&self, concept: ConceptId) -> &[ConceptId] {
        self.edges.neighbours.row(concept.index())
    }

    /// The positive weight of each of [`neighbours`](Self::neighbours): that of the heaviest edge
    /// to it. `None`, for every concept, if all the graph's pairs weigh the same.
    #[inline]
    pub fn weights(&self, concept: ConceptId) -> Option<&[f32]> {
        Some(&self.edges.weights.as_ref()?[self.edges.neighbours.range(concept.index())])
    }

    /// The number of distinct pairs of neighbours.
    pub fn edge_count(&self) -> usize {
        self.edges.neighbours.items().len() / 2
    }

    /// Every edge: one for each relation of each pair of neighbours.
    pub fn edges(&self) -> impl Iterator<Item = Edge> + Clone {
        self.edges.iter()
    }

    /// The relations that join two concepts, in either order.
    pub fn relations_between(
        &self,
        first: ConceptId,
        second: ConceptId,
    ) -> impl Iterator<Item = Relation> + Clone {
        self.edges.between(first, second)
    }

    /// Every relation with its name. Some may have no edges.
    pub fn relations(&self) -> impl ExactSizeIterator<Item = (Relation, &str)> + Clone {
        let names = self.extras.relations.names.iter().enumerate();
        names.map(|(number, name)| (Relation(number as u32), name))
    }

    /// The relation with this name or its inverse's.
    pub fn find_relation(&self, name: &str) -> Option<Relation> {
        self.extras.relations.find(name)
    }

    /// A relation's name.
    pub fn relation_name(&self, relation: Relation) -> &str {
        self.extras.relations.names.get(relation.0)
    }

    /// The words of all languages, with separate spellings. A word's count is its number of senses.
    pub fn vocabulary(&self) -> &Vocabulary {
        &self.words.vocabulary
    }

    /// The languages that have words, in the order of their codes.
    pub fn languages(&self) -> &[Language] {
        &self.words.languages
    }

    /// The words of each concept in one language, if it has any words.
    pub fn lexicon(&self, language: Language) -> Option<&Lexicon> {
        self.words.lexicons.iter().find(|lexicon| lexicon.language() == language)
    }

    /// A word's senses, likeliest first.
    #[inline]
    pub fn senses(&self, word: WordId) -> &[Sense] {
        self.words.senses.row(word.index())
    }

    /// The word of a sense as its source writes it, in NFC and with blanks between words: `Turkey`
    /// for the country, and `turkey` for the bird.
    ///
    /// The first source decides. If it writes the word both with and without capitals, the lower
    /// case stands.
    pub fn written_form(&self, sense: &Sense) -> &str {
        let stored = sense.written.index().map(|form| self.words.written.get(form));
        stored.unwrap_or_else(|| self.vocabulary().spelling(sense.word))
    }

    /// The inflected and variant forms that the sources list, each with its lemma.
    pub fn forms(&self) -> WordPairs {
        self.extras.forms.clone()
    }

    /// Where the graph came from, and under which licences.
    pub fn sources(&self) -> &[Source] {
        &self.extras.sources
    }
}
