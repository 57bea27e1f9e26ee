//! Rewriting a query for an engine that matches words as they are written.

use std::ops::Range;

use foldhash::HashMap;
use lexwalk_core::{BLANK, Error, Language, Result};
use lexwalk_vectors::{
    Embeddings, Found, Neighbour, Neighbours, Query, SegmentKind, WordBuffer, WordId,
};

use crate::query::check_length;
use crate::syntax::{Alternative, ExpandedTerm, Expansion};

/// A translation that shares no concept with its term needs this cosine, unless the caller sets one.
const MIN_COSINE: f32 = 0.5;

/// A translation weighs `exp(SCORE_SCALE * (its score - the best score))`. The scores of a model
/// without concepts are CSLS scores, which lie closer together.
const SCORE_SCALE: f32 = 0.4;
const CSLS_SCALE: f32 = 4.0;

/// Translations that weigh less beside the best are dropped.
const MIN_WEIGHT: f32 = 0.1;

/// A less certain guess is not translated.
const MIN_CONFIDENCE: f32 = 0.5;

/// The forms of a lemma that has more, as a Spanish verb does, are left to the engine's stemmer.
const MAX_FORMS: u8 = 4;

/// Rewrites queries for documents in one language. Make one, and keep it for many queries.
///
/// ```
/// # use lexwalk_vectors::{Embeddings, Language, ReadOptions};
/// # let file = "4 2\nen/dog 1 0.1\nen/sun 0 1\nes/perro 1 0\nes/sol 0.1 1\n";
/// # let (model, _) = Embeddings::read(file.as_bytes(), "pets.vec", ReadOptions::default())?;
/// let expander = lexwalk_search::Expander::new(&model, Language::ENGLISH)?;
/// let expansion = expander.expand("es".parse()?, "el perro de Zoe")?;
/// assert_eq!(expansion.to_string(), r#"("dog") OR ("Zoe")"#);
/// # Ok::<(), lexwalk_vectors::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Expander {
    model: Embeddings,
    language: Language,
    translations: usize,
    min_cosine: Option<f32>,
    forms: HashMap<WordId, Vec<String>>,
}

/// A term of a query, or a part of one.
struct Word {
    span: Range<usize>,
    language: Language,
    /// What is translated: the word as it was typed, or the name of a sign.
    text: String,
    kind: SegmentKind,
    is_part: bool,
    looks_like_name: bool,
}

impl Expander {
    /// An expander for documents in `language`. Fails if the model lacks that language.
    pub fn new(model: &Embeddings, language: Language) -> Result<Self> {
        model.check_language(language)?;
        let mut forms = HashMap::<WordId, Vec<String>>::default();
        for pair in model.form_table().iter() {
            if pair.language == language
                && pair.paradigm_size <= MAX_FORMS
                && let Some(row) = model.find(language, pair.lemma)
            {
                forms.entry(row).or_default().push(pair.form().replace(BLANK, " "));
            }
        }
        forms.values_mut().for_each(|forms| forms.sort_unstable());
        Ok(Self { model: model.clone(), language, translations: 3, min_cosine: None, forms })
    }

    /// Sets the most translations of a term. The default is 3.
    #[must_use]
    pub fn translations(self, translations: usize) -> Self {
        Self { translations, ..self }
    }

    /// Sets the lowest cosine that a translation may have with its term, from -1 to 1.
    ///
    /// By default, one that shares a concept with the term may have any, and others need 0.5.
    pub fn min_cosine(self, cosine: f32) -> Result<Self> {
        Error::check((-1.0..=1.0).contains(&cosine), "min_cosine", cosine, "from -1 to 1")?;
        Ok(Self { min_cosine: Some(cosine), ..self })
    }

    /// Leaves out the forms of the translations, which an engine that stems does not need.
    #[must_use]
    pub fn without_forms(self) -> Self {
        Self { forms: HashMap::default(), ..self }
    }

