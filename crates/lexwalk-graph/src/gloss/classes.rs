//! Guessing a word's part of speech from the words beside it.
//!
//! The model is naive Bayes. It is learned from the definitions themselves, at the words whose
//! class is beyond doubt, so it needs no tagged text and suits any language.

use super::terms::{CLASSES, Parsed, Role, Term, Token};
use crate::{Graph, PartOfSpeech};

/// The share of a word's occurrences that one class must have for the word to be learned from.
const CERTAINTY: f32 = 0.9;

/// A neighbour is a content word of some class, the edge of a definition of some class, or a
/// function word. A function word on the left is told apart by what came before it.
const KINDS: usize = 2 * CLASSES;

pub(super) struct Classes {
    /// For each context on the left and on the right, how likely it is beside each class.
    likelihoods: [Vec<[f32; CLASSES]>; 2],
}

/// The class with the highest score.
fn best(scores: &[f32; CLASSES]) -> usize {
    (0..CLASSES).rev().max_by(|&a, &b| scores[a].total_cmp(&scores[b])).unwrap_or(0)
}

/// Calls `visit` with each token that has senses and its two contexts. It gives the token's class.
pub(super) fn for_each_context(
    parsed: &Parsed,
    defined: PartOfSpeech,
    tokens: &[Token],
    mut visit: impl FnMut(Token, [usize; 2]) -> usize,
) {
    let edge = CLASSES + defined as usize;
    let (mut left, mut last_content) = (edge, edge);
    for (place, &token) in tokens.iter().enumerate() {
        let term = parsed.term(token);
        if let Role::Function(number) = term.role {
            // What follows a semicolon is a definition afresh.
            if term.is_semicolon() {
                (left, last_content) = (edge, edge);
            } else {
                left = (number as usize + 1) * KINDS + last_content;
            }
            continue;
        }
        let right = tokens.get(place + 1).map_or(edge, |&next| match parsed.term(next) {
            next if next.is_semicolon() => edge,
            Term { role: Role::Function(number), .. } => KINDS + *number as usize,
            next => best(&next.priors),
        });
        let is_known = !term.candidates.is_empty();
        left = if is_known { visit(token, [left, right]) } else { PartOfSpeech::Other as usize };
        last_content = left;
    }
}

impl Classes {
    pub(super) fn learn(graph: &Graph, parsed: &[Parsed], function_words: usize) -> Self {
        let sizes = [(function_words + 1) * KINDS, function_words + KINDS];
        let mut counts = sizes.map(|size| vec![[0_u32; CLASSES]; size]);
        let mut totals = [0_u32; CLASSES];
        for parsed in parsed {
            for (concept, tokens) in parsed.definitions() {
                for_each_context(
                    parsed,
                    graph.part_of_speech(concept),
                    tokens,
                    |token, contexts| {
                        let priors = &parsed.term(token).priors;
                        let class = best(priors);
                        if priors[class] >= CERTAINTY * priors.iter().sum::<f32>() {
                            totals[class] += 1;
                            counts[0][contexts[0]][class] += 1;
                            counts[1][contexts[1]][class] += 1;
                        }
                        class
                    },
                );
            }
        }
        // Each context is given a few imagined words, in the classes' overall proportions.
        let all = totals.iter().sum::<u32>() as f32 + CLASSES as f32;
        let likelihood = |counts: [u32; CLASSES]| {
            std::array::from_fn(|class| {
                counts[class] as f32 / (totals[class] as f32 + 1.0) + 4.0 / all
            })
        };
        Self { likelihoods: counts.map(|side| side.into_iter().map(likelihood).collect()) }
    }

    /// How well each class suits a pair of contexts, up to a common factor.
    pub(super) fn fit(&self, [left, right]: [usize; 2]) -> [f32; CLASSES] {
        std::array::from_fn(|class| {
            self.likelihoods[0][left][class] * self.likelihoods[1][right][class]
        })
    }
}
