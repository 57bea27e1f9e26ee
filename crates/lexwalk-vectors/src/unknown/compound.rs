//! Splitting a word that is two words written together, such as German `Wintermantel`.

use lexwalk_core::WordId;

use super::Guesser;
use super::facts::Fact;
use super::features::{Evidence, Feature};
use super::key::{fold, key};

/// The fewest letters of a part.
pub(super) const PART_LETTERS: usize = 3;

/// The fewest letters of both. Two shorter words meet by chance, as `pen` and `tax` do in `Pentax`.
const COMPOUND_LETTERS: usize = 8;

/// The most letters that link the parts, as in `Arbeit-s-zeit`, or that inflect the head.
const ENDING_LETTERS: usize = 2;

/// A head whose compounds are less close to it than this is a suffix, as English `-less` is.
const MIN_HEAD_CLOSENESS: f32 = 0.2;

/// The closeness that is assumed for a head that was never seen.
const UNSEEN_HEAD: f32 = 0.4;

/// One way to split a word.
pub(super) struct Split {
    pub(super) modifier: WordId,
    pub(super) head: WordId,
    /// Whether both parts are so long and exact that neither stands for the word alone.
    pub(super) is_plain: bool,
    pub(super) evidence: Evidence,
}

impl Guesser<'_> {
    /// The splits of a word, each with `shared` and its own evidence.
    pub(super) fn splits(&self, spelling: &str, shared: Evidence) -> Vec<Split> {
        let words = self.tables.tally(Fact::Letters(self.place, b"^")).count;
        let compounds = self.tables.tally(Fact::Head(self.place, b"")).close;
        let rate = ((100.0 * compounds + 100.0) / (words + 20.0)).ln();
        let cuts =
            spelling.char_indices().skip(PART_LETTERS).map(|(cut, _)| spelling.split_at(cut));
        let splits = cuts.filter_map(|(first, last)| {
            let ((modifier, link), (head, ending)) = (self.part(first)?, self.part(last)?);
            let head_key = key(&fold(self.model.spelling(head)));
            let closeness =
                self.tables.tally(Fact::Head(self.place, head_key.as_bytes())).mean(UNSEEN_HEAD);
            let letters = [first.chars().count() - link, last.chars().count() - ending];
            let shorter = letters[0].min(letters[1]);
            if letters[0] + letters[1] < COMPOUND_LETTERS {
                return None;
            }
            let mut evidence = shared;
            evidence.set(Feature::Compound, true);
            evidence.set(Feature::CompoundRate, rate);
            evidence.set(Feature::PartLength, (shorter as f32).ln());
            evidence.set(Feature::ShortPart, shorter == PART_LETTERS);
            evidence.set(Feature::PartEndings, (link + ending) as f32);
            evidence.set(Feature::HeadMean, closeness);
            let is_plain =
                ending == 0 && letters[0] > PART_LETTERS && letters[1] > PART_LETTERS + 1;
            (closeness >= MIN_HEAD_CLOSENESS).then_some(Split {
                modifier,
                head,
                is_plain,
                evidence,
            })
        });
        splits.collect()
    }

    /// The content word that a part is, and how many letters follow it.
    fn part(&self, part: &str) -> Option<(WordId, usize)> {
        let ends = std::iter::once(part.len()).chain(part.char_indices().rev().map(|(at, _)| at));
        let stems = ends.map(|end| &part[..end]).take(ENDING_LETTERS + 1).enumerate();
        let mut stems = stems.filter(|(_, stem)| stem.chars().count() >= PART_LETTERS);
        stems.find_map(|(dropped, stem)| {
            let own = self.model.words.find(self.language, stem);
            let listed = || self.model.listed(self.language, stem, None).filter(|_| dropped == 0);
            let row = own.or_else(|| Some(listed()?.first()))?;
            (!self.is_function_word(stem)).then_some((row, dropped))
        })
    }
}
