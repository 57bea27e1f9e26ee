//! The graph as sparse matrices: which senses a word likely has, and what lies next to what.

use lexwalk_core::{Language, Result, WordId};
use lexwalk_mapping::normalise_rows;
use lexwalk_wordnet::{Graph, Relation};
use ndarray::Array2;

use super::sense_weights::{WeightedSense, counted_languages, weigh_senses};
use super::sparse::Sparse;
use crate::function_words::FunctionSenses;
use crate::recipe::largest_language;

/// A word's vector mixes its concepts in proportion to these powers, of one more than each quantity.
/// They are flatter than the senses' probabilities, so that a rare sense still shows in a cosine.
const COUNT_EXPONENT: f32 = 0.75;
const RANK_EXPONENT: f32 = -0.3;
const CONCEPT_COUNT_EXPONENT: f32 = 0.4;
const TRANSLATIONS_EXPONENT: f32 = 0.4;

/// Rows and columns are the graph's word and concept ids.
#[derive(Debug)]
pub(crate) struct Links<'a> {
    /// The model's language with the most senses.
    pub(super) largest: Language,
    /// For each concept, the corpus counts of all its senses.
    pub(super) concept_counts: Vec<f32>,
    /// The senses in the model's languages, by word.
    pub(crate) weighted: Vec<WeightedSense<'a>>,
    /// For each word of the model's languages, the part of its vector that each concept makes.
    pub(crate) senses: Sparse,
    /// For each concept, the mean of those that a relation leads to, gloss links and antonyms aside.
    pub(super) relations: Sparse,
    /// For each word, the mean of its antonyms.
    pub(crate) antonyms: Sparse,
    pub(crate) function: FunctionSenses,
    concepts: usize,
}

impl<'a> Links<'a> {
    /// `strength` scales the evidence for senses; at 0, a word's senses are mixed equally.
    pub(crate) fn new(graph: &'a Graph, languages: &[Language], strength: f32) -> Self {
        let (vocabulary, concepts) = (graph.vocabulary(), graph.concepts());
        let largest = largest_language(graph, languages);
        let mut concept_counts = vec![0.0; concepts];
        for sense in vocabulary.ids().flat_map(|word| graph.senses(word)) {
            concept_counts[sense.concept.index()] += sense.count as f32;
        }

        let function = FunctionSenses::new(graph, languages);
        let mut weighted = weigh_senses(graph, &concept_counts);
        let (counted, mut translations) = (counted_languages(&weighted), vec![0.0; concepts]);
        for WeightedSense { sense, language, .. } in &weighted {
            translations[sense.concept.index()] += f32::from(*language != largest);
        }
        weighted.retain(|sense| languages.contains(&sense.language));
        let entries = |weight: &dyn Fn(&WeightedSense<'_>) -> f32| {
            let entry = |it: &WeightedSense<'_>| (it.sense.word.0, it.sense.concept.0, weight(it));
            let mut entries: Vec<_> = weighted.iter().map(entry).collect();
            function.reweigh(&mut entries);
            entries
        };
        let likely = entries(&|sense| sense.weight);
        let mixed = entries(&|&WeightedSense { sense, language, .. }| {
            let power = |quantity: f32, exponent: f32| (quantity + 1.0).powf(exponent * strength);
            let concept = sense.concept.index();
            let uses = if counted.contains(&language) {
                power(sense.count as f32, COUNT_EXPONENT) * power(sense.rank as f32, RANK_EXPONENT)
            } else {
                power(concept_counts[concept], CONCEPT_COUNT_EXPONENT)
            };
            uses * power(translations[concept], TRANSLATIONS_EXPONENT)
        });
        let senses = Sparse::new(vocabulary.len(), mixed.iter().copied()).into_means(0.0);
        for (sense, (word, concept, weight)) in weighted.iter_mut().zip(likely) {
            (sense.weight, sense.share) =
                (weight, function.share(word, concept).unwrap_or(sense.share));
        }

        let edges = graph
            .edges()
            .filter(|edge| !edge.relation.is_gloss() && edge.relation != Relation::ANTONYM);
        let relations = both_ways(
            concepts,
            edges.map(|edge| (edge.concepts.map(|concept| concept.0), edge.weight)),
        );
        let opposites = |&language| {
            graph
                .antonyms(language)
                .resolve(|language, spelling| vocabulary.find(language, spelling))
        };
        let opposites: Vec<[WordId; 2]> = languages.iter().flat_map(opposites).collect();
        let antonyms = both_ways(
            vocabulary.len(),
            opposites.iter().map(|pair| (pair.map(|word| word.0), 1.0)),
        );
        Self { largest, concept_counts, weighted, senses, relations, antonyms, function, concepts }
    }

    /// Takes from each word this share of the mean of its antonyms, and restores unit length.
    pub(super) fn push_antonyms_apart(&self, words: &mut Array2<f32>, share: f32) -> Result<()> {
        let antonyms = self.antonyms.times(words)?;
        words.scaled_add(-share, &antonyms);
        normalise_rows(words);
        Ok(())
    }

    /// For each concept, its words, weighted by their own `trust` and by how often they mean it.
    pub(super) fn members(&self, trust: &[f32]) -> Sparse {
        let entries = self
            .senses
            .entries()
            .map(|(word, concept, chance)| (concept, word, chance.sqrt() * trust[word as usize]));
        Sparse::new(self.concepts, entries.filter(|&(.., weight)| weight > 0.0))
    }
}

fn both_ways(rows: usize, pairs: impl Iterator<Item = ([u32; 2], f32)> + Clone) -> Sparse {
    Sparse::new(
        rows,
        pairs.flat_map(|([first, second], weight)| {
            [(first, second, weight), (second, first, weight)]
        }),
    )
    .into_means(0.0)
}
