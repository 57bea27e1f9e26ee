//! Open Multilingual Wordnet tab files: words for the synsets of WordNet 3.0.

use std::borrow::Cow;

use lexwalk_core::io::Lines;
use lexwalk_core::{Language, Result};

use super::lines::TITLES;
use super::{Offset, Part, Problem, for_each_line};
use crate::Lemma;
use crate::Source;
use crate::quote::excerpt;

/// A cell without its padding, or the quotes that a spreadsheet puts round it.
fn clean(cell: &str) -> Cow<'_, str> {
    let cell = cell.trim();
    let quoted = cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"'));
    quoted.map_or(cell.into(), |text| text.trim().replace("\"\"", "\"").into())
}

pub(super) fn is_row(row: &str) -> bool {
    let mut cells = row.split('\t').map(clean);
    cells.next().is_some_and(|id| Offset::parse(&id).is_some())
        && cells.next().is_some_and(|kind| {
            let kind = kind.rsplit(':').next().unwrap_or_default();
            ["lemma", "def", "exe"].iter().any(|known| known.eq_ignore_ascii_case(kind))
        })
}

pub(super) fn read(lines: Lines<'_>, part: &mut Part) -> Result<()> {
    let mut reader =
        Reader { part, started: false, language: None, kind: None, lemma: String::new() };
    for_each_line(lines, |line| reader.line(line))
}

#[derive(Clone, Copy)]
enum Kind {
    Lemma,
    Plural,
    Count,
    Definition,
    Example,
    Other,
}

struct Reader<'a> {
    part: &'a mut Part,
    /// Whether a row has come since the last header.
    started: bool,
    /// The language of the last header.
    language: Option<Language>,
    /// The last row's type as written and as understood, since it is usually the next row's too.
    kind: Option<(String, Language, Kind)>,
    lemma: String,
}

impl Reader<'_> {
    fn line(&mut self, line: &str) -> Result<(), Problem> {
        // Files that were joined end to end keep their byte order marks.
        let mut cells = line.trim_start_matches('\u{feff}').trim_start().split('\t').map(clean);
        let id = &*cells.next().unwrap_or_default();
        if id.starts_with('#') {
            self.header(id.trim_start_matches('#').trim(), cells);
            return Ok(());
        }
        self.started |= line.trim().contains('\t') && Offset::parse(id).is_some();
        if !self.started {
            self.part.skipped.add(TITLES, line.trim());
            return Ok(());
        }
        let (Some(written_kind), Some(value)) = &(cells.next(), cells.next()) else {
            let row = excerpt(line);
            return Err(format!(
                "expected an id, a type and a value between tabs, but found {row}"
            )
            .into());
        };
        let Some(offset) = Offset::parse(id) else {
            self.part.skipped.add("rows whose id is not an offset and a part of speech", id);
            return Ok(());
        };
        let (language, kind) = self.kind(written_kind)?;
        let part = &mut *self.part;
        if !part.builder.keeps(language) {
            return Ok(());
        }
        let concept = part.concept_at(offset)?;
        let last = cells.find(|cell| !cell.is_empty());
        let (value, last) = (&**value, last.as_deref());
        match kind {
            Kind::Lemma => {
                part.declare(concept);
                value.clone_into(&mut self.lemma);
                let word = part.lemma(language, value)?;
                part.builder.sense(word, concept, 0, None)?;
            }
            Kind::Count => {
                let count = last.and_then(|count| count.parse().ok());
                let count = count.ok_or("a count row must end in a whole number")?;
                let word = part.lemma(language, value)?;
                part.builder.sense(word.map(Lemma::unwritten), concept, count, None)?;
            }
            Kind::Plural => part.builder.form(language, value, &self.lemma)?,
            Kind::Definition => {
                part.builder.definition(concept, language, last.unwrap_or(value))?
            }
            Kind::Example => part.builder.example(concept, language, last.unwrap_or(value))?,
            Kind::Other => part.skipped.add("rows of a type that is not used", written_kind),
        }
        Ok(())
    }

    /// Reads a comment. One below some rows may be the header of another file, joined to this one.
    fn header<'a>(&mut self, name: &str, mut cells: impl Iterator<Item = Cow<'a, str>>) {
        // In a row that is commented out, `def` would pass for a language.
        let may_be_header =
            (self.started || self.language.is_none()) && Offset::parse(name).is_none();
        let language = cells.next().filter(|_| may_be_header).and_then(|cell| cell.parse().ok());
        if language.is_none() {
            return;
        }
        (self.language, self.kind, self.started) = (language, None, false);
        let [url, licence] = [(); 2].map(|()| cells.next().unwrap_or_default().into_owned());
        let mut source = Source::new(name, licence);
        source.url = url;
        if self.part.language.is_none() {
            (self.part.language, self.part.source) = (language, source);
        } else {
            self.part.builder.source(source);
        }
    }

    fn kind(&mut self, written: &str) -> Result<(Language, Kind), Problem> {
        if let Some((_, language, kind)) = self.kind.as_ref().filter(|last| last.0 == written) {
            return Ok((*language, *kind));
        }
        let lower = written.to_ascii_lowercase();
        let (language, name) = match lower.split_once(':') {
            Some((tag, name)) if tag != "lemma" => (tag.parse()?, name),
            _ => {
                let problem = "the language is not stated: start the file with \
                    \"# name<TAB>language\", or write types such as spa:lemma";
                (self.language.or(self.part.language).ok_or(problem)?, lower.as_str())
            }
        };
        let kind = match name {
            "lemma" => Kind::Lemma,
            "lemma:brokenplural" => Kind::Plural,
            "count" => Kind::Count,
            "def" => Kind::Definition,
            "exe" => Kind::Example,
            _ => Kind::Other,
        };
        self.part.language.get_or_insert(language);
        self.kind = Some((written.to_owned(), language, kind));
        Ok((language, kind))
    }
}
