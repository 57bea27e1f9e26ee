//! Open Multilingual Wordnet tab files: words for the synsets of WordNet 3.0.

use std::borrow::Cow;

use lexwalk_core::io::Lines;
use lexwalk_core::{Error, Language, Result};

use crate::Lemma;
use crate::Source;
use crate::quote::excerpt;
use crate::reading::{Input, Offset, Part, Problem, TITLES, for_each_line};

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

pub(super) fn read(lines: Lines<'_>, mut part: Part, input: Input<'_>) -> Result<Part> {
    let mut reader = Reader { is_strict: input.needs_every_language(), ..Reader::default() };
    let outcome = for_each_line(lines, &mut part, |part, line| match reader.line(part, line) {
        Err(Problem(problem)) if reader.is_unwanted => {
            part.skip("faulty rows in a language that is not loaded", problem);
            Ok(())
        }
        outcome => outcome,
    });
    match outcome {
        Err(Error::Line { line, problem, .. }) if reader.is_unwanted && !input.is_named => {
            part.at(line)
                .skip("unreadable ends of files in a language that is not loaded", problem);
            Ok(part)
        }
        outcome => outcome.map(|()| part),
    }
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

#[derive(Default)]
struct Reader {
    /// Whether an unknown language is an error.
    is_strict: bool,
    /// Whether the last header or row is in a language that is not loaded, whose faults do no harm.
    is_unwanted: bool,
    /// Whether a row has come since the last header.
    started: bool,
    /// The language tag of the last header.
    tag: Option<String>,
    /// The last row's type as written and as understood, since it is usually the next row's too.
    kind: Option<(String, Option<Language>, Kind)>,
    lemma: String,
}

impl Reader {
    fn line(&mut self, part: &mut Part, line: &str) -> Result<(), Problem> {
        // Files that were joined end to end keep their byte order marks.
        let mut cells = line.trim_start_matches('\u{feff}').trim_start().split('\t').map(clean);
        let id = &*cells.next().unwrap_or_default();
        if id.starts_with('#') {
            self.header(part, id.trim_start_matches('#').trim(), cells.collect());
            return Ok(());
        }
        self.started |= line.trim().contains('\t') && Offset::parse(id).is_some();
        if !self.started {
            part.skip(TITLES, line.trim());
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
            part.skip("rows whose id is not an offset and a part of speech", id);
            return Ok(());
        };
        let (language, kind) = self.kind(part, written_kind)?;
        self.is_unwanted = language.is_none_or(|language| !part.builder.keeps(language));
        let Some(language) = language else {
            part.skip("rows in a language with no ISO code", written_kind);
            return Ok(());
        };
        if self.is_unwanted {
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
            Kind::Other => part.skip("rows of a type that is not used", written_kind),
        }
        Ok(())
    }

    /// Reads a comment. One below some rows may be the header of another file, joined to this one.
    fn header<'a>(&mut self, part: &mut Part, mut name: &'a str, mut cells: Vec<Cow<'a, str>>) {
        if cells.is_empty()
            && let Some(place) = name.find(" http")
            && let Some((title, tag)) = name[..place].trim_end().rsplit_once(' ')
        {
            // An editor has made blanks of the tabs. The address shows where the language stands.
            let (url, licence) =
                name[place + 1..].split_once(' ').unwrap_or((&name[place + 1..], ""));
            if tag.len() == 3
                && !["see", "and", "the", "via", "per"].contains(&tag)
                && self.tag.is_none()
                && !self.started
            {
                (name, cells) = (title.trim(), [tag, url, licence.trim()].map(Cow::from).into());
            }
        }
        let cell = |column: usize| cells.get(column).map_or("", |cell| cell);
        let language: Option<Language> = cell(0).parse().ok();
        // In a row that is commented out, `def` would pass for a language.
        let is_code = cell(0).len() == 3 && cell(0).bytes().all(|byte| byte.is_ascii_lowercase());
        if !(self.started || self.tag.is_none())
            || Offset::parse(name).is_some()
            || language.is_none() && !is_code
        {
            return;
        }
        self.is_unwanted = language.map_or(!self.is_strict, |own| !part.builder.keeps(own));
        (self.tag, self.kind, self.started) = (Some(cell(0).to_owned()), None, false);
        let mut source = Source::new(name, cell(2));
        source.url = cell(1).to_owned();
        if part.language.is_none() {
            (part.language, part.source) = (language, source);
        } else {
            part.builder.source(source);
        }
    }

    /// A row's language, unless that has no ISO code, and its kind.
    fn kind(
        &mut self,
        part: &mut Part,
        written: &str,
    ) -> Result<(Option<Language>, Kind), Problem> {
        if let Some((_, language, kind)) = self.kind.as_ref().filter(|last| last.0 == written) {
            return Ok((*language, *kind));
        }
        let lower = written.to_ascii_lowercase();
        let (tag, name) = match lower.split_once(':') {
            Some((tag, name)) if tag != "lemma" => (tag, name),
            _ => {
                let problem = "the language is not stated: start the file with \
                    \"# name<TAB>language\", or write types such as spa:lemma";
                let first = part.language.as_ref().map(Language::as_str);
                (self.tag.as_deref().or(first).ok_or(problem)?, lower.as_str())
            }
        };
        let tag = tag.to_owned();
        let language = if self.is_strict { Some(tag.parse()?) } else { tag.parse().ok() };
        part.tags.language(&tag);
        let kind = match name {
            "lemma" => Kind::Lemma,
            "lemma:brokenplural" => Kind::Plural,
            "count" => Kind::Count,
            "def" => Kind::Definition,
            "exe" => Kind::Example,
            _ => Kind::Other,
        };
        part.language = part.language.or(language);
        self.kind = Some((written.to_owned(), language, kind));
        Ok((language, kind))
    }
}
