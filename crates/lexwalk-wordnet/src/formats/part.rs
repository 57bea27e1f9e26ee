//! What one source holds before it joins the others.

use std::fmt::Display;
use std::hash::BuildHasher;
use std::path::{Path, PathBuf};

use lexwalk_core::{Language, Result};

use super::lmf;
use crate::Lemma;
use crate::{ConceptId, Error, Format, GraphBuilder, Skipped, Source};
use lexwalk_core::Names;

/// One lexicon, tab file, database or knowledge base, with concept numbers of its own.
#[derive(Debug)]
pub(crate) struct Part {
    pub(crate) path: PathBuf,
    pub(crate) format: Format,
    pub(crate) builder: GraphBuilder,
    pub(crate) source: Source,
    /// The language of its words, for formats that have just one.
    pub(crate) language: Option<Language>,
    pub(crate) skipped: Skips,
    /// For formats that declare their concepts, which ones were declared and not just named.
    pub(crate) declared: Vec<bool>,
    pub(crate) ilis: Ilis,
    pub(crate) lmf: Option<Box<lmf::Lexicon>>,
    /// A hash of each lemma as written, to report how many there were before normalising.
    pub(crate) spellings: Vec<u64>,
    /// The number of senses, for a format that gives each of them to the builder several times.
    pub(crate) listed_senses: Option<usize>,
    /// The rows of a glossary that wait for the joined graph.
    pub(crate) glossary: Option<crate::kb::Glossary>,
}

impl Part {
    pub(crate) fn new(path: &Path, format: Format, languages: &[Language]) -> Self {
        let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy();
        Self {
            path: path.to_owned(),
            format,
            builder: GraphBuilder::for_languages(languages),
            source: Source::new(name, ""),
            language: None,
            skipped: Skips::default(),
            declared: Vec::new(),
            ilis: Ilis::default(),
            lmf: None,
            spellings: Vec::new(),
            listed_senses: None,
            glossary: None,
        }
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
            self.skipped.add("marks of a lexical gap, which are not words", lemma);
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
            self.skipped.add("blank lemmas", format_args!("{lemma:?}"));
        }
        Ok(word)
    }

    /// An error that says why this part cannot join the others, and what to do.
    pub(crate) fn join_error(&self, cause: impl Display, cure: impl Display) -> Error {
        Error::join(&self.path, cause, cure)
    }
}

/// The interlingual index of each concept that has one.
#[derive(Debug, Default)]
pub(crate) struct Ilis {
    names: Names,
    of_concept: Vec<Option<u32>>,
}

impl Ilis {
    /// Gives a concept its ILI, unless that only says that there is none.
    pub(crate) fn set(&mut self, concept: ConceptId, ili: &str) -> Result<()> {
        let mut ili = std::borrow::Cow::Borrowed(ili.trim());
        if ili.bytes().any(|byte| byte.is_ascii_uppercase()) {
            ili.to_mut().make_ascii_lowercase();
        }
        if !["", "in", "-", "0", "none", "null"].contains(&&*ili) {
            self.of_concept.resize(self.of_concept.len().max(concept.index() + 1), None);
            self.of_concept[concept.index()] = Some(self.names.add(&ili)?);
        }
        Ok(())
    }

    pub(crate) fn get(&self, concept: ConceptId) -> Option<&str> {
        Some(self.names.get((*self.of_concept.get(concept.index())?)?))
    }

    /// For each concept, whether another has the same ILI.
    pub(crate) fn shared(&self) -> Vec<bool> {
        let mut holders = vec![0_u32; self.names.len()];
        self.of_concept.iter().flatten().for_each(|&ili| holders[ili as usize] += 1);
        self.of_concept.iter().map(|ili| ili.is_some_and(|ili| holders[ili as usize] > 1)).collect()
    }
}

/// A count of what was left out, by reason.
#[derive(Debug, Default)]
pub(crate) struct Skips(pub(crate) Vec<Skipped>);

impl Skips {
    /// Counts one more thing. The reason names such things in the plural.
    pub(crate) fn add(&mut self, reason: &str, example: impl Display) {
        self.add_many(reason, 1, example);
    }

    pub(crate) fn extend(&mut self, other: Self) {
        for Skipped { reason, count, example } in other.0 {
            self.add_many(&reason, count, example);
        }
    }

    fn add_many(&mut self, reason: &str, count: usize, example: impl Display) {
        match self.0.iter_mut().find(|skipped| skipped.reason == reason) {
            Some(skipped) => skipped.count += count,
            None => {
                let example = example.to_string().chars().take(100).collect();
                self.0.push(Skipped { reason: reason.to_owned(), count, example });
            }
        }
    }
}
