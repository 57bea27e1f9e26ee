//! The built-in glossary of pronouns, negation, question words, prepositions and conjunctions.
//!
//! The data is model-labelled. `glossary.tsv` has a concept a row, as a user's glossary does.
//! `forms.tsv` has the inflected and clitic forms, and `classes.tsv` the exceptions.

use crate::Language;

/// The id of every concept of function words starts with this.
pub const ID_PREFIX: &str = "function:";

const GLOSSARY: &str = include_str!("glossary.tsv");
const FORMS: &str = include_str!("forms.tsv");
const CLASSES: &str = include_str!("classes.tsv");

/// A word of one of the glossary's concepts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The concept's id, such as `function:i.object`. Related concepts agree up to the dot.
    pub id: &'static str,
    /// The concept's definition, in English.
    pub definition: &'static str,
    /// The word as it is written.
    pub word: &'static str,
}

fn rows(table: &'static str) -> impl Iterator<Item = Vec<&'static str>> {
    table.lines().filter(|line| !line.starts_with('#')).map(|line| line.split('\t').collect())
}

fn column(language: Language) -> Option<usize> {
    rows(GLOSSARY)
        .next()?
        .iter()
        .skip(2)
        .position(|&code| code == language.as_str())
        .map(|at| at + 2)
}

/// Whether the glossary has a language.
pub fn covers(language: Language) -> bool {
    column(language).is_some()
}

/// The words of a language, in the glossary's order.
pub fn entries(language: Language) -> impl Iterator<Item = Entry> {
    let column = column(language);
    rows(GLOSSARY).skip(1).flat_map(move |row| {
        let cell = column.and_then(|column| row.get(column).copied()).unwrap_or_default();
        let words = cell.split('|').filter(|word| !word.is_empty());
        words.map(move |word| Entry { id: row[0], definition: row[1], word })
    })
}

/// The pairs of a row's name and each of its words, in a table with a language in each row.
fn listed(table: &'static str, language: Language) -> impl Iterator<Item = [&'static str; 2]> {
    let own = rows(table).filter(move |row| row[0] == language.as_str());
    own.flat_map(|row| row[2].split(' ').map(move |word| [row[1], word]))
}

/// Pairs of form and lemma, as they are written. Auxiliary verbs are among the lemmas.
///
/// An elided form, such as `l'`, also comes without its apostrophe.
pub fn forms(language: Language) -> impl Iterator<Item = [&'static str; 2]> {
    listed(FORMS, language).flat_map(|[lemma, form]| {
        std::iter::once(form).chain(form.strip_suffix('\'')).map(move |form| [form, lemma])
    })
}

/// The words of the glossary that as often have another meaning, such as Spanish `poder`.
pub fn content_words(language: Language) -> impl Iterator<Item = &'static str> {
    class(language, "content")
}

/// The articles, conjunctions and prepositions that are written as the start of the next word,
/// the shortest first. Hebrew and Arabic have them.
pub fn proclitics(language: Language) -> impl Iterator<Item = &'static str> {
    class(language, "proclitic")
}

/// The particles and copulas that share no concept.
pub(super) fn particles(language: Language) -> impl Iterator<Item = &'static str> {
    class(language, "grammar")
}

fn class(language: Language, name: &'static str) -> impl Iterator<Item = &'static str> {
    listed(CLASSES, language).filter(move |[class, _]| *class == name).map(|[_, word]| word)
}

/// The part of an id that related concepts share: `i` for `function:i.object`.
///
/// `None` unless the id is that of a concept of function words.
pub fn family(id: &str) -> Option<&str> {
    id.strip_prefix(ID_PREFIX)?.split('.').next()
}
