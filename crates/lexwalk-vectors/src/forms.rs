//! The listed forms of a model's words.

use lexwalk_core::{Forms, FormsBuilder, Language, WordPairs, split_key};

use crate::Embeddings;

impl Embeddings {
    /// Gives the model listed word forms, in place of any earlier ones: a table of [`Forms`], or
    /// [`WordPairs`] of form and lemma.
    ///
    /// Forms whose lemma is not in the model are dropped.
    pub fn set_forms(&mut self, forms: impl Into<Forms>) {
        self.forms = self.select_forms(&[forms.into()], |language| self.own_language(language));
    }

    /// The forms of this model's words, each in the language that `relabel` gives for its own.
    pub(crate) fn select_forms(
        &self,
        forms: &[Forms],
        relabel: impl Fn(Language) -> Language,
    ) -> Forms {
        let mut builder = FormsBuilder::new();
        for pair in forms.iter().flat_map(Forms::iter) {
            let language = relabel(pair.language);
            if let Some(row) = self.find(language, pair.lemma) {
                // Only a damaged table holds a pair that a builder refuses.
                builder.add(language, &pair.form(), self.spelling(row)).ok();
            }
        }
        builder.build()
    }

    /// A copy of the listed word forms, as pairs of form and lemma.
    pub fn forms(&self) -> WordPairs {
        self.forms.to_pairs()
    }

    /// The listed word forms, with no copying.
    pub fn form_table(&self) -> &Forms {
        &self.forms
    }

    /// The language under which the model keeps the words that answer for `language`.
    pub(crate) fn own_language(&self, language: Language) -> Language {
        if self.languages() == [Language::UNDETERMINED] { Language::UNDETERMINED } else { language }
    }
}

/// The forms of a version 1 file, which has lines such as `en/ran en/run`.
pub(crate) fn from_lines(text: &[u8]) -> Forms {
    let mut builder = FormsBuilder::new();
    for line in String::from_utf8_lossy(text).lines() {
        let keys = line.split_once(' ').map(|(form, lemma)| (split_key(form), split_key(lemma)));
        if let Some((Some((_, form)), Some((language, lemma)))) = keys {
            // Only a damaged file holds a pair that a builder refuses.
            builder.add(language, form, lemma).ok();
        }
    }
    builder.build()
}