    /// Expands a query in the language `from`.
    ///
    /// Function words are dropped. The rest of the query chooses among each word's senses. Names,
    /// numbers, codes and guessed words are kept as they are, beside any likely translations.
    /// Fails on a language that the model lacks, or on more than
    /// [`MAX_QUERY_WORDS`](crate::MAX_QUERY_WORDS).
    pub fn expand(&self, from: Language, query: &str) -> Result<Expansion> {
        self.model.check_language(from)?;
        let mut words = Vec::new();
        self.model.for_each_word(from, query, &mut WordBuffer::default(), |word| {
            let is_function_word = self.model.word_role(&word).is_some();
            let typed = &query[word.span.clone()];
            let is_sign = !typed.contains(char::is_alphanumeric);
            let text = match word.starts_sentence || is_sign {
                // A capital that opens a sentence does not choose a name among the senses.
                true if !word.looks_like_name && word.kind == SegmentKind::Word => word.spelling,
                _ => typed,
            };
            words.push((
                is_function_word,
                Word {
                    text: text.to_owned(),
                    span: word.span,
                    language: word.language,
                    kind: word.kind,
                    is_part: word.is_part,
                    looks_like_name: word.looks_like_name,
                },
            ));
        });
        check_length(words.iter().filter(|(is_function_word, _)| !is_function_word).count())?;

        let mut terms = Vec::new();
        for group in words.chunk_by(|_, (_, next)| next.is_part) {
            let [(false, whole), parts @ ..] = group else { continue };
            let (term, is_translated) = self.expand_word(whole, query)?;
            terms.push(term);
            // The documents may write `128GB` with a blank, or a phrase as their language puts it.
            // A phrase may also be a name only by chance, as `del río` is.
            let row = self.model.find(from, &whole.text);
            let may_be_chance = !whole.text.contains(char::is_uppercase)
                && row.is_some_and(|row| self.model.can_be_name(row));
            if whole.kind == SegmentKind::Code || !is_translated || may_be_chance {
                for (_, part) in parts.iter().filter(|(is_function_word, _)| !is_function_word) {
                    if part.kind != SegmentKind::Code {
                        terms.push(self.expand_word(part, query)?.0);
                    }
                }
            }
        }
        terms.retain(|term| !term.alternatives.is_empty());
        Ok(Expansion { terms })
    }

    /// A word's alternatives, and whether there is a translation among them.
    fn expand_word(&self, word: &Word, query: &str) -> Result<(ExpandedTerm, bool)> {
        let typed = &query[word.span.clone()];
        let found = self.translate(word, query)?;
        let is_listed =
            found.as_ref().is_some_and(|it| matches!(it.found, Found::Exact | Found::Form));
        let mut alternatives = found.map_or_else(Vec::new, |found| self.alternatives(word, &found));
        let is_translated = !alternatives.is_empty();
        let is_kept = !(is_listed && is_translated)
            || word.looks_like_name
            || word.kind == SegmentKind::Code
            || word.language == self.language
            || self.is_name(word, typed);
        let is_sign = !typed.contains(char::is_alphanumeric);
        if is_kept && (!is_sign || word.language == self.language) {
            let typed = if is_sign { &word.text } else { typed };
            let spell = |text: &str| self.model.normalise(self.language, text).into_owned();
            let same = alternatives.iter().position(|other| spell(&other.text) == spell(typed));
            let forms = same.map_or_else(Vec::new, |place| alternatives.remove(place).forms);
            alternatives.insert(0, Alternative { text: typed.to_owned(), forms, weight: 1.0 });
        }
        Ok((ExpandedTerm { text: typed.to_owned(), alternatives }, is_translated))
    }

    /// Whether a word with a capital is a name in either language, as `Apple` or `Orange` may be.
    fn is_name(&self, word: &Word, typed: &str) -> bool {
        let is_name = |language| {
            let row = self.model.find(language, typed);
            row.is_some_and(|row| self.model.can_be_name(row))
        };
        typed.contains(char::is_uppercase) && (is_name(word.language) || is_name(self.language))
    }

    fn translate(&self, word: &Word, query: &str) -> Result<Option<Neighbours<'_>>> {
        let model = &self.model;
        let is_known = model.has_language(word.language)
            && match word.kind {
                SegmentKind::Number => false,
                SegmentKind::Code => model.find(word.language, &word.text).is_some(),
                SegmentKind::Word | SegmentKind::Phrase => true,
            };
        if !is_known {
            return Ok(None);
        }
        let asked = Query::new(&word.text).context(model.has_concepts().then_some(query));
        let found =
            model.translate_queries(&[asked], word.language, self.language, self.translations)?;
        Ok(found.into_iter().next().flatten())
    }

    fn alternatives(&self, word: &Word, found: &Neighbours<'_>) -> Vec<Alternative> {
        let is_sure = match found.found {
            Found::Exact | Found::Form | Found::Folded => true,
            // The word itself is what the documents would have.
            Found::Cognate | Found::Mention => false,
            _ => found.confidence >= MIN_CONFIDENCE && !word.looks_like_name,
        };
        let is_close = |neighbour: &&Neighbour<'_>| match self.min_cosine {
            Some(least) => neighbour.cosine >= least,
            None => neighbour.reason.concept().is_some() || neighbour.cosine >= MIN_COSINE,
        };
        let mut close = found.iter().filter(|_| is_sure).filter(is_close).peekable();
        let best = close.peek().map_or(0.0, |best| best.score);
        let scale = if self.model.has_concepts() { SCORE_SCALE } else { CSLS_SCALE };
        let weighted = close.map(|it| (it, (scale * (it.score - best)).exp().min(1.0)));
        let alternative = |(neighbour, weight): (&Neighbour<'_>, f32)| Alternative {
            text: neighbour.written.replace(BLANK, " "),
            forms: self.forms.get(&neighbour.id).cloned().unwrap_or_default(),
            weight: weight * found.confidence,
        };
        weighted.filter(|&(_, weight)| weight >= MIN_WEIGHT).map(alternative).collect()
    }
}
