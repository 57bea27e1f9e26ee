//! lexwalk's own method. docs/method.md describes it, and measures each ingredient.
//!
//! Skipgram on weighted walks gives each word a row. The rows of a concept's words, in all
//! languages, give the concept a vector, and each word then becomes the mixture of its likely
//! concepts. Texts and pretrained vectors are spread through the concepts likewise, and merged in.

mod dense;
mod dictionary;
mod files;
mod frequency;
mod links;
mod model;
mod sense_weights;
mod source;
mod source_words;
mod space;
mod sparse;
mod text;
mod tuning;
mod walks;
mod words;

use lexwalk_core::{Error, Language, Result as CoreResult, derive_seed};
use lexwalk_mapping::normalise_rows;
use lexwalk_vectors::Embeddings;
use lexwalk_wordnet::{Graph, Relation};
use ndarray::ArrayViewMut1;

pub(crate) use self::dense::unit;
pub(crate) use self::frequency::estimate_frequencies;
pub(crate) use self::links::Links;
pub(crate) use self::sense_weights::WeightedSense;
use self::source::Sources;
use self::space::Space;
pub use self::tuning::Tuning;
use self::words::{GraphVectors, Words};
use crate::stages::{Ingredients, Stages};
use crate::{Recipe, Result, Settings, function_words};

/// The walk tokens for each concept, and the fewest for any graph.
const TOKENS_A_CONCEPT: f64 = 2000.0;
const LEAST_TOKENS: f64 = 2e6;
/// The learning rate at that budget, and the most for a shorter run.
const LEARNING_RATE: f64 = 0.03;
const HIGHEST_LEARNING_RATE: f64 = 0.05;

/// With text, the vectors and the text's side by side must suit principal components.
const MOST_DIMENSIONS_WITH_TEXT: usize = 4096;

/// Fails on what would otherwise fail only after some training.
pub(crate) fn check(recipe: &Recipe<'_>) -> CoreResult<()> {
    let Settings { dimensions, tuning, .. } = recipe.settings;
    let has_sources = recipe.texts.languages().next().is_some() || !recipe.pretrained.is_empty();
    let fits = dimensions <= MOST_DIMENSIONS_WITH_TEXT || !has_sources;
    Error::check(
        fits,
        "dimensions",
        dimensions,
        format_args!("at most {MOST_DIMENSIONS_WITH_TEXT} with text or pretrained vectors"),
    )?;
    let is_walked = |relation: Relation| {
        relation != Relation::ANTONYM && (!relation.is_gloss() || tuning.gloss_weight > 0.0)
    };
    let can_walk = recipe.graph.edges().any(|edge| is_walked(edge.relation));
    Error::check(can_walk, "the number of edges to walk, antonyms aside,", 0, "1 or more")
}

pub(crate) fn train(stages: &mut Stages<'_>) -> Result<Embeddings> {
    let (recipe, settings) = (stages.recipe, &stages.recipe.settings);
    let mut graph = function_words::with_glossary(&recipe.graph, &settings.languages)?;
    if let Some(pairs) = recipe.dictionary {
        graph = dictionary::with_pairs_as_concepts(&graph, pairs)?;
    }
    let links = Links::new(&graph, &settings.languages, settings.tuning.counts);

    // Texts go first, so that one which is unfit to learn from fails before the long stage.
    let mut sources = Sources { texts: text::learn_texts(stages, &graph)?, ..Sources::default() };
    for file in &recipe.pretrained {
        let report = files::add_file(&mut sources, file, &graph, settings.dimensions)?;
        stages.report.pretrained.push(report);
    }
    let space = learn_walks(stages, &graph, &links)?;

    let frequencies = frequency::frequencies(&graph, &links, &sources.texts);
    let words = Words::new(graph.vocabulary(), &frequencies)?;
    let vectors = words.arrange(mix_senses(&space, &links, settings)?)?;
    drop(space);
    let vectors = sources.merge(&links, settings.tuning, &words, vectors)?;
    let mut model = model::assemble(&graph, &links, words, vectors)?;
    function_words::finish(&mut model, &recipe.graph, &recipe.texts, &recipe.all_forms()?)?;
    let start = recipe.start.map(|start| {
        files::word_source(start, Language::UNDETERMINED, &graph, settings.dimensions)
    });
    let word_sources: Vec<_> = sources.texts.iter().chain(&sources.word_files).collect();
    model = source_words::add_source_words(model, &word_sources, start.transpose()?.as_ref())?;
    if let Some(pairs) = recipe.dictionary {
        model = dictionary::add_other_pairs(model, pairs, settings.seed)?;
    }
    model.read_definitions()?;
    Ok(model)
}

