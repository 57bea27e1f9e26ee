//! WN-LMF 1.0 to 1.4. Each lexicon or extension becomes a part.

mod link;
mod xml;

use std::io::Read;
use std::path::Path;

use lexwalk_core::{Error, Language, Result};

pub(crate) use link::{Lexicon, link};

use self::link::{End, Loan, RawSense};
use self::xml::{Handler, Tag};
use super::{Part, Problem};
use crate::Lemma;
use crate::{ConceptId, Format, PartOfSpeech, Source};

/// The most lexicons in one load. Each is compared with all the others.
const LEXICONS: usize = 2048;

pub(crate) fn check_count(lexicons: usize) -> Result<()> {
    let name = "the number of lexicons";
    Error::check(lexicons <= LEXICONS, name, lexicons, format_args!("at most {LEXICONS}"))
}

pub(super) fn read(
    text: impl Read + Send,
    path: &Path,
    languages: &[Language],
) -> Result<Vec<Part>> {
    let mut document = Document { path, languages, parts: Vec::new(), current: None };
    xml::parse(text, path, &mut document)?;
    Ok(document.parts)
}

struct Document<'a> {
    path: &'a Path,
    languages: &'a [Language],
    parts: Vec<Part>,
    current: Option<Reader>,
}

impl Handler for Document<'_> {
    fn open(&mut self, tag: &Tag<'_>) -> Result<(), Problem> {
        match (tag.name, &mut self.current) {
            ("Lexicon" | "LexiconExtension", Some(_)) => Err("a lexicon is inside another".into()),
            (_, Some(reader)) => reader.open(tag),
            ("Lexicon" | "LexiconExtension", None) => {
                check_count(self.parts.len() + 1)?;
                let part = Part::new(self.path, Format::Lmf, self.languages);
                self.current = Some(Reader::new(part, tag)?);
                Ok(())
            }
            (name @ ("LexicalEntry" | "Synset"), None) => {
                Err(format!("<{name}> is outside any <Lexicon>").into())
            }
            _ => Ok(()),
        }
    }

    fn close(&mut self, name: &str) -> Result<(), Problem> {
        if !matches!(name, "Lexicon" | "LexiconExtension") {
            return self.current.as_mut().map_or(Ok(()), |reader| reader.close(name));
        }
        if let Some(Reader { part, lexicon, .. }) = self.current.take() {
            self.parts.push(Part { lmf: Some(Box::new(lexicon)), ..part });
        }
        Ok(())
    }

    fn text(&mut self) -> Option<&mut String> {
        self.current.as_mut().filter(|reader| reader.wants_text).map(|reader| &mut reader.text)
    }
}

/// Reads one lexicon. Its fields say which elements are open.
struct Reader {
    part: Part,
    lexicon: Lexicon,
    language: Language,
    entry: Entry,
    sense: Option<End>,
    synset: Option<ConceptId>,
    synset_is_defined: bool,
    wants_text: bool,
    text: String,
    text_language: Language,
}

#[derive(Default)]
struct Entry {
    is_open: bool,
    id: String,
    first_sense: usize,
    word: Option<Lemma>,
    has_lemma: bool,
    class: PartOfSpeech,
    forms: Vec<String>,
    in_form: bool,
}

impl Reader {
    fn new(mut part: Part, tag: &Tag<'_>) -> Result<Self, Problem> {
        let language = tag.require("language")?.parse()?;
        let (id, label) = (tag.require("id")?.into_owned(), tag.get("label")?);
        part.language = Some(language);
        part.source =
            Source::new(if label.is_empty() { &id } else { &*label }, tag.get("license")?);
        part.source.version = tag.get("version")?.into_owned();
        part.source.url = tag.get("url")?.into_owned();
        part.source.citation = tag.get("citation")?.into_owned();
        Ok(Self {
            part,
            lexicon: Lexicon { id, ..Lexicon::default() },
            language,
            entry: Entry::default(),
            sense: None,
            synset: None,
            synset_is_defined: false,
            wants_text: false,
            text: String::new(),
            text_language: language,
        })
    }

