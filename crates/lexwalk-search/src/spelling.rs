//! How far two words match by their spelling alone, as names, codes and misspellings must.

use lexwalk_vectors::Romanised;
use xxhash_rust::xxh3::xxh3_64;

use crate::Ranking;
use crate::terms::{Kind, Term};

/// The fewest letters of a name that takes an ending, and the most of that ending.
const MIN_NAME: usize = 3;
const MAX_ENDING: usize = 7;

/// Shorter and longer words are only compared whole.
const EDITED_LENGTHS: std::ops::RangeInclusive<u8> = 4..=40;

/// A few bytes of a spelling, which rule out most words without a look at their letters.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Signature {
    /// The hashes of its consonants, and of those after a possible prefix. 0 stands for too few.
    consonants: [u32; 2],
    /// A bit for each letter that it has.
    letters: u32,
    head: [u8; MIN_NAME],
    length: u8,
    script: Script,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Script {
    Latin,
    OtherWithCapitals,
    Caseless,
}

impl Signature {
    pub(crate) fn new(spelling: &str, romanised: &Romanised) -> Self {
        let first = spelling.chars().next().unwrap_or_default();
        let script = match first {
            ..'\u{250}' | '\u{1e00}'..='\u{1eff}' => Script::Latin,
            _ if first.to_uppercase().ne([first]) => Script::OtherWithCapitals,
            _ => Script::Caseless,
        };
        let (bytes, consonants) = (romanised.as_str().as_bytes(), romanised.consonants());
        // Arabic and Hebrew join these prepositions and conjunctions to a name.
        let prefix = usize::from(matches!(first, 'ل' | 'ب' | 'ف' | 'ל' | 'ב' | 'מ' | 'ש'));
        let hash = |skipped: usize| match consonants.as_bytes().get(skipped..) {
            Some(rest @ [_, _, ..]) => xxh3_64(rest) as u32 | 1,
            _ => 0,
        };
        Self {
            consonants: [hash(0), hash(prefix)],
            letters: bytes.iter().fold(0, |letters, byte| letters | 1 << (byte % 32)),
            head: std::array::from_fn(|place| bytes.get(place).copied().unwrap_or(0)),
            length: bytes.len().try_into().unwrap_or(u8::MAX),
            script,
        }
    }

    /// Whether the words may be one name, or with `edits`, one word and a misspelling of it.
    #[inline]
    pub(crate) fn may_match(&self, other: &Self, edits: u32) -> bool {
        self.head == other.head
            || self.sounds_like(other)
            || edits > 0 && self.least_edits(other) <= edits
    }

    /// How many slips to expect in a word of this length.
    pub(crate) fn likely_edits(&self) -> u32 {
        if EDITED_LENGTHS.contains(&self.length) { 1 + u32::from(self.length >= 8) } else { 0 }
    }

    #[inline]
    fn sounds_like(&self, other: &Self) -> bool {
        let is_in = |hash: u32, other: &Self| hash != 0 && other.consonants.contains(&hash);
        self.script != other.script
            && (is_in(self.consonants[0], other) || is_in(other.consonants[0], self))
    }

    /// A lower bound on the edit distance.
    #[inline]
    fn least_edits(&self, other: &Self) -> u32 {
        let (lost, gained) = (self.letters & !other.letters, other.letters & !self.letters);
        lost.count_ones().max(gained.count_ones()).max(self.length.abs_diff(other.length).into())
    }
}

/// A term as it is written.
#[derive(Clone, Copy)]
pub(crate) struct Written<'a> {
    pub(crate) term: &'a Term,
    pub(crate) romanised: &'a str,
    pub(crate) signature: &'a Signature,
    /// Whether it has a capital. A collection's term has one if most of its uses do.
    pub(crate) has_capital: bool,
}

