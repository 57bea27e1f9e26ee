//! Finding the concepts that a glossary's rows mean.

use std::path::Path;

use foldhash::HashMap;
use lexwalk_core::io::{Row, list_items};
use lexwalk_core::{Error, Language, Result, normalise_in, split_key};

use super::Glossary;
use super::choose::{Choice, choose};
use crate::quote::excerpt;
use crate::{ConceptId, Graph, GraphBuilder, Sense, SourceReport};

/// How many of a word's senses a row can mean. No real word has so many.
const MAX_SENSES: usize = 500;
/// How many doubtful rows the report lists, and how many senses for each.
const LISTED_ROWS: usize = 1000;
const LISTED_SENSES: usize = 10;

struct Placer<'a> {
    glossary: &'a Glossary,
    graph: &'a Graph,
    builder: &'a mut GraphBuilder,
    /// The concept of each of the glossary's own words, which a relation means before any other.
    own_words: HashMap<(Language, String), ConceptId>,
    /// The lines of rows that met no concept.
    lone: Vec<u64>,
    /// The first rows that fit several senses, each with what to say of it.
    doubts: Vec<(u64, String)>,
    doubt_count: usize,
}

impl Glossary {
    /// Adds these rows to all else that was loaded, and counts them in `source`. With a `base`,
    /// `builder` holds only what is added to that.
    pub(crate) fn add_to(
        &self,
        builder: &mut GraphBuilder,
        base: Option<&Graph>,
        number: usize,
        source: &mut SourceReport,
        warnings: &mut Vec<String>,
    ) -> Result<()> {
        if self.rows.is_empty() {
            return Ok(());
        }
        if let Some(base) = base {
            builder.resume_source(number);
            if builder.sources().len() == 1 {
                return self.place_rows(base, &[], builder, source, warnings);
            }
            let mut whole = base.to_builder();
            whole.merge(builder.clone())?;
            return self.place_rows(&whole.build()?, &[], builder, source, warnings);
        }
        let unread: Vec<_> =
            self.languages().filter(|&language| !builder.keeps(language)).collect();
        // Only a built graph has ranked each word's senses.
        let graph = &std::mem::take(builder).build()?;
        *builder = graph.to_builder();
        builder.resume_source(number);
        match self.place_rows(graph, &unread, builder, source, warnings) {
            // Its rows may be placed by words that were not asked for, which must not fail a folder.
            Err(error) if !self.is_named && !unread.is_empty() => {
                *builder = graph.to_builder();
                let count = self.rows.len();
                warnings.push(format!(
                    "{error}; so its {count} rows with no id or with relations are left out"
                ));
                Ok(())
            }
            outcome => outcome,
        }
    }

    fn place_rows(
        &self,
        graph: &Graph,
        unread: &[Language],
        builder: &mut GraphBuilder,
        source: &mut SourceReport,
        warnings: &mut Vec<String>,
    ) -> Result<()> {
        let (senses, edges, words) =
            (builder.senses().len(), builder.edges().len(), builder.vocabulary().len());
        // A base lacks the words of this glossary's other rows.
        let is_base = graph.sources() != builder.sources() && builder.sources().len() == 1;
        let (own_words, lone, doubts, doubt_count) = Default::default();
        let mut placer =
            Placer { glossary: self, graph, builder, own_words, lone, doubts, doubt_count };
        if is_base {
            placer.note_rows_with_ids();
        }
        // A relation may name a later row, so every row is placed first.
        let concepts = self.rows.iter().map(|row| placer.place(row)).collect::<Result<Vec<_>>>()?;
        if let Some(language) = unread.first().filter(|_| 2 * placer.lone.len() > self.rows.len()) {
            let problem = format!(
                "most rows have no known word; to place them by their {language} words, load that language too"
            );
            return Err(Error::file(&self.path, problem));
        }
        for (row, &concept) in self.rows.iter().zip(&concepts) {
            placer.relate(row, concept)?;
        }
        let (path, mut doubts) = (self.path.display(), placer.doubts);
        let lone = "the row has no known word and no relation, so its concept has no edges";
        doubts.extend(placer.lone.iter().take(LISTED_ROWS).map(|&line| (line, lone.to_owned())));
        doubts.sort();
        warnings.extend(doubts.iter().map(|(line, doubt)| format!("{path}, line {line}: {doubt}")));
        let unlisted = placer.doubt_count + placer.lone.len() - doubts.len();
        warnings
            .extend((unlisted > 0).then(|| format!("{path}: {unlisted} more rows are in doubt")));
        source.concepts += concepts.len();
        source.joined += concepts.len();
        source.senses += builder.senses().len() - senses;
        source.relations += builder.edges().len() - edges;
        source.spellings += builder.vocabulary().len() - words;
        Ok(())
    }
}

