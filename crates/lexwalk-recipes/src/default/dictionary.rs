//! A user's own pairs of words in the default method.

use lexwalk_core::{BLANK, Language, PartOfSpeech, Result, WordPairs};
use lexwalk_mapping::normalise_rows;
use lexwalk_vectors::{Embeddings, ModelBuilder, NewSense, zeros};
use lexwalk_wordnet::{Graph, Source};
use ndarray::ArrayView1;

use super::fill_at_random;

/// Makes each pair that has a word of the graph a concept, through which its words lend each other
/// their vectors.
pub(super) fn with_pairs_as_concepts(graph: &Graph, pairs: &WordPairs) -> Result<Graph> {
    let mut builder = graph.to_builder();
    builder.source(Source::new("the dictionary", ""));
    let has_senses = |&(language, word): &(Language, &str)| {
        graph.vocabulary().find(language, word).is_some_and(|word| !graph.senses(word).is_empty())
    };
    for pair in pairs.iter().filter(|pair| pair.iter().any(has_senses)) {
        let concept = builder.concept(&id_of(pair))?;
        for (language, word) in pair {
            builder.word(concept, language, word)?;
        }
    }
    builder.build()
}

/// The id of a pair's concept, such as `en/dog=es/perro`.
fn id_of([(first_language, first), (second_language, second)]: [(Language, &str); 2]) -> String {
    format!("{first_language}/{first}={second_language}/{second}")
}

/// Adds the other pairs as concepts. If neither word is in the graph, both get the vector that
/// look-up guesses for them, or a random one, so that they still translate each other.
pub(super) fn add_other_pairs(
    model: Embeddings,
    pairs: &WordPairs,
    seed: u64,
) -> Result<Embeddings> {
    let is_other = |pair: &[(Language, &str); 2]| {
        pair.iter().all(|word| model.has_language(word.0))
            && model.find_concept(&id_of(*pair)).is_none()
    };
    let others: Vec<_> = pairs.iter().filter(is_other).collect();
    if others.is_empty() {
        return Ok(model);
    }
    let mut places = zeros(others.len(), model.dimensions())?;
    for ((number, pair), mut place) in (0..).zip(&others).zip(places.rows_mut()) {
        fill_at_random(place.view_mut(), seed, u64::MAX - number);
        place *= 1e-3;
        for answer in pair.iter().filter_map(|&(language, word)| model.lookup(language, word)) {
            place.scaled_add(answer.confidence, &ArrayView1::from(&answer.vector));
        }
    }
    normalise_rows(&mut places);
    let mut builder = ModelBuilder::from_model(&model)?;
    for (pair, place) in others.into_iter().zip(places.rows()) {
        let place = place.to_vec();
        let concept = builder.add_concept(&id_of(pair), PartOfSpeech::Other, &place)?;
        for (language, spelling) in pair {
            let known = builder.vocabulary().find(language, spelling);
            let word = known.map_or_else(|| builder.add_word(language, spelling, 0, &place), Ok)?;
            let written = &spelling.replace(BLANK, " ");
            builder.add_sense(NewSense {
                word,
                concept,
                written,
                count: 0,
                weight: 1.0,
                share: 1.0,
                sources: 0,
            })?;
        }
    }
    builder.build()
}
