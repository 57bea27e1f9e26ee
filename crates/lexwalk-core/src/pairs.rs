//! Lists of word pairs.

use crate::{Language, Result, Vocabulary, WordId, normalise_in};

/// Ordered pairs of words: synonyms, translations, or forms with their lemmas.
///
/// The list has a vocabulary of its own, so each spelling is stored once.
#[derive(Clone, Debug, Default)]
pub struct WordPairs {
    words: Vocabulary,
    pairs: Vec<[WordId; 2]>,
}

impl WordPairs {
    /// An empty list.
    pub fn new() -> Self {
        Self::default()
    }

    /// A list of pairs that are already numbered. Fails on an id that `words` does not have.
    pub fn from_ids(words: Vocabulary, pairs: Vec<[WordId; 2]>) -> Result<Self> {
        if let Some(stray) = pairs.as_flattened().iter().find(|id| id.index() >= words.len()) {
            return Err(crate::Error::parameter(
                "a word id",
                stray.0,
                format_args!("under {}", words.len()),
            ));
        }
        Ok(Self { words, pairs })
    }

    /// Normalises two words and adds them as a pair.
    pub fn push(&mut self, first: (Language, &str), second: (Language, &str)) -> Result<()> {
        let [a, b] = [first, second].map(|(language, word)| normalise_in(language, word));
        self.push_spellings((first.0, &a), (second.0, &b))
    }

    /// Adds two spellings as they are, such as a model's own, which may follow an older rule.
    pub fn push_spellings(
        &mut self,
        first: (Language, &str),
        second: (Language, &str),
    ) -> Result<()> {
        let first = self.words.add(first.0, first.1, 0)?;
        let second = self.words.add(second.0, second.1, 0)?;
        self.pairs.push([first, second]);
        Ok(())
    }

    /// Adds all the pairs of another list.
    pub fn extend(&mut self, other: &Self) -> Result<()> {
        let ids = other
            .words
            .ids()
            .map(|id| self.words.add_from(&other.words, id, 0))
            .collect::<Result<Vec<_>>>()?;
        self.pairs.extend(other.pairs.iter().map(|pair| pair.map(|id| ids[id.index()])));
        Ok(())
    }

    /// The number of pairs.
    pub fn len(&self) -> usize {
        self.pairs.len()
    }

    /// Whether there are no pairs.
    pub fn is_empty(&self) -> bool {
        self.pairs.is_empty()
    }

    /// The pairs, each word as its language and normalised spelling.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = [(Language, &str); 2]> + Clone {
        self.pairs.iter().map(|pair| pair.map(|id| self.word(id)))
    }

    /// The pairs whose words `find` both knows, as whatever it gives for them.
    ///
    /// Each distinct word is looked up once.
    pub fn resolve<T: Copy>(
        &self,
        mut find: impl FnMut(Language, &str) -> Option<T>,
    ) -> Vec<[T; 2]> {
        let found: Vec<Option<T>> = self
            .words
            .ids()
            .map(|id| self.word(id))
            .map(|(language, spelling)| find(language, spelling))
            .collect();
        self.pairs
            .iter()
            .filter_map(|[first, second]| Some([found[first.index()]?, found[second.index()]?]))
            .collect()
    }

    fn word(&self, id: WordId) -> (Language, &str) {
        (
            self.words.languages_of(id).next().unwrap_or(Language::UNDETERMINED),
            self.words.spelling(id),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pairs_are_normalised_joined_and_resolved() {
        let (english, spanish) = (Language::ENGLISH, "es".parse().unwrap());
        let (mut pairs, mut more) = (WordPairs::new(), WordPairs::new());
        pairs.push((english, "Cat"), (spanish, "gato")).unwrap();
        more.push((english, "hot dog"), (spanish, "Perrito")).unwrap();
        pairs.extend(&more).unwrap();
        assert_eq!(pairs.iter().last(), Some([(english, "hot_dog"), (spanish, "perrito")]));
        assert_eq!(pairs.resolve(|_, word| (word != "perrito").then_some(word.len())), [[3, 4]]);
        assert!(WordPairs::from_ids(Vocabulary::new(), vec![[WordId(0); 2]]).is_err());
    }
}
