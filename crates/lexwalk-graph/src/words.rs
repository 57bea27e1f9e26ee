//! Which words name which concepts.

use std::cmp::Reverse;

use lexwalk_core::{Error, Language, Result, SparseRows, Strings, Vocabulary, WordId};

use crate::ConceptId;
use crate::written::Written;

/// One meaning of a word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sense {
    /// The word.
    pub word: WordId,
    /// The concept that it names.
    pub concept: ConceptId,
    /// How often a sense-tagged corpus has it. Most senses, and most wordnets, have 0.
    pub count: u32,
    /// Its place among its word's senses, from 0 for the likeliest.
    ///
    /// Senses are ordered by count, then as the wordnet lists them, then by the counts of their
    /// concepts in all languages.
    pub rank: u32,
    /// Bit `i` is set if source `i` of [`Graph::sources`](crate::Graph::sources) gives this sense.
    /// Sources from number 63 on share the last bit.
    pub sources: u64,
    pub(crate) written: Written,
}

impl Sense {
    /// Takes in a later listing of the same sense.
    fn merge(&mut self, later: Self, forms: &Strings) {
        let has_capitals = |form: Written| {
            form.index().is_some_and(|form| forms.get(form).contains(char::is_uppercase))
        };
        let is_same_source = self.sources.trailing_zeros() == later.sources.trailing_zeros();
        let lowers = || has_capitals(self.written) && !has_capitals(later.written);
        if self.written == Written::UNKNOWN
            || (later.written != Written::UNKNOWN && is_same_source && lowers())
        {
            self.written = later.written;
        }
        self.count = self.count.max(later.count);
        self.rank = self.rank.min(later.rank);
        self.sources |= later.sources;
    }
}

/// The bits of [`Sense::sources`] once `places` more sources stand before them.
pub(crate) fn shift_sources(sources: u64, places: usize) -> u64 {
    let shifted = u128::from(sources) << places.min(63);
    shifted as u64 | u64::from(shifted >> 64 != 0) << 63
}

/// The words of each concept in one language.
#[derive(Clone, Debug)]
pub struct Lexicon {
    language: Language,
    words: SparseRows<WordId>,
    counts: Vec<u32>,
    ranks: Vec<u32>,
}

impl Lexicon {
    /// The language.
    pub fn language(&self) -> Language {
        self.language
    }

    /// The distinct words of a concept, in ascending order. There may be none.
    #[inline]
    pub fn words(&self, concept: ConceptId) -> &[WordId] {
        self.words.row(concept.index())
    }

    /// The [`Sense::count`] of each of [`words`](Self::words).
    #[inline]
    pub fn counts(&self, concept: ConceptId) -> &[u32] {
        &self.counts[self.words.range(concept.index())]
    }

    /// The [`Sense::rank`] of each of [`words`](Self::words).
    #[inline]
    pub fn ranks(&self, concept: ConceptId) -> &[u32] {
        &self.ranks[self.words.range(concept.index())]
    }

    /// The number of senses: distinct pairs of a word and a concept.
    pub fn senses(&self) -> usize {
        self.counts.len()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Words {
    pub(crate) vocabulary: Vocabulary,
    /// The written forms that differ from their spellings.
    pub(crate) written: Strings,
    /// By word, then by rank.
    pub(crate) senses: SparseRows<Sense>,
    pub(crate) languages: Vec<Language>,
    pub(crate) lexicons: Vec<Lexicon>,
}

impl Words {
    /// Merges repeated senses and ranks them. A given rank is the place that the source gave.
    pub(crate) fn new(
        concepts: usize,
        mut vocabulary: Vocabulary,
        written: Strings,
        given: Vec<Sense>,
    ) -> Result<Self> {
        Error::check(given.len() < 1 << 31, "the number of senses", given.len(), "under 2^31")?;
        let by_word = given.iter().map(|&sense| (sense.word.index(), sense));
        let mut senses = SparseRows::group(vocabulary.len(), by_word);
        drop(given);
        senses.merge_by_key(|sense| sense.concept, |kept, later| kept.merge(later, &written));

        let mut concept_counts = vec![0_u32; concepts];
        for sense in senses.items() {
            let total = &mut concept_counts[sense.concept.index()];
            *total = total.saturating_add(sense.count);
        }
        for (word, count) in vocabulary.counts_mut().iter_mut().enumerate() {
            let row = senses.row_mut(word);
            row.sort_by_key(|sense| {
                (Reverse(sense.count), sense.rank, Reverse(concept_counts[sense.concept.index()]))
            });
            row.iter_mut().zip(0..).for_each(|(sense, rank)| sense.rank = rank);
            *count = row.len() as u64;
        }

        let mut languages = vocabulary.languages().to_vec();
        languages.sort();
        let mut lexicons: Vec<Lexicon> = languages
            .iter()
            .map(|&language| lexicon(concepts, &vocabulary, &senses, language))
            .collect();
        lexicons.retain(|lexicon| lexicon.senses() > 0);
        let languages = lexicons.iter().map(Lexicon::language).collect();
        Ok(Self { vocabulary, written, senses, languages, lexicons })
    }
}

fn lexicon(
    concepts: usize,
    vocabulary: &Vocabulary,
    senses: &SparseRows<Sense>,
    language: Language,
) -> Lexicon {
    let words: Vec<WordId> =
        vocabulary.ids().filter(|&word| language_of(vocabulary, word) == language).collect();
    let senses = words.iter().flat_map(|word| senses.row(word.index()));
    let column = |value: fn(&Sense) -> u32| {
        let values = senses.clone().map(|sense| (sense.concept.index(), value(sense)));
        SparseRows::group(concepts, values).into_items()
    };
    let (counts, ranks) = (column(|sense| sense.count), column(|sense| sense.rank));
    let words =
        SparseRows::group(concepts, senses.map(|sense| (sense.concept.index(), sense.word)));
    Lexicon { language, words, counts, ranks }
}

/// The one language of a word in a vocabulary that keeps spellings separate.
pub(crate) fn language_of(vocabulary: &Vocabulary, word: WordId) -> Language {
    vocabulary.languages_of(word).next().unwrap_or(Language::UNDETERMINED)
}
