//! Concepts and senses while a model is being built.

use std::sync::Arc;

use foldhash::HashMap;
use lexwalk_core::{Error, Language, PartOfSpeech, Result, Strings, WordId};

use super::signatures::Signatures;
use super::table::{CLASSES, ConceptId, ConceptTable, Names, SenseRecord, TERMINATOR};
use crate::lazy::Lazy;
use crate::lists::Lists;
use crate::search::codes::Codes;
use crate::words::Words;

/// A sense to add to a [`ModelBuilder`](crate::ModelBuilder).
#[derive(Clone, Copy, Debug)]
pub struct NewSense<'a> {
    /// The row of the word.
    pub word: WordId,
    /// The concept that it names.
    pub concept: ConceptId,
    /// The word as its source writes it.
    pub written: &'a str,
    /// How often a sense-tagged corpus has it, or 0.
    pub count: u32,
    /// A positive weight. A word's senses get probabilities in proportion to their weights.
    pub weight: f32,
    /// Another. A concept's words of one language are ranked and weighted in proportion to these.
    pub share: f32,
    /// The sources that give it, as bits from [`source_bit`](crate::ModelBuilder::source_bit).
    pub sources: u64,
}

/// Everything in the order of adding, with repeats.
#[derive(Debug, Default)]
pub(crate) struct Draft {
    /// The first concepts, if they are a whole model's. Their vectors, signatures, ids, definitions
    /// and relations stay in this table, and the fields below hold only what is added to them.
    base: Option<ConceptTable>,
    names: Names,
    relation_numbers: HashMap<String, u32>,
    classes: Vec<PartOfSpeech>,
    /// A row for each concept after those of the base.
    pub(crate) vectors: Vec<f32>,
    /// The same, up to the last concept that came from a model. The others have their vectors.
    pub(crate) signatures: Vec<f32>,
    texts: Strings,
    /// Pairs of a concept and the number of a text.
    ids: Vec<(u32, usize)>,
    definitions: Vec<(u32, usize)>,
    /// A concept, a relation and the concept at its other end, in both directions.
    relations: Vec<[u32; 3]>,
    /// Each with a weight in place of its probability, and the number of its written form.
    senses: Vec<(SenseRecord, usize)>,
}

impl Draft {
    /// A draft that starts as a whole table. `rows` are as for [`add_table`](Self::add_table).
    pub(crate) fn on_top_of(table: &ConceptTable, rows: &[(WordId, WordId)]) -> Self {
        let mut draft = Self {
            base: Some(table.clone()),
            names: Names::clone(&table.names),
            relation_numbers: table.names.relations.iter().cloned().zip(0..).collect(),
            classes: table.all().map(|concept| table.class(concept)).collect(),
            ..Self::default()
        };
        draft.copy_senses(table, rows, |concept| concept, |sources| sources);
        draft
    }

    pub(crate) fn len(&self) -> usize {
        self.classes.len()
    }

    /// Adds a concept, whose vector the caller appends.
    pub(crate) fn add_concept(&mut self, id: &str, class: PartOfSpeech) -> ConceptId {
        let concept = ConceptId(self.len() as u32);
        self.classes.push(class);
        self.add_id(concept, id);
        concept
    }

    pub(crate) fn add_id(&mut self, concept: ConceptId, id: &str) {
        self.ids.push((concept.0, self.texts.push(id)));
    }

    pub(crate) fn add_definition(&mut self, concept: ConceptId, language: Language, text: &str) {
        self.definitions.push((concept.0, self.texts.push(&format!("{language}/{text}"))));
    }

    pub(crate) fn add_relation(&mut self, [first, second]: [ConceptId; 2], name: &str) {
        let relation = self.relation_numbers.get(name).copied().unwrap_or_else(|| {
            let relation = self.names.relations.len() as u32;
            self.names.relations.push(name.to_owned());
            self.relation_numbers.insert(name.to_owned(), relation);
            relation
        });
        self.relations.extend([[first.0, relation, second.0], [second.0, relation, first.0]]);
    }

