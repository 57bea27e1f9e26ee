//! Writing a native file.

use std::collections::BTreeMap;
use std::io::{self, Write};

use lexwalk_core::Result;
use xxhash_rust::xxh3::{Xxh3, xxh3_64};

use super::{
    ALIGNMENT, ConceptHeader, Header, MAGIC, Preamble, VERSION, WRONG_BYTE_ORDER, radii_section,
};
use crate::Embeddings;
use crate::concepts::table::ConceptTable;
use crate::storage::Values;

pub(in crate::formats) fn write(model: &Embeddings, output: &mut dyn Write) -> io::Result<()> {
    if let Some(problem) = WRONG_BYTE_ORDER {
        return Err(io::Error::other(problem));
    }
    let sections = sections(model).map_err(io::Error::other)?;
    let header = serde_json::to_vec(&header(model, &sections))?;
    let preamble = Preamble {
        magic: MAGIC,
        version: VERSION,
        header_bytes: header.len().try_into().map_err(io::Error::other)?,
        header_checksum: xxh3_64(&header),
    };
    let head = [bytemuck::bytes_of(&preamble), &header].concat();
    let mut checksum = Xxh3::new();
    for part in std::iter::once(&head[..]).chain(sections.iter().map(|(_, bytes)| *bytes)) {
        let padding = &[0; ALIGNMENT][..part.len().next_multiple_of(ALIGNMENT) - part.len()];
        for bytes in [part, padding] {
            checksum.update(bytes);
            output.write_all(bytes)?;
        }
    }
    output.write_all(&checksum.digest().to_le_bytes())
}

fn sections(model: &Embeddings) -> Result<Vec<(String, &[u8])>> {
    let (words, compact) = (&model.words, model.compact()?);
    let values: &[u8] = match &model.values {
        Values::F32(values) => values.as_ref(),
        Values::F16(values) => values.as_ref(),
        Values::I8(_) => &[],
    };
    let arrays: [(&str, &[u8]); 13] = [
        ("text", &words.text.items),
        ("ends", words.text.ends.as_ref()),
        ("language_bits", words.language_bits.as_ref()),
        ("counts", words.counts.as_ref()),
        ("index", words.index.as_ref()),
        ("form_table", model.forms.as_bytes()),
        ("guess_tables", model.tables()),
        ("groups", compact.groups.as_ref()),
        ("rows", compact.rows.as_ref()),
        ("slots", compact.slots.as_ref()),
        ("factors", compact.codes.factors.as_ref()),
        ("codes", &compact.codes.bytes),
        ("values", values),
    ];
    let radii = model
        .places_of_saved_radii()
        .into_iter()
        .map(|place| Ok((radii_section(place), bytemuck::cast_slice(model.radii(place)?))));
    let concepts = model.has_concepts().then(|| concept_sections(&model.concepts));
    let named = arrays.into_iter().chain(concepts.into_iter().flatten());
    radii.chain(named.map(|(name, bytes)| Ok((name.to_owned(), bytes)))).collect()
}

fn concept_sections(table: &ConceptTable) -> [(&str, &[u8]); 16] {
    [
        ("concept_classes", &table.classes),
        ("concept_factors", table.codes.factors.as_ref()),
        ("concept_codes", &table.codes.bytes),
        ("signatures", &table.signatures.bytes),
        ("concept_ids", &table.ids.items),
        ("concept_ids.ends", table.ids.ends.as_ref()),
        ("definitions", &table.definitions.items),
        ("definitions.ends", table.definitions.ends.as_ref()),
        ("relations", table.relations.items.as_ref()),
        ("relations.ends", table.relations.ends.as_ref()),
        ("senses", table.senses.items.as_ref()),
        ("senses.ends", table.senses.ends.as_ref()),
        ("written", &table.written.items),
        ("written.ends", table.written.ends.as_ref()),
        ("members", table.members.items.as_ref()),
        ("members.ends", table.members.ends.as_ref()),
    ]
}

fn header(model: &Embeddings, sections: &[(String, &[u8])]) -> Header {
    let (mut places, mut body_bytes) = (BTreeMap::new(), 0);
    for (name, bytes) in sections {
        places.insert(name.clone(), [body_bytes, body_bytes + bytes.len()]);
        body_bytes += bytes.len().next_multiple_of(ALIGNMENT);
    }
    Header {
        rows: model.len() as u32,
        dimensions: model.dimensions(),
        storage: model.storage(),
        normalisation: model.words.rule,
        spellings: model.words.spellings,
        languages: model.languages().to_vec(),
        metadata: model.metadata().clone(),
        constants: model.constants.clone(),
        function_words: Some(model.function_words().clone()),
        concepts: model.has_concepts().then(|| ConceptHeader {
            count: model.concepts.len() as u32,
            names: (*model.concepts.names).clone(),
        }),
        body_bytes,
        sections: places,
    }
}
