//! Evidence for a language with no benchmark: hide some of its senses, and see if they are found.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use lexwalk_core::{Error, Language, WordPairs, derive_seed};
use lexwalk_eval::Accuracy;
use lexwalk_vectors::Embeddings;
use serde::{Deserialize, Serialize};

use crate::recipe::largest_language;
use crate::{Recipe, Report, Result};

/// A translation ranked below this many other words is not found.
const DEPTH: usize = 100;

/// How well a model ranks the translations of senses that it never saw.
///
/// A word's candidates are ranked as `translate` ranks them, passing over the translations that training did see.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct HeldOut {
    /// The language whose senses were hidden.
    pub language: Language,
    /// The language translated into: the largest of the others.
    pub into: Language,
    /// The words that lost a translation.
    pub words: usize,
    /// Those of them that are still in the model, through another sense or through text.
    pub known_words: usize,
    /// The accuracy for those.
    pub known: Option<Accuracy>,
    /// The accuracy for the others, which look-up must guess from their spelling.
    pub unknown: Option<Accuracy>,
    /// The accuracy for all.
    pub all: Option<Accuracy>,
}

impl Recipe<'_> {
    /// Trains without a random `share` of one language's links from words to concepts, in walks and
    /// constraints alike, and ranks the translations that those links would have given.
    pub fn train_holding_out(
        &self,
        language: Language,
        share: f64,
    ) -> Result<(Embeddings, Report, HeldOut)> {
        self.check()?;
        let (graph, languages) = (&self.graph, &self.settings.languages);
        Error::check(
            share > 0.0 && share <= 0.5,
            "the share to hold out",
            share,
            "above 0 and at most 0.5",
        )?;
        let others: Vec<Language> =
            languages.iter().copied().filter(|&other| other != language).collect();
        let expected = format_args!("one of two or more languages of the model: {languages:?}");
        Error::check(
            languages.contains(&language) && !others.is_empty(),
            "the language to hold out",
            language,
            expected,
        )?;
        let into = largest_language(graph, &others);

        let reduced = graph.retain_senses(|sense| {
            let draw =
                derive_seed(self.settings.seed, &[sense.word.0.into(), sense.concept.0.into()]);
            draw as f64 >= share * u64::MAX as f64
                || graph.vocabulary().languages_of(sense.word).all(|own| own != language)
        });
        let mut seen = reduced.translations(language, into);
        self.dictionary.map(|dictionary| seen.extend(dictionary)).transpose()?;
        let all = graph.translations(language, into);
        let (seen, mut hidden) = (by_word(&seen, language, into), by_word(&all, language, into));
        hidden.retain(|word, translations| {
            translations.retain(|translation| {
                seen.get(word).is_none_or(|seen| !seen.contains(translation))
            });
            !translations.is_empty()
        });
        Error::check(
            !hidden.is_empty(),
            "the share to hold out",
            share,
            format_args!("enough to hide a translation into {into}"),
        )?;

        let (model, report) = Self { graph: reduced, ..self.clone() }.train()?;
        let words: Vec<&str> = hidden.keys().copied().collect();
        let most_seen =
            words.iter().filter_map(|word| seen.get(word)).map(BTreeSet::len).max().unwrap_or(0);
        let (mut known, mut unknown) = (Vec::new(), Vec::new());
        for (word, candidates) in
            words.iter().zip(model.translate_batch(&words, language, into, DEPTH + most_seen)?)
        {
            let candidates = candidates
                .iter()
                .flat_map(|candidates| candidates.iter())
                .map(|candidate| candidate.spelling);
            let mut unseen = candidates
                .filter(|candidate| seen.get(word).is_none_or(|seen| !seen.contains(candidate)))
                .take(DEPTH);
            let rank = unseen
                .position(|candidate| hidden[word].contains(candidate))
                .map(|place| place + 1);
            if model.find(language, word).is_some() { &mut known } else { &mut unknown }.push(rank);
        }
        let held_out = HeldOut {
            language,
            into,
            words: words.len(),
            known_words: known.len(),
            known: Accuracy::of_ranks(&known),
            unknown: Accuracy::of_ranks(&unknown),
            all: Accuracy::of_ranks(&[known, unknown].concat()),
        };
        Ok((model, report, held_out))
    }
}

/// Each word of `from` with its partners in `into`, whichever way round the pairs are.
fn by_word(pairs: &WordPairs, from: Language, into: Language) -> BTreeMap<&str, BTreeSet<&str>> {
    let mut partners = BTreeMap::<_, BTreeSet<_>>::new();
    for [word, partner] in
        pairs.iter().flat_map(|[first, second]| [[first, second], [second, first]])
    {
        if (word.0, partner.0) == (from, into) {
            partners.entry(word.1).or_default().insert(partner.1);
        }
    }
    partners
}

impl fmt::Display for HeldOut {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            formatter,
            "held-out translations, {} to {}   words   at 1   at 5  at 10    MRR",
            self.language, self.into
        )?;
        let rows = [
            ("still in the model", self.known_words, self.known),
            ("guessed", self.words - self.known_words, self.unknown),
            ("all", self.words, self.all),
        ];
        for (name, words, accuracy) in rows {
            if let Some(Accuracy { at_1, at_5, at_10, mrr, .. }) = accuracy {
                write!(formatter, "\n  {name:<29} {words:>7}")?;
                [at_1, at_5, at_10, mrr]
                    .iter()
                    .try_for_each(|share| write!(formatter, " {:>6.1}", 100.0 * share))?;
            }
        }
        Ok(())
    }
}
