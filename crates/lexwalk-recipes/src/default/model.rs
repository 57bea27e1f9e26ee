//! Putting the graph's concepts and senses into the model.

use lexwalk_core::{Result, WordId};
use lexwalk_mapping::normalise_rows;
use lexwalk_vectors::{Embeddings, ModelBuilder, NewSense};
use lexwalk_wordnet::Graph;
use ndarray::{Array2, Axis};

use super::links::Links;
use super::sense_weights::WeightedSense;
use super::sparse::Sparse;
use super::words::Words;

/// The weight, in a concept's vector, of the concepts that share a gloss link with it. They bring
/// it nearer to the sentences that it is used in.
const GLOSS_WEIGHT: f32 = 1.0;

/// The model of `words`, from a row for each of them and then for each concept.
pub(super) fn assemble(
    graph: &Graph,
    links: &Links<'_>,
    words: Words,
    mut vectors: Array2<f32>,
) -> Result<Embeddings> {
    let rows = words.vocabulary.len();
    let own = vectors.slice_axis(Axis(0), (rows..).into());
    let mut concepts = gloss_neighbours(graph).times(&own)?;
    normalise_rows(&mut concepts);
    let g: f32 = std::env::var("GLOSS").map_or(GLOSS_WEIGHT, |it| it.parse().unwrap());
    concepts.zip_mut_with(&own, |gloss, own| *gloss = own + g * *gloss);
    normalise_rows(&mut concepts);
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

/// For each concept, those that its definition mentions or whose definitions mention it. A concept
/// that many mention says little about each, so it weighs 1 / sqrt(degree).
fn gloss_neighbours(graph: &Graph) -> Sparse {
    let links = graph.edges().filter(|edge| edge.relation.is_gloss()).flat_map(|edge| {
        let [first, second] = edge.concepts;
        [[first, second], [second, first]].map(|[own, other]| {
            (own.0, other.0, (graph.neighbours(other).len() as f32).sqrt().recip())
        })
    });
    Sparse::new(graph.concepts(), links)
}
