//! The lemmas of a language, arranged to be recognised in text.

use super::MAX_PARTS;
use super::compounds::{Compounds, has_symbols};
use super::cutter::Cutter;
use super::phrases::{PAUSE, Phrases};
use super::stems::{Stems, singulars};
use super::tokens::{Token, Tokens};
use crate::function_words::FunctionWords;
use crate::{BLANK, Language, Spellings, Vocabulary, WordId};

/// The most letters of a function word that marks a fixed expression. Longer ones also start
/// nouns, such as `down payment`.
const SHORT_FUNCTION_WORD: usize = 3;

/// Cuts text into words and phrases, and keeps each lemma of one language whole.
///
/// [`cut`](Self::cut) gives the words. Phrases are then found among their [`number`](Self::number)s,
/// where a caller may give a word several readings, such as the lemmas of an inflected form.
/// The longest match from the left wins, up to 16 parts.
///
/// ```
/// use lexwalk_core::{Language, Segmenter, Tokens};
///
/// let segmenter = Segmenter::new(Language::ENGLISH, ["c++", "source_code"]);
/// let mut tokens = Tokens::new();
/// segmenter.cut(Language::ENGLISH, "C++ source code", &|_| false, &mut tokens);
/// assert_eq!((tokens.get(0).spelling, tokens.get(0).span), ("c++", 0..3));
///
/// let mut words: Vec<_> = tokens.iter().skip(1).flat_map(|word| segmenter.number(&word)).collect();
/// segmenter.join_phrases(&mut words, |_| &[]);
/// assert_eq!(segmenter.vocabulary().spelling(words[0]), "source_code");
/// ```
#[derive(Clone, Debug)]
pub struct Segmenter {
    language: Language,
    is_for_queries: bool,
    compounds: Compounds,
    phrases: Phrases,
    vocabulary: Vocabulary,
    stems: Stems,
}

