//! Rescoring a document by aligning each word with its best match, both ways.
//!
//! The score is `recall (1 + a precision + b cosine + c proximity) / (1 + a + b + c)`. Recall is the
//! share of the query's weight that is matched, and precision the same share of the passage's.
//! Proximity is the share of the query's neighbouring words whose matches are near each other. The
//! product tends to keep a passage that matches half of the query behind one that matches all, even if
//! it is far shorter. A document is scored by its best few passages, so its length hides no match.

use std::ops::Range;

use foldhash::HashMap;

use crate::hits::{Hit, Match};
use crate::query::{Context, Query};
use crate::statistics::dot;
use crate::terms::Kind;

/// A weaker match adds to the score, but is not shown, and makes no document a result.
const MIN_SHOWN_SIMILARITY: f32 = 0.2;

/// A query of function words alone, such as `Who is it?`, must match this share of a passage.
const MIN_FUNCTION_COVERAGE: f32 = 0.3;

/// Tokens this far apart are still near each other.
const NEAR: usize = 2;

/// A word's best match on the other side.
#[derive(Clone, Copy, Default)]
struct Link {
    similarity: f32,
    token: usize,
}

struct Alignment {
    score: f32,
    /// The share of the passage's weight that is matched.
    coverage: f32,
    /// For each word of the query, its best token.
    links: Vec<Link>,
}

/// Aligns one query with documents. Each distinct term is compared with its words once.
pub(crate) struct Aligner<'a> {
    context: Context<'a>,
    query: &'a Query,
    /// For each term, its similarity with each word of the query.
    similarities: HashMap<u32, Vec<f32>>,
}

impl<'a> Aligner<'a> {
    pub(crate) fn new(context: Context<'a>, query: &'a Query) -> Self {
        Self { context, query, similarities: HashMap::default() }
    }

    /// A document's score by the best of `passages` or by several together, and its matches.
    /// Nothing, if no word matches but a function word in passing.
    pub(crate) fn hit<'h>(
        &mut self,
        query_text: &'h str,
        text: &'h str,
        place: usize,
        passages: &[Range<usize>],
    ) -> Option<Hit<'h>> {
        let (context, words) = (self.context, &self.query.words);
        let documents = &context.collection.documents;
        for &term in passages.iter().flat_map(|passage| &documents.terms[passage.clone()]) {
            let compare = || words.iter().map(|it| it.similarity(context, term as usize)).collect();
            self.similarities.entry(term).or_insert_with(compare);
        }
        let together = (2..=passages.len()).map(|count| &passages[..count]);
        let choices = passages.chunks(1).chain(together).map(|passages| {
            let mut tokens: Vec<usize> = passages.iter().cloned().flatten().collect();
            tokens.sort_unstable();
            self.align(&tokens)
        });
        let Alignment { score, coverage, links } =
            choices.reduce(|a, b| if b.score > a.score { b } else { a })?;

        let is_content = |kind| kind != Kind::Function;
        let mut is_result = !words.iter().any(|word| is_content(word.term.kind))
            && coverage >= MIN_FUNCTION_COVERAGE;
        let (mut matches, mut whole) = (Vec::new(), (0..0, 0.0));
        for (word, &Link { similarity, token }) in words.iter().zip(&links) {
            if !is_within(&word.span, &whole.0) {
                whole = (word.span.clone(), similarity);
            } else if similarity <= whole.1 {
                continue;
            }
            if similarity >= MIN_SHOWN_SIMILARITY {
                is_result |= is_content(word.term.kind);
                let (query, span) = (&query_text[word.span.clone()], documents.span(token));
                matches.push(Match { query, document: &text[span.clone()], span, similarity });
            }
        }
        (is_result && !matches.is_empty()).then(|| Hit {
            id: documents.id(place),
            score,
            text,
            matches,
        })
    }

    fn align(&self, tokens: &[usize]) -> Alignment {
        let Context { ranking, collection, statistics, .. } = self.context;
        let (documents, words) = (&collection.documents, &self.query.words);
        let mut links = vec![Link::default(); words.len()];
        let mut passage = Coverage { total: ranking.unmatched, ..Coverage::default() };
        for &token in tokens {
            let (term, mut best) = (documents.terms[token], 0.0_f32);
            for (link, &similarity) in links.iter_mut().zip(&self.similarities[&term]) {
                best = best.max(similarity);
                if similarity > link.similarity {
                    *link = Link { similarity, token };
                }
            }
            passage.add(documents.span(token), statistics.weights[term as usize], best);
        }
        let mut query = Coverage::default();
        for (word, link) in words.iter().zip(&links) {
            query.add(word.span.clone(), word.weight, link.similarity);
        }
        let length = words.len() as f32;
        let figures = [
            (1.0, 1.0),
            (ranking.precision * length / (length + ranking.keywords), passage.share()),
            (ranking.cosine, self.cosine(tokens).max(0.0)),
            (if links.len() > 1 { ranking.proximity } else { 0.0 }, proximity(&links)),
        ];
        let sum: f32 = figures.iter().map(|(weight, figure)| weight * figure).sum();
        let score = query.share() * sum / figures.iter().map(|(weight, _)| weight).sum::<f32>();
        Alignment { score: score.min(1.0), coverage: passage.share(), links }
    }

    fn cosine(&self, tokens: &[usize]) -> f32 {
        let Context { collection, statistics, level, .. } = self.context;
        let (mut sum, mut mass) = (vec![0.0; self.query.vector.len()], 0.0);
        for term in tokens.iter().map(|&token| collection.documents.terms[token] as usize) {
            for reading in statistics.readings(term) {
                let weight = statistics.weights[term] * reading.share;
                collection.rows.vectors[reading.slot as usize].add_to(level, &mut sum, weight);
                mass += weight;
            }
        }
        statistics.standardise(&mut sum, mass);
        dot(&sum, &self.query.vector)
    }
}

/// The weight of some words, and how much of it is matched.
#[derive(Default)]
struct Coverage {
    matched: f32,
    total: f32,
    /// The last word that was no part of another, and its similarity.
    whole: (Range<usize>, f32),
}

impl Coverage {
    /// Adds a word. A part of a phrase or a code is matched at least as well as the whole.
    fn add(&mut self, span: Range<usize>, weight: f32, similarity: f32) {
        if !is_within(&span, &self.whole.0) {
            self.whole = (span, similarity);
        }
        self.matched += weight * similarity.max(self.whole.1);
        self.total += weight;
    }

    fn share(&self) -> f32 {
        self.matched / self.total.max(f32::EPSILON)
    }
}

fn is_within(part: &Range<usize>, whole: &Range<usize>) -> bool {
    whole.start <= part.start && part.end <= whole.end
}

/// How far neighbours in the query have matches that are neighbours too.
fn proximity(links: &[Link]) -> f32 {
    let near =
        links.windows(2).filter(|pair| (1..=NEAR).contains(&pair[0].token.abs_diff(pair[1].token)));
    let sum: f32 = near.map(|pair| pair[0].similarity.min(pair[1].similarity)).sum();
    sum / (links.len().max(2) - 1) as f32
}
