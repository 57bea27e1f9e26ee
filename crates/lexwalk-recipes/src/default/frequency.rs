//! How common each word is in use, which a wordnet shows only indirectly.
//!
//! The walks' own counts will not do: they favour whatever definitions mention, such as `genus`.

use std::collections::BTreeMap;

use lexwalk_core::{BLANK, Language, WordId};
use lexwalk_wordnet::{Graph, Sense};

use super::links::Links;
use super::sense_weights::{WeightedSense, count_sources, counted_languages};
use super::source::{PER_WORDS, WordSource};

/// The share of running text that a wordnet's lemmas account for, and the least for a function word.
const LEMMA_SHARE: f32 = 0.5;
const FUNCTION_WORD_SHARE: f32 = 0.002;

/// A word's frequency is in proportion to a product of powers of its evidence. The exponents are
/// rounded from a regression on the logarithms of counts in English, Spanish and Italian text.
const TAGGED_EXPONENT: f32 = 0.9;
const TRANSLATED_EXPONENT: f32 = 0.5;
const SENSES_EXPONENT: f32 = 0.4;
const SOURCES_EXPONENT: f32 = 0.5;
const LENGTH_EXPONENT: f32 = -0.7;
const PHRASE_FACTOR: f32 = 0.2;
/// A word that another language has borrowed is in use, though an old corpus may lack it. It is
/// taken to have been tagged about this often.
const LOAN_FACTOR: f32 = 2.0;

/// For each word of the graph, its estimated uses in [`PER_WORDS`] words, or 0 if the model is not
/// to have it. A text's own counts are blended in as far as the text is trusted.
pub(super) fn frequencies(graph: &Graph, links: &Links<'_>, texts: &[WordSource]) -> Vec<u64> {
    let estimates = estimates(graph, links);
    let mut totals = BTreeMap::<Language, f64>::new();
    for &(_, language, estimate) in &estimates {
        *totals.entry(language).or_default() += f64::from(estimate);
    }
    let mut frequencies = vec![0.0; graph.vocabulary().len()];
    for (word, language, estimate) in estimates {
        let mut frequency = estimate / totals[&language] as f32 * LEMMA_SHARE * PER_WORDS;
        if let Some(text) = texts.iter().find(|text| text.language == language) {
            let own = text.space.words.find(language, graph.vocabulary().spelling(word));
            frequency += text.trust * (own.map_or(0.0, |own| text.frequency(own)) - frequency);
        }
        frequencies[word.index()] = frequency.max(1.0);
    }
    for word in links.function.words() {
        frequencies[word.index()] = frequencies[word.index()].max(FUNCTION_WORD_SHARE * PER_WORDS);
    }
    frequencies.into_iter().map(|frequency| frequency as u64).collect()
}

/// The [`frequencies`] that a graph gives with no text.
pub(crate) fn estimate_frequencies(graph: &Graph, links: &Links<'_>) -> Vec<u64> {
    frequencies(graph, links, &[])
}

/// Each word of the model, with a number in proportion to its frequency in its language.
fn estimates(graph: &Graph, links: &Links<'_>) -> Vec<(WordId, Language, f32)> {
    let (mut concept_sources, mut language_sources) = (vec![0; graph.concepts()], BTreeMap::new());
    for WeightedSense { sense, language, .. } in &links.weighted {
        concept_sources[sense.concept.index()] |= sense.sources;
        *language_sources.entry(*language).or_insert(0_u64) |= sense.sources;
    }
    let counted = counted_languages(&links.weighted);
    let estimate = |senses: &[WeightedSense<'_>]| {
        let (word, language) = (senses[0].sense.word, senses[0].language);
        let (mut tagged, mut translated, mut most_sources) = (1.0_f32, 1.0_f32, 1.0_f32);
        let mut is_loan = false;
        for &WeightedSense { sense, share, .. } in senses {
            let borrowed = links.concept_counts[sense.concept.index()] * share;
            tagged += if counted.contains(&language) { sense.count as f32 } else { borrowed };
            // Small wordnets and dictionaries cover the everyday concepts first.
            let foreign = concept_sources[sense.concept.index()] & !language_sources[&language];
            translated += foreign.count_ones().pow(2) as f32 * share.sqrt();
            is_loan |= counted.contains(&language) && is_borrowed(graph, sense, language);
            most_sources = most_sources.max(count_sources(sense.sources));
        }
        let spelling = graph.vocabulary().spelling(word);
        let estimate = tagged.powf(TAGGED_EXPONENT)
            * translated.powf(TRANSLATED_EXPONENT)
            * (senses.len() as f32).powf(SENSES_EXPONENT)
            * most_sources.powf(SOURCES_EXPONENT)
            * (spelling.chars().count().max(3) as f32).powf(LENGTH_EXPONENT)
            * if spelling.contains(BLANK) { PHRASE_FACTOR } else { 1.0 }
            * if is_loan && tagged < LOAN_FACTOR { LOAN_FACTOR / tagged } else { 1.0 };
        (word, language, estimate)
    };
    links.weighted.chunk_by(|a, b| a.sense.word == b.sense.word).map(estimate).collect()
}

/// Whether another language spells a word of this sense the same, and it is no name.
fn is_borrowed(graph: &Graph, sense: &Sense, language: Language) -> bool {
    let words = graph.vocabulary();
    let spelling = words.spelling(sense.word);
    let others = graph.languages().iter().filter(|&&other| other != language);
    let mut alike =
        others.filter_map(|&other| Some((graph.lexicon(other)?, words.find(other, spelling)?)));
    graph.written_form(sense) == spelling
        && alike.any(|(lexicon, word)| lexicon.words(sense.concept).binary_search(&word).is_ok())
}
