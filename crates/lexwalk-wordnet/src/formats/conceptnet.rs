//! ConceptNet's assertions file.

use lexwalk_core::io::{Row, Table};
use lexwalk_core::{Language, Result};
use serde::Deserialize;

use crate::ConceptId;
use crate::reading::{Part, Tags};

/// A node, cut to its term: `/c/en/test` for `/c/en/test/n/wikt/en_1`. Few assertions name a
/// sense, and the sources number senses differently.
#[derive(Clone, Copy, Debug)]
struct Term<'a> {
    id: &'a str,
    language: Language,
    word: &'a str,
}

#[derive(Deserialize)]
struct Details {
    weight: f32,
}

pub(super) fn read(table: &mut Table<'_>, part: &mut Part) -> Result<()> {
    part.source.name = "ConceptNet".to_owned();
    part.source.licence = "CC BY-SA 4.0".to_owned();
    part.source.url = "https://conceptnet.io".to_owned();
    while let Some(row) = table.next_row()? {
        part.at(row.line());
        let Some(relation) = row.cell(1).strip_prefix("/r/").filter(|_| row.len() >= 5) else {
            return Err(
                row.error("an assertion has five cells: id, /r/relation, start, end and JSON")
            );
        };
        if relation == "ExternalURL" {
            part.skip("links to other sites", row.cell(3));
        } else if relation.starts_with("Not") {
            part.skip("negative assertions", row.cell(0));
        } else if let [Some(start), Some(end)] = [2, 3].map(|at| term(row.cell(at), &mut part.tags))
        {
            // Most assertions pass through English, so its terms stay even when its words do not.
            let is_wanted = |term: Term<'_>| {
                part.builder.keeps(term.language) || term.language == Language::ENGLISH
            };
            if is_wanted(start) && is_wanted(end) {
                let weight = weight(row)?;
                add(part, relation, [start, end], weight).map_err(|cause| row.error(cause))?;
            }
        } else {
            part.skip("assertions with an end in no known language", row.cell(0));
        }
    }
    Ok(())
}

fn term<'a>(node: &'a str, tags: &mut Tags) -> Option<Term<'a>> {
    let mut pieces = node.strip_prefix("/c/")?.split('/');
    let (tag, word) = (pieces.next()?, pieces.next()?);
    let id = &node[.."/c/".len() + tag.len() + 1 + word.len()];
    Some(Term { id, language: tags.language(tag)?, word })
}

fn weight(row: &Row) -> Result<f32> {
    let details = serde_json::from_str::<Details>(row.cell(4));
    Ok(details.map_err(|_| row.error("the fifth cell is not JSON with a weight"))?.weight)
}

fn add(part: &mut Part, relation: &str, [start, end]: [Term<'_>; 2], weight: f32) -> Result<()> {
    if weight <= 0.0 {
        part.skip("negative assertions", start.id);
        return Ok(());
    } else if relation == "FormOf" && start.language == end.language {
        return part.builder.form(start.language, start.word, end.word);
    }
    let (first, second) = (concept(part, start)?, concept(part, end)?);
    let has_both_words = part.builder.keeps(start.language) && part.builder.keeps(end.language);
    if relation != "Synonym" || first == second || !has_both_words {
        return part.builder.weighted_edge(first, second, relation, weight);
    }
    // Synonyms and translations are mined from words that share a concept. Terms have many senses,
    // so merging them would chain unrelated words: each pair gets a concept between its terms.
    let pair =
        part.builder.concept(&format!("{}={}", start.id.min(end.id), start.id.max(end.id)))?;
    for (term, concept) in [(start, first), (end, second)] {
        part.label(pair, term.language, term.word)?;
        part.builder.weighted_edge(pair, concept, relation, weight)?;
    }
    Ok(())
}

fn concept(part: &mut Part, term: Term<'_>) -> Result<ConceptId> {
    let before = part.builder.concepts();
    let concept = part.builder.concept(term.id)?;
    if concept.index() == before {
        part.label(concept, term.language, term.word)?;
    }
    Ok(concept)
}
