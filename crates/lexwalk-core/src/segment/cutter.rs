//! From text to tokens.

use std::ops::Range;

use super::atoms::{find_atoms, is_one_atom, is_pause, is_spelled_by_letter, splits_syllable};
use super::compounds::{Compounds, Entry, NAME_SYMBOLS};
use super::runs::{Offsets, Run, next_run};
use super::tokens::{TokenList, Tokens};
use crate::{Language, normalise_into};

/// One text as it is being cut.
pub(super) struct Cutter<'a> {
    pub(super) compounds: &'a Compounds,
    pub(super) keeps_unknown_words_whole: bool,
    pub(super) language: Language,
    pub(super) text: &'a str,
    /// Whether a word with hyphens, which is no lemma, is a form of one.
    pub(super) is_form: &'a dyn Fn(&str) -> bool,
}

impl Cutter<'_> {
    pub(super) fn cut(&self, tokens: &mut Tokens) {
        tokens.list.clear();
        let mut done = 0;
        while let Some(run) = next_run(self.text, done) {
            done = match run {
                Run::Letters(span) => self.cut_run(span, tokens),
                Run::Mark(at) => {
                    tokens.list.push(at..at + 1, "");
                    at + 1
                }
            };
        }
    }

    /// Adds the tokens of a run, and gives the place where the last of them ends.
    fn cut_run(&self, span: Range<usize>, tokens: &mut Tokens) -> usize {
        let Tokens { list, run, atoms } = tokens;
        let (before, after) = (&self.text[..span.start], &self.text[span.end..]);
        normalise_into(self.language, &self.text[span.clone()], run);
        let may_have_symbols = before.ends_with('.') || after.starts_with(NAME_SYMBOLS);
        if !may_have_symbols && is_one_atom(run) {
            list.push(span.clone(), run);
            return span.end;
        }
        find_atoms(self.language, run, atoms);
        let mut offsets = Offsets::new(self.language, &self.text[span.clone()], run);
        let mut written = |place| span.start + offsets.written(place);
        let (mut rest, mut end, mut follows_letter) = (&atoms[..], 0, false);
        while let Some(first) = rest.first() {
            let gap = &run[end..first.start];
            if is_pause(gap) {
                list.push(written(end)..written(first.start), "");
            }
            if may_have_symbols
                && let Some((taken, reached)) = self.push_name(run, rest, &span, &mut written, list)
            {
                if reached > span.end {
                    return reached;
                }
                (end, rest) = (rest[taken - 1].end, &rest[taken..]);
                continue;
            }
            let compound = self.longest_word(run, rest, end == 0 || is_pause(gap));
            let taken = compound.map_or(1, |(_, taken)| taken);
            let word = first.start..rest[taken - 1].end;
            let is_letter = self.keeps_unknown_words_whole
                && compound.is_none()
                && is_spelled_by_letter(&run[word.clone()]);
            if is_letter && follows_letter && gap.is_empty() {
                list.extend_last(written(word.end), &run[word.clone()]);
            } else {
                list.push(written(word.start)..written(word.end), &run[word.clone()]);
            }
            if matches!(compound, Some((Entry::Abbreviation, _))) {
                list.extend_last(written(word.end), ".");
            }
            (end, rest, follows_letter) = (word.end, &rest[taken..], is_letter);
        }
        if end < run.len() {
            list.push(written(end)..span.end, "");
        }
        span.end
    }

    /// The longest compound at the start of `atoms`, or a hyphenated form such as `e-mails`.
    fn longest_word(
        &self,
        run: &str,
        atoms: &[Range<usize>],
        starts_word: bool,
    ) -> Option<(Entry, usize)> {
        let may_cut = |place| !self.keeps_unknown_words_whole || !splits_syllable(run, place);
        let fits =
            |&(_, taken): &(Entry, usize)| may_cut(atoms[0].start) && may_cut(atoms[taken - 1].end);
        let compound = self.compounds.starting(run, atoms).filter(fits).last();
        let hyphens = atoms.windows(2).take_while(|pair| &run[pair[0].end..pair[1].start] == "-");
        let length = if starts_word { hyphens.count() + 1 } else { 1 };
        let is_longer = length > compound.map_or(1, |(_, taken)| taken);
        if is_longer && (self.is_form)(&run[atoms[0].start..atoms[length - 1].end]) {
            return Some((Entry::Lemma, length));
        }
        compound
    }

    /// Adds a name such as `.net` or `c++`, if `atoms` start with one. Gives how many of them it
    /// takes, and where it ends in the text.
    fn push_name(
        &self,
        run: &str,
        atoms: &[Range<usize>],
        span: &Range<usize>,
        written: &mut impl FnMut(usize) -> usize,
        list: &mut TokenList,
    ) -> Option<(usize, usize)> {
        let (before, after) = (&self.text[..span.start], &self.text[span.end..]);
        let (start, end) = (atoms[0].start, atoms[atoms.len() - 1].end);
        let symbols = &after[..after.len() - after.trim_start_matches(NAME_SYMBOLS).len()];
        if !symbols.is_empty() && end == run.len() && atoms.len() <= super::MAX_PARTS {
            let name = format!("{}{symbols}", &run[start..]);
            // In `a+b` and `page#top` the symbol joins two words.
            let ends_word =
                !after[symbols.len()..].starts_with(|next: char| next.is_ascii_alphabetic());
            let is_likely = self.keeps_unknown_words_whole
                && atoms.len() == 1
                && run.ends_with(|last: char| last.is_ascii_alphabetic())
                && ["++", "#"].contains(&symbols);
            if ends_word && (is_likely || self.compounds.has(&name)) {
                list.push(written(start)..span.end + symbols.len(), &name);
                return Some((atoms.len(), span.end + symbols.len()));
            }
        }
        let before = before.strip_suffix('.').filter(|_| start == 0)?;
        let name = format!(".{}", &run[atoms[0].clone()]);
        let is_likely = self.keeps_unknown_words_whole
            && run.starts_with(|first: char| first.is_ascii_alphabetic())
            && before.chars().next_back().is_none_or(char::is_whitespace);
        (is_likely || self.compounds.has(&name)).then(|| {
            let end = written(atoms[0].end);
            list.drop_pause_at(before.len());
            list.push(before.len()..end, &name);
            (1, end)
        })
    }
}
