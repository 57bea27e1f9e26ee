//! From a word of a definition to the lemmas that it may be a form of.

use foldhash::HashMap;
use lexwalk_core::{BLANK, Language, Segmenter, WordId, WordPairs};

use super::english;
use crate::{Graph, PartOfSpeech};

/// The shortest stem, in characters, that is trusted in a language with no rules of its own.
const SHORTEST_STEM: usize = 3;

/// A lemma that a token may stand for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Lemma {
    pub(super) word: WordId,
    /// The class that the token's ending requires.
    pub(super) class: Option<PartOfSpeech>,
    pub(super) is_inflected: bool,
}

/// The lemmas of one language.
pub(super) struct Lemmas<'a> {
    graph: &'a Graph,
    language: Language,
    forms: HashMap<&'a str, Vec<WordId>>,
    /// Lemmas without their citation endings. English has rules instead.
    stems: HashMap<&'a str, Vec<Lemma>>,
    pub(super) segmenter: Segmenter,
}

impl<'a> Lemmas<'a> {
    pub(super) fn new(graph: &'a Graph, language: Language, forms: &'a WordPairs) -> Self {
        let vocabulary = graph.vocabulary();
        let words = vocabulary.ids().filter(|&word| vocabulary.languages_of(word).eq([language]));
        let words = words.map(|word| (word, vocabulary.spelling(word)));
        let segmenter = Segmenter::new(language, words.clone().map(|word| word.1));
        let mut lemmas = Self {
            graph,
            language,
            forms: HashMap::default(),
            stems: HashMap::default(),
            segmenter,
        };
        for [(_, form), (_, lemma)] in forms.iter().filter(|pair| pair[0].0 == language) {
            if let Some(word) = lemmas.find(lemma) {
                lemmas.forms.entry(form).or_default().push(word);
            }
        }
        if language != Language::ENGLISH {
            let single: Vec<_> = words.filter(|word| !word.1.contains(BLANK)).collect();
            lemmas.learn_stems(&single);
        }
        lemmas
    }

    pub(super) fn find(&self, spelling: &str) -> Option<WordId> {
        self.graph.vocabulary().find(self.language, spelling)
    }

    /// Every lemma that a normalised token may stand for.
    pub(super) fn of(&self, token: &str) -> Vec<Lemma> {
        let exact = self.find(token).map(|word| Lemma { word, class: None, is_inflected: false });
        let listed = self.forms.get(token).into_iter().flatten();
        let listed = listed.map(|&word| Lemma { word, class: None, is_inflected: true });
        let mut lemmas: Vec<Lemma> = exact.into_iter().chain(listed).collect();
        if self.language == Language::ENGLISH {
            self.detach_ending(token, &mut lemmas);
        } else if lemmas.is_empty() {
            lemmas = self.longest_stem(token);
        }
        lemmas
    }

    fn detach_ending(&self, token: &str, lemmas: &mut Vec<Lemma>) {
        for (ending, replacement, class) in english::ENDINGS {
            let Some(stem) = token.strip_suffix(ending) else { continue };
            let is_taken = lemmas.iter().any(|lemma| lemma.class == Some(class));
            if is_taken
                || stem.len() + replacement.len() < 3
                || (ending == "s" && stem.ends_with('s'))
            {
                continue;
            }
            let undoubled = match stem.as_bytes() {
                [.., a, b] if a == b && a.is_ascii() && replacement.is_empty() => {
                    &stem[..stem.len() - 1]
                }
                _ => "",
            };
            let spellings = [&format!("{stem}{replacement}"), undoubled];
            let mut words = spellings.into_iter().filter_map(|spelling| self.find(spelling));
            let Some(word) = words.find(|&word| self.has_class(word, class)) else { continue };
            // A listed form does not say which class it belongs to, but its ending does.
            lemmas.retain(|lemma| lemma.word != word || lemma.class.is_some());
            lemmas.push(Lemma { word, class: Some(class), is_inflected: true });
        }
    }

    pub(super) fn has_class(&self, word: WordId, class: PartOfSpeech) -> bool {
        self.graph
            .senses(word)
            .iter()
            .any(|sense| self.graph.part_of_speech(sense.concept) == class)
    }

    /// Takes the final vowel off lemmas, and off verbs an ending that most of them share, such as
    /// Spanish `-ar` or Turkish `-mak`.
    fn learn_stems(&mut self, words: &[(WordId, &'a str)]) {
        let split = |spelling: &'a str, length: usize| {
            let (place, _) = spelling.char_indices().nth_back(length - 1)?;
            Some(spelling.split_at(place))
        };
        let verbs = words.iter().filter(|(word, _)| self.has_class(*word, PartOfSpeech::Verb));
        let verbs: Vec<(WordId, &str)> = verbs.copied().collect();
        for length in [3, 2] {
            let mut counts = HashMap::<&str, usize>::default();
            for (_, ending) in verbs.iter().filter_map(|verb| split(verb.1, length)) {
                *counts.entry(ending).or_default() += 1;
            }
            counts.retain(|_, count| *count * 25 >= verbs.len());
            if counts.len() > 4 || counts.values().sum::<usize>() * 4 < verbs.len() * 3 {
                continue;
            }
            for &(word, spelling) in &verbs {
                if let Some((stem, _)) =
                    split(spelling, length).filter(|s| counts.contains_key(s.1))
                {
                    let lemma = Lemma { word, class: Some(PartOfSpeech::Verb), is_inflected: true };
                    self.stems.entry(stem).or_default().push(lemma);
                }
            }
            break;
        }
        for &(word, spelling) in words {
            let stem = spelling.strip_suffix(['a', 'e', 'o']);
            if let Some(stem) = stem.filter(|stem| stem.chars().count() > SHORTEST_STEM) {
                self.stems.entry(stem).or_default().push(Lemma {
                    word,
                    class: None,
                    is_inflected: true,
                });
            }
        }
    }

    /// The lemmas of the longest lemma or stem that starts a token and is at least half of it.
    fn longest_stem(&self, token: &str) -> Vec<Lemma> {
        let shortest = SHORTEST_STEM.max(token.chars().count() / 2);
        let ends: Vec<usize> = token.char_indices().skip(shortest).map(|(end, _)| end).collect();
        let lemmas = |&end: &usize| -> Vec<Lemma> {
            let whole = self.find(&token[..end]);
            let whole = whole.map(|word| Lemma { word, class: None, is_inflected: true });
            whole
                .into_iter()
                .chain(self.stems.get(&token[..end]).into_iter().flatten().copied())
                .collect()
        };
        ends.iter().rev().map(lemmas).find(|lemmas| !lemmas.is_empty()).unwrap_or_default()
    }
}
