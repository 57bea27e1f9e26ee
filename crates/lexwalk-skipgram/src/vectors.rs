//! Filling the weights before training, and turning them into embeddings after it.

use lexwalk_core::{Language, Vocabulary, WordId, derive_seed};
use lexwalk_vectors::Embeddings;
use ndarray::Array2;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use rayon::prelude::*;

use crate::run::{Run, Seed};
use crate::weights::Weights;
use crate::{Error, Output, Result};

/// C starts at zero and W small and random, as in word2vec. Each row has a generator of its own, so
/// the threads make no difference.
pub(crate) fn initialise(run: &Run<'_>, weights: &mut Weights, start: Option<&Embeddings>) {
    let (dimensions, seed, vocabulary) =
        (run.settings.dimensions, run.settings.seed, run.corpus.vocabulary());
    let width = weights.width();
    weights.floats().par_chunks_mut(2 * width).zip(&run.rows.words).enumerate().for_each(
        |(row, (floats, &word))| {
            let floats = &mut floats[..dimensions];
            if let Some(vector) =
                start.and_then(|start| Some(start.vector(counterpart(start, vocabulary, word)?)))
            {
                floats.copy_from_slice(&vector);
            } else {
                let mut random =
                    Pcg64Mcg::seed_from_u64(derive_seed(seed, &[Seed::Weights as u64, row as u64]));
                let range = 2.0 / dimensions as f32;
                floats.fill_with(|| (random.random::<f32>() - 0.5) * range);
            }
        },
    );
}

/// The row of `start` that has a word of the corpus.
fn counterpart(start: &Embeddings, vocabulary: &Vocabulary, word: WordId) -> Option<WordId> {
    vocabulary
        .languages_of(word)
        .find_map(|language| start.find(language, vocabulary.spelling(word)))
}

/// The trained words' vectors, followed by those of `start` that the corpus lacks.
pub(crate) fn collect(
    run: &Run<'_>,
    mut weights: Weights,
    start: Option<&Embeddings>,
) -> Result<Embeddings> {
    let (dimensions, output) = (run.settings.dimensions, run.settings.output);
    let (rows, words): (Vec<usize>, Vec<WordId>) =
        run.rows.words.iter().enumerate().filter(|&(_, &word)| run.rows.was_seen(word)).unzip();
    let mut vocabulary = run.corpus.vocabulary().select(&words)?;
    let kept =
        start.map(|start| add_untrained(&mut vocabulary, start)).transpose()?.unwrap_or_default();

    let too_large = || Error::TooLarge { words: vocabulary.len(), dimensions };
    let mut vectors: Vec<f32> =
        bytemuck::try_zeroed_vec(vocabulary.len() * dimensions).map_err(|()| too_large())?;
    let (trained, untrained) = vectors.split_at_mut(rows.len() * dimensions);
    let width = weights.width();
    let floats = &*weights.floats();
    let finite = trained.par_chunks_mut(dimensions).zip(rows).all(|(vector, row)| {
        let (word, context) = floats[row * 2 * width..].split_at(width);
        match output {
            Output::Sum => vector
                .iter_mut()
                .zip(word.iter().zip(context))
                .for_each(|(sum, (w, c))| *sum = w + c),
            Output::Word => vector.copy_from_slice(&word[..dimensions]),
            Output::Context => vector.copy_from_slice(&context[..dimensions]),
        }
        vector.iter().fold(true, |finite, value| finite & value.is_finite())
    });
    if !finite {
        return Err(run.divergence(f32::NAN));
    }
    if let Some(start) = start {
        untrained
            .chunks_mut(dimensions)
            .zip(kept)
            .for_each(|(vector, word)| vector.copy_from_slice(&start.vector(word)));
    }
    let vectors =
        Array2::from_shape_vec((vocabulary.len(), dimensions), vectors).map_err(|_| too_large())?;
    Ok(Embeddings::new(vocabulary, vectors)?)
}

/// Adds the words of `start` that `vocabulary` lacks, and returns the row of `start` for each.
fn add_untrained(vocabulary: &mut Vocabulary, start: &Embeddings) -> Result<Vec<WordId>> {
    // Bare keys take the corpus's language when there is no doubt which that is.
    let for_bare_keys =
        if let [only] = vocabulary.languages() { *only } else { Language::UNDETERMINED };
    let mut sources = Vec::new();
    for word in start.ids() {
        for language in start.languages_of(word) {
            let language =
                if language == Language::UNDETERMINED { for_bare_keys } else { language };
            let words_before = vocabulary.len();
            vocabulary.add(language, start.spelling(word), 0)?;
            sources.extend((vocabulary.len() > words_before).then_some(word));
        }
    }
    Ok(sources)
}
