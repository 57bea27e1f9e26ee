//! Joining parts into one graph: deciding which of their concepts are the same.
//!
//! LMF lexicons join on ILIs. Files keyed by offsets then join whichever numbering of the concepts
//! they fit, and knowledge bases join on concept ids.

mod base;
mod knowledge_bases;
mod languages;
mod lexicons;
mod numbering;
mod offsets;
mod overlap;

use std::cmp::Reverse;

use lexwalk_core::{Language, NameMap};

use self::languages::Varieties;
pub(crate) use self::languages::stand_ins;
use self::numbering::Numbering;
use crate::formats::{Contents, rdf, wndb};
use crate::reading::Part;
use crate::{ConceptId, Error, Format, Graph, GraphBuilder, PartOfSpeech, Result, SourceReport};

/// For each concept of a part, the concept of the graph, if it has one.
type Places = Vec<Option<ConceptId>>;

/// The loader's settings that bear on joining.
pub(crate) struct Rules<'a> {
    /// The languages to keep, or none for all.
    pub(crate) languages: &'a [Language],
    pub(crate) separate_concepts: bool,
    pub(crate) allow_edgeless: bool,
    /// The graph whose concepts the files join, if they are to add to one.
    pub(crate) base: Option<&'a Graph>,
}

impl Rules<'_> {
    /// Deals with words that have no relations to walk.
    pub(crate) fn warn_or_refuse(&self, problem: Error, warnings: &mut Vec<String>) -> Result<()> {
        if !self.allow_edgeless {
            return Err(problem);
        }
        warnings.push(problem.to_string());
        Ok(())
    }
}

/// The graph so far.
pub(crate) struct Joiner<'a> {
    rules: &'a Rules<'a>,
    pub(crate) builder: GraphBuilder,
    pub(crate) sources: Vec<SourceReport>,
    pub(crate) warnings: Vec<String>,
    by_ili: NameMap<ConceptId>,
    numberings: Vec<Numbering>,
    linked: Vec<lexicons::Linked>,
    /// For each concept, whether a wordnet with relations has it.
    grounded: Vec<bool>,
    varieties: Varieties,
}

/// Where a part comes in the order of joining: by format, then with relations before without,
/// English before other languages, and large before small. Its path only breaks ties.
fn precedence(part: &Part, id: &str) -> impl Ord + use<> {
    let is_english = part.language == Some(Language::ENGLISH);
    let size = (part.builder.concepts(), part.builder.edges().len(), part.spellings.len());
    let names = [id, &part.source.version, &part.source.name].map(str::to_owned);
    (
        part.format,
        Reverse((part.has_structure(), is_english, size)),
        part.language,
        names,
        part.path.clone(),
    )
}

/// Joins the contents of files, in an order that does not depend on the order they were given in.
pub(crate) fn join<'a>(contents: Contents, rules: &'a Rules<'a>) -> Result<Joiner<'a>> {
    let Contents { mut lexicons, mut maps, rdf, mut glossaries, mut parts } = contents;
    parts.sort_by(|a, b| a.path.cmp(&b.path));
    let (mut parts, mut rdf) = (wndb::gather(parts)?, rdf::resolve(rdf, rules.languages)?);
    lexicons.sort_by_cached_key(|own| (own.base.is_some(), precedence(&own.part, &own.id)));
    maps.sort_by_cached_key(|map| precedence(&map.part, ""));
    rdf.sort_by_cached_key(|(part, _)| precedence(part, ""));
    glossaries.sort_by_cached_key(|(part, _)| precedence(part, ""));
    parts.sort_by_cached_key(|part| precedence(part, ""));
    let tables = parts.split_off(parts.partition_point(|part| part.format <= Format::Tab));

    let mut joiner = Joiner {
        rules,
        builder: GraphBuilder::for_languages(rules.languages),
        sources: Vec::new(),
        warnings: Vec::new(),
        by_ili: NameMap::default(),
        numberings: Vec::new(),
        linked: Vec::new(),
        grounded: Vec::new(),
        varieties: Varieties::default(),
    };
    if let Some(base) = rules.base {
        joiner.start_from(base, !lexicons.is_empty() || !maps.is_empty())?;
    }
    joiner.add_lexicons(lexicons)?;
    maps.into_iter().for_each(|map| joiner.add_map(map));
    joiner.add_offset_files(parts)?;
    joiner.add_aliases()?;
    rdf.into_iter().try_for_each(|(part, ilis)| joiner.add_rdf(part, &ilis))?;
    joiner.add_tables(tables, glossaries)?;
    joiner.check_borrowers()?;
    joiner.warnings.extend(joiner.varieties.notes(|language| joiner.builder.keeps(language)));
    Ok(joiner)
}

impl Joiner<'_> {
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
        self.varieties.add(&part.tags);
        self.sources.push(part.report(placed));
    }

    /// Whether a part has nothing but words of a language that was not asked for.
    fn is_unwanted(&self, part: &Part) -> bool {
        part.language.is_none_or(|language| !self.builder.keeps(language))
            && part.builder.edges().is_empty()
            && part.builder.senses().is_empty()
    }

    /// Lets concepts be found by ILI and by offset.
    fn add_aliases(&mut self) -> Result<()> {
        let builder = &mut self.builder;
        self.by_ili.iter().try_for_each(|(ili, concept)| builder.alias(ili, concept))?;
        let known = self.rules.base.map_or(0, Graph::concepts);
        let offsets = Numbering::most_used(&self.numberings).into_iter().flat_map(Numbering::iter);
        for (offset, concept) in offsets.filter(|(_, concept)| concept.index() >= known) {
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
        part.skipped.add(
            "senses of synsets that the graph does not have",
            part.line_of(concept),
            id,
        );
    }
    for concept in builder.edges().iter().filter_map(|edge| edge.concepts.into_iter().find(is_lost))
    {
        let id = builder.ids().get(concept.0);
        part.skipped.add("relations to synsets that do not exist", part.line_of(concept), id);
    }
}

/// Whether so many of a file's concepts are missing that the join must be wrong.
fn is_large_share(missing: usize, total: usize) -> bool {
    missing * 2 > total || (missing >= 1000 && missing * 20 > total)
}
