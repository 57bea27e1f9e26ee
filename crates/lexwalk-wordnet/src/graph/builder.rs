//! Making a graph piece by piece.

use std::borrow::Cow;
use std::sync::Arc;

use lexwalk_core::{
    Error, Language, Result, Strings, Vocabulary, WordId, WordPairs, limits, normalise_into,
};

use super::Extras;
use super::concepts::Concepts;
use super::edges::Edges;
use super::pairs::Opposition;
use super::relations::check_weight;
use super::words::{UNRANKED, Words, shift_sources};
use super::written::{Lemma, Written, clean_into};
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
    pub(super) written: Strings,
    pub(super) extras: Extras,
    /// The bit of the source that new senses come from, if any.
    pub(super) current_source: u64,
    /// The languages to keep, or none for all.
    pub(super) languages: Vec<Language>,
    spelling: String,
    form: String,
}

impl GraphBuilder {
    /// An empty builder.
    pub fn new() -> Self {
        Self::default()
    }

    /// An empty builder that passes over the words and texts of other languages than these.
    /// An empty list keeps them all.
    pub(crate) fn for_languages(languages: &[Language]) -> Self {
        Self { languages: languages.to_vec(), ..Self::default() }
    }

    /// Whether words of this language are kept.
    pub(crate) fn keeps(&self, language: Language) -> bool {
        self.languages.is_empty() || self.languages.contains(&language)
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
        let lemma = self.spell(language, word)?;
        self.sense(lemma, concept, count, UNRANKED);
        Ok(lemma.map(|lemma| lemma.word))
    }

    pub(crate) fn sense(
        &mut self,
        lemma: Option<Lemma>,
        concept: ConceptId,
        count: u32,
        rank: u32,
    ) {
        let sources = self.current_source;
        let sense =
            |Lemma { word, written }| Sense { word, concept, count, rank, sources, written };
        self.senses.extend(lemma.map(sense));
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

    /// Counts the words added from now on as those of the source with this number.
    pub(crate) fn resume_source(&mut self, number: usize) {
        self.current_source = shift_sources(1, number);
    }

    pub(crate) fn sources(&self) -> &[Source] {
        &self.extras.sources
    }

    /// Puts a source before all others, as that of every sense that has none.
    pub(crate) fn first_source(&mut self, source: Source) {
        self.extras.sources.insert(0, source);
        self.senses
            .iter_mut()
            .for_each(|sense| sense.sources = shift_sources(sense.sources, 1).max(1));
        self.current_source = shift_sources(self.current_source, 1).max(1);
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

    /// A concept that is new even if its id is taken, in which case `source` is put before the id.
    pub(crate) fn new_concept(&mut self, source: &str, id: &str) -> Result<ConceptId> {
        let count = self.concepts();
        let (mut concept, mut name) = (self.concept(id)?, Cow::Borrowed(id));
        while concept.index() < count {
            name = format!("{source}:{name}").into();
            concept = self.concept(&name)?;
        }
        Ok(concept)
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
    pub(crate) fn spell(&mut self, language: Language, word: &str) -> Result<Option<Lemma>> {
        if !self.keeps(language) {
            return Ok(None);
        }
        normalise_into(language, word, &mut self.spelling);
        if self.spelling.is_empty() {
            return Ok(None);
        }
        self.check_room(language)?;
        let mut lemma = Lemma {
            word: self.vocabulary.add(language, &self.spelling, 0)?,
            written: Written::AS_SPELLED,
        };
        if word != self.spelling || word.contains(lexwalk_core::BLANK) {
            clean_into(word, &mut self.form);
            if self.form != self.spelling {
                lemma.written = Written(self.written.push(&self.form) as u32);
            }
        }
        Ok(Some(lemma))
    }

    /// A lemma as it was written.
    pub(crate) fn written_form(&self, lemma: Lemma) -> &str {
        let stored = lemma.written.index().map(|form| self.written.get(form));
        stored.unwrap_or_else(|| self.vocabulary.spelling(lemma.word))
    }

    /// Fails, with the cure, if there is no room for one more language.
    pub(super) fn check_room(&self, language: Language) -> Result<()> {
        let known = self.vocabulary.languages();
        if known.len() < limits::LANGUAGES || known.contains(&language) {
            return Ok(());
        }
        let expected = format!("at most {}; name the languages to load", limits::LANGUAGES);
        Err(Error::parameter("the number of languages", known.len() + 1, expected))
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
