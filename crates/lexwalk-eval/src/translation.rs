//! How well a model ranks the translations that a dictionary lists.

use std::collections::BTreeMap;

use lexwalk_core::io::check_column_order;
use lexwalk_core::{Error, Language, Result, WordId, WordPairs};
use lexwalk_vectors::{Answer, CSLS_NEIGHBOURS, Embeddings, Found, Hit, SearchIndex, zeros};
use ndarray::aview1;
use serde::{Deserialize, Serialize};

use crate::Lookup;

/// How far down a word's ranking its translations are looked for.
const DEPTH: usize = 100;

/// How the words of the target language are ranked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Retrieval {
    /// By cosine.
    Cosine,
    /// By cross-domain similarity local scaling (Conneau et al. 2018), which marks down a word by
    /// its mean cosine to its 10 nearest words in the source language.
    Csls,
}

/// Shares, from 0 to 1, of source words with a listed translation among their first candidates.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Accuracy {
    /// The first candidate.
    pub at_1: f64,
    /// The first five.
    pub at_5: f64,
    /// The first ten.
    pub at_10: f64,
    /// The mean reciprocal rank of the best translation. A rank past 100 counts as 0.
    pub mrr: f64,
}

/// Translation accuracy with its coverage. An accuracy over no words is `None`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TranslationScores {
    /// How words got their vectors.
    pub lookup: Lookup,
    /// How candidates were ranked.
    pub retrieval: Retrieval,
    /// The number of distinct source words.
    pub words: usize,
    /// Those that got a vector and have a translation among the candidates.
    pub covered: usize,
    /// The covered words that are in the vocabulary.
    pub exact: usize,
    /// Over the covered words.
    pub accuracy: Option<Accuracy>,
    /// Over the covered words that are in the vocabulary.
    pub accuracy_exact: Option<Accuracy>,
    /// Over the other covered words.
    pub accuracy_guessed: Option<Accuracy>,
    /// Over every word, with those that are not covered as misses.
    pub accuracy_all: Option<Accuracy>,
}

/// A dictionary's source words, looked up in a model and ready to be translated.
#[derive(Clone, Debug)]
pub struct TranslationTest<'a> {
    model: &'a Embeddings,
    languages: [Language; 2],
    lookup: Lookup,
    words: usize,
    /// The covered words, each with the rows of its translations.
    queries: Vec<(Answer, Vec<WordId>)>,
}

impl<'a> TranslationTest<'a> {
    /// A test from the first of `languages` into the second, on the pairs of `dictionary` that are
    /// in those languages, in either order.
    ///
    /// Under [`Lookup::Guess`], a listed translation that the model takes for a form or a variant
    /// of one of its words stands for that word. Fails if the model lacks either language, if the
    /// dictionary has no such pair, or if its words show that its languages are swapped.
    pub fn new(
        model: &'a Embeddings,
        dictionary: &WordPairs,
        languages: [Language; 2],
        lookup: Lookup,
    ) -> Result<Self> {
        languages.iter().try_for_each(|&language| model.check_language(language))?;
        let [from, to] = languages;
        let mut listed: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
        for [first, second] in dictionary.iter() {
            let [source, target] = if first.0 == from { [first, second] } else { [second, first] };
            if [source.0, target.0] == languages {
                listed.entry(source.1).or_default().push(target.1);
            }
        }
        let held = format_args!("without {from}-{to} pairs");
        Error::check(!listed.is_empty(), "the dictionary", held, "in the languages of the test")?;
        let known = |language, word: &str| model.find(language, word).is_some();
        check_column_order("the dictionary", dictionary.iter(), known)?;
        let target_row = |word: &&str| {
            use Found::{Affixed, Exact, Folded, Form, Respelled};
            let answer = lookup.answer(model, to, word)?;
            let is_one_word = matches!(answer.found, Exact | Form | Folded | Affixed | Respelled);
            let is_candidate = |&row: &WordId| model.find(to, model.spelling(row)) == Some(row);
            answer.rows.first().copied().filter(|row| is_one_word && is_candidate(row))
        };
        let query = |(word, translations): (&&str, &Vec<&str>)| {
            let rows: Vec<WordId> = translations.iter().filter_map(target_row).collect();
            Some((lookup.answer(model, from, word)?, rows)).filter(|(_, rows)| !rows.is_empty())
        };
        let queries = listed.iter().filter_map(query).collect();
        Ok(Self { model, languages, lookup, words: listed.len(), queries })
    }

