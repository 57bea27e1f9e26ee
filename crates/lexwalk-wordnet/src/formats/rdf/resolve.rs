//! Turning a file's statements into words, definitions and edges of its concepts.

use std::collections::{BTreeMap, BTreeSet};

use foldhash::{HashMap, HashSet};
use lexwalk_core::{Error, Language, Result, SparseRows};

use super::dbpedia;
use super::predicates::{self, NodeRole, TextRole};
use super::statements::evidence::{IN_TAXONOMY, LEXICAL};
use super::statements::{Link, Statements, Text, UNUSED};
use crate::ConceptId;
use crate::reading::{Ilis, Part};

/// The longest chain is form, entry, sense, concept.
const LONGEST_CHAIN: usize = 3;
/// Real chains are walked a few times for each of their links.
const STEPS_PER_LINK: usize = 256;

const NO_CONCEPT: &str = "labels and definitions of things that are not concepts";
const NO_ENDS: &str = "links that do not join two concepts";

struct Resolver<'a> {
    part: &'a mut Part,
    file: &'a Statements,
    is_concept: &'a [bool],
    /// The concept of each node that has needed one.
    concepts: Vec<Option<ConceptId>>,
    /// The node that each sense refers to.
    references: HashMap<u32, u32>,
    /// For each entry, form, sense, label or note, the nodes that get its text.
    receivers: SparseRows<u32>,
    /// What each note is to its receivers.
    notes: HashMap<u32, TextRole>,
    steps_left: usize,
    ilis: Ilis,
}

/// Fills a part, and gives the ILIs of its concepts.
pub(super) fn fill(
    part: &mut Part,
    file: &Statements,
    is_concept: &[bool],
    asked: &[Language],
) -> Result<Ilis> {
    let (mut references, mut notes, mut passes) =
        (HashMap::default(), HashMap::default(), Vec::new());
    for &Link { subject, object, role, .. } in &file.links {
        let (from, to) = match role {
            NodeRole::Gives | NodeRole::SenseOf => (subject, object),
            NodeRole::Takes | NodeRole::HasSense | NodeRole::Note(_) => (object, subject),
            _ => continue,
        };
        passes.push((from as usize, to));
        match role {
            NodeRole::SenseOf | NodeRole::HasSense => _ = references.insert(from, to),
            NodeRole::Note(role) => _ = notes.insert(from, role),
            _ => {}
        }
    }
    let mut receivers = SparseRows::group(file.nodes.len(), passes.iter().copied());
    receivers.merge_by_key(|&node| node, |_, _| {});
    let (concepts, ilis) = (vec![None; file.nodes.len()], Ilis::default());
    let steps_left = STEPS_PER_LINK * (passes.len() + file.texts.len());
    let mut resolver = Resolver {
        part,
        file,
        is_concept,
        concepts,
        references,
        receivers,
        notes,
        steps_left,
        ilis,
    };
    resolver.add_texts(asked)?;
    resolver.add_links()?;
    Ok(resolver.ilis)
}

