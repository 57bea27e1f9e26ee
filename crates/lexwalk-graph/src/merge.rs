//! Moving one builder's contents into another.

use std::mem::swap;

use lexwalk_core::{Error, Result, WordId};

use crate::pairs::Opposition;
use crate::words::{language_of, shift_sources};
use crate::written::Written;
use crate::{ConceptId, GraphBuilder, Sense};

impl GraphBuilder {
    /// Adds all that another builder holds. Concepts with the same id become one.
    pub fn merge(&mut self, mut other: Self) -> Result<()> {
        if self.concepts() == 0 && self.extras.forms.is_empty() && self.keeps_all_of(&other) {
            other.place_after(self);
            other.current_source = self.current_source;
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
            other.place_after(self);
            self.vocabulary = std::mem::take(&mut other.vocabulary);
            self.written = std::mem::take(&mut other.written);
            self.senses = std::mem::take(&mut other.senses);
            for sense in &mut self.senses {
                sense.concept = concepts[sense.concept.index()].unwrap_or_default();
            }
        }
        self.absorb(other, &concepts)
    }

    /// Adds all that another builder holds, given the concept here for each of its own.
    /// Whatever belongs to a concept with no place here is dropped.
    pub fn absorb(&mut self, mut other: Self, places: &[Option<ConceptId>]) -> Result<()> {
        let (given, needed) = (places.len(), other.concepts());
        Error::check(given == needed, "the number of places", given, needed)?;
        other.place_after(self);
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
                swap(&mut self.written, &mut other.written);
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
            if word.is_none()
                && let language = language_of(&other.vocabulary, sense.word)
                && self.keeps(language)
            {
                self.check_room(language)?;
                *word = Some(self.vocabulary.add_from(&other.vocabulary, sense.word, 0)?);
            }
            let Some(word) = *word else { continue };
            let copy = |form| Written(self.written.push(other.written.get(form)) as u32);
            let written = sense.written.index().map_or(sense.written, copy);
            self.senses.push(Sense { word, concept, written, ..sense });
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

    /// Renumbers the sources of these senses to follow those of `first`.
    fn place_after(&mut self, first: &Self) {
        for sense in &mut self.senses {
            sense.sources = shift_sources(sense.sources, first.extras.sources.len());
        }
    }

    fn keeps_all_of(&self, other: &Self) -> bool {
        self.languages.is_empty() || self.languages == other.languages
    }
}
