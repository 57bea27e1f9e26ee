//! Sources beside the walks: each is a space and how far to trust it.
//!
//! A text, a file of word vectors and a file of concept vectors all go the same way. The source is
//! spread through the concepts to the words of every language, set beside the wordnet's vectors,
//! and reduced with them to the model's dimensions.

use lexwalk_core::{Language, Result, WordId};
use lexwalk_mapping::{joint_principal_components, normalise_rows, principal_components};
use lexwalk_wordnet::ConceptId;
use ndarray::{Array2, Axis, Zip};

use super::Tuning;
use super::links::Links;
use super::space::Space;
use super::sparse::Sparse;
use super::words::{GraphVectors, Words};

/// A frequency is the uses in this many words of a language.
pub(super) const PER_WORDS: f32 = 1e9;
/// A word of this count is trusted half as much as one that was seen without end.
const HALF_TRUSTED_COUNT: f32 = 50.0;
/// A concept with less evidence than this keeps a short vector.
const PRIOR_WEIGHT: f32 = 0.1;
/// Antonyms have the same contexts, so in a source they are pushed this much further apart.
const ANTONYM_FACTOR: f32 = 2.0;

/// Vectors for words, from a text or a file.
#[derive(Debug)]
pub(super) struct WordSource {
    /// The language of its words, unless they are starting vectors in several.
    pub(super) language: Language,
    pub(super) space: Space,
    /// From 0 to 1.
    pub(super) trust: f32,
    /// The size of the corpus that the words' counts are out of.
    pub(super) tokens: f32,
    /// Whether its vectors may be built from parts of words, as fastText's are.
    pub(super) may_follow_spelling: bool,
}

/// Vectors for some concepts, a row each.
#[derive(Debug)]
pub(super) struct ConceptSource {
    pub(super) concepts: Vec<ConceptId>,
    pub(super) vectors: Array2<f32>,
    /// From 0 to 1.
    pub(super) trust: f32,
}

/// The sources of a run, by kind. Those of one kind split one share of the cosine.
#[derive(Debug, Default)]
pub(super) struct Sources {
    pub(super) texts: Vec<WordSource>,
    pub(super) word_files: Vec<WordSource>,
    pub(super) concept_files: Vec<ConceptSource>,
}

/// What merging needs of a source.
trait Source {
    fn trust(&self) -> f32;
    /// How many of the graph's words or concepts it knows well.
    fn coverage(&self) -> f32;
    /// Its vectors for the graph's concepts, and its own for the graph's words, if it has any.
    fn vectors(&self, links: &Links<'_>) -> Result<(Array2<f32>, Option<Array2<f32>>)>;
}

pub(super) fn trust_in_count(count: f32) -> f32 {
    count / (count + HALF_TRUSTED_COUNT)
}

impl WordSource {
    /// How often the source uses one of its words, in [`PER_WORDS`] words.
    pub(super) fn frequency(&self, word: WordId) -> f32 {
        self.space.words.counts()[word.index()] as f32 / self.tokens * PER_WORDS
    }
}

impl Source for WordSource {
    fn trust(&self) -> f32 {
        self.trust
    }

    fn coverage(&self) -> f32 {
        self.space.trust(trust_in_count).iter().sum()
    }

    fn vectors(&self, links: &Links<'_>) -> Result<(Array2<f32>, Option<Array2<f32>>)> {
        let (trust, mut words) = (self.space.trust(trust_in_count), self.space.by_graph_word()?);
        let concepts = links.members(&trust).into_means(PRIOR_WEIGHT).times(&words)?;
        Zip::from(words.rows_mut()).and(&trust).par_for_each(|mut word, &trust| word *= trust);
        Ok((concepts, Some(words)))
    }
}

impl Source for ConceptSource {
    fn trust(&self) -> f32 {
        self.trust
    }

    fn coverage(&self) -> f32 {
        self.concepts.len() as f32
    }

