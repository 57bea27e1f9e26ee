//! The index: adding, removing and searching.

use std::sync::OnceLock;

use fearless_simd::Level;
use lexwalk_core::limits::LINE_BYTES;
use lexwalk_core::{Error, Language, Result};
use lexwalk_vectors::Embeddings;
use rayon::prelude::*;

use crate::alignment::Aligner;
use crate::collection::Collection;
use crate::first_pass::TermScores;
use crate::query::{Context, Query};
use crate::statistics::Statistics;
use crate::{DocumentId, Hit, Ranking};

/// Documents in any of a model's languages, to be searched in any of them.
///
/// It keeps the documents' texts, and shares the model's arrays. Any number of threads may search
/// at once. No query changes the answer to another.
#[derive(Clone, Debug)]
pub struct Index {
    pub(crate) model: Embeddings,
    pub(crate) ranking: Ranking,
    pub(crate) collection: Collection,
    pub(crate) next_id: u64,
    /// Emptied by every change.
    pub(crate) statistics: OnceLock<Statistics>,
}

impl Index {
    /// An empty index.
    pub fn new(model: &Embeddings) -> Self {
        let (ranking, collection, statistics) = Default::default();
        Self { model: model.clone(), ranking, collection, next_id: 0, statistics }
    }

    /// The number of documents.
    pub fn len(&self) -> usize {
        self.collection.len
    }

    /// Whether there are no documents.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The text of a document, unless it was removed or never added.
    pub fn text(&self, id: DocumentId) -> Option<&str> {
        let documents = &self.collection.documents;
        documents.find(id).map(|place| documents.text(place))
    }

    /// How documents are ranked.
    pub fn ranking(&self) -> Ranking {
        self.ranking
    }

    /// Changes how documents are ranked. Fails on a value outside its range.
    pub fn set_ranking(&mut self, ranking: Ranking) -> Result<()> {
        ranking.check()?;
        self.ranking = ranking;
        self.statistics.take();
        Ok(())
    }

    /// Adds a document. Fails on a language that the model lacks, or a text of over 16 MiB.
    pub fn add(&mut self, language: Language, text: &str) -> Result<DocumentId> {
        Ok(self.add_batch(language, &[text])?[0])
    }

    /// [`add`](Self::add) for many documents, in parallel. If it fails, none is added.
    pub fn add_batch(
        &mut self,
        language: Language,
        texts: &[impl AsRef<str>],
    ) -> Result<Vec<DocumentId>> {
        self.model.check_language(language)?;
        let texts: Vec<&str> = texts.iter().map(AsRef::as_ref).collect();
        let longest = texts.iter().map(|text| text.len()).max().unwrap_or(0);
        let expected = format_args!("at most {LINE_BYTES}");
        Error::check(longest <= LINE_BYTES, "a document's number of bytes", longest, expected)?;

        let ids = self.next_id..self.next_id + texts.len() as u64;
        self.collection.add(&self.model, language, &texts, ids.start);
        self.next_id = ids.end;
        self.statistics.take();
        Ok(ids.map(DocumentId).collect())
    }

    /// Removes a document, and tells whether it was there. The others keep their ids.
    pub fn remove(&mut self, id: DocumentId) -> bool {
        let Some(place) = self.collection.documents.find(id) else { return false };
        self.collection.remove(place);
        if self.len() < self.collection.documents.places() / 2 {
            let (terms, documents) = self.collection.compacted();
            self.collection = Collection::new(&self.model, terms, documents);
        }
        self.statistics.take();
        true
    }

    /// The `k` documents that match a query best, the best first. Ties go to the earlier document.
    ///
    /// A document that matches none of its words is no result, so there may be fewer or none. Fails
    /// on a language that the model lacks, or on more than [`MAX_QUERY_WORDS`](crate::MAX_QUERY_WORDS).
    pub fn search<'a>(
        &'a self,
        language: Language,
        query: &'a str,
        k: usize,
    ) -> Result<Vec<Hit<'a>>> {
        let Self { model, ranking, collection, .. } = self;
        model.check_language(language)?;
        let statistics = self
            .statistics
            .get_or_init(|| Statistics::new(collection, ranking, model.dimensions()));
        let context = Context { model, ranking, collection, statistics, level: Level::new() };
        let words = Query::new(context, language, query)?;
        if words.words.is_empty() || k == 0 {
            return Ok(Vec::new());
        }
        let (scores, mut aligner) =
            (TermScores::new(context, &words), Aligner::new(context, &words));
        let shortlist = scores.shortlist(context, k.saturating_add(ranking.shortlist as usize));
        let align = |place| {
            let passages = scores.best_passages(context, place);
            aligner.hit(query, collection.documents.text(place), place, &passages)
        };
        let mut hits: Vec<Hit<'a>> = shortlist.into_iter().filter_map(align).collect();
        hits.sort_unstable_by(|a, b| b.score.total_cmp(&a.score).then(a.id.cmp(&b.id)));
        hits.truncate(k);
        Ok(hits)
    }

    /// [`search`](Self::search) for many queries, in parallel. Each is answered as if it were alone.
    pub fn search_batch<'a>(
        &'a self,
        language: Language,
        queries: &'a [impl AsRef<str> + Sync],
        k: usize,
    ) -> Result<Vec<Vec<Hit<'a>>>> {
        self.model.check_language(language)?;
        queries.par_iter().map(|query| self.search(language, query.as_ref(), k)).collect()
    }
}
