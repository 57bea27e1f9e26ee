//! Languages that too little connects.

use lexwalk_core::{Language, Vocabulary, WordPairs};
use lexwalk_recipes::{Constraints, Error, Recipe, Settings};
use lexwalk_vectors::Embeddings;
use lexwalk_wordnet::GraphBuilder;
use ndarray::Array2;

use super::{EN, es, graph, plain_texts, quick, word};

const WORDS: u64 = 100;

/// A chain of concepts for each language, with nothing between them.
fn apart(languages: &[Language]) -> GraphBuilder {
    let mut builder = GraphBuilder::new();
    for (topic, &language) in (0..).zip(languages) {
        for member in 0..WORDS {
            let [own, next] =
                [member, member + 1].map(|it| builder.concept(&format!("{language}{it}")).unwrap());
            builder.edge(own, next, "related").unwrap();
            builder.word(own, language, &word(language, topic, member)).unwrap();
        }
    }
    builder
}

/// English and Spanish chains, with `join` done to their first `count` pairs of concepts.
fn joined(count: u64, join: impl Fn(&mut GraphBuilder, u64)) -> GraphBuilder {
    let mut builder = apart(&[EN, es()]);
    (0..count).for_each(|member| join(&mut builder, member));
    builder
}

fn add_word(builder: &mut GraphBuilder, concept: &str, language: Language, word: &str) {
    let concept = builder.concept(concept).unwrap();
    builder.word(concept, language, word).unwrap();
}

fn add_edge(builder: &mut GraphBuilder, ends: [&str; 2], relation: &str) {
    let [first, second] = ends.map(|id| builder.concept(id).unwrap());
    builder.edge(first, second, relation).unwrap();
}

fn share_concept(builder: &mut GraphBuilder, member: u64) {
    add_word(builder, &format!("en{member}"), es(), &word(es(), 1, member));
}

fn dictionary(pairs: u64) -> WordPairs {
    let mut dictionary = WordPairs::new();
    for member in 0..pairs {
        dictionary.push((EN, &word(EN, 0, member)), (es(), &word(es(), 1, member))).unwrap();
    }
    dictionary
}

fn recipe<'a>(builder: GraphBuilder, method: &str) -> Recipe<'a> {
    Recipe::new(&builder.build().unwrap(), Settings { method: method.parse().unwrap(), ..quick() })
}

/// The language that is cut off, and how many of its words are joined.
#[track_caller]
fn cut_off(recipe: Recipe<'_>) -> Option<(Language, usize)> {
    match recipe.check() {
        Ok(()) => None,
        Err(Error::Disconnected { language, joined, .. }) => Some((language, joined)),
        Err(other) => panic!("{other}"),
    }
}

#[test]
fn languages_with_no_path_are_refused_by_name_with_a_cure() {
    for method in ["default", "joint-kb", "jointc-kb", "map-kb"] {
        let message = recipe(apart(&[EN, es()]), method).train().unwrap_err().to_string();
        assert!(message.contains("es ") && message.contains("dictionary"), "{message}");
    }
}

#[test]
fn a_sliver_of_shared_concepts_or_of_edges_is_too_little() {
    let link = |builder: &mut GraphBuilder, member| {
        add_edge(builder, [&format!("en{member}"), &format!("es{member}")], "related");
    };
    for method in ["default", "joint-kb", "jointc-kb"] {
        assert_eq!(cut_off(recipe(joined(1, share_concept), method)), Some((es(), 1)));
        assert_eq!(cut_off(recipe(joined(2, link), method)), Some((es(), 2)));
        assert_eq!(cut_off(recipe(joined(20, share_concept), method)), None);
        assert_eq!(cut_off(recipe(joined(20, link), method)), None);
    }
}

#[test]
fn a_few_words_may_hang_on_a_large_wordnet_and_two_such_languages_meet_through_it() {
    let basque = "eu".parse().unwrap();
    let mut builder = apart(&[EN]);
    add_word(&mut builder, "en3", es(), "tres");
    add_word(&mut builder, "en6", basque, "sei");
    let graph = builder.build().unwrap();
    for languages in [vec![EN, es()], vec![es(), basque], vec![basque, EN, es()]] {
        assert_eq!(cut_off(Recipe::new(&graph, Settings::new(languages))), None);
    }
}

#[test]
fn the_language_that_is_named_is_the_one_left_out() {
    let basque = "eu".parse().unwrap();
    let mut builder = apart(&[EN, es(), basque]);
    (0..50).for_each(|member| share_concept(&mut builder, member));
    let graph = builder.build().unwrap();
    for languages in [[EN, basque, es()], [es(), EN, basque], [basque, EN, es()]] {
        assert_eq!(cut_off(Recipe::new(&graph, Settings::new(languages))), Some((basque, 0)));
    }
}

#[test]
fn equal_spellings_and_antonyms_join_only_in_the_methods_that_use_them() {
    let homograph = |builder: &mut GraphBuilder, member| {
        add_word(builder, &format!("es{member}"), es(), &word(EN, 0, member));
    };
    let antonym = |builder: &mut GraphBuilder, member| {
        add_edge(builder, [&format!("en{member}"), &format!("es{member}")], "antonym");
    };
    for (method, expected) in [("joint-kb", None), ("default", Some((es(), 0)))] {
        assert_eq!(cut_off(recipe(joined(20, homograph), method)), expected);
        assert_eq!(cut_off(recipe(joined(20, antonym), method)), expected);
    }
}

#[test]
fn a_dictionary_connects_as_far_as_the_method_carries_it() {
    for (method, pairs, expected) in [
        ("jointc-kb", 1, Some((es(), 1))),
        ("jointc-kb", 20, None),
        ("default", 20, Some((es(), 20))),
        ("default", 80, None),
    ] {
        let dictionary = dictionary(pairs);
        assert_eq!(cut_off(recipe(apart(&[EN, es()]), method).dictionary(&dictionary)), expected);
    }
}

#[test]
fn text_alone_needs_equal_spellings_or_translations_as_constraints() {
    let check = |method: &str, constraints| {
        let settings = Settings { method: method.parse().unwrap(), constraints, ..quick() };
        cut_off(Recipe::new(&graph(), settings).texts(&plain_texts(500)))
    };
    assert_eq!(check("joint-txt", Constraints::Both), Some((es(), 0)));
    assert_eq!(check("jointc-txt", Constraints::Synonyms), Some((es(), 0)));
    assert_eq!(check("jointc-txt", Constraints::Both), None);
}

#[test]
fn bilingual_starting_vectors_connect() {
    let mut words = Vocabulary::new();
    for (language, word) in dictionary(50).iter().flatten() {
        words.add(language, word, 1).unwrap();
    }
    let start = Embeddings::new(words, Array2::ones((100, 32))).unwrap();
    assert_eq!(cut_off(recipe(apart(&[EN, es()]), "joint-kb").start_from(&start)), None);
}
