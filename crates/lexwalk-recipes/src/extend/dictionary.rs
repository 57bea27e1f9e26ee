//! Finding the concepts that a dictionary's pairs mean.

use std::collections::{HashMap, HashSet};

use lexwalk_core::function_words::{glossary, stop_words};
use lexwalk_core::{Language, Result as CoreResult, WordId, WordPairs};
use lexwalk_vectors::{Embeddings, Found, Readings, Sense};
use lexwalk_wordnet::{GraphBuilder, Source};
use ndarray::{Array1, aview1};

use super::addition::{Addition, BORROWED_SOURCE, Borrowed, file_name};
use super::graphs::{self, number};
use super::report::InputReport;
use crate::default::unit;
use crate::function_words::is_function_concept;
use crate::{Error, Result};

/// A word borrows this many senses of a translation at most, each with this part of the
/// probability of the likeliest at least.
const MAX_BORROWED_SENSES: usize = 6;
const MIN_BORROWED_PROBABILITY: f32 = 0.1;
/// The least confidence in a guess at a translation's lemma, and the least that is not in doubt.
const MIN_CONFIDENCE: f32 = 0.25;
const SURE_CONFIDENCE: f32 = 0.7;
/// The translation of an inflected form is likely inflected too, so it counts for this much.
const FORM_FACTOR: f32 = 0.3;
/// A dictionary of a new language must have this share of pairs with a word that the model knows.
const MIN_KNOWN_SHARE: f32 = 0.25;
/// A longer word takes no sense of a function word: `limenka` is a can, but not the verb.
const MAX_FUNCTION_LETTERS: usize = 4;
/// A pair means the sense with the highest `ln P(sense) + weight * cos(concept, other word)`.
const COSINE_WEIGHT: f32 = 10.0;
/// A choice is in doubt below this cosine or, if the other word is new, this probability.
const SURE_COSINE: f32 = 0.3;
const SURE_PROBABILITY: f32 = 0.5;

type Word<'a> = (Language, &'a str);

struct Placer<'a> {
    model: &'a Embeddings,
    builder: GraphBuilder,
    borrowed: HashMap<WordId, Borrowed>,
    doubts: Vec<String>,
}

/// Joins the pairs to the model's concepts.
pub(super) fn read(model: &Embeddings, name: &str, pairs: &WordPairs) -> Result<Addition> {
    let borrower = borrower(model, name, pairs)?;
    let mut builder = graphs::concepts(model)?;
    builder.source(Source::new(borrower.map_or(file_name(name), |_| BORROWED_SOURCE.into()), ""));
    let mut placer = Placer { model, builder, borrowed: HashMap::new(), doubts: Vec::new() };
    let (mut report, mut seen) = (InputReport::new(name), HashSet::new());
    let distinct = pairs.iter().filter(|&pair| seen.insert(pair));
    match borrower {
        None => distinct.into_iter().try_for_each(|pair| placer.add_term(pair))?,
        Some(language) => {
            let ordered = distinct.map(|[a, b]| if a.0 == language { [a, b] } else { [b, a] });
            placer.lend_all(ordered.collect(), &mut report)?;
        }
    }
    report.doubt(placer.doubts);
    Ok(Addition {
        graph: placer.builder.build()?,
        known_aliases: 0,
        preferred: u64::from(borrower.is_none()),
        borrowed: placer.borrowed,
        credits: vec![lexwalk_vectors::Source { name: file_name(name), ..Default::default() }],
        report,
    })
}

/// The language of the pairs that has no words but those of dictionaries, if there is one.
fn borrower(model: &Embeddings, name: &str, pairs: &WordPairs) -> Result<Option<Language>> {
    let mut languages: Vec<_> = pairs.iter().flatten().map(|word| word.0).collect();
    languages.sort_unstable();
    languages.dedup();
    let new: Vec<_> = languages.iter().copied().filter(|&own| !model.has_language(own)).collect();
    if new.len() == languages.len() || languages.len() > 2 {
        let cause = format!("its languages are {languages:?}");
        let cure = format!("give pairs of two, with one of the model's: {:?}", model.languages());
        return Err(Error::nothing_joins(name, cause, cure));
    }
    let has_borrowed = |language: &Language| {
        let mut senses = model.ids_of(*language).flat_map(|row| model.senses_of(row));
        senses.any(|sense| sense.sources().any(|source| source == BORROWED_SOURCE))
    };
    let known = || languages.iter().copied().find(has_borrowed).filter(|_| languages.len() == 2);
    Ok(new.first().copied().or_else(known))
}

