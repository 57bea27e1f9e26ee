//! DBpedia's resources, whose IRIs spell their labels.

use std::borrow::Cow;

/// The language tag and the title of a resource, such as `es` and `Banco_(mueble)`.
pub(super) fn title(iri: &str) -> Option<(&str, Cow<'_, str>)> {
    let (host, title) = iri.strip_prefix("http://")?.split_once('/')?;
    let (chapter, title) = (host.strip_suffix("dbpedia.org")?, title.strip_prefix("resource/")?);
    let tag = if chapter.is_empty() { "en" } else { chapter.strip_suffix('.')? };
    let title = title.strip_prefix("Category:").unwrap_or(title);
    // Two underscores mark a node that the extractor made up, such as `Pelé__CareerStation__1`.
    let is_article = !title.contains("__") && !title.starts_with("File:");
    Some((
        tag,
        percent_encoding::percent_decode_str(title).decode_utf8().ok().filter(|_| is_article)?,
    ))
}

/// A title without the part that tells it from its namesakes: `Test` for `Test (assessment)`.
pub(super) fn without_qualifier(title: &str) -> &str {
    let word = title.strip_suffix(')').and_then(|title| title.rsplit_once('('));
    word.and_then(|(word, _)| word.strip_suffix([' ', '_'])).unwrap_or(title)
}
