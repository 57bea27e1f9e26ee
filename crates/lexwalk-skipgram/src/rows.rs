//! Which words are trained, in which rows, and how often each is kept or drawn as a negative.

use std::sync::atomic::{AtomicBool, Ordering};

use lexwalk_core::draws::Draws;
use lexwalk_core::{Vocabulary, WordId};

use crate::{Error, Result, Settings};

/// What becomes of a word of the corpus.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Fate {
    pub(crate) row: u32,
    /// An occurrence is kept if 31 random bits are under this; 0 for a word with no row.
    pub(crate) keep_below: u32,
}

/// The trained words, commonest first.
#[derive(Debug)]
pub(crate) struct Rows {
    /// Each row's word in the corpus.
    pub(crate) words: Vec<WordId>,
    /// For each word of the corpus.
    pub(crate) fates: Vec<Fate>,
    /// Each row's share of the tokens that subsampling keeps.
    pub(crate) shares: Vec<f32>,
    pub(crate) noise: Draws,
    /// For each word of the corpus, whether it has come up: a random corpus may miss some.
    pub(crate) seen: Vec<AtomicBool>,
}

impl Rows {
    pub(crate) fn new(vocabulary: &Vocabulary, settings: &Settings) -> Result<Self> {
        let words = vocabulary.commonest(settings.min_count.max(1));
        let counts: Vec<f64> =
            words.iter().map(|word| vocabulary.counts()[word.index()] as f64).collect();
        if words.is_empty() {
            return Err(Error::NoWords { min_count: settings.min_count });
        }
        let weights = counts.iter().map(|count| count.powf(settings.noise_power) as f32);
        let noise = Draws::new(1, |_, choices| choices.extend((0..).zip(weights.clone())))?;
        let threshold = settings.subsample * counts.iter().sum::<f64>();
        let kept = |count: f64| {
            if threshold > 0.0 {
                ((threshold / count).sqrt() + threshold / count).min(1.0)
            } else {
                1.0
            }
        };
        let mut fates = vec![Fate::default(); vocabulary.len()];
        for (row, (word, &count)) in words.iter().zip(&counts).enumerate() {
            fates[word.index()] = Fate {
                row: row as u32,
                keep_below: (kept(count) * f64::from(1u32 << 31)).ceil() as u32,
            };
        }
        let tokens: f64 = counts.iter().map(|&count| count * kept(count)).sum();
        let shares = counts.iter().map(|&count| (count * kept(count) / tokens) as f32).collect();
        Ok(Self {
            words,
            fates,
            shares,
            noise,
            seen: vocabulary.ids().map(|_| AtomicBool::new(false)).collect(),
        })
    }

    pub(crate) fn len(&self) -> usize {
        self.words.len()
    }

    pub(crate) fn row_of(&self, word: WordId) -> Option<u32> {
        let fate = self.fates[word.index()];
        (fate.keep_below > 0).then_some(fate.row)
    }

    #[inline]
    pub(crate) fn mark_seen(&self, word: WordId) {
        // Reading first keeps the cache line shared between cores.
        if !self.was_seen(word) {
            self.seen[word.index()].store(true, Ordering::Relaxed);
        }
    }

    #[inline]
    pub(crate) fn was_seen(&self, word: WordId) -> bool {
        self.seen[word.index()].load(Ordering::Relaxed)
    }
}

#[cfg(test)]
mod tests {
    use lexwalk_core::Language;

    use super::*;

    #[test]
    fn subsampling_keeps_words_as_word2vec_does() {
        let mut vocabulary = Vocabulary::new();
        for (word, count) in [("rare", 100), ("common", 9900)] {
            vocabulary.add(Language::ENGLISH, word, count).unwrap();
        }
        let rows =
            Rows::new(&vocabulary, &Settings { subsample: 0.0099, ..Settings::default() }).unwrap();
        let kept = |word: usize| f64::from(rows.fates[word].keep_below) / 2f64.powi(31);
        assert_eq!((kept(0), rows.fates[0].row), (1.0, 1));
        assert!((kept(1) - 0.11).abs() < 1e-6);
    }
}
