//! Composing a phrase, or a word of ideographs, from its parts.

use lexwalk_core::{BLANK, WordId};

use super::entries::FUNCTION_WORD_PHRASES;
use super::facts::{Fact, Tally};
use super::key::{is_ideograph, is_separator, parts};
use super::{Guesser, WordConstants};
use crate::{Found, Readings, SegmentBuffer};

/// The commonest words are function words: one of this rank has its weight halved.
const HALF_WEIGHT_RANK: f32 = 30.0;

/// The mean closeness of a phrase to its words that is assumed in a model with no phrases.
const UNSEEN_PART: f32 = 0.5;

/// The number of words in a phrase, with each ideograph as a word.
fn word_count(spelling: &str) -> usize {
    parts(spelling).map(|part| part.matches(is_ideograph).count().max(1)).sum()
}

impl Guesser<'_> {
    /// A known phrase that this one is a form of, or else the sum of its parts.
    pub(super) fn phrase(&self, spelling: &str) -> Option<Readings> {
        let (phrase, mut buffer) = (spelling.replace([BLANK, '/'], " "), SegmentBuffer::default());
        let (mut rows, mut lemmas) = (Vec::<(WordId, f32)>::new(), Vec::new());
        let (mut answered, mut content) = (0.0, 0.0);
        for segment in self.model.segment(self.language, &phrase, &mut buffer) {
            let text = segment.spelling.trim_matches(is_separator).to_owned();
            let (start, taken) = (segment.span.start, word_count(&text));
            let guess = self.known(&text).or_else(|| self.word(&text));
            let uses = self.tables.tally(Fact::Part(self.place, &text));
            let is_function_word = self.is_function_word(&text)
                || uses.count > FUNCTION_WORD_PHRASES as f32 && uses.close == 0.0;
            content += if is_function_word { 0.0 } else { text.len() as f32 };
            match guess.filter(|_| !is_function_word) {
                Some(guess) => {
                    let row = guess.rows[0].0;
                    let weight = self.weight(&text, row, uses, start == 0) * (taken as f32).sqrt();
                    rows.extend(guess.rows.iter().map(|&(row, share)| (row, share * weight)));
                    answered += text.len() as f32 * guess.confidence;
                    lemmas.push(self.model.spelling(row).to_owned());
                }
                None => lemmas.push(text),
            }
        }
        let confidence = answered / content;
        if let Some(guess) =
            (word_count(spelling) > 1).then(|| self.known(&lemmas.join("_"))).flatten()
        {
            return Readings::new(guess.rows, Found::Affixed, confidence);
        }
        let composed = Readings::new(rows, Found::Composed, confidence);
        // The sum of its parts is only a relative of the phrase.
        let WordConstants { relative_worth, min_confidence, .. } = *self.constants;
        let confidence = (relative_worth * confidence).max(min_confidence);
        let composed = composed.filter(|composed| self.is_confident(composed));
        match (self.word(spelling), composed.map(|composed| Readings { confidence, ..composed })) {
            (Some(whole), Some(composed)) => Some(blend(whole, &composed)),
            (whole, composed) => whole.or(composed),
        }
    }

    /// How much a part says about its phrase, by what the model's own phrases show: which end
    /// carries the meaning, and how near this word is to the phrases that use it. Rare words and
    /// long ones weigh more, which is all there is to go by in a model with no phrases.
    fn weight(&self, text: &str, row: WordId, uses: Tally, is_first: bool) -> f32 {
        let by_position = self.tables.tally(Fact::Position(self.place, is_first)).mean(UNSEEN_PART);
        let by_use = if uses.close > 0.0 { uses.mean(by_position) } else { by_position };
        let rank = row.0 as f32 + 1.0;
        let by_rank = rank.powf(0.1) * rank / (rank + HALF_WEIGHT_RANK);
        (by_position * by_use).sqrt() * by_rank * text.len().min(4).pow(2) as f32
    }

    fn known(&self, spelling: &str) -> Option<Readings> {
        let own = self.model.words.find(self.language, spelling);
        match own {
            Some(row) => Readings::new(vec![(row, 1.0)], Found::Exact, 1.0),
            None => self.model.listed(self.language, spelling, None),
        }
        .or_else(|| self.folded(spelling).filter(|folded| folded.confidence == 1.0))
    }
}

/// One guess, with another making up for its doubt.
fn blend(main: Readings, other: &Readings) -> Readings {
    let own = main.rows.iter().map(|&(row, weight)| (row, weight * main.confidence));
    let rest = other.rows.iter().map(|&(row, weight)| (row, weight * (1.0 - main.confidence)));
    Readings::new(own.chain(rest).collect(), main.found, main.confidence).unwrap_or(main)
}
