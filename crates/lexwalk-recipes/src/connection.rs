//! Whether a method has enough to bring its languages into one space.
//!
//! A word is *joined* to another language by whatever the method learns from:
//!
//! | Method | Shared concept | Path in the graph | Equal spelling | Dictionary |
//! |---|---|---|---|---|
//! | `default` | yes | yes | | only the words that it lists |
//! | `joint-kb`, `joint-hyb` | yes | yes | yes | |
//! | `joint-txt` | | | yes | |
//! | `jointc` | as `joint`, and as a constraint | as `joint` | yes | yes |
//!
//! Starting vectors that have both languages join the words that they hold. Two languages are
//! connected if enough words of either are joined to the other, so a short glossary hangs on a
//! large wordnet. All must be connected, directly or through others. The `map` methods are not
//! checked here, since they count their translation pairs themselves.

use std::collections::HashMap;

use lexwalk_core::{Corpus, Language, Vocabulary, WordId, WordPairs};
use lexwalk_vectors::Embeddings;
use lexwalk_wordnet::{ConceptId, Graph, Relation};

use crate::{Constraints, Error, Material, Method, Result, Settings, Texts};

/// Joined words pull the rest of their language along if they are this share of it, or this many.
const MIN_JOINED_SHARE: f64 = 0.03;
const ENOUGH_JOINED_WORDS: usize = 1000;
/// In the default method a dictionary moves only the words that it lists, so it needs this share.
const MIN_LISTED_SHARE: f64 = 0.5;

/// Some of the model's languages, a bit for each place in the settings. A graph has at most 64.
type LanguageSet = u64;

/// Fails if some language would be trained apart from the others.
pub(crate) fn check(
    graph: &Graph,
    settings: &Settings,
    texts: &Texts,
    dictionary: Option<&WordPairs>,
    start: Option<&Embeddings>,
) -> Result<()> {
    let (languages, method) = (&settings.languages[..], settings.method);
    if languages.len() < 2 || matches!(method, Method::Map(_)) {
        return Ok(());
    }
    let bridges = Bridges::new(graph, settings, texts, dictionary, start);
    let mut tallies = Vec::new();
    // Shared concepts nearly always suffice, which spares a search of the graph for each language.
    for follow_paths in [false, bridges.walks] {
        tallies = (0..languages.len()).map(|place| bridges.tallies(place, follow_paths)).collect();
        if reachable(&tallies, 0).count_ones() as usize == languages.len() {
            return Ok(());
        }
    }
    let groups = (0..languages.len()).rev().map(|place| reachable(&tallies, place));
    let largest = groups.max_by_key(|group| group.count_ones()).unwrap_or(1);
    let [outside, inside] =
        [largest.trailing_ones(), largest.trailing_zeros()].map(|it| it as usize);
    let tally = &tallies[outside][0];
    Err(Error::Disconnected {
        method,
        language: languages[outside],
        other: languages[inside],
        joined: tally.joined_or_listed[inside],
        words: tally.words,
    })
}

/// Whether so many joined words of a language pull the rest of it along.
pub(crate) fn is_enough(joined: usize, words: usize) -> bool {
    joined >= ENOUGH_JOINED_WORDS || joined as f64 / words.max(1) as f64 >= MIN_JOINED_SHARE
}

/// The languages that are connected to the one at `place`, directly or not.
fn reachable(tallies: &[Vec<Tally>], place: usize) -> LanguageSet {
    let joins = |from: usize, to: usize| tallies[from].iter().any(|tally| tally.suffices(to));
    let (mut reached, mut waiting) = (1 << place, vec![place]);
    while let Some(from) = waiting.pop() {
        for to in 0..tallies.len() {
            if reached & 1 << to == 0 && (joins(from, to) || joins(to, from)) {
                reached |= 1 << to;
                waiting.push(to);
            }
        }
    }
    reached
}

/// How many words of a wordnet or a text are joined to each language.
struct Tally {
    /// This many joined words suffice, whatever their share.
    enough: usize,
    words: usize,
    joined: Vec<usize>,
    joined_or_listed: Vec<usize>,
}

impl Tally {
    fn suffices(&self, place: usize) -> bool {
        let share = |count: usize| count as f64 / self.words.max(1) as f64;
        self.joined[place] >= self.enough
            || is_enough(self.joined[place], self.words)
            || share(self.joined_or_listed[place]) >= MIN_LISTED_SHARE
    }
}

/// What can join words in one run.
struct Bridges<'a> {
    graph: &'a Graph,
    settings: &'a Settings,
    start: Option<&'a Embeddings>,
    /// Whether the method walks the graph.
    walks: bool,
    /// For each language, the vocabularies whose words the method trains in the shared space.
    sources: Vec<Vec<&'a Vocabulary>>,
    /// For each concept, the languages that have a word for it.
    concept_languages: Vec<LanguageSet>,
    /// For each word of the dictionary, the languages of its translations.
    listed: HashMap<(Language, &'a str), LanguageSet>,
}

