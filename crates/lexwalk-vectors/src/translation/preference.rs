//! Putting a glossary's terms first.

use super::evidence::SharedConcept;
use super::question::Question;
use crate::Embeddings;

/// A sense that keeps less than this share of its usual probability is ruled out by the query's
/// context or capitals.
const MIN_KEPT_PROBABILITY: f32 = 0.4;

/// The number, from 1, of the latest preferred source that names a candidate as its term, or 0.
///
/// A source speaks for the query's likeliest sense, and for any sense that it lists the query under.
pub(super) fn preference(
    model: &Embeddings,
    question: &Question<'_>,
    shared: &[SharedConcept<'_>],
) -> u32 {
    let likeliest = question.meanings.first().map_or(0.0, |meaning| meaning.probability);
    let speaking = |(meaning, term): &SharedConcept<'_>| {
        if meaning.probability >= likeliest {
            term.source_bits()
        } else if meaning.probability >= MIN_KEPT_PROBABILITY * meaning.sense.probability() {
            term.source_bits() & meaning.sense.source_bits()
        } else {
            0
        }
    };
    let sources = shared.iter().fold(0, |sources, pair| sources | speaking(pair));
    u64::BITS - (sources & model.concepts.names.preferred).leading_zeros()
}
