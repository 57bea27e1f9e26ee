//! Princeton's database files: `data.noun` and its companions.

mod gather;

use std::ops::Range;
use std::path::Path;

use lexwalk_core::io::Lines;
use lexwalk_core::{Language, Result, WordId};

pub(crate) use self::gather::gather;
use crate::ConceptId;
use crate::Lemma;
use crate::quote::excerpt;
use crate::reading::{Offset, Part, Problem, for_each_line};

const LANGUAGE: Language = Language::ENGLISH;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Data,
    /// `index.noun` and the like, which order each word's senses.
    Index,
    /// `index.sense`, which also counts them.
    Senses,
    Exceptions,
}

/// Only the data files can be told by their contents.
fn kind(path: &Path) -> Kind {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let mut pieces = name.split('.');
    match (pieces.next(), pieces.next()) {
        (Some("index"), Some("sense")) => Kind::Senses,
        (Some("index"), Some("noun" | "verb" | "adj" | "adv")) => Kind::Index,
        (Some("noun" | "verb" | "adj" | "adv"), Some("exc")) => Kind::Exceptions,
        _ => Kind::Data,
    }
}

pub(super) fn is_file(rows: &[&str], path: &Path) -> bool {
    let is_synset = |row: &&str| {
        let fields: Vec<&str> = row.split(' ').take(4).collect();
        matches!(fields[..], [offset, file, tag, words]
            if [offset.len(), file.len(), words.len()] == [8, 2, 2] && Offset::new(offset, tag).is_some())
    };
    kind(path) != Kind::Data || rows.iter().take(100).any(is_synset)
}

pub(super) fn read(lines: Lines<'_>, mut part: Part) -> Result<Part> {
    part.language = Some(LANGUAGE);
    let kind = kind(&part.path);
    let mut synsets = Synsets::default();
    for_each_line(lines, &mut part, |part, line| match kind {
        _ if line.starts_with(' ') && is_header(line, kind) => {
            read_header(line, part);
            Ok(())
        }
        Kind::Data => synsets.read(line, part),
        Kind::Index => read_index(line, part),
        Kind::Senses => read_sense(line, part),
        Kind::Exceptions => {
            let mut words = line.split_ascii_whitespace();
            let form = words.next().unwrap_or_default();
            Ok(words.try_for_each(|lemma| part.builder.form(LANGUAGE, form, lemma))?)
        }
    })?;
    synsets.oppose(&mut part)?;
    Ok(part)
}

/// Header lines are numbered from 1, where a synset starts with eight digits and other rows with a word.
fn is_header(line: &str, kind: Kind) -> bool {
    let first = line.split_ascii_whitespace().next().unwrap_or_default();
    if kind == Kind::Data { first.len() != 8 } else { first.parse::<u16>().is_ok() }
}

fn read_header(line: &str, part: &mut Part) {
    let words: Vec<&str> = line.split_ascii_whitespace().skip(1).collect();
    if let ["WordNet", version, "Copyright", ..] = words[..] {
        part.source.name = "WordNet".to_owned();
        part.source.version = version.to_owned();
        part.source.licence = format!("WordNet {version} licence");
    }
}

/// The blank-separated fields of a line.
struct Fields<'a>(std::str::SplitAsciiWhitespace<'a>);

impl<'a> Fields<'a> {
    fn next(&mut self) -> Result<&'a str, Problem> {
        Ok(self.0.next().ok_or("the line is cut short")?)
    }

    fn number(&mut self, radix: u32) -> Result<u32, Problem> {
        let field = self.next()?;
        Ok(u32::from_str_radix(field, radix)
            .map_err(|_| format!("expected a number, but found {}", excerpt(field)))?)
    }
}

fn concept(part: &mut Part, digits: &str, tag: &str) -> Result<ConceptId, Problem> {
    let offset = Offset::new(digits, tag).ok_or_else(|| {
        format!("{} and {} are not an offset and a part of speech", excerpt(digits), excerpt(tag))
    })?;
    Ok(part.concept_at(offset)?)
}

/// What is kept until the end of a data file, because antonyms name words by their places.
#[derive(Default)]
struct Synsets {
    /// Where each synset's words are in `words`.
    members: foldhash::HashMap<ConceptId, Range<usize>>,
    antonyms: Vec<[(ConceptId, u32); 2]>,
    words: Vec<Option<WordId>>,
}

