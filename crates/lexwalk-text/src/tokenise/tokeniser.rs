//! One thread's tokeniser, with its own numbering of words and a cache from raw bytes to ids.

use std::ops::Range;

use fearless_simd::Level;
use lexwalk_core::{Language, Vocabulary, WordId, normalise_into, split_key};

use super::atoms::{find_atoms, is_pause};
use super::cache::{BATCH, Cache, Key};
use super::spans::Spans;
use super::{LINE_END, Lemmas, PAUSE};

/// How text is cut.
#[derive(Clone, Copy)]
pub(crate) enum Rules<'a> {
    /// As running text.
    Raw(&'a Lemmas<'a>),
    /// At blanks alone.
    Tokenised,
}

/// What is wrong with a text, and at which byte.
#[derive(Debug)]
pub(crate) struct Fault {
    pub(crate) offset: usize,
    pub(crate) problem: String,
}

pub(crate) struct Tokeniser<'a> {
    rules: Rules<'a>,
    /// The words met so far, in the order of meeting.
    pub(crate) words: Vocabulary,
    languages: Vec<Language>,
    spans: Spans,
    cache: Cache,
    spelling: String,
    atoms: Vec<Range<usize>>,
}

impl<'a> Tokeniser<'a> {
    pub(crate) fn new(rules: Rules<'a>) -> Self {
        let words = match rules {
            Rules::Raw(lemmas) => lemmas.phrase_words.clone(),
            Rules::Tokenised => Vocabulary::new(),
        };
        let (languages, spans, cache, spelling, atoms) = Default::default();
        Self { rules, words, languages, spans, cache, spelling, atoms }
    }

    /// Replaces the contents of `ids` with the words of `text`, [`LINE_END`]s and [`PAUSE`]s.
    pub(crate) fn tokenise(
        &mut self,
        language: Language,
        text: &[u8],
        ids: &mut Vec<WordId>,
    ) -> Result<(), Fault> {
        ids.clear();
        let tag = self.tag(language);
        self.cache.prepare(text.len());
        self.spans.find(Level::new(), text, matches!(self.rules, Rules::Raw(_)));
        let mut keys = [Key::default(); BATCH];
        for first in (0..self.spans.len()).step_by(BATCH) {
            let keys = &mut keys[..BATCH.min(self.spans.len() - first)];
            for (key, number) in keys.iter_mut().zip(first..) {
                *key = self.cache.key(text, self.spans.get(number));
            }
            let mut done = self.cache.fetch(keys, tag, ids);
            while let Some(&key) = keys.get(done) {
                let (place, known) = (self.spans.get(first + done), ids.len());
                self.cut_span(language, &text[place.clone()], ids)
                    .map_err(|problem| Fault { offset: place.start, problem })?;
                self.cache.store(key, tag, &ids[known..]);
                done += 1 + self.cache.fetch(&keys[done + 1..], tag, ids);
            }
        }
        if let Rules::Raw(lemmas) = self.rules {
            lemmas.phrases.join(ids);
        }
        Ok(())
    }

    fn tag(&mut self, language: Language) -> u16 {
        let place = self.languages.iter().position(|&known| known == language);
        1 + place.unwrap_or_else(|| {
            self.languages.push(language);
            self.languages.len() - 1
        }) as u16
    }

    /// Appends the ids of a span. Cached spans came this way, so only here is UTF-8 checked.
    #[inline(never)]
    fn cut_span(
        &mut self,
        language: Language,
        span: &[u8],
        ids: &mut Vec<WordId>,
    ) -> Result<(), String> {
        let span = match (span, std::str::from_utf8(span)) {
            (b"\0", _) | (_, Err(_)) => {
                return Err("this is not UTF-8 text; save the file as UTF-8".to_owned());
            }
            (b"\n" | b"\r", _) => {
                ids.push(LINE_END);
                return Ok(());
            }
            (_, Ok(span)) => span,
        };
        let added = match self.rules {
            Rules::Raw(lemmas) => span
                .split(|character: char| character.is_whitespace() || character == '\u{200b}')
                .try_for_each(|run| self.cut_run(lemmas, language, run, ids)),
            Rules::Tokenised => {
                let written_in = split_key(span).map_or(language, |(language, _)| language);
                normalise_into(written_in, span, &mut self.spelling);
                push_word(&mut self.words, language, &self.spelling, ids)
            }
        };
        added.map_err(|error| error.to_string())
    }

    /// Appends the ids of some running text that has no blank.
    fn cut_run(
        &mut self,
        lemmas: &Lemmas<'_>,
        language: Language,
        run: &str,
        ids: &mut Vec<WordId>,
    ) -> lexwalk_core::Result<()> {
        normalise_into(language, run, &mut self.spelling);
        let run = self.spelling.as_str();
        find_atoms(run, &mut self.atoms);
        let (mut atoms, mut end) = (&self.atoms[..], 0);
        while let Some(atom) = atoms.first() {
            ids.extend(is_pause(&run[end..atom.start]).then_some(PAUSE));
            let word = &run[atom.clone()];
            let compound = lemmas.longest_compound(language, run, atoms);
            let (word, taken) = compound.unwrap_or((word, 1));
            let stem = lemmas.stem(language, word);
            push_word(&mut self.words, language, stem.as_deref().unwrap_or(word), ids)?;
            (end, atoms) = (atoms[taken - 1].end, &atoms[taken..]);
        }
        ids.extend((end < run.len()).then_some(PAUSE));
        Ok(())
    }
}

fn push_word(
    words: &mut Vocabulary,
    language: Language,
    spelling: &str,
    ids: &mut Vec<WordId>,
) -> lexwalk_core::Result<()> {
    if !spelling.is_empty() {
        ids.push(words.add(language, spelling, 0)?);
    }
    Ok(())
}
