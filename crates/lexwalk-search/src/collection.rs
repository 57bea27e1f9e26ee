//! The documents of an index, their terms, and how many documents have each.

use foldhash::HashMap;
use lexwalk_core::Language;
use lexwalk_vectors::{Embeddings, Romanised, WordBuffer};
use rayon::prelude::*;

use crate::documents::{DocumentId, Documents};
use crate::rows::Rows;
use crate::spelling::{Signature, Written};
use crate::terms::{Kind, Term};

/// A passage is a sentence. It takes in the next if it has fewer tokens, and is cut if it has more.
const PASSAGE_TOKENS: std::ops::Range<usize> = 2..32;

/// The documents that a thread cuts at a time, and those that are cut before their terms are added.
const DOCUMENTS_A_TASK: usize = 512;
const DOCUMENTS_A_ROUND: usize = 32 * DOCUMENTS_A_TASK;

/// A guess takes as long as indexing a hundred sentences, so only the first words that need one get
/// it. They are all those of a small collection, and the commonest of a large one. Later words are
/// read by their stems.
const MAX_GUESSES: usize = 1000;

/// Numbers of terms, by language and kind, and then by spelling.
#[derive(Clone, Debug, Default)]
struct TermNumbers(HashMap<(Language, Kind), HashMap<Box<str>, u32>>);

impl TermNumbers {
    fn get(&self, language: Language, kind: Kind, spelling: &str) -> Option<u32> {
        self.0.get(&(language, kind))?.get(spelling).copied()
    }

    fn insert(&mut self, language: Language, kind: Kind, spelling: &str, number: u32) {
        self.0.entry((language, kind)).or_default().insert(spelling.into(), number);
    }
}

/// Terms that wait to be looked up, numbered on from `first`.
#[derive(Default)]
struct NewTerms {
    first: usize,
    numbers: TermNumbers,
    words: Vec<(Language, Kind, Box<str>)>,
}

impl NewTerms {
    fn number(&mut self, language: Language, kind: Kind, spelling: &str) -> u32 {
        self.numbers.get(language, kind, spelling).unwrap_or_else(|| {
            let number = (self.first + self.words.len()) as u32;
            self.numbers.insert(language, kind, spelling, number);
            self.words.push((language, kind, spelling.into()));
            number
        })
    }
}

/// How many documents have a term, and how many of them write it only with a capital.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Counts {
    pub(crate) documents: u32,
    capitalised: u32,
}

/// `terms`, `romanised`, `signatures` and `counts` run alongside each other. A term stays when its
/// last document is removed, with a count of 0, until the collection is [compacted](Self::compacted).
#[derive(Clone, Debug, Default)]
pub(crate) struct Collection {
    pub(crate) documents: Documents,
    /// The number of documents that are not removed.
    pub(crate) len: usize,
    pub(crate) terms: Vec<Term>,
    romanised: Vec<Romanised>,
    pub(crate) signatures: Vec<Signature>,
    pub(crate) counts: Vec<Counts>,
    numbers: TermNumbers,
    /// The number of terms that need a guess.
    unlisted: usize,
    pub(crate) rows: Rows,
}

impl Collection {
    pub(crate) fn new(model: &Embeddings, terms: Vec<Term>, documents: Documents) -> Self {
        let mut collection = Self { documents, ..Self::default() };
        collection.add_terms(model, terms);
        collection.count(0..collection.documents.places(), 1);
        collection
    }

    /// Adds documents, with ids from `first_id` on. Each distinct word is looked up once.
    pub(crate) fn add(
        &mut self,
        model: &Embeddings,
        language: Language,
        texts: &[&str],
        first_id: u64,
    ) {
        for (round, texts) in texts.chunks(DOCUMENTS_A_ROUND).enumerate() {
            let cut = |(task, texts)| {
                let before = round * DOCUMENTS_A_ROUND + task * DOCUMENTS_A_TASK;
                self.cut(model, language, texts, first_id + before as u64)
            };
            let tasks: Vec<_> = texts.par_chunks(DOCUMENTS_A_TASK).enumerate().map(cut).collect();
            let (first, first_place) = (self.terms.len(), self.documents.places());
            let mut new = NewTerms { first, ..NewTerms::default() };
            for (documents, own) in tasks {
                let numbers: Vec<u32> =
                    own.words.iter().map(|word| new.number(word.0, word.1, &word.2)).collect();
                self.documents.append(&documents, |term| {
                    (term as usize).checked_sub(first).map_or(term, |own| numbers[own])
                });
            }
            let terms = new.words.par_iter().with_min_len(16);
            let mut terms: Vec<Term> =
                terms.map(|word| Term::new(model, word.0, &word.2, word.1, false)).collect();
            let unlisted = terms.iter_mut().filter(|term| term.needs_guess());
            let guessed: Vec<_> =
                unlisted.take(MAX_GUESSES.saturating_sub(self.unlisted)).collect();
            guessed.into_par_iter().for_each(|term| {
                *term = Term::new(model, term.language, &term.spelling, term.kind, true);
            });
            self.add_terms(model, terms);
            self.count(first_place..self.documents.places(), 1);
        }
    }

