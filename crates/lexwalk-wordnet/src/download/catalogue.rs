//! What is published for each language, and where.

use lexwalk_core::Language;

/// The release of the Open Multilingual Wordnet that is fetched.
const VERSION: &str = "2.0";
const GITHUB: &str = "https://github.com";
const GITHUB_FILES: &str = "https://raw.githubusercontent.com";

/// The releases besides English, by what follows `omw-` in their ids.
const RELEASES: &[&str] = &[
    "arb", "bg", "ca", "cmn", "da", "el", "es", "eu", "fi", "fr", "gl", "he", "hr", "id", "is",
    "it", "iwn", "ja", "lt", "nb", "nl", "nn", "pl", "pt", "ro", "sk", "sl", "sq", "sv", "th",
    "zsm",
];

/// The wordnets that omw-data has but does not release: their folders and language codes.
const UNRELEASED: &[(&str, &str)] = &[("fas", "fas"), ("cwn", "qcn")];

/// Standard varieties whose code may name a file in place of their macrolanguage's.
const VARIETIES: &[&str] =
    &["als", "arb", "azj", "cmn", "ekk", "khk", "lvs", "npi", "pes", "swh", "uzn", "zsm"];

/// A language, and others under whose codes its words are published.
const PUBLISHED_AS: &[(&str, &[&str])] = &[
    ("bs", &["sh"]),
    ("hr", &["sh"]),
    ("sr", &["sh"]),
    ("no", &["nb", "nn"]),
    ("fil", &["tl"]),
    ("tl", &["fil"]),
];

/// The commit of Michal Měchura's lemmatization lists that is fetched, and their languages.
const FORMS_COMMIT: &str = "943c9d5f04ed714d9a76970fdb00437e94bb9afb";
const FORMS: &[&str] = &[
    "ast", "bg", "ca", "cs", "cy", "de", "en", "es", "et", "fa", "fr", "ga", "gd", "gl", "gv",
    "hu", "it", "pt", "ro", "ru", "sk", "sl", "sv", "uk",
];

/// A file that may be published.
#[derive(Debug)]
pub(super) struct Resource {
    pub(super) kind: Kind,
    /// The language that the file names.
    pub(super) language: Language,
    pub(super) file_name: String,
    /// Its folder on the host.
    folder: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A `.tar.xz` that holds a WN-LMF file.
    Archive,
    /// A wordnet as a tab file.
    Tab,
    /// A list of lemmas and their forms.
    Forms,
}

impl Resource {
    fn release(suffix: &str, language: Language) -> Self {
        let file_name = format!("omw-{suffix}-{VERSION}.tar.xz");
        let folder = format!("omwn/omw-data/releases/download/v{VERSION}");
        Self { kind: Kind::Archive, language, file_name, folder }
    }

    fn tab(project: &str, stem: &str, code: &str, language: Language) -> Self {
        let folder = format!("omwn/omw-data/v{VERSION}/wns/{project}");
        Self { kind: Kind::Tab, language, file_name: format!("wn-{stem}-{code}.tab"), folder }
    }

    pub(super) fn url(&self, mirror: Option<&str>) -> String {
        let host = if self.kind == Kind::Archive { GITHUB } else { GITHUB_FILES };
        let base = mirror.unwrap_or(host).trim_end_matches('/');
        format!("{base}/{}/{}", self.folder, self.file_name)
    }

    /// Its folder in the cache. Lists of forms lie apart, so that the wordnets' folder loads whole.
    pub(super) fn cache_folder(&self) -> String {
        match self.kind {
            Kind::Forms => "lemmatization-lists".to_owned(),
            Kind::Archive | Kind::Tab => format!("omw-{VERSION}"),
        }
    }
}

/// The English release, which holds the relations.
pub(super) fn graph() -> Resource {
    Resource::release("en", Language::ENGLISH)
}

/// The releases of a language, besides [`graph`]. They are known to exist.
pub(super) fn releases(language: Language) -> Vec<Resource> {
    let of_language = |language| {
        RELEASES
            .iter()
            // ItalWordNet alone is not named after its language.
            .filter(move |&&suffix| names(if suffix == "iwn" { "it" } else { suffix }, language))
            .map(move |suffix| Resource::release(suffix, language))
    };
    published_as(language).flat_map(of_language).collect()
}

/// The other files that a language may have: wordnets first, then Wiktionary's words and CLDR's.
pub(super) fn supplements(language: Language, wiktionary: bool) -> Vec<Resource> {
    let unreleased = UNRELEASED.iter().filter(|(_, code)| names(code, language));
    let mut resources: Vec<_> =
        unreleased.map(|(folder, code)| Resource::tab(folder, "data", code, language)).collect();
    if names("de", language) {
        resources.push(Resource {
            kind: Kind::Archive,
            language,
            file_name: "odenet-1.4.tar.xz".to_owned(),
            folder: "hdaSprachtechnologie/odenet/releases/download/v1.4".to_owned(),
        });
    }
    // CLDR only names concepts of the English wordnet, which has English names for them already.
    let cldr = (language != Language::ENGLISH).then_some("cldr");
    for project in wiktionary.then_some("wikt").into_iter().chain(cldr) {
        for language in published_as(language) {
            let codes = file_codes(language);
            resources.extend(codes.map(|code| Resource::tab(project, project, &code, language)));
        }
    }
    resources
}

/// A language's list of forms, if there is one.
pub(super) fn forms(language: Language) -> Option<Resource> {
    FORMS.contains(&language.as_str()).then(|| Resource {
        kind: Kind::Forms,
        language,
        file_name: format!("lemmatization-{language}.txt"),
        folder: format!("michmech/lemmatization-lists/{FORMS_COMMIT}"),
    })
}

/// The language itself, and the others whose files serve it.
fn published_as(language: Language) -> impl Iterator<Item = Language> {
    let others = PUBLISHED_AS.iter().filter(move |(code, _)| names(code, language));
    let others = others.flat_map(|(_, codes)| codes.iter().filter_map(|code| code.parse().ok()));
    [language].into_iter().chain(others)
}

/// The three-letter codes that the name of a language's tab file could have.
fn file_codes(language: Language) -> impl Iterator<Item = String> {
    let varieties = VARIETIES.iter().filter(move |code| names(code, language));
    let tag = language.as_str();
    let own = isolang::Language::from_639_1(tag).map_or(tag, |iso| iso.to_639_3());
    varieties.map(|&code| code.to_owned()).chain([own.replace('*', "X")])
}

fn names(code: &str, language: Language) -> bool {
    code.parse().is_ok_and(|named: Language| named == language)
}
