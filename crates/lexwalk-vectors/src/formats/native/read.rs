//! Opening a native file, at a cost that does not depend on its size.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use bytemuck::Pod;
use lexwalk_core::{Error, Forms, Result, limits};
use xxhash_rust::xxh3::xxh3_64;

use super::{
    CHECKSUM_BYTES, ConceptHeader, Header, MAGIC, Preamble, VERSION, WRONG_BYTE_ORDER, body_start,
    radii_section,
};
use crate::compact::Compact;
use crate::concepts::signatures::Signatures;
use crate::concepts::table::ConceptTable;
use crate::flat::{Flat, SharedBytes};
use crate::lazy::Lazy;
use crate::lists::Lists;
use crate::matrix::check_dimensions;
use crate::search::codes::{Codes, SLACK};
use crate::storage::Values;
use crate::words::Words;
use crate::{Embeddings, Storage, forms};

/// The file that a model's arrays lie in.
#[derive(Clone, Debug)]
pub(crate) struct NativeFile {
    path: PathBuf,
    bytes: Flat<u8>,
    /// Whether the checksum matches, once it has been computed.
    intact: Arc<OnceLock<bool>>,
}

impl NativeFile {
    pub(crate) fn verify(&self) -> Result<()> {
        let matches = |(rest, &checksum)| xxh3_64(rest) == u64::from_le_bytes(checksum);
        if *self.intact.get_or_init(|| self.bytes.split_last_chunk().is_some_and(matches)) {
            return Ok(());
        }
        Err(Error::file(&self.path, "the file is damaged: its checksum does not match"))
    }
}

pub(in crate::formats) fn read(bytes: SharedBytes, path: &Path) -> Result<Embeddings> {
    let bytes = aligned(bytes);
    let whole = (*bytes).as_ref();
    let failed = |problem| Error::file(path, problem);
    let (header, start) = header(whole).map_err(failed)?;
    let mut model = Body { bytes: &bytes, header: &header, start }.model().map_err(failed)?;
    (model.metadata, model.constants) = (header.metadata, header.constants);
    header.function_words.into_iter().for_each(|words| model.set_function_words(words));
    let bytes = Flat::Within(Arc::clone(&bytes), 0..whole.len());
    model.file = Some(NativeFile { path: path.to_owned(), bytes, intact: Arc::default() });
    Ok(model)
}

/// The same bytes, copied if the arrays in them would be misaligned.
fn aligned(bytes: SharedBytes) -> SharedBytes {
    let whole = (*bytes).as_ref();
    if whole.as_ptr().cast::<u64>().is_aligned() {
        return bytes;
    }
    let copy: Flat<u64> = bytemuck::pod_collect_to_vec(whole).into();
    Arc::new(Flat::<u8>::Within(Arc::new(copy), 0..whole.len()))
}

/// The header, and where the sections start.
fn header(whole: &[u8]) -> Result<(Header, usize), String> {
    const CUT_SHORT: &str = "the file is cut short or damaged within its header";
    if let Some(problem) = WRONG_BYTE_ORDER {
        return Err(problem.into());
    }
    if !whole.starts_with(&MAGIC) {
        return Err("this is not a lexwalk model: it does not start with LEXWALK".into());
    }
    let (preamble, rest) = whole.split_at_checked(size_of::<Preamble>()).ok_or(CUT_SHORT)?;
    let Preamble { version, header_bytes, header_checksum, .. } =
        bytemuck::pod_read_unaligned(preamble);
    if !(1..=VERSION).contains(&version) {
        return Err(format!(
            "the file has format version {version}, but this lexwalk reads versions 1 to {VERSION}; a newer lexwalk may read it"
        ));
    }
    let json = rest.get(..header_bytes as usize).filter(|json| xxh3_64(json) == header_checksum);
    let header: Header = serde_json::from_slice(json.ok_or(CUT_SHORT)?).map_err(|cause| {
        format!("the header is damaged: {cause}").replace(char::is_control, " ")
    })?;
    let start = body_start(header_bytes as usize);
    let expected = header.body_bytes.saturating_add(start + CHECKSUM_BYTES);
    if whole.len() != expected {
        let fault = if whole.len() < expected { "cut short" } else { "too long" };
        return Err(format!("the file is {fault}: it has {} bytes, not {expected}", whole.len()));
    }
    check_dimensions(header.dimensions).map_err(|error| error.to_string())?;
    if header.languages.len() > limits::LANGUAGES {
        return Err(format!("the header lists over {} languages", limits::LANGUAGES));
    }
    Ok((header, start))
}

