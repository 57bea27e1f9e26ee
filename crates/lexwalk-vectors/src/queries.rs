//! Nearest words, analogies, and translation by CSLS.

use std::borrow::Cow;

use lexwalk_core::{Language, PartOfSpeech, Result, WordId};
use ndarray::ArrayView2;

use crate::lookup::{add_unit, cosine};
use crate::matrix::{check_queries, row_of};
use crate::search::codes::Vectors;
use crate::search::{Hit, Penalties, Targets};
use crate::{Embeddings, Found, Neighbour, Neighbours, Query, QueryError, Reason};

/// Which rows a search ranks, and how.
#[derive(Clone, Copy)]
pub(crate) struct Scope {
    within: Option<Language>,
    /// The language of a translation's queries.
    csls_from: Option<Language>,
}

impl Scope {
    pub(crate) fn cosine(within: Option<Language>) -> Self {
        Self { within, csls_from: None }
    }

    pub(crate) fn csls(from: Language, to: Language) -> Self {
        Self { within: Some(to), csls_from: Some(from) }
    }
}

/// A vector to search for, and which rows may be results.
struct Question {
    vector: Vec<f32>,
    found: Found,
    confidence: f32,
    excluded: Vec<WordId>,
    class: Option<PartOfSpeech>,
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
        QueryError::only(self.nearest_batch(&[word], language, within, k)?, language, word)
    }

    /// [`nearest`](Self::nearest) for many words at once. An unknown word gets `None`.
    pub fn nearest_batch(
        &self,
        words: &[impl AsRef<str> + Sync],
        language: Language,
        within: Option<Language>,
        k: usize,
    ) -> Result<Vec<Option<Neighbours<'_>>>> {
        let queries: Vec<_> = words.iter().map(Query::from).collect();
        self.nearest_queries(&queries, language, within, k)
    }

    /// [`nearest_batch`](Self::nearest_batch) in one class, or in the sense that a context calls for.
    ///
    /// A class or a context is an error for a model without concepts.
    pub fn nearest_queries(
        &self,
        queries: &[Query<'_>],
        language: Language,
        within: Option<Language>,
        k: usize,
    ) -> Result<Vec<Option<Neighbours<'_>>>> {
        self.ask_about(queries, language, Scope::cosine(within), k)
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

    /// [`nearest_to`](Self::nearest_to) for one plain vector, such as that of a text.
    pub fn nearest_to_vector(
        &self,
        vector: &[f32],
        within: Option<Language>,
        k: usize,
    ) -> Result<Vec<Neighbour<'_>>> {
        let vectors = ndarray::aview1(vector).insert_axis(ndarray::Axis(0));
        Ok(self.nearest_to(vectors, within, k)?.into_iter().flatten().collect())
    }

    /// The `k` best translations by CSLS for each row of `vectors`, which stand for text in `from`.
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
        QueryError::only(answers, language, word)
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
            let (mut vector, mut excluded) = (vec![0.0; self.dimensions()], Vec::new());
            let (mut found, mut confidence) = (Found::Exact, 1.0);
            for (&(language, word), weight) in words.iter().zip([-1.0, 1.0, 1.0]) {
                let answer = self.lookup(language, word)?;
                add_unit(&mut vector, &answer.vector, weight);
                found = found.max(answer.found);
                confidence *= answer.confidence;
                excluded.extend(answer.rows);
            }
            Some(Question { vector, found, confidence, excluded, class: None })
        };
        self.ask(analogies.iter().map(question).collect(), Scope::cosine(within), k)
    }

    pub(crate) fn ask_about(
        &self,
        queries: &[Query<'_>],
        language: Language,
        scope: Scope,
        k: usize,
    ) -> Result<Vec<Option<Neighbours<'_>>>> {
        self.check_language(language)?;
        if queries.iter().any(|query| *query != Query::new(query.word)) {
            self.check_concepts()?;
        }
        // A row that two languages share is a fair result in the other one.
        let at_home =
            scope.within.is_none_or(|within| self.words.bit(within) == self.words.bit(language));
        let questions = self.interpret(queries, language, |query, word| Question {
            vector: word.vector(self),
            found: word.found,
            confidence: word.confidence,
            excluded: word.own_row().filter(|_| at_home).into_iter().collect(),
            class: query.part_of_speech,
        });
        self.ask(questions, scope, k)
    }

    fn ask(
        &self,
        questions: Vec<Option<Question>>,
        scope: Scope,
        k: usize,
    ) -> Result<Vec<Option<Neighbours<'_>>>> {
        let known: Vec<&Question> = questions.iter().flatten().collect();
        let vector = |number: usize| Cow::Borrowed(&known[number].vector[..]);
        let fits = |number: usize, word| {
            let Question { excluded, class, .. } = known[number];
            !excluded.contains(&word) && class.is_none_or(|class| self.can_be(word, class))
        };
        let spare = known.iter().map(|question| question.excluded.len()).max().unwrap_or(0);
        let mut ranked =
            self.rank_fitting(known.len(), &vector, scope, [k, spare], &fits)?.into_iter();
        let answer = |question: &Option<Question>| {
            let Question { found, confidence, .. } = *question.as_ref()?;
            Some(Neighbours { found, confidence, words: ranked.next()? })
        };
        Ok(questions.iter().map(answer).collect())
    }

    /// For each query, the best `k` of the rows that `fits` accepts for it.
    ///
    /// It looks at `spare` more at first, and then ever deeper for the queries that lack some.
    pub(crate) fn rank_fitting(
        &self,
        count: usize,
        queries: &Vectors<'_>,
        scope: Scope,
        [k, spare]: [usize; 2],
        fits: &dyn Fn(usize, WordId) -> bool,
    ) -> Result<Vec<Vec<Neighbour<'_>>>> {
        let (mut results, mut pending) = (vec![Vec::new(); count], Vec::from_iter(0..count));
        let mut depth = k.saturating_add(spare);
        loop {
            let ranked = self.rank(pending.len(), &|at| queries(pending[at]), scope, depth)?;
            let mut ranked = ranked.into_iter();
            pending.retain(|&number| {
                let mut words = ranked.next().unwrap_or_default();
                let has_more = words.len() == depth;
                words.retain(|word| fits(number, word.id));
                words.truncate(k);
                results[number] = words;
                has_more && results[number].len() < k
            });
            if pending.is_empty() {
                return Ok(results);
            }
            depth = depth.saturating_mul(8);
        }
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
                let (spelling, written) = (self.spelling(id), self.written(id));
                let reason = Reason::Vectors;
                Some(Neighbour { id, language, spelling, written, cosine, score, reason })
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
