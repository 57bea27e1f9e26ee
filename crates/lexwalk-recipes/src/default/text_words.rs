//! Vectors for the words that only a text has: inflected forms, names, and what a wordnet missed.

use lexwalk_core::{Result, Vocabulary, WordId};
use lexwalk_mapping::{fit_ridge, multiply, normalise_rows};
use lexwalk_vectors::Embeddings;
use lexwalk_wordnet::Graph;
use ndarray::{Array2, ArrayView1, Axis};
use rayon::prelude::*;

use super::dense::{concatenate, select};
use super::text::{TextSpace, trust_in_count};

/// A word that the text knows less well than this is left to the guesses of look-up.
const LEAST_TRUST: f32 = 0.15;
/// The map from a text's space is fitted on the wordnet's words that the text has this often.
const LEAST_FITTED_COUNT: u64 = 20;
const RIDGE: f64 = 0.1;

/// Adds each such word at a blend of where its contexts and its spelling put it.
pub(super) fn add_text_words(
    mut vocabulary: Vocabulary,
    vectors: Array2<f32>,
    graph: &Graph,
    texts: &[TextSpace],
) -> Result<Embeddings> {
    let mut known = Embeddings::new(vocabulary.clone(), vectors)?;
    known.set_forms(&graph.forms());
    let mut blocks = vec![known.matrix()];
    for text in texts {
        let (words, vectors) = place(text, &known)?;
        for word in words {
            vocabulary.add_from(&text.space.words, word, 0)?;
        }
        blocks.push(vectors.into());
    }
    let blocks: Vec<_> = blocks.iter().map(|block| block.view()).collect();
    Embeddings::new(vocabulary, concatenate(Axis(0), &blocks)?)
}

fn place(text: &TextSpace, known: &Embeddings) -> Result<(Vec<WordId>, Array2<f32>)> {
    let words = &text.space.words;
    let key = |word| (words.languages()[0], words.spelling(word));
    let row_of = |word| known.find(key(word).0, key(word).1);
    let trust = |word: WordId| text.trust * trust_in_count(words.counts()[word.index()] as f32);
    let rows = |words: &[WordId]| select(&text.space.vectors, words);

    let (sources, targets): (Vec<WordId>, Vec<WordId>) = words
        .commonest(LEAST_FITTED_COUNT)
        .into_iter()
        .filter_map(|word| Some((word, row_of(word)?)))
        .unzip();
    let new: Vec<WordId> =
        words.ids().filter(|&word| trust(word) >= LEAST_TRUST && row_of(word).is_none()).collect();
    if new.is_empty() || sources.len() < text.space.vectors.ncols() {
        return Ok((Vec::new(), Array2::zeros((0, known.dimensions()))));
    }
    let map = fit_ridge(rows(&sources)?.view(), known.rows(&targets)?.view(), RIDGE)?;
    let mut vectors = multiply(rows(&new)?.view(), map.view())?;
    vectors.axis_iter_mut(Axis(0)).into_par_iter().zip(&new).for_each(|(mut vector, &word)| {
        vector *= trust(word);
        if let Some(guess) = known.lookup(key(word).0, key(word).1) {
            vector.scaled_add(guess.confidence, &ArrayView1::from(&guess.vector));
        }
    });
    normalise_rows(&mut vectors);
    Ok((new, vectors))
}
