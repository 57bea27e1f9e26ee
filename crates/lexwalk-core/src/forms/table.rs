//! The table from a form to its lemmas, as flat bytes that work in place from a file.
//!
//! A form is stored as the start of its lemma and an ending. Lemmas and endings repeat, so each is
//! stored once, and a pair takes 13 bytes. Numbers are little-endian `u32`. The bytes are:
//!
//! 1. the numbers of languages, strings, buckets and pairs;
//! 2. where each string ends in the text, the languages' codes first;
//! 3. where each bucket ends among the pairs;
//! 4. the pairs, by the bucket of their form;
//! 5. the text of the strings.
//!
//! The bytes may come from a damaged file, so no number in them is trusted.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use unicode_normalization::char::{decompose_canonical, is_combining_mark};

use crate::Language;

const PAIR_BYTES: usize = 12;
const SAMPLE_PAIRS: usize = 1000;
const PAIRS_PER_BUCKET: usize = 4;

/// A table from inflected forms to all of their lemmas. Clones share it.
///
/// Make one with a [`FormsBuilder`](crate::FormsBuilder). Its spellings are normalised.
#[derive(Clone)]
pub struct Forms {
    bytes: Arc<dyn AsRef<[u8]> + Send + Sync>,
    languages: Arc<[Language]>,
}

/// A form with one of its lemmas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Inflection<'a> {
    /// The language of both.
    pub language: Language,
    /// The lemma.
    pub lemma: &'a str,
    /// How many forms the lemma has in the table, up to 255.
    pub paradigm_size: u8,
    stem: &'a str,
    ending: &'a str,
}

impl Inflection<'_> {
    /// The form.
    pub fn form(&self) -> String {
        [self.stem, self.ending].concat()
    }

    /// Whether the form is spelled so.
    pub fn has_form(&self, form: &str) -> bool {
        form.strip_prefix(self.stem) == Some(self.ending)
    }
}

/// A form and a lemma, by the numbers of their strings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Pair {
    /// [`hash`] of the form.
    pub(super) hash: u32,
    pub(super) lemma: u32,
    pub(super) ending: u32,
    pub(super) stem_bytes: u8,
    pub(super) language: u8,
}

/// FNV-1a of a form's letters without their accents, so that both ways to type it meet.
pub(super) fn hash(form: &str) -> u32 {
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    let mut add = |letter: char| hash = (hash ^ u64::from(letter)).wrapping_mul(0x100_0000_01b3);
    for character in form.chars() {
        decompose_canonical(character, |part| {
            if part.is_ascii() || !is_combining_mark(part) {
                add(part);
            }
        });
    }
    ((hash ^ hash >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as u32
}

/// The high bits of a hash choose the bucket. The low byte is stored, to spare comparing strings.
fn bucket(hash: u32, buckets: usize) -> usize {
    ((u64::from(hash) * buckets as u64) >> 32) as usize
}

#[derive(Clone, Copy, Default)]
struct Arrays<'a> {
    languages: usize,
    string_ends: &'a [[u8; 4]],
    bucket_ends: &'a [[u8; 4]],
    pairs: &'a [[u8; PAIR_BYTES]],
    text: &'a [u8],
}

fn number(bytes: [u8; 4]) -> usize {
    u32::from_le_bytes(bytes) as usize
}

/// The range of an item, from the ends of all items.
fn span(ends: &[[u8; 4]], index: usize) -> Option<Range<usize>> {
    let end = number(*ends.get(index)?);
    Some(index.checked_sub(1).map_or(0, |before| number(ends[before]))..end)
}

impl<'a> Arrays<'a> {
    fn new(mut bytes: &'a [u8]) -> Option<Self> {
        let mut take = |items: usize, each: usize| bytes.split_off(..items.checked_mul(each)?);
        let header: [[u8; 4]; 4] = take(4, 4)?.as_chunks().0.try_into().ok()?;
        let [languages, strings, buckets, pairs] = header.map(number);
        let string_ends = take(strings, 4)?.as_chunks().0;
        let bucket_ends = take(buckets, 4)?.as_chunks().0;
        let pairs = take(pairs, PAIR_BYTES)?.as_chunks().0;
        Some(Self { languages, string_ends, bucket_ends, pairs, text: bytes })
    }

    fn string(&self, index: usize) -> Option<&'a str> {
        str::from_utf8(self.text.get(span(self.string_ends, index)?)?).ok()
    }

    fn inflection(
        &self,
        languages: &[Language],
        pair: &[u8; PAIR_BYTES],
    ) -> Option<Inflection<'a>> {
        let &[lemma, ending, [stem_bytes, language, paradigm_size, _]] = pair.as_chunks().0 else {
            return None;
        };
        let lemma = self.string(number(lemma))?;
        Some(Inflection {
            language: *languages.get(usize::from(language))?,
            lemma,
            paradigm_size,
            stem: lemma.get(..stem_bytes.into())?,
            ending: self.string(number(ending))?,
        })
    }
}

