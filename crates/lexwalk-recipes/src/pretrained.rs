//! Vectors that were trained elsewhere, as an input to the default method.

use std::collections::HashMap;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};

use lexwalk_core::{Language, WordId, normalise, normalise_in};
use lexwalk_vectors::{Embeddings, ReadReport};
use lexwalk_wordnet::{ConceptId, Graph};

use crate::{Error, Result, check_language};

/// A file must share this many words or concepts with the graph, or a quarter of a small graph's.
const MIN_SHARED: usize = 300;

/// Vectors of words or of concepts from elsewhere, such as fastText or a sentence encoder.
///
/// They may have any number of dimensions. The default method trusts them as far as they agree with
/// the graph, and spreads them through the concepts to every language. Clones share their memory.
#[derive(Clone, Debug)]
pub struct Pretrained {
    pub(crate) name: String,
    pub(crate) vectors: Embeddings,
    /// The language of the words, or `None` if the keys are the ids of concepts.
    pub(crate) language: Option<Language>,
}

impl Pretrained {
    /// A good bound on the words that a file adds to the model.
    pub const NEW_WORDS: usize = 100_000;

    /// Reads the words of a language from any vector file that [`Embeddings::open`] reads.
    ///
    /// It keeps the words that the graph has and the first `new_words` others, so that the rest of
    /// a large file takes no memory. Only the file's name goes into the model, not its folder.
    pub fn open_words(
        path: impl AsRef<Path>,
        language: Language,
        graph: &Graph,
        new_words: usize,
    ) -> Result<(Self, ReadReport)> {
        let new = AtomicUsize::new(0);
        let is_wanted = |own: Language, word: &str| {
            (own == language || own == Language::UNDETERMINED)
                && (graph.vocabulary().find(language, &normalise_in(language, word)).is_some()
                    || new.fetch_add(1, Ordering::Relaxed) < new_words)
        };
        let (vectors, report) = Embeddings::open_filtered(&path, &is_wanted)?;
        Ok((Self::words(file_name(path.as_ref()), language, vectors)?, report))
    }

    /// Reads vectors whose keys are the ids of concepts, or their ILIs or offsets.
    pub fn open_concepts(path: impl AsRef<Path>) -> Result<(Self, ReadReport)> {
        let (vectors, report) = Embeddings::open_with(&path, Default::default())?;
        Ok((Self::concepts(file_name(path.as_ref()), vectors), report))
    }

    /// All the words that `vectors` has in a language, commonest first. Bare keys are given it.
    pub fn words(name: impl Into<String>, language: Language, vectors: Embeddings) -> Result<Self> {
        let vectors = match vectors.languages() {
            &[only] if only == language || only == Language::UNDETERMINED => {
                vectors.with_language(language)?
            }
            _ => vectors.keep(|_, own| own == language)?,
        };
        Ok(Self { name: name.into(), vectors, language: Some(language) })
    }

    /// Vectors whose keys are the ids of concepts.
    pub fn concepts(name: impl Into<String>, vectors: Embeddings) -> Self {
        Self { name: name.into(), vectors, language: None }
    }

    /// Fails if the vectors are in another language than stated, or share too little with the graph.
    pub(crate) fn check(&self, graph: &Graph) -> Result<()> {
        let vectors = &self.vectors;
        vectors.check_intact()?;
        let (shared, available) = match self.language {
            Some(language) => {
                let step = if is_alphabetical(vectors) { vectors.len() / 1000 + 1 } else { 1 };
                let words = vectors.ids().step_by(step).map(|row| vectors.spelling(row));
                check_language(&self.name, words, language, graph)?;
                let words = graph.vocabulary();
                let own = words.ids().filter(|&word| words.languages_of(word).eq([language]));
                let is_shared =
                    |&word: &WordId| vectors.find(language, words.spelling(word)).is_some();
                (own.clone().filter(is_shared).count(), own.count())
            }
            None => (self.concept_rows(graph).len(), graph.concepts()),
        };
        let needed = MIN_SHARED.min(available.div_ceil(4));
        if shared < needed {
            let (name, language) = (self.name.clone(), self.language);
            return Err(Error::TooFewShared { name, language, shared, needed });
        }
        Ok(())
    }

    /// The concepts that have a row, in order, each with the first that names it.
    pub(crate) fn concept_rows(&self, graph: &Graph) -> Vec<(ConceptId, WordId)> {
        // A vector file's keys have been normalised. Ids that differ only by case cannot be told apart.
        let mut by_key = HashMap::new();
        let ids = graph.concept_ids().map(|concept| (graph.id(concept), concept));
        for (id, concept) in ids.chain(graph.aliases()) {
            let known = by_key.entry(normalise(id)).or_insert(Some(concept));
            *known = known.filter(|&known| known == concept);
        }
        let concept_of = |row: WordId| {
            let (key, language) =
                (self.vectors.spelling(row), self.vectors.languages_of(row).next()?);
            if language == Language::UNDETERMINED {
                return *by_key.get(key)?;
            }
            // An id such as `/c/en/tea` has been read as a word of a language.
            ["/c/", ""]
                .iter()
                .find_map(|start| *by_key.get(&*format!("{start}{language}/{key}"))?)
        };
        let mut rows: Vec<_> =
            self.vectors.ids().filter_map(|row| Some((concept_of(row)?, row))).collect();
        rows.sort_unstable();
        rows.dedup_by_key(|(concept, _)| *concept);
        rows
    }
}

/// Whether the rows are sorted by spelling, so that their order says nothing of their frequency.
pub(crate) fn is_alphabetical(vectors: &Embeddings) -> bool {
    let pairs = vectors.ids().zip(vectors.ids().skip(1));
    let ascending = pairs.filter(|&(first, next)| vectors.spelling(first) < vectors.spelling(next));
    ascending.count() * 10 >= vectors.len() * 9
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
