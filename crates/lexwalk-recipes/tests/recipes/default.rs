use lexwalk_core::WordPairs;
use lexwalk_recipes::{Recipe, Settings, Texts, Tuning};
use lexwalk_text::TextReader;

use super::{
    EN, MEMBERS, TOPICS, builder, cosine, es, graph, plain_texts, quick, separation, texts, word,
};

#[test]
fn it_sizes_its_own_run_and_puts_each_word_nearest_its_translation() {
    let (model, report) =
        Recipe::new(&graph(), Settings { tokens: None, ..quick() }).train().unwrap();
    assert_eq!(report.stages[0].training.tokens, 2_000_000);
    assert!(separation(&model) > 0.7);
    for (topic, member) in (0..TOPICS).zip(0..MEMBERS - 1) {
        let translations = model.nearest(&word(es(), topic, member), es(), Some(EN), 1).unwrap();
        assert_eq!(translations[0].spelling, word(EN, topic, member));
    }
}

#[test]
fn a_word_leans_to_its_commoner_sense_and_lends_that_to_its_translation() {
    let mut builder = builder();
    for (concept, count) in [("0.1", 0), ("1.1", 50)] {
        let concept = builder.concept(concept).unwrap();
        builder.counted_word(concept, EN, "bank", count).unwrap();
        builder.word(concept, es(), "banco").unwrap();
    }
    let (model, _) = Recipe::new(&builder.build().unwrap(), quick()).train().unwrap();
    for bank in [(EN, "bank"), (es(), "banco")] {
        let [rare, common] = [0, 1].map(|topic| cosine(&model, bank, (EN, &word(EN, topic, 2))));
        assert!(common > rare + 0.3, "{bank:?}: {common}, {rare}");
    }
}

#[test]
fn antonyms_are_pushed_apart() {
    let mut builder = builder();
    let [first, second] = ["0.2", "0.6"].map(|id| builder.concept(id).unwrap());
    builder.edge(first, second, "antonym").unwrap();
    let graph = builder.build().unwrap();
    let closeness = |antonyms| {
        let (model, _) = Recipe::new(
            &graph,
            Settings { tuning: Tuning { antonyms, ..Tuning::default() }, ..quick() },
        )
        .train()
        .unwrap();
        cosine(&model, (EN, &word(EN, 0, 2)), (EN, &word(EN, 0, 6)))
    };
    assert!(closeness(0.5) < closeness(0.0) - 0.1);
}

#[test]
fn words_that_no_walk_reaches_still_find_their_translations() {
    let (mut builder, mut dictionary) = (builder(), WordPairs::new());
    let alone = builder.concept("alone").unwrap();
    builder.word(alone, EN, "hermit").unwrap();
    builder.word(alone, es(), "ermitaño").unwrap();
    let apart = builder.concept("apart").unwrap();
    builder.word(apart, EN, "island").unwrap();
    let walked = word(EN, 4, MEMBERS - 1);
    dictionary.push((EN, "island"), (es(), "isla")).unwrap();
    dictionary.push((EN, &walked), (es(), "nuevo")).unwrap();
    let graph = builder.build().unwrap();
    for seed in 1..=10 {
        let recipe = Recipe::new(&graph, Settings { seed, ..quick() }).dictionary(&dictionary);
        let (model, _) = recipe.train().unwrap();
        for (spanish, english) in [("ermitaño", "hermit"), ("isla", "island")] {
            assert_eq!(model.translate(spanish, es(), EN, 1).unwrap()[0].spelling, english);
        }
        // A topic's words are within 0.01 of each other, which is less than CSLS moves them.
        assert_eq!(model.nearest("nuevo", es(), Some(EN), 1).unwrap()[0].spelling, walked);
    }
}

#[test]
fn a_little_text_does_no_harm_even_if_it_is_nonsense() {
    let train =
        |texts: &Texts| separation(&Recipe::new(&graph(), quick()).texts(texts).train().unwrap().0);
    let mut one_line = Texts::new();
    one_line
        .insert("line", TextReader::new().sentences([(es(), "Una sola frase.")]).unwrap())
        .unwrap();
    let without = train(&Texts::new());
    for texts in [
        one_line,
        texts(3000, |number, place| lexwalk_core::derive_seed(place, &[number]) % TOPICS),
    ] {
        assert!(train(&texts) > without - 0.02);
    }
}

