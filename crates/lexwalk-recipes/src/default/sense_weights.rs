//! How likely each sense is, from its counts and from the agreement of its sources.
//!
//! Both P(concept | word) and P(word | concept) are in proportion to a product of powers. The
//! exponents are rounded from a fit of `P(t | w) = Σ P(c | w) P(t | c)` to training dictionaries.

use lexwalk_core::{BLANK, Language};
use lexwalk_wordnet::{Graph, Sense};

/// For P(concept | word), in a language whose senses have corpus counts.
const COUNT_EXPONENT: f32 = 1.05;
const RANK_EXPONENT: f32 = -0.4;
const CONCEPT_SOURCES_EXPONENT: f32 = 0.8;
/// For P(concept | word), in any other language.
const CONCEPT_COUNT_EXPONENT: f32 = 0.65;
const SOURCES_EXPONENT: f32 = 1.1;
const VOTES_EXPONENT: f32 = 1.35;
/// For P(word | concept).
const SHARE_COUNT_EXPONENT: f32 = 1.2;
const SHARE_SOURCES_EXPONENT: f32 = 2.2;
const SHARE_VOTES_EXPONENT: f32 = 0.6;
const SHARE_SENSES_EXPONENT: f32 = 0.2;
const SHARE_LENGTH_EXPONENT: f32 = -0.4;
const SHARE_PHRASE_FACTOR: f32 = 0.07;

/// A sense of the graph with its weights.
#[derive(Clone, Copy, Debug)]
pub(crate) struct WeightedSense<'a> {
    pub(crate) sense: &'a Sense,
    pub(crate) language: Language,
    /// In proportion to P(concept | word).
    pub(crate) weight: f32,
    /// P(word | concept), among the words of its language.
    pub(crate) share: f32,
}

/// Every sense of the graph, by word and then by concept, given each concept's corpus count.
pub(crate) fn weigh_senses<'a>(graph: &'a Graph, concept_counts: &[f32]) -> Vec<WeightedSense<'a>> {
    let vocabulary = graph.vocabulary();
    let mut senses = Vec::new();
    for word in vocabulary.ids() {
        let language = vocabulary.languages_of(word).next().unwrap_or(Language::UNDETERMINED);
        let unweighted = |sense| WeightedSense { sense, language, weight: 0.0, share: 0.0 };
        senses.extend(graph.senses(word).iter().map(unweighted));
    }
    let counted = counted_languages(&senses);
    senses.sort_unstable_by_key(|it| (it.sense.concept, it.language, it.sense.word));
    for of_concept in senses.chunk_by_mut(|a, b| a.sense.concept == b.sense.concept) {
        let concept_count = concept_counts[of_concept[0].sense.concept.index()];
        let concept_sources =
            count_sources(of_concept.iter().fold(0, |all, it| all | it.sense.sources));
        for synonyms in of_concept.chunk_by_mut(|a, b| a.language == b.language) {
            let mut words_of_source = [0_u32; u64::BITS as usize];
            let bits = synonyms.iter().flat_map(|it| source_numbers(it.sense));
            bits.for_each(|source| words_of_source[source] += 1);
            for WeightedSense { sense, language, weight, share } in &mut *synonyms {
                // Each source splits one vote among the words that it gives the concept.
                let votes: f32 =
                    source_numbers(sense).map(|it| 1.0 / words_of_source[it] as f32).sum();
                let (count, sources) = (sense.count as f32 + 1.0, count_sources(sense.sources));
                // Most wordnets have no counts, and list senses in no order.
                *weight = if counted.contains(language) {
                    count.powf(COUNT_EXPONENT)
                        * (sense.rank as f32 + 1.0).powf(RANK_EXPONENT)
                        * concept_sources.powf(CONCEPT_SOURCES_EXPONENT)
                } else {
                    (concept_count + 1.0).powf(CONCEPT_COUNT_EXPONENT)
                        * sources.powf(SOURCES_EXPONENT)
                        * votes.powf(VOTES_EXPONENT)
                };
                let spelling = vocabulary.spelling(sense.word);
                *share = count.powf(SHARE_COUNT_EXPONENT)
                    * sources.powf(SHARE_SOURCES_EXPONENT)
                    * votes.powf(SHARE_VOTES_EXPONENT)
                    * (graph.senses(sense.word).len() as f32).powf(SHARE_SENSES_EXPONENT)
                    * (spelling.chars().count().max(4) as f32).powf(SHARE_LENGTH_EXPONENT)
                    * if spelling.contains(BLANK) { SHARE_PHRASE_FACTOR } else { 1.0 };
            }
            let total: f32 = synonyms.iter().map(|it| it.share).sum();
            synonyms.iter_mut().for_each(|it| it.share /= total);
        }
    }
    senses.sort_unstable_by_key(|it| (it.sense.word, it.sense.concept));
    senses
}

/// The languages in which some sense has a corpus count.
pub(crate) fn counted_languages(senses: &[WeightedSense<'_>]) -> Vec<Language> {
    let mut counted = Vec::new();
    for WeightedSense { sense, language, .. } in senses {
        if sense.count > 0 && !counted.contains(language) {
            counted.push(*language);
        }
    }
    counted
}

/// The number of sources with these bits. Data that names none is one source.
pub(crate) fn count_sources(bits: u64) -> f32 {
    bits.count_ones().max(1) as f32
}

fn source_numbers(sense: &Sense) -> impl Iterator<Item = usize> + use<> {
    let without_lowest = |rest: &u64| Some(rest & (rest - 1)).filter(|&rest| rest != 0);
    let rests = std::iter::successors(Some(sense.sources.max(1)), without_lowest);
    rests.map(|rest| rest.trailing_zeros() as usize)
}
