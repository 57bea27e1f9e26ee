//! One module for each format. None imports another: what they share is in [`crate::reading`].

pub(crate) mod cili;
mod conceptnet;
mod detect;
mod edge_list;
pub(crate) mod glossary;
mod lexicon;
pub(crate) mod lmf;
pub(crate) mod rdf;
mod tab;
mod ukb;
pub(crate) mod wndb;

use std::io::BufRead;

use lexwalk_core::Result;
use lexwalk_core::io::{Lines, Table};

pub(crate) use self::detect::detect;
use crate::Format;
use crate::reading::layout::Layout;
use crate::reading::{Input, Part, header};

/// What files hold, each in the form that its format needs until all have been read.
#[derive(Default)]
pub(crate) struct Contents {
    pub(crate) lexicons: Vec<lmf::Lexicon>,
    pub(crate) maps: Vec<cili::Map>,
    pub(crate) rdf: Vec<rdf::File>,
    pub(crate) glossaries: Vec<(Part, glossary::Glossary)>,
    /// The files that are no more than a part.
    pub(crate) parts: Vec<Part>,
}

impl Contents {
    pub(crate) fn is_empty(&self) -> bool {
        self.lexicons.len()
            + self.maps.len()
            + self.rdf.len()
            + self.glossaries.len()
            + self.parts.len()
            == 0
    }

    pub(crate) fn append(&mut self, other: Self) {
        self.lexicons.extend(other.lexicons);
        self.maps.extend(other.maps);
        self.rdf.extend(other.rdf);
        self.glossaries.extend(other.glossaries);
        self.parts.extend(other.parts);
    }

    /// Adds a file's decoded text.
    pub(crate) fn read(
        &mut self,
        format: Format,
        text: impl BufRead + Send,
        input: Input<'_>,
    ) -> Result<()> {
        let (part, lines) = (Part::new(input, format), |text| Lines::new(text, input.path));
        match format {
            Format::Lmf => self.lexicons.extend(lmf::read(text, input)?),
            Format::IliMap => self.maps.push(cili::read(lines(text), part)?),
            Format::Wndb => self.parts.push(wndb::read(lines(text), part)?),
            Format::UkbGraph => self.parts.push(ukb::read_graph(lines(text), part)?),
            Format::UkbDictionary => self.parts.push(ukb::read_dictionary(lines(text), part)?),
            Format::Tab => self.parts.push(tab::read(lines(text), part, input)?),
            Format::Rdf | Format::Turtle | Format::RdfXml => self.rdf.push(rdf::read(text, part)?),
            Format::ConceptNet | Format::EdgeList | Format::Lexicon | Format::Glossary => {
                self.read_table(Table::new(text, input.path)?, part, input)?;
            }
        }
        Ok(())
    }

    fn read_table(&mut self, mut table: Table<'_>, mut part: Part, input: Input<'_>) -> Result<()> {
        let layout = header::take(&mut table, input, &mut part)?;
        part.format = layout.format();
        let mut waiting = None;
        match layout {
            Layout::ConceptNet => conceptnet::read(&mut table, &mut part)?,
            Layout::Edges(columns) => edge_list::read(&mut table, &columns, &mut part)?,
            Layout::Lexicon(columns) => lexicon::read(&mut table, &columns, &mut part, input)?,
            Layout::Glossary(columns) => {
                waiting = Some(glossary::read(&mut table, columns, &mut part, input.is_named)?)
            }
        }
        for skip in table.report().skipped.iter() {
            part.skipped.add_many(skip.reason, skip.count, skip.lines[0], "");
        }
        match waiting {
            Some(rows) => self.glossaries.push((part, rows)),
            None => self.parts.push(part),
        }
        Ok(())
    }
}
