//! Filling the weights before training, and turning them into embeddings after it.

use std::cmp::Reverse;

use lexwalk_core::{Language, Vocabulary, WordId, derive_seed};
use lexwalk_vectors::{Embeddings, zeros};
use ndarray::Axis;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use rayon::prelude::*;

use crate::run::{Run, Seed};
use crate::untrained::{MAX_ANCHORS, follow};
use crate::weights::Weights;
use crate::{Output, Result};

/// The length of a random starting row. word2vec's rows are ten times shorter, and spend the first
/// millions of tokens just growing; much longer ones would leave noise in rare words.
const START_LENGTH: f32 = 0.3;

/// Starting vectors that are longer than this on average would make every step overshoot.
const LONGEST_START: f32 = 2.0;

/// Existing vectors to start from.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Start<'a> {
    vectors: &'a Embeddings,
    /// They are divided by this for training, and the result is multiplied by it.
    scale: f32,
    /// Their largest value, once divided.
    largest: f32,
}

impl<'a> Start<'a> {
    pub(crate) fn new(vectors: &'a Embeddings) -> Self {
        let measure = |(largest, squares): (f32, f64), &value: &f32| {
            (largest.max(value.abs()), squares + f64::from(value).powi(2))
        };
        let (largest, squares) = vectors
            .ids()
            .fold((0.0, 0.0), |sums, id| vectors.vector(id).iter().fold(sums, measure));
        let scale = ((squares / vectors.len() as f64).sqrt() as f32 / LONGEST_START).max(1.0);
        Self { vectors, scale, largest: largest / scale }
    }
}

/// The size at which weights saturate. Trained rows are under about 10 long in any dimension, so
/// this leaves a weight over ten times its typical size, and dot products fit in 32 bits up to 128.
pub(crate) fn range(dimensions: usize, start: Option<Start<'_>>) -> f32 {
    let least = (128.0 / (dimensions as f32).sqrt())
        .max(8.0)
        .max(2.0 * start.map_or(0.0, |start| start.largest));
    least.log2().ceil().exp2()
}

/// C starts at zero and W small and random. Each row has a generator of its own, so
/// the threads make no difference.
pub(crate) fn initialise(run: &Run<'_>, weights: &mut Weights, start: Option<Start<'_>>) {
    let (dimensions, seed, vocabulary) =
        (run.settings.dimensions, run.settings.seed, run.corpus.vocabulary());
    let (width, unit) = (weights.width(), weights.unit());
    let (scale, start) = (start.map_or(1.0, |start| start.scale), start.map(|start| start.vectors));
    let spread = (START_LENGTH * (3.0 / dimensions as f32).sqrt() / unit).ceil() as i32;
    weights.values().par_chunks_mut(2 * width).zip(&run.rows.words).enumerate().for_each(
        |(row, (values, &word))| {
            let values = &mut values[..dimensions];
            if let Some(vector) =
                start.and_then(|start| Some(start.vector(counterpart(start, vocabulary, word)?)))
            {
                values
                    .iter_mut()
                    .zip(vector.iter())
                    .for_each(|(value, weight)| *value = (weight / scale / unit).round() as i16);
            } else {
                Pcg64Mcg::seed_from_u64(derive_seed(seed, &[Seed::Weights as u64, row as u64]))
                    .fill(values);
                values.iter_mut().for_each(|value| {
                    *value = ((i32::from(*value) * spread + (1 << 14)) >> 15) as i16
                });
            }
        },
    );
}

/// The row of `start` that has a word of the corpus.
pub(crate) fn counterpart(
    start: &Embeddings,
    vocabulary: &Vocabulary,
    word: WordId,
) -> Option<WordId> {
    vocabulary
        .languages_of(word)
        .find_map(|language| start.find(language, vocabulary.spelling(word)))
}

/// The trained words' vectors, followed by those of `start` that the corpus lacks.
pub(crate) fn collect(
    run: &Run<'_>,
    mut weights: Weights,
    start: Option<Start<'_>>,
) -> Result<Embeddings> {
    let (dimensions, output) = (run.settings.dimensions, run.settings.output);
    let (scale, start) = (start.map_or(1.0, |start| start.scale), start.map(|start| start.vectors));
    let (rows, words): (Vec<usize>, Vec<WordId>) =
        run.rows.words.iter().enumerate().filter(|&(_, &word)| run.rows.was_seen(word)).unzip();
    let mut vocabulary = run.corpus.vocabulary().select(&words)?;
    let kept =
        start.map(|start| add_untrained(&mut vocabulary, start)).transpose()?.unwrap_or_default();

    let mut vectors = zeros(vocabulary.len(), dimensions)?;
    let cells = vectors.as_slice_mut().expect("the layout is standard");
    let (width, unit) = (weights.width(), weights.unit() * scale);
    let (of_word, of_context) = match output {
        Output::Sum => (unit, unit),
        Output::Word => (unit, 0.0),
        Output::Context => (0.0, unit),
    };
    let values = &*weights.values();
    cells.par_chunks_mut(dimensions).zip(rows).for_each(|(vector, row)| {
        let (word, context) = values[row * 2 * width..].split_at(width);
        for (weight, (&word, &context)) in vector.iter_mut().zip(word.iter().zip(context)) {
            *weight = f32::from(word) * of_word + f32::from(context) * of_context;
        }
    });
    if let Some(start) = start.filter(|_| !kept.is_empty()) {
        let trained = (0..words.len() as u32).map(WordId);
        let mut anchors: Vec<_> =
            trained.filter_map(|row| Some((row, counterpart(start, &vocabulary, row)?))).collect();
        anchors.sort_by_key(|(row, _)| Reverse(vocabulary.counts()[row.index()]));
        let (after, before): (Vec<_>, Vec<_>) =
            anchors.into_iter().take(MAX_ANCHORS).map(|(row, old)| (row.index(), old)).unzip();
        let (trained, mut untrained) = vectors.view_mut().split_at(Axis(0), words.len());
        untrained.assign(&start.rows(&kept)?);
        if !after.is_empty() {
            follow(untrained, start.rows(&before)?.view(), trained.select(Axis(0), &after).view())?;
        }
    }
    Ok(Embeddings::new(vocabulary, vectors)?)
}

/// Adds the words of `start` that `vocabulary` lacks, and returns the row of `start` for each.
fn add_untrained(vocabulary: &mut Vocabulary, start: &Embeddings) -> Result<Vec<WordId>> {
    // Bare keys take the corpus's language when there is no doubt which that is.
    let for_bare_keys =
        if let [only] = vocabulary.languages() { *only } else { Language::UNDETERMINED };
    let mut sources = Vec::new();
    let trained_languages = vocabulary.languages().to_vec();
    for word in start.ids() {
        for language in start.languages_of(word) {
            let is_trained =
                |&language: &Language| vocabulary.find(language, start.spelling(word)).is_some();
            if language == Language::UNDETERMINED && trained_languages.iter().any(is_trained) {
                continue;
            }
            let language =
                if language == Language::UNDETERMINED { for_bare_keys } else { language };
            let words_before = vocabulary.len();
            vocabulary.add(language, start.spelling(word), 0)?;
            sources.extend((vocabulary.len() > words_before).then_some(word));
        }
    }
    Ok(sources)
}