    pub(crate) fn add_sense(&mut self, sense: NewSense<'_>) {
        let NewSense { word, concept, written, count, weight, share, sources } = sense;
        let (word, concept) = (word.0, concept.0);
        let record = SenseRecord { sources, word, concept, count, probability: weight, share };
        self.senses.push((record, self.texts.push(written)));
    }

    /// A new bit for a source. Sources past 63 share the last one.
    pub(crate) fn add_source(&mut self, name: &str) -> u64 {
        if self.names.sources.len() < u64::BITS as usize {
            self.names.sources.push(name.to_owned());
        }
        1 << (self.names.sources.len() - 1)
    }

    pub(crate) fn add_preferred_source(&mut self, name: &str) -> u64 {
        let bit = self.add_source(name);
        self.names.preferred |= bit;
        bit
    }

    pub(crate) fn find_source(&self, name: &str) -> Option<u64> {
        self.names.sources.iter().take(64).position(|known| known == name).map(|place| 1 << place)
    }

    pub(crate) fn remove_senses(&mut self, remove: impl Fn(WordId) -> bool) {
        self.senses.retain(|(sense, _)| !remove(WordId(sense.word)));
    }

    /// Copies a table's concepts, and the senses of `rows`, which pair a word there with its row
    /// here. A concept whose id is already here joins that one. Gives the concepts that are new.
    pub(crate) fn add_table(
        &mut self,
        table: &ConceptTable,
        rows: &[(WordId, WordId)],
    ) -> Vec<ConceptId> {
        let known: HashMap<&str, u32> =
            self.ids.iter().rev().map(|&(concept, id)| (self.texts.get(id), concept)).collect();
        let first_id = |concept| table.ids(concept).next().unwrap_or_default();
        let in_base = |id| Some(self.base.as_ref()?.find(id)?.0);
        let find = |id| in_base(id).or_else(|| known.get(id).copied());
        let joined: Vec<_> = table.all().map(|own| find(first_id(own))).collect();
        let (mut places, mut new) = (Vec::with_capacity(table.len()), Vec::new());
        for (own, joined) in table.all().zip(joined) {
            let place = joined.map(ConceptId).unwrap_or_else(|| {
                new.push(own);
                self.add_concept(first_id(own), table.class(own))
            });
            table.ids(own).skip(1).for_each(|id| self.add_id(place, id));
            for (language, text) in table.definitions(own) {
                self.add_definition(place, language, text);
            }
            places.push(place);
        }
        for own in table.all() {
            for (name, other) in table.relations(own).filter(|(_, other)| own < *other) {
                self.add_relation([places[own.index()], places[other.index()]], name);
            }
        }
        let earlier = self.names.sources.clone();
        let bit = |name: &String| match earlier.iter().position(|known| known == name) {
            Some(place) => 1 << place,
            None => self.add_source(name),
        };
        let bits: Vec<u64> = table.names.sources.iter().take(64).map(bit).collect();
        let renumber = |sources: u64| {
            let given = (0..).zip(&bits).filter(|(bit, _)| sources >> bit & 1 == 1);
            given.fold(0, |sources, (_, bit)| sources | bit)
        };
        self.names.preferred |= renumber(table.names.preferred);
        self.copy_senses(table, rows, |concept| places[concept.index()], renumber);
        new
    }

    fn copy_senses(
        &mut self,
        table: &ConceptTable,
        rows: &[(WordId, WordId)],
        place: impl Fn(ConceptId) -> ConceptId,
        renumber_sources: impl Fn(u64) -> u64,
    ) {
        for &(own, word) in rows {
            for (number, sense) in table.senses(own) {
                self.add_sense(NewSense {
                    word,
                    concept: place(ConceptId(sense.concept)),
                    written: table.written(number).unwrap_or_default(),
                    count: sense.count,
                    weight: sense.probability,
                    share: sense.share,
                    sources: renumber_sources(sense.sources),
                });
            }
        }
    }

    /// Gives the concepts that have no signature their own vectors.
    pub(crate) fn complete_signatures(&mut self) {
        self.signatures.extend(&self.vectors[self.signatures.len()..]);
    }

