//! One thread's tokeniser, with its own numbering of words and a cache from raw bytes to ids.

use std::ops::Range;

use lexwalk_core::{Language, Vocabulary, WordId, normalise_into};

use super::atoms::{find_atoms, is_pause};
use super::spans::{RAW, TOKENISED, for_each_span};
use super::{LINE_END, Lemmas, PAUSE};

const KEY_BYTES: usize = 16;
const CACHED_IDS: usize = 3;
const CACHE_BITS: Range<u32> = 8..18;

/// How text is cut.
#[derive(Clone, Copy)]
pub(crate) enum Rules<'a> {
    /// As running text.
    Raw(&'a Lemmas<'a>),
    /// At blanks alone.
    Tokenised,
}

/// What is wrong with a text, and at which byte.
#[derive(Debug)]
pub(crate) struct Fault {
    pub(crate) offset: usize,
    pub(crate) problem: String,
}

/// A span, padded with the zero byte that no text has, and what it turns into.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Cached {
    span: u128,
    ids: [WordId; CACHED_IDS],
    length: u8,
    /// The language's place in [`Tokeniser::languages`], from 1 so that an unused slot has none.
    language: u16,
}

pub(crate) struct Tokeniser<'a> {
    rules: Rules<'a>,
    /// The words met so far, in the order of meeting.
    pub(crate) words: Vocabulary,
    languages: Vec<Language>,
    cache: Vec<Cached>,
    spelling: String,
    atoms: Vec<Range<usize>>,
}

impl<'a> Tokeniser<'a> {
    pub(crate) fn new(rules: Rules<'a>) -> Self {
        let words = match rules {
            Rules::Raw(lemmas) => lemmas.phrase_words.clone(),
            Rules::Tokenised => Vocabulary::new(),
        };
        let (languages, cache, spelling, atoms) = Default::default();
        Self { rules, words, languages, cache, spelling, atoms }
    }

    /// Replaces the contents of `ids` with the words of `text`, [`LINE_END`]s and [`PAUSE`]s.
    pub(crate) fn tokenise(
        &mut self,
        language: Language,
        text: &[u8],
        ids: &mut Vec<WordId>,
    ) -> Result<(), Fault> {
        ids.clear();
        let tag = self.tag(language);
        let bits = self.grow_cache(text.len());
        let classes = if matches!(self.rules, Rules::Raw(_)) { &RAW } else { &TOKENISED };
        for_each_span(text, classes, |start, length| {
            let key = key(text, start, length);
            let slot = (hash(key) >> (64 - bits)) as usize;
            let cached = &self.cache[slot];
            if cached.span == key && cached.language == tag && length <= KEY_BYTES {
                // Copying them all and cutting back spares a branch on the length.
                let end = ids.len() + usize::from(cached.length);
                ids.extend_from_slice(&cached.ids);
                ids.truncate(end);
                return Ok(());
            }
            let first = ids.len();
            self.cut_span(language, &text[start..start + length], ids)
                .map_err(|problem| Fault { offset: start, problem })?;
            let found = &ids[first..];
            if length <= KEY_BYTES && found.len() <= CACHED_IDS {
                let (length, mut ids) = (found.len() as u8, [PAUSE; CACHED_IDS]);
                ids[..found.len()].copy_from_slice(found);
                self.cache[slot] = Cached { span: key, ids, length, language: tag };
            }
            Ok(())
        })?;
        if let Rules::Raw(lemmas) = self.rules {
            lemmas.phrases.join(ids);
        }
        Ok(())
    }

    fn tag(&mut self, language: Language) -> u16 {
        let place = self.languages.iter().position(|&known| known == language);
        1 + place.unwrap_or_else(|| {
            self.languages.push(language);
            self.languages.len() - 1
        }) as u16
    }

