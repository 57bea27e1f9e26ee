//! Guessing one word from the entries that are spelled like it.

use lexwalk_core::WordId;

use super::Guesser;
use super::candidates::{Candidate, Difference, candidates};
use super::evidence::{Evidence, Feature, WEIGHTS, Word};
use super::facts::{closeness, cosine};
use super::key::{fold, is_separator, key};
use super::phrase::is_composite;
use super::tables::Kind;
use crate::{Found, Readings};

/// How many candidates have their vectors compared.
const SHORTLIST: usize = 12;

/// A candidate with less than this share of the best one's probability is left out.
const NEGLIGIBLE: f32 = 0.03;

/// A row that may stand for the word.
pub(super) struct Suspect {
    pub(super) row: WordId,
    pub(super) found: Found,
    pub(super) evidence: Evidence,
}

/// Turns scores into probabilities that sum to 1.
pub(super) fn softmax(scores: impl Iterator<Item = f32> + Clone) -> Vec<f32> {
    let highest = scores.clone().fold(f32::MIN, f32::max);
    let sum: f32 = scores.clone().map(|score| (score - highest).exp()).sum();
    scores.map(|score| (score - highest).exp() / sum).collect()
}

impl Guesser<'_> {
    /// The words and listed forms that differ from a spelling only in accents and separators.
    pub(super) fn certain(&self, spelling: &str) -> Option<Readings> {
        let folded = fold(spelling);
        // Accents are often left out but seldom added: `però` is not a way to write `pero`.
        let plain = spelling.contains(is_separator)
            || spelling.chars().filter(|letter| letter.is_alphanumeric()).eq(folded.chars());
        if !plain {
            return None;
        }
        let key = key(&folded);
        let words = self.tables.keyed(self.tables.all(), key.as_bytes()).filter(|entry| {
            (entry.language == self.place && entry.kind != Kind::Mention && self.is_sound(entry))
                && fold(self.spelling(entry)) == folded
        });
        let mut rows =
            self.model.lemma_rows(self.language, spelling, |pair| fold(&pair.form()) == folded);
        rows.extend(words.map(|entry| (entry.row, self.model.frequency(entry.row))));
        Readings::new(rows, Found::Folded, 1.0)
    }

    /// The likely relatives of a word by their probabilities, however low those are.
    pub(super) fn likely(&self, spelling: &str) -> Option<Readings> {
        let (suspects, silence) = self.shortlist(spelling);
        let evidence = suspects.iter().map(|suspect| &suspect.evidence).chain([&silence]);
        let mut chances = softmax(evidence.map(|evidence| evidence.score(&WEIGHTS)));
        let confidence = 1.0 - chances.pop()?;
        let mut ranked: Vec<(&Suspect, f32)> = suspects.iter().zip(chances).collect();
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        let &(best, highest) = ranked.first()?;
        let kept = ranked.iter().filter(|(_, chance)| *chance >= NEGLIGIBLE * highest);
        let parts = kept.map(|(suspect, chance)| (suspect.row, *chance)).collect();
        Readings::new(parts, best.found, confidence)
    }

    /// The best candidates, a row each, and the evidence for silence.
    pub(super) fn shortlist(&self, spelling: &str) -> (Vec<Suspect>, Evidence) {
        let folded = fold(spelling);
        let key = key(&folded);
        let mut candidates = candidates(&self.tables, self.place, key.as_bytes());
        let is_phrase = is_composite(spelling);
        candidates.retain(|candidate| {
            self.is_sound(&candidate.0) && (!is_phrase || spans_the_phrase(candidate))
        });
        let word =
            Word { spelling, folded: &folded, strangeness: self.strangeness(key.as_bytes()) };
        let mut weighed: Vec<(f32, Suspect)> = (candidates.iter())
            .map(|candidate| {
                let evidence = self.weigh(&word, candidate);
                let (row, found) = (candidate.0.row, self.how_found(key.as_bytes(), candidate));
                (evidence.score(&WEIGHTS), Suspect { row, found, evidence })
            })
            .collect();
        weighed.sort_by(|a, b| b.0.total_cmp(&a.0));
        let (mut scores, mut suspects) = (Vec::new(), Vec::<Suspect>::new());
        for (score, suspect) in weighed {
            if suspects.len() < SHORTLIST && suspects.iter().all(|other| other.row != suspect.row) {
                scores.push(score);
                suspects.push(suspect);
            }
        }
        // Flattened, so that a runner-up can vouch for the favourite.
        let chances = softmax(scores.iter().map(|score| score / 2.0));
        let vectors: Vec<_> = suspects.iter().map(|other| self.model.vector(other.row)).collect();
        for (own, suspect) in suspects.iter_mut().enumerate() {
            let support = (0..vectors.len()).filter(|&other| other != own).map(|other| {
                chances[other]
                    * closeness(cosine(&vectors[own], &vectors[other]), self.tables.chance)
            });
            suspect.evidence.set(Feature::Agreement, support.sum::<f32>());
        }
        (suspects, self.weigh_silence(&word))
    }

    fn how_found(&self, key: &[u8], (entry, difference): &Candidate<'_>) -> Found {
        match difference {
            _ if entry.language != self.place => Found::Cognate,
            _ if entry.kind == Kind::Mention => Found::Mention,
            Difference::Slip { .. } if key.starts_with(entry.key) => Found::Affixed,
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
