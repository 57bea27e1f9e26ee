//! The statements of a file that may matter, with their nodes numbered.

use foldhash::HashMap;
use lexwalk_core::{Language, Names, Result, Strings};

use super::dbpedia;
use super::parse::Statement;
use super::predicates::{self, Class, NodeRole, TextRole};
use crate::reading::{Ilis, Part};

/// What statements show of a node, as bits.
pub(super) mod evidence {
    /// Its class, its ILI or a sense says that it is a concept.
    pub(crate) const DECLARED: u8 = 1;
    /// It has a semantic relation, or is one of DBpedia's resources or Wikidata's items.
    pub(crate) const RELATED: u8 = 2;
    pub(crate) const LABELLED: u8 = 4;
    /// It has a label of the kind that only concepts have.
    pub(crate) const PREFERRED: u8 = 8;
    /// It is a scheme, a note or the like.
    pub(crate) const METADATA: u8 = 16;
    /// It is a lexical entry, form, sense or label.
    pub(crate) const LEXICAL: u8 = 32;
    /// It has a superclass or a subclass.
    pub(crate) const IN_TAXONOMY: u8 = 64;
    /// It has a class of an unknown vocabulary.
    pub(crate) const TYPED: u8 = 128;
}
use evidence::*;

/// The reason for which most statements are skipped.
pub(super) const UNUSED: &str = "statements that give no word, definition or relation";

/// A statement between two nodes.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub(super) line: u64,
    pub(super) subject: u32,
    pub(super) predicate: u32,
    pub(super) object: u32,
    pub(super) role: NodeRole,
}

/// A statement whose object is a text in a language that is wanted.
#[derive(Clone, Copy)]
pub(super) struct Text {
    pub(super) line: u64,
    pub(super) node: u32,
    /// `None` for the tag `mul`, which stands for every language.
    pub(super) language: Option<Language>,
    pub(super) role: TextRole,
}

#[derive(Default)]
pub(super) struct Statements {
    pub(super) nodes: Names,
    /// The [`evidence`] on each node.
    pub(super) evidence: Vec<u8>,
    pub(super) predicates: Names,
    roles: Vec<(NodeRole, TextRole)>,
    pub(super) links: Vec<Link>,
    pub(super) texts: Vec<Text>,
    /// Alongside `texts`.
    pub(super) strings: Strings,
    pub(super) ilis: HashMap<u32, String>,
    /// Whether it labels any node, in any language.
    pub(super) has_labels: bool,
    /// Whether it has the classes or relations of a thesaurus or a wordnet.
    pub(super) is_thesaurus: bool,
    /// Dumps are grouped by subject, which spares most look-ups.
    last_subject: u32,
}

impl Statements {
    pub(super) fn add(&mut self, statement: Statement<'_>, part: &mut Part) -> Result<()> {
        let Statement { subject, predicate, object, tag, .. } = statement;
        let number = self.predicates.add(predicate)?;
        if number as usize == self.roles.len() {
            self.roles.push((predicates::node_role(predicate), predicates::text_role(predicate)));
        }
        let (node_role, text_role) = self.roles[number as usize];
        let node = tag.is_none().then_some(object);
        if !is_valid(subject) || !node.is_none_or(is_valid) {
            part.skip("statements with an invalid IRI or language tag", subject);
            return Ok(());
        }
        let is_used = !predicates::leaves_wikidata(subject, predicate, node)
            && match tag {
                None => self.add_link(statement, number, node_role)?,
                Some(tag) => self.add_text(statement, tag, text_role, part)?,
            };
        if !is_used {
            part.skip(UNUSED, predicate);
        }
        Ok(())
    }

