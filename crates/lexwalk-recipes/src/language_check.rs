//! Telling whether a text is in the language that it was given for, from its commonest words.
//!
//! That a wordnet knows few of the words proves little: it may be small or specialised, or the
//! language highly inflected. So a refusal needs evidence that does not depend on its size, or a
//! wordnet that is known to be a general one.

use std::collections::HashSet;

use lexwalk_core::{Language, PartOfSpeech};
use lexwalk_wordnet::Graph;

use crate::{Error, Result};

/// Function words are looked for among this many of the commonest words, and wordnets' words
/// among this many.
const TOP_WORDS: usize = 100;
const SAMPLE_WORDS: usize = 1000;
/// Another language wins with at least this many words that only it explains, and this many times
/// as many as only the given language explains.
const MIN_EXCLUSIVE_WORDS: usize = 10;
const MIN_RATIO: usize = 4;
/// So many function words among the top words are more than an unrelated language has by accident.
const MANY_FUNCTION_WORDS: usize = 20;
/// Another wordnet must know this share of the sample: borrowed terms and names come to less.
const MIN_RIVAL_COVERAGE: f64 = 0.5;
/// A wordnet with so many verb concepts covers everyday words. Glossaries and thesauri hold nouns.
const GENERAL_WORDNET_VERBS: usize = 500;
/// Such a wordnet knows more than this share of the long words of a sample in its language, if
/// there are enough to judge. Shorter words match in any language.
const MIN_GENERAL_COVERAGE: f64 = 0.08;
const MIN_LONG_WORDS: usize = 200;
const LONG_WORD_CHARACTERS: usize = 5;

/// Fails if `words`, which come commonest first, are clearly not in `language`. In doubt it passes.
///
/// The words may be those of a text or the keys of a vector file, which the error calls `name`.
/// Only the first thousand that have a letter are read. They are compared with the function words
/// of about thirty languages, and with the graph's words in each of its languages.
pub fn check_language<'a>(
    name: &str,
    words: impl IntoIterator<Item = &'a str>,
    language: Language,
    graph: &Graph,
) -> Result<()> {
    let mut seen = HashSet::new();
    let words = words.into_iter().filter(|word| word.contains(char::is_alphabetic));
    let words = words.map(str::to_lowercase).filter(|word| seen.insert(word.clone()));
    let sample = Sample { words: words.take(SAMPLE_WORDS).collect(), language, graph };
    let refuse = |likely| {
        let commonest = sample.words.iter().take(5).cloned().collect();
        Err(Error::WrongLanguage { name: name.to_owned(), language, likely, commonest })
    };

    let own = sample.function_words(language);
    let (rival, rivals) = sample.best_function_words();
    if let Some(own) = &own {
        if outnumbers(rivals.difference(own).count(), own.difference(&rivals).count()) {
            return refuse(rival);
        } else if own.len() >= MANY_FUNCTION_WORDS {
            return Ok(());
        }
    }
    let rival = rival.filter(|_| rivals.len() >= MANY_FUNCTION_WORDS);
    if let Some(&other) = graph.languages().iter().find(|&&other| sample.fits_better(other)) {
        return refuse(rival.or(Some(other)));
    }
    // With no list for the language, only another's function words can confirm the wordnet's doubt.
    if (own.is_some() || rival.is_some()) && sample.is_foreign_to_a_general_wordnet() {
        return refuse(rival);
    }
    Ok(())
}

fn outnumbers(only_rival: usize, only_own: usize) -> bool {
    only_rival >= MIN_EXCLUSIVE_WORDS.max(MIN_RATIO * only_own)
}

/// The commonest words of an input that is said to be in `language`.
struct Sample<'a> {
    words: Vec<String>,
    language: Language,
    graph: &'a Graph,
}

impl Sample<'_> {
    /// The top words that are function words of a language, if it has a list.
    fn function_words(&self, language: Language) -> Option<HashSet<&str>> {
        let code = match language.as_str() {
            "nb" | "nn" => "no",
            code => code,
        };
        let list: HashSet<&str> = stop_words::lookup(code)?.iter().map(|it| it.trim()).collect();
        let top = self.words.iter().take(TOP_WORDS).map(String::as_str);
        Some(top.filter(|word| list.contains(word)).collect())
    }

    /// The language that has the most function words among the top words, and those words.
    fn best_function_words(&self) -> (Option<Language>, HashSet<&str>) {
        let languages = stop_words::available_languages().iter().filter_map(|it| it.parse().ok());
        let found = languages.filter_map(|it| Some((Some(it), self.function_words(it)?)));
        found.max_by_key(|(_, words)| words.len()).unwrap_or_default()
    }

    fn is_known(&self, language: Language, word: &str) -> bool {
        self.graph.vocabulary().find(language, word).is_some()
    }

    /// Whether another wordnet explains the words far better. Only concepts that both languages
    /// have words for are counted, so that the larger wordnet has no advantage.
    fn fits_better(&self, other: Language) -> bool {
        let exclusive = |of: Language, against: Language| {
            let Some(lexicon) = self.graph.lexicon(against) else { return 0 };
            let words = self.words.iter().filter(|word| !self.is_known(against, word));
            let words = words.filter_map(|word| self.graph.vocabulary().find(of, word));
            let senses = words.map(|word| self.graph.senses(word));
            senses.filter(|it| it.iter().any(|it| !lexicon.words(it.concept).is_empty())).count()
        };
        let known = self.words.iter().filter(|word| self.is_known(other, word)).count();
        known as f64 >= MIN_RIVAL_COVERAGE * self.words.len() as f64
            && outnumbers(exclusive(other, self.language), exclusive(self.language, other))
    }

    fn is_foreign_to_a_general_wordnet(&self) -> bool {
        let Some(lexicon) = self.graph.lexicon(self.language) else { return false };
        let verbs = self.graph.concept_ids().filter(|&concept| {
            self.graph.part_of_speech(concept) == PartOfSpeech::Verb
                && !lexicon.words(concept).is_empty()
        });
        let long = self.words.iter().filter(|word| word.chars().count() >= LONG_WORD_CHARACTERS);
        let known = long.clone().filter(|word| self.is_known(self.language, word)).count();
        let long = long.count();
        long >= MIN_LONG_WORDS
            && (known as f64) < MIN_GENERAL_COVERAGE * long as f64
            && verbs.count() >= GENERAL_WORDNET_VERBS
    }
}
