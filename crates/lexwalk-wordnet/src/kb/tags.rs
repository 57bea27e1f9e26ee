//! The language tags of a knowledge base, which may have hundreds of them.

use lexwalk_core::{Error, Language, Result, limits};

use super::columns::language_named;
use crate::formats::Part;
use crate::{ConceptId, GraphBuilder};

/// Parses each distinct tag once.
#[derive(Debug, Default)]
pub(super) struct Tags(foldhash::HashMap<String, Option<Language>>);

impl Tags {
    pub(super) fn language(&mut self, tag: &str) -> Option<Language> {
        if let Some(&language) = self.0.get(tag) {
            return language;
        }
        *self.0.entry(tag.to_owned()).or_insert(tag.parse().ok().or_else(|| language_named(tag)))
    }
}

/// Gives a word of a public dump to a concept. One overlong label must not stop a whole dump.
pub(super) fn add_label(
    part: &mut Part,
    concept: ConceptId,
    language: Language,
    label: &str,
) -> Result<()> {
    // Normalising can triple a word's length.
    if label.len() > limits::WORD_BYTES / 3
        && lexwalk_core::normalise(label).len() > limits::WORD_BYTES
    {
        part.skipped.add("labels past the limit on a word's length", label);
        return Ok(());
    }
    check_room(&part.builder, language)?;
    part.builder.word(concept, language, label).map(drop)
}

/// Fails, with the cure, if there is no room for one more language.
pub(super) fn check_room(builder: &GraphBuilder, language: Language) -> Result<()> {
    let known = builder.vocabulary.languages();
    if known.len() < limits::LANGUAGES || !builder.keeps(language) || known.contains(&language) {
        return Ok(());
    }
    let expected = format!("at most {}; name the languages to load", limits::LANGUAGES);
    Err(Error::parameter("the number of languages", known.len() + 1, expected))
}

/// As much of a text as a message should show.
pub(super) fn beginning(text: &str) -> String {
    text.chars().take(60).collect()
}