impl<'a> Placer<'a> {
    /// Lets relations name the words of the rows that went straight into the builder.
    fn note_rows_with_ids(&mut self) {
        let words = self.builder.vocabulary();
        for sense in self.builder.senses() {
            for language in words.languages_of(sense.word) {
                let word = (language, words.spelling(sense.word).to_owned());
                self.own_words.entry(word).or_insert(sense.concept);
            }
        }
    }

    fn place(&mut self, row: &Row) -> Result<ConceptId> {
        let (glossary, id) = (self.glossary, self.glossary.id(row));
        let known = if let Some(concept) = self.builder.find_concept(id) {
            Some(concept)
        } else if let Some(word) = split_key(id) {
            let found = self.likeliest(row, Some(word));
            Some(found.ok_or_else(|| row.error(unknown(id)))?)
        } else if glossary.relations(row).next().is_some() {
            None
        } else {
            let found = self.likeliest(row, None);
            self.lone.extend(found.is_none().then(|| row.line()));
            found
        };
        let new = || self.new_concept(id, row.line());
        let concept = known.map_or_else(new, Ok).map_err(|cause| row.error(cause))?;
        glossary.describe(row, concept, self.builder).map_err(|cause| row.error(cause))?;
        for (language, word) in glossary.words(row) {
            self.own_words
                .entry((language, normalise_in(language, word).into_owned()))
                .or_insert(concept);
        }
        Ok(concept)
    }

    /// A row with no id is called by its file and line. Two folders may hold files of one name.
    fn new_concept(&mut self, id: &str, line: u64) -> Result<ConceptId> {
        if !id.is_empty() {
            return self.builder.concept(id);
        }
        let path = &self.glossary.path;
        let [folder, file] = [path.parent().and_then(Path::file_name), path.file_name()]
            .map(|name| name.unwrap_or_default().to_string_lossy());
        self.builder.new_concept(&folder, &format!("{file}:{line}"))
    }

    fn relate(&mut self, row: &Row, concept: ConceptId) -> Result<()> {
        for (relation, cell) in self.glossary.relations(row) {
            // An id may hold a comma.
            let targets = match self.builder.find_concept(cell) {
                Some(target) => vec![target],
                None => {
                    let target = |name| {
                        self.target(row, name, concept).ok_or_else(|| row.error(unknown(name)))
                    };
                    list_items(cell).map(target).collect::<Result<_>>()?
                }
            };
            for target in targets {
                self.builder.edge(concept, target, relation)?;
            }
        }
        Ok(())
    }

    /// The concept, other than `source`, that an id, a key or a bare word names.
    fn target(&mut self, row: &Row, name: &str, source: ConceptId) -> Option<ConceptId> {
        if let Some(concept) = self.builder.find_concept(name) {
            return Some(concept);
        }
        for (language, word) in self.readings(name) {
            let own = self.own_words.get(&(language, normalise_in(language, word).into_owned()));
            if let Some(&own) = own.filter(|&&own| own != source) {
                return Some(own);
            }
            let senses = self.senses((language, word)).iter().map(|sense| sense.concept);
            let candidates: Vec<_> = senses.filter(|&concept| concept != source).collect();
            if !candidates.is_empty() {
                let own = self.glossary.words(row).flat_map(|word| self.senses(word));
                let own = own.map(|sense| sense.concept).collect();
                return self.choose(row, name, &candidates, own);
            }
        }
        None
    }

