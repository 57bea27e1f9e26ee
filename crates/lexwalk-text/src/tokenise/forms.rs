//! Replacing listed forms with their lemmas.
//!
//! A form is replaced only if it can be nothing else. One that is a lemma too, is a function word,
//! or has several lemmas stays as it is written, so no reading is lost or forced. Any form may
//! still stand for any of its lemmas inside a phrase, where the other words settle the reading.

use foldhash::HashSet;
use lexwalk_core::function_words::FunctionWords;
use lexwalk_core::{Forms, Language, Result, Vocabulary, WordId, limits};

/// The listed forms of one language.
pub(super) struct ListedForms<'a> {
    language: Language,
    forms: &'a Forms,
    /// The lemmas of the vocabulary and of the list.
    headwords: HashSet<&'a str>,
    function_words: FunctionWords,
}

impl<'a> ListedForms<'a> {
    /// Nothing if `forms` has none in this language.
    pub(super) fn new(language: Language, forms: &'a Forms, lemmas: &[&'a str]) -> Option<Self> {
        forms.languages().contains(&language).then(|| {
            let listed = forms.iter().filter(|pair| pair.language == language);
            let headwords = listed.map(|pair| pair.lemma).chain(lemmas.iter().copied()).collect();
            let function_words = FunctionWords::built_in(&[language], |_, _| false);
            Self { language, forms, headwords, function_words }
        })
    }

    fn has_own_reading(&self, word: &str) -> bool {
        self.headwords.contains(word) || self.function_words.role(self.language, word).is_some()
    }

    pub(super) fn has(&self, word: &str) -> bool {
        word.len() <= limits::WORD_BYTES && self.forms.lemmas(self.language, word).next().is_some()
    }
}

/// The lemmas of each of a tokeniser's words, in its own numbering.
#[derive(Default)]
pub(super) struct Readings {
    /// For each word, its place in `lemmas`, and the token that it becomes outside a phrase.
    words: Vec<([u32; 2], WordId)>,
    lemmas: Vec<WordId>,
}

impl Readings {
    /// Looks up the words that are new since the last call, and adds their lemmas to `words`.
    pub(super) fn update(
        &mut self,
        listed: &ListedForms<'_>,
        words: &mut Vocabulary,
    ) -> Result<()> {
        let mut form = String::new();
        while self.words.len() < words.len() {
            let (id, start) = (WordId(self.words.len() as u32), self.lemmas.len());
            form.replace_range(.., words.spelling(id));
            for lemma in listed.forms.lemmas(listed.language, &form) {
                self.lemmas.push(words.add(listed.language, lemma, 0)?);
            }
            let token = match self.lemmas[start..] {
                [lemma] if !listed.has_own_reading(&form) => lemma,
                _ => id,
            };
            self.words.push(([start as u32, self.lemmas.len() as u32], token));
        }
        Ok(())
    }

    /// The lemmas of a word. A pause or a line end has none.
    #[inline]
    pub(super) fn lemmas(&self, id: WordId) -> &[WordId] {
        let place = self.words.get(id.index());
        place.map_or(&[], |&([start, end], _)| &self.lemmas[start as usize..end as usize])
    }

    pub(super) fn lemmatise(&self, ids: &mut [WordId]) {
        for id in ids {
            *id = self.words.get(id.index()).map_or(*id, |&(_, token)| token);
        }
    }
}
