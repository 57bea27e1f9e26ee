//! What a program needs to fit the weights of guesses.

use lexwalk_core::{Error, Language, Result, WordId};

use super::Guesser;
use super::features::NAMES;
use crate::{Embeddings, Found};

/// A row that an unknown word may stand for, with the evidence for it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct GuessEvidence {
    /// The row, or the head of a compound.
    pub row: WordId,
    /// The other part of a compound.
    pub modifier: Option<WordId>,
    /// How it was found.
    pub found: Found,
    /// The value of each of [`FEATURES`](Self::FEATURES).
    pub features: Vec<f32>,
}

impl GuessEvidence {
    /// The names of the features, in order.
    pub const FEATURES: &[&str] = NAMES;
}

impl Embeddings {
    /// The best candidates for a single word that the model lacks.
    pub fn guess_evidence(&self, language: Language, word: &str) -> Vec<GuessEvidence> {
        let guesser = Guesser::new(self, self.tables(), language, word);
        let spelling = self.normalise(language, word);
        let candidates = guesser.into_iter().flat_map(|guesser| guesser.shortlist(&spelling));
        (candidates.map(|at| {
            let features = at.evidence.0.to_vec();
            GuessEvidence { row: at.row, modifier: at.modifier, found: at.found, features }
        }))
        .collect()
    }

    /// Sets two weights for each of [`GuessEvidence::FEATURES`]: one for a candidate's being the
    /// same word as the query, and one for its being a relative.
    pub fn set_guess_weights(&mut self, weights: &[[f32; 2]]) -> Result<()> {
        let is_finite = weights.as_flattened().iter().all(|weight| weight.is_finite());
        Error::check(is_finite, "a weight", "NaN or infinite", "finite")?;
        let wrong_number =
            |_| Error::parameter("the number of weights", weights.len(), NAMES.len());
        self.constants.words.weights.0 = weights.try_into().map_err(wrong_number)?;
        Ok(())
    }
}
