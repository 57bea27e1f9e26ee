//! Which of a language's words are function words.

use lexwalk_core::Language;
use lexwalk_core::function_words::{FunctionWords, Role};

use crate::Embeddings;

impl Embeddings {
    /// Whether a word is an article, an auxiliary, a pronoun, a preposition or the like.
    ///
    /// Such a word is never guessed, and no other word is guessed from it.
    pub fn is_function_word(&self, language: Language, word: &str) -> bool {
        self.function_role(language, word).is_some()
    }

    /// What a function word does, or `None` for any other word.
    ///
    /// A search would drop the words of [`Role::Grammar`] and keep those of [`Role::Concept`].
    pub fn function_role(&self, language: Language, word: &str) -> Option<Role> {
        self.function_words().role(language, &self.normalise(language, word))
    }

    /// The function words. A model that was given none has the built-in ones of its languages.
    pub fn function_words(&self) -> &FunctionWords {
        self.function_words.get_or_init(|| {
            FunctionWords::built_in(self.languages(), |language, word| {
                self.words.find(language, word).is_some()
                    || self.forms.lemmas(language, word).next().is_some()
            })
        })
    }

    /// Gives the model its function words, in place of the built-in ones or any earlier ones.
    pub fn set_function_words(&mut self, mut words: FunctionWords) {
        words.retain(|language, _| self.languages().contains(&language));
        self.function_words = std::sync::Arc::new(words.into());
    }
}
