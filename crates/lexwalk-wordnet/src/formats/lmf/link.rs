//! Resolving what a lexicon says of senses and entries, its own and those of other lexicons.

use std::ops::Range;

use lexwalk_core::{Language, NameMap, Names, Result};

use crate::reading::{Ilis, Part};
use crate::{ConceptId, Edge, Lemma, Relation};

/// One lexicon or extension.
#[derive(Debug)]
pub(crate) struct Lexicon {
    pub(crate) part: Part,
    pub(crate) id: String,
    /// The id and version of the lexicon that it extends.
    pub(crate) base: Option<(String, String)>,
    pub(crate) requires: Vec<String>,
    pub(crate) ilis: Ilis,
    pub(super) senses: Senses,
}

/// A lexicon's senses, which wait until every file has been read since others may name them.
#[derive(Debug, Default)]
pub(super) struct Senses {
    pub(super) all: Vec<RawSense>,
    pub(super) entries: NameMap<Lemma>,
    /// Whether the lexicon numbers them.
    pub(super) is_numbered: bool,
    /// The ids that senses have, and those that relations point at.
    pub(super) ids: Names,
    /// For each of `ids`, its place in `all`.
    places: Vec<Option<u32>>,
    /// Each with its line.
    pub(super) relations: Vec<(u64, [End; 2], Relation)>,
    /// Each with its line.
    pub(super) additions: Vec<(u64, Addition)>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct RawSense {
    pub(super) concept: ConceptId,
    pub(super) word: Option<Lemma>,
    pub(super) count: u32,
    pub(super) rank: Option<u32>,
}

/// A sense, as a place in [`Senses::all`] or in [`Senses::ids`].
#[derive(Clone, Copy, Debug)]
pub(super) enum End {
    Here(usize),
    Named(u32),
}

/// Something that an extension adds to an entry or a sense of its base.
#[derive(Debug)]
pub(super) enum Addition {
    Entry { id: String, senses: Range<usize>, forms: Vec<String> },
    Count { sense: u32, count: u32 },
    Example { sense: u32, language: Language, text: String },
}

impl Senses {
    /// Gives a sense its id, unless another has it.
    pub(super) fn name(&mut self, id: &str, place: usize) -> Result<bool> {
        let number = self.ids.add(id)? as usize;
        self.places.resize(self.ids.len(), None);
        Ok(*self.places[number].get_or_insert(place as u32) == place as u32)
    }

    fn sense(&self, id: u32) -> Option<RawSense> {
        Some(self.all[(*self.places.get(id as usize)?)? as usize])
    }
}

/// Moves a lexicon's senses and their relations into its builder.
///
/// `related` are the lexicons whose ids it may use. Their synsets become undeclared concepts here.
pub(crate) fn link(
    Lexicon { part, senses: own, .. }: &mut Lexicon,
    related: &[&Lexicon],
) -> Result<()> {
    let language = part.language.unwrap_or(Language::UNDETERMINED);
    let mut linker = Linker { part, related, language };
    for (line, addition) in std::mem::take(&mut own.additions) {
        linker.part.at(line);
        linker.add(addition, own)?;
    }
    for (line, ends, relation) in std::mem::take(&mut own.relations) {
        linker.part.at(line);
        let (Some(from), Some(to)) = (linker.end(ends[0], own)?, linker.end(ends[1], own)?) else {
            continue;
        };
        linker.part.builder.push_edge(Edge::new(from.0, to.0, relation))?;
        if let (Relation::ANTONYM, Some(first), Some(second)) = (relation, from.1, to.1) {
            linker.part.builder.oppose([from.0, to.0], [first.word, second.word])?;
        }
    }
    // A wordnet that borrows its structure lists senses by offset, which says nothing of their use.
    let is_ordered = own.is_numbered || part.has_structure();
    for &RawSense { concept, word, count, rank } in &own.all {
        part.builder.sense(word, concept, count, rank.filter(|_| is_ordered))?;
    }
    Ok(())
}

struct Linker<'a> {
    part: &'a mut Part,
    related: &'a [&'a Lexicon],
    language: Language,
}

impl Linker<'_> {
    fn add(&mut self, addition: Addition, own: &mut Senses) -> Result<()> {
        match addition {
            Addition::Entry { id, senses, forms } => {
                let lemma = self.related.iter().find_map(|other| {
                    Some(other.part.builder.written_form(other.senses.entries.get(&id)?))
                });
                let Some(lemma) = lemma else {
                    if self.part.builder.keeps(self.language) {
                        self.part.skip("entries with no lemma, here or in a base", id);
                    }
                    return Ok(());
                };
                let word = self.part.builder.lemma(self.language, lemma)?;
                // The base's own senses of the word come first.
                for sense in &mut own.all[senses] {
                    (sense.word, sense.rank) = (word, None);
                }
                forms
                    .iter()
                    .try_for_each(|form| self.part.builder.form(self.language, form, lemma))?;
            }
            Addition::Count { sense, count } => {
                if let Some((concept, word)) = self.end(End::Named(sense), own)? {
                    own.all.push(RawSense { concept, word, count, rank: None });
                }
            }
            Addition::Example { sense, language, text } => {
                if let Some((concept, _)) = self.end(End::Named(sense), own)? {
                    self.part.builder.example(concept, language, &text)?;
                }
            }
        }
        Ok(())
    }

    /// The concept and word of a sense, or the concept of a synset that is named in its place.
    fn end(&mut self, end: End, own: &Senses) -> Result<Option<(ConceptId, Option<Lemma>)>> {
        let number = match end {
            End::Here(place) => {
                return Ok(Some((own.all[place].concept, own.all[place].word)));
            }
            End::Named(number) => number,
        };
        if let Some(sense) = own.sense(number) {
            return Ok(Some((sense.concept, sense.word)));
        }
        let (id, builder) = (own.ids.get(number), &mut self.part.builder);
        for other in self.related {
            let found = other.senses.ids.find(id).and_then(|id| other.senses.sense(id));
            if let Some(sense) = found {
                let concept = builder.concept(other.part.builder.ids().get(sense.concept.0))?;
                let word = sense.word.filter(|_| other.part.language == Some(self.language));
                let spelling = word.map_or("", |word| other.part.builder.written_form(word));
                return Ok(Some((concept, builder.lemma(self.language, spelling)?)));
            }
        }
        let is_synset = |builder: &crate::GraphBuilder| builder.find_concept(id).is_some();
        if is_synset(builder) || self.related.iter().any(|other| is_synset(&other.part.builder)) {
            return Ok(Some((builder.concept(id)?, None)));
        }
        self.part.skip("references to senses that do not exist", id);
        Ok(None)
    }
}
