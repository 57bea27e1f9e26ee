//! Joining LMF lexicons, on their ILIs.

use std::path::PathBuf;

use super::numbering::Numbering;
use super::{Joiner, Places, is_large_share};
use crate::formats::{Offset, Part, lmf};
use crate::{ConceptId, Error, Result, SourceReport};

/// What the final checks need to know of a lexicon that has ILIs.
pub(super) struct Linked {
    pub(super) path: PathBuf,
    pub(super) id: String,
    /// The concepts that hold its ILIs.
    pub(super) concepts: Vec<ConceptId>,
    borrows: bool,
    requires: Vec<String>,
}

fn id_of(part: &Part) -> &str {
    part.lmf.as_ref().map_or("", |lexicon| &lexicon.id)
}

fn base_of(part: &Part) -> Option<&(String, String)> {
    part.lmf.as_ref()?.base.as_ref()
}

/// The part that a lexicon extends. The named version is preferred to another.
fn find_base(parts: &[Part], of: usize) -> Option<usize> {
    let (id, version) = base_of(&parts[of])?;
    let named = (0..parts.len()).filter(|&at| at != of && id_of(&parts[at]) == id);
    named.min_by_key(|&at| parts[at].source.version != *version)
}

/// A lexicon's base, that one's base and so on, until they end or go round in a circle.
fn ancestors(bases: &[Option<usize>], of: usize) -> impl Iterator<Item = usize> {
    let mut seen = vec![false; bases.len()];
    seen[of] = true;
    std::iter::successors(bases[of], |&at| bases[at])
        .take_while(move |&at| !std::mem::replace(&mut seen[at], true))
}

/// The parts that are copies of a lexicon, or other pieces of it.
fn twins(parts: &[Part], of: usize) -> impl Iterator<Item = usize> {
    let key = |at: usize| (id_of(&parts[at]), &parts[at].source.version, parts[at].language);
    (0..parts.len()).filter(move |&at| at != of && key(at) == key(of))
}

