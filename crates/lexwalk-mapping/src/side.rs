//! One language of a model, as the source or the target of a mapping.

use lexwalk_core::io::columns_are_swapped;
use lexwalk_core::{Language, Result, WordId, WordPairs};
use lexwalk_vectors::Embeddings;

/// The words of one language in a model. A model that names no languages counts as all of that one.
#[derive(Clone, Copy, Debug)]
pub struct Side<'a> {
    pub(crate) model: &'a Embeddings,
    pub(crate) language: Language,
}

impl<'a> Side<'a> {
    /// Fails if the model has languages and this is not among them, or if its file is damaged.
    pub fn new(model: &'a Embeddings, language: Language) -> Result<Self> {
        model.check_language(language)?;
        model.check_intact()?;
        Ok(Self { model, language })
    }

    pub(crate) fn ids(self) -> Vec<WordId> {
        self.model.ids_of(self.language).collect()
    }
}

/// The words that both sides spell alike, such as names and numbers: a seed for self-learning.
pub fn identical_words(source: Side<'_>, target: Side<'_>) -> Result<WordPairs> {
    let mut pairs = WordPairs::new();
    for spelling in source.model.ids_of(source.language).map(|id| source.model.spelling(id)) {
        if target.model.find(target.language, spelling).is_some() {
            pairs.push_spellings((source.language, spelling), (target.language, spelling))?;
        }
    }
    Ok(pairs)
}

/// The dictionary's pairs in the two sides' languages with each word given the other's language, if
/// the sides know far more of them so.
pub(crate) fn turned_round(
    sides: [Side<'_>; 2],
    dictionary: &WordPairs,
) -> Result<Option<WordPairs>> {
    let [source, target] = sides.map(|side| side.language);
    let pairs = dictionary
        .iter()
        .filter(|[a, b]| [(source, target), (target, source)].contains(&(a.0, b.0)));
    let known = |language, word: &str| {
        sides
            .iter()
            .any(|side| side.language == language && side.model.find(language, word).is_some())
    };
    if !columns_are_swapped(pairs.clone(), known) {
        return Ok(None);
    }
    let mut turned = WordPairs::new();
    for [a, b] in pairs {
        turned.push((a.0, b.1), (b.0, a.1))?;
    }
    Ok(Some(turned))
}

/// The number of the dictionary's pairs that are in the two sides' languages, in either order, and
/// the distinct ones whose words both sides have, source first.
pub(crate) fn usable_pairs(
    sides: [Side<'_>; 2],
    dictionary: &WordPairs,
) -> (usize, Vec<[WordId; 2]>) {
    let found = dictionary.resolve(|language, word| {
        let on =
            |side: Side<'_>| (side.language == language).then(|| side.model.find(language, word));
        Some(sides.map(on))
    });
    let oriented = found.iter().filter_map(|[a, b]| a[0].zip(b[1]).or(b[0].zip(a[1])));
    let mut pairs: Vec<_> =
        oriented.clone().filter_map(|(source, target)| Some([source?, target?])).collect();
    pairs.sort_unstable();
    pairs.dedup();
    (oriented.count(), pairs)
}
