//! The builder's finer controls, which readers of files need.

use std::borrow::Cow;

use lexwalk_core::{BLANK, Error, Language, Names, Result, Vocabulary, WordId, normalise_into};

use crate::pairs::Opposition;
use crate::relations::check_weight;
use crate::words::shift_sources;
use crate::written::{Written, clean_into};
use crate::{ConceptId, Edge, GraphBuilder, Lemma, PartOfSpeech, Relation, Sense, Source};

impl GraphBuilder {
    /// An empty builder that passes over the words and texts of other languages than these.
    /// An empty list keeps them all.
    pub fn for_languages(languages: &[Language]) -> Self {
        Self { languages: languages.to_vec(), ..Self::default() }
    }

    /// Whether words of this language are kept.
    pub fn keeps(&self, language: Language) -> bool {
        self.languages.is_empty() || self.languages.contains(&language)
    }

    /// The concepts' own ids, numbered as the concepts are.
    pub fn ids(&self) -> &Names {
        &self.concepts.ids
    }

    /// The edges so far, with repeats.
    pub fn edges(&self) -> &[Edge] {
        &self.edges
    }

    /// The senses so far, with repeats, and with their ranks as given.
    pub fn senses(&self) -> &[Sense] {
        &self.senses
    }

    /// The words so far.
    pub fn vocabulary(&self) -> &Vocabulary {
        &self.vocabulary
    }

    /// The sources so far.
    pub fn sources(&self) -> &[Source] {
        &self.extras.sources
    }

    /// A concept that is new even if its id is taken, in which case `prefix` is put before the id.
    pub fn new_concept(&mut self, prefix: &str, id: &str) -> Result<ConceptId> {
        let count = self.concepts();
        let (mut concept, mut name) = (self.concept(id)?, Cow::Borrowed(id));
        while concept.index() < count {
            name = format!("{prefix}:{name}").into();
            concept = self.concept(&name)?;
        }
        Ok(concept)
    }

    /// If this builder has no concepts, gives it those of another, with the same numbers. That is
    /// much faster than adding them one by one. Tells whether it did.
    pub fn copy_concepts(&mut self, other: &Self) -> bool {
        let is_empty = self.concepts() == 0;
        if is_empty {
            self.concepts.ids = other.concepts.ids.clone();
            self.concepts.parts_of_speech = other.concepts.parts_of_speech.clone();
        }
        is_empty
    }

    /// Gives a concept one more id, unless that id is taken.
    pub fn alias(&mut self, id: &str, concept: ConceptId) -> Result<()> {
        self.check(concept)?;
        self.concepts.alias(id, concept)
    }

    /// Gives a concept a part of speech, in place of any that it has.
    pub fn set_part_of_speech(&mut self, concept: ConceptId, class: PartOfSpeech) -> Result<()> {
        self.check(concept)?;
        self.concepts.parts_of_speech[concept.index()] = class;
        Ok(())
    }

    /// The relation with this name, which is added if it is new.
    pub fn relation(&mut self, name: &str) -> Result<Relation> {
        self.extras.relations.add(name)
    }

    /// Adds an edge whose relation came from [`relation`](Self::relation).
    pub fn push_edge(&mut self, edge: Edge) -> Result<()> {
        self.check(edge.concepts[0].max(edge.concepts[1]))?;
        check_weight(edge.weight)?;
        let (number, count) = (edge.relation.index(), self.extras.relations.names.len());
        Error::check(number < count, "a relation", number, format_args!("under {count}"))?;
        self.edges.push(edge);
        Ok(())
    }

    /// Records which words of two opposite concepts are the antonyms.
    pub fn oppose(&mut self, concepts: [ConceptId; 2], words: [WordId; 2]) -> Result<()> {
        self.check(concepts[0].max(concepts[1]))?;
        self.check_word(words[0].max(words[1]))?;
        self.extras.oppositions.push(Opposition::new(concepts, Some(words)));
        Ok(())
    }

    /// Links a concept to the one that holds its ILI, so that their words translate each other.
    pub fn equate(&mut self, holder: ConceptId, concept: ConceptId) -> Result<()> {
        self.push_edge(Edge::new(holder, concept, Relation::ILI))?;
        self.extras.equivalents.push([holder, concept]);
        Ok(())
    }

    /// Normalises and numbers a word, which belongs to no concept yet.
    ///
    /// Gives `None` for a blank word or a language that is not kept.
    pub fn lemma(&mut self, language: Language, word: &str) -> Result<Option<Lemma>> {
        if !self.keeps(language) {
            return Ok(None);
        }
        normalise_into(language, word, &mut self.spelling);
        if self.spelling.is_empty() {
            return Ok(None);
        }
        self.check_room(language)?;
        let id = self.vocabulary.add(language, &self.spelling, 0)?;
        let mut written = Written::AS_SPELLED;
        if word != self.spelling || word.contains(BLANK) {
            clean_into(word, &mut self.form);
            if self.form != self.spelling {
                written = Written(self.written.push(&self.form) as u32);
            }
        }
        Ok(Some(Lemma { word: id, written }))
    }

    /// A lemma of this builder as it was written.
    pub fn written_form(&self, lemma: Lemma) -> &str {
        let stored = lemma.written.index().map(|form| self.written.get(form));
        stored.unwrap_or_else(|| self.vocabulary.spelling(lemma.word))
    }

    /// Gives a lemma of this builder, if there is one, to a concept. `rank` is the sense's place
    /// among the word's senses, if the source orders them.
    pub fn sense(
        &mut self,
        lemma: Option<Lemma>,
        concept: ConceptId,
        count: u32,
        rank: Option<u32>,
    ) -> Result<()> {
        let Some(Lemma { word, written }) = lemma else { return Ok(()) };
        self.check(concept)?;
        self.check_word(word)?;
        let (rank, sources) = (rank.unwrap_or(u32::MAX), self.current_source);
        self.senses.push(Sense { word, concept, count, rank, sources, written });
        Ok(())
    }

    /// Counts the words that are added from now on as those of the source with this number.
    pub fn resume_source(&mut self, number: usize) {
        self.current_source = shift_sources(1, number);
    }

    /// Puts a source before all others, as that of every sense that has none.
    pub fn first_source(&mut self, source: Source) {
        self.extras.sources.insert(0, source);
        let all = self.senses.iter_mut().map(|sense| &mut sense.sources);
        for sources in all.chain([&mut self.current_source]) {
            *sources = shift_sources(*sources, 1).max(1);
        }
    }

    fn check_word(&self, word: WordId) -> Result<()> {
        let count = self.vocabulary.len();
        Error::check(word.index() < count, "a word", word.0, format_args!("under {count}"))
    }
}
