//! Walks follow the distributions of Algorithms 1 and 2.

use std::collections::HashMap;

use lexwalk_core::{Chunk, Corpus, Language, WordId};
use lexwalk_graph::{ConceptId, Graph, GraphBuilder};
use lexwalk_walk::{Bias, Length, Settings, Walks};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rayon::prelude::*;

const ENGLISH: Language = Language::ENGLISH;

fn spanish() -> Language {
    "es".parse().unwrap()
}

/// A graph from edges (from, to, weight) and senses (concept, language, word, count).
fn graph(edges: &[(u32, u32, f32)], senses: &[(u32, Language, &str, u32)]) -> Graph {
    let mut builder = GraphBuilder::new();
    for &(from, to, weight) in edges {
        let (from, to) = (
            builder.concept(&from.to_string()).unwrap(),
            builder.concept(&to.to_string()).unwrap(),
        );
        builder.weighted_edge(from, to, "related", weight).unwrap();
    }
    for &(concept, language, word, count) in senses {
        let concept = builder.concept(&concept.to_string()).unwrap();
        builder.counted_word(concept, language, word, count).unwrap();
    }
    builder.build().unwrap()
}

/// A hub with two English words and a Spanish one, and three spokes with an English word each.
fn star(last_weight: f32) -> Graph {
    let senses = [
        (0, ENGLISH, "hub", 8),
        (0, ENGLISH, "centre", 0),
        (0, spanish(), "eje", 0),
        (1, ENGLISH, "a", 0),
        (2, ENGLISH, "b", 0),
        (3, ENGLISH, "c", 0),
    ];
    graph(&[(0, 1, 1.0), (0, 2, 1.0), (0, 3, last_weight)], &senses)
}

fn epoch(walks: &Walks, epoch: u32) -> Vec<Vec<&str>> {
    let sentences = |number| {
        let mut chunk = Chunk::default();
        walks.read(epoch, number, &mut chunk).unwrap();
        chunk
            .sentences()
            .map(|walk| walk.iter().map(|&word| walks.vocabulary().spelling(word)).collect())
            .collect::<Vec<_>>()
    };
    (0..walks.chunks()).into_par_iter().flat_map_iter(sentences).collect()
}

/// Checks observed shares to within five standard errors.
#[track_caller]
fn assert_shares<T: std::hash::Hash + Eq + std::fmt::Debug>(
    observed: impl Iterator<Item = T>,
    expected: &[(T, f64)],
) {
    let mut counts = HashMap::new();
    observed.for_each(|item| *counts.entry(item).or_insert(0.0) += 1.0);
    let total: f64 = counts.values().sum();
    for (item, share) in expected {
        let found = counts.get(item).unwrap_or(&0.0) / total;
        assert!(
            (found - share).abs() <= 5.0 * (share * (1.0 - share) / total).sqrt(),
            "{item:?}: {found}, not {share}"
        );
    }
}

fn many(languages: &[Language]) -> Settings {
    Settings::new(languages, Length::Walks(100_000))
}

#[test]
fn algorithm_1_has_uniform_starts_words_and_steps_and_geometric_lengths() {
    let walks = Walks::new(&star(1.0), many(&[ENGLISH])).unwrap();
    let all = epoch(&walks, 0);
    assert_eq!(all.len(), 100_000);
    assert_eq!(all.iter().map(Vec::len).sum::<usize>() as u64, walks.tokens());
    let lengths: Vec<(usize, f64)> =
        (1..30).map(|length| (length, 0.15 * 0.85f64.powi(length as i32 - 1))).collect();
    assert_shares(all.iter().map(Vec::len), &lengths);
    assert_shares(
        all.iter().map(|walk| walk[0]),
        &[("hub", 0.125), ("centre", 0.125), ("a", 0.25), ("c", 0.25), ("eje", 0.0)],
    );
    let after = |word| {
        all.iter()
            .flat_map(|walk| walk.windows(2))
            .filter(move |pair| pair[0] == word)
            .map(|pair| pair[1])
    };
    assert_shares(
        after("hub"),
        &[("a", 1.0 / 3.0), ("b", 1.0 / 3.0), ("c", 1.0 / 3.0), ("centre", 0.0)],
    );
    assert_shares(after("a"), &[("hub", 0.5), ("centre", 0.5)]);
}

#[test]
fn algorithm_2_picks_a_language_first_and_writes_nothing_where_it_has_no_word() {
    let single_steps = Settings { damping: 0.0, ..many(&[ENGLISH, spanish()]) };
    let walks = Walks::new(&star(1.0), single_steps).unwrap();
    // Of eight equally likely choices of concept and language, three are empty walks.
    assert_shares(
        epoch(&walks, 0).into_iter().flatten(),
        &[("eje", 0.2), ("hub", 0.1), ("centre", 0.1), ("a", 0.2)],
    );
    assert!((walks.language_share(spanish()) - 0.2).abs() < 1e-6);

    let walks = Walks::new(&star(1.0), many(&[spanish()])).unwrap();
    let all = epoch(&walks, 0);
    assert_eq!(all.len(), 100_000);
    // The walk comes back to the hub, through a silent spoke, if it goes on twice.
    assert_shares(all.iter().map(Vec::len), &[(0, 0.0), (1, 1.0 - 0.85 * 0.85)]);
}

