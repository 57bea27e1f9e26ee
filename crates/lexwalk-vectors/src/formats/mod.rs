//! Vector files.

use std::io::{BufRead, Read};
use std::path::Path;

use lexwalk_core::{Error, Language, Result, Vocabulary, io, normalise};
use ndarray::Array2;

use crate::Embeddings;

/// A kind of vector file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// word2vec text: `.vec`.
    Text,
    /// word2vec binary: `.bin`.
    Binary,
}

impl Format {
    /// The format that a file name's extension stands for.
    pub fn of(path: impl AsRef<Path>) -> Result<Self> {
        match io::format_extension(path.as_ref()).as_deref() {
            Some("vec") => Ok(Self::Text),
            Some("bin") => Ok(Self::Binary),
            _ => Err(Error::file(path, "the name must end in .vec or .bin")),
        }
    }
}

/// Fails now if [`Embeddings::save`] could not start on `path`. Call it before training.
pub fn check_output(path: impl AsRef<Path>) -> Result<()> {
    Format::of(&path)?;
    io::check_writable(path.as_ref())
}

impl Embeddings {
    /// Opens a vector file.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let (format, mut input) = (Format::of(path)?, io::open(path)?);
        let failed = |cause| Error::io(path, cause);
        let malformed = || Error::file(path, "this is not a word2vec file");
        let mut line = String::new();
        input.read_line(&mut line).map_err(failed)?;
        let sizes: Vec<usize> = line.split_whitespace().flat_map(str::parse).collect();
        let [rows, dimensions] = sizes[..] else { return Err(malformed()) };
        let (mut vocabulary, mut values) = (Vocabulary::new(), Vec::new());
        for _ in 0..rows {
            let mut bytes = Vec::new();
            input.read_until(b' ', &mut bytes).map_err(failed)?;
            let key = std::str::from_utf8(&bytes).map_err(|_| malformed())?.trim();
            let tagged =
                key.split_once('/').and_then(|(tag, word)| Some((tag.parse().ok()?, word)));
            let (language, word) = tagged.unwrap_or((Language::UNDETERMINED, key));
            vocabulary.add(language, &normalise(word), 0)?;
            if format == Format::Text {
                line.clear();
                input.read_line(&mut line).map_err(failed)?;
                values.extend(line.split_whitespace().flat_map(str::parse::<f32>));
            } else {
                bytes.clear();
                input
                    .by_ref()
                    .take(dimensions as u64 * 4)
                    .read_to_end(&mut bytes)
                    .map_err(failed)?;
                values.extend(bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes));
            }
        }
        let matrix = Array2::from_shape_vec((rows, dimensions), values).map_err(|_| malformed())?;
        Self::new(vocabulary, matrix)
    }

    /// Writes the model, whole or not at all, in the format that the extension names.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let format = Format::of(&path)?;
        io::write_atomically(path.as_ref(), |output| {
            let rows: usize = self.ids().map(|id| self.languages_of(id).count()).sum();
            writeln!(output, "{rows} {}", self.dimensions())?;
            for id in self.ids() {
                for language in self.languages_of(id) {
                    if language != Language::UNDETERMINED {
                        write!(output, "{language}/")?;
                    }
                    write!(output, "{}", self.spelling(id))?;
                    if format == Format::Text {
                        self.vector(id).iter().try_for_each(|value| write!(output, " {value}"))?;
                    } else {
                        output.write_all(b" ")?;
                        output.write_all(bytemuck::cast_slice(&self.vector(id)))?;
                    }
                    output.write_all(b"\n")?;
                }
            }
            Ok(())
        })
    }
}
