//! A model's cosines for a set, and the scores that follow from them.

use lexwalk_core::io::check_column_order;
use lexwalk_core::{Error, Result};
use lexwalk_vectors::{Embeddings, Found};
use serde::{Deserialize, Serialize};

use super::{RatedPair, SimilaritySet};
use crate::{Bootstrap, Comparison, Interval, Lookup, pearson, spearman};

/// The pairs that a correlation is taken over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Over {
    /// Those whose two words are in the vocabulary.
    Exact,
    /// Those whose two words got a vector.
    Covered,
    /// Every pair. Those that are not covered get the median of the others' cosines.
    All,
}

/// How well a model follows a set's ratings. Correlations are `None` where they are undefined.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SimilarityScores {
    /// How words got their vectors.
    pub lookup: Lookup,
    /// The number of pairs in the set.
    pub pairs: usize,
    /// The pairs whose two words got a vector.
    pub covered: usize,
    /// The covered pairs whose two words are in the vocabulary.
    pub exact: usize,
    /// Spearman's correlation over the covered pairs.
    pub spearman: Option<f64>,
    /// Pearson's correlation over the covered pairs.
    pub pearson: Option<f64>,
    /// Spearman's correlation over the exact pairs.
    pub spearman_exact: Option<f64>,
    /// Spearman's correlation over every pair.
    pub spearman_all: Option<f64>,
    /// Pearson's correlation over every pair.
    pub pearson_all: Option<f64>,
    /// What a pair that is not covered scores: the median cosine of those that are.
    pub neutral: Option<f64>,
}

/// A model's cosine for each pair of a set that it covers.
#[derive(Clone, Debug)]
pub struct Predictions<'a> {
    set: &'a SimilaritySet,
    lookup: Lookup,
    predictions: Vec<Option<Prediction>>,
}

#[derive(Clone, Copy, Debug)]
struct Prediction {
    cosine: f64,
    is_exact: bool,
}

impl SimilaritySet {
    /// Looks up every pair. Fails if the model lacks one of the set's languages, or if the set's
    /// words show that they were named in the wrong order.
    pub fn predict(&self, model: &Embeddings, lookup: Lookup) -> Result<Predictions<'_>> {
        self.languages.iter().try_for_each(|&language| model.check_language(language))?;
        let known = |language, word: &str| model.find(language, word).is_some();
        check_column_order("the similarity set", self.words(), known)?;
        let predict = |pair: &RatedPair| {
            let answer =
                |side: usize| lookup.answer(model, self.languages[side], &pair.words[side]);
            let (first, second) = (answer(0)?, answer(1)?);
            let is_exact = [first.found, second.found] == [Found::Exact; 2];
            Some(Prediction { cosine: first.cosine(&second).into(), is_exact })
        };
        let predictions = self.pairs.iter().map(predict).collect();
        Ok(Predictions { set: self, lookup, predictions })
    }
}

impl Predictions<'_> {
    /// The cosine of each of the set's pairs, in order, or `None` where it is not covered.
    pub fn cosines(&self) -> impl ExactSizeIterator<Item = Option<f64>> {
        self.predictions.iter().map(|prediction| prediction.map(|prediction| prediction.cosine))
    }

    /// The correlations, with their coverage.
    pub fn scores(&self) -> SimilarityScores {
        let [exact, covered, all] =
            [Over::Exact, Over::Covered, Over::All].map(|over| self.columns(over));
        SimilarityScores {
            lookup: self.lookup,
            pairs: self.predictions.len(),
            covered: covered.0.len(),
            exact: exact.0.len(),
            spearman: spearman(&covered.0, &covered.1),
            pearson: pearson(&covered.0, &covered.1),
            spearman_exact: spearman(&exact.0, &exact.1),
            spearman_all: spearman(&all.0, &all.1),
            pearson_all: pearson(&all.0, &all.1),
            neutral: self.neutral(),
        }
    }

    /// The percentile bootstrap interval of Spearman's correlation, if that is defined.
    pub fn interval(&self, over: Over, bootstrap: &Bootstrap) -> Option<Interval> {
        let (ratings, cosines) = self.columns(over);
        bootstrap.interval(&ratings, &cosines)
    }

    /// A paired bootstrap test against another model, on the pairs that both cover.
    ///
    /// It is `None` if a correlation over those is undefined. Fails on predictions for another set.
    pub fn compare(
        &self,
        other: &Predictions<'_>,
        bootstrap: &Bootstrap,
    ) -> Result<Option<Comparison>> {
        Error::check(self.set == other.set, "the other model's set", "different", "the same")?;
        let rows = self.set.pairs.iter().zip(self.cosines().zip(other.cosines()));
        let (ratings, first, second): (Vec<_>, Vec<_>, Vec<_>) = rows
            .filter_map(|(pair, (first, second))| Some((pair.rating, first?, second?)))
            .collect();
        Ok(bootstrap.compare(&ratings, [&first, &second]))
    }

    fn neutral(&self) -> Option<f64> {
        let mut cosines: Vec<f64> = self.cosines().flatten().collect();
        cosines.sort_unstable_by(f64::total_cmp);
        let lower = cosines[cosines.len().checked_sub(1)? / 2];
        Some(lower.midpoint(cosines[cosines.len() / 2]))
    }

    /// The ratings and the cosines of some pairs.
    fn columns(&self, over: Over) -> (Vec<f64>, Vec<f64>) {
        let neutral = if over == Over::All { self.neutral() } else { None };
        let row = |(pair, prediction): (&RatedPair, &Option<Prediction>)| {
            let counted =
                prediction.filter(|prediction| prediction.is_exact || over != Over::Exact);
            Some((pair.rating, counted.map(|prediction| prediction.cosine).or(neutral)?))
        };
        self.set.pairs.iter().zip(&self.predictions).filter_map(row).unzip()
    }
}
