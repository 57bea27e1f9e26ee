//! Making a graph piece by piece.

use std::mem::swap;
use std::sync::Arc;

use lexwalk_core::{Error, Language, Result, Vocabulary, WordId, WordPairs, normalise_into};

use super::Extras;
use super::concepts::Concepts;
use super::edges::Edges;
use super::pairs::Opposition;
use super::relations::check_weight;
use super::words::{UNRANKED, Words, language_of};
use crate::{ConceptId, Edge, Graph, PartOfSpeech, Relation, Sense, Source};

/// Makes a [`Graph`] from a caller's own data. Every file reader goes through it too.
///
/// Things may be added in any order, and more than once. Concepts keep their numbers in the graph.
///
/// ```
/// use lexwalk_core::Language;
/// use lexwalk_wordnet::GraphBuilder;
///
/// let mut builder = GraphBuilder::new();
/// let (dog, animal) = (builder.concept("dog")?, builder.concept("animal")?);
/// builder.edge(dog, animal, "hypernym")?;
/// builder.word(dog, Language::ENGLISH, "Dog")?;
/// builder.word(dog, "es".parse()?, "perro")?;
/// let graph = builder.build()?;
/// assert_eq!(graph.neighbours(animal), [dog]);
/// assert_eq!(graph.translations(Language::ENGLISH, "es".parse()?).len(), 1);
/// # Ok::<(), lexwalk_core::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct GraphBuilder {
    pub(crate) concepts: Concepts,
    pub(crate) edges: Vec<Edge>,
    pub(crate) vocabulary: Vocabulary,
    pub(crate) senses: Vec<Sense>,
    pub(super) extras: Extras,
    /// The languages to keep, or none for all.
    languages: Vec<Language>,
    spelling: String,
}

impl GraphBuilder {
    /// An empty builder.
    pub fn new() -> Self {
        Self::default()
    }

    /// An empty builder that passes over the words and texts of other languages than these.
    /// An empty list keeps them all.
    pub fn for_languages(languages: &[Language]) -> Self {
        Self { languages: languages.to_vec(), ..Self::default() }
    }

    /// Whether words of this language are kept.
    pub fn keeps(&self, language: Language) -> bool {
        self.languages.is_empty() || self.languages.contains(&language)
    }

    /// The concept with this id, which is added if it is new. Ids are compared exactly.
    pub fn concept(&mut self, id: &str) -> Result<ConceptId> {
        self.concepts.add(id)
    }

    /// The concept with this id, if there is one.
    pub fn find_concept(&self, id: &str) -> Option<ConceptId> {
        self.concepts.find(id)
    }

    /// The number of concepts so far.
    pub fn concepts(&self) -> usize {
        self.concepts.len()
    }

    /// Gives a concept its part of speech, unless it has one.
    pub fn part_of_speech(&mut self, concept: ConceptId, class: PartOfSpeech) -> Result<()> {
        self.check(concept)?;
        let known = &mut self.concepts.parts_of_speech[concept.index()];
        if *known == PartOfSpeech::Other {
            *known = class;
        }
        Ok(())
    }

    /// Adds an undirected edge of weight 1. The relation may have any name; letter case is ignored.
    pub fn edge(&mut self, first: ConceptId, second: ConceptId, relation: &str) -> Result<()> {
        self.weighted_edge(first, second, relation, 1.0)
    }

    /// Adds an undirected edge. Loops and edges of weight 0 are dropped, and of repeated edges the
    /// heaviest stays.
    pub fn weighted_edge(
        &mut self,
        first: ConceptId,
        second: ConceptId,
        relation: &str,
        weight: f32,
    ) -> Result<()> {
        self.check(first.max(second))?;
        check_weight(weight)?;
        let relation = self.relation(relation)?;
        self.edges.push(Edge { concepts: [first, second], relation, weight });
        Ok(())
    }

    /// Normalises a word and gives it to a concept.
    ///
    /// Gives `None`, and adds nothing, for a blank word or a language that is not kept.
    pub fn word(
        &mut self,
        concept: ConceptId,
        language: Language,
        word: &str,
    ) -> Result<Option<WordId>> {
        self.counted_word(concept, language, word, 0)
    }

    /// [`word`](Self::word), with the number of times that a corpus has it in this sense.
    pub fn counted_word(
        &mut self,
        concept: ConceptId,
        language: Language,
        word: &str,
        count: u32,
    ) -> Result<Option<WordId>> {
        self.check(concept)?;
        let word = self.spell(language, word)?;
        self.senses.extend(word.map(|word| Sense { word, concept, count, rank: UNRANKED }));
        Ok(word)
    }

