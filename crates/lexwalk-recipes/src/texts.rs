//! The texts of a run, a corpus for each language.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use lexwalk_core::io::Skips;
use lexwalk_core::{Corpus, Error, Language, Result};
use lexwalk_text::TextReader;

/// Text in some languages, tokenised once and usable by any number of recipes. Clones share it.
#[derive(Clone, Debug, Default)]
pub struct Texts {
    corpora: BTreeMap<Language, (String, Arc<dyn Corpus>)>,
    skipped: Vec<(PathBuf, Skips)>,
}

impl Texts {
    /// No text.
    pub fn new() -> Self {
        Self::default()
    }

    /// Tokenises files and folders. Give `reader` the graph's vocabulary as its lemmas, so that
    /// phrases such as `hot dog` are the same token in text as in walks.
    pub fn read(paths: &[(Language, impl AsRef<Path>)], reader: &TextReader<'_>) -> Result<Self> {
        let mut by_language = BTreeMap::<Language, Vec<(Language, &Path)>>::new();
        for (language, path) in paths {
            std::fs::metadata(path).map_err(|cause| Error::io(path, cause))?;
            by_language.entry(*language).or_default().push((*language, path.as_ref()));
        }
        let mut texts = Self::new();
        for paths in by_language.values() {
            // Only the names go into the model, which may be published; folders can be private.
            let names: Vec<_> = paths
                .iter()
                .map(|(_, path)| path.file_name().unwrap_or_default().to_string_lossy())
                .collect();
            let text = reader.files(paths)?;
            texts.skipped.extend_from_slice(text.skipped());
            texts.insert(names.join(", "), text)?;
        }
        Ok(texts)
    }

    /// Adds a corpus in one language that has no text yet. The model lists `name` as a source.
    pub fn insert(&mut self, name: impl Into<String>, corpus: impl Corpus + 'static) -> Result<()> {
        match *corpus.vocabulary().languages() {
            [language] if self.get(language).is_none() => {
                self.corpora.insert(language, (name.into(), Arc::new(corpus)));
                Ok(())
            }
            ref languages => Err(Error::parameter(
                "a text's language",
                format_args!("{languages:?}"),
                "a single one that has no text yet",
            )),
        }
    }

    /// The words that [`read`](Self::read) passed over, for each file that has any.
    pub fn skipped(&self) -> &[(PathBuf, Skips)] {
        &self.skipped
    }

    /// The text in a language.
    pub fn get(&self, language: Language) -> Option<&dyn Corpus> {
        self.corpora.get(&language).map(|(_, corpus)| &**corpus)
    }

    /// The languages that have text.
    pub fn languages(&self) -> impl Iterator<Item = Language> + Clone {
        self.corpora.keys().copied()
    }

    /// The texts in some of the languages.
    #[must_use]
    pub fn only(&self, languages: &[Language]) -> Self {
        let mut texts = self.clone();
        texts.corpora.retain(|language, _| languages.contains(language));
        texts
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.corpora.values().map(|(name, _)| name.as_str())
    }
}
