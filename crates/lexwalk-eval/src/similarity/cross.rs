//! Building a cross-lingual set from two monolingual ones.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use lexwalk_core::{Error, Result};

use super::{RatedPair, SimilaritySet};
use crate::spearman;

/// Translations of a set correlate far above this. It is asked only of enough rows to tell.
const LEAST_AGREEMENT: f64 = 0.4;
const ROWS_TO_TELL: usize = 20;

impl SimilaritySet {
    /// Crosses this monolingual set with its translation, row for row, by the rule of
    /// Camacho-Collados, Pilehvar and Navigli (2015).
    ///
    /// Rows whose two ratings differ by over a quarter of `scale` are dropped. Each other row gives
    /// two pairs, a word of each language in each, with the mean rating. Repeats are averaged.
    /// Fails if a rating is off the scale, or if the rows are plainly not aligned.
    pub fn cross(&self, translation: &Self, scale: RangeInclusive<f64>) -> Result<Self> {
        let (low, high) = scale.clone().into_inner();
        let is_scale = low < high && (high - low).is_finite();
        Error::check(is_scale, "the scale", format_args!("{low} to {high}"), "finite and rising")?;
        let ratings = [self, translation]
            .map(|set| set.pairs.iter().map(|pair| pair.rating).collect::<Vec<_>>());
        for &rating in ratings.iter().flatten() {
            let expected = format_args!("on the scale, from {low} to {high}");
            Error::check(scale.contains(&rating), "a rating", rating, expected)?;
        }
        for [first, second] in [self.languages, translation.languages] {
            let given = format_args!("{first}-{second}");
            Error::check(first == second, "a set to cross", given, "in one language")?;
        }
        let (rows, translated) = (self.pairs.len(), translation.pairs.len());
        let expected = format_args!("{rows}, as in the set that it translates");
        Error::check(rows == translated, "the number of translated rows", translated, expected)?;
        if let Some(agreement) = spearman(&ratings[0], &ratings[1]).filter(|_| rows >= ROWS_TO_TELL)
        {
            Error::check(
                agreement >= LEAST_AGREEMENT,
                "the correlation of the two sets' ratings",
                format_args!("{agreement:.2}"),
                format_args!("{LEAST_AGREEMENT} or more: are their rows in the same order?"),
            )?;
        }
        // A difference of exactly a quarter stays, however its decimals round in binary.
        let widest = (high - low) / 4.0 * (1.0 + 1e-9);
        let mut merged: Vec<([&String; 2], f64, f64)> = Vec::new();
        let mut positions = HashMap::new();
        for (pair, other) in self.pairs.iter().zip(&translation.pairs) {
            if (pair.rating - other.rating).abs() > widest {
                continue;
            }
            for words in [[&pair.words[0], &other.words[1]], [&pair.words[1], &other.words[0]]] {
                let position = *positions.entry(words).or_insert_with(|| {
                    merged.push((words, 0.0, 0.0));
                    merged.len() - 1
                });
                merged[position].1 += pair.rating.midpoint(other.rating);
                merged[position].2 += 1.0;
            }
        }
        let pairs = merged.into_iter().map(|(words, total, count)| RatedPair {
            words: words.map(String::clone),
            rating: total / count,
        });
        Ok(Self {
            languages: [self.languages[0], translation.languages[0]],
            pairs: pairs.collect(),
        })
    }
}