impl<'a> Placer<'a> {
    /// Gives the first word of each pair the senses of the second.
    fn lend_all(&mut self, pairs: Vec<[Word<'_>; 2]>, report: &mut InputReport) -> Result<()> {
        let (total, mut unknown, mut placed) = (pairs.len(), Vec::new(), HashSet::new());
        for [word, translation] in pairs {
            if self.lend(word, translation)? {
                placed.insert(word);
            } else {
                unknown.push([word, translation]);
            }
        }
        let known = total - unknown.len();
        if let Some([word, translation]) = unknown.first()
            && !self.model.has_language(word.0)
            && (known as f32) < MIN_KNOWN_SHARE * total as f32
        {
            let cause = format!(
                "the model knows the word in {} of only {known} of its {total} pairs",
                translation.0
            );
            let cure = "check its languages and their order";
            return Err(Error::nothing_joins(&report.name, cause, cure));
        }
        let mut unused = Vec::new();
        for pair in unknown {
            if placed.contains(&pair[0]) {
                unused.push(pair.map(|word| word.1));
            } else {
                self.add_concept(pair)?;
            }
        }
        report.pass_over_pairs(
            &unused,
            "pairs with an unknown translation of a word that has a known one",
        );
        Ok(())
    }

    /// Tells whether the translation had senses to lend.
    fn lend(&mut self, word: Word<'_>, (language, translation): Word<'_>) -> CoreResult<bool> {
        let model = self.model;
        let Some(readings) = lemmas(model, (language, translation)) else { return Ok(false) };
        let mut senses = Vec::new();
        for &(row, chance) in &readings.rows {
            senses.extend(model.senses_of(row).map(|sense| (sense, chance * sense.probability())));
        }
        let all = senses.len();
        senses.retain(|&(sense, _)| may_name(word, sense));
        let has_all = senses.len() == all;
        senses.sort_by(|a, b| b.1.total_cmp(&a.1));
        let Some(&(_, highest)) = senses.first() else { return Ok(false) };
        senses.retain(|sense| sense.1 >= MIN_BORROWED_PROBABILITY * highest);
        senses.truncate(MAX_BORROWED_SENSES);

        let factor = if readings.found == Found::Exact { 1.0 } else { FORM_FACTOR };
        for (sense, probability) in senses {
            let concept = number(sense.concept());
            let Some(id) = self.builder.word(concept, word.0, word.1)? else { return Ok(false) };
            let own = self.borrowed.entry(id).or_default();
            // The vector of a function word says nothing of its other senses.
            let vector =
                if has_all { model.vector(sense.word()) } else { sense.concept().vector().into() };
            own.vector.resize(vector.len(), 0.0);
            own.vector
                .iter_mut()
                .zip(&*vector)
                .for_each(|(sum, value)| *sum += probability * value);
            let count = model.counts()[sense.word().index()] as f32 * factor;
            own.count = own.count.max(if has_all { count } else { count * highest } as u64);
            let [weight, share] = own.senses.entry(concept).or_default();
            (*weight, *share) = (*weight + probability, *share + factor * sense.share());
        }
        if readings.confidence < SURE_CONFIDENCE {
            let lemma = model.spelling(readings.first());
            let doubt =
                format!("{:?} took the senses of {lemma:?}, a guess at {translation:?}", word.1);
            self.doubts.push(doubt);
        }
        Ok(true)
    }

    /// Gives both words to the concept that they share, or else to the sense of either that best
    /// fits the other.
    fn add_term(&mut self, pair: [Word<'_>; 2]) -> CoreResult<()> {
        let model = self.model;
        let rows = pair.map(|(language, word)| model.find(language, word));
        let senses = |side: usize| rows[side].into_iter().flat_map(|row| model.senses_of(row));
        let mut candidates = Vec::new();
        for (side, other) in [(0, 1), (1, 0)] {
            let vector = rows[other].map(|row| unit(aview1(&model.vector(row)).to_owned()));
            for sense in senses(side) {
                let shared =
                    senses(other).find(|own| number(own.concept()) == number(sense.concept()));
                let concept = || unit(Array1::from(sense.concept().vector()));
                let cosine = vector.as_ref().map(|vector| vector.dot(&concept()));
                let fit = shared
                    .map_or(COSINE_WEIGHT * cosine.unwrap_or(0.0), |own| own.probability().ln());
                let is_sure = shared.is_some()
                    || cosine
                        .map_or(sense.probability() >= SURE_PROBABILITY, |own| own >= SURE_COSINE);
                if shared.is_some() || may_name(pair[other], sense) {
                    candidates.push((
                        shared.is_some(),
                        sense.probability().ln() + fit,
                        sense,
                        is_sure,
                    ));
                }
            }
        }
        let best = candidates.into_iter().min_by(|a, b| b.0.cmp(&a.0).then(b.1.total_cmp(&a.1)));
        let Some((.., sense, is_sure)) = best else { return self.add_concept(pair) };
        let concept = sense.concept();
        if !is_sure {
            let ([(language, first), (_, second)], id) = (pair, concept.id());
            let meaning = concept.definition(language).map(|text| format!(" ({text:?})"));
            self.doubts.push(format!(
                "{first:?} and {second:?} were taken as {id}{}; a glossary can name another sense",
                meaning.unwrap_or_default()
            ));
        }
        pair.iter()
            .try_for_each(|word| self.builder.word(number(concept), word.0, word.1).map(drop))
    }

    /// Makes a pair a concept of its own, with an id such as `en/dog=es/perro`.
    fn add_concept(&mut self, mut pair: [Word<'_>; 2]) -> CoreResult<()> {
        pair.sort_unstable();
        let id = pair.map(|(language, word)| format!("{language}/{word}")).join("=");
        let concept = self.builder.concept(&id)?;
        pair.iter().try_for_each(|word| self.builder.word(concept, word.0, word.1).map(drop))
    }
}

/// The rows that a word is, or is likely a form of.
pub(super) fn lemmas(model: &Embeddings, (language, word): Word<'_>) -> Option<Readings> {
    let readings = model.has_language(language).then(|| model.readings(language, word))??;
    let is_form =
        matches!(readings.found, Found::Exact | Found::Form | Found::Folded | Found::Affixed);
    (is_form && readings.confidence >= MIN_CONFIDENCE).then_some(readings)
}

/// Whether a word may take a sense of its translation. Only a likely function word may become one.
fn may_name((language, word): Word<'_>, sense: Sense<'_>) -> bool {
    !is_function_concept(sense.concept().id())
        || !glossary::covers(language) && word.chars().count() <= MAX_FUNCTION_LETTERS
        || stop_words(language).any(|stop_word| stop_word == word)
}
