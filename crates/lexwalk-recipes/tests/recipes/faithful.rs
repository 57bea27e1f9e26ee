use std::ops::ControlFlow;

use lexwalk_core::{Progress, WordPairs};
use lexwalk_recipes::{Constraints, Error, Material, Method, Recipe, Settings, Texts, Tuning};

use super::{EN, MEMBERS, TOPICS, builder, es, graph, plain_texts, quick, separation, word};

fn with(method: &str) -> Settings {
    Settings { method: method.parse().unwrap(), ..quick() }
}

#[test]
fn every_method_with_a_bridge_between_the_languages_joins_them() {
    let (graph, texts) = (graph(), plain_texts(2000));
    // These texts share no spelling, so joint-txt has nothing to go on.
    for method in Method::of_the_paper().filter(|&method| method != Method::Joint(Material::Text)) {
        let texts =
            if method.material() == Some(Material::Walks) { Texts::new() } else { texts.clone() };
        let (model, _) = Recipe::new(&graph, Settings { method, epochs: Some(8), ..quick() })
            .texts(&texts)
            .train()
            .unwrap();
        assert!(separation(&model) > 0.3, "{method}: {}", separation(&model));
        assert_eq!(model.metadata().settings["recipe"]["method"], method.to_string());
    }
}

#[test]
fn joint_methods_give_equal_spellings_one_row_and_the_default_does_not() {
    let mut builder = builder();
    for (concept, language) in [("0.1", EN), ("1.1", es())] {
        let concept = builder.concept(concept).unwrap();
        builder.word(concept, language, "pan").unwrap();
    }
    let graph = builder.build().unwrap();
    for (method, is_shared) in [("joint-kb", true), ("map-kb", false), ("default", false)] {
        let (model, _) = Recipe::new(&graph, with(method)).train().unwrap();
        assert_eq!(
            model.find(EN, "pan").unwrap() == model.find(es(), "pan").unwrap(),
            is_shared,
            "{method}"
        );
    }
}

#[test]
fn a_hybrid_balances_walks_against_text_and_language_against_language() {
    let (_, report) =
        Recipe::new(&graph(), with("jointc-hyb")).texts(&plain_texts(1000)).train().unwrap();
    let stage = &report.stages[0];
    assert_eq!((stage.walk_tokens, stage.settings.epochs), (100_000, 1));
    let [english, spanish] = [0, 1].map(|text| stage.texts[text].tokens);
    assert!((english + spanish).abs_diff(100_000) <= 1);
    // Spanish has fewer words in the walks, so it gets more text.
    assert!(spanish > english + 2000, "{english}, {spanish}");
    assert!((stage.texts[1].repeats - spanish as f64 / 10_000.0).abs() < 1e-9);
}

#[test]
fn without_a_budget_the_sizes_are_the_papers_scaled_to_the_graph() {
    let sizes = |method| {
        let (_, report) =
            Recipe::new(&graph(), Settings { tokens: None, scale: 0.01, ..with(method) })
                .train()
                .unwrap();
        report
            .stages
            .iter()
            .map(|stage| (stage.walk_tokens, stage.settings.epochs))
            .collect::<Vec<_>>()
    };
    let scaled = |millions: u64| (millions * TOPICS * MEMBERS).div_ceil(10);
    assert_eq!(sizes("joint-kb"), [(scaled(860), 5)]);
    assert_eq!(sizes("map-kb"), [(scaled(1700), 5), (scaled(430), 5)]);
}

#[test]
fn constraints_are_counted_as_in_table_3() {
    let mut builder = builder();
    let concept = builder.concept("0.1").unwrap();
    builder.word(concept, EN, "synonym").unwrap();
    let graph = builder.build().unwrap();
    let count = |kind: Constraints| kind.mine(&graph, &[EN, es()]).unwrap().len() as u64;
    let translations = TOPICS * (MEMBERS - 1) + 1;
    assert_eq!(
        [Constraints::Synonyms, Constraints::Translations, Constraints::Both].map(count),
        [1, translations, translations + 1]
    );
}

#[test]
fn inputs_that_do_not_fit_are_refused_before_any_training() {
    let (graph, texts, pairs) = (graph(), plain_texts(10), WordPairs::new());
    let recipe = |settings| Recipe::new(&graph, settings);
    let mut swapped = WordPairs::new();
    for topic in 0..2 {
        swapped.push((EN, &word(es(), topic, 0)), (es(), &word(EN, topic, 0))).unwrap();
    }
    let tuning = Tuning { antonyms: 0.0, ..Tuning::default() };
    for (recipe, named) in [
        (recipe(with("joint-hyb")).texts(&texts.only(&[EN])), "there is none in es"),
        (recipe(with("joint-kb")).texts(&texts), "would not use text in en"),
        (recipe(Settings::new([EN])).texts(&texts), "would not use text in es"),
        (recipe(with("joint-kb")).dictionary(&pairs), "would not use a dictionary"),
        (recipe(quick()).dictionary(&swapped), "look like es-en"),
        (recipe(Settings { tuning, ..with("jointc-kb") }), "would not use tuning"),
        (
            recipe(Settings { constraints: Constraints::Synonyms, ..quick() }),
            "choice of constraints",
        ),
        (recipe(Settings { dimensions: 300, ..with("map-kb") }), "only 132 translation pairs"),
        (recipe(Settings { languages: vec![EN], ..with("map-kb") }), "languages is 1"),
        (recipe(Settings::new([EN, "eu".parse().unwrap()])), "language is eu"),
        (recipe(Settings { tokens: Some(0), ..quick() }), "tokens is 0"),
        (recipe(Settings { scale: f64::NAN, ..quick() }), "scale is NaN"),
    ] {
        let never = |_: &Progress<'_>| -> ControlFlow<()> { panic!("training began") };
        let message = recipe.monitor(&never).train().unwrap_err().to_string();
        assert!(message.contains(named), "{message}");
    }
    assert!("jointc".parse::<Method>().unwrap_err().to_string().contains("\"jointc\""));
}

#[test]
fn a_cancellation_is_the_same_error_in_every_method() {
    for method in ["default", "map-kb", "jointc-kb"] {
        let stop = |_: &Progress<'_>| ControlFlow::Break(());
        let error = Recipe::new(&graph(), with(method)).monitor(&stop).train().unwrap_err();
        assert!(matches!(error, Error::Core(lexwalk_core::Error::Cancelled)));
    }
}

#[test]
fn the_report_says_when_a_run_was_too_short_to_learn() {
    for (tokens, is_idle) in [(1000, true), (200_000, false)] {
        let settings = Settings { tokens: Some(tokens), ..with("jointc-kb") };
        let (_, report) = Recipe::new(&graph(), settings).train().unwrap();
        assert_eq!(report.learned_nothing(), is_idle, "{report}");
    }
}
