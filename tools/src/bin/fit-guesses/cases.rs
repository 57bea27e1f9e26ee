//! Words that a model lacks, with the answers that they should get.

use std::collections::{BTreeMap, HashSet};
use std::io::Read;
use std::path::Path;

use lexwalk::{BLANK, Capitalisation, Embeddings, Forms, Language, WordId, without_accents};
use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand_pcg::Pcg64Mcg;

/// The right answer for a word.
pub(crate) enum Truth {
    /// One of these rows. With none, no row is the same word, though some may be relatives.
    Lemmas(Vec<WordId>),
    /// Whatever lies near this vector.
    Near(Vec<f32>),
    /// No answer, unless the model holds this very spelling.
    Name,
}

pub(crate) struct Case {
    pub(crate) group: &'static str,
    pub(crate) language: Language,
    pub(crate) word: String,
    pub(crate) truth: Truth,
}

/// Draws the cases of one model.
pub(crate) struct Sampler<'a> {
    pub(crate) model: &'a Embeddings,
    pub(crate) random: &'a mut Pcg64Mcg,
    pub(crate) cases: Vec<Case>,
}

/// The share of ordinary words that are typed with a capital, as at the start of a sentence.
const CAPITALISED_WORDS: f64 = 0.06;

/// The share of names that are.
const CAPITALISED_NAMES: f64 = 0.35;

fn is_single(word: &str) -> bool {
    word.chars().all(char::is_alphabetic)
}

/// Whether look-up must guess at a word.
pub(crate) fn is_unknown(model: &Embeddings, language: Language, word: &str) -> bool {
    is_single(word)
        && model.find(language, word).is_none()
        && model.form_table().lemmas(language, word).next().is_none()
        && !model.is_function_word(language, word)
}

/// The rows of a form's listed lemmas.
pub(crate) fn lemmas(
    model: &Embeddings,
    list: &Forms,
    language: Language,
    form: &str,
) -> Vec<WordId> {
    list.lemmas(language, form).filter_map(|lemma| model.find(language, lemma)).collect()
}

/// The words of a text that it writes with a capital inside sentences, and never without.
pub(crate) fn names(path: &Path) -> anyhow::Result<Vec<String>> {
    const TEXT_BYTES: u64 = 30 << 20;
    let mut bytes = Vec::new();
    lexwalk::io::open_text(path)?.take(TEXT_BYTES).read_to_end(&mut bytes)?;
    let text = String::from_utf8_lossy(&bytes);
    let (mut counts, mut lower, mut is_inside) = (BTreeMap::new(), HashSet::new(), false);
    for token in text.split_whitespace() {
        let word = token.trim_matches(|mark: char| !mark.is_alphabetic());
        match Capitalisation::of(word) {
            Capitalisation::Lower => drop(lower.insert(word)),
            Capitalisation::Capitalised if is_inside => *counts.entry(word).or_insert(0) += 1,
            _ => {}
        }
        is_inside = !token.ends_with(['.', '!', '?']);
    }
    let repeated = counts.into_iter().filter(|&(_, count)| count > 1);
    let names = repeated.map(|(name, _)| name.to_lowercase());
    Ok(names.filter(|name| !lower.contains(name.as_str())).collect())
}

/// A random sample of a language's single words, of which the commoner are likelier.
pub(crate) fn words(
    model: &Embeddings,
    language: Language,
    count: usize,
    random: &mut Pcg64Mcg,
) -> Vec<WordId> {
    let rows: Vec<_> =
        model.ids_of(language).filter(|&row| !model.spelling(row).contains(BLANK)).collect();
    let draw = |_| rows.get((random.random::<f64>().powf(1.5) * rows.len() as f64) as usize);
    (0..count).filter_map(draw).copied().collect()
}

impl Sampler<'_> {
    pub(crate) fn push(
        &mut self,
        group: &'static str,
        language: Language,
        word: &str,
        truth: Truth,
    ) {
        if !is_unknown(self.model, language, word) {
            return;
        }
        let share =
            if matches!(truth, Truth::Name) { CAPITALISED_NAMES } else { CAPITALISED_WORDS };
        let mut letters = word.chars();
        let word = match letters.next().filter(|_| self.random.random_bool(share)) {
            Some(first) => first.to_uppercase().chain(letters).collect(),
            None => word.to_owned(),
        };
        self.cases.push(Case { group, language, word, truth });
    }

    /// Up to `known` forms whose lemma the model has, and `unknown` whose lemma it lacks.
    pub(crate) fn forms(&mut self, list: &Forms, language: Language, [known, unknown]: [usize; 2]) {
        let mut left = [known, unknown];
        for pair in list.iter().filter(|pair| pair.language == language) {
            let form = pair.form();
            let lemmas = lemmas(self.model, list, language, &form);
            let kind = usize::from(lemmas.is_empty());
            if left[kind] > 0 && is_unknown(self.model, language, &form) {
                left[kind] -= 1;
                self.push(
                    ["forms", "forms of other lemmas"][kind],
                    language,
                    &form,
                    Truth::Lemmas(lemmas),
                );
            } else if left == [0, 0] {
                break;
            }
        }
    }

    /// Forms of common lemmas, as running text has more of them than a list. Each lemma is as
    /// likely as any other, however many forms it has.
    pub(crate) fn common_forms(&mut self, list: &Forms, language: Language, count: usize) {
        let model = self.model;
        let mut common: HashSet<&str> =
            model.ids_of(language).take(3000).map(|row| model.spelling(row)).collect();
        let pairs = list.iter().filter(|pair| common.remove(pair.lemma));
        for form in pairs.map(|pair| pair.form()).choose_multiple(self.random, count) {
            self.push(
                "common forms",
                language,
                &form,
                Truth::Lemmas(lemmas(model, list, language, &form)),
            );
        }
    }

    /// Names, less those that are a word and one more letter, as the plural of a people is.
    pub(crate) fn names(&mut self, names: &[String], language: Language, count: usize) {
        let is_plural = |name: &&String| {
            name.strip_suffix('s').is_some_and(|one| self.model.find(language, one).is_some())
        };
        for name in names.iter().filter(|name| !is_plural(name)).choose_multiple(self.random, count)
        {
            self.push("names", language, name, Truth::Name);
        }
    }

    /// Common words with a slip or without their accents, and random letters.
    pub(crate) fn mistyped(&mut self, language: Language, count: usize) {
        let model = self.model;
        let common: Vec<WordId> = model.ids_of(language).take(10_000).collect();
        let alphabet: Vec<char> =
            common.iter().flat_map(|&row| model.spelling(row).chars()).collect();
        let mut distinct: Vec<char> = alphabet.iter().copied().take(500).collect();
        distinct.sort_unstable();
        distinct.dedup();
        for &row in common.choose_multiple(self.random, count) {
            let (word, truth) = (model.spelling(row), || Truth::Lemmas(vec![row]));
            self.push("unaccented", language, &without_accents(word), truth());
            let mut letters: Vec<char> = word.chars().collect();
            if letters.len() >= 5 {
                let at = self.random.random_range(1..letters.len());
                let other = alphabet[self.random.random_range(0..alphabet.len())];
                match self.random.random_range(0..4) {
                    0 => letters.swap(at - 1, at),
                    1 => letters.insert(at, other),
                    2 => letters[at] = other,
                    _ => drop(letters.remove(at)),
                }
                self.push("misspelled", language, &String::from_iter(letters), truth());
            }
            let length = self.random.random_range(3..=10);
            let word: String = (0..length).filter_map(|_| distinct.choose(self.random)).collect();
            self.push("random letters", language, &word, Truth::Name);
        }
    }
}
