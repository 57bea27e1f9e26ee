//! What is counted over a vocabulary.

use ndarray::aview1;
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// A language's place among the model's.
pub(super) type Place = u8;

/// Letters that no key has, under which a total is counted.
pub(super) const ANY: &[u8] = b"*";

/// Something that pairs of words show, or for [`Fact::Letters`] and [`Fact::Suffix`] single words.
#[derive(Clone, Copy)]
pub(super) enum Fact<'a> {
    /// Two words are alike but for these endings, in either order.
    Rewrite([(Place, &'a [u8]); 2]),
    /// A word has this ending where another of its language has any other.
    Ending(Place, &'a [u8]),
    /// A word of the first language is a word of the second with this in front.
    Prefix([Place; 2], &'a [u8]),
    /// A phrase holds this word.
    Part(Place, &'a str),
    /// A phrase has a first word, or else a later one.
    Position(Place, bool),
    /// The same as [`Fact::Ending`], for a word that only phrases hold, and so is often inflected.
    /// [`ANY`] stands for all endings.
    Inflection(Place, &'a [u8]),
    /// A word is another word and then the word with this key. The empty key stands for any.
    Head(Place, &'a [u8]),
    /// A word ends in these letters. Every word counts for [`ANY`].
    Suffix(Place, &'a [u8]),
    /// A word holds these letters in a row.
    Letters(Place, &'a [u8]),
}

impl Fact<'_> {
    /// The name that the tables know the fact by.
    #[inline]
    pub(super) fn hash(self) -> u32 {
        let hash = |kind: u64, place: Place, text: &[u8]| {
            xxh3_64_with_seed(text, kind << 8 | u64::from(place))
        };
        let hash = match self {
            Self::Rewrite([a, b]) => hash(0, a.0, a.1).wrapping_add(hash(0, b.0, b.1)),
            Self::Ending(place, ending) => hash(1, place, ending),
            Self::Part(place, word) => hash(2, place, word.as_bytes()),
            Self::Position(place, first) => hash(3, place, &[first.into()]),
            Self::Letters(place, letters) => hash(4, place, letters),
            Self::Inflection(place, ending) => hash(5, place, ending),
            Self::Head(place, head) => hash(6, place, head),
            Self::Suffix(place, letters) => hash(7, place, letters),
            Self::Prefix([from, to], prefix) => hash(8 + u64::from(from), to, prefix),
        };
        (hash >> 32) as u32
    }
}

/// How often a fact was seen, and the sum of the [`closeness`] of the pairs that showed it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tally {
    pub(super) count: f32,
    pub(super) close: f32,
}

impl Tally {
    /// The mean closeness, drawn towards `prior` where there is little evidence.
    pub(super) fn mean(self, prior: f32) -> f32 {
        const PRIOR_PAIRS: f32 = 3.0;
        (self.close + PRIOR_PAIRS * prior) / (self.count + PRIOR_PAIRS)
    }
}

/// The cosine in single precision, which is ample for [`closeness`]. NaN if a vector is all zeros.
pub(super) fn cosine(first: &[f32], second: &[f32]) -> f32 {
    dot(first, second) / (dot(first, first).sqrt() * dot(second, second).sqrt())
}

pub(super) fn dot(first: &[f32], second: &[f32]) -> f32 {
    aview1(first).dot(&aview1(second))
}

/// A cosine on a scale that suits any model: 0 at `chance` and under, 1 from halfway to identity.
pub(super) fn closeness(cosine: f32, chance: f32) -> f32 {
    let scaled = 2.0 * (cosine - chance) / (1.0 - chance);
    if scaled > 0.0 { scaled.min(1.0) } else { 0.0 }
}

/// The letters of a key between two end marks, as the runs of up to three that end at each.
pub(super) fn letter_runs(key: &[u8], mut visit: impl FnMut([&[u8]; 3])) {
    let marked = [b"^^", key, b"$"].concat();
    let starts: Vec<usize> = super::key::letter_starts(&marked).chain([marked.len()]).collect();
    for run in starts.windows(4) {
        visit([run[2], run[1], run[0]].map(|start| &marked[start..run[3]]));
    }
}
