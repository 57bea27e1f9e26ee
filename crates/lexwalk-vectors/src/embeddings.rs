//! The model: words and their vectors.

use std::borrow::Cow;
use std::sync::OnceLock;

use lexwalk_core::{Error, Language, Result, Vocabulary, WordId, WordPairs, limits, normalise};
use ndarray::{Array2, ArrayView2, CowArray, Ix2};
use rayon::prelude::*;

use crate::Metadata;
use crate::flat::Flat;
use crate::words::Words;

/// Words of one language or more, with a vector each.
///
/// Clones share their arrays. Methods that take a [`WordId`] panic, as indexing does, on one from
/// outside the model.
#[derive(Clone, Debug)]
pub struct Embeddings {
    pub(crate) words: Words,
    values: Flat<f32>,
    dimensions: usize,
    metadata: Metadata,
    pub(crate) forms: WordPairs,
    /// The tables for unknown words, built when first needed.
    pub(crate) tables: OnceLock<Flat<u8>>,
}

impl Embeddings {
    /// A model whose rows follow `vocabulary`, normally commonest first.
    ///
    /// A matrix in standard layout is not copied. Fails unless it has a row a word, a number of
    /// columns from 1 to [`limits::DIMENSIONS`], and finite values.
    pub fn new(vocabulary: Vocabulary, matrix: Array2<f32>) -> Result<Self> {
        let (rows, dimensions) = matrix.dim();
        let words = vocabulary.len();
        Error::check(
            rows == words,
            "the number of rows",
            rows,
            format_args!("{words}, a row a word"),
        )?;
        Error::check(
            (1..=limits::DIMENSIONS).contains(&dimensions),
            "the number of dimensions",
            dimensions,
            format_args!("from 1 to {}", limits::DIMENSIONS),
        )?;
        let values = into_values(matrix);
        if let Some(row) = values.par_chunks(dimensions).position_first(|row| !all_finite(row)) {
            let word = vocabulary.spelling(WordId(row as u32));
            let value = format!("NaN or infinite for {word:?}");
            return Err(Error::parameter("a vector", value, "finite"));
        }
        Ok(Self {
            words: Words::new(&vocabulary)?,
            values: values.into(),
            dimensions,
            metadata: Metadata::default(),
            forms: WordPairs::new(),
            tables: OnceLock::new(),
        })
    }

    /// The number of rows.
    pub fn len(&self) -> usize {
        self.words.len()
    }

    /// Whether there are no rows.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The length of each vector.
    pub fn dimensions(&self) -> usize {
        self.dimensions
    }

    /// The languages. A model read from bare keys has only [`Language::UNDETERMINED`].
    pub fn languages(&self) -> &[Language] {
        &self.words.languages
    }

    /// Whether the model answers for `language`. One without languages answers for any.
    pub fn has_language(&self, language: Language) -> bool {
        self.words.bit(language) != 0
    }

    /// Gives a language to a model that has none. Any other model must already have `language`.
    pub fn with_language(mut self, language: Language) -> Result<Self> {
        let known = format!("one of the model's: {:?}", self.languages());
        Error::check(self.has_language(language), "the language", language, known)?;
        if self.languages() == [Language::UNDETERMINED] {
            self.words.languages = vec![language];
        }
        Ok(self)
    }

    /// Every row, in order.
    pub fn ids(
        &self,
    ) -> impl DoubleEndedIterator<Item = WordId> + ExactSizeIterator + Clone + use<> {
        (0..self.len() as u32).map(WordId)
    }

    /// The rows of one language, in order.
    pub fn ids_of(&self, language: Language) -> impl Iterator<Item = WordId> + Clone + '_ {
        let (bit, bits) = (self.words.bit(language), &*self.words.language_bits);
        self.ids().filter(move |id| bits[id.index()] & bit != 0)
    }

    /// A row's normalised spelling.
    pub fn spelling(&self, id: WordId) -> &str {
        self.words.spelling(id)
    }

    /// A row's languages: one, unless the model shares equal spellings.
    pub fn languages_of(&self, id: WordId) -> impl Iterator<Item = Language> + Clone + '_ {
        self.words.languages_of(id)
    }

    /// How often training saw each row's word. Formats that keep no counts give zeros.
    pub fn counts(&self) -> &[u64] {
        &self.words.counts
    }

    /// A copy of the words, numbered as here. Fails only on a damaged file.
    pub fn to_vocabulary(&self) -> Result<Vocabulary> {
        self.words.select(self.ids(), |_, _| true)
    }

    /// The row of a word, which is normalised first. It makes no guesses.
    pub fn find(&self, language: Language, word: &str) -> Option<WordId> {
        self.words.find(language, &normalise(word))
    }

    /// A row's vector: borrowed if the model is stored as `f32`.
    pub fn vector(&self, id: WordId) -> Cow<'_, [f32]> {
        Cow::Borrowed(&self.values[id.index() * self.dimensions..][..self.dimensions])
    }

    /// All the vectors, a row a word: a view if the model is stored as `f32`.
    pub fn matrix(&self) -> CowArray<'_, f32, Ix2> {
        let view = ArrayView2::from_shape((self.len(), self.dimensions), &self.values);
        view.expect("there is a row a word").into()
    }

    /// The settings and sources of the run that made the model.
    pub fn metadata(&self) -> &Metadata {
        &self.metadata
    }

    /// Records the settings and sources of the run.
    pub fn set_metadata(&mut self, metadata: Metadata) {
        self.metadata = metadata;
    }

    /// Gives the model listed word forms, as pairs of form and lemma, in place of any earlier ones.
    pub fn set_forms(&mut self, forms: &WordPairs) {
        self.forms = forms.clone();
        self.tables = OnceLock::new();
    }
}

fn into_values(matrix: Array2<f32>) -> Vec<f32> {
    if !matrix.is_standard_layout() {
        return matrix.iter().copied().collect();
    }
    let length = matrix.len();
    let (mut values, offset) = matrix.into_raw_vec_and_offset();
    values.drain(..offset.unwrap_or(0));
    values.truncate(length);
    values
}

pub(crate) fn all_finite(values: &[f32]) -> bool {
    // Without an early exit, the loop is vectorised.
    values.iter().fold(true, |finite, value| finite & value.is_finite())
}
