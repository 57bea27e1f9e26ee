//! Choosing among a word's senses by the rest of a glossary's row.

use foldhash::{HashMap, HashSet};
use lexwalk_core::{BLANK, Language, normalise_in};

use crate::{ConceptId, Graph};

/// Concepts with more neighbours than this are near everything, so paths do not pass through them.
const MAX_NEIGHBOURS: usize = 200;
/// The most concepts that count as a row's surroundings.
const MAX_SURROUNDINGS: usize = 4000;
/// Shorter words are mostly function words.
const MIN_LETTERS: usize = 4;

/// The sense that was chosen, and whether the row leaves room for doubt.
pub(super) struct Choice {
    pub(super) concept: ConceptId,
    pub(super) is_doubtful: bool,
}

/// Chooses the candidate that lies nearest to the concepts of `context`, up to three edges away;
/// then the one whose definition shares most words with `texts`; then the first.
///
/// The choice is sure if it alone lies within two edges.
pub(super) fn choose(
    graph: &Graph,
    candidates: &[ConceptId],
    context: impl Iterator<Item = ConceptId>,
    texts: &[(Language, &str)],
) -> Option<Choice> {
    if let [] | [_] = candidates {
        return candidates.first().map(|&concept| Choice { concept, is_doubtful: false });
    }
    let neighbours = |concept| {
        Some(graph.neighbours(concept))
            .filter(|all| all.len() <= MAX_NEIGHBOURS)
            .unwrap_or_default()
    };
    let mut frontier: Vec<ConceptId> =
        context.filter(|own| !candidates.contains(own)).take(MAX_SURROUNDINGS).collect();
    let mut distances = HashMap::default();
    for distance in 0..3 {
        frontier.retain(|&concept| *distances.entry(concept).or_insert(distance) == distance);
        frontier = frontier
            .iter()
            .flat_map(|&own| neighbours(own))
            .copied()
            .take(MAX_SURROUNDINGS)
            .collect();
    }
    let own_words: HashSet<String> = texts.iter().copied().flat_map(long_words).collect();
    let score = |(place, &concept): (usize, &ConceptId)| {
        let beside = graph
            .neighbours(concept)
            .iter()
            .take(MAX_NEIGHBOURS)
            .filter_map(|next| Some(distances.get(next)? + 1));
        let distance = beside.chain(distances.get(&concept).copied()).min().unwrap_or(u8::MAX);
        let words: HashSet<String> = graph.definitions(concept).flat_map(long_words).collect();
        (distance, std::cmp::Reverse(words.intersection(&own_words).count()), place)
    };
    let mut scores: Vec<_> = candidates.iter().enumerate().map(score).collect();
    scores.sort_unstable();
    Some(Choice {
        concept: candidates[scores[0].2],
        is_doubtful: scores[0].0 > 2 || scores[1].0 <= 2,
    })
}

fn long_words((language, text): (Language, &str)) -> impl Iterator<Item = String> {
    let words = text.split(|character: char| !character.is_alphanumeric() || character == BLANK);
    let long = words.filter(|word| word.chars().count() >= MIN_LETTERS);
    long.map(move |word| normalise_in(language, word).into_owned())
}
