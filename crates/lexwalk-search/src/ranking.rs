//! The constants that an index's answers depend on.

use lexwalk_core::{Error, Result};
use serde::{Deserialize, Serialize};

macro_rules! ranking {
    ($($(#[$doc:meta])* $name:ident = $value:expr, up to $most:expr;)*) => {
        /// How an [`Index`](crate::Index) weighs words and scores documents.
        ///
        /// A saved index stores them, so it ranks the same after the defaults change.
        #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
        #[non_exhaustive]
        pub struct Ranking {
            $($(#[$doc])* pub $name: f32,)*
        }

        impl Default for Ranking {
            fn default() -> Self {
                Self { $($name: $value,)* }
            }
        }

        impl Ranking {
            pub(crate) fn check(&self) -> Result<()> {
                $(
                    let is_valid = (0.0..=$most).contains(&self.$name);
                    let expected = format_args!("from 0 to {}", $most);
                    Error::check(is_valid, stringify!($name), self.$name, expected)?;
                )*
                Ok(())
            }
        }
    };
}

ranking! {
    /// How many documents the first pass keeps, beyond those asked for.
    shortlist = 100.0, up to 1e6;
    /// The model's word frequencies count as much as this many documents.
    prior_documents = 30.0, up to 1e6;
    /// A word that a share `r` of the documents has weighs `ln(1 + 1 / r)` to this power.
    idf_exponent = 1.0, up to 4.0;
    /// The factor for a pronoun, a preposition or the like.
    function_word = 0.9, up to 4.0;
    /// The factor for a phrase or a code, whose parts count too.
    phrase = 0.4, up to 4.0;
    /// A word's less likely lemma counts by its probability over the likeliest's, to this power.
    reading_exponent = 0.3, up to 4.0;
    /// A guessed word counts by the confidence in it, to this power.
    confidence_exponent = 0.3, up to 4.0;
    /// Words with a lower cosine are not alike at all.
    min_cosine = 0.2, up to 0.9;
    /// The similarity of two words whose cosine is 1.
    vector = 0.9, up to 1.0;
    /// The similarity rises from `min_cosine` to 1 by this power.
    vector_exponent = 1.0, up to 4.0;
    /// The similarity of two words that have the same senses with the same probabilities.
    concept = 0.8, up to 1.0;
    /// It falls with the Bhattacharyya coefficient of their senses, to this power.
    concept_exponent = 0.5, up to 4.0;
    /// The similarity of ordinary words of two languages that are spelled the same or nearly so.
    cognate = 0.6, up to 1.0;
    /// Spellings are not alike unless more than this share of their letters needs no edit.
    min_likeness = 0.5, up to 0.9;
    /// The similarity of a name with itself under an ending, in another script, or misspelt.
    variant = 0.85, up to 1.0;
    /// The most that the share of the passage that matches can raise a score by, as a multiple.
    precision = 2.3, up to 10.0;
    /// With this many words in the query it counts half of that, as few keywords cover no passage.
    keywords = 2.0, up to 100.0;
    /// The weight that each passage is taken to have unmatched, which holds back very short ones.
    unmatched = 2.0, up to 100.0;
    /// How much the cosine of the query with the passage counts.
    cosine = 0.6, up to 4.0;
    /// How much it counts that neighbours in the query match neighbours in the passage.
    proximity = 0.3, up to 4.0;
}

impl Ranking {
    /// The weight of a word that `count` of all `documents` have, and that has a `share` of the
    /// tokens of its language at large.
    pub(crate) fn idf(&self, count: f32, documents: usize, share: f32) -> f32 {
        const WORDS_A_DOCUMENT: f32 = 10.0;
        let expected = self.prior_documents * (share * WORDS_A_DOCUMENT).min(1.0);
        let rate = (count + expected + 0.5) / (documents as f32 + self.prior_documents + 0.5);
        rate.recip().ln_1p().powf(self.idf_exponent)
    }
}