impl Forms {
    /// Lays out distinct pairs that are in order. Their strings are numbered after the languages.
    pub(super) fn encode(languages: &[Language], strings: &[&str], pairs: &[Pair]) -> Self {
        let buckets = pairs.len().div_ceil(PAIRS_PER_BUCKET);
        let all_strings = languages.iter().map(Language::as_str).chain(strings.iter().copied());
        let mut numbers = vec![languages.len(), languages.len() + strings.len()];
        numbers.extend([buckets, pairs.len()]);
        let mut text = String::new();
        for string in all_strings {
            text.push_str(string);
            numbers.push(text.len());
        }
        let mut end = 0;
        for index in 0..buckets {
            end += pairs[end..].iter().take_while(|at| bucket(at.hash, buckets) == index).count();
            numbers.push(end);
        }
        let mut sizes = vec![0_u8; strings.len()];
        for pair in pairs {
            sizes[pair.lemma as usize] = sizes[pair.lemma as usize].saturating_add(1);
        }
        let mut bytes: Vec<u8> = numbers.iter().flat_map(|&at| (at as u32).to_le_bytes()).collect();
        for pair in pairs {
            let strings = [pair.lemma, pair.ending].map(|string| string + languages.len() as u32);
            bytes.extend(strings.map(u32::to_le_bytes).as_flattened());
            let size = sizes[pair.lemma as usize];
            bytes.extend([pair.stem_bytes, pair.language, size, pair.hash as u8]);
        }
        bytes.extend(text.as_bytes());
        Self { bytes: Arc::new(bytes), languages: languages.into() }
    }

    /// Uses what [`as_bytes`](Self::as_bytes) gave, in place. `None` if it is not such a table.
    pub fn from_bytes(bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> Option<Self> {
        let arrays = Arrays::new(bytes.as_ref())?;
        let languages = (0..arrays.languages).map(|index| arrays.string(index)?.parse().ok());
        Some(Self { languages: languages.collect::<Option<_>>()?, bytes: Arc::new(bytes) })
    }

    /// The table as a file stores it.
    pub fn as_bytes(&self) -> &[u8] {
        (*self.bytes).as_ref()
    }

    fn arrays(&self) -> Arrays<'_> {
        Arrays::new(self.as_bytes()).unwrap_or_default()
    }

    /// The number of pairs of a form and a lemma.
    pub fn len(&self) -> usize {
        self.arrays().pairs.len()
    }

    /// About how many pairs a language has, judged in constant time from a sample.
    pub fn approximate_len(&self, language: Language) -> usize {
        // Pairs lie in the order of their hashes, so the first are a fair sample.
        let pairs = self.arrays().pairs;
        let sample = &pairs[..pairs.len().min(SAMPLE_PAIRS)];
        let is_own =
            |pair: &&[u8; PAIR_BYTES]| self.languages.get(usize::from(pair[9])) == Some(&language);
        sample.iter().filter(is_own).count() * pairs.len() / sample.len().max(1)
    }

    /// Whether there are no forms.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The languages that have forms.
    pub fn languages(&self) -> &[Language] {
        &self.languages
    }

    /// Every pair, in no useful order.
    pub fn iter(&self) -> impl Iterator<Item = Inflection<'_>> + Clone {
        let arrays = self.arrays();
        arrays.pairs.iter().filter_map(move |pair| arrays.inflection(&self.languages, pair))
    }

    /// The lemmas of a normalised form.
    pub fn lemmas<'a>(&'a self, language: Language, form: &str) -> impl Iterator<Item = &'a str> {
        self.alike(language, form).filter(|pair| pair.has_form(form)).map(|pair| pair.lemma)
    }

    /// The pairs whose form is this one but for accents, and by chance a few others.
    pub fn alike<'a>(
        &'a self,
        language: Language,
        form: &str,
    ) -> impl Iterator<Item = Inflection<'a>> + Clone + use<'a> {
        let (arrays, hash) = (self.arrays(), hash(form));
        let range = span(arrays.bucket_ends, bucket(hash, arrays.bucket_ends.len()));
        let pairs = range.and_then(|range| arrays.pairs.get(range)).unwrap_or_default();
        (pairs.iter().filter(move |pair| pair[PAIR_BYTES - 1] == hash as u8))
            .filter_map(move |pair| arrays.inflection(&self.languages, pair))
            .filter(move |pair| pair.language == language)
    }
}

impl Default for Forms {
    fn default() -> Self {
        Self::encode(&[], &[], &[])
    }
}

impl From<&Self> for Forms {
    fn from(forms: &Self) -> Self {
        forms.clone()
    }
}

impl fmt::Debug for Forms {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "[{} forms in {:?}]", self.len(), self.languages)
    }
}