impl Segmenter {
    /// A segmenter for normalised lemmas. Of phrases with the same words, the first wins.
    pub fn new<'a>(language: Language, lemmas: impl IntoIterator<Item = &'a str>) -> Self {
        Self::build(language, &mut lemmas.into_iter(), false, &|_| None)
    }

    /// [`new`](Self::new) for text that will be stemmed, so that phrases are stemmed alike.
    ///
    /// `stem` gives nothing for a word that stays as it is, and an empty stem for one that goes.
    pub fn with_stemmer<'a>(
        language: Language,
        lemmas: impl IntoIterator<Item = &'a str>,
        stem: &dyn Fn(&str) -> Option<String>,
    ) -> Self {
        Self::build(language, &mut lemmas.into_iter(), false, stem)
    }

    /// [`new`](Self::new) for queries, where a word that is no lemma matters too.
    ///
    /// It keeps whole an unknown `F#` or `.pdf`, and unknown letters in a row of a script such as
    /// Thai. It also knows the stems that [`guess_readings`](Self::guess_readings) goes by.
    pub fn for_queries<'a>(language: Language, lemmas: impl IntoIterator<Item = &'a str>) -> Self {
        Self::build(language, &mut lemmas.into_iter(), true, &|_| None)
    }

    fn build(
        language: Language,
        lemmas: &mut dyn Iterator<Item = &str>,
        is_for_queries: bool,
        stem: &dyn Fn(&str) -> Option<String>,
    ) -> Self {
        let (compounds, phrases, vocabulary, stems) = Default::default();
        let mut segmenter =
            Self { language, is_for_queries, compounds, phrases, vocabulary, stems };
        let (mut phrases, mut tokens) = (Vec::new(), Tokens::new());
        for lemma in lemmas {
            let is_phrase = lemma.contains(BLANK);
            phrases.extend(is_phrase.then_some(lemma));
            for word in lemma.split(BLANK).filter(|word| !is_phrase || has_symbols(word)) {
                segmenter.compounds.add(language, word, &mut tokens.atoms);
            }
        }
        if phrases.is_empty() {
            return segmenter;
        }
        let function_words = FunctionWords::built_in(&[language], |_, _| false);
        segmenter.phrases.reserve(phrases.len());
        segmenter.vocabulary =
            Vocabulary::with_capacity(Spellings::Separate, 3 * phrases.len() / 2);
        // Each phrase is cut just as text will be.
        let (mut text, mut words) = (String::new(), Vec::new());
        for phrase in phrases {
            text.clear();
            text.extend(phrase.split(BLANK).flat_map(|word| [word, " "]));
            segmenter.cut(language, &text, &|_| false, &mut tokens);
            words.clear();
            for token in tokens.iter() {
                match stem(token.spelling).as_deref().unwrap_or(token.spelling) {
                    _ if token.is_pause() => words.push(PAUSE),
                    word => words.extend(segmenter.add_word(word)),
                }
            }
            if (2..=MAX_PARTS).contains(&words.len())
                && words[0] != PAUSE
                && let Ok(id) = segmenter.vocabulary.add(language, phrase, 0)
            {
                let first = tokens.get(0).spelling;
                let is_fixed = first.chars().nth(SHORT_FUNCTION_WORD).is_none()
                    && function_words.role(language, first).is_some();
                segmenter.phrases.add(&words, id, !is_fixed);
            }
        }
        segmenter
    }

    /// Nothing for a word that is empty or too long, which text drops too.
    fn add_word(&mut self, word: &str) -> Option<WordId> {
        let known = self.vocabulary.len();
        let id = self.vocabulary.add(self.language, word, 0).ok()?;
        if self.is_for_queries && id.index() == known {
            self.stems.add(word, id);
        }
        Some(id)
    }

    /// Replaces the contents of `tokens` with the words and pauses of a text in `language`.
    ///
    /// A word with hyphens stays whole if it is a lemma, or if `is_form` says that it is a form of
    /// one, as `e-mails` is.
    pub fn cut(
        &self,
        language: Language,
        text: &str,
        is_form: &dyn Fn(&str) -> bool,
        tokens: &mut Tokens,
    ) {
        let (compounds, keeps_unknown_words_whole) = (&self.compounds, self.is_for_queries);
        Cutter { compounds, keeps_unknown_words_whole, language, text, is_form }.cut(tokens);
    }

    /// The phrases and the words that they hold, by number.
    pub fn vocabulary(&self) -> &Vocabulary {
        &self.vocabulary
    }

    /// The number of a normalised word, if some phrase holds it.
    #[inline]
    pub fn find(&self, spelling: &str) -> Option<WordId> {
        self.vocabulary.find(self.language, spelling)
    }

    /// [`find`](Self::find) for a token. A pause has the number [`PAUSE`].
    #[inline]
    pub fn number(&self, token: &Token<'_>) -> Option<WordId> {
        if token.is_pause() { Some(PAUSE) } else { self.find(token.spelling) }
    }

    /// Appends the words of phrases that a word may be a form of, going by its spelling alone.
    ///
    /// Any word may be a plural in `-s` or `-es`. With `by_stem`, which suits a word that is no
    /// lemma, it may also have another short ending than a word with the same stem.
    pub fn guess_readings(&self, word: &str, by_stem: bool, readings: &mut Vec<WordId>) {
        readings.extend(singulars(word).filter_map(|singular| self.find(singular)));
        if by_stem {
            self.stems.find(word, readings);
        }
    }

    /// The lemma with hyphens, such as `e-mail`, that a word is the plural of in `-s` or `-es`.
    pub fn singular_of_compound<'a>(&self, word: &'a str) -> Option<&'a str> {
        singulars(word).find(|singular| singular.contains('-') && self.compounds.has(singular))
    }

    /// The longest phrase at the start of some words, and how many of them it takes.
    ///
    /// `reading(place, choice)` gives a number that the word at a place may stand for: with choice
    /// 0 its own, then its lemmas', then `None`. `accept` is shown a phrase and the choice that it
    /// takes for each word, and may turn it down.
    ///
    /// A phrase that starts with a short function word is a fixed expression, and takes only
    /// choice 0: `of courses` is no form of `of course`.
    pub fn longest_phrase(
        &self,
        reading: impl Fn(usize, usize) -> Option<WordId>,
        accept: impl FnMut(WordId, &[u8]) -> bool,
    ) -> Option<(WordId, usize)> {
        self.phrases.longest(reading, accept)
    }

    /// Replaces each phrase in `words` with its own number.
    ///
    /// A word stands for itself, or else for one of its `lemmas`. Words that no phrase holds may
    /// have any numbers past those of the [`vocabulary`](Self::vocabulary).
    #[inline]
    pub fn join_phrases<'a>(
        &self,
        words: &mut Vec<WordId>,
        lemmas: impl Fn(WordId) -> &'a [WordId],
    ) {
        if self.phrases.is_empty() {
            return;
        }
        let (mut read, mut written) = (0, 0);
        while let rest @ &[word, ..] = &words[read..] {
            let reading = |place: usize, choice: usize| {
                let word = *rest.get(place)?;
                if choice == 0 { Some(word) } else { lemmas(word).get(choice - 1).copied() }
            };
            let (id, taken) = self.phrases.longest(reading, |_, _| true).unwrap_or((word, 1));
            words[written] = id;
            (read, written) = (read + taken, written + 1);
        }
        words.truncate(written);
    }
}
