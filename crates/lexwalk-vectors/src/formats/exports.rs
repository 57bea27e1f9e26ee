//! Writing the formats of other programs.

use std::collections::HashMap;
use std::io::{self, Write};

use ndarray_npy::{WriteNpyError, WriteNpyExt};
use safetensors::Dtype;
use safetensors::tensor::{Metadata, TensorInfo};

use super::Format;
use super::entries::Entries;

/// Readers of safetensors refuse a longer header.
const SAFETENSORS_HEADER_BYTES: usize = 100_000_000;

type Output<'a> = &'a mut (dyn Write + Send);

/// Writes word2vec's text or binary, or GloVe's text.
pub(super) fn keyed(entries: &Entries<'_>, format: Format, output: Output<'_>) -> io::Result<()> {
    if format != Format::Glove {
        writeln!(output, "{} {}", entries.list.len(), entries.model.dimensions())?;
    }
    entries.write(output, &|entry, bytes| {
        bytes.extend_from_slice(entries.key(entry).as_bytes());
        bytes.push(b' ');
        if format == Format::Binary {
            entries.push_binary(entry.0, bytes);
            bytes.push(b'\n');
        } else {
            entries.push_decimals(entry.0, b' ', bytes);
        }
    })
}

pub(super) fn npy(entries: &Entries<'_>, output: Output<'_>) -> io::Result<()> {
    entries.matrix().map_err(io::Error::other)?.write_npy(output).map_err(|error| match error {
        WriteNpyError::Io(cause) => cause,
        other => io::Error::other(other),
    })
}

pub(super) fn keys(entries: &Entries<'_>, output: Output<'_>) -> io::Result<()> {
    entries.list.iter().try_for_each(|&entry| writeln!(output, "{}", entries.key(entry)))
}

/// The library would build the whole file in memory, so it only makes the header here.
pub(super) fn safetensors(entries: &Entries<'_>, output: Output<'_>) -> io::Result<()> {
    let keys: Vec<String> = entries.list.iter().map(|&entry| entries.key(entry)).collect();
    let shape = vec![keys.len(), entries.model.dimensions()];
    let (keys, end) = (serde_json::to_string(&keys)?, shape[0] * shape[1] * size_of::<f32>());
    let tensor = |name: &str, dtype, shape, data_offsets| {
        (name.to_owned(), TensorInfo { dtype, shape, data_offsets })
    };
    let mut tensors = vec![tensor("embeddings", Dtype::F32, shape, (0, end))];
    let notes = HashMap::from([("keys".to_owned(), keys.clone())]);
    let (mut header, mut tail) = (safetensors_header(Some(notes), tensors.clone())?, "");
    if header.len() > SAFETENSORS_HEADER_BYTES {
        tensors.push(tensor("keys", Dtype::U8, vec![keys.len()], (end, end + keys.len())));
        (header, tail) = (safetensors_header(None, tensors)?, &keys);
    }
    output.write_all(&(header.len() as u64).to_le_bytes())?;
    output.write_all(&header)?;
    entries.write(output, &|(id, _), bytes| entries.push_binary(id, bytes))?;
    output.write_all(tail.as_bytes())
}

fn safetensors_header(
    notes: Option<HashMap<String, String>>,
    tensors: Vec<(String, TensorInfo)>,
) -> io::Result<Vec<u8>> {
    let mut header = serde_json::to_vec(&Metadata::new(notes, tensors).map_err(io::Error::other)?)?;
    header.resize(header.len().next_multiple_of(8), b' ');
    Ok(header)
}

pub(super) fn projector_vectors(entries: &Entries<'_>, output: Output<'_>) -> io::Result<()> {
    entries.write(output, &|(id, _), line| entries.push_decimals(id, b'\t', line))
}

pub(super) fn projector_labels(entries: &Entries<'_>, output: Output<'_>) -> io::Result<()> {
    writeln!(output, "word\tlanguage")?;
    entries.list.iter().try_for_each(|&(id, language)| {
        let word = entries.word(id);
        // A spreadsheet would take these for the start of a formula or of a quoted cell.
        let guard = if word.starts_with(['=', '+', '-', '@', '"']) { "'" } else { "" };
        writeln!(output, "{guard}{word}\t{language}")
    })
}
