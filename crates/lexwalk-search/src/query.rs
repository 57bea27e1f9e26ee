//! A query, with what each of its words matches in a collection.

use std::ops::Range;

use fearless_simd::Level;
use foldhash::HashMap;
use lexwalk_core::{Error, Language, Result};
use lexwalk_vectors::{Embeddings, Romanised, WordBuffer, WordId};
use rayon::prelude::*;

use crate::Ranking;
use crate::collection::Collection;
use crate::rows::Int8Vector;
use crate::spelling::{Signature, Written};
use crate::statistics::Statistics;
use crate::terms::{Kind, Term};

/// The most words that a query may have. Articles and auxiliaries do not count.
pub const MAX_QUERY_WORDS: usize = 1000;

pub(crate) fn check_length(words: usize) -> Result<()> {
    let expected = format_args!("at most {MAX_QUERY_WORDS}");
    Error::check(words <= MAX_QUERY_WORDS, "the number of words in the query", words, expected)
}

/// What a search reads.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub(crate) model: &'a Embeddings,
    pub(crate) ranking: &'a Ranking,
    pub(crate) collection: &'a Collection,
    pub(crate) statistics: &'a Statistics,
    pub(crate) level: Level,
}

pub(crate) struct Query {
    pub(crate) words: Vec<QueryWord>,
    /// The weighted sum of the words' vectors, centred and of unit length.
    pub(crate) vector: Vec<f32>,
}

pub(crate) struct QueryWord {
    pub(crate) span: Range<usize>,
    pub(crate) term: Term,
    romanised: Romanised,
    signature: Signature,
    has_capital: bool,
    /// The vectors of its readings, each with its strength.
    vectors: Vec<(Int8Vector, f32)>,
    /// The slots of the rows that share a concept with it, each with the similarity that this gives.
    pub(crate) synonyms: HashMap<u32, f32>,
    /// The terms that match it by their spelling, each with that similarity.
    pub(crate) lookalikes: Vec<(usize, f32)>,
    pub(crate) weight: f32,
}

impl Query {
    pub(crate) fn new(context: Context<'_>, language: Language, text: &str) -> Result<Self> {
        let (model, mut found) = (context.model, Vec::new());
        model.for_each_word(language, text, &mut WordBuffer::default(), |word| {
            if let Some(kind) = Kind::of(model, &word) {
                found.push((word.span, word.language, word.spelling.to_owned(), kind));
            }
        });
        check_length(found.len())?;
        // Each word is compared with every term, which in a large collection is worth a thread.
        let is_large = context.collection.terms.len() > 20_000;
        let words: Vec<QueryWord> = (found.into_par_iter())
            .with_min_len(if is_large { 1 } else { MAX_QUERY_WORDS })
            .map(|(span, language, spelling, kind)| {
                let term = Term::new(model, language, &spelling, kind, true);
                QueryWord::new(context, term, text, span)
            })
            .collect();

        let (mut vector, mut mass) = (vec![0.0; model.dimensions()], 0.0);
        for word in words.iter().filter(|word| word.term.kind != Kind::Number) {
            for ((own, _), (_, probability)) in word.vectors.iter().zip(&word.term.readings) {
                let weight = word.weight * word.term.confidence * probability;
                own.add_to(context.level, &mut vector, weight);
                mass += weight;
            }
        }
        context.statistics.standardise(&mut vector, mass);
        Ok(Self { words, vector })
    }
}

impl QueryWord {
    fn new(context: Context<'_>, term: Term, text: &str, span: Range<usize>) -> Self {
        let Context { model, ranking, collection, statistics, .. } = context;
        let romanised = Romanised::new(&term.spelling);
        let vector = |(row, strength)| (Int8Vector::of_row(model, row), strength);
        let mut word = Self {
            has_capital: text[span.clone()].contains(char::is_uppercase),
            span,
            signature: Signature::new(&term.spelling, &romanised),
            romanised,
            vectors: term.strengths(ranking).map(vector).collect(),
            synonyms: HashMap::default(),
            lookalikes: Vec::new(),
            weight: 0.0,
            term,
        };
        word.lookalikes = word.find_lookalikes(context);

        // It is as common as the words that it stands for in the documents.
        let mut count = 0.0;
        for (slot, overlap) in overlaps(context, &word.term) {
            count += overlap * statistics.row_counts[slot as usize];
            word.synonyms.insert(slot, ranking.concept * overlap.powf(ranking.concept_exponent));
        }
        for &(term, similarity) in &word.lookalikes {
            count = count.max(similarity * collection.counts[term].documents as f32);
        }
        word.weight = word.term.weight(ranking, count, collection.len);
        word
    }