    /// Ranks every word of the target language for each covered source word.
    pub fn scores(&self, retrieval: Retrieval) -> Result<TranslationScores> {
        let ranks = if self.queries.is_empty() { Vec::new() } else { self.ranks(retrieval)? };
        let of_kind = |exact: bool| -> Vec<Option<usize>> {
            let ranked = self.queries.iter().zip(&ranks);
            let ranked = ranked.filter(|((answer, _), _)| (answer.found == Found::Exact) == exact);
            ranked.map(|(_, &rank)| rank).collect()
        };
        let (exact, guessed) = (of_kind(true), of_kind(false));
        Ok(TranslationScores {
            lookup: self.lookup,
            retrieval,
            words: self.words,
            covered: ranks.len(),
            exact: exact.len(),
            accuracy: Accuracy::of_ranks(&ranks),
            accuracy_exact: Accuracy::of_ranks(&exact),
            accuracy_guessed: Accuracy::of_ranks(&guessed),
            accuracy_all: Accuracy::of(&ranks, self.words),
        })
    }

    /// The rank, from 1, of each query's best translation.
    fn ranks(&self, retrieval: Retrieval) -> Result<Vec<Option<usize>>> {
        let [sources, targets] =
            self.languages.map(|language| self.model.ids_of(language).collect::<Vec<_>>());
        let mut queries = zeros(self.queries.len(), self.model.dimensions())?;
        for (mut row, (answer, _)) in queries.outer_iter_mut().zip(&self.queries) {
            row.assign(&aview1(&answer.vector));
        }
        let target_vectors = self.model.rows(&targets)?;
        let index = SearchIndex::new(target_vectors.view())?;
        // Where the two sides are one list of words, each word would find itself first.
        let is_one_list = sources == targets;
        let depth = DEPTH + usize::from(is_one_list);
        let rankings = match retrieval {
            Retrieval::Cosine => index.nearest(queries.view(), depth)?,
            Retrieval::Csls => {
                let source_vectors = self.model.rows(&sources)?;
                let radii = SearchIndex::new(source_vectors.view())?
                    .radii(target_vectors.view(), CSLS_NEIGHBOURS)?;
                index.nearest_csls(queries.view(), &radii, depth)?
            }
        };
        let rank = |((answer, listed), hits): (&(Answer, Vec<WordId>), Vec<Hit>)| {
            let candidates = hits.iter().map(|hit| targets[hit.row]);
            let others = candidates
                .filter(|&row| !is_one_list || answer.rows != [row] || listed.contains(&row));
            others.take(DEPTH).position(|row| listed.contains(&row)).map(|position| position + 1)
        };
        Ok(self.queries.iter().zip(rankings).map(rank).collect())
    }
}

impl Accuracy {
    /// The accuracy of some words, from the rank of each one's best translation, counted from 1.
    pub fn of_ranks(ranks: &[Option<usize>]) -> Option<Self> {
        Self::of(ranks, ranks.len())
    }

    fn of(ranks: &[Option<usize>], words: usize) -> Option<Self> {
        let found = || ranks.iter().flatten();
        let within = |depth| found().filter(|&&rank| rank <= depth).count() as f64 / words as f64;
        let reciprocals = found().fold(0.0, |sum, &rank| sum + 1.0 / rank as f64);
        (words > 0).then(|| Self {
            at_1: within(1),
            at_5: within(5),
            at_10: within(10),
            mrr: reciprocals / words as f64,
        })
    }
}
