//! Tables of figures, as Markdown and as CSV.

use std::io::{self, Write};

use super::published::Published;
use super::score_tables::Scores;
use super::{Experiment, Outcome, corpus_tables};
use crate::Material;

/// The paper's Tables 2, 3 and 5 to 10, as far as the data allowed.
#[derive(Clone, Debug, PartialEq)]
pub struct Tables {
    preface: String,
    sheets: Vec<Sheet>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Sheet {
    pub(super) number: u8,
    pub(super) title: &'static str,
    pub(super) note: &'static str,
    /// The heading of the rows' labels.
    pub(super) label: &'static str,
    /// Each column's heading and its number of decimals.
    pub(super) columns: Vec<(String, usize)>,
    pub(super) rows: Vec<(String, Vec<Option<f64>>)>,
}

/// The headings of a figure of ours and of the published one.
pub(super) fn beside(name: impl std::fmt::Display, decimals: usize) -> [(String, usize); 2] {
    [(name.to_string(), decimals), (format!("{name} (paper)"), decimals)]
}

impl Tables {
    pub(super) fn new(experiment: &Experiment<'_>, outcomes: &[Outcome]) -> Self {
        let Experiment { graph, sets, settings, .. } = experiment;
        let published = Published::new();
        let scores = Scores { sets, outcomes, published: &published };
        let size = match settings.tokens {
            Some(tokens) => format!("{tokens} tokens a corpus"),
            None => format!("Scale {}", settings.scale),
        };
        let skipgram = settings.skipgram();
        let preface = format!(
            "{size}, epochs {}, dimensions {}, learning rate {}, seed {}. Scores are Spearman's \
             correlation x 100 over the covered pairs: those whose two words are in the vocabulary.",
            skipgram.epochs, skipgram.dimensions, skipgram.learning_rate, skipgram.seed
        );
        let sheets = vec![
            corpus_tables::wordnets(graph, sets, &published),
            corpus_tables::constraints(graph, sets, &published),
            scores.of_material(5, "Text", Material::Text),
            scores.of_material(6, "Random walks", Material::Walks),
            corpus_tables::hybrids(sets, outcomes, &published),
            scores.of_material(8, "Hybrid corpora", Material::Hybrid),
            scores.summary(),
            scores.against_nasari(),
        ];
        Self { preface, sheets }
    }

    /// Writes a heading and a table for each. A dash stands for a figure that does not exist.
    pub fn write_markdown(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}", self.preface)?;
        for sheet in &self.sheets {
            writeln!(out, "\n### Table {}: {}\n", sheet.number, sheet.title)?;
            if sheet.rows.is_empty() {
                writeln!(
                    out,
                    "Nothing was run for this table: it needs other methods, sets or texts."
                )?;
                continue;
            }
            let headings: Vec<&str> =
                sheet.columns.iter().map(|(heading, _)| heading.as_str()).collect();
            writeln!(
                out,
                "| {} | {} |\n|---|{}",
                sheet.label,
                headings.join(" | "),
                "--:|".repeat(headings.len())
            )?;
            for (label, figures) in &sheet.rows {
                let cells: Vec<String> =
                    sheet.cells(figures).map(|(_, cell)| cell.unwrap_or("-".into())).collect();
                writeln!(out, "| {} | {} |", markdown_text(label), cells.join(" | "))?;
            }
            writeln!(out, "\n{}", sheet.note)?;
        }
        Ok(())
    }

    /// Writes every figure that exists as a record of `table`, `row`, `column` and `value`.
    pub fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut writer = csv::Writer::from_writer(out);
        writer.write_record(["table", "row", "column", "value"])?;
        for sheet in &self.sheets {
            // A label starts with a language or a method, never with a formula from a set's name.
            for (label, figures) in &sheet.rows {
                for (heading, cell) in sheet.cells(figures) {
                    cell.map(|cell| writer.serialize((sheet.number, label, heading, cell)))
                        .transpose()?;
                }
            }
        }
        writer.flush()
    }
}

impl Sheet {
    fn cells(&self, figures: &[Option<f64>]) -> impl Iterator<Item = (&str, Option<String>)> {
        self.columns.iter().zip(figures).map(|((heading, decimals), figure)| {
            (heading.as_str(), figure.map(|figure| format!("{figure:.decimals$}")))
        })
    }
}

fn markdown_text(text: &str) -> String {
    let escape = |character: char| match character {
        '<' => "&lt;".to_owned(),
        '&' => "&amp;".to_owned(),
        _ if character.is_control() => " ".to_owned(),
        _ if character.is_ascii_punctuation() && character != '-' => format!("\\{character}"),
        _ => character.to_string(),
    };
    text.chars().map(escape).collect()
}