/// Skipgram on the weighted walks.
fn learn_walks(stages: &mut Stages<'_>, graph: &Graph, links: &Links<'_>) -> Result<Space> {
    let (recipe, words) = (stages.recipe, graph.vocabulary());
    let (tokens, skipgram) = size_the_run(&recipe.graph, &recipe.settings);
    let walks = walks::weighted_walks(graph, links, &recipe.settings, tokens)?;
    // The starting vectors' other words are placed at the end, in the model's own space.
    let start = recipe.start.map(|start| {
        start.keep(|row, own| {
            let mut languages = graph.languages().iter().copied();
            let has_word = |language| words.find(language, start.spelling(row)).is_some();
            if own == Language::UNDETERMINED { languages.any(has_word) } else { has_word(own) }
        })
    });
    let start = start.transpose()?;
    let ingredients =
        Ingredients { walks: Some(&walks), start: start.as_ref(), ..Ingredients::default() };
    Ok(Space::new(&stages.train("walks", ingredients, skipgram)?, words)?)
}

/// The tokens of an epoch, and skipgram's settings for that many.
fn size_the_run(graph: &Graph, settings: &Settings) -> (u64, lexwalk_skipgram::Settings) {
    let budget = (graph.concepts() as f64 * TOKENS_A_CONCEPT).max(LEAST_TOKENS);
    let epochs = settings.epochs.unwrap_or(1);
    let tokens = settings.tokens.unwrap_or((budget * settings.scale).ceil() as u64);
    let rate = (LEARNING_RATE * (budget / tokens as f64 / f64::from(epochs)).cbrt())
        .min(HIGHEST_LEARNING_RATE);
    let learning_rate = settings.learning_rate.unwrap_or(rate as f32);
    (tokens, lexwalk_skipgram::Settings { epochs, learning_rate, ..settings.skipgram() })
}

/// The concepts, and each word as the mixture of its own, a little of its row, less its antonyms.
fn mix_senses(space: &Space, links: &Links<'_>, settings: &Settings) -> CoreResult<GraphVectors> {
    let (tuning, mut own) = (settings.tuning, space.by_graph_word()?);
    links.function.clear_rows(&mut own);
    let mut concepts = links.members(&space.trust(f32::sqrt)).times(&own)?;
    normalise_rows(&mut concepts);
    let mut related = links.relations.times(&concepts)?;
    normalise_rows(&mut related);
    concepts.scaled_add(tuning.relations, &related);
    drop(related);
    // No walk has told anything of these concepts, but their words still translate one another.
    for (concept, vector) in (0..)
        .zip(concepts.rows_mut())
        .filter(|(_, vector)| vector.iter().all(|&value| value == 0.0))
    {
        fill_at_random(vector, settings.seed, concept);
    }
    links.function.place(&mut concepts, settings.seed);
    normalise_rows(&mut concepts);

    let mut words = links.senses.times(&concepts)?;
    normalise_rows(&mut words);
    // A word with no row of its own keeps its concepts, however small their share.
    let from_senses = tuning.from_senses.max(f32::EPSILON);
    words.zip_mut_with(&own, |word, own| *word = *word * from_senses + own * (1.0 - from_senses));
    drop(own);
    normalise_rows(&mut words);
    links.push_antonyms_apart(&mut words, tuning.antonyms)?;
    Ok(GraphVectors { words, concepts })
}

/// Values between -1 and 1 that follow from the seed and a number.
pub(crate) fn fill_at_random(vector: ArrayViewMut1<'_, f32>, seed: u64, number: u64) {
    for (column, value) in (0..).zip(vector) {
        *value = f32::from(derive_seed(seed, &[number, column]) as i16) / 32_768.0;
    }
}
