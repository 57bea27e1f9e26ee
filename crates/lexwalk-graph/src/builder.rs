//! Making a graph piece by piece.

use std::sync::Arc;

use lexwalk_core::{Error, Language, Result, Strings, Vocabulary, WordId, WordPairs, limits};

use crate::concepts::Concepts;
use crate::edges::Edges;
use crate::graph::Extras;
use crate::pairs::Opposition;
use crate::relations::check_weight;
use crate::words::Words;
use crate::{ConceptId, Edge, Graph, PartOfSpeech, Relation, Sense, Source};

/// Makes a [`Graph`] from a caller's own data. Every file reader goes through it too.
///
/// Things may be added in any order, and more than once. Concepts keep their numbers in the graph.
///
/// ```
/// use lexwalk_core::Language;
/// use lexwalk_graph::GraphBuilder;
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
    pub(crate) written: Strings,
    pub(crate) extras: Extras,
    /// The bit of the source that new senses come from, if any.
    pub(crate) current_source: u64,
    /// The languages to keep, or none for all.
    pub(crate) languages: Vec<Language>,
    pub(crate) spelling: String,
    pub(crate) form: String,
}

impl GraphBuilder {
    /// An empty builder.
    pub fn new() -> Self {
        Self::default()
    }

    /// The concept with this id, which is added if it is new. Ids are compared in NFC, and
    /// letter case matters.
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
        let lemma = self.lemma(language, word)?;
        self.sense(lemma, concept, count, None)?;
        Ok(lemma.map(|lemma| lemma.word))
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
        let [form, lemma] = [form, lemma].map(|word| lexwalk_core::normalise_in(language, word));
        if self.keeps(language) && form != lemma && !form.is_empty() && !lemma.is_empty() {
            self.extras.forms.push((language, &form), (language, &lemma))?;
        }
        Ok(())
    }

    /// Records where some of the data came from. The words added after it count as this source's.
    pub fn source(&mut self, source: Source) {
        self.resume_source(self.extras.sources.len());
        self.extras.sources.push(source);
    }

    /// Sorts what was added into a graph.
    pub fn build(self) -> Result<Graph> {
        let Self { mut concepts, edges, vocabulary, written, senses, mut extras, .. } = self;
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
            || Words::new(count, vocabulary, written, senses),
        );
        Ok(Graph {
            concepts: Arc::new(concepts),
            edges: Arc::new(edges?),
            words: Arc::new(words?),
            extras: Arc::new(extras),
        })
    }

    /// Fails, with the cure, if there is no room for one more language.
    pub(crate) fn check_room(&self, language: Language) -> Result<()> {
        let known = self.vocabulary.languages();
        if known.len() < limits::LANGUAGES || known.contains(&language) {
            return Ok(());
        }
        let expected = format!("at most {}; name the languages to load", limits::LANGUAGES);
        Err(Error::parameter("the number of languages", known.len() + 1, expected))
    }

    pub(crate) fn check(&self, concept: ConceptId) -> Result<()> {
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
