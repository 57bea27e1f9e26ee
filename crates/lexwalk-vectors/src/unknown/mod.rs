//! Answers for words that are not in the vocabulary.

use lexwalk_core::{Language, normalise};

use crate::{Answer, Embeddings, Found};

/// A vector for a word that `model` does not hold.
pub(crate) fn guess(model: &Embeddings, language: Language, word: &str) -> Option<Answer> {
    let spelling = normalise(word);
    let [_, lemma] = model.forms.iter().find(|[form, _]| *form == (language, &*spelling))?;
    Some(Answer { found: Found::Form, ..model.lookup_exact(lemma.0, lemma.1)? })
}
