//! WN-LMF 1.0 to 1.4. Each lexicon or extension becomes a part.

mod link;
mod tokens;

use std::io::BufRead;

use lexwalk_core::{Error, Language, Result, limits};

use self::link::{Addition, End, RawSense, Senses};
pub(crate) use self::link::{Lexicon, link};
use self::tokens::{Tag, Token, for_each_token};
use crate::reading::xml::decode;
use crate::reading::{Ilis, Input, Part, Problem};
use crate::{ConceptId, Format, Lemma, PartOfSpeech, Source};

const OLDER_LMF: &str = "this is an older kind of LMF, such as KYOTO's Wordnet-LMF, and not WN-LMF 1.0 \
    or later; get the wordnet's WN-LMF release or its OMW tab file";

/// The most lexicons in one load. Each is compared with all the others.
const LEXICONS: usize = 2048;

pub(crate) fn check_count(lexicons: usize) -> Result<()> {
    let name = "the number of lexicons";
    Error::check(lexicons <= LEXICONS, name, lexicons, format_args!("at most {LEXICONS}"))
}

pub(super) fn read(text: impl BufRead + Send, input: Input<'_>) -> Result<Vec<Lexicon>> {
    let (mut lexicons, mut current) = (Vec::new(), None::<Reader>);
    for_each_token(text, input.path, |line, token| {
        let is_lexicon = |name: &str| matches!(name, "Lexicon" | "LexiconExtension");
        match (token, &mut current) {
            (Token::Open(tag), None) if is_lexicon(tag.name) => {
                check_count(lexicons.len() + 1)?;
                current = Some(Reader::new(input, line, &tag)?);
            }
            (Token::Open(Tag { name: name @ ("LexicalEntry" | "Synset"), .. }), None) => {
                return Err(format!("<{name}> is outside any <Lexicon>").into());
            }
            (Token::Close(name), _) if is_lexicon(name) => {
                lexicons.extend(current.take().map(Reader::finish))
            }
            (Token::Open(tag), Some(reader)) => {
                reader.lexicon.part.at(line);
                reader.open(&tag)?;
            }
            (Token::Close(name), Some(reader)) => reader.close(name)?,
            (Token::Text(text), Some(reader)) if reader.wants_text => {
                reader.add_text(&decode(text)?)?
            }
            (Token::Verbatim(text), Some(reader)) if reader.wants_text => reader.add_text(text)?,
            _ => {}
        }
        Ok(())
    })?;
    Ok(lexicons)
}

/// Reads one lexicon. Its fields say which elements are open.
struct Reader {
    lexicon: Lexicon,
    language: Language,
    entry: Entry,
    sense: Option<End>,
    synset: Option<ConceptId>,
    synset_is_defined: bool,
    wants_text: bool,
    text: String,
    /// `None` if the text names a language with no ISO code.
    text_language: Option<Language>,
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
    fn new(mut input: Input<'_>, line: u64, tag: &Tag<'_>) -> Result<Self, Problem> {
        if !tag.get("languageCoding")?.is_empty()
            || tag.get("id")?.is_empty() && tag.get("language")?.is_empty()
        {
            return Err(OLDER_LMF.into());
        }
        let (id, label) = (tag.require("id")?.into_owned(), tag.get("label")?);
        let code = tag.require("language")?;
        let known =
            if input.needs_every_language() { Some(code.parse()?) } else { code.parse().ok() };
        // Other languages can still use the relations of one that has no code.
        if known.is_none() {
            input.languages = &[Language::ENGLISH];
        }
        let (mut part, language) =
            (Part::new(input, Format::Lmf), known.unwrap_or(Language::UNDETERMINED));
        part.at(line).tags.language(&code);
        if known.is_none() {
            part.skip("lexicons whose words are in a language with no ISO code", &code);
        }
        part.language = Some(language);
        part.source =
            Source::new(if label.is_empty() { &id } else { &*label }, tag.get("license")?);
        part.source.version = tag.get("version")?.into_owned();
        part.source.url = tag.get("url")?.into_owned();
        part.source.citation = tag.get("citation")?.into_owned();
        Ok(Self {
            lexicon: Lexicon {
                part,
                id,
                base: None,
                requires: Vec::new(),
                ilis: Ilis::default(),
                senses: Senses::default(),
            },
            language,
            entry: Entry::default(),
            sense: None,
            synset: None,
            synset_is_defined: false,
            wants_text: false,
            text: String::new(),
            text_language: None,
        })
    }

