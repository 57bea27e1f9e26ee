//! Words that the model holds but for accents, separators or a clitic in front.

use lexwalk_core::function_words::glossary;

use super::Guesser;
use super::key::{fold, is_separator, key};
use super::tables::Kind;
use crate::{Found, Readings};

impl Guesser<'_> {
    /// The words and listed forms that differ from a spelling only in accents and separators.
    ///
    /// Without a list of forms, a word that lacks an accent may well be another word's form: French
    /// `mange` is not `mangé`. It then has only the confidence of a relative.
    pub(super) fn folded(&self, spelling: &str) -> Option<Readings> {
        let folded = fold(spelling);
        let letters = |text: &str| text.replace(|letter: char| !letter.is_alphanumeric(), "");
        // Accents are often left out but seldom added: `però` is not a way to write `pero`.
        if !spelling.contains(is_separator) && letters(spelling) != folded {
            return None;
        }
        let key = key(&folded);
        let words = self.tables.keyed(self.tables.all(), key.as_bytes()).filter(|entry| {
            (entry.language == self.place && entry.kind != Kind::Mention && self.is_sound(entry))
                && fold(self.spelling(entry)) == folded
        });
        let mut rows =
            self.model.lemma_rows(self.language, spelling, |pair| fold(&pair.form()) == folded);
        rows.extend(words.map(|entry| (entry.row, self.model.frequency(entry.row))));
        let mut readings = Readings::new(rows, Found::Folded, 1.0)?;
        let has_accents = letters(self.model.spelling(readings.first())) == letters(spelling);
        if !has_accents && !spelling.contains(is_separator) && self.listed_share() < 1.0 {
            readings.confidence = self.constants.unweighed_confidence;
        }
        Some(readings)
    }

    /// The word that follows a Hebrew or Arabic article, conjunction or preposition.
    pub(super) fn after_proclitic(&self, spelling: &str) -> Option<Readings> {
        // No language with proclitics is written in ASCII, and this spares reading the glossary.
        let proclitics = (!spelling.is_ascii()).then(|| glossary::proclitics(self.language))?;
        let mut rests = proclitics.filter_map(|proclitic| spelling.strip_prefix(proclitic));
        let readings = rests.find_map(|rest| {
            let own = self.model.find(self.language, rest);
            self.model.listed(self.language, rest, own).filter(|_| rest.chars().count() > 1)
        })?;
        Readings::new(readings.rows, Found::Affixed, self.constants.unweighed_confidence)
    }
}
