//! Learning a space from each text.

use lexwalk_core::{Corpus, Language, Result as CoreResult};
use lexwalk_text::{Part, Text, TextReader};
use lexwalk_wordnet::Graph;

use super::source::{WordSource, whiten};
use super::space::Space;
use crate::Result;
use crate::stages::{Ingredients, Stages};

/// A text of this many tokens is trusted half as much as an endless one.
const HALF_TRUSTED_TOKENS: f32 = 8e6;
/// A text is read until this many tokens have passed, but at least once and at most so often.
const TOKENS: u64 = 200_000_000;
const MOST_EPOCHS: u64 = 8;
const MIN_COUNT: u64 = 5;
const SUBSAMPLE: f64 = 3e-5;
/// In a short text the threshold rises to this count, or it would leave no two words together.
const NEVER_SUBSAMPLED: f64 = 20.0;
/// Stronger than for files of vectors, since a small text has a few very wide axes.
const WHITENING_EXPONENT: f32 = -0.35;

/// A space for each of the recipe's texts.
pub(super) fn learn_texts(stages: &mut Stages<'_>, graph: &Graph) -> Result<Vec<WordSource>> {
    let texts = &stages.recipe.texts;
    let corpora = texts.languages().filter_map(|language| Some((language, texts.get(language)?)));
    corpora.map(|(language, corpus)| learn(stages, graph, language, corpus)).collect()
}

/// Trains on one language's text, with the wordnet's definitions and examples in that language.
fn learn(
    stages: &mut Stages<'_>,
    graph: &Graph,
    language: Language,
    corpus: &dyn Corpus,
) -> Result<WordSource> {
    let settings = &stages.recipe.settings;
    let skipgram = lexwalk_skipgram::Settings {
        dimensions: (settings.dimensions * 2).div_ceil(3),
        window: 10,
        subsample: SUBSAMPLE.max(NEVER_SUBSAMPLED / corpus.tokens() as f64).min(1.0),
        learning_rate: settings.learning_rate.unwrap_or(0.03),
        epochs: TOKENS.div_ceil(corpus.tokens().max(1)).min(MOST_EPOCHS) as u32,
        ..settings.skipgram()
    };
    let min_count = corpus.tokens().div_ceil(10_000).min(MIN_COUNT);
    let glosses = glosses(graph, language)?;
    let texts = [Part::new(corpus).min_count(min_count)]
        .into_iter()
        .chain(glosses.iter().map(|glosses| Part::new(glosses).min_count(MIN_COUNT)));
    let ingredients = Ingredients { texts: texts.collect(), ..Ingredients::default() };
    let mut space = Space::new(
        &stages.train(format!("text in {language}"), ingredients, skipgram)?,
        graph.vocabulary(),
    )?;
    space.vectors = whiten(&space.vectors, usize::MAX, WHITENING_EXPONENT)?;
    let tokens = corpus.tokens() as f32;
    let trust = tokens / (tokens + HALF_TRUSTED_TOKENS);
    let tokens = space.words.counts().iter().sum::<u64>().max(1) as f32;
    Ok(WordSource { language, space, trust, tokens, may_follow_spelling: false })
}

/// Each definition after the words that it defines, and each example.
fn glosses(graph: &Graph, language: Language) -> CoreResult<Option<Text>> {
    let mut sentences = Vec::new();
    for concept in graph.concept_ids() {
        let words = graph.lexicon(language).map_or(&[][..], |lexicon| lexicon.words(concept));
        let words: String =
            words.iter().flat_map(|&word| [graph.vocabulary().spelling(word), ", "]).collect();
        let definitions = graph
            .definitions(concept)
            .map(|(own, text)| (own, words.replace(lexwalk_core::BLANK, " ") + text));
        let examples = graph.examples(concept).map(|(own, text)| (own, text.to_owned()));
        sentences.extend(definitions.chain(examples).filter(|(own, _)| *own == language));
    }
    (!sentences.is_empty())
        .then(|| TextReader::new().lemmas(graph.vocabulary()).sentences(sentences))
        .transpose()
}
