//! How a word and its language are written as one token: `en/hot_dog`.

use crate::Language;

/// Appends the key of a word, such as `en/hot_dog`, to `key`.
pub fn push_key(language: Language, spelling: &str, key: &mut String) {
    key.push_str(language.as_str());
    key.push('/');
    key.push_str(spelling);
}

/// The language and the spelling of a key, as written, or `None` for a bare word.
///
/// `km/h` has the shape of a Khmer key, so ask [`are_keys`] about a file before splitting its words.
pub fn split_key(key: &str) -> Option<(Language, &str)> {
    let (tag, spelling) = key.split_once('/')?;
    if spelling.is_empty() || tag.contains(char::is_whitespace) {
        return None;
    }
    Some((tag.parse().ok()?, spelling))
}

/// Whether a file with these words names their languages: whether most of them are keys.
///
/// Any bare words of such a file, like word2vec's `</s>`, are of [`Language::UNDETERMINED`].
pub fn are_keys<'a>(words: impl IntoIterator<Item = &'a str>) -> bool {
    words.into_iter().map(|word| if split_key(word).is_some() { 1 } else { -1 }).sum::<i64>() > 0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_splits_at_its_first_slash() {
        let mut key = String::new();
        push_key(Language::ENGLISH, "km/h", &mut key);
        assert_eq!(split_key(&key), Some((Language::ENGLISH, "km/h")));
        assert_eq!(split_key("ENG/Dog"), Some((Language::ENGLISH, "Dog")));
        for bare in ["dog", "en/", "/dog", "</s>", "1/2", "either/or"] {
            assert_eq!(split_key(bare), None, "{bare}");
        }
    }

    #[test]
    fn a_few_slashes_do_not_make_a_bare_file_keyed() {
        assert!(!are_keys(["at", "50", "km/h", "and/or", "more"]));
        assert!(are_keys(["</s>", "en/dog", "es/perro"]));
        assert!(!are_keys([]));
    }
}
