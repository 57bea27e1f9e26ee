//! The balance of a hybrid corpus (section 5.4 of the paper).

use lexwalk_core::{Error, Language, Result, Vocabulary};
use serde::{Deserialize, Serialize};

/// The tokens of walks, and of text in each language, that make a balanced hybrid corpus.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct HybridBudgets {
    /// The tokens of walks, in all languages together.
    pub walks: u64,
    /// The tokens of text in each language.
    pub texts: Vec<(Language, u64)>,
}

impl HybridBudgets {
    /// Gives walks half of `total`, and each language the text that brings it to an equal share.
    ///
    /// `walk_shares` are the languages' shares of the walks, on any scale: see [`language_shares`].
    /// A language that the walks alone take past its share gets no text.
    ///
    /// ```
    /// # use lexwalk_core::Language;
    /// # use lexwalk_text::HybridBudgets;
    /// let (english, basque) = (Language::ENGLISH, "eu".parse()?);
    /// let budgets = HybridBudgets::solve(320, &[(english, 0.8), (basque, 0.2)])?;
    /// assert_eq!((budgets.walks, budgets.texts), (160, vec![(english, 32), (basque, 128)]));
    /// # Ok::<(), lexwalk_core::Error>(())
    /// ```
    pub fn solve(total: u64, walk_shares: &[(Language, f64)]) -> Result<Self> {
        Error::check(total >= 2, "tokens", total, "2 or more")?;
        for &(_, share) in walk_shares {
            Error::check(share >= 0.0, "a language's share of the walks", share, "0 or more")?;
        }
        let sum: f64 = walk_shares.iter().map(|&(_, share)| share).sum();
        let usable = sum > 0.0 && sum.is_finite();
        Error::check(usable, "the sum of the languages' shares", sum, "finite and above 0")?;
        let walks = total / 2;
        let each = total as f64 / walk_shares.len() as f64;
        let text = |share: f64| (each - share / sum * walks as f64).max(0.0).round() as u64;
        let texts = walk_shares.iter().map(|&(language, share)| (language, text(share))).collect();
        Ok(Self { walks, texts })
    }
}

/// Each language's share of a vocabulary's counts. A shared row's count is divided evenly.
pub fn language_shares(vocabulary: &Vocabulary) -> Vec<(Language, f64)> {
    let total: f64 = vocabulary.counts().iter().map(|&count| count as f64).sum();
    let mut shares: Vec<_> =
        vocabulary.languages().iter().map(|&language| (language, 0.0)).collect();
    for (id, &count) in vocabulary.ids().zip(vocabulary.counts()) {
        let owners = vocabulary.languages_of(id);
        let each = count as f64 / owners.clone().count() as f64 / total.max(1.0);
        for (language, share) in &mut shares {
            if owners.clone().any(|owner| owner == *language) {
                *share += each;
            }
        }
    }
    shares
}