impl<'a> Bridges<'a> {
    fn new(
        graph: &'a Graph,
        settings: &'a Settings,
        texts: &'a Texts,
        dictionary: Option<&'a WordPairs>,
        start: Option<&'a Embeddings>,
    ) -> Self {
        let (languages, material) = (&settings.languages, settings.method.material());
        let walks = material != Some(Material::Text);
        let sources = languages.iter().map(|&language| {
            let text = texts.get(language).filter(|_| material.is_some()).map(Corpus::vocabulary);
            walks.then(|| graph.vocabulary()).into_iter().chain(text).collect()
        });
        let of_concept = |concept| {
            set_of(languages, |_, language| {
                graph.lexicon(language).is_some_and(|lexicon| !lexicon.words(concept).is_empty())
            })
        };
        let mut listed = HashMap::new();
        for [first, second] in dictionary.into_iter().flat_map(WordPairs::iter) {
            for (word, (other, _)) in [(first, second), (second, first)] {
                *listed.entry(word).or_default() |= set_of(languages, |_, it| it == other);
            }
        }
        let concept_languages = graph.concept_ids().map(of_concept).collect();
        Self {
            graph,
            settings,
            start,
            walks,
            sources: sources.collect(),
            concept_languages,
            listed,
        }
    }

    /// A tally for each source of the language at `place`.
    fn tallies(&self, place: usize, follow_paths: bool) -> Vec<Tally> {
        let Settings { languages, method, constraints, .. } = self.settings;
        let language = languages[place];
        let uses_concepts = self.walks
            || matches!(method, Method::JointConstrained(_))
                && *constraints != Constraints::Synonyms;
        let along_paths = follow_paths.then(|| self.languages_along_paths(1 << place));
        let of_concepts = along_paths.as_ref().unwrap_or(&self.concept_languages);
        // joint-txt is the paper's baseline: its purpose is to show how far equal spellings go.
        let enough = if *method == Method::Joint(Material::Text) { 1 } else { ENOUGH_JOINED_WORDS };
        let tally = |source: &&Vocabulary| {
            let zeros = vec![0; languages.len()];
            let mut tally =
                Tally { enough, words: 0, joined: zeros.clone(), joined_or_listed: zeros };
            for word in source.ids().filter(|&id| source.languages_of(id).any(|it| it == language))
            {
                let spelling = source.spelling(word);
                let senses = self.word(language, spelling).map(|word| self.graph.senses(word));
                let senses = senses.filter(|_| uses_concepts).unwrap_or_default().iter();
                let listed = self.listed.get(&(language, spelling)).copied().unwrap_or(0);
                let joined = senses.fold(0, |all, sense| all | of_concepts[sense.concept.index()])
                    | self.through_start(language, spelling)
                    | if *method == Method::Default {
                        0
                    } else {
                        listed | self.homographs(spelling)
                    };
                tally.words += 1;
                for other in 0..languages.len() {
                    tally.joined[other] += (joined >> other & 1) as usize;
                    tally.joined_or_listed[other] += ((joined | listed) >> other & 1) as usize;
                }
            }
            tally
        };
        self.sources[place].iter().map(tally).collect()
    }

    fn word(&self, language: Language, spelling: &str) -> Option<WordId> {
        self.graph.vocabulary().find(language, spelling)
    }

    /// The languages that train a word with this spelling.
    fn homographs(&self, spelling: &str) -> LanguageSet {
        set_of(&self.settings.languages, |place, language| {
            self.sources[place].iter().any(|source| source.find(language, spelling).is_some())
        })
    }

    /// The languages of the starting vectors, if they have this word.
    fn through_start(&self, language: Language, spelling: &str) -> LanguageSet {
        let start = self.start.filter(|start| start.find(language, spelling).is_some());
        start.map_or(0, |start| set_of(&self.settings.languages, |_, it| start.has_language(it)))
    }

    /// For each concept of the language `own`, the languages that a walk from it can meet before it
    /// comes to another concept of `own`. A longer path does not count: one link between two whole
    /// wordnets makes a path from every word, and aligns none.
    fn languages_along_paths(&self, own: LanguageSet) -> Vec<LanguageSet> {
        let is_own = |concept: ConceptId| self.concept_languages[concept.index()] & own != 0;
        let is_walked = |relation: Relation| {
            self.settings.method != Method::Default
                || relation != Relation::ANTONYM
                    && (!relation.is_gloss() || self.settings.tuning.gloss_weight > 0.0)
        };
        let steps = |from: ConceptId| {
            self.graph.neighbours(from).iter().copied().filter(move |&to| {
                !is_own(to) && self.graph.relations_between(from, to).any(is_walked)
            })
        };
        // Each region of concepts with no word of `own` gets all the languages that it holds.
        let mut languages = self.concept_languages.clone();
        let mut is_seen = vec![false; languages.len()];
        for first in self.graph.concept_ids().filter(|&concept| !is_own(concept)) {
            let mut visit =
                |concept: &ConceptId| !std::mem::replace(&mut is_seen[concept.index()], true);
            let mut region: Vec<_> = [first].into_iter().filter(&mut visit).collect();
            let (mut next, mut met) = (0, 0);
            while let Some(&concept) = region.get(next) {
                region.extend(steps(concept).filter(&mut visit));
                met |= languages[concept.index()];
                next += 1;
            }
            region.iter().for_each(|concept| languages[concept.index()] = met);
        }
        for concept in self.graph.concept_ids().filter(|&concept| is_own(concept)) {
            languages[concept.index()] |=
                steps(concept).fold(0, |all, to| all | languages[to.index()]);
        }
        languages
    }
}

fn set_of(languages: &[Language], has: impl Fn(usize, Language) -> bool) -> LanguageSet {
    let places = languages.iter().enumerate().filter(|&(place, &language)| has(place, language));
    places.fold(0, |set, (place, _)| set | 1 << place)
}
