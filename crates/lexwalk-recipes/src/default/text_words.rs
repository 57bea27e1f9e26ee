//! The words that only a text has: inflected forms, names, and what a wordnet missed.

use lexwalk_core::{FormsBuilder, Result, WordId};
use lexwalk_mapping::{fit_ridge, multiply, normalise_rows};
use lexwalk_vectors::{Embeddings, Found, ModelBuilder};
use ndarray::{Array1, ArrayView1, Axis, aview1};
use rayon::prelude::*;

use super::dense::select;
use super::space::Space;
use super::text::{TextSpace, trust_in_count};

/// A word that the text knows less well than this is left to the guesses of look-up.
const MIN_TRUST: f32 = 0.15;
/// The map from a text's space is fitted on the wordnet's words that the text has this often.
const MIN_FITTED_COUNT: u64 = 20;
const RIDGE: f64 = 0.1;
/// The evidence that a word is a form of a lemma is the probability of that guess, plus the cosine
/// of their contexts. From the first bound the guess stands, and from the second the form is listed.
const MIN_GUESS_EVIDENCE: f32 = 0.65;
const MIN_FORM_EVIDENCE: f32 = 0.9;
/// A lower cosine than this contradicts any guess.
const MIN_AGREEMENT: f32 = 0.15;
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
        let placement = match as_form(known, text, word, by_context) {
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
    word: WordId,
    by_context: ArrayView1<'_, f32>,
) -> Option<Placement> {
    let Space { words, vectors, .. } = &text.space;
    let readings = known.readings(text.language, words.spelling(word))?;
    match readings.found {
        Found::Form => return Some(Placement::Unneeded),
        Found::Folded | Found::Affixed | Found::Respelled => {}
        _ => return None,
    }
    let weigh = |&(row, probability): &(WordId, f32)| {
        let in_text = words.find(text.language, known.spelling(row));
        let in_text =
            in_text.map(|lemma| vectors.row(lemma.index()).dot(&vectors.row(word.index())));
        let agreement = by_context.dot(&aview1(&known.vector(row))).max(in_text.unwrap_or(0.0));
        let fits = agreement >= MIN_AGREEMENT && known.languages_of(row).eq([text.language]);
        fits.then_some((readings.confidence * probability + agreement, row))
    };
    match readings.rows.iter().filter_map(weigh).max_by(|a, b| a.0.total_cmp(&b.0))? {
        (MIN_FORM_EVIDENCE.., lemma) => Some(Placement::Form(lemma)),
        (MIN_GUESS_EVIDENCE.., _) => Some(Placement::Unneeded),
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
