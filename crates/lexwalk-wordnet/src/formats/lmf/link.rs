//! Resolving what a lexicon says of senses and entries, its own and those of other lexicons.

use std::ops::Range;

use lexwalk_core::{Language, Result};

use crate::Lemma;
use crate::formats::Part;
use crate::{ConceptId, Edge, Relation};
use lexwalk_core::{NameMap, Names};

/// What a part keeps of an LMF lexicon until every file has been read.
#[derive(Debug, Default)]
pub(crate) struct Lexicon {
    pub(crate) id: String,
    /// The id and version of the lexicon that it extends.
    pub(crate) base: Option<(String, String)>,
    pub(crate) requires: Vec<String>,
    pub(super) entries: NameMap<Lemma>,
    pub(super) senses: Vec<RawSense>,
    /// Whether it numbers its senses.
    pub(super) is_numbered: bool,
    /// The ids that senses have, and those that relations point at.
    pub(super) sense_ids: Names,
    /// For each of `sense_ids`, its place in `senses`.
    pub(super) sense_places: Vec<Option<u32>>,
    pub(super) sense_relations: Vec<([End; 2], Relation)>,
    pub(super) loans: Vec<Loan>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct RawSense {
    pub(super) concept: ConceptId,
    pub(super) word: Option<Lemma>,
    pub(super) count: u32,
    pub(super) rank: Option<u32>,
}

/// A sense, as a place in `senses` or in `sense_ids`.
#[derive(Clone, Copy, Debug)]
pub(super) enum End {
    Here(usize),
    Named(u32),
}

/// Something that an extension adds to an entry or a sense of its base.
#[derive(Debug)]
pub(super) enum Loan {
    Entry { id: String, senses: Range<usize>, forms: Vec<String> },
    Count { sense: u32, count: u32 },
    Example { sense: u32, language: Language, text: String },
}

impl Lexicon {
    /// Gives a sense its id, unless another has it.
    pub(super) fn name_sense(&mut self, id: &str, place: usize) -> Result<bool> {
        let number = self.sense_ids.add(id)? as usize;
        self.sense_places.resize(self.sense_ids.len(), None);
        Ok(*self.sense_places[number].get_or_insert(place as u32) == place as u32)
    }

    fn sense(&self, id: u32) -> Option<RawSense> {
        Some(self.senses[(*self.sense_places.get(id as usize)?)? as usize])
    }
}

/// Moves a lexicon's senses and their relations into its builder.
///
/// `related` are the parts whose ids it may use. Their synsets become undeclared concepts here.
pub(crate) fn link(part: &mut Part, related: &[&Part]) -> Result<()> {
    let Some(mut lexicon) = part.lmf.take() else { return Ok(()) };
    let language = part.language.unwrap_or(Language::UNDETERMINED);
    let mut linker = Linker { part, related, language };
    for loan in std::mem::take(&mut lexicon.loans) {
        linker.repay(loan, &mut lexicon)?;
    }
    for (ends, relation) in std::mem::take(&mut lexicon.sense_relations) {
        let (Some(from), Some(to)) =
            (linker.end(ends[0], &lexicon)?, linker.end(ends[1], &lexicon)?)
        else {
            continue;
        };
        linker.part.builder.push_edge(Edge::new(from.0, to.0, relation))?;
        if let (Relation::ANTONYM, Some(first), Some(second)) = (relation, from.1, to.1) {
            linker.part.builder.oppose([from.0, to.0], [first.word, second.word])?;
        }
    }
    // A wordnet that borrows its structure lists senses by offset, which says nothing of their use.
    let is_ordered = lexicon.is_numbered || part.has_structure();
    for &RawSense { concept, word, count, rank } in &lexicon.senses {
        part.builder.sense(word, concept, count, rank.filter(|_| is_ordered))?;
    }
    part.lmf = Some(lexicon);
    Ok(())
}

struct Linker<'a> {
    part: &'a mut Part,
    related: &'a [&'a Part],
    language: Language,
}

impl Linker<'_> {
    fn repay(&mut self, loan: Loan, lexicon: &mut Lexicon) -> Result<()> {
        match loan {
            Loan::Entry { id, senses, forms } => {
                let lemma = self.related.iter().find_map(|other| {
                    Some(other.builder.written_form(other.lmf.as_ref()?.entries.get(&id)?))
                });
                let Some(lemma) = lemma else {
                    if self.part.builder.keeps(self.language) {
                        self.part.skipped.add("entries with no lemma, here or in a base", id);
                    }
                    return Ok(());
                };
                let word = self.part.builder.lemma(self.language, lemma)?;
                // The base's own senses of the word come first.
                for sense in &mut lexicon.senses[senses] {
                    (sense.word, sense.rank) = (word, None);
                }
                forms
                    .iter()
                    .try_for_each(|form| self.part.builder.form(self.language, form, lemma))?;
            }
            Loan::Count { sense, count } => {
                if let Some((concept, word)) = self.end(End::Named(sense), lexicon)? {
                    lexicon.senses.push(RawSense { concept, word, count, rank: None });
                }
            }
            Loan::Example { sense, language, text } => {
                if let Some((concept, _)) = self.end(End::Named(sense), lexicon)? {
                    self.part.builder.example(concept, language, &text)?;
                }
            }
        }
        Ok(())
    }

    /// The concept and word of a sense, or the concept of a synset that is named in its place.
    fn end(&mut self, end: End, lexicon: &Lexicon) -> Result<Option<(ConceptId, Option<Lemma>)>> {
        let number = match end {
            End::Here(place) => {
                return Ok(Some((lexicon.senses[place].concept, lexicon.senses[place].word)));
            }
            End::Named(number) => number,
        };
        if let Some(sense) = lexicon.sense(number) {
            return Ok(Some((sense.concept, sense.word)));
        }
        let (id, builder) = (lexicon.sense_ids.get(number), &mut self.part.builder);
        for other in self.related {
            let found = other.lmf.as_ref().and_then(|other| other.sense(other.sense_ids.find(id)?));
            if let Some(sense) = found {
                let concept = builder.concept(other.builder.ids().get(sense.concept.0))?;
                let word = sense.word.filter(|_| other.language == Some(self.language));
                let spelling = word.map_or("", |word| other.builder.written_form(word));
                return Ok(Some((concept, builder.lemma(self.language, spelling)?)));
            }
        }
        let is_synset = |builder: &crate::GraphBuilder| builder.find_concept(id).is_some();
        if is_synset(builder) || self.related.iter().any(|other| is_synset(&other.builder)) {
            return Ok(Some((builder.concept(id)?, None)));
        }
        self.part.skipped.add("references to senses that do not exist", id);
        Ok(None)
    }
}
