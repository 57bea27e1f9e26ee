//! Finding the concepts that a glossary's rows mean.

use std::cmp::Reverse;
use std::path::Path;

use foldhash::HashMap;
use lexwalk_core::io::Row;
use lexwalk_core::{Error, Language, Result, normalise_in, split_key};

use super::{Glossary, items};
use crate::quote::excerpt;
use crate::{ConceptId, Graph, GraphBuilder, Sense, SourceReport};

/// How many of a word's senses a row can mean. No real word has so many.
const MOST_SENSES: usize = 500;

struct Placer<'a> {
    glossary: &'a Glossary,
    graph: &'a Graph,
    builder: &'a mut GraphBuilder,
    /// The concept of each of the glossary's own words, which a relation means before any other.
    own_words: HashMap<(Language, String), ConceptId>,
    /// The lines of rows that met no concept.
    lone: Vec<u64>,
    /// The lines of rows that met several.
    guessed: Vec<u64>,
}

impl Glossary {
    /// Adds these rows to all else that was loaded, and counts them in `source`.
    pub(crate) fn add_to(
        &self,
        builder: &mut GraphBuilder,
        number: usize,
        source: &mut SourceReport,
        warnings: &mut Vec<String>,
    ) -> Result<()> {
        let unread: Vec<_> =
            self.languages().filter(|&language| !builder.keeps(language)).collect();
        // Only a built graph has ranked each word's senses.
        let graph = &std::mem::take(builder).build()?;
        *builder = graph.to_builder();
        builder.resume_source(number);
        let (senses, edges, words) =
            (builder.senses().len(), builder.edges().len(), builder.vocabulary().len());
        let (own_words, lone, guessed) = Default::default();
        let mut placer = Placer { glossary: self, graph, builder, own_words, lone, guessed };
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
        for (lines, what) in [
            (placer.lone, "have no known word and no relation, so their concepts have no edges"),
            (placer.guessed, "fit several senses, and were put on the likeliest"),
        ] {
            let (path, count) = (self.path.display(), lines.len());
            warnings.extend(
                lines
                    .first()
                    .map(|line| format!("{path}: {count} rows, such as line {line}, {what}")),
            );
        }
        source.concepts += concepts.len();
        source.joined += concepts.len();
        source.senses += builder.senses().len() - senses;
        source.relations += builder.edges().len() - edges;
        source.spellings += builder.vocabulary().len() - words;
        Ok(())
    }
}

impl<'a> Placer<'a> {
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
                    let target =
                        |name| self.target(name, concept).ok_or_else(|| row.error(unknown(name)));
                    items(cell).map(target).collect::<Result<_>>()?
                }
            };
            for target in targets {
                self.builder.edge(concept, target, relation)?;
            }
        }
        Ok(())
    }

    /// The concept, other than `source`, that an id, a key or a bare word names.
    fn target(&self, name: &str, source: ConceptId) -> Option<ConceptId> {
        let bare =
            self.glossary.languages().chain([Language::ENGLISH]).map(|language| (language, name));
        let mut readings = split_key(name).into_iter().chain(bare);
        self.builder.find_concept(name).or_else(|| {
            readings.find_map(|(language, word)| {
                let own = self
                    .own_words
                    .get(&(language, normalise_in(language, word).into_owned()))
                    .copied();
                let known = self.senses((language, word)).iter().map(|sense| sense.concept);
                own.into_iter().chain(known).find(|&concept| concept != source)
            })
        })
    }

    /// The concept that most of a row's words name, among the senses of `anchor` if there is one.
    /// Ties go to the earliest word's likeliest sense.
    fn likeliest(&mut self, row: &Row, anchor: Option<(Language, &str)>) -> Option<ConceptId> {
        let mut votes = HashMap::<ConceptId, (usize, Reverse<(usize, u32)>)>::default();
        for (position, word) in anchor.into_iter().chain(self.glossary.words(row)).enumerate() {
            for sense in self.senses(word) {
                if anchor.is_none() || position == 0 || votes.contains_key(&sense.concept) {
                    votes.entry(sense.concept).or_insert((0, Reverse((position, sense.rank)))).0 +=
                        1;
                }
            }
        }
        let (&concept, best) = votes.iter().max_by_key(|(_, vote)| **vote)?;
        if votes.values().filter(|vote| vote.0 == best.0).count() > 1 {
            self.guessed.push(row.line());
        }
        Some(concept)
    }

    fn senses(&self, (language, word): (Language, &str)) -> &'a [Sense] {
        let word = self.graph.vocabulary().find(language, &normalise_in(language, word));
        let senses = word.map_or(&[][..], |word| self.graph.senses(word));
        &senses[..senses.len().min(MOST_SENSES)]
    }
}

fn unknown(name: &str) -> String {
    format!("{} is neither a concept's id nor a word of the loaded languages", excerpt(name))
}
