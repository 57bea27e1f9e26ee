//! The words of a text, as sentence vectors and searches take them.

use std::ops::Range;

use lexwalk_core::{Capitalisation, Language};

use crate::{Embeddings, SegmentBuffer, SegmentKind};

/// A term of a text, or a part of one. [`Embeddings::for_each_word`] gives them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TextWord<'a> {
    /// Its bytes in the text.
    pub span: Range<usize>,
    /// The language of `spelling`: the text's, or English for a unit's sign.
    pub language: Language,
    /// Its normalised spelling. A number has ASCII figures, a decimal point and no groups, and the
    /// sign of a unit has its name, such as `inch`.
    pub spelling: &'a str,
    /// What it is made of.
    pub kind: SegmentKind,
    /// Whether it is a part of the last phrase or code, as `dog` of `hot dog` or `128` of `128GB`.
    pub is_part: bool,
    /// Whether a sentence or a line starts with it.
    pub starts_sentence: bool,
    /// Whether it has a capital that neither its place nor its language calls for.
    pub looks_like_name: bool,
}

/// Room for [`Embeddings::for_each_word`] to work in. Keep one for many texts.
#[derive(Clone, Debug, Default)]
pub struct WordBuffer {
    terms: SegmentBuffer,
    parts: SegmentBuffer,
}

impl Embeddings {
    /// Shows `visit` the terms that [`segment`](Self::segment) finds, each followed by its parts.
    ///
    /// Another language may need several words for a phrase, and another writer may put a blank in
    /// a code, so both are also given in parts. The signs of units, as in `55"` or `5 €`, count as
    /// words. An ending that an apostrophe sets off is left out, unless it is a word of its own.
    pub fn for_each_word(
        &self,
        language: Language,
        text: &str,
        buffer: &mut WordBuffer,
        mut visit: impl FnMut(TextWord<'_>),
    ) {
        let capitals_tell = text.contains(char::is_lowercase);
        let nouns_have_capitals = ["de", "lb"].contains(&language.as_str());
        let mut show = |span: Range<usize>, language, spelling: &str, kind, is_part, is_first| {
            let looks_like_name = capitals_tell
                && match Capitalisation::of(&text[span.clone()]) {
                    Capitalisation::Capitalised => !(is_first || nouns_have_capitals),
                    other => other == Capitalisation::Upper,
                };
            let number = (kind == SegmentKind::Number).then(|| plain_number(spelling)).flatten();
            let (spelling, starts_sentence) = (number.as_deref().unwrap_or(spelling), is_first);
            visit(TextWord {
                span,
                language,
                spelling,
                kind,
                is_part,
                starts_sentence,
                looks_like_name,
            });
        };
        let (mut end, mut is_quoting) = (0, false);
        for term in self.segment(language, text, &mut buffer.terms) {
            let (span, gap) = (term.span.clone(), text.get(end..term.span.start).unwrap_or(""));
            let is_first = end == 0 || gap.contains(ends_sentence);
            is_quoting ^= gap.matches(['"', '“', '”']).count() % 2 == 1;
            end = span.end;
            let is_ending = term.spelling.starts_with('\'') && term.row.is_none();
            if is_ending && !self.is_function_word(language, term.spelling) {
                continue;
            }
            show(span.clone(), language, term.spelling, term.kind, false, is_first);
            match term.kind {
                SegmentKind::Word => {}
                SegmentKind::Number => {
                    if let Some((sign, name)) = unit(text, &span, is_quoting) {
                        end = end.max(sign.end);
                        show(sign, Language::ENGLISH, name, SegmentKind::Word, false, false);
                    }
                }
                SegmentKind::Phrase | SegmentKind::Code => {
                    for piece in pieces(text, &span).filter(|piece| *piece != span) {
                        for part in self.segment(language, &text[piece.clone()], &mut buffer.parts)
                        {
                            let own = piece.start + part.span.start..piece.start + part.span.end;
                            // The `a` of `A54` is no article.
                            let is_letter = term.kind == SegmentKind::Code && own.len() == 1;
                            let kind = match part.kind {
                                SegmentKind::Word if is_letter => SegmentKind::Code,
                                kind => kind,
                            };
                            let is_first = is_first && own.start == span.start;
                            show(own, language, part.spelling, kind, true, is_first);
                        }
                    }
                }
            }
        }
    }
}

fn ends_sentence(mark: char) -> bool {
    matches!(mark, '.' | '!' | '?' | '…' | '\n' | '。' | '！' | '？' | '؟' | '।')
}

/// The stretches of a span between its blanks and hyphens, and between its figures and letters.
fn pieces<'a>(text: &'a str, span: &Range<usize>) -> impl Iterator<Item = Range<usize>> + use<'a> {
    let is_gap = |letter: char| letter.is_whitespace() || matches!(letter, '-' | '_');
    let (mut done, end) = (span.start, span.end);
    std::iter::from_fn(move || {
        let start = done + text[done..end].find(|letter| !is_gap(letter))?;
        let rest = &text[start..end];
        let other_kind =
            if rest.starts_with(char::is_numeric) { char::is_alphabetic } else { char::is_numeric };
        let mut later = rest.char_indices().skip(1);
        let stop = later.find(|&(_, letter)| is_gap(letter) || other_kind(letter));
        done = stop.map_or(end, |(length, _)| start + length);
        Some(start..done)
    })
}

/// The sign of a unit beside a number, and its English name.
fn unit(
    text: &str,
    number: &Range<usize>,
    is_quoting: bool,
) -> Option<(Range<usize>, &'static str)> {
    const INCHES: [&str; 4] = ["\"", "”", "″", "''"];
    const SIGNS: [(&str, &str); 5] =
        [("%", "percent"), ("°", "degree"), ("€", "euro"), ("$", "dollar"), ("£", "pound")];
    let (before, after) = (&text[..number.start], &text[number.end..]);
    if let Some(sign) = INCHES.iter().find(|&sign| after.starts_with(sign) && !is_quoting) {
        return Some((number.end..number.end + sign.len(), "inch"));
    }
    let after = after.trim_start_matches([' ', '\u{a0}', '\u{202f}']);
    SIGNS.into_iter().find_map(|(sign, name)| {
        let start = match before.strip_suffix(sign) {
            Some(before) => before.len(),
            None => after.starts_with(sign).then_some(text.len() - after.len())?,
        };
        Some((start..start + sign.len(), name))
    })
}

/// A number as all languages can share it, unless it is so already: `1.000,5` gives `1000.5`.
fn plain_number(spelling: &str) -> Option<String> {
    if spelling.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let ascii = any_ascii::any_ascii(spelling);
    let mut groups = ascii.split(['.', ',', '\'']);
    let mut plain = groups.next()?.to_owned();
    for group in groups {
        let is_thousands = group.len() == 3 && plain != "0" && !plain.contains('.');
        plain.extend([if is_thousands { "" } else { "." }, group]);
    }
    (!plain.is_empty()).then_some(plain)
}
