//! What can stop a recipe.

use lexwalk_core::Language;

use crate::{Material, Method};

/// A result whose error is this crate's [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a recipe gave no embeddings.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A bad parameter or file, or a cancellation at any stage.
    #[error(transparent)]
    Core(#[from] lexwalk_core::Error),
    /// Skipgram failed.
    #[error(transparent)]
    Skipgram(lexwalk_skipgram::Error),
    /// A file for an extension is faulty, or does not fit the model's concepts.
    #[error(transparent)]
    Wordnet(lexwalk_wordnet::Error),
    /// An input of an extension has no place in the model.
    #[error("{name}: {cause}; {cure}")]
    NothingJoins {
        /// What the input is called.
        name: String,
        /// What is missing.
        cause: String,
        /// What to do about it.
        cure: String,
    },
    /// A wordnet or a glossary was given for a model that has no concepts.
    #[error(
        "{name} needs concepts to join, and the model has none; give its words as a dictionary, or \
         train the model again by the default method and save it as a .lexwalk file"
    )]
    NoConcepts {
        /// The file.
        name: String,
    },
    /// The method needs text in every language.
    #[error("{method} needs text in every language, and there is none in {language}")]
    MissingText {
        /// The method.
        method: Method,
        /// The first language without text.
        language: Language,
    },
    /// An input was given that the method would silently pass over.
    #[error("{method} would not use {input}; leave that out, or choose another method")]
    UnusedInput {
        /// The method.
        method: Method,
        /// What was given.
        input: String,
    },
    /// Too few translations join two languages to map one onto the other.
    #[error(
        "only {pairs} translation pairs join {from} to {to}, and mapping needs {needed}, one a dimension; \
         give a dictionary with more, or fewer dimensions"
    )]
    TooFewTranslations {
        /// The language to be mapped.
        from: Language,
        /// The language that it is mapped onto.
        to: Language,
        /// The pairs in the wordnets and the dictionary.
        pairs: usize,
        /// The fewest that would do.
        needed: usize,
    },
    /// Too little joins a language to the others for them to share a space.
    #[error(
        "{language} is not connected to {other}: only {joined} of its {words} words are joined to \
         it, so {method} would translate at random; {}",
        ways_to_connect(*method)
    )]
    Disconnected {
        /// The method, which decides what can join languages.
        method: Method,
        /// The language that is cut off.
        language: Language,
        /// A language that it is cut off from.
        other: Language,
        /// How many of its words are joined to that language.
        joined: usize,
        /// How many words it has.
        words: usize,
    },
    /// A file of vectors has too few of the graph's words or concepts to be tied to it.
    #[error(
        "only {shared} of the graph's {} are in {name}, and {needed} are needed; check that the keys \
         are {}",
        if language.is_some() { "words" } else { "concepts" },
        language.map_or("the ids that inspect writes".into(), |own| format!("words in {own}"))
    )]
    TooFewShared {
        /// What the file is called.
        name: String,
        /// The language of its words, or `None` if its keys are the ids of concepts.
        language: Option<Language>,
        /// How many it shares with the graph.
        shared: usize,
        /// The fewest that would do.
        needed: usize,
    },
    /// A text or a list of words is not in the language that it was given for.
    #[error(
        "{name} was given as {language}, but its commonest words ({}) {}; give it under its own \
         language, or leave it out",
        commonest.join(", "),
        likely.map_or(format!("are not {language}"), |likely| format!("look like {likely}"))
    )]
    WrongLanguage {
        /// What the input is called.
        name: String,
        /// The language that it was given for.
        language: Language,
        /// The language that it seems to be in, if that is one that can be recognised.
        likely: Option<Language>,
        /// Its first few words by frequency.
        commonest: Vec<String>,
    },
}

fn ways_to_connect(method: Method) -> &'static str {
    match method {
        Method::Default => {
            "load wordnets that share ILIs or concept ids, or give a dictionary that has half of \
             its words (jointc-kb and map-kb can use a smaller one)"
        }
        Method::Joint(Material::Text) => {
            "it joins texts only by equal spellings, so choose a method that uses the wordnets"
        }
        Method::Joint(_) => {
            "load wordnets that share ILIs or concept ids, or give jointc a dictionary"
        }
        _ => "mine translations from wordnets that share ILIs or concept ids, or give a dictionary",
    }
}

impl Error {
    pub(crate) fn nothing_joins(
        name: &str,
        cause: impl Into<String>,
        cure: impl Into<String>,
    ) -> Self {
        Self::NothingJoins { name: name.to_owned(), cause: cause.into(), cure: cure.into() }
    }
}

impl From<lexwalk_wordnet::Error> for Error {
    fn from(error: lexwalk_wordnet::Error) -> Self {
        match error {
            lexwalk_wordnet::Error::Core(error) => Self::Core(error),
            other => Self::Wordnet(other),
        }
    }
}

impl From<lexwalk_skipgram::Error> for Error {
    fn from(error: lexwalk_skipgram::Error) -> Self {
        match error {
            lexwalk_skipgram::Error::Core(error) => Self::Core(error),
            other => Self::Skipgram(other),
        }
    }
}
