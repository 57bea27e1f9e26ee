//! Learning from text, and merging what it knows into the wordnet's space.

use lexwalk_core::{Corpus, Language, Result as CoreResult, WordId};
use lexwalk_mapping::{joint_principal_components, normalise_rows, principal_components};
use lexwalk_text::{Part, Text, TextReader};
use lexwalk_wordnet::Graph;
use ndarray::{Array2, Axis, Zip};

use super::Tuning;
use super::links::Links;
use super::space::Space;
use super::words::{GraphVectors, Words};
use crate::Result;
use crate::stages::{Ingredients, Stages};

/// A frequency is the uses in this many words of a language.
pub(super) const PER_WORDS: f32 = 1e9;
/// A text of this many tokens is trusted half as much as an endless one, and so is a word of this count.
const HALF_TRUSTED_TOKENS: f32 = 8e6;
const HALF_TRUSTED_COUNT: f32 = 50.0;
/// A text is read until this many tokens have passed, but at least once and at most so often.
const TOKENS: u64 = 200_000_000;
const MOST_EPOCHS: u64 = 8;
const MIN_COUNT: u64 = 5;
const SUBSAMPLE: f64 = 3e-5;
/// In a short text the threshold rises to this count, or it would leave no two words together.
const NEVER_SUBSAMPLED: f64 = 20.0;
/// A concept with less evidence than this keeps a short vector.
const DOUBT: f32 = 0.1;
/// The power of its variance by which each principal axis is scaled: text has a few very wide ones.
const WHITENING: f32 = -0.35;

/// What one language's text taught.
#[derive(Debug)]
pub(super) struct TextSpace {
    pub(super) language: Language,
    pub(super) space: Space,
    /// From 0 to 1, by the text's size.
    pub(super) trust: f32,
    /// The sum of the words' counts.
    tokens: f32,
}

impl TextSpace {
    /// How often the text uses one of its words, in [`PER_WORDS`] words.
    pub(super) fn frequency(&self, word: WordId) -> f32 {
        self.space.words.counts()[word.index()] as f32 / self.tokens * PER_WORDS
    }
}

pub(super) fn trust_in_count(count: f32) -> f32 {
    count / (count + HALF_TRUSTED_COUNT)
}

/// A space for each of the recipe's texts.
pub(super) fn learn_texts(stages: &mut Stages<'_>, graph: &Graph) -> Result<Vec<TextSpace>> {
    let texts = &stages.recipe.texts;
    let corpora = texts.languages().filter_map(|language| Some((language, texts.get(language)?)));
    corpora.map(|(language, corpus)| learn(stages, graph, language, corpus)).collect()
}

/// The rows of the model's words and concepts, with whatever the texts taught merged in.
pub(super) fn merge_texts(
    texts: &[TextSpace],
    links: &Links<'_>,
    tuning: Tuning,
    words: &Words,
    mut vectors: Array2<f32>,
) -> CoreResult<Array2<f32>> {
    if texts.is_empty() {
        return Ok(vectors);
    }

    // Together the texts get the share that the best would get alone, and it has most of that.
    let merits: Vec<f32> = texts
        .iter()
        .map(|text| (text.trust * text.space.trust(trust_in_count).iter().sum::<f32>()).powi(2))
        .collect();
    let best = texts.iter().map(|text| text.trust).fold(0.0, f32::max);
    let share_of_merit = tuning.text * best / merits.iter().sum::<f32>().max(f32::MIN_POSITIVE);
    vectors *= (1.0 - tuning.text * best).sqrt();
    for (text, merit) in texts.iter().zip(merits) {
        let spread = words.arrange(spread(&text.space, links, tuning)?, None)?
            * (merit * share_of_merit).sqrt();
        vectors = joint_principal_components(&[vectors.view(), spread.view()], vectors.ncols())?;
    }
    normalise_rows(&mut vectors);
    Ok(vectors)
}

/// Trains on one language's text, with the wordnet's definitions and examples in that language.
fn learn(
    stages: &mut Stages<'_>,
    graph: &Graph,
    language: Language,
    corpus: &dyn Corpus,
) -> Result<TextSpace> {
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
        stages.train(format!("text in {language}"), ingredients, skipgram)?,
        graph.vocabulary(),
    )?;
    whiten(&mut space.vectors)?;
    let tokens = corpus.tokens() as f32;
    let trust = tokens / (tokens + HALF_TRUSTED_TOKENS);
    let tokens = space.words.counts().iter().sum::<u64>().max(1) as f32;
    Ok(TextSpace { language, space, trust, tokens })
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

fn whiten(vectors: &mut Array2<f32>) -> CoreResult<()> {
    let axes = principal_components(vectors.view(), vectors.ncols())?;
    let variances = axes.var_axis(Axis(0), 0.0);
    // Axes that hold next to nothing would otherwise be blown up into noise.
    let least = variances.mean().unwrap_or_default() / 20.0 + f32::MIN_POSITIVE;
    *vectors = axes * variances.mapv(|variance| variance.max(least).powf(WHITENING));
    normalise_rows(vectors);
    Ok(())
}

/// A vector for each concept and each word, in any language, from the text's words that share or
/// neighbour its concepts. It has unit length, or less where the text says little.
fn spread(space: &Space, links: &Links<'_>, tuning: Tuning) -> CoreResult<GraphVectors> {
    let (trust, mut words) = (space.trust(trust_in_count), space.by_graph_word()?);
    let mut concepts = links.members(&trust).into_means(DOUBT).times(&words)?;
    concepts += &links.relations.times(&concepts)?;
    Zip::from(words.rows_mut()).and(&trust).par_for_each(|mut word, &trust| word *= trust);
    words += &links.senses.times(&concepts)?;
    let lengths =
        [&words, &concepts].map(|rows| rows.map_axis(Axis(1), |row| row.dot(&row).sqrt()));
    normalise_rows(&mut words);
    normalise_rows(&mut concepts);
    super::push_antonyms_apart(&mut words, links, tuning)?;
    for (rows, lengths) in [&mut words, &mut concepts].into_iter().zip(&lengths) {
        Zip::from(rows.rows_mut())
            .and(lengths)
            .par_for_each(|mut row, &length| row *= (2.0 * length).min(1.0));
    }
    Ok(GraphVectors { words, concepts })
}
