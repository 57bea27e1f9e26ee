//! How well a model ranks the translations that a dictionary lists.

use std::collections::BTreeMap;

use lexwalk_core::io::check_column_order;
use lexwalk_core::{Error, Language, Result, WordId, WordPairs};
use lexwalk_vectors::{
    Answer, CSLS_NEIGHBOURS, Embeddings, Found, Hit, Neighbours, SearchIndex, zeros,
};
use ndarray::aview1;
use serde::{Deserialize, Serialize};

use crate::{Bootstrap, Interval, Lookup};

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
    /// As [`Embeddings::translate`] does, by concepts too if the model has them.
    Translate,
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
    /// Every source word, in alphabetical order.
    words: Vec<String>,
    queries: Vec<Covered>,
}

/// A source word that has a vector, and a translation that the model has.
#[derive(Clone, Debug)]
struct Covered {
    /// Its place among all the source words.
    number: usize,
    answer: Answer,
    /// The rows of its translations.
    listed: Vec<WordId>,
}

/// Two models' accuracy at 1 over every source word of a dictionary.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TranslationComparison {
    /// The number of source words.
    pub words: usize,
    /// The accuracy of the first model and of the second.
    pub at_1: [f64; 2],
    /// The first accuracy minus the second.
    pub difference: f64,
    /// The interval of the difference.
    pub interval: Interval,
    /// The two-sided p-value for a difference of zero.
    pub p_value: f64,
}

/// The rank of each source word's best translation, under one [`Retrieval`].
#[derive(Clone, Debug)]
pub struct TranslationRanks<'t> {
    test: &'t TranslationTest<'t>,
    retrieval: Retrieval,
    /// For each covered word, from 1.
    ranks: Vec<Option<usize>>,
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
        let query = |(number, (word, translations)): (usize, (&&str, &Vec<&str>))| {
            let listed: Vec<WordId> = translations.iter().filter_map(target_row).collect();
            let answer = lookup.answer(model, from, word)?;
            (!listed.is_empty()).then_some(Covered { number, answer, listed })
        };
        let queries = listed.iter().enumerate().filter_map(query).collect();
        let words = listed.keys().map(|&word| word.to_owned()).collect();
        Ok(Self { model, languages, lookup, words, queries })
    }

    /// The covered source words, each with the rows that count as its translations.
    pub fn covered(&self) -> impl Iterator<Item = (&str, &[WordId])> {
        self.queries.iter().map(|query| (self.words[query.number].as_str(), &query.listed[..]))
    }

    /// The scores of [`ranks`](Self::ranks).
    pub fn scores(&self, retrieval: Retrieval) -> Result<TranslationScores> {
        Ok(self.ranks(retrieval)?.scores())
    }

    /// Ranks the words of the target language for each covered source word.
    pub fn ranks(&self, retrieval: Retrieval) -> Result<TranslationRanks<'_>> {
        let ranks = match retrieval {
            _ if self.queries.is_empty() => Vec::new(),
            Retrieval::Cosine => self.ranks_by_vectors(false)?,
            Retrieval::Csls => self.ranks_by_vectors(true)?,
            Retrieval::Translate => self.ranks_by_translate()?,
        };
        Ok(TranslationRanks { test: self, retrieval, ranks })
    }

    fn ranks_by_translate(&self) -> Result<Vec<Option<usize>>> {
        let ([from, to], (words, listed)): (_, (Vec<_>, Vec<_>)) =
            (self.languages, self.covered().unzip());
        let rank = |(translations, listed): (Option<Neighbours<'_>>, &[WordId])| {
            Some(translations?.iter().position(|word| listed.contains(&word.id))? + 1)
        };
        let translations = self.model.translate_batch(&words, from, to, DEPTH)?;
        Ok(translations.into_iter().zip(listed).map(rank).collect())
    }

    fn ranks_by_vectors(&self, by_csls: bool) -> Result<Vec<Option<usize>>> {
        let [sources, targets] =
            self.languages.map(|language| self.model.ids_of(language).collect::<Vec<_>>());
        let mut queries = zeros(self.queries.len(), self.model.dimensions())?;
        for (mut row, Covered { answer, .. }) in queries.outer_iter_mut().zip(&self.queries) {
            row.assign(&aview1(&answer.vector));
        }
        let target_vectors = self.model.rows(&targets)?;
        let index = SearchIndex::new(target_vectors.view())?;
        // Where the two sides are one list of words, each word would find itself first.
        let is_one_list = sources == targets;
        let depth = DEPTH + usize::from(is_one_list);
        let rankings = match by_csls {
            false => index.nearest(queries.view(), depth)?,
            true => {
                let source_vectors = self.model.rows(&sources)?;
                let radii = SearchIndex::new(source_vectors.view())?
                    .radii(target_vectors.view(), CSLS_NEIGHBOURS)?;
                index.nearest_csls(queries.view(), &radii, depth)?
            }
        };
        let rank = |(Covered { answer, listed, .. }, hits): (&Covered, Vec<Hit>)| {
            let candidates = hits.iter().map(|hit| targets[hit.row]);
            let others = candidates
                .filter(|&row| !is_one_list || answer.rows != [row] || listed.contains(&row));
            others.take(DEPTH).position(|row| listed.contains(&row)).map(|position| position + 1)
        };
        Ok(self.queries.iter().zip(rankings).map(rank).collect())
    }
}

impl TranslationRanks<'_> {
    /// The accuracies, with their coverage.
    pub fn scores(&self) -> TranslationScores {
        let Self { test, retrieval, ranks } = self;
        let of_kind = |exact: bool| -> Vec<Option<usize>> {
            let ranked = test.queries.iter().zip(ranks);
            let ranked = ranked.filter(|(query, _)| (query.answer.found == Found::Exact) == exact);
            ranked.map(|(_, &rank)| rank).collect()
        };
        let (exact, guessed) = (of_kind(true), of_kind(false));
        TranslationScores {
            lookup: test.lookup,
            retrieval: *retrieval,
            words: test.words.len(),
            covered: ranks.len(),
            exact: exact.len(),
            accuracy: Accuracy::of_ranks(ranks),
            accuracy_exact: Accuracy::of_ranks(&exact),
            accuracy_guessed: Accuracy::of_ranks(&guessed),
            accuracy_all: Accuracy::of(ranks, test.words.len()),
        }
    }

    /// A paired test of this model against a rival, over every source word.
    ///
    /// Fails unless both were tested on the same words.
    pub fn compare(&self, rival: &Self, bootstrap: &Bootstrap) -> Result<TranslationComparison> {
        let is_same = self.test.words == rival.test.words;
        Error::check(is_same, "the rival's dictionary", "another", "the same as the model's")?;
        let hits = [self, rival].map(|ranks| {
            let mut hits = vec![0.0; ranks.test.words.len()];
            for (query, &rank) in ranks.test.queries.iter().zip(&ranks.ranks) {
                hits[query.number] = f64::from(rank == Some(1));
            }
            hits
        });
        let words = hits[0].len();
        let leads: Vec<f64> =
            hits[0].iter().zip(&hits[1]).map(|(own, other)| own - other).collect();
        let at_1 = hits.map(|hits| hits.iter().sum::<f64>() / words as f64);
        let (interval, p_value) = bootstrap.test_mean(&leads);
        Ok(TranslationComparison { words, at_1, difference: at_1[0] - at_1[1], interval, p_value })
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
