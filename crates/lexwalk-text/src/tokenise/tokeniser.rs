//! One thread's tokeniser for one language, with its own numbering of words.

use std::ops::Range;

use fearless_simd::Level;
use lexwalk_core::{
    Language, PAUSE, Result, Tokens, Vocabulary, WordId, limits, normalise_into, split_key,
};

use super::cache::{BATCH, Cache, Key};
use super::forms::Readings;
use super::spans::Spans;
use super::{LINE_END, Lemmas};

/// How text is cut.
#[derive(Clone, Copy)]
pub(crate) enum Rules<'a> {
    /// As running text.
    Raw(&'a Lemmas<'a>),
    /// At blanks alone.
    Tokenised,
}

impl Rules<'_> {
    pub(crate) fn language(self) -> Language {
        match self {
            Self::Raw(lemmas) => lemmas.language,
            Self::Tokenised => Language::UNDETERMINED,
        }
    }
}

/// Why a word is passed over.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Flaw {
    NotUtf8,
    TooLong,
}

impl Flaw {
    pub(crate) fn reason(self) -> &'static str {
        const _: () = assert!(limits::WORD_BYTES == 4096);
        match self {
            Self::NotUtf8 => "words with bytes that are not UTF-8 text",
            Self::TooLong => "words of over 4096 bytes",
        }
    }
}

pub(crate) struct Tokeniser<'a> {
    rules: Rules<'a>,
    /// The words met so far, in the order of meeting, after those of the segmenter.
    pub(crate) words: Vocabulary,
    /// The words of the last text that were passed over, by their bytes in it.
    pub(crate) skipped: Vec<(Range<usize>, Flaw)>,
    spans: Spans,
    cache: Cache,
    readings: Readings,
    tokens: Tokens,
    spelling: String,
}

impl<'a> Tokeniser<'a> {
    pub(crate) fn new(rules: Rules<'a>) -> Self {
        let words = match rules {
            Rules::Raw(lemmas) => lemmas.segmenter.vocabulary().clone(),
            Rules::Tokenised => Vocabulary::new(),
        };
        let (skipped, spans, cache, readings, tokens, spelling) = Default::default();
        Self { rules, words, skipped, spans, cache, readings, tokens, spelling }
    }

    /// Replaces the contents of `ids` with the words of `text`, [`LINE_END`]s and [`PAUSE`]s.
    pub(crate) fn tokenise(&mut self, text: &[u8], ids: &mut Vec<WordId>) -> Result<()> {
        ids.clear();
        self.skipped.clear();
        self.cache.prepare(text.len());
        self.spans.find(Level::new(), text, matches!(self.rules, Rules::Raw(_)));
        let mut keys = [Key::default(); BATCH];
        for first in (0..self.spans.len()).step_by(BATCH) {
            let keys = &mut keys[..BATCH.min(self.spans.len() - first)];
            for (key, number) in keys.iter_mut().zip(first..) {
                *key = self.cache.key(text, self.spans.get(number));
            }
            let mut done = self.cache.fetch(keys, ids);
            while let Some(&key) = keys.get(done) {
                let (span, known) = (self.spans.get(first + done), ids.len());
                match self.cut_span(&text[span.clone()], ids)? {
                    None => self.cache.store(key, &ids[known..]),
                    Some(flaw) => self.skip(span, flaw),
                }
                done += 1 + self.cache.fetch(&keys[done + 1..], ids);
            }
        }
        match self.rules {
            Rules::Raw(Lemmas { segmenter, forms: Some(forms), .. }) => {
                self.readings.update(forms, &mut self.words)?;
                segmenter.join_phrases(ids, |id| self.readings.lemmas(id));
                self.readings.lemmatise(ids);
            }
            Rules::Raw(lemmas) => lemmas.segmenter.join_phrases(ids, |_| &[]),
            Rules::Tokenised => {}
        }
        Ok(())
    }

    /// Bad bytes in a row, such as the zeros that a crash leaves in a file, count once.
    fn skip(&mut self, span: Range<usize>, flaw: Flaw) {
        match self.skipped.last_mut() {
            Some((last, same)) if last.end == span.start && *same == flaw => last.end = span.end,
            _ => self.skipped.push((span, flaw)),
        }
    }

    /// Appends the ids of a span. Cached spans came this way, so only here is UTF-8 checked.
    #[inline(never)]
    fn cut_span(&mut self, span: &[u8], ids: &mut Vec<WordId>) -> Result<Option<Flaw>> {
        let span = match (span, std::str::from_utf8(span)) {
            (b"\0", _) | (_, Err(_)) => {
                ids.push(PAUSE);
                return Ok(Some(Flaw::NotUtf8));
            }
            (b"\n" | b"\r", _) => {
                ids.push(LINE_END);
                return Ok(None);
            }
            (_, Ok(span)) => span,
        };
        let (language, mut flaw) = (self.rules.language(), None);
        let mut push = |word: Option<&str>| -> Result<()> {
            match word {
                None => ids.push(PAUSE),
                Some("") => {}
                Some(word) if word.len() > limits::WORD_BYTES => {
                    ids.push(PAUSE);
                    flaw = Some(Flaw::TooLong);
                }
                Some(word) => ids.push(self.words.add(language, word, 0)?),
            }
            Ok(())
        };
        match self.rules {
            Rules::Raw(lemmas) => {
                let is_form =
                    |word: &str| lemmas.forms.as_ref().is_some_and(|forms| forms.has(word));
                lemmas.segmenter.cut(language, span, &is_form, &mut self.tokens);
                for token in self.tokens.iter() {
                    let stem = lemmas.stems.stem(token.spelling);
                    push((!token.is_pause()).then(|| stem.as_deref().unwrap_or(token.spelling)))?;
                }
            }
            Rules::Tokenised => {
                let written_in = split_key(span).map_or(language, |(language, _)| language);
                normalise_into(written_in, span, &mut self.spelling);
                push(Some(&self.spelling))?;
            }
        }
        Ok(flaw)
    }
}
