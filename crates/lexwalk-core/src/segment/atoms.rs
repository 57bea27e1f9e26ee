//! The smallest words of a normalised run: Unicode's word boundaries, and apostrophes.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use crate::{BLANK, Language};

/// Thai is the first script in Unicode's order that is written without blanks.
const FIRST_UNSPACED: char = '\u{e00}';

/// Replaces the contents of `atoms` with the places of the words in `span`.
pub(super) fn find_atoms(language: Language, span: &str, atoms: &mut Vec<Range<usize>>) {
    atoms.clear();
    if is_one_atom(span) {
        return atoms.push(0..span.len());
    }
    for (start, segment) in span.unicode_word_indices() {
        let start = start + segment.len() - segment.trim_start_matches(BLANK).len();
        let mut word = start..start + segment.trim_matches(BLANK).len();
        while let Some(cut) = clitic_boundary(language, &span[word.clone()]) {
            atoms.push(word.start..word.start + cut);
            word.start += cut;
        }
        atoms.push(word);
    }
}

/// A quick test that most words pass.
pub(super) fn is_one_atom(span: &str) -> bool {
    !span.is_empty() && span.chars().all(|letter| letter < FIRST_UNSPACED && letter.is_alphabetic())
}

/// Whether a word is Thai, Lao, Burmese or Khmer, whose atoms are letters with no meaning.
pub(super) fn is_spelled_by_letter(word: &str) -> bool {
    word.starts_with(|first: char| {
        matches!(first, '\u{e00}'..='\u{eff}' | '\u{1000}'..='\u{109f}' | '\u{1780}'..='\u{17ff}')
            && !first.is_numeric()
    })
}

/// Whether a place in a run is between a Thai or Lao vowel and the consonant that carries it.
pub(super) fn splits_syllable(run: &str, place: usize) -> bool {
    let (before, after) = run.split_at(place);
    let leads = |vowel| matches!(vowel, 'เ'..='ไ' | 'ເ'..='ໄ');
    before.ends_with(leads) || after.starts_with(['ะ', 'า', 'ำ', 'ະ', 'າ', 'ຳ'])
}

/// Whether the text between two atoms ends a phrase, as anything but a hyphen does.
pub(super) fn is_pause(gap: &str) -> bool {
    !matches!(gap, "" | "-" | "\u{5be}" | "\u{2010}" | "\u{2011}")
}

/// Where to cut `l'acqua` or `dog's`. The clitic keeps the apostrophe, or it would pass for a word.
fn clitic_boundary(language: Language, word: &str) -> Option<usize> {
    let apostrophe = word.char_indices().skip(1).find(|&(_, letter)| letter == '\'')?.0;
    let (before, after) = (&word[..apostrophe], &word[apostrophe + 1..]);
    let (before_length, after_length) = (before.chars().count(), after.chars().count());
    // Cutting `won't` would count a `won`; in other scripts the apostrophe is a letter.
    if after == "t" || !after.starts_with(|letter| letter < '\u{250}') {
        return None;
    }
    // These elide nothing, and set off any ending of a name, as in `Tom'un`.
    if ["tr", "az"].contains(&language.as_str()) {
        return Some(apostrophe);
    }
    let vowel_follows = after.starts_with(|letter| "aeiouhyàáâäèéêëìíîïòóôöùúûüœ".contains(letter));
    if vowel_follows && (before_length <= 3 || (before_length <= 6 && after_length > 2)) {
        return Some(apostrophe + 1);
    }
    (after_length <= 3 || before_length > 3).then_some(apostrophe)
}
