//! A word to ask about.

use lexwalk_core::PartOfSpeech;

/// A word or phrase, with whatever else is known of it. A `&str` converts into one.
///
/// ```
/// use lexwalk_vectors::{PartOfSpeech, Query};
///
/// let query = Query::new("bank").part_of_speech(PartOfSpeech::Noun).context("Ducks nest on it.");
/// assert_eq!(query.word, "bank");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Query<'a> {
    /// The word, as it was typed. Its capitals count.
    pub word: &'a str,
    /// The only class that its senses and its results may have.
    pub part_of_speech: Option<PartOfSpeech>,
    /// The text around it, in the same language. It may hold the word or not.
    pub context: Option<&'a str>,
}

impl<'a> Query<'a> {
    /// A word of any class, with no context.
    pub fn new(word: &'a str) -> Self {
        Self { word, part_of_speech: None, context: None }
    }

    /// Keeps to one class.
    #[must_use]
    pub fn part_of_speech(self, class: impl Into<Option<PartOfSpeech>>) -> Self {
        Self { part_of_speech: class.into(), ..self }
    }

    /// Lets a sentence or a passage choose among the senses.
    #[must_use]
    pub fn context(self, text: impl Into<Option<&'a str>>) -> Self {
        Self { context: text.into(), ..self }
    }
}

impl<'a, T: AsRef<str> + ?Sized> From<&'a T> for Query<'a> {
    fn from(word: &'a T) -> Self {
        Self::new(word.as_ref())
    }
}