    fn written(&self) -> Written<'_> {
        let Self { term, romanised, signature, has_capital, .. } = self;
        Written { term, romanised: romanised.as_str(), signature, has_capital: *has_capital }
    }

    fn find_lookalikes(&self, context: Context<'_>) -> Vec<(usize, f32)> {
        let Context { collection, ranking, .. } = context;
        let edits = if self.term.needs_guess() { self.signature.likely_edits() } else { 0 };
        let signatures = collection.signatures.iter().enumerate();
        signatures
            .filter(|(_, signature)| self.signature.may_match(signature, edits))
            .map(|(term, _)| (term, self.written().similarity(&collection.written(term), ranking)))
            .filter(|&(term, similarity)| similarity > 0.0 && collection.counts[term].documents > 0)
            .collect()
    }

    /// How well it matches a term, from 0 to 1. Vectors, concepts and spelling are each a chance to
    /// match: `1 - (1 - vector) (1 - concept) (1 - spelling)`.
    pub(crate) fn similarity(&self, context: Context<'_>, term: usize) -> f32 {
        let Context { ranking, collection, statistics, level, .. } = context;
        let written = collection.written(term);
        let spelling = self.written().similarity(&written, ranking);
        if [self.term.kind, written.term.kind] == [Kind::Number; 2] {
            return spelling;
        }
        let mut meaning = 0.0_f32;
        for reading in statistics.readings(term) {
            let (theirs, mut vector) = (&collection.rows.vectors[reading.slot as usize], 0.0_f32);
            for (own, strength) in &self.vectors {
                let rise =
                    (own.cosine(level, theirs) - ranking.min_cosine) / (1.0 - ranking.min_cosine);
                if rise > 0.0 {
                    vector = vector.max(strength * rise.min(1.0).powf(ranking.vector_exponent));
                }
            }
            let concept = self.synonyms.get(&reading.slot).copied().unwrap_or(0.0);
            meaning = meaning.max(reading.strength * either(ranking.vector * vector, concept));
        }
        either(meaning, spelling)
    }
}

fn either(first: f32, second: f32) -> f32 {
    1.0 - (1.0 - first) * (1.0 - second)
}

/// For the slot of each row that shares a concept with a term, the Bhattacharyya coefficient of
/// their senses: the sum of `sqrt(P(concept | term) P(concept | row))`.
fn overlaps(context: Context<'_>, term: &Term) -> Vec<(u32, f32)> {
    let Context { model, ranking, collection, statistics, .. } = context;
    let mut overlaps = Vec::new();
    for (row, strength) in term.strengths(ranking) {
        let mut own = HashMap::<u32, f32>::default();
        for sense in model.senses_of(WordId(row)) {
            for other in statistics.languages.iter().flat_map(|&it| sense.concept().senses(it)) {
                if let Some(slot) = collection.rows.slot(other.word().0) {
                    *own.entry(slot).or_default() +=
                        (sense.probability() * other.probability()).sqrt();
                }
            }
        }
        own.extend(collection.rows.slot(row).map(|slot| (slot, 1.0)));
        let weighted = |(slot, overlap): (u32, f32)| (slot, overlap.min(1.0) * strength * strength);
        overlaps.extend(own.into_iter().map(weighted));
    }
    overlaps.sort_unstable_by(|a, b| a.0.cmp(&b.0).then(b.1.total_cmp(&a.1)));
    overlaps.dedup_by_key(|(slot, _)| *slot);
    overlaps
}