    fn finish(self) -> Lexicon {
        let mut lexicon = self.lexicon;
        lexicon.ilis.drop_placeholders(&mut lexicon.part);
        lexicon
    }

    fn add_text(&mut self, text: &str) -> Result<()> {
        self.text.push_str(text);
        let (length, limit) = (self.text.len(), limits::LINE_BYTES);
        Error::check(
            length <= limit,
            "a text's length in bytes",
            length,
            format_args!("at most {limit}"),
        )
    }

    fn add(&mut self, addition: Addition) {
        self.lexicon.senses.additions.push((self.lexicon.part.line(), addition));
    }

    fn open(&mut self, tag: &Tag<'_>) -> Result<(), Problem> {
        match tag.name {
            "Lexicon" | "LexiconExtension" => return Err("a lexicon is inside another".into()),
            "feat" | "SynsetRelations" => return Err(OLDER_LMF.into()),
            "LexicalEntry" | "ExternalLexicalEntry" => {
                if self.entry.is_open {
                    return Err("an entry is inside another".into());
                }
                let mut id = std::mem::take(&mut self.entry.id);
                id.clear();
                id.push_str(&tag.get("id")?);
                let first_sense = self.lexicon.senses.all.len();
                self.entry = Entry { is_open: true, id, first_sense, ..Entry::default() };
            }
            "Lemma" | "Form" | "Sense" if !self.entry.is_open => {
                return Err(format!("<{}> is outside any <LexicalEntry>", tag.name).into());
            }
            "Lemma" => {
                self.entry.word =
                    self.lexicon.part.lemma(self.language, &tag.get("writtenForm")?)?;
                self.entry.class = PartOfSpeech::from_tag(&tag.get("partOfSpeech")?);
                self.entry.has_lemma = true;
            }
            "Form" => {
                self.entry.forms.push(tag.get("writtenForm")?.into_owned());
                self.entry.in_form = true;
            }
            "Sense" => self.open_sense(tag)?,
            "ExternalSense" => {
                self.sense = Some(End::Named(self.lexicon.senses.ids.add(&tag.require("id")?)?));
            }
            "Synset" => self.open_synset(tag)?,
            "ExternalSynset" => {
                self.synset = Some(self.lexicon.part.builder.concept(&tag.require("id")?)?)
            }
            "SenseRelation" | "SynsetRelation" => self.relation(tag)?,
            "Definition" | "ILIDefinition" | "Example" | "Count" | "Tag" => {
                self.text.clear();
                self.wants_text = true;
                let language = tag.get("language")?;
                self.text_language =
                    if language.is_empty() { Some(self.language) } else { language.parse().ok() };
            }
            "Extends" | "Requires" => {
                let id = tag.get("ref")?;
                let id = if id.is_empty() { tag.require("id")? } else { id }.into_owned();
                match tag.name {
                    "Extends" => self.lexicon.base = Some((id, tag.get("version")?.into_owned())),
                    _ => self.lexicon.requires.push(id),
                }
            }
            "ExternalLemma" | "ExternalForm" => {}
            name => self.lexicon.part.skip("elements that are not used", name),
        }
        Ok(())
    }

    fn open_sense(&mut self, tag: &Tag<'_>) -> Result<(), Problem> {
        let concept = self.lexicon.part.builder.concept(&tag.require("synset")?)?;
        let (number, place) = (tag.get("n")?.parse().ok(), self.lexicon.senses.all.len());
        self.lexicon.senses.is_numbered |= number.is_some();
        let rank = number.unwrap_or((place - self.entry.first_sense) as u32 + 1);
        self.lexicon.senses.all.push(RawSense { concept, word: None, count: 0, rank: Some(rank) });
        self.sense = Some(End::Here(place));
        let id = tag.get("id")?;
        if !id.is_empty() && !self.lexicon.senses.name(&id, place)? {
            self.lexicon.part.skip("repeated sense ids, which name their first sense", id);
        }
        Ok(())
    }

