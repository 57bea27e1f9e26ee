//! Cutting definitions into terms.

use std::ops::Range;

use foldhash::HashMap;
use lexwalk_core::{BLANK, Language, normalise_into};

use super::english;
use super::function_words::{FunctionWords, MARKS};
use super::lemmas::{Lemma, Lemmas};
use super::terms::{CLASSES, Candidate, Parsed, Role, Term, Token};
use crate::{ConceptId, Graph, PartOfSpeech};

/// The share of a lemma's occurrences that is put down to any one inflected form.
const INFLECTED_SHARE: f32 = 0.3;

/// The most senses of a word that are considered, the likeliest.
const MOST_SENSES: usize = 100;

/// The longest token, in bytes, and the longest word, in characters, of a script without blanks.
const LONGEST_TOKEN: usize = 200;
const LONGEST_UNSPACED: usize = 10;

/// Remembers each distinct word and phrase, so that each is looked up once.
pub(super) struct Parser<'a> {
    graph: &'a Graph,
    language: Language,
    lemmas: &'a Lemmas<'a>,
    function_words: &'a FunctionWords,
    parsed: Parsed,
    /// The terms of words as written, which may be several or none.
    written: HashMap<&'a str, Range<usize>>,
    written_tokens: Vec<Token>,
    words: HashMap<Box<str>, u32>,
    phrases: HashMap<Lemma, u32>,
    run: String,
}

impl<'a> Parser<'a> {
    pub(super) fn new(
        graph: &'a Graph,
        language: Language,
        lemmas: &'a Lemmas<'a>,
        function_words: &'a FunctionWords,
    ) -> Self {
        Self {
            graph,
            language,
            lemmas,
            function_words,
            parsed: Parsed::default(),
            written: HashMap::default(),
            written_tokens: Vec::new(),
            words: HashMap::default(),
            phrases: HashMap::default(),
            run: String::new(),
        }
    }

    pub(super) fn parse(mut self, definitions: &[(ConceptId, &'a str)]) -> Parsed {
        let mut tokens = Vec::new();
        for &(concept, text) in definitions {
            // Some wordnets leave their quoted examples in the definition.
            let text = text
                .find('"')
                .filter(|&end| text[..end].ends_with("; "))
                .map_or(text, |end| &text[..end]);
            tokens.clear();
            for word in text.split_ascii_whitespace() {
                let range = self.written.get(word).cloned().unwrap_or_else(|| self.learn(word));
                tokens.extend_from_slice(&self.written_tokens[range]);
            }
            let (start, mut rest) = (self.parsed.tokens.len(), &tokens[..]);
            while let Some(&first) = rest.first() {
                let (length, term) = self.longest_phrase(rest).unwrap_or((1, first.term));
                self.parsed.tokens.push(Token { term, ..first });
                rest = &rest[length..];
            }
            self.parsed.definitions.push((concept, start..self.parsed.tokens.len()));
        }
        self.parsed
    }

    /// Splits a new piece of text between blanks into tokens, and remembers them.
    fn learn(&mut self, written: &'a str) -> Range<usize> {
        let start = self.written_tokens.len();
        let is_mark = |c: char| {
            if c.is_ascii() {
                !c.is_ascii_alphanumeric() && c != '-' && c != '\''
            } else {
                is_wide_mark(c)
            }
        };
        for piece in written.split_inclusive(is_mark) {
            let word = piece.trim_end_matches(is_mark);
            self.push_word(word.trim_matches(['-', '\'']));
            let mark = &piece[word.len()..];
            if !mark.trim().is_empty() && !["\"", ".", "`"].contains(&mark) {
                let term = self.word(if MARKS.contains(&mark) { mark } else { MARKS[0] });
                self.written_tokens.push(Token { term, is_capitalised: false });
            }
        }
        self.written.insert(written, start..self.written_tokens.len());
        start..self.written_tokens.len()
    }

    fn push_word(&mut self, word: &str) {
        let mut spelling = String::new();
        normalise_into(self.language, word, &mut spelling);
        let is_capitalised = word.starts_with(char::is_uppercase);
        let mut pieces = vec![spelling.as_str()];
        if spelling.contains(is_unspaced) {
            pieces = self.segment(&spelling);
        } else if spelling.len() > LONGEST_TOKEN {
            pieces.clear();
        } else if spelling.contains(['-', '\'']) && !self.is_compound(&spelling) {
            pieces = spelling.split(['-', '\'']).collect();
        }
        for piece in pieces.into_iter().filter(|piece| !piece.is_empty()) {
            let term = self.word(piece);
            self.written_tokens.push(Token { term, is_capitalised });
        }
    }

    /// Whether a word with a hyphen or an apostrophe is a lemma as a whole.
    fn is_compound(&self, spelling: &str) -> bool {
        let lemmas = self.lemmas.of(spelling);
        lemmas
            .iter()
            .any(|lemma| self.graph.vocabulary().spelling(lemma.word).contains(['-', '\'']))
    }

    /// Cuts text with no blanks into the longest lemmas, from the left.
    fn segment<'t>(&self, mut text: &'t str) -> Vec<&'t str> {
        let mut pieces = Vec::new();
        while !text.is_empty() {
            let ends = text.char_indices().map(|(at, c)| at + c.len_utf8()).take(LONGEST_UNSPACED);
            let ends = ends
                .enumerate()
                .filter(|&(at, end)| at == 0 || self.lemmas.find(&text[..end]).is_some());
            let end = ends.last().map_or(text.len(), |(_, end)| end);
            pieces.push(&text[..end]);
            text = &text[end..];
        }
        pieces
    }

