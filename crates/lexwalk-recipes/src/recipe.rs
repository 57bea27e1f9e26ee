//! A method with its inputs, from checking them to labelling the result.

use std::fmt;

use lexwalk_core::io::check_column_order;
use lexwalk_core::{Corpus, Forms, FormsBuilder, Language, Monitor, Silent, WordPairs};
use lexwalk_skipgram::Checkpoints;
use lexwalk_vectors::{Embeddings, Metadata, Source};
use lexwalk_wordnet::Graph;

use crate::stages::Stages;
use crate::{
    Constraints, Error, Material, Method, Pretrained, Report, Result, Settings, Texts, Tuning,
    check_language, connection, default, faithful, start,
};

/// A method with its inputs, ready to train.
#[derive(Clone)]
pub struct Recipe<'a> {
    pub(crate) graph: Graph,
    pub(crate) settings: Settings,
    pub(crate) texts: Texts,
    pub(crate) forms: Forms,
    pub(crate) pretrained: Vec<Pretrained>,
    pub(crate) dictionary: Option<&'a WordPairs>,
    pub(crate) start: Option<&'a Embeddings>,
    pub(crate) checkpoints: Option<Checkpoints>,
    pub(crate) monitor: &'a dyn Monitor,
}

impl<'a> Recipe<'a> {
    /// A recipe that learns from a graph alone.
    pub fn new(graph: &Graph, settings: Settings) -> Self {
        Self {
            graph: graph.clone(),
            settings,
            texts: Texts::new(),
            forms: Forms::default(),
            pretrained: Vec::new(),
            dictionary: None,
            start: None,
            checkpoints: None,
            monitor: &Silent,
        }
    }

    /// Learns from text too. The default method takes text in any of the languages; the paper's
    /// `txt` and `hyb` methods need it in all.
    #[must_use]
    pub fn texts(self, texts: &Texts) -> Self {
        Self { texts: texts.clone(), ..self }
    }

    /// Learns from pretrained vectors too. Only the default method takes them.
    #[must_use]
    pub fn pretrained(self, files: &[Pretrained]) -> Self {
        Self { pretrained: files.to_vec(), ..self }
    }

    /// Gives the model listed forms beside the graph's own. It keeps those of its words.
    #[must_use]
    pub fn forms(self, forms: &Forms) -> Self {
        Self { forms: forms.clone(), ..self }
    }

    /// Adds pairs of words: as shared senses in the default method, as constraints in `jointc`,
    /// and to the dictionary in `map`.
    #[must_use]
    pub fn dictionary(self, pairs: impl Into<Option<&'a WordPairs>>) -> Self {
        Self { dictionary: pairs.into(), ..self }
    }

    /// Starts training from existing vectors. Their words that it does not meet are moved into the
    /// new space with the others.
    #[must_use]
    pub fn start_from(self, vectors: impl Into<Option<&'a Embeddings>>) -> Self {
        Self { start: vectors.into(), ..self }
    }

    /// Saves the run as it goes, and resumes it if it was saved before.
    #[must_use]
    pub fn checkpoints(self, checkpoints: impl Into<Option<Checkpoints>>) -> Self {
        Self { checkpoints: checkpoints.into(), ..self }
    }

    /// Reports progress, and lets the monitor cancel.
    #[must_use]
    pub fn monitor(self, monitor: &'a dyn Monitor) -> Self {
        Self { monitor, ..self }
    }

    /// Fails, quickly, if the settings and inputs do not fit together. Training starts with this.
    ///
    /// That includes a text in the wrong language, and languages that too little connects.
    pub fn check(&self) -> Result<()> {
        let Settings { languages, method, constraints, tuning, .. } = &self.settings;
        self.settings.check()?;
        for language in languages {
            let expected = format!("one that the graph has words in: {:?}", self.graph.languages());
            lexwalk_core::Error::check(
                self.graph.lexicon(*language).is_some(),
                "a language",
                language,
                expected,
            )?;
        }
        let unused = |input: String| Err(Error::UnusedInput { method: *method, input });
        let takes_text =
            |language| method.material() != Some(Material::Walks) && languages.contains(&language);
        if let Some(language) = self.texts.languages().find(|&language| !takes_text(language)) {
            return unused(format!("text in {language}"));
        }
        let takes_file = |file: &&Pretrained| {
            *method == Method::Default && file.language.is_none_or(|own| languages.contains(&own))
        };
        if let Some(file) = self.pretrained.iter().find(|file| !takes_file(file)) {
            return unused(format!("the pretrained vectors {}", file.name));
        }
        if matches!(method.material(), Some(Material::Text | Material::Hybrid))
            && let Some(&language) =
                languages.iter().find(|&&language| self.texts.get(language).is_none())
        {
            return Err(Error::MissingText { method: *method, language });
        }
        let known = |language, word: &str| self.graph.vocabulary().find(language, word).is_some();
        let pairs = self.dictionary.into_iter().flat_map(WordPairs::iter);
        check_column_order("the dictionary", pairs, known)?;
        if *method != Method::Default && *tuning != Tuning::default() {
            return unused("tuning".into());
        }
        if !matches!(method, Method::JointConstrained(_)) && *constraints != Constraints::Both {
            return unused("a choice of constraints".into());
        }
        match method {
            Method::Joint(_) if self.dictionary.is_some() => unused("a dictionary".into()),
            Method::Map(_) if self.start.is_some() => unused("starting vectors".into()),
            Method::Map(_) => faithful::map_dictionary(self).map(drop),
            Method::Default => Ok(default::check(self)?),
            _ => Ok(()),
        }?;
        self.check_text_languages()?;
        self.pretrained.iter().try_for_each(|file| file.check(&self.graph))?;
        self.start.map_or(Ok(()), |vectors| start::check(self, vectors))?;
        connection::check(&self.graph, &self.settings, &self.texts, self.dictionary, self.start)
    }

