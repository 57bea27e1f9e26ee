//! The language tags of a knowledge base, which may have hundreds of them.

use std::sync::LazyLock;

use foldhash::HashMap;
use lexwalk_core::{Language, Result, limits, normalise};

use crate::ConceptId;
use crate::formats::Part;

/// Parses each distinct tag once.
#[derive(Debug, Default)]
pub(super) struct Tags(HashMap<String, Option<Language>>);

impl Tags {
    pub(super) fn language(&mut self, tag: &str) -> Option<Language> {
        if let Some(&language) = self.0.get(tag) {
            return language;
        }
        *self.0.entry(tag.to_owned()).or_insert(tag.parse().ok().or_else(|| language_named(tag)))
    }
}

/// The language of a code, or of a name such as `Spanish` or `Español`.
pub(super) fn language_named(cell: &str) -> Option<Language> {
    // What follows a code must be a region or a script, or `is_a` would be Icelandic.
    let is_subtag = |part: &str| {
        let is_script = part.len() == 4 && part.starts_with(|c: char| c.is_ascii_uppercase());
        part.len() == 2 && part != "of"
            || is_script
            || part.len() == 3 && part.parse::<u16>().is_ok()
    };
    if (cell.starts_with('*') || cell.split(['-', '_']).skip(1).all(is_subtag))
        && let Ok(language) = cell.parse()
    {
        return Some(language);
    }
    static NAMES: LazyLock<HashMap<String, &str>> = LazyLock::new(|| {
        let codes = (0..)
            .map_while(isolang::Language::from_usize)
            .filter_map(|iso| Some((iso, iso.to_639_1()?)));
        let names = codes.flat_map(|(iso, code)| {
            let names = [iso.to_name()].into_iter().chain(iso.to_autonym());
            names.map(move |name| (normalise(name).into_owned(), code))
        });
        names.collect()
    });
    NAMES.get(&*normalise(cell))?.parse().ok()
}

/// Gives a word of a public dump to a concept. One overlong label must not stop a whole dump.
pub(super) fn add_label(
    part: &mut Part,
    concept: ConceptId,
    language: Language,
    label: &str,
) -> Result<()> {
    // Normalising can triple a word's length.
    if label.len() > limits::WORD_BYTES / 3 && normalise(label).len() > limits::WORD_BYTES {
        part.skipped.add("labels past the limit on a word's length", label);
        return Ok(());
    }
    part.builder.word(concept, language, label).map(drop)
}
