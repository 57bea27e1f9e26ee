//! Noticing a table whose ids miss the files beside it.

use std::ops::Range;

use crate::quote::excerpt;
use crate::reading::Part;
use crate::{Error, Format, GraphBuilder};

/// How many doubtful ids a warning lists.
const LISTED_IDS: usize = 20;

/// How the concepts of one file met those of the files before it.
#[derive(Debug)]
pub(super) struct Overlap {
    /// The file, whose builder is now empty.
    part: Part,
    concepts: usize,
    /// The numbers of the concepts that it was the first to name.
    new: Range<usize>,
    /// The line on which it names each of those.
    lines: Vec<u64>,
}

impl Overlap {
    /// Moves a part's graph into `builder`.
    pub(super) fn merge(mut part: Part, builder: &mut GraphBuilder) -> lexwalk_core::Result<Self> {
        let (before, concepts) = (builder.concepts(), part.builder.concepts());
        let is_table = part.format >= Format::EdgeList;
        let new = part.ids().filter(|(_, id)| is_table && builder.find_concept(id).is_none());
        let lines = new.map(|(concept, _)| part.line_of(concept)).collect();
        let merged = builder.merge(std::mem::take(&mut part.builder));
        merged.map_err(|cause| lexwalk_core::Error::file(&part.path, cause))?;
        Ok(Self { part, concepts, new: before..builder.concepts(), lines })
    }

    /// What shows that the ids do not match, once every file is in `builder`.
    pub(super) fn fault(
        &self,
        builder: &GraphBuilder,
        has_word: &[bool],
        has_edges: bool,
    ) -> Option<Error> {
        let example = excerpt(builder.ids().get(self.new.clone().next()? as u32));
        let (known, concepts) = (self.concepts - self.new.len(), self.concepts);
        let (cause, cure) = match self.part.format {
            Format::EdgeList if known == 0 && !has_word[self.new.clone()].contains(&true) => (
                format!(
                    "this is an edge list, but none of its concepts, such as {example}, has a word"
                ),
                "add a lexicon with the same ids; a list of translations needs a header such as en,es",
            ),
            // Either file may cover much more than the other.
            Format::Lexicon | Format::Glossary
                if 2 * known < concepts.min(self.new.start) && has_edges =>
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
        Some(self.part.join_error(cause, cure))
    }

    /// A note on the ids that may be mistyped: those of a lexicon that no other file has, and those
    /// of an edge list that have no word.
    pub(super) fn warning(&self, builder: &GraphBuilder, has_word: &[bool]) -> Option<String> {
        let (is_list, what) = match self.part.format {
            Format::EdgeList => (true, "have no word"),
            _ if self.new.start > 0 => (false, "are in no other file"),
            _ => return None,
        };
        let doubtful =
            self.new.clone().zip(&self.lines).filter(|&(at, _)| !is_list || !has_word[at]);
        let show = |(at, line)| format!("{} (line {line})", excerpt(builder.ids().get(at as u32)));
        let listed: Vec<String> = doubtful.clone().take(LISTED_IDS).map(show).collect();
        let (path, count) = (self.part.path.display(), doubtful.count());
        let more = if count > LISTED_IDS { ", and others" } else { "" };
        (count > 0)
            .then(|| format!("{path}: {count} concept ids {what}: {}{more}", listed.join(", ")))
    }
}
