//! Cutting definitions into terms.

use std::ops::Range;

use foldhash::HashMap;
use lexwalk_core::{Language, Tokens, WordId};

use super::english;
use super::function_words::{FunctionWords, MARKS};
use super::lemmas::{Lemma, Lemmas};
use super::terms::{CLASSES, Candidate, Parsed, Reading, Role, Term, Token};
use crate::{ConceptId, Graph, PartOfSpeech};

/// The share of a lemma's occurrences that is put down to any one inflected form.
const INFLECTED_SHARE: f32 = 0.3;

/// The most senses of a word that are considered, the likeliest.
const MOST_SENSES: usize = 100;

/// The longest token, in bytes.
const LONGEST_TOKEN: usize = 200;

/// Punctuation that says nothing of a definition's structure.
const IGNORED_MARKS: [char; 6] = ['"', '.', '`', '-', '\'', '’'];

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
    tokens: Tokens,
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
            tokens: Tokens::new(),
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
        let mut tokens = std::mem::take(&mut self.tokens);
        self.lemmas.segmenter.cut(
            self.language,
            written,
            &|word| self.is_compound(word),
            &mut tokens,
        );
        for token in tokens.iter().filter(|token| token.spelling.len() <= LONGEST_TOKEN) {
            let text = &written[token.span.clone()];
            let term = match text.trim_matches(IGNORED_MARKS) {
                _ if !token.is_pause() => self.word(token.spelling),
                "" => continue,
                mark => self.word(if MARKS.contains(&mark) { mark } else { MARKS[0] }),
            };
            self.written_tokens
                .push(Token { term, is_capitalised: text.starts_with(char::is_uppercase) });
        }
        self.tokens = tokens;
        self.written.insert(written, start..self.written_tokens.len());
        start..self.written_tokens.len()
    }

    /// Whether a word with hyphens is a form of a lemma as a whole.
    fn is_compound(&self, spelling: &str) -> bool {
        let has_hyphen = |lemma: &Lemma| self.graph.vocabulary().spelling(lemma.word).contains('-');
        spelling.len() <= LONGEST_TOKEN && self.lemmas.of(spelling).iter().any(has_hyphen)
    }

    fn word(&mut self, spelling: &str) -> u32 {
        if let Some(&term) = self.words.get(spelling) {
            return term;
        }
        // The list of function words has `l'` as `l`, and `e.g.` as `eg`.
        let bare = spelling.trim_matches('\'');
        let number = self.function_words.number(&bare.replace('.', ""));
        let role = number.map_or(Role::Content, Role::Function);
        // Figures and single letters are lemmas, but seldom what a definition means.
        let is_word = bare.chars().nth(1).is_some() && bare.contains(char::is_alphabetic);
        let lemmas = if role == Role::Content && is_word { self.lemmas.of(bare) } else { vec![] };
        let term = self.add_term(role, spelling, &lemmas);
        self.parsed.terms[term as usize].readings = [PartOfSpeech::Verb, PartOfSpeech::Noun]
            .map(|class| self.readings(spelling, role, &lemmas, class));
        self.words.insert(spelling.into(), term);
        term
    }

    fn add_term(&mut self, role: Role, spelling: &str, lemmas: &[Lemma]) -> u32 {
        let (start, mut priors) = (self.parsed.candidates.len(), [0.0; CLASSES]);
        for lemma in lemmas {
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
        let (spelling, readings) = (spelling.into(), Default::default());
        self.parsed.terms.push(Term { role, candidates, priors, spelling, readings });
        self.parsed.terms.len() as u32 - 1
    }

    /// A word as written, then its lemmas of one class, which an inflected phrase would have.
    fn readings(
        &self,
        spelling: &str,
        role: Role,
        lemmas: &[Lemma],
        class: PartOfSpeech,
    ) -> Vec<Reading> {
        // Other languages inflect either end of a phrase of any class.
        let class = Some(class).filter(|_| self.language == Language::ENGLISH);
        let fits = |lemma: &&Lemma| {
            lemma.is_inflected && lemma.class.zip(class).is_none_or(|(has, wanted)| has == wanted)
        };
        let (segmenter, vocabulary) = (&self.lemmas.segmenter, self.graph.vocabulary());
        let inflected = lemmas.iter().filter(fits).map(|lemma| vocabulary.spelling(lemma.word));
        let mut words: Vec<WordId> = inflected.filter_map(|lemma| segmenter.find(lemma)).collect();
        // The words of a phrase need not be lemmas by themselves.
        if role == Role::Content && lemmas.is_empty() {
            segmenter.guess_readings(spelling, false, &mut words);
        }
        let written = segmenter.find(spelling).map(|word| Reading { word, class: None });
        written.into_iter().chain(words.into_iter().map(|word| Reading { word, class })).collect()
    }

    /// The length and term of the longest multiword lemma that starts these tokens.
    fn longest_phrase(&mut self, tokens: &[Token]) -> Option<(usize, u32)> {
        let readings = |place: usize| {
            tokens
                .get(place)
                .map_or(&[][..], |&token| &self.parsed.term(token).readings[place.min(1)])
        };
        let (segmenter, mut meant) = (&self.lemmas.segmenter, None);
        let accept = |phrase, chosen: &[u8]| {
            let class = chosen
                .iter()
                .enumerate()
                .find_map(|(place, &at)| readings(place)[usize::from(at)].class);
            let word = self.lemmas.find(segmenter.vocabulary().spelling(phrase));
            let lemma = word.map(|word| Lemma { word, class, is_inflected: false });
            let lemma = lemma.filter(|&lemma| self.is_meant(lemma, tokens, chosen.len()));
            meant = lemma.or(meant);
            lemma.is_some()
        };
        let word = |place, choice: usize| Some(readings(place).get(choice)?.word);
        let ((_, length), lemma) = (segmenter.longest_phrase(word, accept)?, meant?);
        let term = self.phrases.get(&lemma).copied();
        let term = term.unwrap_or_else(|| self.add_term(Role::Content, "", &[lemma]));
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
