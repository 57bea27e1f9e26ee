//! Putting the graph's concepts and senses into the model.

use lexwalk_core::{Result, WordId};
use lexwalk_vectors::{Embeddings, ModelBuilder, NewSense};
use lexwalk_wordnet::Graph;
use ndarray::{Array2, Axis};

use super::links::Links;
use super::sense_weights::WeightedSense;
use super::words::Words;

/// The model of `words`, from a row for each of them and then for each concept.
pub(super) fn assemble(
    graph: &Graph,
    links: &Links<'_>,
    words: Words,
    mut vectors: Array2<f32>,
) -> Result<Embeddings> {
    let rows = words.vocabulary.len();
    let concepts = vectors.slice_axis(Axis(0), (rows..).into()).to_owned();
    vectors.slice_axis_inplace(Axis(0), (..rows).into());

    let mut builder = ModelBuilder::new(words.vocabulary, vectors)?;
    let mut places = Vec::with_capacity(graph.concepts());
    for (concept, vector) in graph.concept_ids().zip(concepts.rows()) {
        let vector = vector.to_slice().expect("the layout is standard");
        let place =
            builder.add_concept(graph.id(concept), graph.part_of_speech(concept), vector)?;
        for (language, text) in graph.definitions(concept) {
            builder.add_definition(place, language, text)?;
        }
        places.push(place);
    }
    drop(concepts);
    graph.aliases().try_for_each(|(id, concept)| builder.add_id(places[concept.index()], id))?;
    for edge in graph.edges().filter(|edge| !edge.relation.is_gloss()) {
        let ends = edge.concepts.map(|concept| places[concept.index()]);
        builder.add_relation(ends, graph.relation_name(edge.relation))?;
    }

    // The builder numbers its sources as the graph does, in the order of adding.
    graph.sources().iter().for_each(|source| _ = builder.source_bit(&source.name));
    let mut rows = vec![WordId::default(); graph.vocabulary().len()];
    (0..).zip(&words.of_graph).for_each(|(row, word)| rows[word.index()] = WordId(row));
    for &WeightedSense { sense, weight, share, .. } in &links.weighted {
        builder.add_sense(NewSense {
            word: rows[sense.word.index()],
            concept: places[sense.concept.index()],
            written: graph.written_form(sense),
            count: sense.count,
            weight,
            share,
            sources: sense.sources,
        })?;
    }
    builder.build()
}
