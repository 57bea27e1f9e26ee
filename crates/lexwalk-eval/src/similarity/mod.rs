//! Word pairs with ratings, and how well a model follows them.

mod columns;
mod cross;
mod file;
mod predictions;

use lexwalk_core::{Error, Language, Result, limits, normalise_in};
pub use predictions::{Over, Predictions, SimilarityScores};

/// Two words, and how similar or related people found them.
#[derive(Clone, Debug, PartialEq)]
pub struct RatedPair {
    /// The normalised words, in the order of the set's languages.
    pub words: [String; 2],
    /// The rating, on the set's own scale.
    pub rating: f64,
}

/// Rated word pairs, such as WordSim353, in one language or across two.
///
/// A pair that a file repeats counts each time, as it does in published figures.
#[derive(Clone, Debug, PartialEq)]
pub struct SimilaritySet {
    languages: [Language; 2],
    pairs: Vec<RatedPair>,
}

impl SimilaritySet {
    /// An empty set whose first and second words will be of these languages.
    pub fn new(languages: [Language; 2]) -> Self {
        Self { languages, pairs: Vec::new() }
    }

    /// Normalises two words and adds them. Fails on an empty word or a rating that is not finite.
    pub fn push(&mut self, words: [&str; 2], rating: f64) -> Result<()> {
        Error::check(rating.is_finite(), "a rating", rating, "finite")?;
        let words = [0, 1].map(|side| normalise_in(self.languages[side], words[side]).into_owned());
        for length in words.each_ref().map(String::len) {
            let fits = (1..=limits::WORD_BYTES).contains(&length);
            let expected = format_args!("from 1 to {}", limits::WORD_BYTES);
            Error::check(fits, "a word's length in bytes", length, expected)?;
        }
        self.pairs.push(RatedPair { words, rating });
        Ok(())
    }

    /// The languages of the first and the second words.
    pub fn languages(&self) -> [Language; 2] {
        self.languages
    }

    /// The pairs, in the order of adding.
    pub fn pairs(&self) -> &[RatedPair] {
        &self.pairs
    }

    /// The words of each pair, with their languages.
    pub fn words(&self) -> impl ExactSizeIterator<Item = [(Language, &str); 2]> {
        self.pairs.iter().map(|pair| [0, 1].map(|side| (self.languages[side], &*pair.words[side])))
    }
}
