//! Graphs made from another by filtering or weighting. Concepts and words keep their numbers.

use std::sync::Arc;

use lexwalk_core::{Language, Result, WordId};

use crate::edges::Edges;
use crate::relations::check_weight;
use crate::words::{Words, language_of};
use crate::{ConceptId, Edge, Graph, GraphBuilder, RelationWeights, Sense};

impl Graph {
    /// A copy with each edge's weight multiplied by its relation's factor.
    pub fn weighted(&self, weights: &RelationWeights) -> Result<Self> {
        let factors = weights.factors(&self.extras.relations)?;
        self.map_weights(|edge| edge.weight * factors[edge.relation.index()])
    }

    /// A copy in which each edge has the weight that `weigh` gives it. A weight of 0 removes it.
    pub fn map_weights(&self, mut weigh: impl FnMut(Edge) -> f32) -> Result<Self> {
        let edges: Vec<Edge> =
            self.edges().map(|edge| Edge { weight: weigh(edge), ..edge }).collect();
        edges.iter().try_for_each(|edge| check_weight(edge.weight))?;
        self.with_edges(edges)
    }

    /// A copy with these edges in place of its own.
    pub(crate) fn with_edges(&self, edges: Vec<Edge>) -> Result<Self> {
        Ok(Self { edges: Arc::new(Edges::new(self.concepts(), edges)?), ..self.clone() })
    }

    /// A copy with only the senses that `keep` accepts, such as those with `rank < 3`.
    ///
    /// A word that loses every sense stays in the vocabulary, with a count of 0.
    pub fn retain_senses(&self, keep: impl FnMut(&Sense) -> bool) -> Self {
        let senses = self.words.senses.items().iter().copied().filter(keep).collect();
        let words = Words::new(
            self.concepts(),
            self.vocabulary().clone(),
            self.words.written.clone(),
            senses,
        );
        Self { words: Arc::new(words.expect("fewer senses are within the limit")), ..self.clone() }
    }

    /// A copy without the given senses, as for a hold-out test.
    pub fn without_senses(&self, senses: &[(WordId, ConceptId)]) -> Self {
        let hidden: foldhash::HashSet<_> = senses.iter().copied().collect();
        self.retain_senses(|sense| !hidden.contains(&(sense.word, sense.concept)))
    }

    /// A copy in which the words, forms and texts of `from` also serve the language `to`.
    pub fn with_language_copied(&self, from: Language, to: Language) -> Result<Self> {
        let (mut builder, vocabulary) = (self.to_builder(), self.vocabulary());
        for word in vocabulary.ids().filter(|&word| language_of(vocabulary, word) == from) {
            for sense in self.senses(word) {
                builder.current_source = sense.sources;
                let lemma = builder.lemma(to, self.written_form(sense))?;
                builder.sense(lemma, sense.concept, sense.count, Some(sense.rank))?;
            }
        }
        for [(_, form), (_, lemma)] in self.extras.forms.iter().filter(|pair| pair[0].0 == from) {
            builder.form(to, form, lemma)?;
        }
        for (concept, _, text) in self.concepts.definitions.iter().filter(|own| own.1 == from) {
            builder.definition(concept, to, text)?;
        }
        for (concept, _, text) in self.concepts.examples.iter().filter(|own| own.1 == from) {
            builder.example(concept, to, text)?;
        }
        builder.build()
    }

    /// A builder that has this graph's concepts, with their numbers, ids and classes, and nothing
    /// else. It keeps the words of `languages`, or of all if there are none.
    pub fn to_bare_builder(&self, languages: &[Language]) -> GraphBuilder {
        let mut builder = GraphBuilder::for_languages(languages);
        builder.concepts.ids = self.concepts.ids.clone();
        builder.concepts.aliases = self.concepts.aliases.clone();
        builder.concepts.parts_of_speech = self.concepts.parts_of_speech.clone();
        builder
    }

    /// A builder that holds all of this graph, to add to it.
    pub fn to_builder(&self) -> GraphBuilder {
        let mut builder = GraphBuilder::new();
        builder.concepts = (*self.concepts).clone();
        builder.edges = self.edges().collect();
        builder.vocabulary = self.vocabulary().clone();
        builder.written = self.words.written.clone();
        builder.senses = self.words.senses.items().to_vec();
        builder.extras = (*self.extras).clone();
        builder
    }
}
