//! Joining LMF lexicons, on their ILIs.

use std::path::PathBuf;

use super::numbering::Numbering;
use super::{Joiner, Places, is_large_share};
use crate::formats::lmf::{self, Lexicon};
use crate::reading::Offset;
use crate::{ConceptId, Error, Result};

/// What the final checks need to know of a lexicon that has ILIs.
pub(super) struct Linked {
    pub(super) path: PathBuf,
    pub(super) id: String,
    /// The concepts that hold its ILIs.
    pub(super) concepts: Vec<ConceptId>,
    borrows: bool,
    requires: Vec<String>,
}

/// The lexicon that a lexicon extends. The named version is preferred to another.
fn find_base(lexicons: &[Lexicon], of: usize) -> Option<usize> {
    let (id, version) = lexicons[of].base.as_ref()?;
    let named = (0..lexicons.len()).filter(|&at| at != of && lexicons[at].id == *id);
    named.min_by_key(|&at| lexicons[at].part.source.version != *version)
}

/// A lexicon's base, that one's base and so on, until they end or go round in a circle.
fn ancestors(bases: &[Option<usize>], of: usize) -> impl Iterator<Item = usize> {
    let mut seen = vec![false; bases.len()];
    seen[of] = true;
    std::iter::successors(bases[of], |&at| bases[at])
        .take_while(move |&at| !std::mem::replace(&mut seen[at], true))
}

/// The lexicons that are copies of a lexicon, or other pieces of it.
fn twins(lexicons: &[Lexicon], of: usize) -> impl Iterator<Item = usize> {
    let key = |at: usize| {
        (&lexicons[at].id, &lexicons[at].part.source.version, lexicons[at].part.language)
    };
    (0..lexicons.len()).filter(move |&at| at != of && key(at) == key(of))
}

