//! From a word as it was typed to its row.

use std::borrow::Cow;
use std::collections::HashMap;

use lexwalk_core::{Language, SpellingRule, WordId, normalise, normalise_in};

use crate::Embeddings;

/// Rows by a spelling that is not their own, in the order of the model.
pub(crate) type Respelled = HashMap<String, Vec<WordId>>;

impl Embeddings {
    /// The rule that the model's words were normalised by.
    pub fn spelling_rule(&self) -> SpellingRule {
        self.words.rule
    }

    /// A word as this model would spell it.
    pub fn normalise<'a>(&self, language: Language, word: &'a str) -> Cow<'a, str> {
        self.words.rule.normalise(language, word)
    }

    /// The row of a word, which is normalised first. It makes no guesses.
    pub fn find(&self, language: Language, word: &str) -> Option<WordId> {
        let spelling = self.normalise(language, word);
        // A row may be spelled in a way that normalising changes, as a lone no-break space is.
        let as_given = || (spelling != word).then(|| self.words.find(language, word))?;
        let by_other_rule = || match self.words.rule {
            SpellingRule::Uniform => self.find_by_current_rule(language, word),
            SpellingRule::Unlabelled => self.words.find(language, &normalise(word)),
            _ => None,
        };
        self.words.find(language, &spelling).or_else(as_given).or_else(by_other_rule)
    }

    /// Dictionaries, test sets and text come normalised by the current rule, and must still meet
    /// the words of a version 1 model, such as its pointed Hebrew.
    fn find_by_current_rule(&self, language: Language, word: &str) -> Option<WordId> {
        if word.is_ascii() && !word.contains('I') {
            return None;
        }
        let spelling = normalise_in(language, word);
        self.words.find(language, &spelling).or_else(|| {
            let rows = self.respelled.get(|| self.respell()).get(&*spelling)?;
            let bit = self.words.bit(language);
            rows.iter().copied().find(|row| self.words.language_bits[row.index()] & bit != 0)
        })
    }

    /// The rows that the current rule would spell otherwise.
    fn respell(&self) -> Respelled {
        let mut respelled = Respelled::new();
        for id in self.ids().filter(|&id| !self.spelling(id).is_ascii()) {
            for language in self.languages_of(id) {
                let spelling = normalise_in(language, self.spelling(id));
                if spelling != self.spelling(id) {
                    respelled.entry(spelling.into_owned()).or_default().push(id);
                }
            }
        }
        respelled
    }
}
