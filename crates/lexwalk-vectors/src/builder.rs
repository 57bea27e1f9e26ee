//! The one way in which a model is built, cut, mapped or joined.

use lexwalk_core::function_words::FunctionWords;
use lexwalk_core::{Error, Forms, Language, PartOfSpeech, Result, Spellings, Vocabulary, WordId};
use ndarray::Array2;
use rayon::prelude::*;

use crate::concepts::draft::Draft;
use crate::constants::Constants;
use crate::matrix::{all_finite, check_dimensions, into_values};
use crate::memory::zeroed;
use crate::pages::prefer_huge_pages;
use crate::storage::Values;
use crate::words::Words;
use crate::{ConceptId, Embeddings, Metadata, NewSense};

/// Few enough rows to stay in the cache while they are transformed.
const BLOCK_ROWS: usize = 512;

/// Changes a block of vectors in place. It is given whole rows, end to end.
pub type Transform<'a> = dyn Fn(&mut [f32]) + Sync + 'a;

/// Builds a model from words, concepts and other models.
///
/// ```
/// use lexwalk_vectors::{Language, ModelBuilder, NewSense, PartOfSpeech, Spellings};
///
/// let (en, es) = (Language::ENGLISH, "es".parse()?);
/// let mut builder = ModelBuilder::empty(Spellings::Separate, 2)?;
/// let concept = builder.add_concept("tr", PartOfSpeech::Noun, &[1.0, 0.0])?;
/// let sources = builder.source_bit("An atlas");
/// for (language, written, spelling) in [(en, "Turkey", "turkey"), (es, "Turquía", "turquía")] {
///     let word = builder.add_word(language, spelling, 1, &[1.0, 0.1])?;
///     builder.add_sense(NewSense { word, concept, written, count: 0, weight: 1.0, share: 1.0, sources })?;
/// }
/// assert_eq!(builder.build()?.translate("Turkey", en, es, 1)?[0].written, "Turquía");
/// # Ok::<(), lexwalk_vectors::QueryError>(())
/// ```
#[derive(Debug)]
pub struct ModelBuilder {
    vocabulary: Vocabulary,
    dimensions: usize,
    values: Vec<f32>,
    concepts: Draft,
    forms: Vec<Forms>,
    /// The forms of the model that the builder started from, whose lemmas it is sure to have.
    base_forms: Forms,
    /// Those of the models added, if there are any.
    function_words: Option<FunctionWords>,
    /// The settings and the constants are those of the first model added.
    inherited: Option<(Metadata, Constants)>,
}

impl ModelBuilder {
    /// A builder with no words. Fails on dimensions outside 1 to
    /// [`DIMENSIONS`](lexwalk_core::limits::DIMENSIONS).
    pub fn empty(spellings: Spellings, dimensions: usize) -> Result<Self> {
        Self::new(Vocabulary::with_spellings(spellings), Array2::zeros((0, dimensions)))
    }

    /// A builder that starts with these words, and a row of `matrix` for each.
    ///
    /// A matrix in standard layout is not copied.
    pub fn new(vocabulary: Vocabulary, matrix: Array2<f32>) -> Result<Self> {
        let ((rows, dimensions), words) = (matrix.dim(), vocabulary.len());
        let expected = format_args!("{words}, a row a word");
        Error::check(rows == words, "the number of rows", rows, expected)?;
        check_dimensions(dimensions)?;
        Ok(Self {
            vocabulary,
            dimensions,
            values: into_values(matrix),
            concepts: Draft::default(),
            forms: Vec::new(),
            base_forms: Forms::default(),
            function_words: None,
            inherited: None,
        })
    }

    /// A builder that holds all of a model, with its words and concepts numbered as there.
    ///
    /// The concepts' vectors and texts are copied as they are stored, so adding a little to a large
    /// model is quick.
    pub fn from_model(model: &Embeddings) -> Result<Self> {
        let mut builder = Self::empty(model.spellings(), model.dimensions())?;
        let rows = builder.add_all_but_concepts(model, |_, _| true, &|_| {})?;
        builder.concepts = Draft::on_top_of(&model.concepts, &rows);
        builder.base_forms = builder.forms.pop().unwrap_or_default();
        Ok(builder)
    }

    /// The words so far.
    pub fn vocabulary(&self) -> &Vocabulary {
        &self.vocabulary
    }

    /// Adds a word, whose spelling is normalised already. Fails if the builder has it.
    pub fn add_word(
        &mut self,
        language: Language,
        spelling: &str,
        count: u64,
        vector: &[f32],
    ) -> Result<WordId> {
        self.check_vector(vector)?;
        let rows = self.vocabulary.len();
        let word = self.vocabulary.add(language, spelling, count)?;
        Error::check(word.index() == rows, "a word", format_args!("{spelling:?}"), "new")?;
        self.values.extend(vector);
        Ok(word)
    }

