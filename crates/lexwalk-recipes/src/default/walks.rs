//! The default method's walks: weighted towards informative edges, common concepts and likely senses.

use lexwalk_core::{Result, WordId};
use lexwalk_walk::{Bias, Walks};
use lexwalk_wordnet::{ConceptId, Edge, Graph, Lexicon, Relation};

use super::links::Links;
use crate::Settings;

/// Powers of a concept's count for starting there, and of a sense's count and chance for its word.
const OF_CONCEPT_COUNT: f32 = 0.3;
const OF_SENSE_COUNT: f32 = 0.5;
const OF_SENSE_CHANCE: f32 = 0.3;
/// However many they are, the smaller languages together weigh as much as this many of them.
const MOST_SMALLER_LANGUAGES: f32 = 3.0;

pub(super) fn weighted_walks(
    graph: &Graph,
    links: &Links<'_>,
    settings: &Settings,
    tokens: u64,
) -> Result<Walks> {
    let tuning = settings.tuning;
    let weigh = |edge: Edge| {
        let degrees: f32 =
            edge.concepts.iter().map(|&concept| graph.neighbours(concept).len() as f32).product();
        let kind = match edge.relation {
            Relation::ANTONYM => 0.0,
            relation if relation.is_gloss() => tuning.gloss_weight,
            _ => 1.0,
        };
        edge.weight * kind / degrees.powf(tuning.hub_damping)
    };
    let graph = graph.map_weights(weigh)?;
    let smaller = tuning.smaller_languages
        * (MOST_SMALLER_LANGUAGES / (settings.languages.len() - 1) as f32).min(1.0);
    let weighted = |&language| {
        Some((graph.lexicon(language)?, if language == links.largest { 1.0 } else { smaller }))
    };
    let bias = Likely {
        graph: &graph,
        links,
        lexicons: settings.languages.iter().filter_map(weighted).collect(),
        of_concept_count: OF_CONCEPT_COUNT * tuning.counts,
        of_sense_count: settings.sense_frequency.unwrap_or(OF_SENSE_COUNT * tuning.counts),
    };
    Walks::with_bias(&graph, settings.walks(&settings.languages, tokens), &bias)
}

/// Writes a word at every concept that has one.
struct Likely<'a> {
    graph: &'a Graph,
    links: &'a Links<'a>,
    lexicons: Vec<(&'a Lexicon, f32)>,
    of_concept_count: f32,
    of_sense_count: f32,
}

impl Bias for Likely<'_> {
    fn start(&self, concept: ConceptId) -> f32 {
        // A walk of one word teaches nothing, and would leave that word with a random row.
        let can_walk = !self.graph.neighbours(concept).is_empty();
        f32::from(can_walk)
            * (self.links.concept_counts[concept.index()] + 1.0).powf(self.of_concept_count)
    }

    fn words(&self, concept: ConceptId, choices: &mut Vec<(Option<WordId>, f32)>) {
        for (lexicon, share) in &self.lexicons {
            let first = choices.len();
            for (&word, &count) in lexicon.words(concept).iter().zip(lexicon.counts(concept)) {
                let chance = self.links.senses.get(word.index(), concept.0);
                choices.push((
                    Some(word),
                    (count as f32 + 1.0).powf(self.of_sense_count) * chance.powf(OF_SENSE_CHANCE),
                ));
            }
            let total: f32 = choices[first..].iter().map(|(_, weight)| weight).sum();
            choices[first..].iter_mut().for_each(|(_, weight)| *weight *= share / total);
        }
    }
}