    /// Gives the words of the senses their places in `order` as their numbers.
    pub(crate) fn reorder_words(&mut self, order: &[WordId]) {
        let mut places = vec![0; order.len()];
        (0..).zip(order).for_each(|(place, word)| places[word.index()] = place);
        self.senses.iter_mut().for_each(|(sense, _)| sense.word = places[sense.word as usize]);
    }

    /// Removes the concepts that no word names, and renumbers the others.
    pub(crate) fn drop_wordless(&mut self, dimensions: usize) {
        debug_assert!(self.base.is_none(), "a base's concepts keep their numbers");
        self.complete_signatures();
        let mut places = vec![None; self.len()];
        self.senses.iter().for_each(|(sense, _)| places[sense.concept as usize] = Some(0));
        let mut kept = 0;
        for (concept, place) in places.iter_mut().enumerate().filter(|(_, place)| place.is_some()) {
            self.classes[kept] = self.classes[concept];
            let row = concept * dimensions..(concept + 1) * dimensions;
            self.vectors.copy_within(row.clone(), kept * dimensions);
            self.signatures.copy_within(row, kept * dimensions);
            *place = Some(kept as u32);
            kept += 1;
        }
        self.classes.truncate(kept);
        self.vectors.truncate(kept * dimensions);
        self.signatures.truncate(kept * dimensions);
        let renumber =
            |concept: &mut u32| places[*concept as usize].map(|place| *concept = place).is_some();
        self.ids.retain_mut(|(concept, _)| renumber(concept));
        self.definitions.retain_mut(|(concept, _)| renumber(concept));
        self.relations.retain_mut(|[first, _, second]| renumber(first) && renumber(second));
        self.senses.retain_mut(|(sense, _)| renumber(&mut sense.concept));
    }

    pub(crate) fn into_table(mut self, words: &Words, dimensions: usize) -> Result<ConceptTable> {
        let concepts = self.len();
        if concepts == 0 {
            return Ok(ConceptTable::empty(dimensions));
        }
        Error::check(
            u32::try_from(concepts).is_ok(),
            "the number of concepts",
            concepts,
            "under 2^32",
        )?;
        let row = |concept: usize| self.vectors[concept * dimensions..][..dimensions].into();
        let base = self.base.take().unwrap_or_else(|| ConceptTable::empty(dimensions));
        let added = concepts - base.len();
        let codes = base.codes.followed_by(Codes::new(added, dimensions, &row)?);
        let signature = |concept: usize| {
            let own = self.signatures.get(concept * dimensions..(concept + 1) * dimensions);
            own.map_or_else(|| row(concept), Into::into)
        };
        let signatures =
            base.signatures.followed_by(Signatures::new(added, dimensions, &signature));
        (self.vectors, self.signatures) = Default::default();

        for concept in base.all() {
            let edges = base.relations.get(concept.index()).iter();
            self.relations.extend(edges.map(|&[relation, other]| [concept.0, relation, other]));
        }
        self.relations.sort();
        self.relations.dedup();
        let relations = groups(concepts, &self.relations, |edge| edge[0])
            .map(|edges| edges.iter().map(|&[_, relation, other]| [relation, other]));
        let relations = Lists::new("the number of relations", relations)?;

        rank_senses(&mut self.senses);
        let members = rank_members(&mut self.senses, words);
        let members = groups(concepts, &members, |member| member[0])
            .map(|members| members.iter().map(|&[_, place, sense]| [place, sense]));
        let senses = groups(words.len(), &self.senses, |(sense, _)| sense.word)
            .map(|senses| senses.iter().map(|(sense, _)| *sense));
        let written = self.senses.iter().map(|&(sense, written)| {
            let written = Some(self.texts.get(written));
            let differs = |written: &&str| *written != words.spelling(WordId(sense.word));
            written.filter(differs).unwrap_or_default().bytes()
        });
        let number = |class| CLASSES.iter().position(|known| known == class).unwrap_or(0) as u8;
        Ok(ConceptTable {
            names: Arc::new(self.names),
            classes: self.classes.iter().map(number).collect::<Vec<_>>().into(),
            codes,
            signatures,
            ids: text_lists("the length of all ids", concepts, &base.ids, self.ids, &self.texts)?,
            definitions: text_lists(
                "the length of all definitions",
                concepts,
                &base.definitions,
                self.definitions,
                &self.texts,
            )?,
            relations,
            senses: Lists::new("the number of senses", senses)?,
            written: Lists::new("the length of all written forms", written)?,
            members: Lists::new("the number of senses", members)?,
            by_id: Lazy::default(),
        })
    }
}

