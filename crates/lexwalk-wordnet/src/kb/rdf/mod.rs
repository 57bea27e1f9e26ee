//! N-Triples and N-Quads: DBpedia, Wikidata, SKOS thesauri and wordnets in RDF.

mod dbpedia;
mod lexical;
mod parse;
mod predicates;

use std::path::Path;

use lexical::Lexical;
use lexwalk_core::io::Lines;
use lexwalk_core::{Error, Language, Result};
use parse::{Object, Statement};
use predicates::{NodeRole, TextRole};

use super::tags::{Tags, add_label};
use crate::ConceptId;
use crate::formats::Part;
use lexwalk_core::Names;
use lexwalk_core::double_buffer;

/// Whether a line starts with a subject and a predicate.
pub(crate) fn is_statement(line: &str) -> bool {
    let after_iri = line.strip_prefix('<').and_then(|rest| rest.split_once('>'));
    let after_blank = || line.strip_prefix("_:")?.split_once([' ', '\t']);
    let predicate = after_iri
        .or_else(after_blank)
        .and_then(|(_, rest)| rest.trim_start().strip_prefix('<')?.split_once('>'));
    predicate
        .is_some_and(|(iri, _)| iri.contains(':') && !iri.contains(' ') && !iri.starts_with('/'))
        && !line.ends_with('>')
}

pub(crate) fn is_turtle(lines: &[&str]) -> bool {
    let directives = ["@prefix ", "@base ", "PREFIX ", "BASE "];
    lines.first().is_some_and(|line| {
        directives.iter().any(|word| line.starts_with(word)) && line.contains('<')
    })
}

pub(crate) fn read(mut lines: Lines<'_>, part: &mut Part) -> Result<()> {
    let (path, empty) = (&lines.path().to_owned(), part.builder.clone());
    let mut reader = Reader { part, path, state: State::default() };
    let (mut names, mut roles) = (Names::default(), Vec::new());
    double_buffer(
        |blocks: &mut Vec<_>| {
            Ok(parse::next_batch(&mut lines)?.map(|next| *blocks = next).is_some())
        },
        |blocks| {
            for block in blocks {
                for line in &block.invalid_lines {
                    let reason = "statements with an invalid IRI or language tag";
                    reader.part.skipped.add(reason, format_args!("line {line}"));
                }
                for statement in block.statements() {
                    let mut add = || {
                        let number = names.add(statement.predicate)? as usize;
                        if number == roles.len() {
                            roles.push(predicates::roles(statement.predicate));
                        }
                        reader.add(&statement, &roles[number])
                    };
                    add().map_err(|cause| Error::line(path, statement.line, cause))?;
                }
            }
            Ok(())
        },
    )?;
    reader.state.lexical.resolve(reader.part, empty).map_err(|cause| Error::file(path, cause))
}

struct Reader<'a> {
    part: &'a mut Part,
    path: &'a Path,
    state: State,
}

#[derive(Default)]
struct State {
    tags: Tags,
    lexical: Lexical,
    /// Dumps are grouped by subject, which spares most look-ups.
    last_subject: (String, ConceptId),
}

impl Reader<'_> {
    fn add(&mut self, statement: &Statement<'_>, roles: &(NodeRole, TextRole)) -> Result<()> {
        let Statement { subject, predicate, object, .. } = *statement;
        let is_used = !predicates::describes_page(subject, predicate)
            && match object {
                Object::Node(node) => self.add_link(subject, predicate, node, &roles.0)?,
                Object::Text { text, tag } => self.add_text(subject, text, tag, roles.1)?,
            };
        if !is_used {
            self.part
                .skipped
                .add("statements that give no word, definition or relation", predicate);
        }
        Ok(())
    }

    /// Whether the statement has a meaning here.
    fn add_link(
        &mut self,
        subject: &str,
        predicate: &str,
        object: &str,
        role: &NodeRole,
    ) -> Result<bool> {
        if *role == NodeRole::Licence {
            if self.part.source.licence.is_empty() {
                object.clone_into(&mut self.part.source.licence);
            }
            return Ok(true);
        } else if *role == NodeRole::Ignored || !predicates::is_concept(predicate, object) {
            return Ok(false);
        }
        let (subject, object) = (self.subject(subject)?, self.node(object)?);
        let lexical = &mut self.state.lexical;
        match role {
            NodeRole::Edge(relation) => self.part.builder.edge(subject, object, relation)?,
            NodeRole::Gives => lexical.pass_words(subject, object),
            NodeRole::Takes => lexical.pass_words(object, subject),
            NodeRole::SenseOf => lexical.add_sense(subject, object),
            NodeRole::HasSense => lexical.add_sense(object, subject),
            NodeRole::Licence | NodeRole::Ignored => {}
        }
        Ok(true)
    }

    /// Whether the statement has a meaning here.
    fn add_text(&mut self, subject: &str, text: &str, tag: &str, role: TextRole) -> Result<bool> {
        if role == TextRole::Ignored {
            return Ok(false);
        }
        let Some(language) = self.language(tag, text) else { return Ok(true) };
        let concept = self.subject(subject)?;
        match role {
            TextRole::Label if dbpedia::title(subject).is_some() => {
                add_label(self.part, concept, language, dbpedia::without_qualifier(text))?;
            }
            TextRole::Label => add_label(self.part, concept, language, text)?,
            TextRole::Spelling => self.state.lexical.add_spelling(concept, language, text),
            TextRole::Definition => self.part.builder.definition(concept, language, text)?,
            TextRole::Example => self.part.builder.example(concept, language, text)?,
            TextRole::Ignored => {}
        }
        Ok(true)
    }

    /// The language of a text, if it is known and wanted.
    fn language(&mut self, tag: &str, text: &str) -> Option<Language> {
        let language = self.state.tags.language(tag);
        if tag.is_empty() {
            self.part.skipped.add("labels and definitions with no language tag", text);
        } else if language.is_none() {
            self.part.skipped.add("labels and definitions in a language with no ISO code", tag);
        }
        language.filter(|&language| self.part.builder.keeps(language))
    }

    fn subject(&mut self, name: &str) -> Result<ConceptId> {
        if self.state.last_subject.0 != name {
            self.state.last_subject.1 = self.node(name)?;
            name.clone_into(&mut self.state.last_subject.0);
        }
        Ok(self.state.last_subject.1)
    }

    fn node(&mut self, name: &str) -> Result<ConceptId> {
        if name.starts_with("_:") {
            // A blank node's name holds only within its file.
            return self.part.builder.concept(&format!("{}#{name}", self.path.display()));
        }
        let before = self.part.builder.concepts();
        let concept = self.part.builder.concept(name)?;
        if concept.index() == before
            && let Some((tag, title)) = dbpedia::title(name)
            && let Some(language) = self.state.tags.language(tag)
        {
            add_label(self.part, concept, language, dbpedia::without_qualifier(&title))?;
        }
        Ok(concept)
    }
}
