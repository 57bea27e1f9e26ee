//! Definitions as series of terms: words, phrases, function words and punctuation.

use std::ops::Range;

use lexwalk_core::WordId;

use crate::{ConceptId, PartOfSpeech};

/// The number of values of [`PartOfSpeech`].
pub(super) const CLASSES: usize = 5;

/// A sense that a term may have, and how likely it is out of context.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) concept: ConceptId,
    pub(super) class: PartOfSpeech,
    pub(super) prior: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    /// A word that the lexicon may or may not have.
    Content,
    /// A function word or a punctuation mark, by number.
    Function(u32),
}

/// A word of some phrase that a term may stand for.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    /// The segmenter's number for the word.
    pub(super) word: WordId,
    /// The class that the phrase must have to be inflected so.
    pub(super) class: Option<PartOfSpeech>,
}

/// A distinct token or phrase.
pub(super) struct Term {
    pub(super) role: Role,
    pub(super) candidates: Range<usize>,
    /// The sum of the priors of each class.
    pub(super) priors: [f32; CLASSES],
    pub(super) spelling: Box<str>,
    /// What it may stand for as the first word of a phrase, and as a later one.
    pub(super) readings: [Vec<Reading>; 2],
}

impl Term {
    pub(super) fn is_semicolon(&self) -> bool {
        &*self.spelling == ";"
    }
}

/// One occurrence of a term.
#[derive(Clone, Copy)]
pub(super) struct Token {
    pub(super) term: u32,
    pub(super) is_capitalised: bool,
}

/// Some definitions as tokens, and the terms that those are occurrences of.
#[derive(Default)]
pub(super) struct Parsed {
    pub(super) terms: Vec<Term>,
    pub(super) candidates: Vec<Candidate>,
    pub(super) tokens: Vec<Token>,
    pub(super) definitions: Vec<(ConceptId, Range<usize>)>,
}

impl Parsed {
    pub(super) fn definitions(&self) -> impl Iterator<Item = (ConceptId, &[Token])> {
        self.definitions.iter().map(|(concept, tokens)| (*concept, &self.tokens[tokens.clone()]))
    }

    pub(super) fn term(&self, token: Token) -> &Term {
        &self.terms[token.term as usize]
    }
}
