//! The ways in for running text.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::io::Read;
use std::path::Path;
use std::sync::atomic::AtomicU64;

use lexwalk_core::{Forms, Language, Monitor, Result, Silent, Vocabulary};
use rayon::prelude::*;

use super::source::Input;
use super::{Text, pipeline};
use crate::tokenise::{Lemmas, Rules, Stemmer};

/// Tokenises running text into a [`Text`].
///
/// A line is a sentence. Words are cut by Unicode's rules and at apostrophes, and normalised;
/// punctuation is dropped. Files and streams may be compressed, and are UTF-8, or UTF-16 with a
/// byte order mark. A word with a bad byte, or one that is too long, is
/// [skipped](Text::skipped). A text with many bad bytes, or with no words, is an error.
#[derive(Clone, Copy)]
pub struct TextReader<'a> {
    lemmas: Option<&'a Vocabulary>,
    forms: Option<&'a Forms>,
    stemmer: Option<&'a Stemmer<'a>>,
    monitor: &'a dyn Monitor,
}

impl<'a> TextReader<'a> {
    /// A reader that knows no lemmas and does not stem.
    pub fn new() -> Self {
        Self { lemmas: None, forms: None, stemmer: None, monitor: &Silent }
    }

    /// Makes one token of each of these words, such as `hot_dog`, `e-mail` or `计算机`.
    ///
    /// The longest match wins. A phrase does not reach across punctuation that it does not have.
    #[must_use]
    pub fn lemmas(self, lemmas: &'a Vocabulary) -> Self {
        Self { lemmas: Some(lemmas), ..self }
    }

    /// Replaces listed forms with their lemmas, and finds inflected phrases through them.
    ///
    /// A form stays as it is if it has several lemmas, is a lemma too, or is a function word.
    #[must_use]
    pub fn forms(self, forms: &'a Forms) -> Self {
        Self { forms: Some(forms), ..self }
    }

    /// Stems each word that is not one of the [`lemmas`](Self::lemmas) or [`forms`](Self::forms).
    ///
    /// A word with the stem of a lemma becomes that lemma, so that text and wordnet agree. Results
    /// are cached: the stemmer must always give the same one for the same word.
    #[must_use]
    pub fn stemmer(self, stemmer: &'a Stemmer<'a>) -> Self {
        Self { stemmer: Some(stemmer), ..self }
    }

    /// Reports the stage `tokenising`, in bytes as stored, to a monitor that can stop it.
    #[must_use]
    pub fn monitor(self, monitor: &'a dyn Monitor) -> Self {
        Self { monitor, ..self }
    }

    /// Reads files and folders. A folder stands for all the files under it that are not hidden.
    pub fn files(&self, paths: &[(Language, impl AsRef<Path>)]) -> Result<Text> {
        let consumed = AtomicU64::new(0);
        let inputs = paths.iter().map(|(language, path)| Input::path(*language, path.as_ref()));
        self.read(inputs.collect::<Result<_>>()?, &consumed)
    }

    /// Reads a stream, which errors call `name`.
    pub fn stream(
        &self,
        language: Language,
        stream: impl Read + Send,
        name: impl AsRef<Path>,
    ) -> Result<Text> {
        let consumed = AtomicU64::new(0);
        self.read(vec![Input::stream(language, stream, name.as_ref())], &consumed)
    }

    /// Reads sentences from memory, a language after another.
    pub fn sentences(
        &self,
        sentences: impl IntoIterator<Item = (Language, impl AsRef<str>)>,
    ) -> Result<Text> {
        let mut texts = BTreeMap::<Language, String>::new();
        for (language, sentence) in sentences {
            let text = texts.entry(language).or_default();
            text.extend(sentence.as_ref().split(['\n', '\r', '\0']).flat_map(|line| [line, " "]));
            text.push('\n');
        }
        let (consumed, name) = (AtomicU64::new(0), Path::new("the sentences"));
        let inputs = texts.iter().map(|(&language, text)| Input::memory(language, text, name));
        self.read(inputs.collect(), &consumed)
    }

    fn read<'b>(&self, inputs: Vec<Input<'b>>, consumed: &'b AtomicU64) -> Result<Text> {
        let firsts = inputs.iter().filter_map(|input| input.sources.first());
        let languages: BTreeSet<Language> = firsts.map(|source| source.language).collect();
        let lemmas = languages
            .par_iter()
            .map(|&own| Lemmas::new(own, self.lemmas, self.stemmer, self.forms));
        let lemmas: Vec<Lemmas<'_>> = lemmas.collect();
        let rules: Vec<Rules<'_>> = lemmas.iter().map(Rules::Raw).collect();
        pipeline::run(inputs, consumed, &rules, self.monitor)
    }
}

impl Default for TextReader<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for TextReader<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("TextReader")
            .field("lemmas", &self.lemmas.map_or(0, Vocabulary::len))
            .field("forms", &self.forms.map_or(0, Forms::len))
            .field("stems", &self.stemmer.is_some())
            .finish_non_exhaustive()
    }
}
