//! Translating as a dictionary would.
//!
//! The candidates are the words that share a concept with the query, its nearest words, and the
//! word that is spelled the same. A linear score of their [`evidence`] ranks them. A model without
//! concepts has only its vectors, and ranks by CSLS.

mod evidence;
mod likeness;
mod preference;
mod question;
mod ranking;

pub use evidence::TranslationFeature;
pub(crate) use evidence::TranslationWeights;
use lexwalk_core::{Language, Result};
pub(crate) use question::Question;
pub use ranking::TranslationEvidence;

use crate::queries::Scope;
use crate::{Embeddings, Neighbours, Query, QueryError};

impl Embeddings {
    /// The `k` best translations of a word, the ordinary one first.
    ///
    /// Each says whether a shared concept or only the vectors speak for it. A model without concepts
    /// ranks by CSLS, which holds back words that are near everything.
    pub fn translate(
        &self,
        word: &str,
        from: Language,
        to: Language,
        k: usize,
    ) -> Result<Neighbours<'_>, QueryError> {
        self.translate_query(Query::new(word), from, to, k)
    }

    /// [`translate`](Self::translate) for many words at once. An unknown word gets `None`.
    pub fn translate_batch(
        &self,
        words: &[impl AsRef<str> + Sync],
        from: Language,
        to: Language,
        k: usize,
    ) -> Result<Vec<Option<Neighbours<'_>>>> {
        self.translate_queries(&words.iter().map(Query::from).collect::<Vec<_>>(), from, to, k)
    }

    /// [`translate`](Self::translate) in one class, or in the sense that a context calls for.
    ///
    /// A class or a context is an error for a model without concepts.
    pub fn translate_query(
        &self,
        query: Query<'_>,
        from: Language,
        to: Language,
        k: usize,
    ) -> Result<Neighbours<'_>, QueryError> {
        QueryError::only(self.translate_queries(&[query], from, to, k)?, from, query.word)
    }

    /// [`translate_query`](Self::translate_query) for many at once. An unknown word gets `None`.
    pub fn translate_queries(
        &self,
        queries: &[Query<'_>],
        from: Language,
        to: Language,
        k: usize,
    ) -> Result<Vec<Option<Neighbours<'_>>>> {
        if !self.has_concepts() {
            return self.ask_about(queries, from, Scope::csls(from, to), k);
        }
        self.check_language(from)?;
        let questions = Question::about_queries(self, queries, from);
        let known: Vec<_> = questions.iter().flatten().collect();
        let mut ranked = self.rank_translations(&known, to, k)?.into_iter();
        let answer = |question: &Option<Question<'_>>| {
            let Question { found, confidence, .. } = *question.as_ref()?;
            Some(Neighbours { found, confidence, words: ranked.next()? })
        };
        Ok(questions.iter().map(answer).collect())
    }

    /// Every candidate that [`translate`](Self::translate) weighs for each word, with its evidence.
    ///
    /// It explains a ranking, and is what the weights are fitted on. An unknown word has none.
    pub fn translation_evidence(
        &self,
        words: &[impl AsRef<str> + Sync],
        from: Language,
        to: Language,
    ) -> Result<Vec<Vec<TranslationEvidence<'_>>>> {
        self.check_language(from)?;
        self.check_concepts()?;
        let queries: Vec<_> = words.iter().map(Query::from).collect();
        let questions = Question::about_queries(self, &queries, from);
        let known: Vec<_> = questions.iter().flatten().collect();
        let mut weighed = self.weigh_translations(&known, to, 0, |_, all| all)?.into_iter();
        let evidence = |question: &Option<_>| question.as_ref().and_then(|_| weighed.next());
        Ok(questions.iter().map(evidence).map(Option::unwrap_or_default).collect())
    }
}
