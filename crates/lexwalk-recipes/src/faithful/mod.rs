//! The paper's nine methods, with its settings.

mod sizes;

use lexwalk_core::{Language, Spellings, WordPairs};
use lexwalk_mapping::{Side, align};
use lexwalk_text::{HybridBudgets, Part};
use lexwalk_vectors::Embeddings;
use lexwalk_walk::{Length, Walks};

use crate::recipe::largest_language;
use crate::stages::{Ingredients, Stages};
use crate::{Error, Material, Recipe, Result};

/// word2vec's default. It applies to text only: the wordnet's words are all kept.
const TEXT_MIN_COUNT: u64 = 5;

/// `joint-*` and `jointc-*`.
pub(crate) fn joint(
    stages: &mut Stages<'_>,
    material: Material,
    constrained: bool,
) -> Result<Embeddings> {
    let recipe = stages.recipe;
    let languages = &recipe.settings.languages;
    let mut constraints = WordPairs::new();
    if constrained {
        constraints = recipe.settings.constraints.mine(&recipe.graph, languages)?;
        recipe.dictionary.map(|dictionary| constraints.extend(dictionary)).transpose()?;
    }
    train_space(
        stages,
        "joint space".into(),
        languages,
        material,
        sizes::joint(recipe),
        Some(&constraints),
    )
}

/// `map-*`.
pub(crate) fn map(stages: &mut Stages<'_>, material: Material) -> Result<Embeddings> {
    let recipe = stages.recipe;
    let (pivot, dictionary) = map_dictionary(recipe)?;
    let mut train = |language| {
        let tokens = sizes::mapped(recipe, material, language);
        train_space(stages, format!("{language} space"), &[language], material, tokens, None)
    };
    let pivot_space = train(pivot)?;
    let others = recipe.settings.languages.iter().copied().filter(|&language| language != pivot);
    let spaces = others.clone().map(train).collect::<Result<Vec<_>>>()?;
    let sides = spaces
        .iter()
        .zip(others)
        .map(|(space, language)| Side::new(space, language))
        .collect::<Result<Vec<_>, _>>()?;
    let pivot = Side::new(&pivot_space, pivot)?;
    Ok(align(&sides, pivot, &dictionary, lexwalk_mapping::Method::Paper, recipe.monitor)?
        .embeddings)
}

/// The language with the largest wordnet, and its translations into all the others.
pub(crate) fn map_dictionary(recipe: &Recipe<'_>) -> Result<(Language, WordPairs)> {
    let (graph, languages) = (&recipe.graph, &recipe.settings.languages);
    lexwalk_core::Error::check(
        languages.len() > 1,
        "the number of languages",
        languages.len(),
        "2 or more, to map one onto another",
    )?;
    let pivot = largest_language(graph, languages);
    let mut dictionary = recipe.dictionary.cloned().unwrap_or_default();
    for &language in languages.iter().filter(|&&language| language != pivot) {
        dictionary.extend(&graph.translations(language, pivot))?;
        let joins = |[(first, _), (second, _)]: &[(Language, &str); 2]| {
            [[*first, *second], [*second, *first]].contains(&[language, pivot])
        };
        let pairs = dictionary.iter().filter(joins).count();
        let needed = recipe.settings.dimensions;
        if pairs < needed {
            return Err(Error::TooFewTranslations { from: language, to: pivot, pairs, needed });
        }
    }
    Ok((pivot, dictionary))
}

/// One space from `tokens` tokens, balanced between the languages as far as the material allows.
fn train_space(
    stages: &mut Stages<'_>,
    name: String,
    languages: &[Language],
    material: Material,
    tokens: u64,
    constraints: Option<&WordPairs>,
) -> Result<Embeddings> {
    let recipe = stages.recipe;
    let all_walks = || Walks::new(&recipe.graph, recipe.settings.walks(languages, tokens));
    let (walks, budgets) = match material {
        Material::Walks => (Some(all_walks()?), Vec::new()),
        Material::Text => (
            None,
            languages
                .iter()
                .map(|&language| (language, tokens.div_ceil(languages.len() as u64)))
                .collect(),
        ),
        Material::Hybrid => {
            let walks = all_walks()?;
            let shares: Vec<_> = languages
                .iter()
                .map(|&language| (language, walks.language_share(language)))
                .collect();
            let budgets = HybridBudgets::solve(tokens, &shares)?;
            (Some(walks.with_length(Length::Tokens(budgets.walks))?), budgets.texts)
        }
    };
    let part = |(language, tokens)| {
        Some(Part::new(recipe.texts.get(language)?).tokens(tokens).min_count(TEXT_MIN_COUNT))
    };
    let texts = budgets.into_iter().filter_map(part).collect();
    let ingredients = Ingredients {
        walks: walks.as_ref(),
        texts,
        spellings: Spellings::Shared,
        constraints,
        start: recipe.start,
    };
    stages.train(name, ingredients, recipe.settings.skipgram())
}
