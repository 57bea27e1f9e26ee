//! A small wordnet and two test sets, built into the library so that you can try it with no file.
//!
//! A language model wrote them, and no native speaker has checked them. The test sets share their
//! author and their words with the wordnet, so scores on them show only that a run works.

use lexwalk_core::io::{Dictionary, Table};
use lexwalk_core::{Language, Result, WordPairs};
use lexwalk_eval::SimilaritySet;
use lexwalk_wordnet::{Graph, Loader};

macro_rules! embed {
    ($name:literal) => {
        ($name, include_bytes!(concat!("../../../data-fixtures/", $name)))
    };
}

/// The names and bytes of the wordnet's files, for [`Loader::load_bytes`] with other settings.
pub static WORDNET_FILES: [(&str, &[u8]); 4] = [
    embed!("wordnet-en.xml"),
    embed!("wordnet-es.tab"),
    embed!("wordnet-eu.tab"),
    embed!("wordnet-it.tab"),
];

/// 450 everyday concepts, with words in English, Spanish, Basque and Italian.
pub fn wordnet() -> lexwalk_wordnet::Result<Graph> {
    Ok(Loader::new().load_bytes(WORDNET_FILES)?.0)
}

/// 84 English-Spanish pairs, with model-labelled relatedness from 0 to 10.
pub fn similarity_set() -> Result<SimilaritySet> {
    SimilaritySet::read(table(embed!("similarity-en-es.tsv"))?, english_and_spanish()?)
}

/// 296 English-Spanish translations, drawn from the wordnet.
pub fn dictionary() -> Result<WordPairs> {
    Ok(Dictionary::read(table(embed!("dictionary-en-es.tsv"))?, english_and_spanish()?)?.pairs)
}

fn table((name, bytes): (&str, &'static [u8])) -> Result<Table<'static>> {
    Table::new(bytes, name.as_ref())
}

fn english_and_spanish() -> Result<[Language; 2]> {
    Ok([Language::ENGLISH, "es".parse()?])
}
