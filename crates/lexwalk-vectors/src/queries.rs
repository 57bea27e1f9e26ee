//! Nearest words, translations and analogies.

use std::borrow::Cow;

use lexwalk_core::{Language, Result, WordId};
use ndarray::ArrayView2;

use crate::lookup::{add_unit, cosine};
use crate::matrix::{check_queries, row_of};
use crate::search::codes::Vectors;
use crate::search::{Hit, Penalties, Targets};
use crate::{Answer, Embeddings, Found, Neighbour, Neighbours, QueryError};

/// Which rows a search ranks, and how.
#[derive(Clone, Copy)]
struct Scope {
    within: Option<Language>,
    /// The language of a translation's queries.
    csls_from: Option<Language>,
}

impl Scope {
    fn cosine(within: Option<Language>) -> Self {
        Self { within, csls_from: None }
    }

    fn csls(from: Language, to: Language) -> Self {
        Self { within: Some(to), csls_from: Some(from) }
    }
}

/// A vector to search for, with the rows that would be trivial results.
struct Question {
    vector: Vec<f32>,
    found: Found,
    excluded: Vec<WordId>,
}

impl Embeddings {
    /// The `k` words with the highest cosine, `within` one language or all, without the word itself.
    pub fn nearest(
        &self,
        word: &str,
        language: Language,
        within: Option<Language>,
        k: usize,
    ) -> Result<Neighbours<'_>, QueryError> {
        let answers = vec![self.lookup(language, word)];
        only(self.ask_about(answers, language, Scope::cosine(within), k)?, language, word)
    }

    /// [`nearest`](Self::nearest) for many words at once. An unknown word gets `None`.
    pub fn nearest_batch(
        &self,
        words: &[impl AsRef<str> + Sync],
        language: Language,
        within: Option<Language>,
        k: usize,
    ) -> Result<Vec<Option<Neighbours<'_>>>> {
        self.ask_about(self.lookup_batch(language, words), language, Scope::cosine(within), k)
    }

    /// The `k` rows with the highest cosine for each row of `vectors`.
    pub fn nearest_to(
        &self,
        vectors: ArrayView2<'_, f32>,
        within: Option<Language>,
        k: usize,
    ) -> Result<Vec<Vec<Neighbour<'_>>>> {
        check_queries(vectors, self.dimensions())?;
        self.rank(vectors.nrows(), &|row| row_of(vectors, row), Scope::cosine(within), k)
    }

    /// The `k` best translations of a word by CSLS, which holds back words that are near everything.
    ///
    /// A native file has the radii that this needs for its four largest languages. Otherwise they
    /// are measured the first time that the model translates from a language.
    pub fn translate(
        &self,
        word: &str,
        from: Language,
        to: Language,
        k: usize,
    ) -> Result<Neighbours<'_>, QueryError> {
        let answers = vec![self.lookup(from, word)];
        only(self.ask_about(answers, from, Scope::csls(from, to), k)?, from, word)
    }

    /// [`translate`](Self::translate) for many words at once. An unknown word gets `None`.
    pub fn translate_batch(
        &self,
        words: &[impl AsRef<str> + Sync],
        from: Language,
        to: Language,
        k: usize,
    ) -> Result<Vec<Option<Neighbours<'_>>>> {
        self.ask_about(self.lookup_batch(from, words), from, Scope::csls(from, to), k)
    }

    /// The `k` best translations for each row of `vectors`, which stand for text in `from`.
    pub fn translate_vectors(
        &self,
        vectors: ArrayView2<'_, f32>,
        from: Language,
        to: Language,
        k: usize,
    ) -> Result<Vec<Vec<Neighbour<'_>>>> {
        check_queries(vectors, self.dimensions())?;
        self.rank(vectors.nrows(), &|row| row_of(vectors, row), Scope::csls(from, to), k)
    }

    /// Completes "`a` is to `b` as `c` is to ...": the `k` other words nearest to `b - a + c`.
    pub fn analogy(
        &self,
        [a, b, c]: [(Language, &str); 3],
        within: Option<Language>,
        k: usize,
    ) -> Result<Neighbours<'_>, QueryError> {
        let answers = self.analogy_batch(&[[a, b, c]], within, k)?;
        let unknown = [a, b].into_iter().find(|word| self.lookup(word.0, word.1).is_none());
        let (language, word) = unknown.unwrap_or(c);
        only(answers, language, word)
    }

    /// [`analogy`](Self::analogy) for many questions at once. One with an unknown word gets `None`.
    pub fn analogy_batch(
        &self,
        analogies: &[[(Language, &str); 3]],
        within: Option<Language>,
        k: usize,
    ) -> Result<Vec<Option<Neighbours<'_>>>> {
        analogies.as_flattened().iter().try_for_each(|word| self.check_language(word.0))?;
        let question = |words: &[(Language, &str); 3]| {
            let (mut vector, mut found, mut excluded) =
                (vec![0.0; self.dimensions()], Found::Exact, Vec::new());
            for (&(language, word), weight) in words.iter().zip([-1.0, 1.0, 1.0]) {
                let answer = self.lookup(language, word)?;
                add_unit(&mut vector, &answer.vector, weight);
                found = found.max(answer.found);
                excluded.extend(answer.rows);
            }
            Some(Question { vector, found, excluded })
        };
        self.ask(analogies.iter().map(question).collect(), Scope::cosine(within), k)
    }

    fn ask_about(
        &self,
        answers: Vec<Option<Answer>>,
        language: Language,
        scope: Scope,
        k: usize,
    ) -> Result<Vec<Option<Neighbours<'_>>>> {
        self.check_language(language)?;
        // A row that two languages share is a fair result in the other one.
        let at_home =
            scope.within.is_none_or(|within| self.words.bit(within) == self.words.bit(language));
        let question = |Answer { vector, found, rows, .. }| {
            let excluded = if at_home && found == Found::Exact { rows } else { Vec::new() };
            Question { vector, found, excluded }
        };
        self.ask(answers.into_iter().map(|answer| answer.map(question)).collect(), scope, k)
    }

    fn ask(
        &self,
        questions: Vec<Option<Question>>,
        scope: Scope,
        k: usize,
    ) -> Result<Vec<Option<Neighbours<'_>>>> {
        let known: Vec<&Question> = questions.iter().flatten().collect();
        let spare = known.iter().map(|question| question.excluded.len()).max().unwrap_or(0);
        let vector = |number: usize| Cow::Borrowed(&known[number].vector[..]);
        let mut ranked =
            self.rank(known.len(), &vector, scope, k.saturating_add(spare))?.into_iter();
        let answer = |question: &Option<Question>| {
            let (question, mut words) = (question.as_ref()?, ranked.next()?);
            words.retain(|word| !question.excluded.contains(&word.id));
            words.truncate(k);
            Some(Neighbours { found: question.found, words })
        };
        Ok(questions.iter().map(answer).collect())
    }

    fn rank(
        &self,
        count: usize,
        queries: &Vectors<'_>,
        scope: Scope,
        k: usize,
    ) -> Result<Vec<Vec<Neighbour<'_>>>> {
        scope
            .csls_from
            .into_iter()
            .chain(scope.within)
            .try_for_each(|it| self.check_language(it))?;
        if count == 0 {
            return Ok(Vec::new());
        }
        let wanted = scope.within.map_or(u64::MAX, |language| self.words.bit(language));
        let from = scope.csls_from.map(|from| self.words.bit(from)).filter(|&from| from != wanted);
        let radii = from.map(|from| self.radii(from.trailing_zeros() as usize)).transpose()?;
        let compact = self.compact()?;
        let exact = |slot| self.vector(compact.row(slot));
        let targets = Targets {
            codes: &compact.codes,
            runs: compact.runs(|bits| bits & wanted != 0),
            rows: Some(&compact.rows),
            exact: Some(&exact),
            penalties: radii.map_or(Penalties::None, Penalties::Stored),
        };
        let neighbours = |(number, hits): (usize, Vec<Hit>)| {
            let query = queries(number);
            let neighbour = |Hit { row, score }| {
                let id = (row < self.len()).then_some(WordId(row as u32))?;
                let language = scope.within.or_else(|| self.languages_of(id).next())?;
                let cosine = if radii.is_some() { cosine(&query, &self.vector(id)) } else { score };
                Some(Neighbour { id, language, spelling: self.spelling(id), cosine, score })
            };
            hits.into_iter().filter_map(neighbour).collect()
        };
        Ok(targets
            .search(count, queries, k, |hits| hits)
            .into_iter()
            .enumerate()
            .map(neighbours)
            .collect())
    }
}

fn only<'a>(
    mut batch: Vec<Option<Neighbours<'a>>>,
    language: Language,
    word: &str,
) -> Result<Neighbours<'a>, QueryError> {
    batch.pop().flatten().ok_or_else(|| QueryError::UnknownWord { language, word: word.to_owned() })
}
