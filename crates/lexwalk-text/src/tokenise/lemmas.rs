//! The known lemmas, arranged to be recognised in text.

use std::ops::Range;

use foldhash::HashMap;
use lexwalk_core::{BLANK, Language, Result, Vocabulary, WordId, limits, normalise_in};

use super::atoms::{find_atoms, is_one_atom};
use super::phrases::Phrases;
use super::{PAUSE, Rules, Stemmer, Tokeniser};

/// Lemmas that hold more atoms than this are not looked for.
const MOST_ATOMS: usize = 16;

/// What the tokeniser needs to know of a vocabulary of lemmas.
#[derive(Default)]
pub(crate) struct Lemmas<'a> {
    known: Option<&'a Vocabulary>,
    /// Lemmas like `e-mail` or `计算机` by their text, and with `None` what they start with.
    compounds: HashMap<(Language, &'a str), Option<&'a str>>,
    stemmer: Option<&'a Stemmer<'a>>,
    /// The commonest lemma with each stem.
    by_stem: HashMap<(Language, String), &'a str>,
    pub(super) phrases: Phrases,
    /// The phrases and their words. Each tokeniser starts with these, so all agree on their ids.
    pub(super) phrase_words: Vocabulary,
}

impl<'a> Lemmas<'a> {
    pub(crate) fn new(
        known: Option<&'a Vocabulary>,
        stemmer: Option<&'a Stemmer<'a>>,
        languages: &[Language],
    ) -> Result<Self> {
        let mut lemmas = Self { known, stemmer, ..Self::default() };
        let Some(known) = known else { return Ok(lemmas) };
        let (mut phrases, mut atoms) = (Vec::new(), Vec::new());
        for id in known.commonest(0) {
            let lemma = known.spelling(id);
            for language in known.languages_of(id).filter(|language| languages.contains(language)) {
                if lemma.contains(BLANK) {
                    phrases.push((language, lemma));
                    continue;
                }
                if let Some(stem) = stemmer {
                    let stem = normalise_in(language, &stem(language, lemma)).into_owned();
                    lemmas.by_stem.entry((language, stem)).or_insert(lemma);
                }
                if !is_one_atom(lemma) {
                    find_atoms(lemma, &mut atoms);
                    lemmas.add_compound(language, lemma, &atoms);
                }
            }
        }
        (lemmas.phrases, lemmas.phrase_words) = lemmas.tokenise_phrases(&phrases)?;
        Ok(lemmas)
    }

    fn add_compound(&mut self, language: Language, lemma: &'a str, atoms: &[Range<usize>]) {
        let (Some(first), Some(last)) = (atoms.first(), atoms.last()) else { return };
        let text = &lemma[first.start..last.end];
        // Text loses the last dot of `u.s.`, but `no.` must not claim every `no`.
        let dotted = text.contains('.') && lemma.strip_suffix('.') == Some(text);
        if atoms.len() > MOST_ATOMS || !(dotted || text == lemma && atoms.len() > 1) {
            return;
        }
        for atom in atoms {
            self.compounds.entry((language, &lemma[first.start..atom.end])).or_default();
        }
        if text == lemma || !self.is_known(language, text) {
            self.compounds.insert((language, text), Some(lemma));
        }
    }

    /// Cuts each phrase just as text will be cut.
    fn tokenise_phrases(&self, phrases: &[(Language, &str)]) -> Result<(Phrases, Vocabulary)> {
        let mut tokeniser = Tokeniser::new(Rules::Raw(self));
        let (mut table, mut ids) = (Phrases::default(), Vec::<WordId>::new());
        for &(language, phrase) in phrases {
            let text = phrase.replace(BLANK, " ");
            if tokeniser.tokenise(language, text.as_bytes(), &mut ids).is_ok()
                && (2..=MOST_ATOMS).contains(&ids.len())
                && ids[0] != PAUSE
            {
                table.add(&ids, tokeniser.words.add(language, phrase, 0)?);
            }
        }
        Ok((table, tokeniser.words))
    }

    fn is_known(&self, language: Language, word: &str) -> bool {
        self.known.is_some_and(|known| known.find(language, word).is_some())
    }

    /// The longest lemma that starts with the first of `atoms`, and how many of them it takes.
    pub(super) fn longest_compound(
        &self,
        language: Language,
        span: &str,
        atoms: &[Range<usize>],
    ) -> Option<(&'a str, usize)> {
        let texts = atoms.iter().map(|atom| &span[atoms[0].start..atom.end]);
        let entries = texts.map_while(|text| self.compounds.get(&(language, text)).copied());
        entries.zip(1..).filter_map(|(lemma, taken)| Some((lemma?, taken))).last()
    }

    /// What the stemmer makes of a word that is not a lemma: the lemma with its stem, or the stem.
    pub(super) fn stem(&self, language: Language, word: &str) -> Option<String> {
        let stem = self.stemmer.filter(|_| word.len() <= limits::WORD_BYTES)?;
        if self.is_known(language, word) {
            return None;
        }
        let key = (language, normalise_in(language, &stem(language, word)).into_owned());
        let lemma = self.by_stem.get(&key).filter(|_| !key.1.is_empty());
        Some(match lemma {
            Some(lemma) if !self.is_known(language, &key.1) => (*lemma).to_owned(),
            _ => key.1,
        })
    }
}
