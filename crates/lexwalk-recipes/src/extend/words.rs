//! The senses, counts and vectors of the words that an input mentions.

use std::collections::{BTreeSet, HashMap};

use lexwalk_core::{Language, WordId};
use lexwalk_vectors::{Embeddings, Sense};
use lexwalk_wordnet::{ConceptId, Graph};
use ndarray::{Array1, aview1};
use rayon::prelude::*;

use super::addition::{Addition, Borrowed};
use super::concepts::ConceptVectors;
use super::graphs::number;
use crate::Tuning;
use crate::default::{Links, WeightedSense, estimate_frequencies, unit};

/// A term's new sense weighs this much beside the word's likeliest, which stays the likeliest.
const TERM_WEIGHT: f32 = 0.5;
/// A term's share beside all the other words of its concept, which have 1 together.
const TERM_SHARE: f32 = 1.5;
/// The least count of a new word in a known language: about that of a wordnet's median word.
const MIN_COUNT: f32 = 500.0;
/// The part that a first sense gets in the vector of a word that only a text had.
const FIRST_SENSE_SHARE: f32 = 0.5;

/// A word as the extended model is to have it.
pub(super) struct Change<'a> {
    pub(super) language: Language,
    pub(super) spelling: &'a str,
    /// Its row, if the model has it.
    pub(super) row: Option<WordId>,
    pub(super) count: u64,
    /// `None` if it keeps the one that it has.
    pub(super) vector: Option<Vec<f32>>,
    /// All its senses, old and new.
    pub(super) senses: Vec<ChangedSense<'a>>,
}

pub(super) struct ChangedSense<'a> {
    pub(super) concept: ConceptId,
    /// The sense as the model has it, if it does.
    pub(super) known: Option<Sense<'a>>,
    /// The bits of the addition's sources that give it. A new sense with none is a function word's.
    pub(super) given_by: u64,
    pub(super) written: &'a str,
    pub(super) count: u32,
    pub(super) weight: f32,
    pub(super) share: f32,
}

/// All that decides a word.
pub(super) struct Evidence<'a> {
    pub(super) model: &'a Embeddings,
    pub(super) addition: &'a Addition,
    /// The addition's surroundings, and their links.
    pub(super) graph: &'a Graph,
    pub(super) links: &'a Links<'a>,
    pub(super) concepts: &'a ConceptVectors<'a>,
    /// The languages that the graph has whole, so that its frequencies hold for them.
    pub(super) renewed: &'a [Language],
    pub(super) tuning: Tuning,
}

