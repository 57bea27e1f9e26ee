//! Vectors for new concepts.

use lexwalk_core::Result;
use lexwalk_mapping::normalise_rows;
use lexwalk_vectors::{Concept, Embeddings, Found, zeros};
use lexwalk_wordnet::{ConceptId, Graph};
use ndarray::{Array1, Array2, ArrayViewMut1, Axis, aview1};
use rayon::prelude::*;
use xxhash_rust::xxh3::xxh3_64;

use crate::default::{fill_at_random, unit};
use crate::function_words::{FunctionSenses, is_function_concept};

/// A new concept is the sum of unit vectors with these weights, where its related concepts have 1.
const DEFINITION_WEIGHT: f32 = 0.8;
/// That of the guesses for its new words, times the confidence in them.
const GUESS_WEIGHT: f32 = 0.4;
/// That of a random direction, which tells apart concepts that are described alike.
const OWN_WEIGHT: f32 = 0.2;

/// What a new concept's vector rests on, the best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Basis {
    /// A relation to a concept of the model, or a definition.
    Description,
    /// Relations to other new concepts that have a basis.
    Chain,
    /// Only what look-up gives for its words.
    Words,
    Nothing,
}

/// The vectors of a model's concepts and of a graph's new ones.
pub(super) struct ConceptVectors<'a> {
    pub(super) known: Vec<Concept<'a>>,
    new: Array2<f32>,
    bases: Vec<Basis>,
}

impl<'a> ConceptVectors<'a> {
    /// Places the concepts of `graph` that follow the model's.
    pub(super) fn new(
        model: &'a Embeddings,
        graph: &Graph,
        function: &FunctionSenses,
        seed: u64,
    ) -> Result<Self> {
        let known: Vec<_> = model.concepts().collect();
        let (first, count) = (known.len(), graph.concepts() - known.len());
        let concept = |place: usize| ConceptId((first + place) as u32);
        let (new, bases) = (zeros(count, model.dimensions())?, vec![Basis::Nothing; count]);
        let mut vectors = Self { known, new, bases };

        let definitions: Vec<_> =
            (0..count).into_par_iter().map(|at| definition(model, graph, concept(at))).collect();
        let touches_model = |&place: &usize| {
            definitions[place].is_some()
                || graph.neighbours(concept(place)).iter().any(|other| other.index() < first)
        };
        // Each layer is placed by the layers before it, so the order within one does not matter.
        let mut layer: Vec<usize> = (0..count).filter(touches_model).collect();
        let mut basis = Basis::Description;
        while !layer.is_empty() {
            let place = |&at: &usize| {
                let mut vector = vectors.related(graph, concept(at));
                definitions[at].iter().for_each(|own| vector.scaled_add(DEFINITION_WEIGHT, own));
                vector + words(model, graph, concept(at), false) * GUESS_WEIGHT
            };
            let placed: Vec<_> = layer.par_iter().map(place).collect();
            for (&at, vector) in layer.iter().zip(placed) {
                vectors.new.row_mut(at).assign(&unit(vector));
                vectors.bases[at] = basis;
            }
            let next = layer.iter().flat_map(|&at| graph.neighbours(concept(at)));
            layer = next.filter_map(|other| other.index().checked_sub(first)).collect();
            layer.retain(|&at| vectors.bases[at] == Basis::Nothing);
            layer.sort_unstable();
            layer.dedup();
            basis = Basis::Chain;
        }

        let rows = vectors.new.axis_iter_mut(Axis(0)).into_par_iter();
        let finish = |(at, (mut row, basis)): (usize, (ArrayViewMut1<'_, f32>, &mut Basis))| {
            let id = graph.id(concept(at));
            if is_function_concept(id) {
                function.place_concept(concept(at).0, row, seed);
                *basis = Basis::Description;
                return;
            }
            if *basis == Basis::Nothing {
                row.assign(&unit(words(model, graph, concept(at), true)));
                *basis = if row.dot(&row) > 0.0 { Basis::Words } else { Basis::Nothing };
            }
            let mut own = Array1::zeros(row.len());
            fill_at_random(own.view_mut(), seed, xxh3_64(id.as_bytes()));
            row.scaled_add(OWN_WEIGHT, &unit(own));
        };
        rows.zip(&mut vectors.bases).enumerate().for_each(finish);
        normalise_rows(&mut vectors.new);
        Ok(vectors)
    }

    /// A concept's vector. That of a new concept is zero until it is placed.
    pub(super) fn get(&self, concept: ConceptId) -> Array1<f32> {
        match concept.index().checked_sub(self.known.len()) {
            Some(place) => self.new.row(place).to_owned(),
            None => self.known[concept.index()].vector().into(),
        }
    }

    /// The basis of a new concept, or `None` for one of the model's.
    pub(super) fn basis(&self, concept: ConceptId) -> Option<Basis> {
        Some(self.bases[concept.index().checked_sub(self.known.len())?])
    }

    fn related(&self, graph: &Graph, concept: ConceptId) -> Array1<f32> {
        let mut sum = Array1::zeros(self.new.ncols());
        for (place, &other) in graph.neighbours(concept).iter().enumerate() {
            let weight = graph.weights(concept).map_or(1.0, |weights| weights[place]);
            sum.scaled_add(weight, &self.get(other));
        }
        unit(sum)
    }
}

/// The direction of a concept's definitions, if the model can read any.
fn definition(model: &Embeddings, graph: &Graph, concept: ConceptId) -> Option<Array1<f32>> {
    if is_function_concept(graph.id(concept)) {
        return None;
    }
    let texts = graph.definitions(concept).filter(|(language, _)| model.has_language(*language));
    let vectors = texts.filter_map(|(language, text)| model.embed(language, text));
    vectors.map(|text| Array1::from(text.vector)).reduce(|sum, own| sum + own).map(unit)
}

/// The mean of what look-up gives for a concept's words, each at the length of its confidence.
///
/// A word that has senses already is left out unless `with_known`, since it is new in this one.
fn words(model: &Embeddings, graph: &Graph, concept: ConceptId, with_known: bool) -> Array1<f32> {
    let (mut sum, mut count) = (Array1::zeros(model.dimensions()), 0.0_f32);
    for lexicon in model.languages().iter().filter_map(|&language| graph.lexicon(language)) {
        for &word in lexicon.words(concept) {
            let spelling = graph.vocabulary().spelling(word);
            let Some(answer) = model.lookup(lexicon.language(), spelling) else { continue };
            let has_senses = model.senses_of(answer.rows[0]).next().is_some();
            if with_known || answer.found != Found::Exact || !has_senses {
                sum.scaled_add(answer.confidence, &unit(aview1(&answer.vector).to_owned()));
                count += 1.0;
            }
        }
    }
    sum / count.max(1.0)
}