impl Resolver<'_> {
    fn add_texts(&mut self, asked: &[Language]) -> Result<()> {
        let texts = self.file.texts.iter().zip(self.file.strings.iter());
        // A text tagged `mul` serves each language in which its node has no label.
        let shared: HashSet<u32> = texts
            .clone()
            .filter(|(text, _)| text.language.is_none())
            .map(|(text, _)| text.node)
            .collect();
        let (mut languages, mut labelled) =
            (BTreeSet::from_iter(asked.iter().copied()), HashSet::default());
        for (text, _) in texts.clone().filter(|_| !shared.is_empty()) {
            languages.extend(text.language.filter(|_| asked.is_empty()));
            if shared.contains(&text.node)
                && matches!(text.role, TextRole::Label | TextRole::PreferredLabel)
            {
                labelled.insert((text.node, text.language));
            }
        }
        for (&text, string) in texts {
            self.part.at(text.line);
            if let Some(language) = text.language {
                self.add_text(text, language, string)?;
                continue;
            } else if languages.is_empty() {
                self.part.skip("labels for all languages, where no language is named", string);
            }
            for &language in
                languages.iter().filter(|&&own| !labelled.contains(&(text.node, Some(own))))
            {
                self.add_text(text, language, string)?;
            }
        }
        Ok(())
    }

    fn add_text(
        &mut self,
        Text { node, role, .. }: Text,
        language: Language,
        text: &str,
    ) -> Result<()> {
        let (nodes, role) = match role {
            TextRole::Spelling => (self.follow(node)?, role),
            TextRole::Value => match self.notes.get(&node) {
                Some(&role) => (self.receivers.row(node as usize).to_vec(), role),
                None => (Vec::new(), role),
            },
            _ => (vec![node], role),
        };
        let mut is_used = false;
        for node in nodes {
            let Some(concept) = self.concept(node)? else { continue };
            is_used = true;
            match role {
                TextRole::Definition => self.part.builder.definition(concept, language, text)?,
                TextRole::Example => self.part.builder.example(concept, language, text)?,
                _ if dbpedia::title(self.file.nodes.get(node)).is_some() => {
                    self.part.label(concept, language, dbpedia::without_qualifier(text))?;
                }
                _ => self.part.label(concept, language, text)?,
            }
        }
        if !is_used {
            self.part.skip(NO_CONCEPT, text);
        }
        Ok(())
    }

    /// The nodes that a form's or a label's words reach.
    fn follow(&mut self, start: u32) -> Result<Vec<u32>> {
        let (mut pending, mut reached) = (vec![(start, 0)], Vec::new());
        while let Some((node, depth)) = pending.pop() {
            self.steps_left = self.steps_left.checked_sub(1).ok_or_else(|| {
                let expected = format_args!("at most {STEPS_PER_LINK} for each link");
                Error::parameter(
                    "the number of paths from forms to concepts",
                    "too great",
                    expected,
                )
            })?;
            if self.file.evidence[node as usize] & LEXICAL == 0 {
                reached.push(node);
            } else if depth < LONGEST_CHAIN {
                pending.extend(
                    self.receivers.row(node as usize).iter().map(|&next| (next, depth + 1)),
                );
            }
        }
        Ok(reached)
    }

    fn add_links(&mut self) -> Result<()> {
        let file = self.file;
        let names: Vec<&str> = file.predicates.iter().map(predicates::relation).collect();
        // For each node that stands for a relation: its first line, its ends and its kind.
        let mut reified = BTreeMap::<u32, (u64, Vec<u32>, Option<&str>)>::new();
        for &Link { line, subject, predicate, object, role } in &file.links {
            self.part.at(line);
            let is_taxon = || file.evidence[object as usize] & IN_TAXONOMY != 0;
            let has_licence = !self.part.source.licence.is_empty();
            match role {
                NodeRole::Semantic | NodeRole::Other | NodeRole::Subclass | NodeRole::SameAs => {
                    self.edge([subject, object], names[predicate as usize])?;
                }
                NodeRole::Type if is_taxon() => {
                    self.edge([subject, object], names[predicate as usize])?
                }
                NodeRole::Licence if !has_licence && !self.is_concept[subject as usize] => {
                    self.part.source.licence = file.nodes.get(object).to_owned();
                }
                NodeRole::Type | NodeRole::Licence => {
                    self.part.skip(UNUSED, file.predicates.get(predicate))
                }
                NodeRole::End => {
                    reified.entry(subject).or_insert((line, Vec::new(), None)).1.push(object)
                }
                NodeRole::Category => {
                    let kind = predicates::relation(file.nodes.get(object));
                    reified.entry(subject).or_insert((line, Vec::new(), None)).2 = Some(kind);
                }
                // A concept that a sense refers to is kept, though it may have no word here.
                NodeRole::SenseOf | NodeRole::HasSense => {
                    self.concept(if role == NodeRole::SenseOf { object } else { subject })?;
                }
                _ => {}
            }
        }
        for (line, mut ends, kind) in reified.into_values() {
            self.part.at(line);
            ends.sort_unstable();
            ends.dedup();
            match ends[..] {
                [first, second] => self.edge([first, second], kind.unwrap_or("related"))?,
                _ => self.part.skip(NO_ENDS, kind.unwrap_or("related")),
            }
        }
        Ok(())
    }

    fn edge(&mut self, ends: [u32; 2], relation: &str) -> Result<()> {
        if ends.iter().all(|&end| self.is_concept[self.meaning(end) as usize])
            && let (Some(first), Some(second)) = (self.concept(ends[0])?, self.concept(ends[1])?)
        {
            return self.part.builder.edge(first, second, relation);
        }
        self.part.skip(NO_ENDS, relation);
        Ok(())
    }

    /// The node itself or, for a sense, the node that it refers to.
    fn meaning(&self, node: u32) -> u32 {
        self.references.get(&node).copied().unwrap_or(node)
    }

    /// The concept that a node means, which is added if it is new.
    fn concept(&mut self, node: u32) -> Result<Option<ConceptId>> {
        let node = self.meaning(node);
        let known = self.concepts[node as usize];
        if known.is_some() || !self.is_concept[node as usize] {
            return Ok(known);
        }
        let name = self.file.nodes.get(node);
        // The parser's names for blank nodes change from run to run.
        let concept = if name.starts_with("_:") {
            self.part.builder.concept(&format!("{}#_:{node}", self.part.path.display()))?
        } else {
            self.part.builder.concept(name)?
        };
        if let Some(ili) = self.file.ilis.get(&node).map(String::as_str).or(Ilis::in_iri(name)) {
            self.ilis.set(concept, ili)?;
        }
        if let Some((tag, title)) = dbpedia::title(name)
            && let Some(language) = self.part.tags.language(tag)
        {
            self.part.label(concept, language, dbpedia::without_qualifier(&title))?;
        }
        self.concepts[node as usize] = Some(concept);
        Ok(Some(concept))
    }
}
