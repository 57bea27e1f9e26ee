//! Cutting a text into the terms of a model.

use std::ops::Range;

use lexwalk_core::{Capitalisation, Language, Segmenter, SpellingRule, Token, Tokens, WordId};

use crate::Embeddings;

/// A term of a text: a word, or several that the model holds as one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Segment<'a> {
    /// Its bytes in the text.
    pub span: Range<usize>,
    /// Its normalised spelling. An inflected phrase has that of its lemma, such as `hot_dog`.
    pub spelling: &'a str,
    /// What it is made of.
    pub kind: SegmentKind,
    /// The row with that spelling. Without one, [`lookup`](Embeddings::lookup) may still answer.
    pub row: Option<WordId>,
    /// Whether it is a phrase, or a word with hyphens, that the text has in another form.
    pub is_inflected: bool,
}

/// What a [`Segment`] is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SegmentKind {
    /// Letters: `dog`, `l'`, `e-mail`, `学校`.
    Word,
    /// Several words: `hot dog`.
    Phrase,
    /// Figures and no letter: `55`, `3.14`.
    Number,
    /// Letters with figures or symbols: `mp3`, `C++`, `.NET`.
    Code,
}

impl SegmentKind {
    fn of_word(spelling: &str) -> Self {
        let has_symbols = spelling.starts_with('.') || spelling.ends_with(['+', '#']);
        match has_symbols || spelling.contains(char::is_numeric) {
            false => Self::Word,
            true if spelling.contains(char::is_alphabetic) => Self::Code,
            true => Self::Number,
        }
    }
}

/// Room for [`Embeddings::segment`] to work in. With one kept for many texts, it allocates nothing.
#[derive(Clone, Debug, Default)]
pub struct SegmentBuffer {
    tokens: Tokens,
    /// For each token, its own row, and its place in `readings`.
    words: Vec<(Option<WordId>, Range<usize>)>,
    /// The segmenter's numbers for each token: first its own, then those of its lemmas.
    readings: Vec<WordId>,
}

/// The number of a word that no phrase holds.
const IN_NO_PHRASE: WordId = WordId(u32::MAX);

impl Embeddings {
    /// The terms of a text, in order, cut as training text is. Unknown words are among them.
    ///
    /// Phrases are found through their inflections too. Punctuation is left out, and nothing is
    /// guessed for a single word. The first call for a language indexes its words.
    ///
    /// ```
    /// # use lexwalk_vectors::{Embeddings, Language, ReadOptions, SegmentBuffer};
    /// # let file = "2 2\nen/hot_dog 1 0\nen/two 0 1\n".as_bytes();
    /// # let (model, _) = Embeddings::read(file, "food.vec", ReadOptions::default())?;
    /// let mut buffer = SegmentBuffer::default();
    /// let terms = model.segment(Language::ENGLISH, "Two hot dogs, Zoe!", &mut buffer);
    /// let terms: Vec<_> = terms.map(|term| (term.span, term.spelling)).collect();
    /// assert_eq!(terms, [(0..3, "two"), (4..12, "hot_dog"), (14..17, "zoe")]);
    /// # Ok::<(), lexwalk_vectors::Error>(())
    /// ```
    pub fn segment<'a>(
        &'a self,
        language: Language,
        text: &str,
        buffer: &'a mut SegmentBuffer,
    ) -> impl Iterator<Item = Segment<'a>> + Clone + use<'a> {
        let segmenter = self.segmenter(language);
        let SegmentBuffer { tokens, words, readings } = buffer;
        let own = self.own_language(language);
        let is_form = |word: &str| {
            self.forms.lemmas(own, word).next().is_some()
                || segmenter.singular_of_compound(word).is_some()
        };
        segmenter.cut(language, text, &is_form, tokens);
        words.clear();
        readings.clear();
        for (place, token) in tokens.iter().enumerate() {
            let (start, written) = (readings.len(), &text[token.span.clone()]);
            let row = self.row_of(language, &token, written);
            readings.push(segmenter.number(&token).unwrap_or(IN_NO_PHRASE));
            let lemmas = self.forms.lemmas(own, token.spelling);
            readings.extend(lemmas.filter_map(|lemma| segmenter.find(lemma)));
            // John Adamson is not John Adams.
            let is_name =
                || place > 0 && Capitalisation::of(written) == Capitalisation::Capitalised;
            segmenter.guess_readings(token.spelling, row.is_none() && !is_name(), readings);
            words.push((row, start..readings.len()));
        }
        let (buffer, mut place) = (&*buffer, 0);
        std::iter::from_fn(move || {
            place = (place..buffer.tokens.len()).find(|&at| !buffer.tokens.get(at).is_pause())?;
            let (segment, taken) = self.segment_at(language, segmenter, buffer, place);
            place += taken;
            Some(segment)
        })
    }

    /// The term that starts at a token, and how many tokens it takes.
    fn segment_at<'a>(
        &'a self,
        language: Language,
        segmenter: &'a Segmenter,
        buffer: &'a SegmentBuffer,
        start: usize,
    ) -> (Segment<'a>, usize) {
        let reading = |place: usize, choice: usize| {
            let (_, range) = buffer.words.get(start + place)?;
            buffer.readings[range.clone()].get(choice).copied()
        };
        let mut is_inflected = false;
        let phrase = segmenter.longest_phrase(reading, |_, chosen| {
            is_inflected = chosen.iter().any(|&choice| choice > 0);
            true
        });
        let Token { span, spelling } = buffer.tokens.get(start);
        if let Some((phrase, taken)) = phrase {
            let span = span.start..buffer.tokens.get(start + taken - 1).span.end;
            let spelling = segmenter.vocabulary().spelling(phrase);
            let (kind, row) = (SegmentKind::Phrase, self.words.find(language, spelling));
            return (Segment { span, spelling, kind, row, is_inflected }, taken);
        }
        let (kind, row) = (SegmentKind::of_word(spelling), buffer.words[start].0);
        let singular = row.is_none().then(|| segmenter.singular_of_compound(spelling)).flatten();
        let row = singular.map_or(row, |singular| self.words.find(language, singular));
        let (spelling, is_inflected) = (singular.unwrap_or(spelling), singular.is_some());
        (Segment { span, spelling, kind, row, is_inflected }, 1)
    }

    #[inline]
    fn row_of(&self, language: Language, token: &Token<'_>, written: &str) -> Option<WordId> {
        if token.is_pause() {
            return None;
        }
        let by_other_rule = self.words.rule != SpellingRule::ByLanguage
            && (!written.is_ascii() || written.contains('I'));
        let other = by_other_rule.then(|| self.find(language, written)).flatten();
        other.or_else(|| self.words.find(language, token.spelling))
    }

    /// The segmenter of a language. One that the model lacks has the last, which knows no lemma.
    fn segmenter(&self, language: Language) -> &Segmenter {
        let place =
            (self.words.bit(language).trailing_zeros() as usize).min(self.languages().len());
        self.segmenters[place].get(|| {
            let own = self.languages().get(place).copied().unwrap_or(Language::UNDETERMINED);
            let lemmas = self.ids_of(language).map(|id| self.spelling(id));
            Segmenter::for_queries(own, lemmas)
        })
    }
}
