//! Joining the files that name concepts by offset: CILI maps, WNDB, UKB and tab files.

use super::numbering::{Numbering, Tally};
use super::{Joiner, Places, is_large_share};
use crate::formats::cili;
use crate::reading::{Offset, Part};
use crate::{ConceptId, Error, Format, Result};

const NO_GRAPH: &str = "it has words but no relations, and no wordnet is loaded beside it";
const ADD_A_GRAPH: &str = "add WordNet 3.0, as omw-en.xml, its database files or a UKB graph";
const USE_ONE_VERSION: &str = "the offsets are of different versions of WordNet: use omw-en or \
    Princeton's own 3.0 files as the graph, or add the CILI map (ili-map-pwn30.tab) to join a \
    WN-LMF wordnet such as Open English WordNet";

/// A part's own concepts by offset.
fn own_numbering(part: &Part) -> Numbering {
    let concepts =
        part.ids().filter(|(at, _)| part.format != Format::Wndb || part.is_declared(*at));
    Numbering::new(part, concepts.filter_map(|(concept, id)| Some((Offset::ending(id)?, concept))))
}

fn mismatch(part: &Part, numbering: &Numbering, tally: &Tally, cure: &str) -> Error {
    let path = numbering.path.display();
    part.join_error(format_args!("{path} lacks many of its synsets ({tally})"), cure)
}

impl Joiner<'_> {
    pub(super) fn add_offset_files(&mut self, parts: Vec<Part>) -> Result<()> {
        let has_ukb_graph = parts.iter().any(|part| part.format == Format::UkbGraph);
        let (mut covered, mut backbone) = (Vec::new(), None);
        for mut part in parts {
            if self.is_unwanted(&part) {
                self.sources.push(part.report(0));
                continue;
            }
            let places = match part.format {
                Format::Tab => self.place_words(&part)?,
                Format::UkbDictionary if !has_ukb_graph => self.place_words(&part)?,
                _ => {
                    let before = self.builder.concepts();
                    let places = self.place_graph(&part)?;
                    covered.resize(self.builder.concepts(), false);
                    places.iter().flatten().for_each(|concept| covered[concept.index()] = true);
                    let is_new = is_large_share(self.builder.concepts() - before, places.len());
                    if is_new && part.ids().any(|(_, id)| Offset::ending(id).is_some()) {
                        backbone.get_or_insert(part.path.clone());
                    }
                    places
                }
            };
            self.absorb(part, &places)?;
        }
        // A graph that brought concepts of its own must have met those of every linked lexicon.
        let Some(backbone) = backbone else { return Ok(()) };
        for lexicon in &self.linked {
            let total = lexicon.concepts.len();
            let apart = lexicon.concepts.iter().filter(|at| !covered[at.index()]).count();
            if is_large_share(apart, total) {
                let cause = format!(
                    "{apart} of the {total} ILIs of {} cannot be matched to the offsets of {}",
                    lexicon.id,
                    backbone.display()
                );
                let cure = "add the CILI map for that version of WordNet (ili-map-pwn30.tab for \
                    Princeton's own 3.0), or use omw-en as the graph";
                return Err(Error::join(&lexicon.path, cause, cure));
            }
        }
        Ok(())
    }

    /// Refuses a knowledge base whose ids are the offsets of another version than the graph's.
    pub(super) fn check_offsets(&self, part: &Part) -> Result<()> {
        let Some(known) = Numbering::most_used(&self.numberings) else { return Ok(()) };
        let offsets = part.ids().filter_map(|(concept, id)| Some((Offset::bare(id)?, concept)));
        let own = Numbering::new(part, offsets);
        if own.len() > 0 && own.rivals(known) && !own.agrees_with(known) {
            return Err(mismatch(part, known, &own.missing_from(known), USE_ONE_VERSION));
        }
        Ok(())
    }

    pub(super) fn add_map(&mut self, cili::Map { part: mut map, ilis }: cili::Map) {
        let concepts = map.ids().filter_map(|(concept, id)| {
            Some((Offset::parse(id)?, self.by_ili.get(ilis.get(concept)?)?))
        });
        let numbering = Numbering::new(&map, concepts);
        self.sources.push(map.report(numbering.len()));
        self.numberings.push(numbering);
    }

    /// Places a file that has only words on the numbering that knows most of its offsets.
    fn place_words(&mut self, part: &Part) -> Result<Places> {
        if self.builder.concepts() == 0 {
            return Err(part.join_error(NO_GRAPH, ADD_A_GRAPH));
        }
        let own = own_numbering(part);
        let candidates = self.numberings.iter_mut().filter(|numbering| numbering.len() > 0);
        let candidates = candidates.map(|numbering| (own.missing_from(numbering), numbering));
        let best = candidates.min_by_key(|(tally, _)| tally.missing()).filter(|_| own.len() > 0);
        let mut places: Places = vec![None; part.builder.concepts()];
        match best {
            Some((tally, numbering)) if tally.fits() => {
                numbering.uses += 1;
                own.iter().for_each(|(offset, at)| places[at.index()] = numbering.get(offset));
            }
            Some((tally, numbering)) => {
                return Err(mismatch(part, numbering, &tally, USE_ONE_VERSION));
            }
            None => {
                places = part.ids().map(|(_, id)| self.builder.find_concept(id)).collect();
                if is_large_share(places.iter().filter(|at| at.is_none()).count(), places.len()) {
                    let cause = "no other file has synsets with its ids";
                    let cure = format_args!("{ADD_A_GRAPH}, or the CILI map (ili-map-pwn30.tab)");
                    return Err(part.join_error(cause, cure));
                }
            }
        }
        Ok(places)
    }

    /// Places a file that may bring concepts of its own, through every numbering it agrees with.
    fn place_graph(&mut self, part: &Part) -> Result<Places> {
        let own = own_numbering(part);
        let (agreeing, others): (Vec<usize>, Vec<usize>) =
            (0..self.numberings.len()).partition(|&at| own.agrees_with(&self.numberings[at]));
        let is_graph = |at: &&usize| self.numberings[**at].format >= Format::Wndb;
        let earlier = agreeing.iter().find(is_graph).copied();
        let mut graphs = others.iter().filter(is_graph).map(|&at| &self.numberings[at]);
        if earlier.is_none()
            && let Some(rival) = graphs.find(|graph| graph.rivals(&own))
        {
            let cure = "the offsets are of different versions of WordNet: use files of one version";
            return Err(mismatch(part, rival, &own.missing_from(rival), cure));
        }

        let mut places: Places = vec![None; part.builder.concepts()];
        for (offset, at) in own.iter() {
            places[at.index()] =
                agreeing.iter().find_map(|&known| self.numberings[known].get(offset));
        }
        let before = self.builder.concepts();
        for (concept, id) in part.ids() {
            if places[concept.index()].is_none()
                && (part.format != Format::Wndb || part.is_declared(concept))
            {
                places[concept.index()] = Some(self.builder.concept(id)?);
            }
        }
        let is_old = |concept: &&ConceptId| concept.index() < before;
        if part.format == Format::UkbDictionary && places.iter().flatten().find(is_old).is_none() {
            let cause = "none of its concepts is in the graph";
            return Err(part.join_error(cause, "use the dictionary that was made for that graph"));
        }

        let placed = own.iter().filter_map(|(offset, at)| Some((offset, places[at.index()]?)));
        match earlier {
            Some(earlier) => self.numberings[earlier].extend(placed),
            None => self.numberings.push(Numbering::new(part, placed)),
        }
        Ok(places)
    }
}
