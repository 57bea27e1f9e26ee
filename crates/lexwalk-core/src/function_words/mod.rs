//! Function words: articles, auxiliaries, pronouns, prepositions and the like.
//!
//! Wordnets leave them out, and often hold a rare word with the same spelling. [`FunctionWords`]
//! says which they are. The [`glossary`] gives the meanings of the common ones.

pub mod glossary;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Language, normalise_in};

/// What a function word does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// It only serves the grammar, as an article or an auxiliary does, or its meaning is unknown.
    Grammar,
    /// It has a meaning that languages share, as a pronoun, a negation or a preposition does.
    Concept,
}

impl Role {
    /// The role of the words of a concept, if its id is that of a concept of function words.
    pub fn of_concept(id: &str) -> Option<Self> {
        glossary::family(id).map(|family| match family {
            "article" | "auxiliary" | "particle" => Self::Grammar,
            _ => Self::Concept,
        })
    }
}

/// The function words of some languages, by normalised spelling.
///
/// ```
/// use lexwalk_core::Language;
/// use lexwalk_core::function_words::{FunctionWords, Role};
///
/// let words = FunctionWords::built_in(&[Language::ENGLISH], |_, _| false);
/// assert_eq!(words.role(Language::ENGLISH, "the"), Some(Role::Grammar));
/// assert_eq!(words.role(Language::ENGLISH, "whom"), Some(Role::Concept));
/// assert_eq!(words.role(Language::ENGLISH, "witness"), None);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FunctionWords(BTreeMap<Language, BTreeMap<String, Role>>);

impl FunctionWords {
    /// The words of the [`glossary`] with their forms, and the [`stop_words()`] that are not known
    /// as other words. Those lists hold content words too, such as Spanish `estado`.
    pub fn built_in(languages: &[Language], is_known: impl Fn(Language, &str) -> bool) -> Self {
        let mut words = Self::default();
        for &language in languages {
            let spell = |word| normalise_in(language, word);
            let mut lemmas = Self::default();
            for entry in glossary::entries(language) {
                let role = Role::of_concept(entry.id).unwrap_or(Role::Concept);
                lemmas.insert(language, &spell(entry.word), role);
            }
            // Forms go first, as a word that is also a form is more often that: Italian `gli`.
            for [form, lemma] in glossary::forms(language).map(|pair| pair.map(spell)) {
                let role = lemmas.role(language, &lemma).unwrap_or(Role::Grammar);
                words.insert(language, &form, role);
                lemmas.insert(language, &lemma, role);
            }
            words.extend(&lemmas);
            for particle in glossary::particles(language) {
                words.insert(language, &spell(particle), Role::Grammar);
            }
            for word in stop_words(language).filter(|word| !is_known(language, word)) {
                words.insert(language, &word, Role::Grammar);
            }
        }
        words
    }

    /// Adds a word, unless it has a role already.
    pub fn insert(&mut self, language: Language, spelling: &str, role: Role) {
        self.0.entry(language).or_default().entry(spelling.to_owned()).or_insert(role);
    }

    /// Adds the words of another list. Those that have a role already keep it.
    pub fn extend(&mut self, other: &Self) {
        other.iter().for_each(|(language, spelling, role)| self.insert(language, spelling, role));
    }

    /// Keeps only the words that pass `keep`.
    pub fn retain(&mut self, mut keep: impl FnMut(Language, &str) -> bool) {
        self.0.retain(|&language, words| {
            words.retain(|spelling, _| keep(language, spelling));
            !words.is_empty()
        });
    }

    /// The role of a normalised spelling, or `None` if it is not a function word.
    pub fn role(&self, language: Language, spelling: &str) -> Option<Role> {
        self.0.get(&language)?.get(spelling).copied()
    }

    /// Every word, by language and spelling.
    pub fn iter(&self) -> impl Iterator<Item = (Language, &str, Role)> {
        self.0.iter().flat_map(|(&language, words)| {
            words.iter().map(move |(spelling, &role)| (language, spelling.as_str(), role))
        })
    }
}

/// NLTK's stop words for a language, normalised. About 30 languages have some.
pub fn stop_words(language: Language) -> impl Iterator<Item = String> {
    // NLTK's Norwegian list holds both written standards.
    let code = if matches!(language.as_str(), "nb" | "nn") { "no" } else { language.as_str() };
    let words = ::stop_words::lookup(code).unwrap_or_default().iter();
    words.map(move |word| normalise_in(language, word).into_owned()).filter(|word| !word.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_of_the_glossary_has_its_pronouns_negation_and_question_words() {
        for code in "ar ca de en es eu fr he it pt ru th tr zh".split(' ') {
            let ids: Vec<_> = glossary::entries(code.parse().unwrap()).map(|at| at.id).collect();
            for name in ["i", "you", "we", "they", "not", "what", "who", "where", "and", "or"] {
                assert!(ids.contains(&format!("function:{name}").as_str()), "{code} {name}");
            }
        }
    }

    #[test]
    fn forms_take_their_lemmas_role_and_known_stop_words_are_content() {
        let [spanish, italian, dutch] = ["es", "it", "nl"].map(|code| code.parse().unwrap());
        let is_known = |_, word: &str| ["estado", "y"].contains(&word);
        let words = FunctionWords::built_in(&[spanish, italian, dutch], is_known);
        for (language, word, role) in [
            (spanish, "y", Some(Role::Concept)),
            (spanish, "nuestras", Some(Role::Concept)),
            (spanish, "las", Some(Role::Grammar)),
            (spanish, "ser", Some(Role::Grammar)),
            (spanish, "estuviésemos", Some(Role::Grammar)),
            (spanish, "estado", None),
            (italian, "dell'", Some(Role::Concept)),
            (italian, "l", Some(Role::Grammar)),
            (dutch, "het", Some(Role::Grammar)),
            (dutch, "y", None),
        ] {
            assert_eq!(words.role(language, word), role, "{word}");
        }
    }
}