impl Synsets {
    fn read(&mut self, line: &str, part: &mut Part) -> Result<(), Problem> {
        let (fields, gloss) = line.split_once('|').unwrap_or((line, ""));
        let mut fields = Fields(fields.split_ascii_whitespace());
        let (digits, _, tag) = (fields.next()?, fields.next()?, fields.next()?);
        let concept = concept(part, digits, tag)?;
        part.declare(concept);
        let first_word = self.words.len();
        for _ in 0..fields.number(16)? {
            let (word, _) = (part.lemma(LANGUAGE, fields.next()?)?, fields.next()?);
            self.words.push(word.map(|lemma| lemma.word));
            part.builder.sense(word, concept, 0, None)?;
        }
        self.members.insert(concept, first_word..self.words.len());
        for _ in 0..fields.number(10)? {
            let symbol = fields.next()?;
            let target = self::concept(part, fields.next()?, fields.next()?)?;
            let places = fields.number(16)?;
            part.builder.edge(concept, target, relation(symbol))?;
            if symbol == "!" && places != 0 {
                self.antonyms.push([(concept, places >> 8), (target, places & 0xff)]);
            }
        }
        // Only a verb's number of frames may follow.
        if fields.0.next().is_some_and(|field| field.parse::<u8>().is_err()) {
            return Err(
                "the line has more pointers than it counts, or no | before its gloss".into()
            );
        }
        let (definition, examples) = gloss.split_at(start_of_examples(gloss));
        part.builder.definition(
            concept,
            LANGUAGE,
            definition.trim_end_matches([' ', ';', ':', ',']),
        )?;
        for example in examples.split('"').skip(1).step_by(2) {
            part.builder.example(concept, LANGUAGE, example)?;
        }
        Ok(())
    }

    fn oppose(&self, part: &mut Part) -> Result<()> {
        let word = |(concept, place): (ConceptId, u32)| {
            *self.words[self.members.get(&concept)?.clone()].get(place.checked_sub(1)? as usize)?
        };
        for &[first, second] in &self.antonyms {
            if let (Some(a), Some(b)) = (word(first), word(second)) {
                part.builder.oppose([first.0, second.0], [a, b])?;
            }
        }
        Ok(())
    }
}

/// Examples are quoted and follow punctuation. A definition can hold quotes too.
fn start_of_examples(gloss: &str) -> usize {
    let mut quotes = gloss.match_indices('"').map(|(place, _)| place);
    let follows_punctuation = |&place: &usize| gloss[..place].trim_end().ends_with([';', ':']);
    quotes.find(follows_punctuation).unwrap_or(gloss.len())
}

fn relation(symbol: &str) -> &str {
    match symbol {
        "@" | "~" => "hypernym",
        "@i" | "~i" => "instance_hypernym",
        "#m" | "%m" => "mero_member",
        "#s" | "%s" => "mero_substance",
        "#p" | "%p" => "mero_part",
        ";c" | "-c" => "domain_topic",
        ";r" | "-r" => "domain_region",
        ";u" | "-u" => "exemplifies",
        "!" => "antonym",
        "+" => "derivation",
        "&" | "$" => "similar",
        "^" => "also",
        "=" => "attribute",
        "*" => "entails",
        ">" => "causes",
        "<" => "participle",
        "\\" => "pertainym",
        other => other,
    }
}

fn read_index(line: &str, part: &mut Part) -> Result<(), Problem> {
    let mut fields = Fields(line.split_ascii_whitespace());
    let (word, tag) = (part.builder.lemma(LANGUAGE, fields.next()?)?, fields.next()?);
    let (senses, pointers) = (fields.number(10)?, fields.number(10)?);
    fields.0.nth(pointers as usize + 1);
    for rank in 1..=senses {
        let concept = concept(part, fields.next()?, tag)?;
        part.builder.sense(word.map(Lemma::unwritten), concept, 0, Some(rank))?;
    }
    Ok(())
}

fn read_sense(line: &str, part: &mut Part) -> Result<(), Problem> {
    let mut fields = Fields(line.split_ascii_whitespace());
    let (lemma, key) = fields.next()?.rsplit_once('%').ok_or("a sense key must hold a %")?;
    let tag = match key.as_bytes().first() {
        Some(b'1') => "n",
        Some(b'2') => "v",
        Some(b'3' | b'5') => "a",
        Some(b'4') => "r",
        _ => key,
    };
    let concept = concept(part, fields.next()?, tag)?;
    let (rank, count) = (fields.number(10)?, fields.number(10)?);
    let word = part.builder.lemma(LANGUAGE, lemma)?;
    part.builder.sense(word.map(Lemma::unwritten), concept, count, Some(rank))?;
    Ok(())
}
