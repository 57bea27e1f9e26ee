//! A model's concepts as a graph, for the code that reads and weighs wordnets.
//!
//! Every graph here numbers the concepts as the model does.

use lexwalk_core::{Language, Result};
use lexwalk_vectors::{Concept, Embeddings, Sense};
use lexwalk_wordnet::{ConceptId, Graph, GraphBuilder, Lemma, Relation};

use super::addition::Addition;
use crate::function_words;

/// The number of a model's concept in these graphs.
pub(super) fn number(concept: Concept<'_>) -> ConceptId {
    ConceptId(concept.number().index() as u32)
}

/// A builder with the model's concepts, by their first ids, and nothing else.
pub(super) fn concepts(model: &Embeddings) -> Result<GraphBuilder> {
    let mut builder = GraphBuilder::new();
    for concept in model.concepts() {
        let own = builder.new_concept("repeated", concept.id())?;
        builder.part_of_speech(own, concept.part_of_speech())?;
    }
    Ok(builder)
}

/// All that a file may need to find its concepts: ids, relations, definitions and senses.
pub(super) fn whole(model: &Embeddings) -> Result<Graph> {
    let mut builder = concepts(model)?;
    for concept in model.concepts() {
        let own = number(concept);
        concept.ids().skip(1).try_for_each(|id| builder.alias(id, own))?;
        concept
            .definitions()
            .try_for_each(|(language, text)| builder.definition(own, language, text))?;
        for (relation, other) in concept.relations().filter(|(_, other)| own < number(*other)) {
            builder.edge(own, number(other), relation)?;
        }
    }
    add_senses(
        &mut builder,
        model,
        |_, _| true,
        |builder, lemma, sense, rank| {
            builder.sense(lemma, number(sense.concept()), sense.count(), Some(rank))
        },
    )?;
    builder.build()
}

/// The addition's graph, with the part of the model that the weights of its senses depend on: the
/// other senses of its words, and the other words of all those concepts. Its words keep their numbers.
///
/// The `renewed` languages are there whole, but for the built-in senses of their function words.
pub(super) fn surroundings(
    model: &Embeddings,
    addition: &Addition,
    renewed: &[Language],
) -> Result<Graph> {
    let mut is_near = vec![false; addition.graph.concepts()];
    for (word, ..) in addition.words() {
        addition.graph.senses(word).iter().for_each(|sense| is_near[sense.concept.index()] = true);
    }
    let mentioned = addition.words().filter_map(|(_, language, word)| model.find(language, word));
    for row in mentioned.chain(renewed.iter().flat_map(|&language| model.ids_of(language))) {
        model.senses_of(row).for_each(|sense| is_near[number(sense.concept()).index()] = true);
    }

    let mut builder = addition.graph.to_builder();
    let antonym = addition.graph.relation_name(Relation::ANTONYM);
    for concept in model.concepts().filter(|&concept| is_near[number(concept).index()]) {
        for (_, other) in concept.relations().filter(|(relation, _)| *relation == antonym) {
            builder.edge(number(concept), number(other), antonym)?;
        }
        for (language, text) in concept.definitions().filter(|own| renewed.contains(&own.0)) {
            builder.definition(number(concept), language, text)?;
        }
    }
    let keep = |language, sense: Sense<'_>| {
        let is_built_in = || {
            sense.source_bits() != 0 && sense.sources().all(|name| name == function_words::SOURCE)
        };
        is_near[number(sense.concept()).index()] && !(renewed.contains(&language) && is_built_in())
    };
    // The model's sources follow the addition's, and a sense is listed once by each.
    let first_source = addition.graph.sources().len();
    add_senses(&mut builder, model, keep, |builder, lemma, sense, rank| {
        let mut bits = sense.source_bits().max(1);
        while bits != 0 {
            builder.resume_source(first_source + bits.trailing_zeros() as usize);
            builder.sense(lemma, number(sense.concept()), sense.count(), Some(rank))?;
            bits &= bits - 1;
        }
        Ok(())
    })?;
    builder.build()
}

/// Calls `add` for each sense that passes `keep`, with its word and its rank among that word's.
fn add_senses(
    builder: &mut GraphBuilder,
    model: &Embeddings,
    keep: impl Fn(Language, Sense<'_>) -> bool,
    add: impl Fn(&mut GraphBuilder, Option<Lemma>, Sense<'_>, u32) -> Result<()>,
) -> Result<()> {
    for row in model.ids() {
        for language in model.languages_of(row) {
            let mut kept =
                model.senses_of(row).zip(0..).filter(|own| keep(language, own.0)).peekable();
            if kept.peek().is_some() {
                let lemma = builder.lemma(language, model.spelling(row))?.map(Lemma::unwritten);
                kept.try_for_each(|(sense, rank)| add(builder, lemma, sense, rank))?;
            }
        }
    }
    Ok(())
}
