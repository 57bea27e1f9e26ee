//! The builder, and graphs made from other graphs.

use std::collections::BTreeMap;

use lexwalk_core::Language;
use lexwalk_wordnet::{ConceptId, Graph, GraphBuilder, Loader, RelationWeights, Report};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::support::*;

fn bilingual() -> Graph {
    try_load(Loader::new(), &[("en.xml", ENGLISH), ("es.tab", SPANISH)]).unwrap().0
}

#[test]
fn pairs_are_distinct_and_antonyms_are_borrowed() {
    let (graph, spanish) = (bilingual(), language("es"));
    assert_eq!(pairs(&graph.synonyms(Language::ENGLISH)), ["large big", "mouse house_mouse"]);
    assert_eq!(graph.translations(spanish, Language::ENGLISH).len(), 7);
    assert!(graph.translations(spanish, language("it")).is_empty());
    let graph = graph.weighted(&"antonym=0".parse().unwrap()).unwrap();
    assert_eq!(pairs(&graph.antonyms(Language::ENGLISH)), ["large small"]);
    assert_eq!(pairs(&graph.antonyms(spanish)), ["grande pequeño"]);
}

#[test]
fn relations_are_weighted_and_removed_by_any_of_their_names() {
    let graph = bilingual();
    let weighted = |list: &str| graph.weighted(&list.parse().unwrap()).unwrap();
    let mouse = concept(&graph, "i2");
    assert_eq!(relations(&graph, "i1", "i2"), ["gloss_nearby", "hypernym"]);
    assert_eq!(graph.weights(mouse), None);
    assert_eq!(weighted("gloss=0.5, Hyponym=3").weights(mouse), Some(&[3.0, 0.5][..]));
    assert_eq!(
        weighted("hypernym=0,gloss=0.5,gloss_nearby=2").weights(mouse),
        Some(&[2.0, 0.5][..])
    );
    assert_eq!(weighted("*=2").weights(mouse), None);
    assert_eq!(weighted("*=0,similar=1").edge_count(), 1);
    let message = graph.weighted(&"hipernym=0".parse().unwrap()).unwrap_err().to_string();
    assert!(message.contains("\"hipernym\"") && message.contains("hypernym"), "{message}");
}

#[test]
fn senses_are_held_out_or_cut_by_rank() {
    let (graph, spanish) = (bilingual(), language("es"));
    let word = graph.vocabulary().find(spanish, "ratón").unwrap();
    let held_out = graph.without_senses(&[(word, concept(&graph, "i2"))]);
    assert!(words(&held_out, "es", "i2").is_empty() && held_out.senses(word).is_empty());
    assert_eq!(held_out.translations(spanish, Language::ENGLISH).len(), 5);

    // The second sense of "animal" here is the concept that has corpus counts.
    let tab = format!("{SPANISH}00000200-n\tlemma\tanimal\n");
    let (cut, _) =
        try_load(plain().max_senses(1), &[("en.xml", ENGLISH), ("es.tab", &tab)]).unwrap();
    assert_eq!(
        (words(&cut, "es", "i1"), words(&cut, "es", "i2")),
        (vec![], vec!["animal", "ratón"])
    );
}

#[test]
fn a_graph_can_be_added_to() {
    let (mut builder, mut more) = (bilingual().to_builder(), GraphBuilder::new());
    let (rat, mouse) = (more.concept("rat").unwrap(), more.concept("i2").unwrap());
    more.edge(rat, mouse, "Similar").unwrap();
    more.word(mouse, language("it"), "Topo").unwrap();
    builder.merge(more).unwrap();
    let graph = builder.build().unwrap();
    assert_eq!(relations(&graph, "rat", "en-00000200-n"), ["similar"]);
    assert_eq!(pairs(&graph.translations(language("it"), language("es"))), ["topo ratón"]);
}

/// Each sense of a word as its written form and the names of its sources.
fn listings(graph: &Graph, code: &str, spelling: &str) -> Vec<String> {
    let word = graph.vocabulary().find(language(code), spelling).unwrap();
    let listing = |sense: &lexwalk_wordnet::Sense| {
        let sources = graph.sources().iter().enumerate();
        let giving = sources.filter(|(bit, _)| sense.sources >> bit.min(&63) & 1 == 1);
        let names: Vec<&str> = giving.map(|(_, source)| source.name.as_str()).collect();
        format!("{}: {}", graph.written_form(sense), names.join(", "))
    };
    let mut all: Vec<String> = graph.senses(word).iter().map(listing).collect();
    all.sort();
    all
}

#[test]
fn senses_keep_their_sources_and_written_forms() {
    let joined = "# First\tspa\n00000100-n\tlemma\tSol\n00000100-n\tlemma\tsol\n\
        00000200-n\tlemma\t Rato\u{301}n__Pé\u{ad}rez\n00000100-a\tlemma\tSol\n\
        # Second\tspa\n00000100-a\tlemma\tsol\n";
    let glossary = "en,es\nhouse mouse,ratón pérez\n";
    for english in [&[("en.xml", ENGLISH)][..], &WNDB] {
        let files = [english, &[("es.tab", joined), ("terms.csv", glossary)]].concat();
        let (loaded, _) = try_load(Loader::new().languages([language("es")]), &files).unwrap();
        for graph in [loaded.to_builder().build().unwrap(), loaded.retain_senses(|_| true), loaded]
        {
            assert_eq!(listings(&graph, "es", "sol"), ["Sol: First, Second", "sol: First"]);
            assert_eq!(listings(&graph, "es", "ratón_pérez"), ["Ratón Pérez: First, terms.csv"]);
        }
    }
    let indexed = [&WNDB[..], &[("dict/index.noun", "house_mouse n 1 0 1 0 00000200\n")]].concat();
    assert_eq!(listings(&load(&indexed).0, "en", "house_mouse"), ["House Mouse: WordNet"]);
}

