//! What one source holds before it joins the others.

use std::fmt::Display;
use std::hash::BuildHasher;
use std::path::{Path, PathBuf};

use lexwalk_core::{Language, Result, limits, normalise};

use super::{Offset, Tags};
use crate::format::Description;
use crate::report::Skips;
use crate::{ConceptId, Error, Format, GraphBuilder, Lemma, Source, SourceReport};

/// A file that is about to be read.
#[derive(Clone, Copy)]
pub(crate) struct Input<'a> {
    pub(crate) path: &'a Path,
    /// The languages to keep, or none for all.
    pub(crate) languages: &'a [Language],
    /// Whether the user named it, and not just a folder or an archive that holds it.
    pub(crate) is_named: bool,
    pub(crate) description: &'a Description,
}

impl Input<'_> {
    /// Whether the user asked for all of this file, so that an unknown language in it is an error.
    pub(crate) fn needs_every_language(self) -> bool {
        self.is_named && self.languages.is_empty()
    }
}

/// One lexicon, tab file, database or knowledge base, with concept numbers of its own.
#[derive(Debug)]
pub(crate) struct Part {
    pub(crate) path: PathBuf,
    pub(crate) format: Format,
    pub(crate) builder: GraphBuilder,
    pub(crate) source: Source,
    /// The language of its words, for formats that have just one.
    pub(crate) language: Option<Language>,
    pub(crate) tags: Tags,
    pub(crate) skipped: Skips,
    /// A hash of each lemma as written, to report how many there were before normalising.
    pub(crate) spellings: Vec<u64>,
    /// For formats that declare their concepts, which ones were declared and not just named.
    declared: Vec<bool>,
    /// The line that is being read.
    line: u64,
    /// The line that first names each concept, but for those that the current line has added.
    first_lines: Vec<u64>,
}

impl Part {
    pub(crate) fn new(input: Input<'_>, format: Format) -> Self {
        let name = input.path.file_name().unwrap_or(input.path.as_os_str()).to_string_lossy();
        Self {
            path: input.path.to_owned(),
            format,
            builder: GraphBuilder::for_languages(input.languages),
            source: Source::new(name, ""),
            language: None,
            tags: Tags::default(),
            skipped: Skips::default(),
            spellings: Vec::new(),
            declared: Vec::new(),
            line: 1,
            first_lines: Vec::new(),
        }
    }

    /// Moves to a line, where new concepts and skipped things are then said to be.
    #[inline]
    pub(crate) fn at(&mut self, line: u64) -> &mut Self {
        self.first_lines.resize(self.builder.concepts(), self.line);
        self.line = line;
        self
    }

    pub(crate) fn line(&self) -> u64 {
        self.line
    }

    pub(crate) fn line_of(&self, concept: ConceptId) -> u64 {
        self.first_lines.get(concept.index()).copied().unwrap_or(self.line)
    }

    /// Counts something on the current line as left out. The reason names such things in the plural.
    pub(crate) fn skip(&mut self, reason: &str, example: impl Display) {
        self.skipped.add(reason, self.line, example);
    }

    /// [`skip`](Self::skip), on the line that first names a concept.
    pub(crate) fn skip_concept(&mut self, concept: ConceptId, reason: &str, example: impl Display) {
        self.skipped.add(reason, self.line_of(concept), example);
    }

    /// The concept at an offset, with its part of speech.
    pub(crate) fn concept_at(&mut self, offset: Offset) -> Result<ConceptId> {
        let concept = self.builder.concept(offset.text().as_str())?;
        self.builder.part_of_speech(concept, offset.class)?;
        Ok(concept)
    }

    /// Marks a concept as declared, and tells whether this is the first time.
    pub(crate) fn declare(&mut self, concept: ConceptId) -> bool {
        self.declared.resize(self.builder.concepts(), false);
        !std::mem::replace(&mut self.declared[concept.index()], true)
    }

    pub(crate) fn is_declared(&self, concept: ConceptId) -> bool {
        self.declared.get(concept.index()) == Some(&true)
    }