    /// Gives a word another count and another vector.
    pub fn set_word(&mut self, word: WordId, count: u64, vector: &[f32]) -> Result<()> {
        self.check_vector(vector)?;
        self.check_word(word)?;
        self.vocabulary.counts_mut()[word.index()] = count;
        self.values[word.index() * self.dimensions..][..self.dimensions].copy_from_slice(vector);
        Ok(())
    }

    /// Adds the words of a model that pass `keep`, with their senses and listed forms, and all its
    /// concepts and sources. `transform` takes the vectors of words and concepts alike.
    ///
    /// A concept whose id the builder has joins that concept, which keeps its vector. Concepts keep
    /// their numbers if the builder had none. Fails on a word that the builder has.
    pub fn add_model(
        &mut self,
        model: &Embeddings,
        keep: impl Fn(WordId, Language) -> bool,
        transform: &Transform<'_>,
    ) -> Result<()> {
        let rows = self.add_all_but_concepts(model, keep, transform)?;
        let concepts = &model.concepts;
        let new = self.concepts.add_table(concepts, &rows);
        let concept = |row: usize, vector: &mut [f32]| {
            vector.copy_from_slice(&concepts.codes.decode(new[row].index()));
        };
        let signature = |row: usize, vector: &mut [f32]| {
            vector.copy_from_slice(&concepts.signatures.get(new[row].index()));
        };
        let shape = [new.len(), self.dimensions];
        self.concepts.complete_signatures();
        append(&mut self.concepts.vectors, shape, &concept, transform)?;
        append(&mut self.concepts.signatures, shape, &signature, transform)
    }

    /// Gives pairs of a row of the model and its row here.
    fn add_all_but_concepts(
        &mut self,
        model: &Embeddings,
        keep: impl Fn(WordId, Language) -> bool,
        transform: &Transform<'_>,
    ) -> Result<Vec<(WordId, WordId)>> {
        // Every field is named, so that a new part of the model cannot be forgotten here.
        let Embeddings {
            words,
            metadata,
            constants,
            dimensions,
            forms,
            // Copied by the caller.
            concepts: _,
            // Copied through `vector`.
            values: _,
            // Copied through `function_words`.
            function_words: _,
            // Derived from the rest.
            respelled: _,
            compact: _,
            radii: _,
            segmenters: _,
            stems: _,
            tables: _,
            tokens: _,
            file: _,
        } = model;
        model.check_intact()?;
        let expected = format_args!("{}, to match the other's", self.dimensions);
        let name = "a model's number of dimensions";
        Error::check(*dimensions == self.dimensions, name, dimensions, expected)?;

        let rows = words.copy_into(&mut self.vocabulary, model.ids(), &keep)?;
        let word =
            |row: usize, vector: &mut [f32]| vector.copy_from_slice(&model.vector(rows[row].0));
        append(&mut self.values, [rows.len(), self.dimensions], &word, transform)?;

        self.add_forms(forms);
        self.function_words.get_or_insert_default().extend(model.function_words());
        let (own, _) = self.inherited.get_or_insert_with(|| (metadata.clone(), constants.clone()));
        for source in &metadata.sources {
            if !own.sources.contains(source) {
                own.sources.push(source.clone());
            }
        }
        Ok(rows)
    }

    /// Adds listed word forms. Those whose lemma the model lacks in the end are dropped.
    pub fn add_forms(&mut self, forms: impl Into<Forms>) {
        self.forms.push(forms.into());
    }

    /// Adds a concept, with a vector in the space of the words.
    pub fn add_concept(
        &mut self,
        id: &str,
        part_of_speech: PartOfSpeech,
        vector: &[f32],
    ) -> Result<ConceptId> {
        self.check_vector(vector)?;
        self.concepts.vectors.extend(vector);
        Ok(self.concepts.add_concept(id, part_of_speech))
    }

    /// Gives a concept one more id.
    pub fn add_id(&mut self, concept: ConceptId, id: &str) -> Result<()> {
        self.check_concept(concept).map(|()| self.concepts.add_id(concept, id))
    }

    /// Gives a concept a definition.
    pub fn add_definition(
        &mut self,
        concept: ConceptId,
        language: Language,
        text: &str,
    ) -> Result<()> {
        self.check_concept(concept).map(|()| self.concepts.add_definition(concept, language, text))
    }

    /// Relates two concepts, in both directions.
    pub fn add_relation(&mut self, concepts: [ConceptId; 2], name: &str) -> Result<()> {
        self.check_concept(concepts[0].max(concepts[1]))?;
        self.concepts.add_relation(concepts, name);
        Ok(())
    }

    /// A new bit for [`NewSense::sources`] that stands for this source. Those past 63 share one.
    pub fn source_bit(&mut self, name: &str) -> u64 {
        self.concepts.add_source(name)
    }

    /// A new bit, as from [`source_bit`](Self::source_bit), for a source such as a glossary whose
    /// words come first in translation. A later such source outranks an earlier one.
    pub fn preferred_source_bit(&mut self, name: &str) -> u64 {
        self.concepts.add_preferred_source(name)
    }