    fn open(&mut self, tag: &Tag<'_>) -> Result<(), Problem> {
        match tag.name {
            "LexicalEntry" | "ExternalLexicalEntry" => {
                if self.entry.is_open {
                    return Err("an entry is inside another".into());
                }
                let mut id = std::mem::take(&mut self.entry.id);
                id.clear();
                id.push_str(&tag.get("id")?);
                let first_sense = self.lexicon.senses.len();
                self.entry = Entry { is_open: true, id, first_sense, ..Entry::default() };
            }
            "Lemma" | "Form" | "Sense" if !self.entry.is_open => {
                return Err(format!("<{}> is outside any <LexicalEntry>", tag.name).into());
            }
            "Lemma" => {
                self.entry.word = self.part.lemma(self.language, &tag.get("writtenForm")?)?;
                self.entry.class = PartOfSpeech::from_tag(&tag.get("partOfSpeech")?);
                self.entry.has_lemma = true;
            }
            "Form" => {
                self.entry.forms.push(tag.get("writtenForm")?.into_owned());
                self.entry.in_form = true;
            }
            "Sense" => self.open_sense(tag)?,
            "ExternalSense" => {
                self.sense = Some(End::Named(self.lexicon.sense_ids.add(&tag.require("id")?)?));
            }
            "Synset" => self.open_synset(tag)?,
            "ExternalSynset" => self.synset = Some(self.part.builder.concept(&tag.require("id")?)?),
            "SenseRelation" | "SynsetRelation" => self.relation(tag)?,
            "Definition" | "ILIDefinition" | "Example" | "Count" | "Tag" => {
                self.text.clear();
                self.wants_text = true;
                let language = tag.get("language")?;
                self.text_language =
                    if language.is_empty() { self.language } else { language.parse()? };
            }
            "Extends" | "Requires" => {
                let id = tag.get("ref")?;
                let id = if id.is_empty() { tag.require("id")? } else { id }.into_owned();
                match tag.name {
                    "Extends" => self.lexicon.base = Some((id, tag.get("version")?.into_owned())),
                    _ => self.lexicon.requires.push(id),
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn open_sense(&mut self, tag: &Tag<'_>) -> Result<(), Problem> {
        let concept = self.part.builder.concept(&tag.require("synset")?)?;
        let (number, place) = (tag.get("n")?.parse().ok(), self.lexicon.senses.len());
        self.lexicon.is_numbered |= number.is_some();
        let rank = number.unwrap_or((place - self.entry.first_sense) as u32 + 1);
        self.lexicon.senses.push(RawSense { concept, word: None, count: 0, rank: Some(rank) });
        self.sense = Some(End::Here(place));
        let id = tag.get("id")?;
        if !id.is_empty() && !self.lexicon.name_sense(&id, place)? {
            self.part.skipped.add("repeated sense ids, which name their first sense", id);
        }
        Ok(())
    }

    fn open_synset(&mut self, tag: &Tag<'_>) -> Result<(), Problem> {
        let id = tag.require("id")?;
        let concept = self.part.builder.concept(&id)?;
        (self.synset, self.synset_is_defined) = (Some(concept), false);
        if !self.part.declare(concept) {
            self.part.skipped.add("repeated synset ids, which are one concept", id);
            return Ok(());
        }
        let class = PartOfSpeech::from_tag(&tag.get("partOfSpeech")?);
        if class != PartOfSpeech::Other {
            self.part.builder.set_part_of_speech(concept, class)?;
        }
        Ok(self.part.ilis.set(concept, &tag.get("ili")?)?)
    }

    fn relation(&mut self, tag: &Tag<'_>) -> Result<(), Problem> {
        let (mut name, target) = (tag.get("relType")?, tag.get("target")?);
        if name == "other" {
            name = Some(tag.get("dc:type")?).filter(|real| !real.is_empty()).unwrap_or(name);
        }
        let builder = &mut self.part.builder;
        match (self.sense, self.synset) {
            (Some(from), _) if !target.is_empty() => {
                let to = End::Named(self.lexicon.sense_ids.add(&target)?);
                self.lexicon.sense_relations.push(([from, to], builder.relation(&name)?));
            }
            (None, Some(from)) if !target.is_empty() => {
                let to = builder.concept(&target)?;
                builder.edge(from, to, &name)?;
            }
            _ => self.part.skipped.add("relations that lack an end", name),
        }
        Ok(())
    }

    fn close(&mut self, name: &str) -> Result<(), Problem> {
        match name {
            "LexicalEntry" | "ExternalLexicalEntry" => self.close_entry()?,
            "Form" => self.entry.in_form = false,
            "Sense" | "ExternalSense" => self.sense = None,
            "Synset" | "ExternalSynset" => self.synset = None,
            "Definition" | "ILIDefinition" | "Example" | "Count" | "Tag" => {
                self.wants_text = false;
                self.close_text(name)?;
            }
            _ => {}
        }
        Ok(())
    }

    fn close_text(&mut self, name: &str) -> Result<()> {
        let (builder, text, language) =
            (&mut self.part.builder, self.text.trim(), self.text_language);
        let concept = match self.sense {
            Some(End::Here(place)) => Some(self.lexicon.senses[place].concept),
            _ => self.synset,
        };
        match (name, concept, self.sense) {
            ("Definition", Some(concept), _) => {
                self.synset_is_defined = true;
                builder.definition(concept, language, text)?;
            }
            // It is always in English, and in an English wordnet it repeats the definition.
            ("ILIDefinition", Some(concept), _)
                if !self.synset_is_defined || self.language != Language::ENGLISH =>
            {
                builder.definition(concept, Language::ENGLISH, text)?;
            }
            ("Example", Some(concept), _) => builder.example(concept, language, text)?,
            ("Example", None, Some(End::Named(sense))) => {
                self.lexicon.loans.push(Loan::Example { sense, language, text: text.to_owned() });
            }
            ("Count", _, Some(sense)) => match (text.parse::<u32>(), sense) {
                (Ok(count), End::Here(place)) => {
                    let total = &mut self.lexicon.senses[place].count;
                    *total = total.saturating_add(count);
                }
                (Ok(count), End::Named(sense)) => {
                    self.lexicon.loans.push(Loan::Count { sense, count })
                }
                (Err(_), _) => self.part.skipped.add("counts that are not whole numbers", text),
            },
            // An Arabic root is shared by many words, and is a form of none.
            ("Tag", ..) if self.entry.in_form && text == "root" => drop(self.entry.forms.pop()),
            _ => {}
        }
        Ok(())
    }

    fn close_entry(&mut self) -> Result<()> {
        let (entry, builder) = (&mut self.entry, &mut self.part.builder);
        entry.is_open = false;
        let senses = entry.first_sense..self.lexicon.senses.len();
        let forms = std::mem::take(&mut entry.forms);
        if !entry.has_lemma {
            self.lexicon.loans.push(Loan::Entry { id: entry.id.clone(), senses, forms });
            return Ok(());
        }
        for sense in &mut self.lexicon.senses[senses] {
            sense.word = entry.word;
            builder.part_of_speech(sense.concept, entry.class)?;
        }
        let Some(word) = entry.word else { return Ok(()) };
        if !entry.id.is_empty() {
            self.lexicon.entries.insert(&entry.id, word)?;
        }
        for form in forms {
            let lemma = builder.vocabulary().spelling(word.word).to_owned();
            builder.form(self.language, &form, &lemma)?;
        }
        Ok(())
    }
}
