//! Languages as people name them in a table's header or cells.

use std::sync::LazyLock;

use foldhash::HashMap;

use crate::{Language, normalise};

/// English and native names. Where two languages share one, that with a two-letter code has it.
static NAMES: LazyLock<HashMap<String, &str>> = LazyLock::new(|| {
    let mut all: Vec<_> = (0..).map_while(isolang::Language::from_usize).collect();
    all.sort_by_key(|iso| iso.to_639_1().is_some());
    let names = all.into_iter().flat_map(|iso| {
        let names = [iso.to_name()].into_iter().chain(iso.to_autonym());
        names.map(move |name| (normalise(name).into_owned(), iso.to_639_3()))
    });
    names.collect()
});

/// The scripts and regions that are known in lower case too. Any others could be words.
#[rustfmt::skip]
const COMMON_SUBTAGS: &[&str] = &[
    "hans", "hant", "latn", "cyrl", "ar", "at", "au", "be", "br", "ca", "ch", "cl", "cn", "co", "cz",
    "de", "dk", "es", "fi", "fr", "gb", "gr", "hk", "hu", "ie", "il", "in", "it", "jp", "kr", "mx",
    "nl", "no", "nz", "pl", "pt", "ro", "ru", "se", "tr", "tw", "ua", "uk", "us", "vn", "za",
];

impl Language {
    /// The language of a code or a name: `es`, `es-MX`, `Spanish`, `Español` or `Spanish (Mexico)`.
    ///
    /// It is stricter than parsing about what follows a code, so `is_a` is not Icelandic.
    pub fn named(text: &str) -> Option<Self> {
        let is_subtag = |part: &str| match part.len() {
            2 | 4 => {
                part.starts_with(|first: char| first.is_ascii_uppercase())
                    || COMMON_SUBTAGS.contains(&part)
            }
            length => length == 3 && part.parse::<u16>().is_ok(),
        };
        let is_code = text.starts_with('*') || text.split(['-', '_']).skip(1).all(is_subtag);
        let by_name = |name: &str| NAMES.get(&*normalise(name))?.parse().ok();
        let by_code = is_code.then(|| text.parse().ok()).flatten();
        by_code.or_else(|| by_name(text)).or_else(|| {
            let (name, variety) = text.split_once('(')?;
            by_name(name).filter(|_| variety.starts_with(char::is_uppercase))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn codes_and_names_are_languages_and_other_headers_are_not() {
        for text in
            ["pt", "POR", "pt_BR", "pt-br", "portuguese", "Português", "Portuguese (Brazil)"]
        {
            assert_eq!(Language::named(text), "pt".parse().ok(), "{text}");
        }
        for text in ["is_a", "it_is", "has-part", "de_la", "English (notes)", ""] {
            assert_eq!(Language::named(text), None, "{text}");
        }
    }
}