#[test]
fn weights_and_sense_counts_shift_the_choices() {
    let walks =
        Walks::new(&star(6.0), Settings { sense_frequency: 0.5, ..many(&[ENGLISH]) }).unwrap();
    let all = epoch(&walks, 0);
    let after = |word| {
        all.iter()
            .flat_map(|walk| walk.windows(2))
            .filter(move |pair| pair[0] == word)
            .map(|pair| pair[1])
    };
    assert_shares(after("hub"), &[("a", 0.125), ("b", 0.125), ("c", 0.75)]);
    assert_shares(after("c"), &[("hub", 0.75), ("centre", 0.25)]);
}

#[test]
fn expected_counts_are_close_to_real_ones() {
    let walks =
        Walks::new(&star(6.0), Settings::new([ENGLISH, spanish()], Length::Tokens(2_000_000)))
            .unwrap();
    let words: Vec<&str> = epoch(&walks, 0).concat();
    for word in walks.vocabulary().ids() {
        let real =
            words.iter().filter(|&&spelling| spelling == walks.vocabulary().spelling(word)).count()
                as f64;
        assert!((walks.vocabulary().counts()[word.index()] as f64 / real - 1.0).abs() < 0.02);
    }
}

#[test]
fn the_seed_and_the_epoch_decide_the_walks_and_threads_do_not() {
    let walks = |seed| Walks::new(&star(1.0), Settings { seed, ..many(&[ENGLISH]) }).unwrap();
    let on_threads = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| format!("{:?}", epoch(&walks(1), 0)))
    };
    assert!(on_threads(1) == on_threads(7));
    assert!(epoch(&walks(1), 0) != epoch(&walks(2), 0));
    assert!(epoch(&walks(1), 0) != epoch(&walks(1), 1));
}

#[test]
fn a_walk_halts_at_a_concept_with_no_neighbours() {
    let walks =
        Walks::new(&graph(&[(1, 2, 1.0)], &[(0, ENGLISH, "alone", 0)]), many(&[ENGLISH])).unwrap();
    assert!(epoch(&walks, 0).iter().all(|walk| walk == &["alone"]));
}

#[test]
fn a_graph_with_hardly_a_word_is_refused_rather_than_walked_for_days() {
    let chain: Vec<_> = (0..50_000).map(|concept| (concept, concept + 1, 1.0)).collect();
    let error =
        Walks::new(&graph(&chain, &[(0, ENGLISH, "lonely", 0)]), many(&[ENGLISH])).unwrap_err();
    assert!(error.to_string().contains("steps that write a word"), "{error}");
}

#[test]
fn bad_settings_are_named() {
    let good = many(&[ENGLISH]);
    for (settings, named) in [
        (many(&[]), "languages is []"),
        (many(&[ENGLISH, ENGLISH]), "languages is [en, en]"),
        (many(&["eu".parse().unwrap()]), "language is eu"),
        (Settings { length: Length::Tokens(0), ..good.clone() }, "tokens is 0"),
        (Settings { length: Length::Walks(0), ..good.clone() }, "walks is 0"),
        (Settings { damping: 1.0, ..good.clone() }, "damping is 1"),
        (Settings { damping: f64::NAN, ..good.clone() }, "damping is NaN"),
        (Settings { sense_frequency: -1.0, ..good.clone() }, "sense_frequency is -1"),
    ] {
        let message = Walks::new(&star(1.0), settings).unwrap_err().to_string();
        assert!(message.contains(named), "{message}");
    }
}

#[test]
fn a_bias_sets_starts_and_words_and_is_checked() {
    struct Only(f32, Option<WordId>);
    impl Bias for Only {
        fn start(&self, _: ConceptId) -> f32 {
            self.0
        }
        fn words(&self, _: ConceptId, choices: &mut Vec<(Option<WordId>, f32)>) {
            choices.push((self.1, 1.0));
        }
    }
    let graph = star(1.0);
    let word = graph.vocabulary().find(ENGLISH, "b");
    let walks = Walks::with_bias(&graph, many(&[ENGLISH]), &Only(2.0, word)).unwrap();
    assert!(epoch(&walks, 0).concat().iter().all(|&word| word == "b"));
    for bias in
        [Only(0.0, word), Only(f32::NAN, word), Only(1.0, None), Only(1.0, Some(WordId(99)))]
    {
        assert!(Walks::with_bias(&graph, many(&[ENGLISH]), &bias).is_err());
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 64, ..ProptestConfig::default() })]

    #[test]
    fn walks_on_any_graph_follow_its_edges_and_fill_their_budget(
        edges in prop::collection::vec((0..12u32, 0..12u32, prop::sample::select(&[1.0f32, 1.0, 3.0])), 0..20),
        tokens in 1..40_000u64,
        seed: u64,
    ) {
        let names: Vec<String> = (0..12).map(|concept: u32| concept.to_string()).collect();
        let senses: Vec<_> = (0..).zip(&names).map(|(concept, name)| (concept, ENGLISH, name.as_str(), 0)).collect();
        let walks = Walks::new(&graph(&edges, &senses), Settings { seed, ..Settings::new([ENGLISH], Length::Tokens(tokens)) }).unwrap();
        let all = epoch(&walks, 0);
        prop_assert_eq!(all.iter().map(Vec::len).sum::<usize>() as u64, tokens);
        for pair in all.iter().flat_map(|walk| walk.windows(2)) {
            let (from, to): (u32, u32) = (pair[0].parse().unwrap(), pair[1].parse().unwrap());
            prop_assert!(from != to && edges.iter().any(|&(a, b, _)| (a, b) == (from, to) || (b, a) == (from, to)));
        }
    }
}
