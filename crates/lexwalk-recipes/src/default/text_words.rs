//! The words that only a text has: inflected forms, names, and what a wordnet missed.

use lexwalk_core::{FormsBuilder, Result, WordId};
use lexwalk_mapping::{fit_ridge, multiply, normalise_rows};
use lexwalk_vectors::{Embeddings, Found, ModelBuilder};
use ndarray::{Array1, ArrayView1, Axis, aview1};
use rayon::prelude::*;

use super::dense::select;
use super::text::{TextSpace, trust_in_count};

/// A word that the text knows less well than this is left to the guesses of look-up.
const MIN_TRUST: f32 = 0.15;
/// The map from a text's space is fitted on the wordnet's words that the text has this often.
const MIN_FITTED_COUNT: u64 = 20;
const RIDGE: f64 = 0.1;
/// A word is a form of the lemma that its spelling suggests if the guess's probability, plus the
/// cosine between that lemma and the word's contexts, reaches this.
const MIN_FORM_EVIDENCE: f32 = 0.9;
/// A word is a stray from another language that uses it this many times as often.
const STRAY_RATIO: f32 = 10.0;

/// What a word of a text becomes in the model.
enum Placement {
    /// A word of its own, with this vector.
    Row(Array1<f32>),
    /// A listed form of this row.
    Form(WordId),
    /// Nothing: look-up already answers for it.
    Unneeded,
}

/// Adds the texts' words that `known` lacks.
pub(super) fn add_text_words(known: Embeddings, texts: &[TextSpace]) -> Result<Embeddings> {
    let mut placed = Vec::new();
    for text in texts {
        placed.extend(place(text, texts, &known)?.into_iter().map(|word| (text, word)));
    }
    if placed.is_empty() {
        return Ok(known);
    }
    let (mut builder, mut forms) = (ModelBuilder::from_model(&known)?, FormsBuilder::new());
    for (text, (word, placement)) in placed {
        let spelling = text.space.words.spelling(word);
        match placement {
            Placement::Row(vector) => {
                let count = text.frequency(word) as u64;
                builder.add_word(text.language, spelling, count, &vector.to_vec())?;
            }
            Placement::Form(lemma) => forms.add(text.language, spelling, known.spelling(lemma))?,
            Placement::Unneeded => {}
        }
    }
    drop(known);
    builder.add_forms(forms.build());
    builder.sort_by_count()?;
    builder.build()
}

fn place(
    text: &TextSpace,
    texts: &[TextSpace],
    known: &Embeddings,
) -> Result<Vec<(WordId, Placement)>> {
    let words = &text.space.words;
    let row_of = |word| known.find(text.language, words.spelling(word));
    let trust = |word: WordId| text.trust * trust_in_count(words.counts()[word.index()] as f32);
    let rows = |words: &[WordId]| select(&text.space.vectors, words);

    let (sources, targets): (Vec<WordId>, Vec<WordId>) = words
        .commonest(MIN_FITTED_COUNT)
        .into_iter()
        .filter_map(|word| Some((word, row_of(word)?)))
        .unzip();
    let new: Vec<WordId> =
        words.ids().filter(|&word| trust(word) >= MIN_TRUST && row_of(word).is_none()).collect();
    if new.is_empty() || sources.len() < text.space.vectors.ncols() {
        return Ok(Vec::new());
    }
    let map = fit_ridge(rows(&sources)?.view(), known.rows(&targets)?.view(), RIDGE)?;
    let mut by_context = multiply(rows(&new)?.view(), map.view())?;
    normalise_rows(&mut by_context);
    let decide = |(by_context, &word): (ArrayView1<'_, f32>, &WordId)| {
        let spelling = words.spelling(word);
        let placement = match as_form(known, text, spelling, by_context) {
            Some(placement) => placement,
            None if known.is_function_word(text.language, spelling) => Placement::Unneeded,
            None if is_stray(known, text, texts, word) => Placement::Unneeded,
            None => Placement::Row(blend(known, text, spelling, by_context, trust(word))),
        };
        (word, placement)
    };
    Ok(by_context.axis_iter(Axis(0)).into_par_iter().zip(&new).map(decide).collect())
}

/// The placement of a word that is a form of a known one, by a list or by spelling and context.
fn as_form(
    known: &Embeddings,
    text: &TextSpace,
    spelling: &str,
    by_context: ArrayView1<'_, f32>,
) -> Option<Placement> {
    let readings = known.readings(text.language, spelling)?;
    match readings.found {
        Found::Form => Some(Placement::Unneeded),
        Found::Folded | Found::Affixed | Found::Respelled => {
            let own = readings
                .rows
                .iter()
                .filter(|(row, _)| known.languages_of(*row).eq([text.language]));
            let evidence = own.map(|&(row, probability)| {
                (
                    readings.confidence * probability + by_context.dot(&aview1(&known.vector(row))),
                    row,
                )
            });
            let (evidence, lemma) = evidence.max_by(|a, b| a.0.total_cmp(&b.0))?;
            if std::env::var("TRACE").is_ok() {
                eprintln!(
                    "FORM {} {spelling} {} {evidence:.2} {:.2}",
                    text.language,
                    known.spelling(lemma),
                    by_context.dot(&aview1(&known.vector(lemma)))
                );
            }
            (evidence >= MIN_FORM_EVIDENCE).then_some(Placement::Form(lemma))
        }
        _ => None,
    }
}

/// Whether a word is only quoted from another language of the model, as `house` is in Spanish.
fn is_stray(known: &Embeddings, text: &TextSpace, texts: &[TextSpace], word: WordId) -> bool {
    let spelling = text.space.words.spelling(word);
    let others = known.languages().iter().filter(|&&language| language != text.language);
    let of_wordnets = others.filter_map(|&language| known.find(language, spelling));
    let of_texts = texts.iter().filter_map(|other| {
        Some(other.frequency(other.space.words.find(other.language, spelling)?))
    });
    let mut frequencies = of_wordnets.map(|row| known.counts()[row.index()] as f32).chain(of_texts);
    frequencies.any(|frequency| frequency > STRAY_RATIO * text.frequency(word))
}

/// `trust * context + (1 - trust) * confidence * agreement * guess`, of unit vectors. A guess that
/// the contexts contradict has no pull.
fn blend(
    known: &Embeddings,
    text: &TextSpace,
    spelling: &str,
    by_context: ArrayView1<'_, f32>,
    trust: f32,
) -> Array1<f32> {
    let mut vector = &by_context * trust;
    if let Some(guess) = known.lookup(text.language, spelling) {
        let by_spelling = aview1(&guess.vector);
        let length = by_spelling.dot(&by_spelling).sqrt().max(f32::MIN_POSITIVE);
        let agreement = (by_context.dot(&by_spelling) / length).max(0.0);
        vector.scaled_add((1.0 - trust) * guess.confidence * agreement / length, &by_spelling);
    }
    let length = vector.dot(&vector).sqrt().max(f32::MIN_POSITIVE);
    vector / length
}