impl Written<'_> {
    fn is_name(&self) -> bool {
        self.has_capital && self.term.can_be_name
    }

    /// How likely it is to be a name, or a form of one, if it is spelled like one.
    fn name_chance(&self) -> f32 {
        let Term { is_listed, confidence, can_be_name, .. } = *self.term;
        match (self.has_capital, is_listed) {
            (true, false) => 1.0,
            (true, true) if can_be_name => 0.8,
            (true, true) => 0.5,
            (false, false) => 1.0 - 0.5 * confidence,
            (false, true) if self.signature.script == Script::Caseless => 0.5,
            (false, true) => 0.0,
        }
    }

    /// From 0 for unrelated spellings to 1 for the same name, number or word.
    pub(crate) fn similarity(&self, other: &Self, ranking: &Ranking) -> f32 {
        let (own, theirs) = (self.term, other.term);
        let has_kind = |kind| own.kind == kind || theirs.kind == kind;
        let is_one_language = own.language == theirs.language;
        if is_one_language && own.spelling == theirs.spelling {
            return 1.0;
        }
        let is_ordinary = |word: &Self| word.term.is_listed && !word.is_name();
        let are_ordinary = is_ordinary(self) && is_ordinary(other);
        let is_name = |word: &Self| word.is_name() && word.term.kind != Kind::Function;
        let is_exact = has_kind(Kind::Number) || has_kind(Kind::Code);
        if has_kind(Kind::Function) && !is_name(self) && !is_name(other) {
            return 0.0;
        } else if self.romanised == other.romanised && !self.romanised.is_empty() {
            // Scripts such as Chinese have many words for one transliteration.
            let is_homophone = own.spelling != theirs.spelling
                && [self, other].iter().all(|word| word.signature.script == Script::Caseless);
            return match is_exact || !(are_ordinary || is_homophone) {
                true => 1.0,
                false => ranking.cognate * f32::from(!is_homophone),
            };
        } else if is_exact {
            return 0.0;
        }
        let variant = self.as_form_of(other).max(other.as_form_of(self));
        let factor = match own.is_listed && theirs.is_listed {
            true if is_one_language => 0.0,
            true => ranking.cognate,
            false => 1.0,
        };
        let likeness = if factor > 0.0 { factor * self.likeness(other, ranking) } else { 0.0 };
        likeness.max(variant * ranking.variant)
    }

    /// How likely it is to be `name` with an ending, or in another script.
    fn as_form_of(&self, name: &Self) -> f32 {
        if name.term.is_listed && !name.is_name() || name.term.kind == Kind::Function {
            return 0.0;
        }
        let (form, stem) = (self.romanised.as_bytes(), name.romanised.as_bytes());
        let shared = form.iter().zip(stem).take_while(|(a, b)| a == b).count();
        // The ending may replace a last letter, as in `Madrilen`.
        let has_stem = shared >= MIN_NAME && stem.len() - shared <= usize::from(shared > MIN_NAME);
        let has_ending = has_stem && (1..=MAX_ENDING).contains(&(form.len() - shared));
        let is_transliteration = name.is_name() && self.signature.sounds_like(name.signature);
        if has_ending || is_transliteration { self.name_chance() * name.name_chance() } else { 0.0 }
    }

    /// From 0 where `min_likeness` of the letters need no edit, to 1 where none needs any.
    fn likeness(&self, other: &Self, ranking: &Ranking) -> f32 {
        let lengths = [self.signature.length, other.signature.length];
        let is_chinese = |word: &Self| word.term.spelling.starts_with(|first| first >= '\u{2e80}');
        let allowed = (1.0 - ranking.min_likeness) * f32::from(lengths[0].max(lengths[1]));
        if !lengths.iter().all(|length| EDITED_LENGTHS.contains(length))
            || self.signature.least_edits(other.signature) as f32 >= allowed
            || is_chinese(self) && is_chinese(other)
        {
            return 0.0;
        }
        (1.0 - strsim::osa_distance(self.romanised, other.romanised) as f32 / allowed).max(0.0)
    }
}