    /// Adds a definition, from which gloss links can be derived.
    pub fn definition(&mut self, concept: ConceptId, language: Language, text: &str) -> Result<()> {
        self.check(concept)?;
        if self.keeps(language) {
            self.concepts.definitions.push(concept, language, text);
        }
        Ok(())
    }

    /// Adds an example sentence.
    pub fn example(&mut self, concept: ConceptId, language: Language, text: &str) -> Result<()> {
        self.check(concept)?;
        if self.keeps(language) {
            self.concepts.examples.push(concept, language, text);
        }
        Ok(())
    }

    /// Records an inflected or variant form of a lemma.
    pub fn form(&mut self, language: Language, form: &str, lemma: &str) -> Result<()> {
        let [form, lemma] = [form, lemma].map(lexwalk_core::normalise);
        if self.keeps(language) && form != lemma && !form.is_empty() && !lemma.is_empty() {
            self.extras.forms.push((language, &form), (language, &lemma))?;
        }
        Ok(())
    }

    /// Records where some of the data came from.
    pub fn source(&mut self, source: Source) {
        self.extras.sources.push(source);
    }

    /// Adds all that another builder holds. Concepts with the same id become one.
    pub fn merge(&mut self, mut other: Self) -> Result<()> {
        if self.concepts() == 0 && self.extras.forms.is_empty() && self.keeps_all_of(&other) {
            other.extras.sources.splice(..0, self.extras.sources.drain(..));
            other.languages = std::mem::take(&mut self.languages);
            *self = other;
            return Ok(());
        }
        let ids = &other.concepts.ids;
        let known = self.concepts.ids.find_many(ids.len(), &|at| ids.get(at as u32));
        let concepts = ids.iter().zip(known).map(|(id, known)| {
            known.map_or_else(|| self.concept(id), |number| Ok(ConceptId(number))).map(Some)
        });
        let concepts = concepts.collect::<Result<Vec<_>>>()?;
        // A lexicon that meets a bare edge list keeps its word numbers, which spares hashing them.
        if self.vocabulary.is_empty()
            && self.keeps_all_of(&other)
            && other.extras.oppositions.is_empty()
        {
            self.vocabulary = std::mem::take(&mut other.vocabulary);
            self.senses = std::mem::take(&mut other.senses);
            for sense in &mut self.senses {
                sense.concept = concepts[sense.concept.index()].unwrap_or_default();
            }
        }
        self.absorb(other, &concepts)
    }

    /// Sorts what was added into a graph.
    pub fn build(self) -> Result<Graph> {
        let Self { mut concepts, edges, vocabulary, senses, mut extras, .. } = self;
        let opposed = edges.iter().filter(|edge| edge.relation == Relation::ANTONYM);
        extras.oppositions.extend(opposed.map(|edge| Opposition::new(edge.concepts, None)));
        extras.oppositions.sort_unstable();
        extras.oppositions.dedup();
        extras.equivalents.sort_unstable();
        extras.equivalents.dedup();
        extras.forms = distinct_forms(&extras.forms)?;
        let count = concepts.len();
        let (edges, words) = rayon::join(
            || {
                concepts.definitions.sort();
                concepts.examples.sort();
                Edges::new(count, edges)
            },
            || Words::new(count, vocabulary, senses),
        );
        Ok(Graph {
            concepts: Arc::new(concepts),
            edges: Arc::new(edges?),
            words: Arc::new(words?),
            extras: Arc::new(extras),
        })
    }

    pub(crate) fn relation(&mut self, name: &str) -> Result<Relation> {
        self.extras.relations.add(name)
    }

    /// Records which words of two opposite concepts are the antonyms.
    pub(crate) fn oppose(&mut self, concepts: [ConceptId; 2], words: [WordId; 2]) {
        self.extras.oppositions.push(Opposition::new(concepts, Some(words)));
    }

    /// Links a concept to the one that holds its ILI.
    pub(crate) fn equate(&mut self, holder: ConceptId, concept: ConceptId) {
        self.edges.push(Edge::new(holder, concept, Relation::ILI));
        self.extras.equivalents.push([holder, concept]);
    }

