//! Adding a dictionary to a model that has no concepts.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use lexwalk_core::{Language, Spellings, WordPairs};
use lexwalk_vectors::{Embeddings, ModelBuilder};
use ndarray::{Array1, aview1};

use super::dictionary::lemmas;
use super::report::InputReport;
use crate::{Error, Result};

/// Gives each new word the mean of the vectors of its translations.
pub(super) fn add_pairs(
    model: &Embeddings,
    builder: &mut ModelBuilder,
    name: &str,
    pairs: &WordPairs,
) -> Result<InputReport> {
    if model.languages() == [Language::UNDETERMINED] {
        let cure = "give the model its language first";
        return Err(Error::nothing_joins(
            name,
            "the model's words are in no stated language",
            cure,
        ));
    }
    let (mut translations, mut known, mut unknown, mut taken) =
        (BTreeMap::<_, Vec<_>>::new(), Vec::new(), Vec::new(), Vec::new());
    for pair in pairs.iter() {
        let words = pair.map(|word| word.1);
        let mut rows = pair.map(|(own, word)| model.find(own, word));
        // A word of a new language may also take after the lemma of an inflected translation.
        if rows == [None; 2] && !pair.iter().all(|word| model.has_language(word.0)) {
            rows = pair.map(|word| Some(lemmas(model, word)?.first()));
        }
        let ((language, word), row) = match rows {
            [Some(row), None] => (pair[1], row),
            [None, Some(row)] => (pair[0], row),
            rows => {
                if rows[0].is_some() { &mut known } else { &mut unknown }.push(words);
                continue;
            }
        };
        let spelling = model.normalise(language, word);
        let has_row = || model.languages().iter().any(|&own| model.find(own, &spelling).is_some());
        if model.spellings() != Spellings::Separate && has_row() {
            taken.push(words);
        } else {
            translations.entry((language, spelling)).or_default().push(row);
        }
    }
    if translations.is_empty() {
        let cause = "no pair has one word that the model knows and one that it can add";
        let cure =
            "only a model of the default method can take pairs of two known or two new words";
        return Err(Error::nothing_joins(name, cause, cure));
    }

    let count =
        |rows: &[lexwalk_core::WordId]| rows.iter().map(|row| model.counts()[row.index()]).max();
    let mut words: Vec<_> = translations.into_iter().collect();
    words.sort_by_key(|(_, rows)| Reverse(count(rows)));
    for ((language, spelling), rows) in &words {
        let mut mean = Array1::zeros(model.dimensions());
        for &row in rows {
            mean.scaled_add(1.0 / rows.len() as f32, &aview1(&model.vector(row)));
        }
        builder.add_word(*language, spelling, count(rows).unwrap_or(0), &mean.to_vec())?;
    }
    let mut report = InputReport::new(name);
    report.pass_over_pairs(
        &known,
        "pairs of known words, which a model without concepts cannot join",
    );
    report.pass_over_pairs(&unknown, "pairs with no known word");
    report.pass_over_pairs(&taken, "pairs whose new word is spelled as a row that languages share");
    Ok(report)
}