    /// Whether the statement may give a word, a definition or a relation.
    fn add_link(
        &mut self,
        statement: Statement<'_>,
        predicate: u32,
        role: NodeRole,
    ) -> Result<bool> {
        let Statement { line, subject, object, .. } = statement;
        if let (NodeRole::Ili | NodeRole::SameAs, Some(ili)) = (role, Ilis::in_iri(object)) {
            return self.add_ili(subject, ili);
        }
        let (of_subject, of_object) = match role {
            NodeRole::Ignored | NodeRole::Ili => return Ok(false),
            NodeRole::Metadata => return self.node(object, METADATA).map(|_| false),
            NodeRole::Type => match predicates::class(object) {
                Class::Concepts => {
                    self.is_thesaurus = true;
                    return self.subject(subject, DECLARED).map(|_| false);
                }
                Class::Metadata => return self.subject(subject, METADATA).map(|_| false),
                Class::Ignored => return Ok(false),
                Class::Unknown => (TYPED, 0),
            },
            NodeRole::Semantic | NodeRole::End => {
                (if role == NodeRole::End { METADATA } else { RELATED }, RELATED)
            }
            NodeRole::Subclass => (IN_TAXONOMY, IN_TAXONOMY),
            NodeRole::Gives => (LEXICAL, DECLARED),
            NodeRole::Takes => (LABELLED | PREFERRED, LEXICAL),
            NodeRole::SenseOf => (LEXICAL, DECLARED),
            NodeRole::HasSense => (DECLARED, LEXICAL),
            NodeRole::Note(_) => (0, METADATA),
            NodeRole::Other | NodeRole::SameAs | NodeRole::Category | NodeRole::Licence => (0, 0),
        };
        self.is_thesaurus |= role == NodeRole::Semantic;
        let (subject, object) = (self.subject(subject, of_subject)?, self.node(object, of_object)?);
        self.links.push(Link { line, subject, predicate, object, role });
        Ok(true)
    }

    /// Whether the statement may give a word or a definition.
    fn add_text(
        &mut self,
        statement: Statement<'_>,
        tag: &str,
        role: TextRole,
        part: &mut Part,
    ) -> Result<bool> {
        let Statement { line, subject, object: text, .. } = statement;
        let evidence = match role {
            TextRole::Ili if Ilis::is_standard(text) => return self.add_ili(subject, text),
            TextRole::Ili | TextRole::Ignored => return Ok(false),
            TextRole::Label | TextRole::Synonym => LABELLED,
            TextRole::PreferredLabel => LABELLED | PREFERRED,
            TextRole::Spelling => LEXICAL,
            TextRole::Definition | TextRole::Example | TextRole::Value => 0,
        };
        self.has_labels |= evidence != 0;
        let node = self.subject(subject, evidence)?;
        let language = match (tag, part.tags.language(tag)) {
            ("mul", _) => None,
            (_, Some(language)) if part.builder.keeps(language) => Some(language),
            (_, Some(_)) => return Ok(true),
            ("", None) => {
                part.skip("labels and definitions with no language tag", text);
                return Ok(true);
            }
            (_, None) => {
                part.skip("labels and definitions in a language with no ISO code", tag);
                return Ok(true);
            }
        };
        self.texts.push(Text { line, node, language, role });
        self.strings.push(text);
        Ok(true)
    }

    fn add_ili(&mut self, subject: &str, ili: &str) -> Result<bool> {
        let node = self.subject(subject, DECLARED)?;
        Ok(self.ilis.entry(node).or_insert_with(|| ili.to_owned()) == ili)
    }

    fn subject(&mut self, name: &str, evidence: u8) -> Result<u32> {
        if self.nodes.is_empty() || self.nodes.get(self.last_subject) != name {
            self.last_subject = self.node(name, 0)?;
        }
        self.evidence[self.last_subject as usize] |= evidence;
        Ok(self.last_subject)
    }

    fn node(&mut self, name: &str, evidence: u8) -> Result<u32> {
        let node = self.nodes.add(name)?;
        if node as usize == self.evidence.len() {
            let is_known = predicates::is_wikidata_item(name)
                || dbpedia::title(name).is_some()
                || Ilis::in_iri(name).is_some();
            let other = if predicates::is_vocabulary(name) { METADATA } else { 0 };
            self.evidence.push(if is_known { RELATED } else { other });
        }
        self.evidence[node as usize] |= evidence;
        Ok(node)
    }
}

/// Whether a node's name has none of the characters that no IRI may hold.
fn is_valid(name: &str) -> bool {
    let is_invalid = |byte| {
        matches!(byte, 0..=b' ' | b'<' | b'>' | b'"' | b'{' | b'}' | b'|' | b'^' | b'`' | b'\\')
    };
    // Folding, unlike stopping at the first, compiles to vector instructions.
    !name.is_empty() && !name.bytes().fold(false, |found, byte| found | is_invalid(byte))
}