    /// The number of a word, which belongs to no concept yet.
    pub(crate) fn spell(&mut self, language: Language, word: &str) -> Result<Option<WordId>> {
        if !self.keeps(language) {
            return Ok(None);
        }
        normalise_into(word, &mut self.spelling);
        if self.spelling.is_empty() {
            return Ok(None);
        }
        self.vocabulary.add(language, &self.spelling, 0).map(Some)
    }

    /// Adds all that another builder holds, given the concept here for each of its own.
    /// Whatever belongs to a concept with no place here is dropped.
    pub(crate) fn absorb(&mut self, mut other: Self, places: &[Option<ConceptId>]) -> Result<()> {
        let place = |concept: ConceptId| places[concept.index()];
        let both = |[first, second]: [ConceptId; 2]| Some([place(first)?, place(second)?]);
        for (&class, &concept) in other.concepts.parts_of_speech.iter().zip(places) {
            concept.map_or(Ok(()), |concept| self.part_of_speech(concept, class))?;
        }
        for (name, concept) in other.concepts.aliases.iter() {
            place(concept).map_or(Ok(()), |concept| self.concepts.alias(name, concept))?;
        }
        // The first source's words and texts can usually be moved as they are.
        let is_in_place = self.vocabulary.is_empty()
            && self
                .concepts
                .definitions
                .iter()
                .chain(self.concepts.examples.iter())
                .next()
                .is_none()
            && self.keeps_all_of(&other)
            && places.iter().zip(0..).all(|(&place, at)| place == Some(ConceptId(at)));
        let mut words = vec![None; other.vocabulary.len()];
        if is_in_place {
            other.senses.iter().for_each(|sense| words[sense.word.index()] = Some(sense.word));
            if words.iter().all(Option::is_some) {
                swap(&mut self.vocabulary, &mut other.vocabulary);
                swap(&mut self.senses, &mut other.senses);
            } else {
                words.fill(None);
            }
            swap(&mut self.concepts.definitions, &mut other.concepts.definitions);
            swap(&mut self.concepts.examples, &mut other.concepts.examples);
        }
        for (concept, language, text) in other.concepts.definitions.iter() {
            place(concept).map_or(Ok(()), |concept| self.definition(concept, language, text))?;
        }
        for (concept, language, text) in other.concepts.examples.iter() {
            place(concept).map_or(Ok(()), |concept| self.example(concept, language, text))?;
        }

        let relations = other.extras.relations.names.iter().map(|name| self.relation(name));
        let relations = relations.collect::<Result<Vec<_>>>()?;
        let mut edges = other.edges;
        edges.retain_mut(|edge| {
            edge.relation = relations[edge.relation.index()];
            both(edge.concepts).map(|concepts| edge.concepts = concepts).is_some()
        });
        if self.edges.is_empty() {
            self.edges = edges;
        } else {
            self.edges.extend(edges);
        }

        for sense in other.senses {
            let Some(concept) = place(sense.concept) else { continue };
            let word = &mut words[sense.word.index()];
            if word.is_none() && self.keeps(language_of(&other.vocabulary, sense.word)) {
                *word = Some(self.vocabulary.add_from(&other.vocabulary, sense.word, 0)?);
            }
            self.senses.extend(word.map(|word| Sense { word, concept, ..sense }));
        }

        self.extras.oppositions.extend(other.extras.oppositions.iter().filter_map(|opposition| {
            let named = |[a, b]: [WordId; 2]| Some([words[a.index()]?, words[b.index()]?]);
            Some(Opposition::new(both(opposition.concepts)?, opposition.words.and_then(named)))
        }));
        self.extras.equivalents.extend(other.extras.equivalents.into_iter().filter_map(both));
        self.extras.sources.extend(other.extras.sources);
        let mut forms = other.extras.forms.iter();
        forms.try_for_each(|[(language, form), (_, lemma)]| self.form(language, form, lemma))
    }

    fn keeps_all_of(&self, other: &Self) -> bool {
        self.languages.is_empty() || self.languages == other.languages
    }

    fn check(&self, concept: ConceptId) -> Result<()> {
        let count = self.concepts();
        Error::check(concept.index() < count, "a concept", concept.0, format_args!("under {count}"))
    }
}

fn distinct_forms(forms: &WordPairs) -> Result<WordPairs> {
    let (mut distinct, mut seen) = (WordPairs::new(), foldhash::HashSet::default());
    for [form, lemma] in forms.iter().filter(|&pair| seen.insert(pair)) {
        distinct.push(form, lemma)?;
    }
    Ok(distinct)
}