    fn word(&mut self, spelling: &str) -> u32 {
        if let Some(&term) = self.words.get(spelling) {
            return term;
        }
        let role = self.function_words.number(spelling).map_or(Role::Content, Role::Function);
        // Figures and single letters are lemmas, but seldom what a definition means.
        let is_word = spelling.chars().nth(1).is_some() && spelling.contains(char::is_alphabetic);
        let lemmas =
            if role == Role::Content && is_word { self.lemmas.of(spelling) } else { vec![] };
        let term = self.add_term(role, spelling, lemmas);
        let new = &self.parsed.terms[term as usize];
        let starts_phrase = self.heads(new).any(|(head, _)| self.lemmas.phrase(head).continues);
        self.parsed.terms[term as usize].starts_phrase = starts_phrase;
        self.words.insert(spelling.into(), term);
        term
    }

    fn add_term(&mut self, role: Role, spelling: &str, lemmas: Vec<Lemma>) -> u32 {
        let (start, mut priors) = (self.parsed.candidates.len(), [0.0; CLASSES]);
        for lemma in &lemmas {
            let mut ranks = [0.0_f32; CLASSES];
            for sense in self.graph.senses(lemma.word).iter().take(MOST_SENSES) {
                let class = self.graph.part_of_speech(sense.concept);
                if lemma.class.is_none_or(|required| required == class) {
                    ranks[class as usize] += 1.0;
                    let share = if lemma.is_inflected { INFLECTED_SHARE } else { 1.0 };
                    let prior = share * (sense.count as f32 + 1.0 / ranks[class as usize].sqrt());
                    priors[class as usize] += prior;
                    self.parsed.candidates.push(Candidate { concept: sense.concept, class, prior });
                }
            }
        }
        let candidates = start..self.parsed.candidates.len();
        let spelling = spelling.into();
        self.parsed.terms.push(Term {
            role,
            candidates,
            priors,
            spelling,
            lemmas,
            starts_phrase: false,
        });
        self.parsed.terms.len() as u32 - 1
    }