impl Joiner<'_> {
    pub(super) fn add_lexicons(&mut self, mut lexicons: Vec<Lexicon>) -> Result<()> {
        lmf::check_count(lexicons.len())?;
        // The lexicons whose synset ids are also a lexicon's own, and all whose ids it may use.
        let (mut same_ids, mut related) = (Vec::new(), Vec::new());
        let bases: Vec<_> = (0..lexicons.len()).map(|at| find_base(&lexicons, at)).collect();
        for (at, lexicon) in lexicons.iter().enumerate() {
            self.check_base(&lexicons, lexicon, bases[at].map(|base| &lexicons[base]))?;
            let same: Vec<usize> = ancestors(&bases, at).chain(twins(&lexicons, at)).collect();
            let beside = (0..lexicons.len())
                .filter(|&other| other != at && lexicons[other].part.path == lexicon.part.path);
            related.push(same.iter().copied().chain(beside).collect::<Vec<_>>());
            same_ids.push(same);
        }
        for (at, related) in related.iter().enumerate() {
            let (before, rest) = lexicons.split_at_mut(at);
            let (lexicon, after) = rest.split_at_mut(1);
            let other =
                |&other: &usize| if other < at { &before[other] } else { &after[other - at - 1] };
            let related: Vec<&Lexicon> = related.iter().map(other).collect();
            let linked = lmf::link(&mut lexicon[0], &related);
            linked.map_err(|error| lexwalk_core::Error::file(&lexicon[0].part.path, error))?;
        }

        let mut is_needed: Vec<bool> =
            lexicons.iter().map(|lexicon| !self.is_unwanted(&lexicon.part)).collect();
        related.iter().flatten().for_each(|&at| is_needed[at] = true);
        let mut places: Vec<Places> = Vec::new();
        for (at, lexicon) in lexicons.iter().enumerate() {
            let known = |id: &str| find(&lexicons, &places, &same_ids[at], id);
            places.push(if is_needed[at] { self.place(lexicon, &known)? } else { Vec::new() });
        }
        for (at, lexicon) in lexicons.iter().enumerate().filter(|(at, _)| is_needed[*at]) {
            for (concept, id) in
                lexicon.part.ids().filter(|(concept, _)| !lexicon.part.is_declared(*concept))
            {
                places[at][concept.index()] =
                    find(&lexicons, &places, &related[at], id).or_else(|| self.find_in_base(id));
            }
        }
        for ((mut lexicon, places), is_needed) in lexicons.into_iter().zip(places).zip(is_needed) {
            if is_needed {
                self.remember(&lexicon, &places);
                self.absorb(lexicon.part, &places)?;
            } else {
                self.sources.push(lexicon.part.report(0));
            }
        }
        Ok(())
    }

    fn check_base(
        &mut self,
        lexicons: &[Lexicon],
        lexicon: &Lexicon,
        base: Option<&Lexicon>,
    ) -> Result<()> {
        let Some((id, version)) = &lexicon.base else { return Ok(()) };
        let cause = format!("{} extends {id} {version}", lexicon.id);
        let problem = match base {
            Some(base) if base.part.source.version == *version => return Ok(()),
            Some(base) => lexicon.part.join_error(
                format_args!("{cause}, but was joined to version {}", base.part.source.version),
                "check the report for what it could not find there",
            ),
            None if lexicon.part.ids().any(|(_, id)| self.find_in_base(id).is_some()) => {
                return Ok(());
            }
            None => {
                let problem = lexicon
                    .part
                    .join_error(format_args!("{cause}, which is not loaded"), "add its file");
                // A file that also holds whole lexicons is of use without the extension.
                if !lexicons
                    .iter()
                    .any(|other| other.part.path == lexicon.part.path && other.base.is_none())
                {
                    return Err(problem);
                }
                problem
            }
        };
        self.warnings.push(problem.to_string());
        Ok(())
    }

    /// Finds or makes a concept for each synset that a lexicon declares.
    fn place(
        &mut self,
        lexicon: &Lexicon,
        known: &dyn Fn(&str) -> Option<ConceptId>,
    ) -> Result<Places> {
        let stays_apart = self.rules.separate_concepts && lexicon.part.has_structure();
        let mut places = vec![None; lexicon.part.builder.concepts()];
        // The first lexicon is the largest, and copying its table of ids spares hashing them again.
        let is_first = lexicon.part.ids().all(|(at, _)| lexicon.part.is_declared(at))
            && self.builder.copy_concepts(&lexicon.part.builder);
        for (synset, id) in
            lexicon.part.ids().filter(|(synset, _)| lexicon.part.is_declared(*synset))
        {
            let ili = lexicon.ilis.get(synset);
            let holder = ili.and_then(|ili| self.by_ili.get(ili));
            // Only an id that holds its lexicon's name is sure to mean the same in the base.
            let in_base = || self.find_in_base(id).filter(|_| id.starts_with(&lexicon.id));
            let concept = match (known(id).or_else(in_base), holder) {
                (Some(concept), _) => concept,
                (None, Some(holder)) if !stays_apart && !lexicon.ilis.is_shared(synset) => {
                    self.builder.alias(id, holder)?;
                    holder
                }
                (None, _) => {
                    let concept = if is_first {
                        synset
                    } else {
                        self.builder.new_concept(&lexicon.id, id)?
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

    fn remember(&mut self, lexicon: &Lexicon, places: &Places) {
        let placed = lexicon.part.ids().filter(|(synset, _)| lexicon.part.is_declared(*synset));
        let placed = placed.filter_map(|(synset, id)| Some((synset, id, places[synset.index()]?)));
        let offsets =
            placed.clone().filter_map(|(_, id, concept)| Some((Offset::ending(id)?, concept)));
        self.numberings.push(Numbering::new(&lexicon.part, offsets));
        let linked = placed.filter_map(|(synset, ..)| self.by_ili.get(lexicon.ilis.get(synset)?));
        self.linked.push(Linked {
            path: lexicon.part.path.clone(),
            concepts: linked.collect(),
            borrows: !lexicon.part.has_structure() && lexicon.base.is_none(),
            id: lexicon.id.clone(),
            requires: lexicon.requires.clone(),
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
                self.rules.warn_or_refuse(problem, &mut self.warnings)?;
            }
        }
        Ok(())
    }
}

/// The concept of the first of some lexicons that has placed a synset with this id.
fn find(lexicons: &[Lexicon], places: &[Places], among: &[usize], id: &str) -> Option<ConceptId> {
    among.iter().find_map(|&at| {
        *places.get(at)?.get(lexicons[at].part.builder.find_concept(id)?.index())?
    })
}
