//! Documents as runs of term numbers, cut into passages.

use std::fmt;
use std::ops::Range;

use serde::{Deserialize, Serialize};

/// The number of a document. An index counts from 0 in the order of adding, and reuses none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct DocumentId(pub u64);

impl fmt::Display for DocumentId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Record {
    id: DocumentId,
    text_end: usize,
    passages_end: usize,
    /// A saved index has no removed documents.
    #[serde(skip)]
    is_removed: bool,
}

/// Each document's text, passages and tokens lie end to end with those of the others, in the order
/// of their ids. A document is addressed by its place in that order.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Documents {
    records: Vec<Record>,
    texts: String,
    /// Where each passage ends among the tokens.
    passage_ends: Vec<usize>,
    /// Each token's term.
    pub(crate) terms: Vec<u32>,
    /// Each token's bytes in its document. The parts of a phrase follow it, inside its bytes.
    spans: Vec<[u32; 2]>,
}

impl Documents {
    /// The number of places, with those of removed documents.
    pub(crate) fn places(&self) -> usize {
        self.records.len()
    }

    /// The places of the documents that are not removed.
    pub(crate) fn live(&self, places: Range<usize>) -> impl Iterator<Item = usize> {
        places.filter(|&place| !self.records[place].is_removed)
    }

    pub(crate) fn find(&self, id: DocumentId) -> Option<usize> {
        let place = self.records.binary_search_by_key(&id, |record| record.id).ok()?;
        (!self.records[place].is_removed).then_some(place)
    }

    pub(crate) fn id(&self, place: usize) -> DocumentId {
        self.records[place].id
    }

    pub(crate) fn text(&self, place: usize) -> &str {
        let start = place.checked_sub(1).map_or(0, |before| self.records[before].text_end);
        &self.texts[start..self.records[place].text_end]
    }

    /// The tokens of each passage of a document.
    #[inline]
    pub(crate) fn passages(&self, place: usize) -> impl ExactSizeIterator<Item = Range<usize>> {
        let first = place.checked_sub(1).map_or(0, |before| self.records[before].passages_end);
        (first..self.records[place].passages_end)
            .map(|passage| self.passage_start(passage)..self.passage_ends[passage])
    }

    #[inline]
    fn passage_start(&self, passage: usize) -> usize {
        passage.checked_sub(1).map_or(0, |before| self.passage_ends[before])
    }

    pub(crate) fn span(&self, token: usize) -> Range<usize> {
        self.spans[token][0] as usize..self.spans[token][1] as usize
    }

    pub(crate) fn push_token(&mut self, term: u32, span: Range<usize>) {
        self.terms.push(term);
        self.spans.push([span.start as u32, span.end as u32]);
    }

    /// The number of tokens since the last passage ended.
    pub(crate) fn open_tokens(&self) -> usize {
        self.terms.len() - self.passage_start(self.passage_ends.len())
    }

    pub(crate) fn end_passage(&mut self) {
        if self.open_tokens() > 0 {
            self.passage_ends.push(self.terms.len());
        }
    }

    pub(crate) fn end_document(&mut self, id: DocumentId, text: &str) {
        self.end_passage();
        self.texts.push_str(text);
        let (text_end, passages_end) = (self.texts.len(), self.passage_ends.len());
        self.records.push(Record { id, text_end, passages_end, is_removed: false });
    }

    pub(crate) fn remove(&mut self, place: usize) {
        self.records[place].is_removed = true;
    }

    /// Appends the documents that `other` still has, with their terms numbered anew.
    pub(crate) fn append(&mut self, other: &Self, mut renumber: impl FnMut(u32) -> u32) {
        for place in other.live(0..other.places()) {
            for passage in other.passages(place) {
                self.terms.extend(other.terms[passage.clone()].iter().map(|&term| renumber(term)));
                self.spans.extend_from_slice(&other.spans[passage]);
                self.end_passage();
            }
            self.end_document(other.id(place), other.text(place));
        }
    }

    /// Whether every number points where it should, as those from a file need not.
    pub(crate) fn is_sound(&self, terms: usize, next_id: u64) -> bool {
        let Self { records, texts, passage_ends, .. } = self;
        let ends = records.last().map_or((0, 0), |last| (last.text_end, last.passages_end));
        let has_its_spans = |place| {
            let text = self.text(place);
            self.passages(place).flatten().all(|token| text.get(self.span(token)).is_some())
        };
        ends == (texts.len(), passage_ends.len())
            && records.is_sorted_by(|a, b| a.id < b.id && a.text_end <= b.text_end)
            && records.is_sorted_by_key(|record| record.passages_end)
            && records.iter().all(|it| it.id.0 < next_id && texts.is_char_boundary(it.text_end))
            && passage_ends.is_sorted()
            && self.open_tokens_are_none()
            && self.terms.iter().all(|&term| (term as usize) < terms)
            && (0..records.len()).all(has_its_spans)
    }

    fn open_tokens_are_none(&self) -> bool {
        let end = self.passage_start(self.passage_ends.len());
        [self.terms.len(), self.spans.len()] == [end; 2]
    }
}