#[test]
fn much_text_relates_topics_in_every_language_and_adds_its_own_words() {
    // Only the English text is given. It mixes each even topic with the next one.
    let paired = texts(200_000, |number, place| number % TOPICS / 2 * 2 + place % 2).only(&[EN]);
    let closeness = |texts: &Texts| {
        let (model, _) = Recipe::new(&graph(), quick()).texts(texts).train().unwrap();
        let of_pair = |pair| {
            cosine(&model, (es(), &word(es(), 2 * pair, 3)), (es(), &word(es(), 2 * pair + 1, 3)))
        };
        ((0..TOPICS / 2).map(of_pair).sum::<f32>() / (TOPICS / 2) as f32, model)
    };
    let ((without, _), (with, model)) = (closeness(&Texts::new()), closeness(&paired));
    assert!(with > without + 0.03, "{with}, {without}");
    let [near, far] =
        [4, 8].map(|topic| cosine(&model, (EN, &word(EN, 4, 99)), (es(), &word(es(), topic, 3))));
    assert!(near > far + 0.3, "{near}, {far}");
    assert_eq!(model.metadata().sources.last().unwrap().name, "en.txt");
}

#[test]
fn held_out_senses_never_reach_training_and_are_found_through_their_neighbours() {
    // Each Spanish word has a second sense, in the next concept of its ring.
    let mut builder = builder();
    for (topic, member) in
        (0..TOPICS).flat_map(|topic| (0..MEMBERS - 1).map(move |member| (topic, member)))
    {
        let next = builder.concept(&format!("{topic}.{}", member + 1)).unwrap();
        builder.word(next, es(), &word(es(), topic, member)).unwrap();
    }
    let recipe = Recipe::new(&builder.build().unwrap(), quick());
    let (model, _, held_out) = recipe.train_holding_out(es(), 0.4).unwrap();
    let lost = held_out.words - held_out.known_words;
    assert!(lost > 5 && model.ids_of(es()).count() == (TOPICS * (MEMBERS - 1)) as usize - lost);
    assert!(held_out.known.unwrap().at_10 > 0.9, "{held_out}");
    assert!(held_out.unknown.unwrap().at_10 < 0.3, "{held_out}");

    assert!(recipe.train_holding_out(es(), f64::NAN).unwrap_err().to_string().contains("is NaN"));
    assert!(
        recipe
            .train_holding_out("eu".parse().unwrap(), 0.1)
            .unwrap_err()
            .to_string()
            .contains("is eu")
    );
}

#[test]
fn tuning_is_checked_when_settings_are_deserialised() {
    let mut json = serde_json::to_value(quick()).unwrap();
    assert_eq!(serde_json::from_value::<Settings>(json.clone()).unwrap(), quick());
    json["tuning"]["antonyms"] = 2.into();
    assert!(
        serde_json::from_value::<Settings>(json).unwrap_err().to_string().contains("antonyms is 2")
    );
}

#[test]
fn a_pair_of_new_words_goes_where_look_up_puts_it_and_spoils_no_other() {
    let (known, mut dictionary) = (word(EN, 4, 2), WordPairs::new());
    let phrase = format!("{known} {}", word(EN, 4, 3));
    for (english, spanish) in
        [(phrase.as_str(), "frase"), (&known, "nuevo"), ("qq", "nuevo"), ("zzxq", "qxzz")]
    {
        dictionary.push((EN, english), (es(), spanish)).unwrap();
    }
    let (model, _) = Recipe::new(&graph(), quick()).dictionary(&dictionary).train().unwrap();
    assert!(cosine(&model, (EN, &known), (es(), "frase")) > 0.8);
    assert!(cosine(&model, (EN, &known), (es(), "nuevo")) > 0.95);
    assert!(cosine(&model, (EN, "zzxq"), (es(), "qxzz")) > 0.99);
}

#[test]
fn what_would_fail_late_is_refused_at_once() {
    let wide =
        Recipe::new(&graph(), Settings { dimensions: 5000, ..quick() }).texts(&plain_texts(10));
    assert!(wide.check().unwrap_err().to_string().contains("dimensions is 5000"));
    let edgeless = Recipe::new(&graph().map_weights(|_| 0.0).unwrap(), quick());
    assert!(edgeless.check().unwrap_err().to_string().contains("edges to walk"));
}