    fn open_synset(&mut self, tag: &Tag<'_>) -> Result<(), Problem> {
        let id = tag.require("id")?;
        let concept = self.lexicon.part.builder.concept(&id)?;
        (self.synset, self.synset_is_defined) = (Some(concept), false);
        if !self.lexicon.part.declare(concept) {
            self.lexicon.part.skip("repeated synset ids, which are one concept", id);
            return Ok(());
        }
        let class = PartOfSpeech::from_tag(&tag.get("partOfSpeech")?);
        if class != PartOfSpeech::Other {
            self.lexicon.part.builder.set_part_of_speech(concept, class)?;
        }
        Ok(self.lexicon.ilis.set(concept, &tag.get("ili")?)?)
    }

    fn relation(&mut self, tag: &Tag<'_>) -> Result<(), Problem> {
        let (mut name, target) = (tag.get("relType")?, tag.get("target")?);
        if name == "other" {
            name = Some(tag.get("dc:type")?).filter(|real| !real.is_empty()).unwrap_or(name);
        }
        let (line, builder) = (self.lexicon.part.line(), &mut self.lexicon.part.builder);
        match (self.sense, self.synset) {
            (Some(from), _) if !target.is_empty() => {
                let to = End::Named(self.lexicon.senses.ids.add(&target)?);
                self.lexicon.senses.relations.push((line, [from, to], builder.relation(&name)?));
            }
            (None, Some(from)) if !target.is_empty() => {
                let to = builder.concept(&target)?;
                builder.edge(from, to, &name)?;
            }
            _ => self.lexicon.part.skip("relations that lack an end", name),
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
        let Some(language) = self.text_language else {
            self.lexicon.part.skip("texts in a language with no ISO code", self.text.trim());
            return Ok(());
        };
        let (builder, text) = (&mut self.lexicon.part.builder, self.text.trim());
        let concept = match self.sense {
            Some(End::Here(place)) => Some(self.lexicon.senses.all[place].concept),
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
                self.add(Addition::Example { sense, language, text: text.to_owned() });
            }
            ("Count", _, Some(sense)) => match (text.parse::<u32>(), sense) {
                (Ok(count), End::Here(place)) => {
                    let total = &mut self.lexicon.senses.all[place].count;
                    *total = total.saturating_add(count);
                }
                (Ok(count), End::Named(sense)) => self.add(Addition::Count { sense, count }),
                (Err(_), _) => self.lexicon.part.skip("counts that are not whole numbers", text),
            },
            // An Arabic root is shared by many words, and is a form of none.
            ("Tag", ..) if self.entry.in_form && text == "root" => drop(self.entry.forms.pop()),
            _ => {}
        }
        Ok(())
    }

    fn close_entry(&mut self) -> Result<()> {
        let (entry, builder) = (&mut self.entry, &mut self.lexicon.part.builder);
        entry.is_open = false;
        let senses = entry.first_sense..self.lexicon.senses.all.len();
        let forms = std::mem::take(&mut entry.forms);
        if !entry.has_lemma {
            let id = entry.id.clone();
            self.add(Addition::Entry { id, senses, forms });
            return Ok(());
        }
        for sense in &mut self.lexicon.senses.all[senses] {
            sense.word = entry.word;
            builder.part_of_speech(sense.concept, entry.class)?;
        }
        let Some(word) = entry.word else { return Ok(()) };
        if !entry.id.is_empty() {
            self.lexicon.senses.entries.insert(&entry.id, word)?;
        }
        for form in forms {
            let lemma = builder.vocabulary().spelling(word.word).to_owned();
            builder.form(self.language, &form, &lemma)?;
        }
        Ok(())
    }
}
