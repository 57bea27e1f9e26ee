//! Adding to a finished model, with no training. docs/extending.md describes the rules.
//!
//! Inputs are applied one at a time, and each step reads nothing but its input and the model that
//! the last step left, as a file would hold it. That is why saving and opening the model between
//! two inputs changes no answer.

mod addition;
mod apply;
mod concepts;
mod dictionary;
mod graphs;
mod report;
mod vectors_only;
mod wordnets;
mod words;

use std::path::Path;

use lexwalk_core::io::check_column_order;
use lexwalk_core::{Forms, WordPairs};
use lexwalk_vectors::{Embeddings, ModelBuilder, Source};
use lexwalk_wordnet::Loader;

use self::addition::Addition;
pub use self::report::{ExtensionReport, InputReport};
use crate::{Error, Result, function_words};

/// A model that glossaries, wordnets, dictionaries and lists of forms are added to.
///
/// Every row keeps its number, and a word that no input mentions keeps its exact vector. An input
/// that is refused leaves the model as it was.
///
/// ```no_run
/// use lexwalk_recipes::Extension;
/// use lexwalk_vectors::Embeddings;
/// use lexwalk_wordnet::Loader;
///
/// let mut extension = Extension::new(&Embeddings::open("en-es.lexwalk")?);
/// extension.add_wordnets(&Loader::new(), ["wn-data-ita.tab", "glossary.csv"])?;
/// let (model, report) = extension.finish();
/// println!("{report}");
/// model.save("en-es-it.lexwalk")?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Extension {
    model: Embeddings,
    report: ExtensionReport,
}

impl Extension {
    /// Starts from a model, which is shared and not copied.
    pub fn new(model: &Embeddings) -> Self {
        Self { model: model.clone(), report: ExtensionReport::default() }
    }

    /// The model with all that has been added so far.
    pub fn model(&self) -> &Embeddings {
        &self.model
    }

    /// The model, and what each input did to it.
    pub fn finish(self) -> (Embeddings, ExtensionReport) {
        (self.model, self.report)
    }

    /// Adds wordnets, glossaries and any other files that a [`Loader`] reads, in the order given.
    ///
    /// A file that cannot join alone, such as a lexicon before its edge list, is read together with
    /// those after it. Fails on a file that joins nothing, and on a model without concepts.
    pub fn add_wordnets(
        &mut self,
        loader: &Loader,
        paths: impl IntoIterator<Item = impl AsRef<Path>>,
    ) -> Result<()> {
        let paths: Vec<_> = paths.into_iter().map(|path| path.as_ref().to_owned()).collect();
        let (mut extended, mut rest) = (self.clone(), &paths[..]);
        while let Some(first) = rest.first() {
            let model = &extended.model;
            if !model.has_concepts() {
                return Err(Error::NoConcepts { name: first.display().to_string() });
            }
            let (builder, addition) = rayon::join(
                || ModelBuilder::from_model(model),
                || wordnets::read(model, loader, &mut rest),
            );
            extended.apply(builder?, addition?)?;
        }
        *self = extended;
        Ok(())
    }

    /// Adds pairs of translations, which reports and errors call `name`.
    ///
    /// Between two languages of the model, each pair is a term, as in a glossary. A language that
    /// has only dictionaries gets its words through the senses of their translations.
    pub fn add_dictionary(&mut self, name: &str, pairs: &WordPairs) -> Result<()> {
        let model = &self.model;
        check_column_order(name, pairs.iter(), |own, word| model.find(own, word).is_some())?;
        let mut builder = ModelBuilder::from_model(model)?;
        if model.has_concepts() {
            let addition = dictionary::read(model, name, pairs)?;
            return self.apply(builder, addition);
        }
        let report = vectors_only::add_pairs(model, &mut builder, name, pairs)?;
        self.replace(builder.build()?, [named_source(name)], report)
    }

    /// Adds listed forms, which reports and errors call `name`. Fails if the model has none of
    /// their lemmas.
    pub fn add_forms(&mut self, name: &str, forms: &Forms) -> Result<()> {
        let (model, mut report) = (&self.model, InputReport::new(name));
        let is_known = |language, lemma| model.find(language, lemma).is_some();
        let known = forms.iter().filter(|pair| is_known(pair.language, pair.lemma)).count();
        if known == 0 {
            let cure = "check its language, and add the lemmas first";
            return Err(Error::nothing_joins(name, "the model has none of its lemmas", cure));
        }
        report.pass_over(forms.len() - known, "forms of lemmas that the model lacks", None);

        let (mut builder, mut words) =
            (ModelBuilder::from_model(model)?, model.function_words().clone());
        if model.concepts().any(|concept| function_words::is_function_concept(concept.id())) {
            let languages = forms.languages();
            builder.add_forms(function_words::with_glossary_forms(forms, languages, &mut words)?);
        } else {
            builder.add_forms(forms);
        }
        let mut extended = builder.build()?;
        extended.set_function_words(words);
        self.replace(extended, [named_source(name)], report)
    }

    fn apply(&mut self, builder: ModelBuilder, mut addition: Addition) -> Result<()> {
        let mut report = std::mem::take(&mut addition.report);
        if addition.is_repeat(&self.model) {
            report.passed_over.push(format!("{}: the model has all of it already", report.name));
            self.report.inputs.push(report);
            return Ok(());
        }
        let extended = apply::apply(&self.model, builder, &addition, &mut report)?;
        self.replace(extended, addition.credits, report)
    }

    /// Ends a step: `extended` becomes the model, in the same storage and with its new sources.
    fn replace(
        &mut self,
        mut extended: Embeddings,
        sources: impl IntoIterator<Item = Source>,
        mut report: InputReport,
    ) -> Result<()> {
        let mut metadata = self.model.metadata().clone();
        for source in sources {
            if !metadata.sources.contains(&source) {
                metadata.sources.push(source);
            }
        }
        extended.set_metadata(metadata);
        report.count_growth(&self.model, &extended);
        self.model = extended.with_storage(self.model.storage())?;
        self.report.inputs.push(report);
        Ok(())
    }
}

fn named_source(name: &str) -> Source {
    Source { name: addition::file_name(name), ..Source::default() }
}
