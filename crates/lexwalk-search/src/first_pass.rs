//! A quick score for every document.
//!
//! A passage's vector is `sum(w_t v_t)` over its terms, so its product with the query's vector `q`
//! is `sum(w_t (q . v_t))`. That takes one product for each distinct word and then one addition for
//! each token. No vector is stored for a passage, and none goes stale as the weights `w_t` change.
//! Its length is taken to be `sqrt(sum(w_t^2))`, as if its words were unrelated.

use std::ops::Range;

use rayon::prelude::*;

use crate::query::{Context, Query};
use crate::rows::Int8Vector;
use crate::statistics::dot;

/// The most passages of a document that a query is aligned with.
pub(crate) const MAX_PASSAGES: usize = 3;

/// Less work than this many items is not worth a thread.
const ITEMS_A_TASK: usize = 1 << 14;

/// For each term, what it adds to a passage's product with the query and to its squared length.
pub(crate) struct TermScores(Vec<[f32; 2]>);

impl TermScores {
    pub(crate) fn new(context: Context<'_>, query: &Query) -> Self {
        let Context { collection, statistics, level, .. } = context;
        let (vector, centre) =
            (Int8Vector::new(&query.vector), dot(&query.vector, &statistics.centre));
        let rows = collection.rows.vectors.par_iter().with_min_len(ITEMS_A_TASK / 4);
        let mut rows: Vec<f32> = rows.map(|row| row.cosine(level, &vector) - centre).collect();

        // Shared concepts and spellings count as further dimensions.
        let length = query.words.iter().map(|word| word.weight.powi(2)).sum::<f32>().sqrt();
        let length = length.max(f32::EPSILON);
        for word in &query.words {
            for (&slot, similarity) in &word.synonyms {
                rows[slot as usize] += similarity * word.weight / length;
            }
        }
        let score = |(term, &weight): (usize, &f32)| {
            let readings = statistics.readings(term).iter();
            let product: f32 = readings.map(|it| it.share * rows[it.slot as usize]).sum();
            [weight * product, weight * weight]
        };
        let weights = statistics.weights.par_iter().with_min_len(ITEMS_A_TASK);
        let mut scores: Vec<[f32; 2]> = weights.enumerate().map(score).collect();
        for word in &query.words {
            for &(term, similarity) in &word.lookalikes {
                // As much as a word gets for its vector and its concepts together, if it is sure.
                let product = 2.0 * similarity.powi(2) * word.weight / length;
                scores[term][0] = scores[term][0].max(statistics.weights[term] * product);
            }
        }
        Self(scores)
    }

    #[inline]
    fn sums(&self, terms: &[u32]) -> [f32; 2] {
        terms.iter().fold([0.0; 2], |[product, squares], &term| {
            let own = self.0[term as usize];
            [product + own[0], squares + own[1]]
        })
    }

    /// The places of the `count` best documents. Ties go to the earlier.
    pub(crate) fn shortlist(&self, context: Context<'_>, count: usize) -> Vec<usize> {
        let documents = &context.collection.documents;
        let keep_best = |found: &mut Vec<(f32, usize)>| {
            if found.len() > count {
                found.select_nth_unstable_by(count, |a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
                let bar = found[count].0;
                found.truncate(count);
                return bar;
            }
            f32::MIN
        };
        let scan = |task: usize| {
            let places = task * ITEMS_A_TASK..documents.places().min((task + 1) * ITEMS_A_TASK);
            let (mut found, mut bar) = (Vec::new(), f32::MIN);
            for place in documents.live(places) {
                let score = self.document_score(context, place);
                if score > bar {
                    found.push((score, place));
                    if found.len() / 2 > count {
                        bar = keep_best(&mut found);
                    }
                }
            }
            found
        };
        let tasks = 0..documents.places().div_ceil(ITEMS_A_TASK);
        let mut found: Vec<_> = tasks.into_par_iter().flat_map_iter(scan).collect();
        keep_best(&mut found);
        found.into_iter().map(|(_, place)| place).collect()
    }

    /// The score of its best passage, or of the whole if that is short enough to be aligned whole.
    #[inline]
    fn document_score(&self, context: Context<'_>, place: usize) -> f32 {
        let documents = &context.collection.documents;
        let passages = documents.passages(place);
        let (count, mut best, mut whole) = (passages.len(), f32::MIN, [0.0; 2]);
        for passage in passages {
            let sums = self.sums(&documents.terms[passage]);
            best = best.max(score(sums));
            whole = [whole[0] + sums[0], whole[1] + sums[1]];
        }
        if (2..=MAX_PASSAGES).contains(&count) { best.max(score(whole)) } else { best }
    }

    /// The tokens of a document's best passage, and of those that add the most to it. A term counts
    /// only once, so that a word that is repeated throughout does not crowd out the others.
    pub(crate) fn best_passages(&self, context: Context<'_>, place: usize) -> Vec<Range<usize>> {
        let documents = &context.collection.documents;
        let mut others: Vec<_> = documents.passages(place).collect();
        let (mut chosen, mut seen, mut terms) = (Vec::new(), Vec::new(), Vec::new());
        while chosen.len() < MAX_PASSAGES {
            let gains = others.iter().map(|passage| {
                terms.clear();
                terms.extend(
                    documents.terms[passage.clone()].iter().filter(|it| !seen.contains(*it)),
                );
                terms.sort_unstable();
                terms.dedup();
                score(self.sums(&terms))
            });
            let Some((best, _)) = gains.enumerate().min_by(|a, b| b.1.total_cmp(&a.1)) else {
                break;
            };
            seen.extend_from_slice(&documents.terms[others[best].clone()]);
            chosen.push(others.remove(best));
        }
        chosen
    }
}

#[inline]
fn score([product, squares]: [f32; 2]) -> f32 {
    product / (squares + 1.0).sqrt()
}
