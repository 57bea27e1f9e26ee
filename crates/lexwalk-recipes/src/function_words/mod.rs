//! Function words in the default method.
//!
//! The built-in glossary joins the graph as concepts without edges. No walk visits them, so they
//! leave the other vectors alone and connect no languages. [`FunctionSenses`] makes them the main
//! senses of their words, and [`finish`] gives the model its function words and their forms.

mod listing;
mod senses;

use lexwalk_core::function_words::{glossary, stop_words};
use lexwalk_core::{Language, PartOfSpeech, Result, normalise_in};
use lexwalk_wordnet::{Graph, Sense, Source};

pub(crate) use self::listing::{finish, list, users_words, with_glossary_forms};
pub(crate) use self::senses::FunctionSenses;

/// The name of the glossary among a model's sources.
pub(crate) const SOURCE: &str = "lexwalk's function words (model-labelled)";

/// A graph with fewer concepts is about one subject, where `IT` and `can` mean what it says.
const MIN_GENERAL_CONCEPTS: usize = 2000;

/// A homograph of a stop word, such as a letter or a unit, has at most this many letters...
const MAX_HOMOGRAPH_LETTERS: usize = 3;

/// ...and each of its concepts has at most this count in a corpus.
const MAX_HOMOGRAPH_COUNT: u32 = 20;

/// Whether this is the id of a concept of function words.
pub(crate) fn is_function_concept(id: &str) -> bool {
    glossary::family(id).is_some()
}

/// Whether a graph is general enough for the glossary, or asks for it by extending it.
fn takes_glossary(graph: &Graph) -> bool {
    graph.concepts() >= MIN_GENERAL_CONCEPTS
        || graph.concept_ids().any(|concept| is_function_concept(graph.id(concept)))
}

/// The graph with the glossary's concepts in these languages.
///
/// In other languages, each stop word that the graph has only as a rare noun gets a concept of its own.
pub(crate) fn with_glossary(graph: &Graph, languages: &[Language]) -> Result<Graph> {
    if !takes_glossary(graph) {
        return Ok(graph.clone());
    }
    let mut builder = graph.to_builder();
    let mut source = Source::default();
    source.name = SOURCE.to_owned();
    builder.source(source);
    for &language in languages {
        for entry in glossary::entries(language) {
            let is_new = builder.find_concept(entry.id).is_none();
            let concept = builder.concept(entry.id)?;
            builder.word(concept, language, entry.word)?;
            if is_new {
                builder.definition(concept, Language::ENGLISH, entry.definition)?;
            }
        }
        let others = stop_words(language).filter(|_| !glossary::covers(language));
        for word in others.filter(|word| is_rare_homograph(graph, language, word)) {
            let id = format!("{}particle.{language}-{word}", glossary::ID_PREFIX);
            let concept = builder.concept(&id)?;
            builder.word(concept, language, &word)?;
            builder.definition(concept, Language::ENGLISH, "a function word")?;
        }
    }
    builder.build()
}

fn senses<'a>(graph: &'a Graph, language: Language, word: &str) -> &'a [Sense] {
    let word = graph.vocabulary().find(language, &normalise_in(language, word));
    word.map_or(&[], |word| graph.senses(word))
}

fn is_rare_homograph(graph: &Graph, language: Language, word: &str) -> bool {
    let is_rare_noun = |sense: &Sense| {
        let lexicons = graph.languages().iter().filter_map(|&language| graph.lexicon(language));
        let mut counts = lexicons.flat_map(|lexicon| lexicon.counts(sense.concept));
        graph.part_of_speech(sense.concept) == PartOfSpeech::Noun
            && counts.all(|&count| count <= MAX_HOMOGRAPH_COUNT)
    };
    let senses = senses(graph, language, word);
    word.chars().count() <= MAX_HOMOGRAPH_LETTERS
        && !senses.is_empty()
        && senses.iter().all(is_rare_noun)
}
