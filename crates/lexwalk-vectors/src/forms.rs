//! The word forms that a model keeps, so that a cut-down one can rebuild its tables.

use lexwalk_core::{Language, Result, WordPairs, push_key, split_key};

use crate::Embeddings;
use crate::lazy::Lazy;

impl Embeddings {
    /// Gives the model listed word forms, as pairs of form and lemma, in place of any earlier ones.
    ///
    /// Forms whose lemma is not in the model are dropped.
    pub fn set_forms(&mut self, forms: &WordPairs) {
        let mut text = String::new();
        for [form, lemma] in forms.iter() {
            if let Some(row) = self.find(lemma.0, lemma.1) {
                let lemma = (lemma.0, self.spelling(row));
                for ((language, spelling), end) in [(form, ' '), (lemma, '\n')] {
                    push_key(language, spelling, &mut text);
                    text.push(end);
                }
            }
        }
        self.forms = text.into_bytes().into();
        self.tables = Lazy::default();
    }

    pub(crate) fn relabel_forms(&mut self, language: Language) -> Result<()> {
        let mut forms = WordPairs::new();
        for [form, lemma] in self.forms().iter() {
            forms.push_spellings((language, form.1), (language, lemma.1))?;
        }
        // Without forms the tables still hold, as they know a language only by its place.
        if !forms.is_empty() {
            self.set_forms(&forms);
        }
        Ok(())
    }

    /// The listed word forms, as pairs of form and lemma.
    pub fn forms(&self) -> WordPairs {
        fn pair(line: &str) -> Option<[(Language, &str); 2]> {
            let (form, lemma) = line.split_once(' ')?;
            Some([split_key(form)?, split_key(lemma)?])
        }
        let mut forms = WordPairs::new();
        for [form, lemma] in String::from_utf8_lossy(&self.forms).lines().filter_map(pair) {
            // Only a damaged file holds a pair that the list refuses.
            forms.push_spellings(form, lemma).ok();
        }
        forms
    }
}
