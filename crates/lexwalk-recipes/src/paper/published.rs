//! The figures that the paper prints.

use lexwalk_core::Language;
use serde::Deserialize;

use super::sets::{NamedSet, is_same_pair};
use crate::Method;

#[derive(Debug, Deserialize)]
pub(super) struct Published {
    wordnets: Vec<Wordnet>,
    pairs: Vec<Pair>,
    sets: Vec<Set>,
}

/// Tables 2 and 3.
#[derive(Debug, Deserialize)]
pub(super) struct Wordnet {
    language: Language,
    pub(super) words: f64,
    pub(super) concepts: f64,
    pub(super) synonyms: f64,
}

/// Table 3, and Table 7 in millions of tokens.
#[derive(Debug, Deserialize)]
struct Pair {
    languages: [Language; 2],
    translations: f64,
    text: [f64; 2],
    walks: [f64; 2],
}

/// Tables 5, 6, 8 and 10.
#[derive(Debug, Deserialize)]
struct Set {
    languages: [Language; 2],
    name: String,
    /// In the order of [`Method::of_the_paper`].
    spearman: [f64; 9],
    nasari: Option<f64>,
}

impl Published {
    pub(super) fn new() -> Self {
        serde_json::from_str(include_str!("published.json")).expect("the figures are well formed")
    }

    pub(super) fn wordnet(&self, language: Language) -> Option<&Wordnet> {
        self.wordnets.iter().find(|wordnet| wordnet.language == language)
    }

    pub(super) fn translations(&self, languages: [Language; 2]) -> Option<f64> {
        Some(self.pair(languages)?.translations)
    }

    /// The millions of tokens of text and of walks that one language has in a hybrid corpus.
    pub(super) fn hybrid(&self, languages: [Language; 2], language: Language) -> Option<[f64; 2]> {
        let pair = self.pair(languages)?;
        let side = pair.languages.iter().position(|&side| side == language)?;
        Some([pair.text[side], pair.walks[side]])
    }

    pub(super) fn spearman(&self, set: &NamedSet, method: Method) -> Option<f64> {
        Some(self.set(set)?.spearman[Method::of_the_paper().position(|known| known == method)?])
    }

    pub(super) fn nasari(&self, set: &NamedSet) -> Option<f64> {
        self.set(set)?.nasari
    }

    fn pair(&self, languages: [Language; 2]) -> Option<&Pair> {
        self.pairs.iter().find(|pair| is_same_pair(pair.languages, languages))
    }

    fn set(&self, wanted: &NamedSet) -> Option<&Set> {
        self.sets.iter().find(|set| wanted.is(&set.name, set.languages))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_figures_add_up_to_the_papers_own_means_and_totals() {
        let published = Published::new();
        // These are Table 9's, except that it prints 52.2 for jointc-txt and 58.2 for map-kb, which
        // are not the means of the paper's own Tables 5 and 6.
        for (method, mean) in
            [58.3, 46.0, 51.8, 58.9, 60.0, 60.3, 62.8, 63.8, 65.3].iter().enumerate()
        {
            let total: f64 = published.sets.iter().map(|set| set.spearman[method]).sum();
            assert!((total / 12.0 - mean).abs() < 0.11, "{method}: {}", total / 12.0);
        }
        let nasari: f64 = published.sets.iter().filter_map(|set| set.nasari).sum();
        assert!((nasari / 7.0 - 54.7).abs() < 0.05);
        let constraints = published.pairs.iter().map(|pair| {
            let synonyms =
                pair.languages.map(|language| published.wordnet(language).unwrap().synonyms);
            (synonyms[0] + synonyms[1] + pair.translations) as u32
        });
        assert!(constraints.eq([167_624, 135_888, 202_975, 277_065, 358_953, 372_310]));
        let tokens = published
            .pairs
            .iter()
            .map(|pair| pair.text.iter().chain(&pair.walks).sum::<f64>() as u32);
        assert!(tokens.eq([320, 320, 760, 320, 760, 860]));
    }
}
