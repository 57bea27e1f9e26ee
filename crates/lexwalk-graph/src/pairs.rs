//! Synonyms, translations and antonyms, mined from the graph.

use lexwalk_core::{Language, WordId, WordPairs};
use rayon::slice::ParallelSliceMut;

use crate::{ConceptId, Graph};

/// Bounds the pairs of a huge concept, which would otherwise grow as the square of its words.
const PARTNERS: usize = 128;

/// Two opposite concepts, and the two words that are opposed if the source names them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Opposition {
    pub(crate) concepts: [ConceptId; 2],
    pub(crate) words: Option<[WordId; 2]>,
}

impl Opposition {
    pub(crate) fn new(concepts: [ConceptId; 2], words: Option<[WordId; 2]>) -> Self {
        if concepts[0] <= concepts[1] {
            return Self { concepts, words };
        }
        Self { concepts: [concepts[1], concepts[0]], words: words.map(|[a, b]| [b, a]) }
    }
}

impl Graph {
    /// Each pair of different words of `language` that share a concept, once.
    ///
    /// In a concept with over 128 words, each is paired only with the next 128.
    pub fn synonyms(&self, language: Language) -> WordPairs {
        let mut pairs = Vec::new();
        if let Some(lexicon) = self.lexicon(language) {
            for words in self.concept_ids().map(|concept| lexicon.words(concept)) {
                for (place, &first) in words.iter().enumerate() {
                    let partners = words[place + 1..].iter().take(PARTNERS);
                    pairs.extend(partners.map(|&second| [first, second]));
                }
            }
        }
        self.distinct(pairs)
    }

    /// Each pair of a word of `from` and a word of `to` that share a concept or an ILI, once.
    ///
    /// Where a concept has over 128 words in both, each gets only some of its partners.
    pub fn translations(&self, from: Language, to: Language) -> WordPairs {
        if from == to {
            return self.synonyms(from);
        }
        let mut pairs = Vec::new();
        if let (Some(from), Some(to)) = (self.lexicon(from), self.lexicon(to)) {
            for concept in self.concept_ids() {
                pairs.extend(product(from.words(concept), to.words(concept)));
            }
            for same in self.extras.equivalents.chunk_by(|a, b| a[0] == b[0]) {
                let concepts = same.iter().map(|pair| pair[1]).chain([same[0][0]]);
                let [from, to]: [Vec<WordId>; 2] = [from, to].map(|lexicon| {
                    concepts.clone().flat_map(|concept| lexicon.words(concept)).copied().collect()
                });
                pairs.extend(product(&from, &to));
            }
        }
        self.distinct(pairs)
    }

    /// Each pair of opposite words of `language`, once, whether or not antonym edges were kept.
    ///
    /// Where the wordnet says which words of two opposite concepts are the antonyms, those are the
    /// pairs. Elsewhere, as in a language that borrows its relations, all of their words are,
    /// up to 128 of each concept.
    pub fn antonyms(&self, language: Language) -> WordPairs {
        let Some(lexicon) = self.lexicon(language) else { return WordPairs::new() };
        let mut pairs = Vec::new();
        for same in self.extras.oppositions.chunk_by(|a, b| a.concepts == b.concepts) {
            let [first, second] = same[0].concepts.map(|concept| lexicon.words(concept));
            let before = pairs.len();
            let named = same.iter().filter_map(|opposition| opposition.words);
            pairs.extend(named.filter(|[a, b]| first.contains(a) && second.contains(b)));
            if pairs.len() == before && same[0].concepts[0] != same[0].concepts[1] {
                let [first, second] = [first, second].map(|all| &all[..all.len().min(PARTNERS)]);
                pairs.extend(product(first, second));
            }
        }
        let different = pairs.into_iter().filter(|[a, b]| a != b);
        self.distinct(different.map(|[a, b]| [a.min(b), a.max(b)]).collect())
    }

    fn distinct(&self, mut pairs: Vec<[WordId; 2]>) -> WordPairs {
        pairs.par_sort_unstable();
        pairs.dedup();
        let (mut used, mut numbers) = (Vec::new(), vec![None; self.vocabulary().len()]);
        for word in pairs.as_flattened_mut() {
            *word = *numbers[word.index()].get_or_insert_with(|| {
                used.push(*word);
                WordId(used.len() as u32 - 1)
            });
        }
        let words = self.vocabulary().select(&used);
        words
            .and_then(|words| WordPairs::from_ids(words, pairs))
            .expect("a vocabulary's own words are within its limits")
    }
}

/// Each word of the longer list with up to [`PARTNERS`] of the shorter, whose words take turns.
fn product<'a>(first: &'a [WordId], second: &'a [WordId]) -> impl Iterator<Item = [WordId; 2]> {
    let (shorter, longer) = (first.len().min(second.len()), first.len().max(second.len()));
    (0..if shorter == 0 { 0 } else { longer }).flat_map(move |long| {
        (long..long + shorter.min(PARTNERS)).map(move |short| {
            if first.len() == longer {
                [first[long], second[short % shorter]]
            } else {
                [first[short % shorter], second[long]]
            }
        })
    })
}
