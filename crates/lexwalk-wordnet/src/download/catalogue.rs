//! What the Open Multilingual Wordnet publishes, and where.

use lexwalk_core::Language;

/// The release that is fetched.
pub(super) const VERSION: &str = "2.0";

/// The releases besides English, by what follows `omw-` in their ids.
const RELEASES: &[&str] = &[
    "arb", "bg", "ca", "cmn", "da", "el", "es", "eu", "fi", "fr", "gl", "he", "hr", "id", "is",
    "it", "iwn", "ja", "lt", "nb", "nl", "nn", "pl", "pt", "ro", "sk", "sl", "sq", "sv", "th",
    "zsm",
];

/// Standard varieties whose code may name a Wiktionary file in place of their macrolanguage's.
const VARIETIES: &[&str] =
    &["arb", "azj", "cmn", "ekk", "khk", "lvs", "npi", "pes", "swh", "uzn", "zsm"];

/// A file that may be published.
#[derive(Debug)]
pub(super) struct Resource {
    pub(super) kind: Kind,
    pub(super) language: Language,
    pub(super) file_name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A `.tar.xz` that holds a WN-LMF file.
    Release,
    /// A tab file.
    Wiktionary,
}

impl Resource {
    fn release(suffix: &str, language: Language) -> Self {
        Self { kind: Kind::Release, language, file_name: format!("omw-{suffix}-{VERSION}.tar.xz") }
    }

    pub(super) fn url(&self, mirror: Option<&str>) -> String {
        let (host, folder) = match self.kind {
            Kind::Release => ("https://github.com", format!("releases/download/v{VERSION}")),
            Kind::Wiktionary => {
                ("https://raw.githubusercontent.com", format!("v{VERSION}/wns/wikt"))
            }
        };
        let base = mirror.unwrap_or(host).trim_end_matches('/');
        format!("{base}/omwn/omw-data/{folder}/{}", self.file_name)
    }
}

/// The English release, which holds the relations.
pub(super) fn graph() -> Resource {
    Resource::release("en", Language::ENGLISH)
}

/// The releases of a language, besides [`graph`].
pub(super) fn releases(language: Language) -> impl Iterator<Item = Resource> {
    RELEASES
        .iter()
        // ItalWordNet alone is not named after its language.
        .filter(move |&&suffix| names(if suffix == "iwn" { "it" } else { suffix }, language))
        .map(move |suffix| Resource::release(suffix, language))
}

/// The names that a language's Wiktionary file could have, the likeliest first.
pub(super) fn wiktionary(language: Language) -> impl Iterator<Item = Resource> {
    let varieties = VARIETIES.iter().filter(move |code| names(code, language));
    let tag = language.as_str();
    let own = isolang::Language::from_639_1(tag).map_or(tag, |iso| iso.to_639_3());
    varieties.map(|&code| code.to_owned()).chain([own.replace('*', "X")]).map(move |code| {
        Resource { kind: Kind::Wiktionary, language, file_name: format!("wn-wikt-{code}.tab") }
    })
}

fn names(code: &str, language: Language) -> bool {
    code.parse().is_ok_and(|named: Language| named == language)
}
