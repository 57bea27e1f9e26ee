//! The words and pauses of a text.

use std::ops::Range;

/// A word of a text, or a pause: punctuation that a phrase does not reach across.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token<'a> {
    /// Its bytes in the text.
    pub span: Range<usize>,
    /// The normalised word, or nothing for a pause.
    pub spelling: &'a str,
}

impl Token<'_> {
    /// Whether it is punctuation.
    pub fn is_pause(&self) -> bool {
        self.spelling.is_empty()
    }
}

/// What [`Segmenter::cut`](crate::Segmenter::cut) fills. Keep one for many texts, to allocate once.
#[derive(Clone, Debug, Default)]
pub struct Tokens {
    pub(super) list: TokenList,
    /// The normalised run that is being cut, and its atoms.
    pub(super) run: String,
    pub(super) atoms: Vec<Range<usize>>,
}

impl Tokens {
    /// An empty buffer.
    pub fn new() -> Self {
        Self::default()
    }

    /// The number of words and pauses.
    pub fn len(&self) -> usize {
        self.list.tokens.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The token at a place. Panics, as indexing does, past the end.
    #[inline]
    pub fn get(&self, place: usize) -> Token<'_> {
        let (span, spelling) = self.list.tokens[place].clone();
        Token { span, spelling: &self.list.spellings[spelling] }
    }

    /// The tokens, in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Token<'_>> + Clone {
        (0..self.len()).map(|place| self.get(place))
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct TokenList {
    /// Each token's span in the text, and its place in `spellings`.
    tokens: Vec<(Range<usize>, Range<usize>)>,
    spellings: String,
}

impl TokenList {
    pub(super) fn clear(&mut self) {
        self.tokens.clear();
        self.spellings.clear();
    }

    #[inline]
    pub(super) fn push(&mut self, span: Range<usize>, spelling: &str) {
        let start = self.spellings.len();
        self.spellings.push_str(spelling);
        self.tokens.push((span, start..self.spellings.len()));
    }

    /// Lengthens the last word to the byte `end` of the text.
    pub(super) fn extend_last(&mut self, end: usize, spelling: &str) {
        self.spellings.push_str(spelling);
        if let Some((span, place)) = self.tokens.last_mut() {
            (span.end, place.end) = (end, self.spellings.len());
        }
    }

    /// Drops the last token if it is a pause that starts at the byte `start`.
    pub(super) fn drop_pause_at(&mut self, start: usize) {
        self.tokens
            .pop_if(|(span, spelling)| span.start == start && spelling.start == spelling.end);
    }
}
