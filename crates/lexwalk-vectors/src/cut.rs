//! Cutting a model down.

use std::cmp::Reverse;
use std::collections::HashMap;

use lexwalk_core::{Language, Result, WordId};

use crate::{Embeddings, ModelBuilder};

impl Embeddings {
    /// A model of the words that pass `keep`, in the same order and storage.
    ///
    /// Their senses and listed forms stay, and so does the metadata. A concept stays if one of the
    /// words names it.
    pub fn keep(&self, keep: impl Fn(WordId, Language) -> bool) -> Result<Self> {
        let mut builder = ModelBuilder::empty(self.words.spellings, self.dimensions())?;
        builder.add_model(self, keep, &|_| {})?;
        if builder.vocabulary().len() < self.len() {
            builder.drop_wordless_concepts();
        }
        builder.build()?.with_storage(self.storage())
    }

    /// A model of the words of some languages. Fails on one that this model lacks.
    pub fn keep_languages(&self, languages: &[Language]) -> Result<Self> {
        languages.iter().try_for_each(|&language| self.check_language(language))?;
        let wanted = languages.iter().fold(0, |bits, &language| bits | self.words.bit(language));
        self.keep(|_, language| self.words.bit(language) & wanted != 0)
    }

    /// A model of the `words` commonest words of each language, by their [`counts`](Self::counts).
    ///
    /// Ties go by row, so a model without counts keeps its first words.
    pub fn keep_commonest(&self, words: usize) -> Result<Self> {
        let counts = self.counts();
        let rarity = |id: WordId| (Reverse(counts[id.index()]), id);
        let first_dropped = |&language| {
            let mut rarities: Vec<_> = self.ids_of(language).map(rarity).collect();
            (words < rarities.len()).then(|| (language, *rarities.select_nth_unstable(words).1))
        };
        let ends: HashMap<_, _> = self.languages().iter().filter_map(first_dropped).collect();
        self.keep(|id, language| ends.get(&language).is_none_or(|&end| rarity(id) < end))
    }
}
