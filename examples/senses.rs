//! Prints the senses of words, alone or in a sentence, or the concepts that a language lacks.

#[path = "support/batch.rs"]
mod batch;
mod support;

use std::io::{BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::{ArgGroup, Parser};
use lexwalk::vectors::{Concept, Embeddings, Found, LikelySense, Query, Senses};
use lexwalk::{Language, PartOfSpeech};
use serde_json::json;
use support::model::ModelFlags;

/// Prints the senses of some words, likeliest first, with their definitions and translations.
#[derive(Parser)]
#[command(group(ArgGroup::new("input").required(true)))]
struct Arguments {
    #[command(flatten)]
    model: ModelFlags,
    /// The language of the words
    #[arg(long, value_name = "L")]
    from: Language,
    /// Give each sense's words in this language [default: that of --from]
    #[arg(long, value_name = "L")]
    to: Option<Language>,
    /// Keep to one part of speech: n, v, a or r
    #[arg(long, value_name = "P", conflicts_with = "gaps")]
    pos: Option<PartOfSpeech>,
    /// A sentence that the words are in
    #[arg(long, value_name = "TEXT", conflicts_with = "gaps", allow_hyphen_values = true)]
    context: Option<String>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
    /// A table with the column word, and perhaps pos and context
    #[arg(long, value_name = "FILE", group = "input")]
    batch: Option<PathBuf>,
    /// List the N commonest concepts that --from has no word for, with candidates
    #[arg(long, value_name = "N", group = "input", conflicts_with = "to")]
    gaps: Option<usize>,
    /// Words or phrases
    #[arg(value_name = "WORD", group = "input")]
    words: Vec<String>,
}

fn main() -> ExitCode {
    support::run(|out| {
        let Arguments { model, from, to, pos, context, json, batch, gaps, words } =
            Arguments::parse();
        let rows = batch.as_deref().map(batch::read).transpose()?.unwrap_or_default();
        let (model, to, mut out) = (model.open()?, to.unwrap_or(from), BufWriter::new(out));
        model.check_language(to)?;
        if let Some(concepts) = gaps {
            print_gaps(&mut out, &model, from, concepts, json)?;
            return Ok(out.flush()?);
        }

        let queries = words.iter().map(Query::from).chain(rows.iter().map(batch::Row::query));
        let queries: Vec<_> = queries
            .map(|own| {
                own.part_of_speech(own.part_of_speech.or(pos))
                    .context(own.context.or(context.as_deref()))
            })
            .collect();
        let mut unknown = Vec::new();
        for (query, senses) in queries.iter().zip(model.senses_batch(&queries, from)?) {
            match senses {
                senses if json => print_json(&mut out, query.word, senses, [from, to])?,
                Some(senses) => print_text(&mut out, query.word, &senses, [from, to])?,
                None => unknown.push(query.word),
            }
        }
        out.flush()?;
        ensure!(unknown.is_empty(), "the model does not know {unknown:?} in {from}");
        Ok(())
    })
}

fn print_text(
    out: &mut dyn Write,
    word: &str,
    senses: &Senses<'_>,
    [from, to]: [Language; 2],
) -> Result<()> {
    write!(out, "{word} [{from}]")?;
    match senses.first() {
        None => write!(out, ": no sense is listed")?,
        Some(first) if senses.found != Found::Exact => write!(
            out,
            "{}",
            support::guess(first.sense.written(), senses.found, senses.confidence)
        )?,
        Some(_) => {}
    }
    writeln!(out)?;
    for LikelySense { concept, probability, .. } in senses.iter() {
        let words: Vec<_> = concept.words(to).collect();
        let words = if words.is_empty() { format!("(no word in {to})") } else { words.join(", ") };
        let (class, meaning) = (concept.part_of_speech(), support::meaning(*concept, from));
        writeln!(out, "  {probability:.2}  {class}  {words}: {meaning}")?;
    }
    Ok(())
}

fn print_json(
    out: &mut dyn Write,
    word: &str,
    senses: Option<Senses<'_>>,
    [from, to]: [Language; 2],
) -> Result<()> {
    let describe = |sense: &LikelySense<'_>| {
        let mut object = concept_json(sense.concept, from);
        object["probability"] = json!(sense.probability);
        object["words"] = sense.concept.words(to).collect();
        object
    };
    let (found, confidence) =
        senses.as_ref().map_or((None, 0.0), |it| (Some(it.found), it.confidence));
    let senses: Vec<_> = senses.iter().flat_map(|senses| senses.iter().map(describe)).collect();
    let object =
        json!({ "word": word, "found": found, "confidence": confidence, "senses": senses });
    Ok(writeln!(out, "{object}")?)
}

fn print_gaps(
    out: &mut dyn Write,
    model: &Embeddings,
    language: Language,
    concepts: usize,
    json: bool,
) -> Result<()> {
    for gap in model.gaps(language, concepts, 5)? {
        let example = gap.example.written();
        let candidates: Vec<_> = gap.candidates.iter().map(|word| word.written).collect();
        if json {
            let mut object = concept_json(gap.concept, language);
            (object["example"], object["candidates"]) = (json!(example), json!(candidates));
            writeln!(out, "{object}")?;
        } else {
            let (id, meaning) = (gap.concept.id(), support::meaning(gap.concept, language));
            writeln!(out, "{id}  {example}: {meaning}\n  {}", candidates.join(", "))?;
        }
    }
    Ok(())
}

fn concept_json(concept: Concept<'_>, language: Language) -> serde_json::Value {
    let (class, definition) = (concept.part_of_speech().tag(), concept.definition(language));
    json!({ "concept": concept.id(), "pos": class, "definition": definition })
}