impl Joiner<'_> {
    pub(super) fn add_lexicons(&mut self, mut parts: Vec<Part>) -> Result<()> {
        lmf::check_count(parts.len())?;
        // The lexicons whose synset ids are also a lexicon's own, and all whose ids it may use.
        let (mut kin, mut related) = (Vec::new(), Vec::new());
        let bases: Vec<_> = (0..parts.len()).map(|at| find_base(&parts, at)).collect();
        for (at, part) in parts.iter().enumerate() {
            self.check_base(&parts, part, bases[at].map(|base| &parts[base]))?;
            let same: Vec<usize> = ancestors(&bases, at).chain(twins(&parts, at)).collect();
            let beside =
                (0..parts.len()).filter(|&other| other != at && parts[other].path == part.path);
            related.push(same.iter().copied().chain(beside).collect::<Vec<_>>());
            kin.push(same);
        }
        for (at, related) in related.iter().enumerate() {
            let (before, rest) = parts.split_at_mut(at);
            let (part, after) = rest.split_at_mut(1);
            let other =
                |&other: &usize| if other < at { &before[other] } else { &after[other - at - 1] };
            let related: Vec<&Part> = related.iter().map(other).collect();
            let linked = lmf::link(&mut part[0], &related);
            linked.map_err(|error| lexwalk_core::Error::file(&part[0].path, error))?;
        }

        let mut is_needed: Vec<bool> = parts.iter().map(|part| !self.is_unwanted(part)).collect();
        related.iter().flatten().for_each(|&at| is_needed[at] = true);
        let mut places: Vec<Places> = Vec::new();
        for (at, part) in parts.iter().enumerate() {
            let known = |id: &str| find(&parts, &places, &kin[at], id);
            places.push(if is_needed[at] { self.place(part, &known)? } else { Vec::new() });
        }
        for (at, part) in parts.iter().enumerate().filter(|(at, _)| is_needed[*at]) {
            for (concept, id) in part.ids().filter(|(concept, _)| !part.is_declared(*concept)) {
                places[at][concept.index()] = find(&parts, &places, &related[at], id);
            }
        }
        for ((mut part, places), is_needed) in parts.into_iter().zip(places).zip(is_needed) {
            if is_needed {
                self.remember(&mut part, &places);
                self.absorb(part, &places)?;
            } else {
                self.sources.push(SourceReport::new(&mut part, 0));
            }
        }
        Ok(())
    }

    fn check_base(&mut self, parts: &[Part], part: &Part, base: Option<&Part>) -> Result<()> {
        let Some((id, version)) = base_of(part) else { return Ok(()) };
        let cause = format!("{} extends {id} {version}", id_of(part));
        let problem = match base {
            Some(base) if base.source.version == *version => return Ok(()),
            Some(base) => part.join_error(
                format_args!("{cause}, but was joined to version {}", base.source.version),
                "check the report for what it could not find there",
            ),
            None => {
                let problem =
                    part.join_error(format_args!("{cause}, which is not loaded"), "add its file");
                // A file that also holds whole lexicons is of use without the extension.
                if !parts.iter().any(|other| other.path == part.path && base_of(other).is_none()) {
                    return Err(problem);
                }
                problem
            }
        };
        self.warnings.push(problem.to_string());
        Ok(())
    }

    /// Finds or makes a concept for each synset that a lexicon declares.
    fn place(&mut self, part: &Part, known: &dyn Fn(&str) -> Option<ConceptId>) -> Result<Places> {
        let shared = part.ilis.shared();
        let stays_apart = self.loader.separate_concepts && part.has_structure();
        let mut places = vec![None; part.builder.concepts()];
        // The first lexicon is the largest, and copying its table of ids spares hashing them again.
        let is_first = part.ids().all(|(at, _)| part.is_declared(at))
            && self.builder.copy_concepts(&part.builder);
        for (synset, id) in part.ids().filter(|(synset, _)| part.is_declared(*synset)) {
            let ili = part.ilis.get(synset);
            let holder = ili.and_then(|ili| self.by_ili.get(ili));
            let concept = match (known(id), holder) {
                (Some(concept), _) => concept,
                (None, Some(holder)) if !stays_apart && !shared[synset.index()] => {
                    self.builder.alias(id, holder)?;
                    holder
                }
                (None, _) => {
                    let concept = if is_first {
                        synset
                    } else {
                        self.builder.new_concept(id_of(part), id)?
                    };
                    if let Some(holder) = holder {
                        self.builder.equate(holder, concept)?;
                    }
                    concept
                }
            };
            if let (Some(ili), None) = (ili, holder) {
                self.by_ili.insert(ili, concept)?;
            }
            places[synset.index()] = Some(concept);
        }
        Ok(places)
    }

    fn remember(&mut self, part: &mut Part, places: &Places) {
        let Some(lexicon) = part.lmf.take() else { return };
        let placed = part.ids().filter(|(synset, _)| part.is_declared(*synset));
        let placed = placed.filter_map(|(synset, id)| Some((synset, id, places[synset.index()]?)));
        let offsets =
            placed.clone().filter_map(|(_, id, concept)| Some((Offset::ending(id)?, concept)));
        self.numberings.push(Numbering::new(part, offsets));
        let linked = placed.filter_map(|(synset, ..)| self.by_ili.get(part.ilis.get(synset)?));
        self.linked.push(Linked {
            path: part.path.clone(),
            concepts: linked.collect(),
            borrows: !part.has_structure() && lexicon.base.is_none(),
            id: lexicon.id,
            requires: lexicon.requires,
        });
    }

    /// Refuses a lexicon that borrows its relations when nothing loaded lends them.
    pub(super) fn check_borrowers(&mut self) -> Result<()> {
        if !self.linked.iter().any(|lexicon| lexicon.borrows) {
            return Ok(());
        }
        self.grounded.resize(self.builder.concepts(), false);
        for edge in self.builder.edges().iter().filter(|edge| edge.relation != crate::Relation::ILI)
        {
            edge.concepts.iter().for_each(|concept| self.grounded[concept.index()] = true);
        }
        for lexicon in self.linked.iter().filter(|lexicon| lexicon.borrows) {
            let total = lexicon.concepts.len();
            let stranded = lexicon.concepts.iter().filter(|at| !self.grounded[at.index()]).count();
            if is_large_share(stranded, total) {
                let lender = lexicon.requires.first().map_or("omw-en", String::as_str);
                let cause = format!(
                    "{} has no relations of its own, and no other file has any for {stranded} \
                     of its {total} linked synsets",
                    lexicon.id
                );
                let cure = format!("add the wordnet that it borrows them from, such as {lender}");
                let problem = Error::join(&lexicon.path, cause, cure);
                self.loader.warn_or_refuse(problem, &mut self.warnings)?;
            }
        }
        Ok(())
    }
}

/// The concept of the first of some parts that has placed a synset with this id.
fn find(parts: &[Part], places: &[Places], among: &[usize], id: &str) -> Option<ConceptId> {
    among
        .iter()
        .find_map(|&at| *places.get(at)?.get(parts[at].builder.find_concept(id)?.index())?)
}
