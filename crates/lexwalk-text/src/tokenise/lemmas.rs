//! The known lemmas of a language, and how other words are brought to them.

use foldhash::HashMap;
use lexwalk_core::{BLANK, Forms, Language, Segmenter, Vocabulary, limits, normalise_in};

use super::Stemmer;
use super::forms::ListedForms;

/// What the tokenisers of one language share.
pub(crate) struct Lemmas<'a> {
    pub(crate) language: Language,
    pub(super) segmenter: Segmenter,
    pub(super) stems: Stems<'a>,
    pub(super) forms: Option<ListedForms<'a>>,
}

impl<'a> Lemmas<'a> {
    pub(crate) fn new(
        language: Language,
        known: Option<&'a Vocabulary>,
        stemmer: Option<&'a Stemmer<'a>>,
        forms: Option<&'a Forms>,
    ) -> Self {
        let lemmas: Vec<&str> = known.map_or(Vec::new(), |known| {
            let ids = known.commonest(0).into_iter();
            let own = ids.filter(|&id| known.languages_of(id).any(|own| own == language));
            own.map(|id| known.spelling(id)).collect()
        });
        let mut stems = Stems { language, known, forms, stemmer, lemmas: HashMap::default() };
        if let Some(stem) = stemmer {
            for &lemma in lemmas.iter().filter(|lemma| !lemma.contains(BLANK)) {
                let stem = normalise_in(language, &stem(language, lemma)).into_owned();
                stems.lemmas.entry(stem).or_insert(lemma);
            }
        }
        let forms = forms.and_then(|forms| ListedForms::new(language, forms, &lemmas));
        let segmenter = Segmenter::with_stemmer(language, lemmas, &|word| stems.stem(word));
        Self { language, segmenter, stems, forms }
    }
}

/// A caller's stemmer, led back to the lemmas.
pub(super) struct Stems<'a> {
    language: Language,
    known: Option<&'a Vocabulary>,
    forms: Option<&'a Forms>,
    stemmer: Option<&'a Stemmer<'a>>,
    /// The commonest lemma with each stem.
    lemmas: HashMap<String, &'a str>,
}

impl Stems<'_> {
    fn is_known(&self, word: &str) -> bool {
        self.known.is_some_and(|known| known.find(self.language, word).is_some())
    }

    /// What the stemmer makes of a word that is neither a lemma nor a listed form: the lemma with
    /// its stem, or else the stem.
    pub(super) fn stem(&self, word: &str) -> Option<String> {
        let stem = self.stemmer.filter(|_| (1..=limits::WORD_BYTES).contains(&word.len()))?;
        let is_listed = |forms: &Forms| forms.lemmas(self.language, word).next().is_some();
        if self.is_known(word) || self.forms.is_some_and(is_listed) {
            return None;
        }
        let stem = normalise_in(self.language, &stem(self.language, word)).into_owned();
        Some(match self.lemmas.get(&stem) {
            Some(lemma) if !stem.is_empty() && !self.is_known(&stem) => (*lemma).to_owned(),
            _ => stem,
        })
    }
}
