//! Composing a phrase, or a word of ideographs, from its parts.

use std::ops::Range;

use lexwalk_core::{BLANK, WordId};

use super::entries::FUNCTION_WORD_PHRASES;
use super::facts::Fact;
use super::key::{is_separator, letters, parts};
use super::word::CONFIDENCE;
use super::{Guess, Guesser};
use crate::Found;

/// The most words of a known phrase that is looked for inside a longer one.
const PHRASE_WORDS: usize = 6;

/// A word at this rank has half the weight of a rare one.
const HALF_WEIGHT_RANK: f32 = 30.0;

/// The mean closeness of a phrase to its words that is assumed in a model with no phrases.
const UNSEEN_PART: f32 = 0.5;

/// Scripts from here on have a meaning in each character, and no blanks.
const IDEOGRAPHS: [Range<char>; 2] = ['\u{3400}'..'\u{a000}', '\u{20000}'..'\u{40000}'];

fn is_ideograph(character: char) -> bool {
    IDEOGRAPHS.iter().any(|range| range.contains(&character))
}

/// Whether a spelling has parts with meanings of their own.
pub(super) fn is_composite(spelling: &str) -> bool {
    spelling.contains(|character| is_separator(character) || is_ideograph(character))
}

/// The words of a phrase, with each ideograph as a word.
fn words(spelling: &str) -> Vec<&str> {
    let pieces = parts(spelling).flat_map(|part| part.split_inclusive(is_ideograph));
    let apart = pieces.flat_map(|piece| {
        let (before, ideograph) = piece.split_at(piece.find(is_ideograph).unwrap_or(0));
        [before, ideograph]
    });
    apart.filter(|word| !word.is_empty()).collect()
}

impl Guesser<'_> {
    /// A known phrase that this one is a form of, or else the sum of its parts.
    pub(super) fn phrase(&self, spelling: &str) -> Option<Guess> {
        let words = words(spelling);
        let whole = self.likely(spelling).filter(|guess| guess.confidence >= CONFIDENCE);
        let (mut rows, mut lemmas) = (Vec::<(WordId, f32)>::new(), Vec::new());
        let (mut start, mut answered, mut unanswered) = (0, 0, 0);
        while start < words.len() {
            let (guess, taken) = self.longest_part(&words[start..]);
            let text = words[start..start + taken].join("_");
            let uses = self.tables.tally(Fact::Part(self.place, &text));
            let is_function_word = uses.count > FUNCTION_WORD_PHRASES as f32 && uses.close == 0.0;
            match guess.filter(|_| !is_function_word) {
                Some(guess) => {
                    let position = self.tables.tally(Fact::Position(self.place, start == 0));
                    let by_position = position.mean(UNSEEN_PART);
                    let by_use =
                        if uses.close > 0.0 { uses.mean(by_position) } else { by_position };
                    let row = guess.parts[0].0;
                    let rank = row.0 as f32 + 1.0;
                    let weight = (by_position * by_use).sqrt()
                        * (rank / (rank + HALF_WEIGHT_RANK))
                        * (text.len() as f32 / 4.0).min(1.0).powi(2)
                        * (taken as f32)
                        * guess.confidence;
                    rows.extend(guess.parts.iter().map(|&(row, share)| (row, share * weight)));
                    answered += letters(text.as_bytes());
                    lemmas.push(self.model.spelling(row).to_owned());
                }
                None => {
                    unanswered += if is_function_word { 0 } else { letters(text.as_bytes()) };
                    lemmas.push(text);
                }
            }
            start += taken;
        }
        let inflected = (words.len() > 1).then(|| self.known(&lemmas.join("_"))).flatten();
        if let Some(guess) = inflected {
            return Some(Guess { found: Found::Affixed, ..guess });
        }
        let confidence = answered as f32 / (answered + unanswered) as f32;
        let composed = Guess::new(rows, Found::Composed, confidence).filter(|_| confidence >= 0.3);
        match (whole, composed) {
            (Some(whole), Some(composed)) => Some(whole.blend(&composed)),
            (whole, composed) => whole.or(composed),
        }
    }

    /// The longest known phrase that `words` start with, or else a guess at the first of them.
    fn longest_part(&self, words: &[&str]) -> (Option<Guess>, usize) {
        let known = (1..=words.len().min(PHRASE_WORDS)).rev().find_map(|taken| {
            let joint =
                if words[0].starts_with(is_ideograph) { String::new() } else { BLANK.into() };
            Some((self.known(&words[..taken].join(&joint))?, taken))
        });
        match known {
            Some((guess, taken)) => (Some(guess), taken),
            None => (self.likely(words[0]).filter(|guess| guess.confidence >= CONFIDENCE), 1),
        }
    }

    fn known(&self, spelling: &str) -> Option<Guess> {
        match self.model.words.find(self.language, spelling) {
            Some(row) => Guess::new(vec![(row, 1.0)], Found::Exact, 1.0),
            None => self.certain(spelling),
        }
    }
}
