//! Guessing one word from the entries that are spelled like it.

use lexwalk_core::WordId;

use super::Guesser;
use super::candidates::{Candidate, Difference, candidates};
use super::evidence::Word;
use super::facts::{closeness, cosine};
use super::features::{Evidence, Feature};
use super::key::{fold, is_composite, key, letters, shared_start};
use super::tables::Kind;
use crate::{Found, Readings};

/// How many candidates have their vectors compared.
const SHORTLIST: usize = 10;

/// Nothing is guessed from a function word of up to this many letters. Longer ones inflect.
const FUNCTION_WORD_LETTERS: usize = 4;

/// A row that may stand for the word, or for the head of a compound.
pub(super) struct Hypothesis {
    pub(super) row: WordId,
    pub(super) modifier: Option<WordId>,
    pub(super) found: Found,
    pub(super) evidence: Evidence,
}

/// Turns scores into probabilities that sum to 1.
fn softmax(scores: impl Iterator<Item = f32> + Clone) -> Vec<f32> {
    let highest = scores.clone().fold(f32::MIN, f32::max);
    let sum: f32 = scores.clone().map(|score| (score - highest).exp()).sum();
    scores.map(|score| (score - highest).exp() / sum).collect()
}

impl Guesser<'_> {
    /// The likely lemmas and relatives of a word by their probabilities, however low those are.
    pub(super) fn likely(&self, spelling: &str) -> Option<Readings> {
        let all = self.shortlist(spelling);
        let without = |kinds: &[Found]| {
            self.choose(all.iter().filter(|at| !kinds.contains(&at.found)).collect())
        };
        // A likely form of the language's own word wins over other languages, and phrases come last.
        (without(&[Found::Cognate, Found::Mention]))
            .filter(|own| own.confidence >= self.constants.min_own_confidence)
            .or_else(|| without(&[Found::Mention]).filter(|word| self.is_confident(word)))
            .or_else(|| without(&[]))
    }

    /// `confidence = max(ceiling * P(the first row is the same word), relative_worth * P(any is related))`.
    fn choose(&self, hypotheses: Vec<&Hypothesis>) -> Option<Readings> {
        let scores = hypotheses.iter().flat_map(|at| at.evidence.scores(&self.constants.weights));
        let probabilities = softmax(scores.chain([0.0]));
        let (pairs, unrelated) = probabilities.as_chunks::<2>();
        let total = |&[same, relative]: &[f32; 2]| same + self.constants.relative_weight * relative;
        let mut ranked: Vec<_> = hypotheses.into_iter().zip(pairs).collect();
        ranked.sort_by(|a, b| total(b.1).total_cmp(&total(a.1)));
        let &(best, highest) = ranked.first()?;
        let ceiling = match best.found {
            Found::Cognate => self.constants.max_cognate_probability,
            _ => self.constants.max_probability,
        };
        let confidence =
            (ceiling * highest[0]).max(self.constants.relative_worth * (1.0 - unrelated[0]));
        let head_share = self.constants.head_share;
        let rows = match best.modifier {
            Some(modifier) => vec![(best.row, head_share), (modifier, 1.0 - head_share)],
            None => (ranked.iter().filter(|(hypothesis, _)| hypothesis.modifier.is_none()))
                .map(|(hypothesis, pair)| (hypothesis.row, total(pair)))
                .filter(|&(_, probability)| {
                    probability >= self.constants.min_share * total(highest)
                })
                .collect(),
        };
        Readings::new(rows, best.found, confidence)
    }

    /// The best hypotheses, a row each.
    pub(super) fn shortlist(&self, spelling: &str) -> Vec<Hypothesis> {
        let mut scored: Vec<(f32, Hypothesis)> = (self.hypotheses(spelling).into_iter())
            .map(|hypothesis| {
                let [same, relative] = hypothesis.evidence.scores(&self.constants.weights);
                (same.max(relative), hypothesis)
            })
            .collect();
        scored.sort_by(|a, b| b.0.total_cmp(&a.0));
        let (mut scores, mut best) = (Vec::new(), Vec::<Hypothesis>::new());
        for (score, new) in scored {
            if best.len() < SHORTLIST
                && best.iter().all(|other| (other.row, other.modifier) != (new.row, new.modifier))
                && !self.is_short_function_word(new.row)
            {
                scores.push(score);
                best.push(new);
            }
        }
        // Flattened, so that a runner-up can vouch for the favourite.
        let shares = softmax(scores.iter().map(|score| score / 2.0));
        let vectors: Vec<_> = best.iter().map(|other| self.model.vector(other.row)).collect();
        for (own, hypothesis) in best.iter_mut().enumerate() {
            let support = (0..vectors.len()).filter(|&other| other != own).map(|other| {
                shares[other]
                    * closeness(cosine(&vectors[own], &vectors[other]), self.tables.chance)
            });
            hypothesis.evidence.set(Feature::Agreement, support.sum::<f32>());
        }
        best
    }

    fn hypotheses(&self, spelling: &str) -> Vec<Hypothesis> {
        let folded = fold(spelling);
        let key = key(&folded);
        let mut candidates = candidates(&self.tables, self.place, key.as_bytes());
        let is_phrase = is_composite(spelling);
        candidates.retain(|candidate| {
            self.is_sound(&candidate.0) && (!is_phrase || spans_the_phrase(candidate))
        });
        let word = Word::new(self, spelling, &folded, key.as_bytes(), &candidates);
        let splits = if is_phrase { Vec::new() } else { self.splits(spelling, word.evidence) };
        let plain = splits.iter().filter(|split| split.is_plain);
        let parts: Vec<WordId> = plain.flat_map(|split| [split.modifier, split.head]).collect();
        let wholes = candidates.iter().filter(|(entry, _)| !parts.contains(&entry.row));
        let wholes = wholes.map(|candidate| Hypothesis {
            row: candidate.0.row,
            modifier: None,
            found: self.how_found(key.as_bytes(), candidate),
            evidence: self.weigh(&word, candidate),
        });
        let compounds = splits.iter().map(|split| Hypothesis {
            row: split.head,
            modifier: Some(split.modifier),
            found: Found::Composed,
            evidence: split.evidence,
        });
        wholes.chain(compounds).collect()
    }

    fn is_short_function_word(&self, row: WordId) -> bool {
        let (spelling, words) = (self.model.spelling(row), self.model.function_words());
        letters(spelling.as_bytes()) <= FUNCTION_WORD_LETTERS
            && self.model.languages_of(row).any(|language| words.role(language, spelling).is_some())
    }

    fn how_found(&self, key: &[u8], (entry, difference): &Candidate<'_>) -> Found {
        match difference {
            _ if entry.language != self.place => Found::Cognate,
            _ if entry.kind == Kind::Mention => Found::Mention,
            Difference::Slip { .. } if letters(&key[shared_start(key, entry.key)..]) == 1 => {
                Found::Affixed
            }
            Difference::Slip { .. } | Difference::Affixes { prefix: [], endings: [[], []], .. } => {
                Found::Respelled
            }
            Difference::Affixes { .. } => Found::Affixed,
        }
    }
}

/// Whether a candidate accounts for all of a phrase, and not just for one of its words.
fn spans_the_phrase((_, difference): &Candidate<'_>) -> bool {
    match *difference {
        Difference::Affixes { prefix, stem, endings: [own, other] } => {
            prefix.len() <= 1 && own.len().max(other.len()) <= 3.min(stem.len() / 3)
        }
        Difference::Slip { .. } => true,
    }
}
