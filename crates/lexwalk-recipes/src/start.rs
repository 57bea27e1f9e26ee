//! Checking starting vectors, and telling the language of their bare keys.

use lexwalk_core::{Language, WordId};
use lexwalk_vectors::Embeddings;

use crate::{Error, Recipe, Result};

/// Words that only the starting vectors have are placed by this many shared ones, or more.
const MIN_SHARED: usize = 10;
/// Bare keys are of one language if its words outnumber those of any other by this factor.
const MIN_LEAD: usize = 4;
/// A crawl's rare words are of many languages, so only the first rows are asked.
const SAMPLE_ROWS: usize = 20_000;

/// Whether the graph or a text has a word in a language of the run.
fn is_known(recipe: &Recipe<'_>, language: Language, spelling: &str) -> bool {
    let text = recipe.texts.get(language).map(|text| text.vocabulary());
    let mut vocabularies = [recipe.graph.vocabulary()].into_iter().chain(text);
    vocabularies.any(|words| words.find(language, spelling).is_some())
}

/// The languages of the run that have the word of a row.
fn known_in<'a>(
    recipe: &'a Recipe<'_>,
    start: &'a Embeddings,
    row: WordId,
) -> impl Iterator<Item = Language> + 'a {
    let languages = recipe.settings.languages.iter().copied();
    languages.filter(move |&language| {
        start.languages_of(row).any(|own| own == language || own == Language::UNDETERMINED)
            && is_known(recipe, language, start.spelling(row))
    })
}

/// Fails if the vectors share too few words with the run for their other words to be placed.
pub(crate) fn check(recipe: &Recipe<'_>, start: &Embeddings) -> Result<()> {
    start.check_intact()?;
    let needed = MIN_SHARED.min(start.len().div_ceil(2));
    let is_shared = |&row: &WordId| known_in(recipe, start, row).next().is_some();
    let shared = start.ids().filter(is_shared).take(needed).count();
    if shared < needed {
        let (name, language) = ("the starting vectors".into(), Some(recipe.settings.languages[0]));
        return Err(Error::TooFewShared { name, language, shared, needed });
    }
    Ok(())
}

/// The vectors, with their bare keys given a language if they are clearly of one of the run's.
pub(crate) fn labelled(recipe: &Recipe<'_>, start: &Embeddings) -> Result<Embeddings> {
    let languages = &recipe.settings.languages;
    if start.languages() != [Language::UNDETERMINED] {
        return Ok(start.clone());
    }
    let mut votes: Vec<(usize, Language)> = languages.iter().map(|&own| (0, own)).collect();
    for row in start.ids().take(SAMPLE_ROWS) {
        if let [only] = Vec::from_iter(known_in(recipe, start, row))[..] {
            votes.iter_mut().for_each(|(count, language)| *count += usize::from(*language == only));
        }
    }
    votes.sort_by_key(|&(count, _)| std::cmp::Reverse(count));
    let is_clear = votes.get(1).is_none_or(|second| votes[0].0 > MIN_LEAD * second.0);
    Ok(if is_clear { start.clone().with_language(votes[0].1)? } else { start.clone() })
}
