//! The paper's corpus sizes.

use lexwalk_core::Language;

use crate::{Material, Recipe};

/// Table 1, in millions of tokens. Any other language gets the size of the smallest, Basque.
const TABLE_1: [(&str, f64); 3] = [("en", 1700.0), ("es", 430.0), ("it", 380.0)];
const SMALLEST: f64 = 160.0;
/// The sizes are for a graph like WordNet. One with fewer concepts than this gets fewer tokens.
const FULL_GRAPH: f64 = 100_000.0;

/// A language's own corpus, as in Table 1.
fn monolingual(recipe: &Recipe<'_>, language: Language) -> u64 {
    let millions = TABLE_1
        .iter()
        .find(|(code, _)| *code == language.as_str())
        .map_or(SMALLEST, |&(_, size)| size);
    let graph_share = (recipe.graph.concepts() as f64 / FULL_GRAPH).min(1.0);
    (millions * 1e6 * graph_share * recipe.settings.scale).round().max(2.0) as u64
}

/// A corpus of all the languages, each cut to the smallest, as in Table 4.
pub(super) fn joint(recipe: &Recipe<'_>) -> u64 {
    let languages = &recipe.settings.languages;
    let smallest =
        languages.iter().map(|&language| monolingual(recipe, language)).min().unwrap_or_default();
    recipe.settings.tokens.unwrap_or(smallest.saturating_mul(languages.len() as u64))
}

/// The corpus of one language that is to be mapped (sections 5.2 to 5.4).
pub(super) fn mapped(recipe: &Recipe<'_>, material: Material, language: Language) -> u64 {
    if material == Material::Hybrid || recipe.settings.tokens.is_some() {
        joint(recipe).div_ceil(recipe.settings.languages.len() as u64)
    } else {
        monolingual(recipe, language)
    }
}
