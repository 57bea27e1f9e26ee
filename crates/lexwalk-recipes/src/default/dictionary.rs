//! A user's own pairs of words in the default method.

use lexwalk_core::{Language, Result, WordPairs};
use lexwalk_mapping::normalise_rows;
use lexwalk_vectors::{Embeddings, zeros};
use lexwalk_wordnet::Graph;
use ndarray::{Array1, ArrayView1, Axis};

use super::fill_at_random;

/// Makes each pair that has a word of the graph a concept, through which its words lend each other
/// their vectors.
pub(super) fn with_pairs_as_concepts(graph: &Graph, pairs: &WordPairs) -> Result<Graph> {
    let mut builder = graph.to_builder();
    let has_senses = |&(language, word): &(Language, &str)| {
        graph.vocabulary().find(language, word).is_some_and(|word| !graph.senses(word).is_empty())
    };
    for (number, pair) in pairs.iter().enumerate().filter(|(_, pair)| pair.iter().any(has_senses)) {
        let concept = builder.concept(&format!("dictionary pair {number}"))?;
        for (language, word) in pair {
            builder.word(concept, language, word)?;
        }
    }
    builder.build()
}

/// Adds the words of the other pairs, where look-up puts them and their partners. A pair that it
/// knows nothing of gets a random direction, so that its words still translate each other.
pub(super) fn add_other_pairs(
    mut model: Embeddings,
    graph: &Graph,
    pairs: &WordPairs,
    seed: u64,
) -> Result<Embeddings> {
    let is_new = |&(language, word): &(Language, &str)| {
        model.has_language(language) && model.find(language, word).is_none()
    };
    let others: Vec<_> = pairs.iter().filter(|pair| pair.iter().any(is_new)).collect();
    if others.is_empty() {
        return Ok(model);
    }
    let mut vocabulary = model.to_vocabulary()?;
    for &(language, word) in others.as_flattened().iter().filter(|word| is_new(word)) {
        vocabulary.add(language, word, 0)?;
    }
    model.set_forms(&graph.forms());
    let mut vectors = zeros(vocabulary.len(), model.dimensions())?;
    vectors.slice_axis_mut(Axis(0), (..model.len()).into()).assign(&model.matrix());
    for (number, pair) in (0..).zip(&others) {
        let mut place = Array1::zeros(model.dimensions());
        fill_at_random(place.view_mut(), seed, u64::MAX - number);
        place *= 1e-3;
        for answer in pair.iter().filter_map(|&(language, word)| model.lookup(language, word)) {
            place.scaled_add(answer.confidence, &ArrayView1::from(&answer.vector));
        }
        for row in pair
            .iter()
            .filter_map(|&(language, word)| vocabulary.find(language, word))
            .filter(|row| row.index() >= model.len())
        {
            vectors.row_mut(row.index()).scaled_add(1.0, &place);
        }
    }
    normalise_rows(&mut vectors);
    Embeddings::new(vocabulary, vectors)
}
