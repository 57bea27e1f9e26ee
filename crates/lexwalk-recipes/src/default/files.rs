//! Files of vectors as sources. They have no counts and no known quality, so their trust comes from
//! the order of their rows and from their agreement with the graph.

use lexwalk_core::{Language, Result, derive_seed};
use lexwalk_mapping::{centre_columns, normalise_rows};
use lexwalk_vectors::Embeddings;
use lexwalk_wordnet::{Edge, Graph, Relation};
use ndarray::Array2;

use super::source::{ConceptSource, PER_WORDS, Sources, WordSource, whiten};
use super::space::Space;
use crate::pretrained::is_alphabetical;
use crate::{Pretrained, PretrainedReport};

const WHITENING_EXPONENT: f32 = -0.25;
/// By Zipf's law, the word of rank r has this share of a corpus, over r.
const ZIPF_SHARE: f32 = 0.05;
/// The rank that every word of an alphabetical file is given.
const UNKNOWN_RANK: usize = 100_000;
/// The most edges on which agreement is measured.
const SAMPLE_EDGES: usize = 20_000;
/// Trust rises from 0 to 1 between these agreements. Noise has 0.5.
const MIN_AGREEMENT: f32 = 0.55;
const FULL_AGREEMENT: f32 = 0.75;

/// Adds a file to the sources, and says how far it is trusted.
pub(super) fn add_file(
    sources: &mut Sources,
    file: &Pretrained,
    graph: &Graph,
    dimensions: usize,
) -> Result<PretrainedReport> {
    let mut rows = vec![Vec::new(); graph.concepts()];
    let (shared, agreement, trust);
    if let Some(language) = file.language {
        let mut source = word_source(&file.vectors, language, graph, dimensions)?;
        for (row, word) in source.space.shared() {
            // A word's vector mostly stands for its likeliest sense.
            let likeliest = graph.senses(word).first();
            likeliest.into_iter().for_each(|sense| rows[sense.concept.index()].push(row));
        }
        (agreement, trust) = measure_agreement(graph, &rows, &source.space.vectors);
        (shared, source.trust) = (source.space.shared().count(), trust);
        sources.word_files.push(source);
    } else {
        let (concepts, ids): (Vec<_>, Vec<_>) = file.concept_rows(graph).into_iter().unzip();
        let mut vectors = file.vectors.rows(&ids)?;
        normalise_rows(&mut vectors);
        centre_columns(&mut vectors);
        normalise_rows(&mut vectors);
        let vectors = whiten(&vectors, dimensions, WHITENING_EXPONENT)?;
        concepts.iter().enumerate().for_each(|(row, concept)| rows[concept.index()].push(row));
        (agreement, trust) = measure_agreement(graph, &rows, &vectors);
        shared = concepts.len();
        sources.concept_files.push(ConceptSource { concepts, vectors, trust });
    }
    let (name, rows) = (file.name.clone(), file.vectors.len());
    Ok(PretrainedReport { name, language: file.language, rows, shared, agreement, trust })
}

/// A fully trusted source, whose words have the counts that their ranks would have in a corpus.
pub(super) fn word_source(
    vectors: &Embeddings,
    language: Language,
    graph: &Graph,
    dimensions: usize,
) -> Result<WordSource> {
    let mut space = Space::new(vectors, graph.vocabulary())?;
    space.vectors = whiten(&space.vectors, dimensions, WHITENING_EXPONENT)?;
    let is_ranked = !is_alphabetical(vectors);
    for (row, count) in space.words.counts_mut().iter_mut().enumerate() {
        // The first rows of a short file are not the commonest words of its language.
        let rank = if is_ranked { row + 100 } else { UNKNOWN_RANK };
        *count = (ZIPF_SHARE * PER_WORDS / rank as f32).ceil() as u64;
    }
    Ok(WordSource { language, space, trust: 1.0, tokens: PER_WORDS, may_follow_spelling: true })
}

/// How often a row is nearer to that of a related concept than to a random one, and the trust that
/// this earns. `rows` lists those of each concept.
fn measure_agreement(graph: &Graph, rows: &[Vec<usize>], vectors: &Array2<f32>) -> (f32, f32) {
    // Gloss links are often wrong, so they count only in a graph that has nothing else.
    let is_stated = |edge: &Edge| !edge.relation.is_gloss();
    let edges = graph.edges().filter(|edge| edge.relation != Relation::ANTONYM);
    let has_stated = edges.clone().any(|edge| is_stated(&edge));
    let edges = edges.filter(|edge| is_stated(edge) || !has_stated);
    let pairs: Vec<[usize; 2]> = edges
        .filter_map(|edge| {
            let [first, second] = edge.concepts.map(|concept| &rows[concept.index()]);
            let own = *first.first()?;
            Some([own, *second.iter().find(|&&other| other != own)?])
        })
        .collect();
    let (mut wins, mut trials) = (0.0, 0.0_f32);
    for (number, &[own, related]) in (0..).zip(pairs.iter().step_by(pairs.len() / SAMPLE_EDGES + 1))
    {
        let random = pairs[derive_seed(0, &[number]) as usize % pairs.len()][1];
        let cosine = |other: usize| vectors.row(own).dot(&vectors.row(other));
        wins += (1.0 + f32::from(cosine(related).total_cmp(&cosine(random)) as i8)) / 2.0;
        trials += 1.0;
    }
    let agreement = if trials > 0.0 { wins / trials } else { 0.5 };
    // Two standard errors come off, so that noise on a small graph earns nothing by luck.
    let surely = agreement - trials.max(1.0).sqrt().recip();
    (agreement, ((surely - MIN_AGREEMENT) / (FULL_AGREEMENT - MIN_AGREEMENT)).clamp(0.0, 1.0))
}