impl<'a> Evidence<'a> {
    /// The words that the addition mentions, and the function words that gain a sense.
    pub(super) fn changes(&self) -> Vec<Change<'a>> {
        let frequencies = estimate_frequencies(self.graph, self.links);
        let function_words: BTreeSet<_> = self.links.function.words().collect();
        let words: Vec<_> =
            self.links.weighted.chunk_by(|a, b| a.sense.word == b.sense.word).collect();
        let (changed, kept): (Vec<_>, Vec<_>) =
            words.into_par_iter().partition(|senses| self.is_changed(senses));
        let scales = self.share_scales(&kept);
        let change = |senses: &'a [WeightedSense<'a>]| {
            let (word, language) = (senses[0].sense.word, senses[0].language);
            let (spelling, row) = (self.graph.vocabulary().spelling(word), self.row(senses));
            let borrowed = self.addition.borrowed.get(&word);
            let borrowed = borrowed.filter(|_| !function_words.contains(&word));
            let senses = self.senses(senses, row, borrowed, &scales);
            let known_count = row.map(|row| self.model.counts()[row.index()]);
            let count = match (borrowed, known_count) {
                (Some(borrowed), _) => borrowed.count.max(known_count.unwrap_or(0)),
                _ if self.renewed.contains(&language) => frequencies[word.index()],
                (None, Some(count)) => count,
                (None, None) => self.count_by_synonyms(language, &senses),
            };
            let vector = self.vector(word, row, &senses, borrowed).map(|own| own.to_vec());
            Change { language, spelling, row, count, vector, senses }
        };
        changed.into_par_iter().map(change).collect()
    }

    fn row(&self, senses: &[WeightedSense<'_>]) -> Option<WordId> {
        self.model.find(senses[0].language, self.graph.vocabulary().spelling(senses[0].sense.word))
    }

    fn known_sense(&self, row: Option<WordId>, concept: ConceptId) -> Option<Sense<'a>> {
        self.model.senses_of(row?).find(|sense| number(sense.concept()) == concept)
    }

    /// The senses that the addition gives a word of the graph.
    fn given(&self, word: WordId) -> &'a [lexwalk_wordnet::Sense] {
        let graph = &self.addition.graph;
        if word.index() < graph.vocabulary().len() { graph.senses(word) } else { &[] }
    }

    fn is_changed(&self, senses: &[WeightedSense<'_>]) -> bool {
        let gains_sense = || {
            let row = self.row(senses);
            senses.iter().any(|own| self.known_sense(row, own.sense.concept).is_none())
        };
        !self.given(senses[0].sense.word).is_empty()
            || self.renewed.contains(&senses[0].language) && gains_sense()
    }

    /// For a concept and a language, the factor that makes the graph's shares comparable with
    /// those that the unchanged words have in the model.
    fn share_scales(&self, kept: &[&[WeightedSense<'_>]]) -> HashMap<(ConceptId, Language), f32> {
        let mut sums = HashMap::<_, [f32; 2]>::new();
        let languages = self.addition.graph.languages();
        for senses in kept.iter().filter(|senses| languages.contains(&senses[0].language)) {
            let row = self.row(senses);
            for own in *senses {
                let Some(known) = self.known_sense(row, own.sense.concept) else { continue };
                let sum = sums.entry((own.sense.concept, own.language)).or_default();
                *sum = [sum[0] + known.share(), sum[1] + own.share];
            }
        }
        sums.into_iter().map(|(key, [stored, weighed])| (key, stored / weighed)).collect()
    }

    /// A wordnet's words are weighed afresh, as in training. A word that only a glossary or a
    /// dictionary mentions keeps the weights that it has.
    fn senses(
        &self,
        senses: &'a [WeightedSense<'a>],
        row: Option<WordId>,
        borrowed: Option<&Borrowed>,
        scales: &HashMap<(ConceptId, Language), f32>,
    ) -> Vec<ChangedSense<'a>> {
        let (given, preferred) = (self.given(senses[0].sense.word), self.addition.preferred);
        let likeliest = row.and_then(|row| self.model.senses_of(row).next());
        let is_only_term =
            !given.is_empty() && given.iter().all(|own| own.sources & !preferred == 0);
        let keeps_weights = borrowed.is_some() || is_only_term && likeliest.is_some();
        let sense = |&WeightedSense { sense, language, weight, share }: &WeightedSense<'a>| {
            let concept = sense.concept;
            let known = self.known_sense(row, concept);
            let given_by =
                given.iter().find(|own| own.concept == concept).map_or(0, |own| own.sources);
            let stored = known.map(|known| [known.probability(), known.share()]);
            let lent = borrowed.and_then(|borrowed| borrowed.senses.get(&concept).copied());
            let [weight, share] = match (stored, lent) {
                _ if !keeps_weights => {
                    [weight, share * scales.get(&(concept, language)).unwrap_or(&1.0)]
                }
                (Some(stored), Some(lent)) => [stored[0] + lent[0], stored[1].max(lent[1])],
                (Some(only), None) | (None, Some(only)) => only,
                (None, None) => [TERM_WEIGHT * likeliest.map_or(1.0, Sense::probability), share],
            };
            ChangedSense {
                concept,
                known,
                given_by,
                written: known.map_or_else(|| self.graph.written_form(sense), Sense::written),
                count: sense.count,
                weight,
                share: if given_by & preferred == 0 { share } else { TERM_SHARE },
            }
        };
        senses.iter().map(sense).collect()
    }

    /// A new word of a known language takes its share of the uses of its concepts in that language.
    fn count_by_synonyms(&self, language: Language, senses: &[ChangedSense<'_>]) -> u64 {
        let uses = |sense: &ChangedSense<'_>| {
            let synonyms = self.concepts.known.get(sense.concept.index())?.senses(language);
            let uses =
                |own: Sense<'_>| self.model.counts()[own.word().index()] as f32 * own.probability();
            Some(synonyms.map(uses).sum::<f32>() * sense.share / (1.0 + sense.share))
        };
        senses.iter().filter_map(uses).sum::<f32>().max(MIN_COUNT) as u64
    }

    /// `(1 - p) * old + p * new`, where `new` stands for the senses that the word gains and `p` is
    /// their part of its mixture. So a known word keeps what it learned from walks and text.
    fn vector(
        &self,
        word: WordId,
        row: Option<WordId>,
        senses: &[ChangedSense<'_>],
        borrowed: Option<&Borrowed>,
    ) -> Option<Array1<f32>> {
        let gained: Vec<_> = senses.iter().filter(|own| own.known.is_none()).collect();
        if gained.is_empty() {
            return None;
        }
        let (new, part) = match borrowed {
            Some(borrowed) => {
                let weight = |sense: &ChangedSense<'_>| sense.weight;
                let part = gained.iter().copied().map(weight).sum::<f32>();
                (
                    unit(borrowed.vector.clone().into()),
                    part / senses.iter().map(weight).sum::<f32>(),
                )
            }
            None => {
                let is_gained = |concept| gained.iter().any(|own| own.concept == concept);
                let (mixture, part) = self.mixture(word, is_gained);
                let mut new = unit(mixture);
                for &(antonym, weight) in self.links.antonyms.row(word.index()) {
                    let opposite = unit(self.mixture(WordId(antonym), |_| true).0);
                    new.scaled_add(-self.tuning.antonyms * weight, &opposite);
                }
                (unit(new), part)
            }
        };
        let Some(row) = row else { return Some(new) };
        let part = if gained.len() == senses.len() { FIRST_SENSE_SHARE } else { part };
        Some(unit(new * part + &aview1(&self.model.vector(row)) * (1.0 - part)))
    }

    /// The weighted sum of those concepts of a word that pass `keep`, and the sum of their weights.
    fn mixture(&self, word: WordId, keep: impl Fn(ConceptId) -> bool) -> (Array1<f32>, f32) {
        let (mut sum, mut total) = (Array1::zeros(self.model.dimensions()), 0.0);
        for &(concept, weight) in self.links.senses.row(word.index()) {
            if keep(ConceptId(concept)) {
                sum.scaled_add(weight, &self.concepts.get(ConceptId(concept)));
                total += weight;
            }
        }
        (sum, total)
    }
}
