//! A start tag's attributes, and the entities in them.

use std::borrow::Cow;

use quick_xml::escape::{EscapeError, unescape};

use super::tokens::Span;
use crate::formats::Problem;
use crate::quote::excerpt;

/// A start tag.
pub(crate) struct Tag<'a> {
    pub(crate) name: &'a str,
    pub(super) text: &'a str,
    pub(super) attributes: &'a [[Span; 2]],
}

impl<'a> Tag<'a> {
    /// An attribute's value, trimmed and with its entities decoded. It is empty if there is none.
    #[inline(always)]
    pub(crate) fn get(&self, key: &str) -> Result<Cow<'a, str>, Problem> {
        let is_key = |[name, _]: &&[Span; 2]| self.text.as_bytes()[name.range()] == *key.as_bytes();
        let value =
            self.attributes.iter().find(is_key).map_or("", |[_, value]| value.of(self.text));
        decode(value.trim_ascii())
    }

    /// [`get`](Self::get), for an attribute that must have a value.
    #[inline(always)]
    pub(crate) fn require(&self, key: &str) -> Result<Cow<'a, str>, Problem> {
        let value = self.get(key)?;
        if value.is_empty() {
            return Err(format!("<{}> needs a value for {key}", self.name).into());
        }
        Ok(value)
    }
}

#[inline]
pub(super) fn decode(raw: &str) -> Result<Cow<'_, str>, Problem> {
    if memchr::memchr(b'&', raw.as_bytes()).is_none() {
        return Ok(Cow::Borrowed(raw));
    }
    unescape(raw).map_err(|error| match error {
        EscapeError::UnrecognizedEntity(_, name) => format!(
            "the entity {} is not one of XML's own, and no other is expanded",
            excerpt(&name)
        )
        .into(),
        _ => format!("an & must be written &amp; in {}", excerpt(raw)).into(),
    })
}
