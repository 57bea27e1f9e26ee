//! UKB's text graphs and dictionaries.

use std::path::Path;

use lexwalk_core::io::Lines;
use lexwalk_core::{Error, Language, Names, Result};

use crate::ConceptId;
use crate::quote::excerpt;
use crate::reading::{DataLines, EdgeBatch, Offset, Part, Problem};

/// Any English dictionary of some size has most of these words, and no other language's does.
const ENGLISH: [&str; 8] = ["water", "have", "make", "thing", "woman", "good", "child", "year"];

pub(super) fn is_edge(row: &str) -> bool {
    let has = |key| row.split_ascii_whitespace().any(|field| field.starts_with(key));
    has("u:") && has("v:")
}

/// A concept of a dictionary entry, and its weight if it has one. Ids may hold colons.
fn weighted(field: &str) -> (&str, Option<f32>) {
    let parsed = field.rsplit_once(':').map(|(id, weight)| (id, weight.parse::<f32>()));
    match parsed {
        Some((id, Ok(weight))) if weight.is_finite() && !id.is_empty() => (id, Some(weight)),
        _ => (field, None),
    }
}

/// Whether this is a headword and then concepts. Prose is too, unless they look like ids.
fn is_entry(row: &str) -> bool {
    let mut concepts = row.split_ascii_whitespace().skip(1).map(weighted).peekable();
    concepts.peek().is_some()
        && concepts.all(|(id, weight)| weight.is_some() || Offset::ending(id).is_some())
}

/// Whether this is an entry that could not be a row of a CSV file.
pub(super) fn is_sure_entry(row: &str) -> bool {
    !row.contains([',', ';']) && is_entry(row)
}

fn concept(part: &mut Part, id: &str) -> Result<ConceptId> {
    match Offset::bare(id) {
        Some(offset) => part.concept_at(offset),
        None => part.builder.concept(id),
    }
}

pub(super) fn read_graph(lines: Lines<'_>, mut part: Part) -> Result<Part> {
    let mut rows = DataLines::new(lines, is_edge);
    EdgeBatch::add_all(&mut part, |batch| {
        rows.read_while(|line, row| push_edge(batch, line, row).map(|()| batch.has_room()))
    })?;
    rows.finish(&mut part);
    for concept in (0..part.builder.concepts() as u32).map(ConceptId) {
        if let Some(offset) = Offset::bare(part.builder.ids().get(concept.0)) {
            part.builder.part_of_speech(concept, offset.class)?;
        }
    }
    Ok(part)
}

fn push_edge(batch: &mut EdgeBatch, line: u64, row: &str) -> Result<(), Problem> {
    let [mut from, mut to, mut kind, mut source] = [None; 4];
    let mut weight = 1.0;
    for field in row.split_ascii_whitespace() {
        match field.as_bytes() {
            [b'u', b':', ..] if from.is_none() => from = Some(&field[2..]),
            [b'v', b':', ..] if to.is_none() => to = Some(&field[2..]),
            [b'u' | b'v', b':', ..] => return Err("a line must hold just one edge".into()),
            [b't', b':', ..] => kind = Some(&field[2..]),
            [b's', b':', ..] => source = Some(&field[2..]),
            [b'w', b':', ..] => {
                let problem = |_| format!("the weight {} is not a number", excerpt(&field[2..]));
                weight = field[2..].parse().map_err(problem)?;
            }
            // Walks go both ways, so direction and the inverse's name change nothing.
            [b'd' | b'i', b':', ..] => {}
            _ => {
                let field = excerpt(field);
                return Err(
                    format!("{field} does not start with u:, v:, t:, i:, s:, w: or d:").into()
                );
            }
        }
    }
    let ends: [&str; 2] = from.zip(to).ok_or("an edge needs both u: and v:")?.into();
    let offsets = ends.map(|id| Offset::bare(id).map(Offset::text));
    let ends = [0, 1].map(|end| offsets[end].as_ref().map_or(ends[end], |text| text.as_str()));
    // UKB's own WordNet converter writes the relation as the source; and to UKB, 0 means 1.
    let relation = kind.or(source).unwrap_or("related");
    batch.push(line, ends, relation, if weight == 0.0 { 1.0 } else { weight });
    Ok(())
}

pub(super) fn read_dictionary(lines: Lines<'_>, mut part: Part) -> Result<Part> {
    let (mut headwords, mut senses) = (Names::default(), Vec::new());
    let (mut rows, mut lines) = (DataLines::new(lines, is_entry), Vec::new());
    rows.read_while(|line, row| {
        part.at(line);
        let mut fields = row.split_ascii_whitespace();
        let (headword, before) = (headwords.add(fields.next().unwrap_or_default())?, senses.len());
        lines.resize(headwords.len(), line);
        let mut after_word = false;
        for ((id, weight), rank) in fields.map(weighted).zip(0..) {
            if after_word && Offset::ending(id).is_some() {
                let row = excerpt(row);
                return Err(format!("join a headword's words with underscores in {row}").into());
            }
            after_word |= rank == 0 && weight.is_none() && Offset::ending(id).is_none();
            senses.push((
                headword,
                concept(&mut part, id)?,
                weight.unwrap_or(0.0).round() as u32,
                rank,
            ));
        }
        if senses.len() == before {
            return Err(format!("the headword {} has no concept", excerpt(row)).into());
        }
        Ok(true)
    })?;
    rows.finish(&mut part);
    let language = language(&part.path, &headwords)?;
    part.language = Some(language);
    let words =
        headwords.iter().zip(lines).map(|(headword, line)| part.at(line).lemma(language, headword));
    let words = words.collect::<Result<Vec<_>>>()?;
    for (headword, concept, count, rank) in senses {
        let word = words[headword as usize];
        part.builder.sense(word, concept, count, Some(rank))?;
    }
    Ok(part)
}

fn language(path: &Path, headwords: &Names) -> Result<Language> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    // The first piece is the name itself, and a last one of three letters is an extension.
    let name =
        name.rsplit_once('.').filter(|(_, last)| last.len() == 3).map_or(&*name, |cut| cut.0);
    let mut codes = name.split('.').skip(1).filter(|piece| (2..=3).contains(&piece.len()));
    // Nearly any three letters are some language's code, so only those with a short code count.
    let named =
        codes.find_map(|code| code.parse().ok().filter(|l: &Language| l.as_str().len() == 2));
    let english = ENGLISH.iter().filter(|word| headwords.find(word).is_some()).count();
    named.or((english * 2 > ENGLISH.len()).then_some(Language::ENGLISH)).ok_or_else(|| {
        let problem = "a UKB dictionary does not state its language; put its code between dots \
            in the file's name, as in dict.es.txt";
        Error::file(path, problem)
    })
}