struct Body<'a> {
    bytes: &'a SharedBytes,
    header: &'a Header,
    start: usize,
}

impl Body<'_> {
    fn model(&self) -> Result<Embeddings, String> {
        let (rows, dimensions) = (self.header.rows as usize, self.header.dimensions);
        let cells = rows.saturating_mul(dimensions);
        let words = Words {
            spellings: self.header.spellings,
            rule: self.header.normalisation,
            languages: self.header.languages.clone(),
            text: Lists {
                items: self.section("text", None)?,
                ends: self.section("ends", Some(rows))?,
            },
            language_bits: self.section("language_bits", Some(rows))?,
            counts: self.section("counts", Some(rows))?,
            index: self.section("index", None)?,
        };
        let compact = Compact {
            codes: self.codes("", rows)?,
            rows: self.section("rows", Some(rows))?,
            slots: self.section("slots", Some(rows))?,
            groups: self.section("groups", None)?,
        };
        let values = match self.header.storage {
            Storage::F32 => Values::F32(self.section("values", Some(cells))?),
            Storage::F16 => Values::F16(self.section("values", Some(cells))?),
            Storage::I8 => Values::I8(compact.clone()),
        };
        let mut model = Embeddings::from_parts(words, values, dimensions);
        model.compact = compact.into();
        if let Some(header) = &self.header.concepts {
            model.concepts = self.concepts(header)?;
        }
        if self.header.sections.contains_key("forms") {
            // Version 1 has its forms as text, and tables for guessing that are built anew.
            model.forms = forms::from_lines(&self.section::<u8>("forms", None)?);
        } else {
            model.forms = Forms::from_bytes(self.section::<u8>("form_table", None)?)
                .ok_or("the file is damaged: its table of forms is not whole")?;
            model.tables = self.section("guess_tables", None)?.into();
        }
        for (place, radii) in model.radii.iter_mut().enumerate() {
            if self.header.sections.contains_key(&radii_section(place)) {
                *radii = self.section(&radii_section(place), Some(rows))?.into();
            }
        }
        Ok(model)
    }

    fn concepts(&self, header: &ConceptHeader) -> Result<ConceptTable, String> {
        let (concepts, dimensions) = (header.count as usize, self.header.dimensions);
        let nibbles = concepts.saturating_mul(dimensions.div_ceil(2));
        let senses = self.lists("senses", self.header.rows as usize)?;
        Ok(ConceptTable {
            names: Arc::new(header.names.clone()),
            classes: self.section("concept_classes", Some(concepts))?,
            codes: self.codes("concept_", concepts)?,
            signatures: Signatures {
                dimensions,
                bytes: self.section("signatures", Some(nibbles))?,
            },
            ids: self.lists("concept_ids", concepts)?,
            definitions: self.lists("definitions", concepts)?,
            relations: self.lists("relations", concepts)?,
            written: self.lists("written", senses.items.len())?,
            senses,
            members: self.lists("members", concepts)?,
            by_id: Lazy::default(),
        })
    }

    fn codes(&self, prefix: &str, slots: usize) -> Result<Codes, String> {
        let dimensions = self.header.dimensions;
        let bytes = slots.saturating_mul(dimensions).saturating_add(SLACK);
        Ok(Codes {
            dimensions,
            bytes: self.section(&format!("{prefix}codes"), Some(bytes))?,
            factors: self.section(&format!("{prefix}factors"), Some(slots))?,
        })
    }

    fn lists<T: Pod>(&self, name: &str, lists: usize) -> Result<Lists<T>, String> {
        let ends = self.section(&format!("{name}.ends"), Some(lists))?;
        Ok(Lists { ends, items: self.section(name, None)? })
    }

    fn section<T: Pod>(&self, name: &str, items: Option<usize>) -> Result<Flat<T>, String> {
        let place =
            self.header.sections.get(name).filter(|place| place[1] <= self.header.body_bytes);
        place
            .and_then(|&[from, to]| {
                Flat::within(self.bytes, self.start.checked_add(from)?..self.start + to)
            })
            .filter(|array| items.is_none_or(|items| array.len() == items))
            .ok_or_else(|| {
                format!("the file is damaged: its section {name:?} is missing or does not fit")
            })
    }
}