/// Merges repeated senses, turns weights into probabilities, and sorts by word and probability.
fn rank_senses(senses: &mut Vec<(SenseRecord, usize)>) {
    senses.sort_by_key(|(sense, _)| (sense.word, sense.concept));
    senses.dedup_by(|(later, _), (first, _)| {
        let is_repeat = (later.word, later.concept) == (first.word, first.concept);
        if is_repeat {
            first.sources |= later.sources;
            first.share = first.share.max(later.share);
            first.count = first.count.max(later.count);
            first.probability = first.probability.max(later.probability);
        }
        is_repeat
    });
    for senses in senses.chunk_by_mut(|(a, _), (b, _)| a.word == b.word) {
        senses.sort_by(|(a, _), (b, _)| f32::total_cmp(&{ b.probability }, &{ a.probability }));
        let total = total(senses.iter().map(|(sense, _)| sense.probability));
        senses.iter_mut().for_each(|(sense, _)| sense.probability /= total);
    }
}

/// The sum of some weights. It is exactly 1 if they were scaled before, so that they do not drift.
fn total(weights: impl Iterator<Item = f32>) -> f32 {
    let sum = weights.map(f64::from).sum::<f64>() as f32;
    if (sum - 1.0).abs() < 1e-6 { 1.0 } else { sum }
}

/// Scales the shares. Gives triples of concept, language and sense, the largest share first.
fn rank_members(senses: &mut [(SenseRecord, usize)], words: &Words) -> Vec<[u32; 3]> {
    let mut members = Vec::with_capacity(senses.len());
    for (number, (sense, _)) in (0..).zip(&*senses) {
        let bits = words.language_bits[sense.word as usize];
        let places = (0..u64::BITS - bits.leading_zeros()).filter(|place| bits >> place & 1 == 1);
        members.extend(places.map(|place| [sense.concept, place, number]));
    }
    members.sort_unstable();
    for rivals in members.chunk_by_mut(|a, b| a[..2] == b[..2]) {
        let total = total(rivals.iter().map(|member| senses[member[2] as usize].0.share));
        rivals.iter().for_each(|member| senses[member[2] as usize].0.share /= total);
        let share = |member: &[u32; 3]| senses[member[2] as usize].0.share;
        rivals.sort_by(|a, b| share(b).total_cmp(&share(a)));
    }
    members
}

/// For each concept, its texts in `base`, and then its other distinct texts in the order of adding.
fn text_lists(
    name: &'static str,
    concepts: usize,
    base: &Lists<u8>,
    mut entries: Vec<(u32, usize)>,
    texts: &Strings,
) -> Result<Lists<u8>> {
    entries.sort_unstable();
    for own in entries.chunk_by_mut(|a, b| a.0 == b.0) {
        own.sort_by_key(|entry| texts.get(entry.1));
    }
    entries.dedup_by_key(|entry| (entry.0, texts.get(entry.1)));
    entries.sort_unstable();
    entries.retain(|&(concept, text)| {
        let mut known = base.get(concept as usize).split(|&byte| byte == TERMINATOR);
        texts.get(text).is_empty() || !known.any(|known| known == texts.get(text).as_bytes())
    });
    let lists = groups(concepts, &entries, |entry| entry.0).enumerate().map(|(concept, own)| {
        let added = own.iter().flat_map(|entry| texts.get(entry.1).bytes().chain([TERMINATOR]));
        base.get(concept).iter().copied().chain(added)
    });
    Lists::new(name, lists)
}

/// The items with each key from 0 to `count`, of a slice that is sorted by that key.
fn groups<T>(count: usize, mut rest: &[T], key: impl Fn(&T) -> u32) -> impl Iterator<Item = &[T]> {
    (0..count as u32).map(move |number| {
        let group;
        (group, rest) = rest.split_at(rest.iter().take_while(|item| key(item) == number).count());
        group
    })
}
