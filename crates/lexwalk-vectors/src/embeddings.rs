//! The model: words and their vectors.

use std::sync::{Arc, OnceLock};

use lexwalk_core::function_words::FunctionWords;
use lexwalk_core::{Error, Forms, Language, Result, Segmenter, Spellings, Vocabulary, WordId};
use ndarray::Array2;

use crate::compact::Compact;
use crate::concepts::table::ConceptTable;
use crate::constants::Constants;
use crate::flat::Flat;
use crate::formats::NativeFile;
use crate::lazy::Lazy;
use crate::sentence::Stems;
use crate::spelling::Respelled;
use crate::storage::Values;
use crate::words::Words;
use crate::{Metadata, ModelBuilder};

/// Words of one language or more, with a vector each, and the concepts that they name.
///
/// Clones share their arrays. Methods that take a [`WordId`] panic, as indexing does, on one from
/// outside the model.
#[derive(Clone, Debug)]
pub struct Embeddings {
    pub(crate) words: Words,
    /// Empty unless the words follow an older spelling rule.
    pub(crate) respelled: Lazy<Respelled>,
    pub(crate) values: Values,
    pub(crate) dimensions: usize,
    pub(crate) concepts: ConceptTable,
    pub(crate) constants: Constants,
    pub(crate) metadata: Metadata,
    pub(crate) forms: Forms,
    pub(crate) function_words: Arc<OnceLock<FunctionWords>>,
    pub(crate) compact: Lazy<Compact>,
    /// For each language, the CSLS radius of each slot among that language's words.
    pub(crate) radii: Vec<Lazy<Flat<i16>>>,
    /// A segmenter for each language, and a last one for any other.
    pub(crate) segmenters: Vec<Lazy<Segmenter>>,
    /// For each language, its lemmas by their stems.
    pub(crate) stems: Vec<Lazy<Stems>>,
    /// What guessing unknown words needs.
    pub(crate) tables: Lazy<Flat<u8>>,
    /// For each language, the sum of its words' counts.
    pub(crate) tokens: Lazy<Vec<f64>>,
    pub(crate) file: Option<NativeFile>,
}

impl Embeddings {
    /// A model whose rows follow `vocabulary`, normally commonest first.
    ///
    /// A matrix in standard layout is not copied. Fails unless it has a row a word, a number of
    /// columns from 1 to [`DIMENSIONS`](lexwalk_core::limits::DIMENSIONS), and finite values.
    pub fn new(vocabulary: Vocabulary, matrix: Array2<f32>) -> Result<Self> {
        ModelBuilder::new(vocabulary, matrix)?.build()
    }

    pub(crate) fn from_parts(words: Words, values: Values, dimensions: usize) -> Self {
        Self {
            compact: Lazy::default(),
            radii: words.languages.iter().map(|_| Lazy::default()).collect(),
            segmenters: (0..=words.languages.len()).map(|_| Lazy::default()).collect(),
            stems: words.languages.iter().map(|_| Lazy::default()).collect(),
            words,
            respelled: Lazy::default(),
            values,
            dimensions,
            concepts: ConceptTable::empty(dimensions),
            constants: Constants::default(),
            metadata: Metadata::default(),
            forms: Forms::default(),
            function_words: Arc::default(),
            tables: Lazy::default(),
            tokens: Lazy::default(),
            file: None,
        }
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

    /// Whether words of different languages that are spelled alike share a row.
    pub fn spellings(&self) -> Spellings {
        self.words.spellings
    }

    /// Whether the model answers for `language`. One without languages answers for any.
    pub fn has_language(&self, language: Language) -> bool {
        self.words.bit(language) != 0
    }

    /// Gives a language to a model that has none. Any other model must already have `language`.
    pub fn with_language(mut self, language: Language) -> Result<Self> {
        self.check_language(language)?;
        if self.languages() == [Language::UNDETERMINED] {
            self.words.languages = vec![language];
            self.forms = self.select_forms(std::slice::from_ref(&self.forms), |_| language);
            self.segmenters[0] = Lazy::default();
            self.function_words = Arc::default();
        }
        Ok(self)
    }

    /// Fails, naming the model's languages, unless it answers for `language`.
    pub fn check_language(&self, language: Language) -> Result<()> {
        let known = format_args!("one of the model's: {:?}", self.words.languages);
        Error::check(self.has_language(language), "the language", language, known)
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

    /// How common each row's word is. The default method estimates its uses in a billion words of
    /// its language; others count it in training. Formats that keep no counts give zeros.
    pub fn counts(&self) -> &[u64] {
        &self.words.counts
    }

    /// The sum of the counts of a language's words, and at least 1.
    pub(crate) fn tokens(&self, language: Language) -> f32 {
        let counts = self.counts();
        let total = |&language| self.ids_of(language).map(|id| counts[id.index()] as f64).sum();
        let totals = self.tokens.get(|| self.languages().iter().map(total).collect());
        let own = totals.get(self.words.bit(language).trailing_zeros() as usize);
        own.map_or(1.0, |&tokens| (tokens as f32).max(1.0))
    }

    /// A copy of the words, numbered as here. Fails only on a damaged file.
    pub fn to_vocabulary(&self) -> Result<Vocabulary> {
        let mut vocabulary = Vocabulary::with_spellings(self.words.spellings);
        self.words.copy_into(&mut vocabulary, self.ids(), |_, _| true)?;
        Ok(vocabulary)
    }

    /// The settings and sources of the run that made the model.
    pub fn metadata(&self) -> &Metadata {
        &self.metadata
    }

    /// Records the settings and sources of the run.
    pub fn set_metadata(&mut self, metadata: Metadata) {
        self.metadata = metadata;
    }
}