    fn cut(
        &self,
        model: &Embeddings,
        language: Language,
        texts: &[&str],
        first_id: u64,
    ) -> (Documents, NewTerms) {
        let (mut documents, mut buffer) = (Documents::default(), WordBuffer::default());
        let mut new = NewTerms { first: self.terms.len(), ..NewTerms::default() };
        for (id, text) in (first_id..).zip(texts) {
            model.for_each_word(language, text, &mut buffer, |word| {
                let limit =
                    if word.starts_sentence { PASSAGE_TOKENS.start } else { PASSAGE_TOKENS.end };
                if documents.open_tokens()
                    >= if word.is_part { 2 * PASSAGE_TOKENS.end } else { limit }
                {
                    documents.end_passage();
                }
                if let Some(kind) = Kind::of(model, &word) {
                    let known = self.numbers.get(word.language, kind, word.spelling);
                    let term =
                        known.unwrap_or_else(|| new.number(word.language, kind, word.spelling));
                    documents.push_token(term, word.span);
                }
            });
            documents.end_document(DocumentId(id), text);
        }
        (documents, new)
    }

    fn add_terms(&mut self, model: &Embeddings, terms: Vec<Term>) {
        self.rows.extend(model, terms.iter().flat_map(|term| &term.readings).map(|it| it.0));
        for term in terms {
            let romanised = Romanised::new(&term.spelling);
            self.numbers.insert(term.language, term.kind, &term.spelling, self.terms.len() as u32);
            self.signatures.push(Signature::new(&term.spelling, &romanised));
            self.romanised.push(romanised);
            self.counts.push(Counts::default());
            self.unlisted += usize::from(term.needs_guess());
            self.terms.push(term);
        }
    }

    /// Adds `change` to the counts of the terms of each of these documents.
    fn count(&mut self, places: std::ops::Range<usize>, change: i32) {
        let (documents, mut uses) = (&self.documents, Vec::new());
        for place in places {
            let text = documents.text(place);
            uses.clear();
            uses.extend(documents.passages(place).flatten().map(|token| {
                (documents.terms[token], text[documents.span(token)].contains(char::is_uppercase))
            }));
            uses.sort_unstable();
            uses.dedup_by_key(|(term, _)| *term);
            for &(term, has_capital) in &uses {
                let Counts { documents, capitalised } = &mut self.counts[term as usize];
                *documents = documents.wrapping_add_signed(change);
                *capitalised = capitalised.wrapping_add_signed(change * i32::from(has_capital));
            }
            self.len = self.len.wrapping_add_signed(change as isize);
        }
    }

    pub(crate) fn remove(&mut self, place: usize) {
        self.count(place..place + 1, -1);
        self.documents.remove(place);
    }

    /// The terms and documents, with no trace of those that were removed.
    pub(crate) fn compacted(&self) -> (Vec<Term>, Documents) {
        let (mut terms, mut documents) = (Vec::new(), Documents::default());
        let mut numbers = vec![None; self.terms.len()];
        documents.append(&self.documents, |term| {
            *numbers[term as usize].get_or_insert_with(|| {
                terms.push(self.terms[term as usize].clone());
                terms.len() as u32 - 1
            })
        });
        (terms, documents)
    }

    pub(crate) fn written(&self, term: usize) -> Written<'_> {
        let Counts { documents, capitalised } = self.counts[term];
        Written {
            term: &self.terms[term],
            romanised: self.romanised[term].as_str(),
            signature: &self.signatures[term],
            has_capital: capitalised > documents / 2,
        }
    }
}
