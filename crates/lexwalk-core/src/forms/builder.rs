//! Collecting forms for a table.

use super::table::{Forms, Pair, hash};
use crate::{Error, Language, Result, Vocabulary, WordPairs, limits};

/// Collects pairs of a form and a lemma, in any order and more than once, into [`Forms`].
///
/// ```
/// use lexwalk_core::{FormsBuilder, Language};
///
/// let mut builder = FormsBuilder::new();
/// builder.add(Language::ENGLISH, "leaves", "leaf")?;
/// builder.add(Language::ENGLISH, "leaves", "leave")?;
/// let forms = builder.build();
/// assert!(forms.lemmas(Language::ENGLISH, "leaves").eq(["leaf", "leave"]));
/// # Ok::<(), lexwalk_core::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct FormsBuilder {
    /// The lemmas and the endings.
    strings: Vocabulary,
    pairs: Vec<Pair>,
    text_bytes: usize,
}

impl FormsBuilder {
    /// An empty builder.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a form of a lemma, both normalised. A lemma is not kept as a form of itself.
    ///
    /// Fails on an empty word, past the [`limits`] on words and languages, and past 4 GiB of text.
    pub fn add(&mut self, language: Language, form: &str, lemma: &str) -> Result<()> {
        if form == lemma {
            return Ok(());
        }
        let fits = (1..=limits::WORD_BYTES).contains(&form.len());
        let expected = format_args!("from 1 to {}", limits::WORD_BYTES);
        Error::check(fits, "a form's length in bytes", form.len(), expected)?;
        // The ending keeps at least one letter, since a vocabulary has no empty word.
        let shared = form.bytes().zip(lemma.bytes()).take_while(|(own, other)| own == other);
        let mut stem_bytes = shared.count().min(form.len() - 1).min(u8::MAX.into());
        while !form.is_char_boundary(stem_bytes) {
            stem_bytes -= 1;
        }
        let (lemma, ending) =
            (self.string(language, lemma)?, self.string(language, &form[stem_bytes..])?);
        let place = self.strings.languages().iter().position(|&known| known == language);
        let (stem_bytes, language) = (stem_bytes as u8, place.unwrap_or(0) as u8);
        self.pairs.push(Pair { hash: hash(form), lemma, ending, stem_bytes, language });
        Ok(())
    }

    fn string(&mut self, language: Language, text: &str) -> Result<u32> {
        let known = self.strings.len();
        let id = self.strings.add(language, text, 0)?;
        self.text_bytes += if id.index() == known { text.len() } else { 0 };
        let fits = self.text_bytes < u32::MAX as usize - limits::WORD_BYTES;
        Error::check(fits, "the length of all forms together", self.text_bytes, "under 4 GiB")?;
        Ok(id.0)
    }

    /// Adds all of a table.
    pub fn extend(&mut self, forms: &Forms) -> Result<()> {
        forms.iter().try_for_each(|pair| self.add(pair.language, &pair.form(), pair.lemma))
    }

    /// The table.
    pub fn build(mut self) -> Forms {
        self.pairs.sort_unstable();
        self.pairs.dedup();
        let strings: Vec<&str> = self.strings.ids().map(|id| self.strings.spelling(id)).collect();
        Forms::encode(self.strings.languages(), &strings, &self.pairs)
    }
}

impl Forms {
    /// A copy as pairs of form and lemma, in alphabetical order.
    pub fn to_pairs(&self) -> WordPairs {
        let mut sorted: Vec<_> =
            self.iter().map(|pair| (pair.language, pair.form(), pair.lemma)).collect();
        sorted.sort_unstable();
        let mut pairs = WordPairs::new();
        for (language, form, lemma) in sorted {
            pairs.push_spellings((language, &form), (language, lemma)).ok();
        }
        pairs
    }
}

/// Each pair is a form and its lemma, in the lemma's language.
impl From<&WordPairs> for Forms {
    fn from(pairs: &WordPairs) -> Self {
        let mut builder = FormsBuilder::new();
        for [(_, form), (language, lemma)] in pairs.iter() {
            // A list of pairs has the same limits as a builder.
            builder.add(language, form, lemma).ok();
        }
        builder.build()
    }
}
