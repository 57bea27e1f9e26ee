//! The one way in which a model is built, cut, mapped or joined.

use lexwalk_core::function_words::FunctionWords;
use lexwalk_core::{Error, Forms, Language, PartOfSpeech, Result, Spellings, Vocabulary, WordId};
use ndarray::Array2;
use rayon::prelude::*;

use crate::concepts::draft::Draft;
use crate::constants::Constants;
use crate::matrix::{all_finite, check_dimensions, into_values};
use crate::memory::zeroed;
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
            function_words: None,
            inherited: None,
        })
    }

    /// A builder that holds all of a model, with its words and concepts numbered as there.
    pub fn from_model(model: &Embeddings) -> Result<Self> {
        let mut builder = Self::empty(model.spellings(), model.dimensions())?;
        builder.add_model(model, |_, _| true, &|_| {})?;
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
        // Every field is named, so that a new part of the model cannot be forgotten here.
        let Embeddings {
            words,
            concepts,
            metadata,
            constants,
            dimensions,
            forms,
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
        append(&mut self.concepts.signatures, shape, &signature, transform)?;

        self.add_forms(forms);
        self.function_words.get_or_insert_default().extend(model.function_words());
        let (own, _) = self.inherited.get_or_insert_with(|| (metadata.clone(), constants.clone()));
        for source in &metadata.sources {
            if !own.sources.contains(source) {
                own.sources.push(source.clone());
            }
        }
        Ok(())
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

    /// Adds a sense. A repeat adds its sources to the first, and may raise its numbers.
    pub fn add_sense(&mut self, sense: NewSense<'_>) -> Result<()> {
        self.check_concept(sense.concept)?;
        let words = self.vocabulary.len();
        let expected = format_args!("under {words}");
        Error::check(sense.word.index() < words, "a sense's word", sense.word.0, expected)?;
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

    /// Removes the concepts that no word names. The others get new numbers.
    pub(crate) fn drop_wordless_concepts(&mut self) {
        self.concepts.drop_wordless(self.dimensions);
    }

    /// The model, stored as `f32`. Fails on a value that is not finite.
    pub fn build(self) -> Result<Embeddings> {
        let Self { vocabulary, dimensions, values, concepts, forms, function_words, inherited } =
            self;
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
        model.forms = model.select_forms(&forms, |language| model.own_language(language));
        function_words.into_iter().for_each(|words| model.set_function_words(words));
        Ok(model)
    }

    fn check_vector(&self, vector: &[f32]) -> Result<()> {
        let (given, expected) = (vector.len(), self.dimensions);
        Error::check(given == expected, "a vector's number of dimensions", given, expected)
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
        *values = zeroed(rows, dimensions, 0)?;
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
