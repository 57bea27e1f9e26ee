//! The readings that need no guess: a word's own row, and the lemmas that it is listed under.

use lexwalk_core::{Inflection, Language, WordId};

use crate::{Embeddings, Found, Readings};

/// A word's own row has at least this probability beside its lemmas.
const MIN_OWN_PROBABILITY: f32 = 0.55;

impl Embeddings {
    /// The readings of a normalised spelling, whose own row is `own`.
    pub(crate) fn listed(
        &self,
        language: Language,
        spelling: &str,
        own: Option<WordId>,
    ) -> Option<Readings> {
        let mut rows = self.lemma_rows(language, spelling, |pair| pair.has_form(spelling));
        let Some(own) = own else { return Readings::new(rows, Found::Form, 1.0) };
        let of_lemmas: f32 = rows.iter().map(|(_, weight)| weight).sum();
        let least = of_lemmas * MIN_OWN_PROBABILITY / (1.0 - MIN_OWN_PROBABILITY);
        rows.push((own, self.frequency(own).max(least)));
        Readings::new(rows, Found::Exact, 1.0)
    }

    /// The lemmas of the forms that are like `spelling` and pass `keep`, each with the frequency
    /// of that form: `frequency(lemma) / (forms of the lemma + 1)`.
    pub(crate) fn lemma_rows(
        &self,
        language: Language,
        spelling: &str,
        keep: impl Fn(&Inflection<'_>) -> bool,
    ) -> Vec<(WordId, f32)> {
        let pairs = self.forms.alike(self.own_language(language), spelling).filter(keep);
        let weighted = pairs.filter_map(|pair| {
            let row = self.words.find(language, pair.lemma)?;
            Some((row, self.frequency(row) / (f32::from(pair.paradigm_size) + 1.0)))
        });
        weighted.collect()
    }

    pub(crate) fn frequency(&self, row: WordId) -> f32 {
        self.counts()[row.index()] as f32 + 1.0
    }
}