    fn vectors(&self, links: &Links<'_>) -> Result<(Array2<f32>, Option<Array2<f32>>)> {
        let rows = self.concepts.iter().zip(0..).map(|(concept, row)| (concept.0, row, 1.0));
        Ok((Sparse::new(links.concept_counts.len(), rows).times(&self.vectors)?, None))
    }
}

impl Sources {
    /// The rows of the model's words and concepts, with the sources merged into the wordnet's.
    pub(super) fn merge(
        &self,
        links: &Links<'_>,
        tuning: Tuning,
        words: &Words,
        mut vectors: Array2<f32>,
    ) -> Result<Array2<f32>> {
        let texts = weighted(&self.texts, tuning.text);
        let word_files = weighted(&self.word_files, tuning.pretrained);
        let concept_files = weighted(&self.concept_files, tuning.concept_vectors);
        let mut sources = [texts, word_files, concept_files].concat();
        sources.retain(|(_, weight)| *weight > 0.0);
        for &(source, weight) in &sources {
            let spread = words.arrange(spread(source, links, tuning)?)? * weight.sqrt();
            vectors =
                joint_principal_components(&[vectors.view(), spread.view()], vectors.ncols())?;
        }
        if !sources.is_empty() {
            normalise_rows(&mut vectors);
        }
        Ok(vectors)
    }
}

/// Each source with its weight in a cosine, where the wordnet has 1.
///
/// Alone, the kind would decide `share * best trust` of a cosine. Its sources split that weight by
/// `(trust * coverage)^2`, so that a poor one takes little from a good one.
fn weighted<S: Source>(sources: &[S], share: f32) -> Vec<(&dyn Source, f32)> {
    let share = share * sources.iter().map(S::trust).fold(0.0, f32::max);
    let merits: Vec<f32> = sources.iter().map(|it| (it.trust() * it.coverage()).powi(2)).collect();
    let scale = share / (1.0 - share) / merits.iter().sum::<f32>().max(f32::MIN_POSITIVE);
    sources.iter().zip(merits).map(|(source, merit)| (source as _, merit * scale)).collect()
}

/// The rows on at most `dimensions` principal axes, each scaled by a power of its variance, at unit
/// length. Trained spaces have a few very wide axes, which a negative `exponent` narrows.
pub(super) fn whiten(
    vectors: &Array2<f32>,
    dimensions: usize,
    exponent: f32,
) -> Result<Array2<f32>> {
    let axes = principal_components(vectors.view(), dimensions.min(vectors.ncols()))?;
    let variances = axes.var_axis(Axis(0), 0.0);
    // Axes that hold next to nothing would otherwise be blown up into noise.
    let least = variances.mean().unwrap_or_default() / 20.0 + f32::MIN_POSITIVE;
    let mut whitened = axes * variances.mapv(|variance| variance.max(least).powf(exponent));
    normalise_rows(&mut whitened);
    Ok(whitened)
}

/// A vector for each concept and each word, in any language, from what a source has for the same
/// or related concepts. It has unit length, or less where the source says little.
fn spread(source: &dyn Source, links: &Links<'_>, tuning: Tuning) -> Result<GraphVectors> {
    let (mut concepts, own) = source.vectors(links)?;
    let related = links.relations.times(&concepts)?;
    concepts.scaled_add(tuning.relations, &related);
    drop(related);
    let mut words = links.senses.times(&concepts)?;
    own.into_iter().for_each(|own| words += &own);
    let lengths =
        [&words, &concepts].map(|rows| rows.map_axis(Axis(1), |row| row.dot(&row).sqrt()));
    normalise_rows(&mut words);
    normalise_rows(&mut concepts);
    links.push_antonyms_apart(&mut words, (ANTONYM_FACTOR * tuning.antonyms).min(0.9))?;
    for (rows, lengths) in [&mut words, &mut concepts].into_iter().zip(&lengths) {
        Zip::from(rows.rows_mut())
            .and(lengths)
            .par_for_each(|mut row, &length| row *= (2.0 * length).min(1.0));
    }
    Ok(GraphVectors { words, concepts })
}
