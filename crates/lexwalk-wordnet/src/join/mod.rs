//! Joining parts into one graph: deciding which of their concepts are the same.
//!
//! LMF lexicons join on ILIs. Files keyed by offsets then join whichever numbering of the concepts
//! they fit, and knowledge bases join on concept ids.

mod lexicons;
mod numbering;
mod offsets;

use std::cmp::Reverse;

use lexwalk_core::Language;

use self::numbering::Numbering;
use crate::formats::{Part, wndb};
use crate::kb::Overlap;
use crate::{ConceptId, Format, GraphBuilder, Loader, PartOfSpeech, Result, SourceReport};
use lexwalk_core::NameMap;

/// For each concept of a part, the concept of the graph, if it has one.
type Places = Vec<Option<ConceptId>>;

/// The graph so far.
pub(crate) struct Joiner<'a> {
    loader: &'a Loader,
    pub(crate) builder: GraphBuilder,
    pub(crate) sources: Vec<SourceReport>,
    pub(crate) warnings: Vec<String>,
    by_ili: NameMap<ConceptId>,
    numberings: Vec<Numbering>,
    linked: Vec<lexicons::Linked>,
    /// For each concept, whether a wordnet with relations has it.
    grounded: Vec<bool>,
}

/// Joins parts, in an order that depends on their contents alone.
pub(crate) fn join<'a>(
    mut parts: Vec<Part>,
    loader: &'a Loader,
    languages: &[Language],
) -> Result<Joiner<'a>> {
    parts.sort_by(|a, b| a.path.cmp(&b.path));
    let mut parts = wndb::gather(parts)?;
    parts.sort_by_cached_key(|part| {
        let is_extension = part.lmf.as_ref().is_some_and(|lexicon| lexicon.base.is_some());
        let is_english = part.language == Some(Language::ENGLISH);
        let size = (part.builder.concepts(), part.builder.edges().len(), part.spellings.len());
        let precedence = Reverse((!is_extension, part.has_structure(), is_english, size));
        let id = part.lmf.as_ref().map(|lexicon| lexicon.id.clone());
        (
            part.format,
            precedence,
            part.language,
            id,
            part.source.version.clone(),
            part.source.name.clone(),
        )
    });
    let mut joiner = Joiner {
        loader,
        builder: GraphBuilder::for_languages(languages),
        sources: Vec::new(),
        warnings: Vec::new(),
        by_ili: NameMap::default(),
        numberings: Vec::new(),
        linked: Vec::new(),
        grounded: Vec::new(),
    };
    let mut others = parts.split_off(parts.partition_point(|part| part.format == Format::Lmf));
    let knowledge_bases =
        others.split_off(others.partition_point(|part| part.format <= Format::Tab));
    joiner.add_lexicons(parts)?;
    joiner.add_offset_files(others)?;
    joiner.add_aliases()?;
    joiner.add_knowledge_bases(knowledge_bases)?;
    joiner.check_borrowers()?;
    Ok(joiner)
}

impl Joiner<'_> {
    fn add_knowledge_bases(&mut self, parts: Vec<Part>) -> Result<()> {
        let (mut overlaps, mut glossaries) = (Vec::new(), Vec::new());
        for mut part in parts {
            self.check_offsets(&part)?;
            self.report(&mut part, None);
            glossaries.extend(
                part.glossary
                    .take()
                    .map(|rows| (rows, self.sources.len() - 1, self.builder.sources().len())),
            );
            overlaps.push(Overlap::merge(part, &mut self.builder)?);
        }
        for overlap in overlaps {
            match overlap.fault(&self.builder) {
                Some(fault) => self.loader.warn_or_refuse(fault, &mut self.warnings)?,
                None => self.warnings.extend(overlap.warning(&self.builder)),
            }
        }
        for (glossary, report, source) in glossaries {
            glossary.add_to(
                &mut self.builder,
                source,
                &mut self.sources[report],
                &mut self.warnings,
            )?;
        }
        Ok(())
    }

    /// Moves a part into the graph.
    fn absorb(&mut self, mut part: Part, places: &Places) -> Result<()> {
        self.grounded.resize(self.builder.concepts(), false);
        if part.has_structure() {
            places.iter().flatten().for_each(|concept| self.grounded[concept.index()] = true);
        }
        count_losses(&mut part, places);
        self.report(&mut part, Some(places));
        let absorbed = self.builder.absorb(part.builder, places);
        Ok(absorbed.map_err(|error| lexwalk_core::Error::file(&part.path, error))?)
    }

    /// Records a part that adds to the graph.
    fn report(&mut self, part: &mut Part, places: Option<&Places>) {
        let placed =
            places.map_or(part.builder.concepts(), |places| places.iter().flatten().count());
        part.builder.first_source(part.source.clone());
        self.sources.push(SourceReport::new(part, placed));
    }

    /// Whether a part has nothing but words of a language that was not asked for.
    fn is_unwanted(&self, part: &Part) -> bool {
        part.language.is_some_and(|language| !self.builder.keeps(language))
            && part.builder.edges().is_empty()
            && part.builder.senses().is_empty()
    }

    /// Lets concepts be found by ILI and by offset.
    fn add_aliases(&mut self) -> Result<()> {
        let builder = &mut self.builder;
        self.by_ili.iter().try_for_each(|(ili, concept)| builder.alias(ili, concept))?;
        for (offset, concept) in
            Numbering::most_used(&self.numberings).into_iter().flat_map(Numbering::iter)
        {
            builder.alias(offset.text().as_str(), concept)?;
            if offset.class == PartOfSpeech::Adjective {
                builder.alias(offset.text().satellite().as_str(), concept)?;
            }
        }
        Ok(())
    }
}

/// Counts the senses and relations that are lost with the concepts that have no place.
fn count_losses(part: &mut Part, places: &Places) {
    if places.iter().all(Option::is_some) {
        return;
    }
    let is_lost = |concept: &ConceptId| places[concept.index()].is_none();
    let builder = &part.builder;
    for concept in builder.senses().iter().map(|sense| sense.concept).filter(is_lost) {
        let id = builder.ids().get(concept.0);
        part.skipped.add("senses of synsets that the graph does not have", id);
    }
    for concept in builder.edges().iter().filter_map(|edge| edge.concepts.into_iter().find(is_lost))
    {
        let id = builder.ids().get(concept.0);
        part.skipped.add("relations to synsets that do not exist", id);
    }
}

/// Whether so many of a file's concepts are missing that the join must be wrong.
fn is_large_share(missing: usize, total: usize) -> bool {
    missing * 2 > total || (missing >= 1000 && missing * 20 > total)
}
