//! The language tags of a file, which may have hundreds of them.

use foldhash::HashMap;
use lexwalk_core::Language;

/// The language of a code, or the name of one that has a two-letter code. The names of the
/// others include ordinary words, such as `Label` and `Male`.
pub(super) fn known_language(text: &str) -> Option<Language> {
    Language::named(text)
        .filter(|named| named.as_str().len() == 2 || text.parse::<Language>().is_ok())
}

/// Parses each distinct tag once, and remembers them all.
#[derive(Debug, Default)]
pub(crate) struct Tags(HashMap<String, Option<Language>>);

impl Tags {
    /// The language of a code or a name.
    pub(crate) fn language(&mut self, tag: &str) -> Option<Language> {
        if let Some(&language) = self.0.get(tag) {
            return language;
        }
        *self.0.entry(tag.to_owned()).or_insert(tag.parse().ok().or_else(|| known_language(tag)))
    }

    /// Each language that was met, with the script or region in its tag, which may be empty.
    pub(crate) fn varieties(&self) -> impl Iterator<Item = (Language, &str)> {
        self.0.iter().filter_map(|(tag, &language)| {
            let variety = tag.split_once(['-', '_', '(']).filter(|_| !tag.starts_with('*'));
            Some((language?, variety.map_or("", |(_, variety)| variety.trim_end_matches(')'))))
        })
    }
}
