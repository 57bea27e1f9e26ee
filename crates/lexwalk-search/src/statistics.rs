//! What a collection says about its words. It is computed by the first query after a change, in
//! time that grows with the number of distinct words and not with that of documents.

use fearless_simd::Level;
use lexwalk_core::Language;

use crate::Ranking;
use crate::collection::Collection;

/// One of the rows that a term may stand for.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reading {
    pub(crate) slot: u32,
    /// Its share of the term's vector.
    pub(crate) share: f32,
    /// How far a match with the row is a match with the term.
    pub(crate) strength: f32,
}

#[derive(Clone, Debug)]
pub(crate) struct Statistics {
    /// Each term's weight.
    pub(crate) weights: Vec<f32>,
    readings: Vec<Reading>,
    /// Where each term's readings start, and where the last term's end.
    starts: Vec<usize>,
    /// For each slot, about how many documents have its row.
    pub(crate) row_counts: Vec<f32>,
    /// The weighted mean of the tokens' vectors, which tells no document from another.
    pub(crate) centre: Vec<f32>,
    /// The languages of the documents.
    pub(crate) languages: Vec<Language>,
}

impl Statistics {
    pub(crate) fn new(collection: &Collection, ranking: &Ranking, dimensions: usize) -> Self {
        let Collection { terms, counts, rows, len, .. } = collection;
        let (mut readings, mut starts, mut languages) = (Vec::new(), vec![0], Vec::new());
        let mut row_counts = vec![0.0; rows.vectors.len()];
        for (term, counts) in terms.iter().zip(counts) {
            for (&(row, probability), (_, strength)) in
                term.readings.iter().zip(term.strengths(ranking))
            {
                let slot = rows.slot(row).expect("a term's rows are added with it");
                let share = probability * term.confidence;
                row_counts[slot as usize] += share * counts.documents as f32;
                readings.push(Reading { slot, share, strength });
            }
            starts.push(readings.len());
            if counts.documents > 0 && !languages.contains(&term.language) {
                languages.push(term.language);
            }
        }

        let (mut weights, mut masses, mut total) = (Vec::new(), vec![0.0; row_counts.len()], 0.0);
        for ((term, counts), range) in terms.iter().zip(counts).zip(starts.windows(2)) {
            let (own, count) = (&readings[range[0]..range[1]], counts.documents as f32);
            // A rare form of a common lemma is common.
            let of_lemmas: f32 = own.iter().map(|it| it.share * row_counts[it.slot as usize]).sum();
            let weight = term.weight(ranking, count.max(of_lemmas), *len);
            own.iter().for_each(|it| masses[it.slot as usize] += it.share * weight * count);
            total += f64::from(weight * count);
            weights.push(weight);
        }
        // A few documents say little about what all have in common.
        let scale =
            *len as f32 / (*len as f32 + ranking.prior_documents + 1.0) / total.max(1.0) as f32;
        let (level, mut centre) = (Level::new(), vec![0.0; dimensions]);
        for (vector, mass) in rows.vectors.iter().zip(masses) {
            vector.add_to(level, &mut centre, mass * scale);
        }
        Self { weights, readings, starts, row_counts, centre, languages }
    }

    #[inline]
    pub(crate) fn readings(&self, term: usize) -> &[Reading] {
        &self.readings[self.starts[term]..self.starts[term + 1]]
    }

    /// Takes the centre out of a sum of vectors whose shares and weights add up to `mass`, and
    /// scales the rest to unit length.
    pub(crate) fn standardise(&self, sum: &mut [f32], mass: f32) {
        sum.iter_mut().zip(&self.centre).for_each(|(sum, centre)| *sum -= mass * centre);
        let scale = dot(sum, sum).sqrt().max(f32::EPSILON).recip();
        sum.iter_mut().for_each(|value| *value *= scale);
    }
}

pub(crate) fn dot(first: &[f32], second: &[f32]) -> f32 {
    first.iter().zip(second).map(|(a, b)| a * b).sum()
}
