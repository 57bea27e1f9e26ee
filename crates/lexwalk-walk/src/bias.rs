//! Where walks start and what they write.

use lexwalk_core::WordId;
use lexwalk_graph::{ConceptId, Lexicon};

/// Weights for a walk's choices of start and word. The graph's weights govern its steps.
///
/// Weights must be finite and not negative. Only their proportions matter.
pub trait Bias: Sync {
    /// The weight of starting at a concept.
    fn start(&self, _concept: ConceptId) -> f32 {
        1.0
    }

    /// Lists what a visit to a concept may write: words of the graph, or `None` for nothing.
    fn words(&self, concept: ConceptId, choices: &mut Vec<(Option<WordId>, f32)>);
}

/// Algorithm 2: any language alike, then one of the concept's words in it, if it has any.
pub(crate) struct LanguageThenWord<'g> {
    pub(crate) lexicons: Vec<&'g Lexicon>,
    pub(crate) sense_frequency: f32,
}

impl Bias for LanguageThenWord<'_> {
    fn words(&self, concept: ConceptId, choices: &mut Vec<(Option<WordId>, f32)>) {
        let mut silence = 0.0;
        for lexicon in &self.lexicons {
            let weights = lexicon
                .counts(concept)
                .iter()
                .map(|&count| (count as f32 + 1.0).powf(self.sense_frequency));
            let total: f32 = weights.clone().sum();
            choices.extend(
                lexicon
                    .words(concept)
                    .iter()
                    .zip(weights)
                    .map(|(&word, weight)| (Some(word), weight / total)),
            );
            silence += f32::from(lexicon.words(concept).is_empty());
        }
        choices.push((None, silence));
    }
}
