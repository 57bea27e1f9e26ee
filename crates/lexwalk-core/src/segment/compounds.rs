//! The lemmas without blanks that Unicode's rules would cut: `e-mail`, `u.s.`, `c++`, `计算机`.

use std::ops::Range;

use super::MAX_PARTS;
use super::atoms::{find_atoms, is_one_atom, is_spelled_by_letter};
use crate::{Language, Vocabulary};

/// The symbols that end the names `C++` and `F#`.
pub(super) const NAME_SYMBOLS: [char; 2] = ['+', '#'];

/// What a text is among the compounds. Each kind overrides those before it.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) enum Entry {
    /// Only the start of one.
    Start,
    /// One, less its last dot, which text cannot tell from a full stop.
    Abbreviation,
    Lemma,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Compounds {
    texts: Vocabulary,
    entries: Vec<Entry>,
}

impl Compounds {
    /// Adds a lemma that has no blank, if it needs help to stay whole. `atoms` is scratch space.
    pub(super) fn add(&mut self, language: Language, lemma: &str, atoms: &mut Vec<Range<usize>>) {
        if is_one_atom(lemma) {
            return;
        }
        if has_symbols(lemma) {
            return self.insert(lemma, Entry::Lemma);
        }
        // `no.` must not claim every `no`.
        match lemma.strip_suffix('.').filter(|text| text.contains('.')) {
            Some(text) => self.add_atoms(language, text, Entry::Abbreviation, atoms),
            None => self.add_atoms(language, lemma, Entry::Lemma, atoms),
        }
    }

    fn add_atoms(
        &mut self,
        language: Language,
        text: &str,
        entry: Entry,
        atoms: &mut Vec<Range<usize>>,
    ) {
        find_atoms(language, text, atoms);
        let (Some(first), Some(last)) = (atoms.first(), atoms.last()) else { return };
        let is_whole = first.start == 0 && last.end == text.len() && atoms.len() <= MAX_PARTS;
        // A single letter of Thai is listed as a word, but in text it is part of an unknown one.
        let is_syllable = is_spelled_by_letter(text) && text.chars().nth(1).is_some();
        if is_whole && (atoms.len() > 1 || text.contains('.') || is_syllable) {
            for atom in &atoms[..atoms.len() - 1] {
                self.insert(&text[..atom.end], Entry::Start);
            }
            self.insert(text, entry);
        }
    }

    fn insert(&mut self, text: &str, entry: Entry) {
        // A lemma that is too long for a vocabulary need not be found.
        let Ok(id) = self.texts.add(Language::UNDETERMINED, text, 0) else { return };
        match self.entries.get_mut(id.index()) {
            Some(known) if *known < entry => *known = entry,
            Some(_) => {}
            None => self.entries.push(entry),
        }
    }

    #[inline]
    fn get(&self, text: &str) -> Option<Entry> {
        self.texts.find(Language::UNDETERMINED, text).map(|id| self.entries[id.index()])
    }

    pub(super) fn has(&self, lemma: &str) -> bool {
        self.get(lemma) == Some(Entry::Lemma)
    }

    /// The compounds that start with the first of `atoms`, and how many of them each takes.
    pub(super) fn starting(
        &self,
        run: &str,
        atoms: &[Range<usize>],
    ) -> impl Iterator<Item = (Entry, usize)> {
        let texts = atoms.iter().map(move |atom| &run[atoms[0].start..atom.end]);
        let entries = texts.map_while(|text| self.get(text));
        entries.zip(1..).filter(|&(entry, _)| entry != Entry::Start)
    }
}

/// Whether a lemma is a name with a dot before it, or symbols after it.
pub(super) fn has_symbols(lemma: &str) -> bool {
    lemma.ends_with(NAME_SYMBOLS)
        || lemma.strip_prefix('.').is_some_and(|name| name.starts_with(char::is_alphabetic))
}
