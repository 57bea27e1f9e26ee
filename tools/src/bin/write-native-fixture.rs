//! Writes the small native file that the tests keep for each released format version.

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;
use lexwalk::wordnet::{GraphBuilder, Source};
use lexwalk::{Language, PartOfSpeech, Recipe, Settings};

/// Writes a small model with every section of the current native format.
#[derive(Parser)]
struct Arguments {
    /// Such as crates/lexwalk-vectors/tests/vectors/version-2.lexwalk
    output: PathBuf,
}

fn main() -> Result<()> {
    let (english, spanish) = (Language::ENGLISH, "es".parse()?);
    let mut builder = GraphBuilder::new();
    builder.source(Source::new("Toy", "CC0"));
    for (word, count, translation, related, definition) in [
        ("turkey", 2, "pavo", "goose", "a bird that is larger than a goose"),
        ("Turkey", 1, "Turquía", "Greece", "a country beside Greece"),
    ] {
        let [concept, other] = [builder.concept(translation)?, builder.concept(related)?];
        builder.part_of_speech(concept, PartOfSpeech::Noun)?;
        builder.counted_word(concept, english, word, count)?;
        builder.word(concept, spanish, translation)?;
        builder.definition(concept, english, definition)?;
        builder.word(other, english, related)?;
        builder.edge(concept, other, "similar")?;
    }
    builder.form(english, "geese", "goose")?;
    let settings =
        Settings { dimensions: 8, threads: Some(1), ..Settings::new([english, spanish]) };
    let (model, _) = Recipe::new(&builder.build()?, settings).train()?;
    Ok(model.save(Arguments::parse().output)?)
}
