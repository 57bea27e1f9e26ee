//! Telling a trained model which words are function words, and what their forms are.

use std::collections::HashMap;

use lexwalk_core::function_words::{FunctionWords, Role, glossary, stop_words};
use lexwalk_core::{Forms, FormsBuilder, Language, Result, normalise_in};
use lexwalk_vectors::Embeddings;
use lexwalk_wordnet::Graph;

use super::{is_rare_homograph, senses, takes_glossary};
use crate::Texts;

/// Where no list names them, function words are the short words with this share of all tokens...
const MIN_SHARE: f64 = 0.002;
/// ...and this count.
const MIN_COUNT: u64 = 20;
const MAX_LETTERS: usize = 5;

/// Gives `model` its function words, and `listed` with the glossary's forms. `graph` is the user's.
pub(crate) fn finish(
    model: &mut Embeddings,
    graph: &Graph,
    texts: &Texts,
    listed: &Forms,
) -> Result<()> {
    let (words, forms) = list(graph, model.languages(), texts, listed)?;
    model.set_forms(forms);
    model.set_function_words(words);
    Ok(())
}

/// The function words of some languages, and `listed` with the glossary's forms.
pub(crate) fn list(
    graph: &Graph,
    languages: &[Language],
    texts: &Texts,
    listed: &Forms,
) -> Result<(FunctionWords, Forms)> {
    let has_senses = |language, word: &str| !senses(graph, language, word).is_empty();
    let is_known = |language, word: &str| {
        (has_senses(language, word)
            || listed.lemmas(language, word).any(|lemma| has_senses(language, lemma)))
            && (glossary::covers(language) || !is_rare_homograph(graph, language, word))
    };
    let mut words = users_words(graph, languages);
    words.extend(&FunctionWords::built_in(languages, is_known));
    for &language in languages {
        if !glossary::covers(language) && stop_words(language).next().is_none() {
            let frequent = frequent_words(graph, texts, language);
            let unknown = frequent.iter().filter(|word| !is_known(language, word));
            unknown.for_each(|word| words.insert(language, word, Role::Grammar));
        }
    }
    if takes_glossary(graph) {
        let forms = with_glossary_forms(listed, languages, &mut words)?;
        Ok((words, forms))
    } else {
        words.retain(|language, word| !has_senses(language, word));
        Ok((words, listed.clone()))
    }
}

/// The words that a user's glossary gave to concepts of function words.
pub(crate) fn users_words(graph: &Graph, languages: &[Language]) -> FunctionWords {
    let mut words = FunctionWords::default();
    for concept in graph.concept_ids() {
        let Some(role) = Role::of_concept(graph.id(concept)) else { continue };
        for lexicon in languages.iter().filter_map(|&language| graph.lexicon(language)) {
            for &word in lexicon.words(concept) {
                words.insert(lexicon.language(), graph.vocabulary().spelling(word), role);
            }
        }
    }
    words
}

/// The short words that a language's text, or else its definitions, hold most often.
fn frequent_words(graph: &Graph, texts: &Texts, language: Language) -> Vec<String> {
    let mut counts = HashMap::<String, u64>::new();
    if let Some(words) = texts.get(language).map(|text| text.vocabulary()) {
        counts.extend(
            words.ids().map(|id| (words.spelling(id).to_owned(), words.counts()[id.index()])),
        );
    } else {
        let definitions = graph.concept_ids().flat_map(|concept| graph.definitions(concept));
        for (_, text) in definitions.filter(|&(own, _)| own == language) {
            for word in text.split_whitespace() {
                let word = word.trim_matches(|mark: char| mark.is_ascii_punctuation());
                *counts.entry(normalise_in(language, word).into_owned()).or_default() += 1;
            }
        }
    }
    let least = MIN_COUNT.max((counts.values().sum::<u64>() as f64 * MIN_SHARE) as u64);
    counts.retain(|word, count| {
        *count >= least && word.chars().count() <= MAX_LETTERS && word.contains(char::is_alphabetic)
    });
    counts.into_keys().collect()
}

/// The listed forms and the glossary's. The other forms of auxiliaries join `words`.
pub(crate) fn with_glossary_forms(
    listed: &Forms,
    languages: &[Language],
    words: &mut FunctionWords,
) -> Result<Forms> {
    let (mut forms, mut auxiliaries) = (FormsBuilder::new(), Vec::new());
    for &language in languages {
        for pair in glossary::forms(language) {
            let [form, lemma] = pair.map(|word| normalise_in(language, word));
            forms.add(language, &form, &lemma)?;
        }
    }
    for pair in listed.iter() {
        let form = pair.form();
        if let Some(role) = words.role(pair.language, pair.lemma)
            && glossary::covers(pair.language)
        {
            // Lists file one pronoun under another, such as German `ihn` under `ich`.
            if words.role(pair.language, &form) == Some(Role::Concept) {
                continue;
            }
            if role == Role::Grammar && stop_words(pair.language).any(|word| word == form) {
                auxiliaries.push((pair.language, form.clone()));
            }
        }
        forms.add(pair.language, &form, pair.lemma)?;
    }
    auxiliaries.iter().for_each(|(language, form)| words.insert(*language, form, Role::Grammar));
    Ok(forms.build())
}