    /// The words that a name in a relation's cell may be, in the order in which they are tried.
    fn readings<'n>(&self, name: &'n str) -> Vec<(Language, &'n str)> {
        let bare =
            self.glossary.languages().chain([Language::ENGLISH]).map(|language| (language, name));
        split_key(name).into_iter().chain(bare).collect()
    }

    /// The concept that most of a row's words name, among the senses of `anchor` if there is one.
    fn likeliest(&mut self, row: &Row, anchor: Option<(Language, &str)>) -> Option<ConceptId> {
        // Each concept's votes, and its place: by its earliest word, then by its rank there.
        let mut votes = HashMap::<ConceptId, (usize, usize)>::default();
        let mut first_known = "";
        for (position, word) in anchor.into_iter().chain(self.glossary.words(row)).enumerate() {
            for sense in self.senses(word) {
                let place = votes.len();
                first_known = if place == 0 { word.1 } else { first_known };
                if anchor.is_none() || position == 0 || votes.contains_key(&sense.concept) {
                    votes.entry(sense.concept).or_insert((0, place)).0 += 1;
                }
            }
        }
        let most = votes.values().map(|vote| vote.0).max()?;
        let mut tied: Vec<_> = votes.keys().copied().filter(|own| votes[own].0 == most).collect();
        tied.sort_by_key(|concept| votes[concept].1);
        self.choose(row, first_known, &tied, Vec::new())
    }

    /// The sense of `name` that fits `context` and the row's other relations and definitions.
    fn choose(
        &mut self,
        row: &Row,
        name: &str,
        candidates: &[ConceptId],
        mut context: Vec<ConceptId>,
    ) -> Option<ConceptId> {
        let (glossary, graph) = (self.glossary, self.graph);
        let others = glossary
            .relations(row)
            .flat_map(|(_, cell)| list_items(cell))
            .filter(|&other| other != name);
        for other in others.take(LISTED_SENSES) {
            let senses = self.readings(other).into_iter().flat_map(|word| self.senses(word));
            context.extend(senses.map(|sense| sense.concept).chain(graph.find_concept(other)));
        }
        let texts: Vec<_> = glossary.definitions(row).collect();
        let Choice { concept, is_doubtful } =
            choose(graph, candidates, context.into_iter(), &texts)?;
        self.doubt_count += usize::from(is_doubtful);
        if is_doubtful && self.doubts.len() < LISTED_ROWS {
            let others = candidates.iter().filter(|&&other| other != concept).take(LISTED_SENSES);
            let others: Vec<&str> = others.map(|&other| graph.id(other)).collect();
            let gloss =
                graph.definitions(concept).next().map(|(_, text)| format!(" ({})", excerpt(text)));
            let (name, id, count) = (excerpt(name), graph.id(concept), candidates.len());
            let (gloss, others) = (gloss.unwrap_or_default(), others.join(", "));
            let doubt = format!(
                "{name} fits {count} senses, and was taken as {id}{gloss}; for another, write its id: {others}"
            );
            self.doubts.push((row.line(), doubt));
        }
        Some(concept)
    }

    fn senses(&self, (language, word): (Language, &str)) -> &'a [Sense] {
        let word = self.graph.vocabulary().find(language, &normalise_in(language, word));
        let senses = word.map_or(&[][..], |word| self.graph.senses(word));
        &senses[..senses.len().min(MAX_SENSES)]
    }
}

fn unknown(name: &str) -> String {
    format!("{} is neither a concept's id nor a word of the loaded languages", excerpt(name))
}
