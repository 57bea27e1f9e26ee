//! What one input adds to a model.

use std::collections::HashMap;
use std::path::Path;

use lexwalk_core::{Language, WordId};
use lexwalk_vectors::{Embeddings, Source};
use lexwalk_wordnet::{ConceptId, Graph};

use super::report::InputReport;

/// The source of every sense that a word has only because its translation has it.
pub(super) const BORROWED_SOURCE: &str = "senses borrowed through a dictionary";

/// An input that has been joined to a model's concepts.
#[derive(Debug)]
pub(super) struct Addition {
    /// The model's concepts, with their numbers, and then the input's new ones. The words, edges,
    /// texts and sources are only the input's.
    pub(super) graph: Graph,
    /// How many of the graph's aliases, from the first, the model has already.
    pub(super) known_aliases: usize,
    /// The bits of the graph's sources whose words are terms, which come first in translation.
    pub(super) preferred: u64,
    /// The graph's words that take after their translations.
    pub(super) borrowed: HashMap<WordId, Borrowed>,
    /// What the model's metadata is to name.
    pub(super) credits: Vec<Source>,
    pub(super) report: InputReport,
}

/// What a word takes from its translations.
#[derive(Clone, Debug, Default)]
pub(super) struct Borrowed {
    /// The sum of their vectors.
    pub(super) vector: Vec<f32>,
    /// The count of the commonest.
    pub(super) count: u64,
    /// For each concept, a weight and a share. The weights of one translation sum to 1 at most.
    pub(super) senses: HashMap<ConceptId, [f32; 2]>,
}

impl Addition {
    /// Each word of the graph that has a sense, with its language and spelling.
    pub(super) fn words(&self) -> impl Iterator<Item = (WordId, Language, &str)> {
        let words = self.graph.vocabulary();
        let named = words.ids().filter(|&word| !self.graph.senses(word).is_empty());
        named
            .filter_map(|word| Some((word, words.languages_of(word).next()?, words.spelling(word))))
    }

    /// Whether this is a wordnet that the model has already, and whose senses would count twice.
    pub(super) fn is_repeat(&self, model: &Embeddings) -> bool {
        let is_known = |(word, language, spelling)| {
            let Some(row) = model.find(language, spelling) else { return false };
            self.graph.senses(word).iter().all(|sense| {
                model
                    .senses_of(row)
                    .any(|own| own.concept().number().index() == sense.concept.index())
            })
        };
        self.preferred == 0
            && self.graph.concepts() == model.concepts().len()
            && self.credits.iter().all(|source| model.metadata().sources.contains(source))
            && self.words().next().is_some()
            && self.words().all(is_known)
    }
}

/// A name without its folders, which stay out of a model so that equal runs give equal files.
pub(super) fn file_name(name: &str) -> String {
    Path::new(name).file_name().map_or(name.into(), |file| file.to_string_lossy().into_owned())
}
