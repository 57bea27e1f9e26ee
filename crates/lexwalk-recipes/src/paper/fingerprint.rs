//! Digests of everything that a model's scores depend on.

use std::hash::Hash;

use lexwalk_core::{Chunk, Corpus, Language, Result};
use lexwalk_wordnet::Graph;
use xxhash_rust::xxh3::Xxh3Default;

use super::sets::NamedSet;
use crate::Settings;

/// The graph's edges, and its words in one language.
pub(super) fn of_graph(graph: &Graph, language: Language) -> u128 {
    let (mut digest, lexicon) = (Xxh3Default::new(), graph.lexicon(language));
    for concept in graph.concept_ids() {
        graph.neighbours(concept).hash(&mut digest);
        graph
            .weights(concept)
            .into_iter()
            .flatten()
            .for_each(|weight| weight.to_bits().hash(&mut digest));
        if let Some(lexicon) = lexicon {
            (lexicon.counts(concept), lexicon.ranks(concept)).hash(&mut digest);
            lexicon
                .words(concept)
                .iter()
                .for_each(|&word| graph.vocabulary().spelling(word).hash(&mut digest));
        }
    }
    digest.digest128()
}

/// A text's tokens and sentences, whatever files they came from.
pub(super) fn of_text(text: &dyn Corpus) -> Result<u128> {
    let (mut digest, mut chunk) = (Xxh3Default::new(), Chunk::default());
    text.vocabulary().ids().for_each(|word| text.vocabulary().spelling(word).hash(&mut digest));
    for number in 0..text.chunks() {
        text.read(0, number, &mut chunk)?;
        chunk.sentences().for_each(|sentence| sentence.hash(&mut digest));
    }
    Ok(digest.digest128())
}

/// One model: this version of the library, its settings, its inputs' digests and its sets.
pub(super) fn of_model<'a>(
    settings: &Settings,
    inputs: &[u128],
    sets: impl Iterator<Item = &'a NamedSet>,
) -> u128 {
    let mut digest = Xxh3Default::new();
    // A run may be taken up again on other hardware.
    let settings = Settings { threads: None, ..settings.clone() };
    (env!("CARGO_PKG_VERSION"), format!("{settings:?} {:?}", settings.skipgram()), inputs)
        .hash(&mut digest);
    for NamedSet { name, set } in sets {
        (name, set.languages(), set.pairs().len()).hash(&mut digest);
        set.pairs().iter().for_each(|pair| (&pair.words, pair.rating.to_bits()).hash(&mut digest));
    }
    digest.digest128()
}
