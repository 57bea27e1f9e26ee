//! The weights and vectors of the senses of function words.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use lexwalk_core::function_words::glossary;
use lexwalk_core::{Language, WordId, derive_seed, normalise_in};
use lexwalk_wordnet::Graph;
use ndarray::{Array2, ArrayViewMut1};
use xxhash_rust::xxh3::xxh3_64;

/// A function word's own senses weigh at least this much, as one seen a thousand times does. So a
/// capital can tip `May` to the month, which is common, but not `He` to helium.
const MIN_WEIGHT: f32 = 200.0;

/// They also weigh at least this many times all its other senses.
const DOMINANCE: f32 = 9.0;

/// The factor in place of [`DOMINANCE`] for a word that as often has another meaning.
const CONTENT_WORD_DOMINANCE: f32 = 0.7;

/// The weight of a family's direction beside a concept's own. Members meet at a cosine of 0.69.
const FAMILY_WEIGHT: f32 = 1.5;

/// The concepts of function words in a graph, by its numbers.
#[derive(Debug)]
pub(crate) struct FunctionSenses {
    /// For each such concept, the hashes of its id and of its family.
    concepts: BTreeMap<u32, [u64; 2]>,
    /// The words that mostly mean one of them.
    words: BTreeSet<WordId>,
    /// The place of a word among its language's words for a concept in the glossary, from 0.
    places: HashMap<(u32, u32), usize>,
}

impl FunctionSenses {
    pub(crate) fn new(graph: &Graph, languages: &[Language]) -> Self {
        let (mut concepts, mut words, mut places) =
            (BTreeMap::new(), BTreeSet::new(), HashMap::new());
        for concept in graph.concept_ids() {
            let id = graph.id(concept);
            let Some(family) = glossary::family(id) else { continue };
            concepts.insert(concept.0, [id, family].map(|name| xxh3_64(name.as_bytes())));
            let lexicons = languages.iter().filter_map(|&language| graph.lexicon(language));
            words.extend(lexicons.flat_map(|lexicon| lexicon.words(concept)));
        }
        for &language in languages {
            let find = |word| graph.vocabulary().find(language, &normalise_in(language, word));
            let content: HashSet<_> = glossary::content_words(language).filter_map(find).collect();
            words.retain(|word| !content.contains(word));
            let entries: Vec<_> = glossary::entries(language).collect();
            for cell in entries.chunk_by(|a, b| a.id == b.id) {
                places.extend(cell.iter().enumerate().filter_map(|(place, entry)| {
                    Some(((find(entry.word)?.0, graph.find_concept(entry.id)?.0), place))
                }));
            }
        }
        Self { concepts, words, places }
    }

    /// The words that are mostly function words.
    pub(crate) fn words(&self) -> impl Iterator<Item = WordId> {
        self.words.iter().copied()
    }

    /// Sets the weights of function senses among triples of word, concept and weight, which are
    /// grouped by word. A word's share of them falls with its place in the glossary.
    pub(crate) fn reweigh(&self, senses: &mut [(u32, u32, f32)]) {
        let is_function = |sense: &(u32, u32, f32)| self.concepts.contains_key(&sense.1);
        for senses in senses.chunk_by_mut(|a, b| a.0 == b.0) {
            if !senses.iter().any(is_function) {
                continue;
            }
            let others: f32 = senses.iter().filter(|at| !is_function(at)).map(|at| at.2).sum();
            let total = if self.words.contains(&WordId(senses[0].0)) || others == 0.0 {
                MIN_WEIGHT.max(DOMINANCE * others)
            } else {
                CONTENT_WORD_DOMINANCE * others
            };
            let mut own: Vec<_> = senses.iter_mut().filter(|at| is_function(at)).collect();
            own.sort_by_key(|sense| sense.1);
            for (earlier, sense) in own.iter_mut().enumerate() {
                let place = self.places.get(&(sense.0, sense.1)).unwrap_or(&0);
                sense.2 = 1.0 / ((earlier + 1) * (place + 1).pow(2)) as f32;
            }
            let sum: f32 = own.iter().map(|sense| sense.2).sum();
            own.iter_mut().for_each(|sense| sense.2 *= total / sum);
        }
    }

    /// A weight for a word among the glossary's words for a concept, which falls with its place.
    pub(crate) fn share(&self, word: u32, concept: u32) -> Option<f32> {
        self.places.get(&(word, concept)).map(|place| 1.0 / (place + 1).pow(2) as f32)
    }

    /// Zeroes the rows that walks gave the function words, which are those of their homographs.
    pub(crate) fn clear_rows(&self, by_graph_word: &mut Array2<f32>) {
        self.words().for_each(|word| by_graph_word.row_mut(word.index()).fill(0.0));
    }

    /// Gives each concept a direction of its own, near those of its family and of nothing else.
    pub(crate) fn place(&self, concepts: &mut Array2<f32>, seed: u64) {
        for &concept in self.concepts.keys() {
            self.place_concept(concept, concepts.row_mut(concept as usize), seed);
        }
    }

    /// [`place`](Self::place) for one concept. It leaves any other than a function word's alone.
    pub(crate) fn place_concept(&self, concept: u32, vector: ArrayViewMut1<'_, f32>, seed: u64) {
        let Some(&[own, family]) = self.concepts.get(&concept) else { return };
        for (column, value) in (0..).zip(vector) {
            let draw = |name| f32::from(derive_seed(seed, &[name, column]) as i16);
            *value = (draw(own) + FAMILY_WEIGHT * draw(family)) / 32_768.0;
        }
    }
}