    fn check_text_languages(&self) -> Result<()> {
        for (language, name) in self.texts.languages().zip(self.texts.names()) {
            let Some(words) = self.texts.get(language).map(Corpus::vocabulary) else { continue };
            let ranked = words.commonest(1).into_iter().map(|word| words.spelling(word));
            check_language(&format!("the text {name}"), ranked, language, &self.graph)?;
        }
        Ok(())
    }

    /// Trains the model. It carries its settings, its sources and the graph's word forms.
    pub fn train(&self) -> Result<(Embeddings, Report)> {
        self.check()?;
        let Some(threads) =
            self.settings.threads.filter(|&threads| threads < rayon::current_num_threads())
        else {
            return self.run();
        };
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        pool.map_err(|cause| {
            lexwalk_core::Error::parameter(
                "threads",
                threads,
                format_args!("what the system allows ({cause})"),
            )
        })?
        .install(|| self.run())
    }

    fn run(&self) -> Result<(Embeddings, Report)> {
        let start = self.start.map(|vectors| start::labelled(self, vectors)).transpose()?;
        let recipe = Recipe { start: start.as_ref(), ..self.clone() };
        let mut stages = Stages::new(&recipe);
        let mut embeddings = match self.settings.method {
            Method::Default => default::train(&mut stages)?,
            Method::Map(material) => faithful::map(&mut stages, material)?,
            Method::Joint(material) => faithful::joint(&mut stages, material, false)?,
            Method::JointConstrained(material) => faithful::joint(&mut stages, material, true)?,
        };
        if !embeddings.has_concepts() {
            embeddings.set_forms(self.all_forms()?);
        }
        if !self.settings.languages.contains(&Language::UNDETERMINED) {
            stages.report.unlabelled_words = embeddings.ids_of(Language::UNDETERMINED).count();
        }
        embeddings.set_metadata(self.metadata(&stages.report));
        Ok((embeddings, stages.report))
    }

    /// The graph's listed forms and the caller's.
    pub(crate) fn all_forms(&self) -> lexwalk_core::Result<Forms> {
        let mut forms = FormsBuilder::new();
        forms.extend(&Forms::from(&self.graph.forms()))?;
        forms.extend(&self.forms)?;
        Ok(forms.build())
    }

    /// Times and paths stay out, so that equal runs give equal files.
    fn metadata(&self, report: &Report) -> Metadata {
        let wordnets = self.graph.sources().iter().map(credit);
        let names = self.texts.names().chain(self.pretrained.iter().map(|file| &*file.name));
        let texts = names.map(|name| Source { name: name.to_owned(), ..Source::default() });
        let started_from = self.start.iter().flat_map(|start| start.metadata().sources.clone());
        let stages = report.stages.iter().map(|stage| {
            serde_json::json!({ "name": stage.name, "tokens": stage.training.tokens, "skipgram": stage.settings })
        });
        let settings =
            serde_json::json!({ "recipe": self.settings, "stages": stages.collect::<Vec<_>>() });
        Metadata { settings, sources: wordnets.chain(texts).chain(started_from).collect() }
    }
}

/// A source of a graph, as a model's metadata lists it.
pub(crate) fn credit(source: &lexwalk_wordnet::Source) -> Source {
    let stated = |text: &str| (!text.is_empty()).then(|| text.to_owned());
    Source {
        name: format!("{} {}", source.name, source.version).trim_end().to_owned(),
        licence: stated(&source.licence),
        url: stated(&source.url),
    }
}

/// The first of the languages that have the most senses.
pub(crate) fn largest_language(graph: &Graph, languages: &[Language]) -> Language {
    let senses =
        |language: &Language| graph.lexicon(*language).map_or(0, |lexicon| lexicon.senses());
    languages.iter().copied().rev().max_by_key(senses).unwrap_or(Language::UNDETERMINED)
}

impl fmt::Debug for Recipe<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Recipe")
            .field("settings", &self.settings)
            .field("texts", &self.texts)
            .finish_non_exhaustive()
    }
}
