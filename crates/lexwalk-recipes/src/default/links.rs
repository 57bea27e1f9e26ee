//! The graph as sparse matrices: which senses a word likely has, and what lies next to what.

use lexwalk_core::{Language, WordId};
use lexwalk_wordnet::{Graph, Relation, Sense};

use super::sparse::Sparse;
use crate::function_words::FunctionSenses;
use crate::recipe::largest_language;

/// Powers, of one more than each quantity, that make a sense likelier.
const OF_OWN_COUNT: f32 = 0.75;
const OF_RANK: f32 = -0.3;
const OF_CONCEPT_COUNT: f32 = 0.4;
const OF_TRANSLATIONS: f32 = 0.4;

/// Rows and columns are the graph's word and concept ids.
#[derive(Debug)]
pub(super) struct Links {
    /// The model's language with the most senses.
    pub(super) largest: Language,
    /// For each concept, the corpus counts of all its senses.
    pub(super) concept_counts: Vec<f32>,
    /// For each word of the model's languages, the chance of each of its concepts.
    pub(super) senses: Sparse,
    /// For each concept, the mean of those that a relation leads to, gloss links and antonyms aside.
    pub(super) relations: Sparse,
    /// For each word, the mean of its antonyms.
    pub(super) antonyms: Sparse,
    pub(super) function: FunctionSenses,
    concepts: usize,
}

impl Links {
    /// `strength` scales the evidence for senses; at 0, a word's senses are equally likely.
    pub(super) fn new(graph: &Graph, languages: &[Language], strength: f32) -> Self {
        let (vocabulary, concepts) = (graph.vocabulary(), graph.concepts());
        let largest = largest_language(graph, languages);
        let is_in = |word: WordId, languages: &[Language]| {
            vocabulary.languages_of(word).any(|own| languages.contains(&own))
        };
        let (mut concept_counts, mut translations) = (vec![0.0; concepts], vec![0.0f32; concepts]);
        let mut counted = Vec::new();
        for sense in vocabulary.ids().flat_map(|word| graph.senses(word)) {
            concept_counts[sense.concept.index()] += sense.count as f32;
            translations[sense.concept.index()] += f32::from(!is_in(sense.word, &[largest]));
            if sense.count > 0 && !is_in(sense.word, &counted) {
                counted.extend(vocabulary.languages_of(sense.word));
            }
        }

        // Most wordnets have no counts, and list senses in no order. They borrow the concept's count.
        let likelihood = |sense: &Sense| {
            let power = |quantity: f32, power: f32| (quantity + 1.0).powf(power * strength);
            let use_of_sense = if is_in(sense.word, &counted) {
                power(sense.count as f32, OF_OWN_COUNT) * power(sense.rank as f32, OF_RANK)
            } else {
                power(concept_counts[sense.concept.index()], OF_CONCEPT_COUNT)
            };
            (
                sense.word.0,
                sense.concept.0,
                use_of_sense * power(translations[sense.concept.index()], OF_TRANSLATIONS),
            )
        };
        let mut senses: Vec<_> = vocabulary
            .ids()
            .filter(|&word| is_in(word, languages))
            .flat_map(|word| graph.senses(word))
            .map(likelihood)
            .collect();
        let function = FunctionSenses::new(graph, languages);
        function.reweigh(&mut senses);
        let senses = Sparse::new(vocabulary.len(), senses.iter().copied()).into_means(0.0);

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
        Self { largest, concept_counts, senses, relations, antonyms, function, concepts }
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