#[test]
fn sources_past_the_last_bit_share_it() {
    let mut all = GraphBuilder::new();
    for number in 0..70 {
        let mut one = GraphBuilder::new();
        one.source(lexwalk_wordnet::Source::new(number.to_string(), ""));
        let concept = one.concept("only").unwrap();
        one.word(concept, Language::ENGLISH, &format!("w{number}")).unwrap();
        all.merge(one).unwrap();
    }
    let graph = all.build().unwrap();
    let bits = graph.vocabulary().ids().map(|word| graph.senses(word)[0].sources);
    assert!(bits.eq((0..70).map(|number| 1 << number.min(63))));
}

#[test]
fn aliases_are_the_other_ids_of_concepts() {
    let graph = bilingual();
    let of_mouse = graph.aliases().filter(|alias| alias.1 == concept(&graph, "en-00000200-n"));
    assert!(of_mouse.map(|alias| alias.0).eq(["i2", "00000200-n"]));
}

#[test]
fn wrong_values_are_refused() {
    let mut builder = GraphBuilder::new();
    let known = builder.concept("a").unwrap();
    assert!(builder.concept("").is_err() && builder.concept("a\0").is_err());
    assert!(builder.edge(known, ConceptId(1), "r").is_err());
    assert!(builder.word(ConceptId(1), Language::ENGLISH, "a").is_err());
    for weight in [f32::NAN, f32::INFINITY, -1.0] {
        assert!(builder.weighted_edge(known, known, "r", weight).is_err());
        assert!(RelationWeights::new().with("r", weight).is_err());
        assert!(bilingual().map_weights(|_| weight).is_err());
    }
    assert!("antonym".parse::<RelationWeights>().is_err());
    assert!(serde_json::from_str::<Loader>(r#"{"relation_weights": {"antonym": -1}}"#).is_err());
    assert!(serde_json::from_str::<Loader>(r#"{"glos_links": false}"#).is_err());
    assert_eq!(serde_json::from_str::<Loader>(r#"{"gloss_links": false}"#).unwrap(), plain());
}

#[test]
fn public_types_cross_threads() {
    fn check<T: Clone + Send + Sync>() {}
    check::<(Graph, GraphBuilder, Loader, Report)>();
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn neighbours_and_weights_match_a_plain_table(
        edges in prop::collection::vec((0..8_u32, 0..8_u32, "[ab]", 0..4_u8), 0..40),
    ) {
        let (mut builder, mut table) = (GraphBuilder::new(), BTreeMap::new());
        (0..8).for_each(|id| drop(builder.concept(&id.to_string())));
        for (a, b, relation, weight) in edges {
            builder.weighted_edge(ConceptId(a), ConceptId(b), &relation, weight.into()).unwrap();
            for ends in [(a, b), (b, a)].into_iter().filter(|_| a != b && weight > 0) {
                let heaviest = table.entry(ends).or_insert(0);
                *heaviest = weight.max(*heaviest);
            }
        }
        let graph = builder.build().unwrap();
        let mut found = Vec::new();
        for concept in graph.concept_ids() {
            for (place, neighbour) in graph.neighbours(concept).iter().enumerate() {
                let weight = graph.weights(concept).map(|weights| weights[place] as u8);
                found.push(((concept.0, neighbour.0), weight.or(table.values().next().copied()).unwrap()));
            }
        }
        prop_assert_eq!(found, table.into_iter().collect::<Vec<_>>());
    }
}

#[test]
fn a_huge_concept_gives_a_bounded_number_of_pairs_for_every_word() {
    let (en, es) = (Language::ENGLISH, language("es"));
    let mut builder = GraphBuilder::new();
    let [huge, opposite] = ["huge", "opposite"].map(|id| builder.concept(id).unwrap());
    builder.edge(huge, opposite, "antonym").unwrap();
    for (concept, language, words) in [(huge, en, 1000), (huge, es, 500), (opposite, es, 200)] {
        for number in 0..words {
            builder.word(concept, language, &format!("{}-{number}", concept.0)).unwrap();
        }
    }
    let graph = builder.build().unwrap();
    assert_eq!(graph.synonyms(en).len(), 1000 * 128 - 128 * 129 / 2);
    assert_eq!(graph.antonyms(es).len(), 128 * 128);
    for (from, to) in [(en, es), (es, en)] {
        let translations = graph.translations(from, to);
        let paired: std::collections::HashSet<_> = translations.iter().flatten().collect();
        assert_eq!((translations.len(), paired.len()), (1000 * 128, 1500));
        assert!(translations.iter().all(|[first, _]| first.0 == from));
    }
}
