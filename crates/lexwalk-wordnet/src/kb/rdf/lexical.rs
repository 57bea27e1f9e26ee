//! Words that reach their concepts through nodes of their own, as in lemon, OntoLex and SKOS-XL.

use foldhash::HashMap;
use lexwalk_core::{Error, Language, Result};

use crate::formats::Part;
use crate::kb::tags::add_label;
use crate::{ConceptId, GraphBuilder};
use lexwalk_core::Strings;

/// The longest chain is form, entry, sense, concept.
const LONGEST_CHAIN: usize = 3;
/// Real chains are walked a few times for each of their links.
const STEPS_PER_LINK: usize = 256;

/// The links come in any order, so they are followed once the file has been read.
#[derive(Debug, Default)]
pub(super) struct Lexical {
    /// For each entry, form, sense or label, the nodes that get its words.
    receivers: HashMap<ConceptId, Vec<ConceptId>>,
    concepts_of_senses: HashMap<ConceptId, ConceptId>,
    spelled: Vec<(ConceptId, Language)>,
    spellings: Strings,
}

impl Lexical {
    pub(super) fn pass_words(&mut self, from: ConceptId, to: ConceptId) {
        self.receivers.entry(from).or_default().push(to);
    }

    pub(super) fn add_sense(&mut self, sense: ConceptId, concept: ConceptId) {
        self.pass_words(sense, concept);
        self.concepts_of_senses.insert(sense, concept);
    }

    pub(super) fn add_spelling(&mut self, node: ConceptId, language: Language, spelling: &str) {
        self.receivers.entry(node).or_default();
        self.spelled.push((node, language));
        self.spellings.push(spelling);
    }

    /// Gives the words to their concepts, lifts relations between senses, and removes the nodes
    /// in between, by moving the rest into `empty`.
    pub(super) fn resolve(mut self, part: &mut Part, empty: GraphBuilder) -> Result<()> {
        if self.receivers.is_empty() {
            return Ok(());
        }
        for receivers in self.receivers.values_mut() {
            receivers.sort_unstable();
            receivers.dedup();
        }
        self.deliver_words(part)?;
        let read = std::mem::replace(&mut part.builder, empty);
        let mut places = Vec::with_capacity(read.concepts());
        for (id, number) in read.ids().iter().zip(0..) {
            let is_concept = !self.receivers.contains_key(&ConceptId(number));
            places.push(is_concept.then(|| part.builder.concept(id)).transpose()?);
        }
        let of_concepts = places.clone();
        for (sense, concept) in self.concepts_of_senses {
            places[sense.index()] = of_concepts[concept.index()];
        }
        part.builder.absorb(read, &places)
    }

    fn deliver_words(&self, part: &mut Part) -> Result<()> {
        let links: usize = self.receivers.values().map(Vec::len).sum();
        let (limit, mut steps) = (STEPS_PER_LINK * (links + self.spelled.len()), 0);
        let mut pending = Vec::new();
        for (index, &(node, language)) in self.spelled.iter().enumerate() {
            pending.push((node, 0));
            while let Some((node, depth)) = pending.pop() {
                steps += 1;
                let expected = format_args!("at most {STEPS_PER_LINK} for each link");
                Error::check(
                    steps <= limit,
                    "the number of paths from forms to concepts",
                    steps,
                    expected,
                )?;
                match self.receivers.get(&node) {
                    None => add_label(part, node, language, self.spellings.get(index))?,
                    Some(_) if depth == LONGEST_CHAIN => {}
                    Some(next) => pending.extend(next.iter().map(|&next| (next, depth + 1))),
                }
            }
        }
        Ok(())
    }
}
