//! Noticing a table whose ids miss the files beside it.

use std::ops::Range;
use std::path::PathBuf;

use crate::formats::Part;
use crate::quote::excerpt;
use crate::{Error, Format, GraphBuilder};

/// How the concepts of one file met those of the files before it.
#[derive(Debug)]
pub(crate) struct Overlap {
    path: PathBuf,
    format: Format,
    concepts: usize,
    /// The numbers of the concepts that it was the first to name.
    new: Range<usize>,
}

impl Overlap {
    /// Moves a part's graph into `builder`.
    pub(crate) fn merge(part: Part, builder: &mut GraphBuilder) -> lexwalk_core::Result<Self> {
        let (Part { path, format, builder: own, .. }, before) = (part, builder.concepts());
        let concepts = own.concepts();
        builder.merge(own).map_err(|cause| lexwalk_core::Error::file(&path, cause))?;
        Ok(Self { path, format, concepts, new: before..builder.concepts() })
    }

    /// What shows that the ids do not match, once every file is in `builder`.
    pub(crate) fn fault(&self, builder: &GraphBuilder) -> Option<Error> {
        let example = self.example(builder)?;
        let (known, concepts) = (self.concepts - self.new.len(), self.concepts);
        let has_words =
            || builder.senses().iter().any(|sense| self.new.contains(&sense.concept.index()));
        let (cause, cure) = match self.format {
            Format::EdgeList if known == 0 && !has_words() => (
                format!(
                    "this is an edge list, but none of its concepts, such as {example}, has a word"
                ),
                "add a lexicon with the same ids; a list of translations needs a header such as en,es",
            ),
            // Either file may cover much more than the other.
            Format::Lexicon | Format::Glossary
                if 2 * known < concepts.min(self.new.start) && !builder.edges().is_empty() =>
            {
                (
                    format!(
                        "only {known} of its {concepts} concept ids are in the other files, and {example} is not"
                    ),
                    "write ids exactly as those files do, and a word that stands for its concept as en/dog",
                )
            }
            _ => return None,
        };
        Some(Error::join(&self.path, cause, cure))
    }

    /// A note on the ids of a lexicon that may be mistyped.
    pub(crate) fn warning(&self, builder: &GraphBuilder) -> Option<String> {
        let is_lexicon = matches!(self.format, Format::Lexicon | Format::Glossary);
        let example = self.example(builder).filter(|_| is_lexicon && self.new.start > 0)?;
        let (path, count) = (self.path.display(), self.new.len());
        Some(format!("{path}: {count} concept ids are in no other file, such as {example}"))
    }

    fn example(&self, builder: &GraphBuilder) -> Option<String> {
        let first = self.new.clone().next()?;
        Some(excerpt(builder.ids().get(first as u32)))
    }
}
