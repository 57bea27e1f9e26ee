//! The saved index: a signature, a version, the contents in postcard's encoding, and a checksum.

use std::borrow::Cow;
use std::io::Read;
use std::path::Path;

use lexwalk_core::{Error, Result, io};
use lexwalk_vectors::{Embeddings, WordId};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::{Xxh3, xxh3_64};

use crate::collection::Collection;
use crate::documents::Documents;
use crate::terms::Term;
use crate::{Index, Ranking};

const MAGIC: &[u8; 8] = b"LXWKINDX";

/// It must rise with any change to [`Contents`], or to the types in it.
const VERSION: u32 = 1;

/// About how many of a model's vectors its fingerprint covers, beside those that the terms use.
const SAMPLED_ROWS: usize = 1024;

#[derive(Serialize, Deserialize)]
struct Contents<'a> {
    model_fingerprint: u64,
    ranking: Ranking,
    next_id: u64,
    terms: Cow<'a, [Term]>,
    documents: Cow<'a, Documents>,
}

impl Index {
    /// Writes the index to a file, whole or not at all. The model is not part of it.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        io::write_atomically(path.as_ref(), |file| file.write_all(&self.to_bytes()))
    }

    /// What [`save`](Self::save) writes. Nothing of a removed document is in it.
    pub fn to_bytes(&self) -> Vec<u8> {
        let Collection { terms, documents, len, .. } = &self.collection;
        let (terms, documents) = if *len == documents.places() {
            (Cow::Borrowed(&terms[..]), Cow::Borrowed(documents))
        } else {
            let (terms, documents) = self.collection.compacted();
            (Cow::Owned(terms), Cow::Owned(documents))
        };
        let (model_fingerprint, ranking) = (fingerprint(&self.model, &terms), self.ranking);
        let contents =
            Contents { model_fingerprint, ranking, next_id: self.next_id, terms, documents };
        let head = [&MAGIC[..], &VERSION.to_le_bytes()].concat();
        let mut bytes =
            postcard::to_extend(&contents, head).expect("every list has a known length");
        bytes.extend(xxh3_64(&bytes).to_le_bytes());
        bytes
    }

    /// Opens a saved index. Fails if it is damaged, or was made with another model than `model`.
    pub fn open(path: impl AsRef<Path>, model: &Embeddings) -> Result<Self> {
        Self::read(io::open(path.as_ref())?, path, model)
    }

    /// [`open`](Self::open) for any reader. Errors call it `name`.
    pub fn read(mut input: impl Read, name: impl AsRef<Path>, model: &Embeddings) -> Result<Self> {
        let (name, mut bytes) = (name.as_ref(), Vec::new());
        let fail = |problem: &str| Error::file(name, problem);
        let head = input.by_ref().take(MAGIC.len() as u64).read_to_end(&mut bytes);
        head.map_err(|cause| Error::io(name, cause))?;
        if bytes != MAGIC {
            return Err(fail("it is not a saved lexwalk index"));
        }
        input.read_to_end(&mut bytes).map_err(|cause| Error::io(name, cause))?;

        let damaged = || fail("the index is damaged");
        let (version, rest) = bytes[MAGIC.len()..].split_first_chunk().ok_or_else(damaged)?;
        let version = u32::from_le_bytes(*version);
        if version != VERSION {
            return Err(fail(&format!(
                "the index has format version {version}, and this lexwalk reads only {VERSION}"
            )));
        }
        let (body, checksum) = rest.split_last_chunk().ok_or_else(damaged)?;
        if xxh3_64(&bytes[..bytes.len() - checksum.len()]) != u64::from_le_bytes(*checksum) {
            return Err(fail("the index is damaged: its checksum does not match"));
        }
        let Contents { model_fingerprint, ranking, next_id, terms, documents } =
            postcard::from_bytes(body).map_err(|_| damaged())?;
        if model_fingerprint != fingerprint(model, &terms) {
            return Err(fail(
                "the index was made with another model; open it with that one, or index the documents again",
            ));
        }
        let is_sound = ranking.check().is_ok()
            && next_id <= u64::MAX / 2
            && terms.iter().all(|term| term.is_sound(model))
            && documents.is_sound(terms.len(), next_id);
        if !is_sound {
            return Err(damaged());
        }
        let collection = Collection::new(model, terms.into_owned(), documents.into_owned());
        Ok(Self { ranking, collection, next_id, ..Self::new(model) })
    }
}

/// A hash of a model's words, and of the vectors of the terms and of a sample of other rows. It does
/// not depend on the file that the model came from, or on there being one.
fn fingerprint(model: &Embeddings, terms: &[Term]) -> u64 {
    let mut is_used = vec![false; model.len()];
    for &(row, _) in terms.iter().flat_map(|term| &term.readings) {
        is_used.get_mut(row as usize).into_iter().for_each(|is_used| *is_used = true);
    }
    let (mut hash, mut bytes) = (Xxh3::new(), Vec::new());
    let sizes = [model.dimensions(), model.concepts().len(), model.form_table().len()];
    sizes.iter().for_each(|&size| hash.update(&(size as u64).to_le_bytes()));
    let step = model.len().div_ceil(SAMPLED_ROWS);
    for row @ WordId(number) in model.ids() {
        bytes.clear();
        bytes.extend(model.spelling(row).bytes().chain([0]));
        model.languages_of(row).for_each(|language| bytes.extend(language.as_str().bytes()));
        if is_used[row.index()] || (number as usize).is_multiple_of(step) {
            bytes.extend(model.vector(row).iter().flat_map(|value| value.to_le_bytes()));
        }
        hash.update(&bytes);
    }
    hash.digest()
}
