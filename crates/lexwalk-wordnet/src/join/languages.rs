//! Languages that files name otherwise than the caller does.

use std::collections::{BTreeMap, BTreeSet};

use lexwalk_core::Language;

use crate::reading::Tags;

/// Codes whose words serve each other: a macrolanguage and its standard varieties, or two codes for
/// one language. ConceptNet and Wiktionary use the first, and wordnets the others.
const KIN: [(&str, &[&str]); 3] =
    [("no", &["nb", "nn"]), ("sh", &["bs", "hr", "sr"]), ("fil", &["tl"])];

/// The other languages whose words serve one that was asked for.
pub(crate) fn stand_ins(language: Language) -> impl Iterator<Item = Language> {
    let codes = KIN.iter().flat_map(move |(whole, members)| match language.as_str() {
        own if own == *whole => *members,
        own if members.contains(&own) => std::slice::from_ref(whole),
        _ => &[],
    });
    codes.filter_map(|code| code.parse().ok())
}

/// The scripts and regions in which files write each language. A graph does not keep them apart.
#[derive(Default)]
pub(super) struct Varieties(BTreeMap<Language, BTreeSet<String>>);

impl Varieties {
    pub(super) fn add(&mut self, tags: &Tags) {
        for (language, variety) in tags.varieties().filter(|(_, variety)| !variety.is_empty()) {
            let known = self.0.entry(language).or_default();
            if !known.iter().any(|own| own.eq_ignore_ascii_case(&format!("{language}-{variety}"))) {
                known.insert(format!("{language}-{variety}"));
            }
            // A bare code counts as another variety only beside this one, in the same file.
            known.extend(
                tags.varieties().find(|&own| own == (language, "")).map(|_| language.to_string()),
            );
            if known.len() > 20 {
                break;
            }
        }
    }

    /// A note for each language that `is_kept` and has several.
    pub(super) fn notes(&self, is_kept: impl Fn(Language) -> bool) -> impl Iterator<Item = String> {
        let merged =
            self.0.iter().filter(move |(language, all)| all.len() > 1 && is_kept(**language));
        merged.map(|(language, all)| {
            let all = Vec::from_iter(all.iter().map(String::as_str)).join(", ");
            format!("the varieties {all} are merged into the one language {language}")
        })
    }
}