    /// Each concept with its id.
    pub(crate) fn ids(&self) -> impl ExactSizeIterator<Item = (ConceptId, &str)> + Clone {
        let ids = self.builder.ids().iter().enumerate();
        ids.map(|(number, id)| (ConceptId(number as u32), id))
    }

    /// Whether it has relations of its own, beyond a stray few.
    pub(crate) fn has_structure(&self) -> bool {
        self.builder.edges().len() * 10 >= self.builder.concepts().max(1)
    }

    /// The word that a wordnet's lemma stands for, once its editorial marks are gone.
    pub(crate) fn lemma(&mut self, language: Language, lemma: &str) -> Result<Option<Lemma>> {
        if !self.builder.keeps(language) {
            return Ok(None);
        }
        let mut lemma = lemma.trim();
        // These say where an adjective may stand.
        let unmarked = ["(a)", "(p)", "(ip)"].iter().find_map(|marker| lemma.strip_suffix(marker));
        lemma = unmarked.filter(|word| !word.is_empty()).unwrap_or(lemma);
        self.spellings.push(foldhash::quality::FixedState::default().hash_one(lemma));
        if ["GAP!", "PSEUDOGAP!"].iter().any(|gap| gap.eq_ignore_ascii_case(lemma)) {
            self.skip("marks of a lexical gap, which are not words", lemma);
            return Ok(None);
        }
        let word = match lemma.split_once('+') {
            // Chinese: a particle follows the plus. People look up the word without it.
            Some((stem, rest)) if language.as_str() == "zh" && !rest.is_ascii() => {
                let joined = lemma.replace('+', "");
                let is_particle = rest.chars().count() == 1 && !stem.is_empty();
                let word = if is_particle { stem } else { &joined };
                self.builder.form(language, &joined, word)?;
                self.builder.lemma(language, word)?
            }
            // Hebrew: the mark of an inexact match.
            _ if lemma.starts_with('!') && language.as_str() == "he" => {
                self.builder.lemma(language, &lemma[1..])?
            }
            _ => self.builder.lemma(language, lemma)?,
        };
        if word.is_none() {
            self.skip("blank lemmas", format_args!("{lemma:?}"));
        }
        Ok(word)
    }

    /// Gives a word of a public dump to a concept. One odd label must not stop a whole dump.
    pub(crate) fn label(
        &mut self,
        concept: ConceptId,
        language: Language,
        label: &str,
    ) -> Result<()> {
        // Normalising can triple a word's length.
        if label.len() > limits::WORD_BYTES / 3 && normalise(label).len() > limits::WORD_BYTES {
            self.skip("labels past the limit on a word's length", label);
        } else if self.builder.word(concept, language, label)?.is_none()
            && self.builder.keeps(language)
        {
            self.skip("blank labels", format_args!("{label:?}"));
        }
        Ok(())
    }

    /// An error that says why this part cannot join the others, and what to do.
    pub(crate) fn join_error(&self, cause: impl Display, cure: impl Display) -> Error {
        Error::join(&self.path, cause, cure)
    }

    /// What it holds as written, given how many of its concepts the graph has.
    pub(crate) fn report(&mut self, joined: usize) -> SourceReport {
        let (mut spellings, builder) = (std::mem::take(&mut self.spellings), &self.builder);
        // A database's indexes list each sense again, but only its data files have lemmas.
        let senses =
            if self.format == Format::Wndb { spellings.len() } else { builder.senses().len() };
        spellings.sort_unstable();
        spellings.dedup();
        let declared = self.declared.iter().filter(|&&declared| declared).count();
        SourceReport {
            file: self.path.display().to_string(),
            format: self.format,
            source: self.source.clone(),
            language: self.language,
            concepts: if self.declared.is_empty() { builder.concepts() } else { declared },
            joined,
            senses,
            spellings: if spellings.is_empty() {
                builder.vocabulary().len()
            } else {
                spellings.len()
            },
            relations: builder.edges().len(),
            skipped: std::mem::take(&mut self.skipped.0),
        }
    }
}
