//! The readings that need no guess: a word's own row, and the lemmas that it is listed under.

use lexwalk_core::{Inflection, Language, WordId};

use crate::{Embeddings, Found, Readings};

impl Embeddings {
    /// The readings of a normalised spelling, whose own row is `own`.
    pub(crate) fn listed(
        &self,
        language: Language,
        spelling: &str,
        own: Option<WordId>,
    ) -> Option<Readings> {
        let mut rows = self.lemma_rows(language, spelling, |pair| pair.has_form(spelling));
        let is_function_word = |word: &str| self.function_words().role(language, word).is_some();
        let is_function_form = !rows.is_empty() && is_function_word(spelling);
        // Beside a lemma that is a function word, its own row is a homograph: `are`, the unit.
        let function_lemma = (rows.iter())
            .position(|&(row, _)| is_function_form && is_function_word(self.spelling(row)));
        let own_place = own.map(|_| rows.len());
        rows.extend(own.map(|own| (own, self.frequency(own))));
        let main = function_lemma.or(own_place);
        let mut lift = 1.0;
        if let Some(main) = main {
            let constants = &self.constants.words;
            let least = if is_function_form {
                constants.min_function_probability
            } else {
                constants.min_own_probability
            };
            let others = rows.iter().map(|(_, weight)| weight).sum::<f32>() - rows[main].1;
            lift = (others * least / (1.0 - least) / rows[main].1).max(1.0);
            rows[main].1 *= lift;
        }
        let is_own = own.is_some() && main == own_place;
        let readings = Readings::new(rows, if is_own { Found::Exact } else { Found::Form }, 1.0)?;
        let excess = (lift / self.constants.words.own_preference).max(1.0);
        Some(Readings { own_lift: if is_function_form { 1.0 } else { excess }, ..readings })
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