    /// Sizes the cache to the work, so that a short text does not pay for a large one.
    fn grow_cache(&mut self, text_bytes: usize) -> u32 {
        let wanted = text_bytes.max(self.words.len()).max(1).ilog2();
        let bits = wanted.clamp(CACHE_BITS.start, CACHE_BITS.end);
        if self.cache.len() < 1 << bits {
            self.cache = vec![Cached::default(); 1 << bits];
        }
        self.cache.len().ilog2()
    }

    /// Appends the ids of a span. Cached spans came this way, so only here is UTF-8 checked.
    #[inline(never)]
    fn cut_span(
        &mut self,
        language: Language,
        span: &[u8],
        ids: &mut Vec<WordId>,
    ) -> Result<(), String> {
        let span = match (span, std::str::from_utf8(span)) {
            (b"\0", _) | (_, Err(_)) => {
                return Err("this is not UTF-8 text; save the file as UTF-8".to_owned());
            }
            (b"\n" | b"\r", _) => {
                ids.push(LINE_END);
                return Ok(());
            }
            (_, Ok(span)) => span,
        };
        let added = match self.rules {
            Rules::Raw(lemmas) => span
                .split(|character: char| character.is_whitespace() || character == '\u{200b}')
                .try_for_each(|run| self.cut_run(lemmas, language, run, ids)),
            Rules::Tokenised => {
                normalise_into(span, &mut self.spelling);
                push_word(&mut self.words, language, &self.spelling, ids)
            }
        };
        added.map_err(|error| error.to_string())
    }

    /// Appends the ids of some running text that has no blank.
    fn cut_run(
        &mut self,
        lemmas: &Lemmas<'_>,
        language: Language,
        run: &str,
        ids: &mut Vec<WordId>,
    ) -> lexwalk_core::Result<()> {
        normalise_into(run, &mut self.spelling);
        let run = self.spelling.as_str();
        find_atoms(run, &mut self.atoms);
        let (mut atoms, mut end) = (&self.atoms[..], 0);
        while let Some(atom) = atoms.first() {
            ids.extend(is_pause(&run[end..atom.start]).then_some(PAUSE));
            let word = &run[atom.clone()];
            let compound = lemmas.longest_compound(language, run, atoms);
            let (word, taken) = compound.unwrap_or((word, 1));
            let stem = lemmas.stem(language, word);
            push_word(&mut self.words, language, stem.as_deref().unwrap_or(word), ids)?;
            (end, atoms) = (atoms[taken - 1].end, &atoms[taken..]);
        }
        ids.extend((end < run.len()).then_some(PAUSE));
        Ok(())
    }
}

fn push_word(
    words: &mut Vocabulary,
    language: Language,
    spelling: &str,
    ids: &mut Vec<WordId>,
) -> lexwalk_core::Result<()> {
    if !spelling.is_empty() {
        ids.push(words.add(language, spelling, 0)?);
    }
    Ok(())
}

/// The first [`KEY_BYTES`] of a span, padded with zeros.
#[inline]
fn key(text: &[u8], start: usize, length: usize) -> u128 {
    let rest = &text[start..];
    let bytes = rest.first_chunk().copied().unwrap_or_else(|| {
        let mut padded = [0; KEY_BYTES];
        padded[..rest.len()].copy_from_slice(rest);
        padded
    });
    u128::from_le_bytes(bytes) & KEY_MASKS[length.min(KEY_BYTES)]
}

const KEY_MASKS: [u128; KEY_BYTES + 1] = {
    let mut masks = [0; KEY_BYTES + 1];
    let mut length = 1;
    while length <= KEY_BYTES {
        masks[length] = masks[length - 1] << 8 | 0xff;
        length += 1;
    }
    masks
};

/// A collision only costs a trip through the slow path, so the hash need not resist attack.
#[inline]
fn hash(key: u128) -> u64 {
    let high = ((key >> 64) as u64).wrapping_mul(0xbf58_476d_1ce4_e5b9).rotate_left(32);
    (key as u64 ^ high).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}