    /// The bit of the first source with this name, if there is one.
    pub fn find_source_bit(&self, name: &str) -> Option<u64> {
        self.concepts.find_source(name)
    }

    /// Removes the senses of the words that pass `remove`, so that they can be given others.
    pub fn remove_senses(&mut self, remove: impl Fn(WordId) -> bool) {
        self.concepts.remove_senses(remove);
    }

    /// Adds a sense. A repeat adds its sources to the first, and may raise its numbers.
    pub fn add_sense(&mut self, sense: NewSense<'_>) -> Result<()> {
        self.check_concept(sense.concept)?;
        self.check_word(sense.word)?;
        for (name, value) in [("a sense's weight", sense.weight), ("a sense's share", sense.share)]
        {
            Error::check(value > 0.0 && value.is_finite(), name, value, "positive and finite")?;
        }
        self.concepts.add_sense(sense);
        Ok(())
    }

    /// Renumbers the words so that the commonest come first. Ties keep their order.
    pub fn sort_by_count(&mut self) -> Result<()> {
        let (order, dimensions) = (self.vocabulary.commonest(0), self.dimensions);
        let unsorted = std::mem::take(&mut self.values);
        let copy = |row: usize, vector: &mut [f32]| {
            vector.copy_from_slice(&unsorted[order[row].index() * dimensions..][..dimensions]);
        };
        append(&mut self.values, [order.len(), dimensions], &copy, &|_| {})?;
        self.vocabulary = self.vocabulary.select(&order)?;
        self.concepts.reorder_words(&order);
        Ok(())
    }

    /// Removes the concepts that no word names. The others get new numbers. It is not for a builder
    /// that [`from_model`](Self::from_model) made.
    pub(crate) fn drop_wordless_concepts(&mut self) {
        self.concepts.drop_wordless(self.dimensions);
    }

    /// The model, stored as `f32`. Fails on a value that is not finite.
    pub fn build(self) -> Result<Embeddings> {
        let Self {
            vocabulary,
            dimensions,
            values,
            concepts,
            mut forms,
            base_forms,
            function_words,
            inherited,
        } = self;
        let mut rows = values.par_chunks(dimensions).with_min_len(1024);
        if let Some(row) = rows.clone().position_first(|row| !all_finite(row)) {
            let spelling = vocabulary.spelling(WordId(row as u32));
            let value = format!("NaN or infinite for {spelling:?}");
            return Err(Error::parameter("a vector", value, "finite"));
        }
        rows = concepts.vectors.par_chunks(dimensions).with_min_len(1024);
        Error::check(rows.all(all_finite), "a concept's vector", "NaN or infinite", "finite")?;

        let words = Words::new(&vocabulary)?;
        let concepts = concepts.into_table(&words, dimensions)?;
        let mut model = Embeddings::from_parts(words, Values::F32(values.into()), dimensions);
        model.concepts = concepts;
        (model.metadata, model.constants) = inherited.unwrap_or_default();
        if forms.iter().all(Forms::is_empty) {
            model.forms = base_forms;
        } else {
            forms.insert(0, base_forms);
            model.forms = model.select_forms(&forms, |language| model.own_language(language));
        }
        function_words.into_iter().for_each(|words| model.set_function_words(words));
        Ok(model)
    }

    fn check_vector(&self, vector: &[f32]) -> Result<()> {
        let (given, expected) = (vector.len(), self.dimensions);
        Error::check(given == expected, "a vector's number of dimensions", given, expected)
    }

    fn check_word(&self, word: WordId) -> Result<()> {
        let count = self.vocabulary.len();
        Error::check(word.index() < count, "a word's row", word.0, format_args!("under {count}"))
    }

    fn check_concept(&self, concept: ConceptId) -> Result<()> {
        let count = self.concepts.len();
        Error::check(concept.index() < count, "a concept", concept.0, format_args!("under {count}"))
    }
}

/// Appends the rows that `write` gives, after `transform`.
fn append(
    values: &mut Vec<f32>,
    [rows, dimensions]: [usize; 2],
    write: &(dyn Fn(usize, &mut [f32]) + Sync),
    transform: &Transform<'_>,
) -> Result<()> {
    let start = values.len();
    if start == 0 {
        // Spare room costs nothing until it is used, and saves a copy when a few rows follow.
        *values = zeroed(rows, dimensions, rows / 8 * dimensions)?;
        prefer_huge_pages(values);
        values.truncate(rows * dimensions);
    } else {
        let cells = rows.saturating_mul(dimensions);
        values.try_reserve_exact(cells).map_err(|_| Error::TooLarge { rows, dimensions })?;
        values.resize(start + cells, 0.0);
    }
    values[start..].par_chunks_mut(BLOCK_ROWS * dimensions).enumerate().for_each(
        |(block, cells)| {
            let rows = (block * BLOCK_ROWS..).zip(cells.chunks_mut(dimensions));
            rows.for_each(|(row, vector)| write(row, vector));
            transform(cells);
        },
    );
    Ok(())
}
