//! Counts how a model finds the word tokens of a text.

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;

use clap::Parser;
use lexwalk::io::Lines;
use lexwalk::vectors::{Found, SegmentBuffer, SegmentKind};
use lexwalk::{BLANK, Embeddings, Language};

/// Prints the share of a text's word tokens that a model finds in each way.
#[derive(Parser)]
struct Flags {
    /// The model
    #[arg(long, value_name = "FILE")]
    vectors: PathBuf,
    /// The language of the text
    #[arg(long, value_name = "L")]
    language: Language,
    /// The text
    text: PathBuf,
}

fn main() -> anyhow::Result<()> {
    let Flags { vectors, language, text } = Flags::parse();
    let (model, mut lines) = (Embeddings::open(vectors)?, Lines::open(&text)?);
    let (mut counts, mut buffer) = (HashMap::<String, u64>::new(), SegmentBuffer::default());
    while let Some((_, line)) = lines.next_line()? {
        let terms = model.segment(language, line, &mut buffer);
        for term in terms.filter(|term| term.kind != SegmentKind::Number) {
            // The words of a phrase count alone, so that phrases hide no unknown word.
            let words =
                if term.kind == SegmentKind::Phrase { &line[term.span] } else { term.spelling };
            for word in words.split([' ', BLANK]).filter(|word| !word.is_empty()) {
                *counts.entry(word.to_lowercase()).or_default() += 1;
            }
        }
    }
    let (total, mut ways) = (counts.values().sum::<u64>(), BTreeMap::<&str, u64>::new());
    for (word, count) in counts {
        let way = match model.readings(language, &word).map(|readings| readings.found) {
            _ if model.is_function_word(language, &word) => "function word",
            Some(Found::Exact) => "exact",
            Some(Found::Form) => "listed form",
            Some(_) => "guessed",
            None => "no answer",
        };
        *ways.entry(way).or_default() += count;
    }
    let share =
        |(way, count): (&&str, &u64)| format!("{way} {:.1}%", 100.0 * *count as f64 / total as f64);
    println!(
        "{total} tokens in {language}: {}",
        ways.iter().map(share).collect::<Vec<_>>().join(", ")
    );
    Ok(())
}
