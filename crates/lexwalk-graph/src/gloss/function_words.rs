//! The words of definitions that link to nothing.

use foldhash::HashMap;
use lexwalk_core::{Language, normalise_into};

use super::english;
use crate::ConceptId;

/// The marks that count as function words. Any other counts as the first.
pub(super) const MARKS: [&str; 4] = [",", ";", "(", ")"];

/// The function words of a language, numbered.
pub(super) struct FunctionWords(HashMap<String, u32>);

impl FunctionWords {
    /// English has a list. In other languages they are the words that many definitions hold.
    pub(super) fn new(language: Language, definitions: &[(ConceptId, &str)]) -> Self {
        let mut words: Vec<String> = Vec::new();
        if language == Language::ENGLISH {
            words.extend(english::FUNCTION_WORDS.split(' ').map(str::to_owned));
        } else {
            let sample = definitions.iter().step_by(definitions.len() / 10_000 + 1);
            let (mut counts, mut spelling) = (HashMap::<String, usize>::default(), String::new());
            for word in
                sample.clone().flat_map(|(_, text)| text.split(|c: char| !c.is_alphabetic()))
            {
                normalise_into(language, word, &mut spelling);
                *counts.entry(spelling.clone()).or_default() += 1;
            }
            let least = (sample.len() / 60).max(10);
            words.extend(counts.into_iter().filter(|word| word.1 >= least).map(|word| word.0));
            words.sort();
        }
        Self(MARKS.map(str::to_owned).into_iter().chain(words).zip(0..).collect())
    }

    pub(super) fn number(&self, spelling: &str) -> Option<u32> {
        self.0.get(spelling).copied()
    }

    /// One more than the highest number.
    pub(super) fn len(&self) -> usize {
        self.0.values().max().map_or(0, |&last| last as usize + 1)
    }
}
