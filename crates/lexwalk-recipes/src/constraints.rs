//! Mining constraints from a graph, as for the paper's Table 3.

use lexwalk_core::{Language, Result, WordPairs};
use lexwalk_wordnet::Graph;
use serde::{Deserialize, Serialize};

/// Which pairs of words that share a concept become constraints.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Constraints {
    /// Pairs within a language.
    Synonyms,
    /// Pairs across languages.
    Translations,
    /// Both kinds, as in the paper.
    #[default]
    Both,
}

impl Constraints {
    /// The distinct pairs of this kind among some languages.
    pub fn mine(self, graph: &Graph, languages: &[Language]) -> Result<WordPairs> {
        let mut pairs = WordPairs::new();
        for (position, &language) in languages.iter().enumerate() {
            if self != Self::Translations {
                pairs.extend(&graph.synonyms(language))?;
            }
            if self != Self::Synonyms {
                for &other in &languages[position + 1..] {
                    pairs.extend(&graph.translations(language, other))?;
                }
            }
        }
        Ok(pairs)
    }
}