    /// A term as written, then its lemmas of one class, which an inflected phrase would have.
    fn spellings<'t>(
        &'t self,
        term: &'t Term,
        class: PartOfSpeech,
    ) -> impl Iterator<Item = (&'t str, Option<PartOfSpeech>)> {
        // Other languages inflect either end of a phrase of any class.
        let required = Some(class).filter(|_| self.language == Language::ENGLISH);
        let fits = move |lemma: &&Lemma| {
            lemma.is_inflected
                && lemma.class.zip(required).is_none_or(|(has, wanted)| has == wanted)
        };
        let lemmas = term.lemmas.iter().filter(fits);
        let lemmas = lemmas.map(|lemma| self.graph.vocabulary().spelling(lemma.word));
        // The words of a phrase need not be lemmas by themselves.
        let singular = term.spelling.strip_suffix('s');
        let singular = singular.filter(|_| term.role == Role::Content && term.lemmas.is_empty());
        let uninflected = lemmas.chain(singular).map(move |spelling| (spelling, required));
        std::iter::once((&*term.spelling, None)).chain(uninflected)
    }

    fn heads<'t>(
        &'t self,
        term: &'t Term,
    ) -> impl Iterator<Item = (&'t str, Option<PartOfSpeech>)> {
        self.spellings(term, PartOfSpeech::Verb)
    }

    /// The length and term of the longest multiword lemma that starts these tokens.
    fn longest_phrase(&mut self, tokens: &[Token]) -> Option<(usize, u32)> {
        let first = self.parsed.term(tokens[0]);
        if !first.starts_phrase {
            return None;
        }
        let (mut run, mut best) = (std::mem::take(&mut self.run), None::<(usize, Lemma)>);
        for (head, head_class) in self.heads(first) {
            run.replace_range(.., head);
            for length in 2..=tokens.len() {
                run.push(BLANK);
                let (stem, mut continues) = (run.len(), false);
                let last = self.parsed.term(tokens[length - 1]);
                for (place, (tail, tail_class)) in
                    self.spellings(last, PartOfSpeech::Noun).enumerate()
                {
                    run.truncate(stem);
                    run.push_str(tail);
                    let phrase = self.lemmas.phrase(&run);
                    continues |= place == 0 && phrase.continues;
                    let Some(word) = phrase.word else { continue };
                    let lemma =
                        Lemma { word, class: head_class.or(tail_class), is_inflected: false };
                    if best.is_none_or(|best| best.0 < length)
                        && self.is_meant(lemma, tokens, length)
                    {
                        best = Some((length, lemma));
                    }
                }
                if !continues {
                    break;
                }
                run.truncate(stem);
                run.push_str(&last.spelling);
            }
        }
        self.run = run;
        let (length, lemma) = best?;
        let term = self.phrases.get(&lemma).copied();
        let term = term.unwrap_or_else(|| self.add_term(Role::Content, "", vec![lemma]));
        self.phrases.insert(lemma, term);
        Some((length, term))
    }

    /// Whether tokens that spell a phrase mean it, as `move in` does not in "move in a circle".
    fn is_meant(&self, lemma: Lemma, tokens: &[Token], length: usize) -> bool {
        let is_content = |token: &Token| self.parsed.term(*token).role == Role::Content;
        let last = self.parsed.term(tokens[length - 1]);
        let ends_clause = tokens.get(length).is_none_or(|&next| {
            let next = &*self.parsed.term(next).spelling;
            MARKS.contains(&next) || next == "or"
        });
        lemma.class.is_none_or(|class| self.lemmas.has_class(lemma.word, class))
            && tokens[..length].iter().any(is_content)
            && (self.language != Language::ENGLISH
                || last.role == Role::Content
                || ends_clause
                || english::PARTICLES.contains(&&*last.spelling))
    }
}

/// Whether a character beyond ASCII separates words. Accents and vowel signs do not.
fn is_wide_mark(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '¡' | '«' | '»' | '¿' | '،' | '؛' | '।' | '\u{2012}'..='\u{2018}'
            | '\u{201a}'..='\u{2027}' | '\u{3001}'..='\u{3002}' | '\u{3008}'..='\u{3011}'
            | '（' | '）' | '，' | '：' | '；')
}

/// Whether a character is Thai, kana or Han, which are written without blanks.
fn is_unspaced(character: char) -> bool {
    matches!(character, '\u{e00}'..='\u{e7f}' | '\u{3040}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}')
}
