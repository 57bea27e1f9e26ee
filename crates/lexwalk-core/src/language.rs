//! Language tags.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{Error, Result};

const TAG_BYTES: usize = 16;

/// Codes that files use for what users know by another: standard varieties of a macrolanguage, and
/// the bibliographic codes of ISO 639-2.
#[rustfmt::skip]
const ALIASES: &[(&str, &str)] = &[
    ("arb", "ar"), ("azj", "az"), ("cmn", "zh"), ("ekk", "et"), ("khk", "mn"), ("lvs", "lv"),
    ("npi", "ne"), ("pes", "fa"), ("swh", "sw"), ("uzn", "uz"), ("zsm", "ms"), ("als", "sq"),
    ("alb", "sq"), ("arm", "hy"), ("baq", "eu"), ("bur", "my"), ("chi", "zh"), ("cze", "cs"),
    ("dut", "nl"), ("fre", "fr"), ("geo", "ka"), ("ger", "de"), ("gre", "el"), ("ice", "is"),
    ("mac", "mk"), ("mao", "mi"), ("may", "ms"), ("per", "fa"), ("rum", "ro"), ("slo", "sk"),
    ("tib", "bo"), ("wel", "cy"),
];

/// A language, named by its shortest ISO 639 code.
///
/// `es`, `spa`, `ES` and `es-ES` all parse to `es`, and `cmn-Hans` to `zh`. A language with no ISO
/// code starts with `*`, as in the Open Multilingual Wordnet's `*aus-dar`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Language([u8; TAG_BYTES]);

impl Language {
    /// English.
    pub const ENGLISH: Self = Self::from_tag("en");

    /// The language of a corpus or a vector file that names none: `und`.
    pub const UNDETERMINED: Self = Self::from_tag("und");

    const fn from_tag(tag: &str) -> Self {
        let mut bytes = [0; TAG_BYTES];
        bytes.split_at_mut(tag.len()).0.copy_from_slice(tag.as_bytes());
        Self(bytes)
    }

    /// The code, such as `es`.
    pub fn as_str(&self) -> &str {
        let length = self.0.iter().position(|&byte| byte == 0).unwrap_or(TAG_BYTES);
        std::str::from_utf8(&self.0[..length]).unwrap_or_default()
    }

    fn recognise(tag: &str) -> Option<Self> {
        if let Some(name) = tag.strip_prefix('*') {
            let plain = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
            return (plain && (1..TAG_BYTES).contains(&name.len())).then(|| Self::from_tag(tag));
        }
        let primary = tag.split(['-', '_']).next()?;
        if let Some((_, code)) = ALIASES.iter().find(|(alias, _)| *alias == primary) {
            return Some(Self::from_tag(code));
        }
        // ISO 639 keeps qaa to qtz for private use, so no table lists them.
        let letters = primary.bytes().all(|byte| byte.is_ascii_lowercase());
        if letters && primary.len() == 3 && ("qaa"..="qtz").contains(&primary) {
            return Some(Self::from_tag(primary));
        }
        let known = isolang::Language::from_639_1(primary)
            .or_else(|| isolang::Language::from_639_3(primary))?;
        Some(Self::from_tag(known.to_639_1().unwrap_or(known.to_639_3())))
    }
}

impl FromStr for Language {
    type Err = Error;

    fn from_str(tag: &str) -> Result<Self> {
        Self::recognise(&tag.trim().to_ascii_lowercase()).ok_or_else(|| {
            Error::parameter(
                "the language",
                format!("{tag:?}"),
                "an ISO 639 code such as es, spa or es-ES",
            )
        })
    }
}

impl TryFrom<String> for Language {
    type Error = Error;

    fn try_from(tag: String) -> Result<Self> {
        tag.parse()
    }
}

impl From<Language> for String {
    fn from(language: Language) -> Self {
        language.as_str().to_owned()
    }
}

impl fmt::Display for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.as_str())
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_naming_a_language_gives_its_shortest_code() {
        for (tag, code) in [
            ("es", "es"),
            ("SPA", "es"),
            (" es-ES ", "es"),
            ("pt_BR", "pt"),
            ("cmn-Hans", "zh"),
            ("baq", "eu"),
            ("ckb", "ckb"),
            ("*aus-dar", "*aus-dar"),
            ("qcn", "qcn"),
            ("und", "und"),
        ] {
            assert_eq!(tag.parse::<Language>().unwrap().as_str(), code);
        }
    }

    #[test]
    fn other_strings_are_refused_by_value() {
        for tag in ["", "spanish", "zz", "*", "*a/b", "*a-name-that-is-far-too-long", "é"] {
            let message = tag.parse::<Language>().unwrap_err().to_string();
            assert!(message.contains(&format!("{tag:?}")), "{message}");
        }
    }

    #[test]
    fn a_huge_tag_gets_a_short_message() {
        assert!("x".repeat(1 << 20).parse::<Language>().unwrap_err().to_string().len() < 1000);
    }

    #[test]
    fn deserialising_checks_the_tag() {
        assert_eq!(serde_json::from_str::<Language>("\"eng\"").unwrap(), Language::ENGLISH);
        assert!(serde_json::from_str::<Language>("\"english\"").is_err());
    }
}
