//! lexwalk's own method. docs/method.md describes it, and measures each ingredient.
//!
//! Skipgram on weighted walks gives each word a row. The rows of a concept's words, in all
//! languages, give the concept a vector, and each word then becomes the mixture of its likely
//! concepts. Each text is learned apart, spread through the concepts likewise, and merged in.

mod links;
mod space;
mod sparse;
mod text;
mod text_words;
mod tuning;
mod walks;
mod words;

use lexwalk_core::{WordPairs, derive_seed};
use lexwalk_mapping::normalise_rows;
use lexwalk_vectors::Embeddings;
use lexwalk_wordnet::Graph;
use ndarray::Array2;

use self::links::Links;
use self::space::Space;
pub use self::tuning::Tuning;
use self::words::Words;
use crate::stages::{Ingredients, Stages};
use crate::{Result, Settings};

/// The walk tokens for each concept, and the fewest for any graph.
const TOKENS_A_CONCEPT: f64 = 2000.0;
const LEAST_TOKENS: f64 = 2e6;
/// The learning rate at that budget, and the most for a shorter run.
const LEARNING_RATE: f64 = 0.03;
const HIGHEST_LEARNING_RATE: f64 = 0.05;

pub(crate) fn train(stages: &mut Stages<'_>) -> Result<Embeddings> {
    let (recipe, settings) = (stages.recipe, &stages.recipe.settings);
    let graph = recipe.dictionary.map_or_else(
        || Ok(recipe.graph.clone()),
        |pairs| with_pairs_as_concepts(&recipe.graph, pairs),
    )?;
    let links = Links::new(&graph, &settings.languages, settings.tuning.counts);

    // Texts go first, so that one which is unfit to learn from fails before the long stage.
    let texts = text::learn_texts(stages, &graph)?;
    let (tokens, skipgram) = size_the_run(&recipe.graph, settings);
    let walks = walks::weighted_walks(&graph, &links, settings, tokens)?;
    let ingredients =
        Ingredients { walks: Some(&walks), start: recipe.start, ..Ingredients::default() };
    let space = Space::new(stages.train("walks", ingredients, skipgram)?, graph.vocabulary())?;
    drop(walks);

    let words = Words::new(&graph, &links, &space)?;
    let vectors = words.arrange(&mix_senses(&space, &links, settings), &space.vectors);
    drop(space);
    Ok(text::merge_texts(&texts, &graph, &links, settings.tuning, words, vectors)?)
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

/// Makes each pair a concept of its own, through which its words lend each other their vectors.
fn with_pairs_as_concepts(graph: &Graph, pairs: &WordPairs) -> lexwalk_core::Result<Graph> {
    let mut builder = graph.to_builder();
    for (number, pair) in pairs.iter().enumerate() {
        let concept = builder.concept(&format!("dictionary pair {number}"))?;
        pair.iter()
            .try_for_each(|&(language, word)| builder.word(concept, language, word).map(drop))?;
    }
    builder.build()
}

/// Each word of the graph as the mixture of its concepts, a little of its own row, less its antonyms.
fn mix_senses(space: &Space, links: &Links, settings: &Settings) -> Array2<f32> {
    let (tuning, own) = (settings.tuning, space.by_graph_word());
    let mut concepts = links.members(&space.trust(f32::sqrt)).times(&own);
    normalise_rows(&mut concepts);
    let mut related = links.relations.times(&concepts);
    normalise_rows(&mut related);
    concepts.scaled_add(tuning.relations, &related);
    drop(related);
    // No walk has told anything of these concepts, but their words still translate one another.
    for (concept, mut vector) in concepts
        .rows_mut()
        .into_iter()
        .enumerate()
        .filter(|(_, vector)| vector.iter().all(|&value| value == 0.0))
    {
        (0..).zip(&mut vector).for_each(|(column, value)| {
            *value = derive_seed(settings.seed, &[concept as u64, column]) as i16 as f32
        });
    }
    normalise_rows(&mut concepts);

    let mut words = links.senses.times(&concepts);
    normalise_rows(&mut words);
    // A word with no row of its own keeps its concepts, however small their share.
    let from_senses = tuning.from_senses.max(f32::EPSILON);
    words.zip_mut_with(&own, |word, own| *word = *word * from_senses + own * (1.0 - from_senses));
    drop(own);
    normalise_rows(&mut words);
    push_antonyms_apart(&mut words, links, tuning);
    words
}

fn push_antonyms_apart(words: &mut Array2<f32>, links: &Links, tuning: Tuning) {
    let antonyms = links.antonyms.times(words);
    words.scaled_add(-tuning.antonyms, &antonyms);
    normalise_rows(words);
}
