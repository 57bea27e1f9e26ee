//! Noticing a list of pairs whose two columns were given each other's language.

use std::fmt::Display;

use crate::{Error, Language, Result};

/// The first pairs are ample evidence.
const SAMPLE_PAIRS: usize = 2000;

/// Whether far more of the words are `known` with the languages of each pair swapped.
pub fn columns_are_swapped<'a>(
    pairs: impl Iterator<Item = [(Language, &'a str); 2]>,
    known: impl Fn(Language, &str) -> bool,
) -> bool {
    let known = |language, word| usize::from(known(language, word));
    let (mut as_given, mut swapped) = (0, 0);
    for [a, b] in pairs.filter(|[a, b]| a.0 != b.0).take(SAMPLE_PAIRS) {
        as_given += known(a.0, a.1) + known(b.0, b.1);
        swapped += known(b.0, a.1) + known(a.0, b.1);
    }
    // A loanword or two in a short list of new terms shows nothing.
    swapped > 2 * (as_given + 1)
}

/// Fails if the [`columns_are_swapped`]. The error calls the list `name`.
pub fn check_column_order<'a>(
    name: impl Display,
    pairs: impl Iterator<Item = [(Language, &'a str); 2]>,
    known: impl Fn(Language, &str) -> bool,
) -> Result<()> {
    let mut pairs = pairs.filter(|[a, b]| a.0 != b.0).peekable();
    let Some(&[(first, _), (second, _)]) = pairs.peek() else { return Ok(()) };
    Error::check(
        !columns_are_swapped(pairs, known),
        "the order of languages",
        format_args!("{first}-{second} for {name}"),
        format_args!("that of its columns, which look like {second}-{first}"),
    )
}
