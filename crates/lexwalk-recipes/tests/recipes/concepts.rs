//! The concepts and senses that the default method leaves in its model.

use lexwalk_core::{WordPairs, derive_seed};
use lexwalk_recipes::{Method, Recipe, Settings, Texts};
use lexwalk_text::TextReader;
use lexwalk_vectors::{Embeddings, Found, Query, Reason};
use lexwalk_wordnet::Source;

use super::{EN, MEMBERS, TOPICS, builder, cosine, es, graph, plain_texts, quick, word};

fn translation(model: &Embeddings, word: &str) -> String {
    model.translate(word, EN, es(), 1).unwrap()[0].written.to_owned()
}

#[test]
fn concepts_lie_among_their_words_with_text_or_without() {
    let mut builder = builder();
    for (id, count, spanish) in [("0.1", 9, "banco"), ("1.1", 3, "orilla")] {
        let concept = builder.concept(id).unwrap();
        builder.counted_word(concept, EN, "bank", count).unwrap();
        builder.word(concept, es(), spanish).unwrap();
    }
    let graph = builder.build().unwrap();
    for texts in [Texts::new(), plain_texts(3000)] {
        let (model, _) = Recipe::new(&graph, quick()).texts(&texts).train().unwrap();
        assert_eq!(model.concepts().len(), graph.concepts());
        for topic in 0..TOPICS {
            let near = model.nearest_concepts(&word(es(), topic, 4), es(), 1).unwrap()[0];
            assert!(
                near.concept.id().starts_with(&format!("{topic}.")) && near.cosine > 0.9,
                "{near:?}"
            );
        }
        let senses = model.senses("bank", EN).unwrap();
        assert_eq!([senses[0].sense.count(), senses[1].sense.count()], [9, 3]);
        assert_eq!(senses[0].concept.relations().count(), 3);
        let context = format!("{} and {}", word(EN, 1, 5), word(EN, 1, 7));
        let senses = model.senses(Query::new("bank").context(&*context), EN).unwrap();
        assert_eq!(senses[0].concept.id(), "1.1");
    }
    let settings = Settings { method: "joint-kb".parse::<Method>().unwrap(), ..quick() };
    assert!(!Recipe::new(&graph, settings).train().unwrap().0.has_concepts());
}

#[test]
fn the_word_that_the_sources_agree_on_comes_first() {
    let mut builder = builder();
    let concept = builder.concept("sea").unwrap();
    builder.word(concept, EN, "sea").unwrap();
    for (source, words) in [("A", ["Piélago", "océano"]), ("B", ["océano", "Ponto"])] {
        builder.source(Source::new(source, ""));
        words.iter().for_each(|word| _ = builder.word(concept, es(), word).unwrap());
    }
    let (model, _) = Recipe::new(&builder.build().unwrap(), quick()).train().unwrap();
    assert_eq!(translation(&model, "sea"), "océano");
    let senses = Vec::from_iter(model.find_concept("sea").unwrap().senses(es()));
    assert_eq!(Vec::from_iter(senses[0].sources()), ["A", "B"]);
    assert_eq!((senses[1].written(), Vec::from_iter(senses[1].sources())), ("Ponto", vec!["B"]));
}

#[test]
fn a_word_in_use_is_commoner_than_one_that_walks_often_pass() {
    let mut builder = builder();
    let [hub, leaf] = ["hub", "leaf"].map(|id| builder.concept(id).unwrap());
    for topic in 0..TOPICS {
        let head = builder.concept(&format!("{topic}.0")).unwrap();
        builder.edge(hub, head, "gloss").unwrap();
    }
    builder.word(hub, EN, "taxonomic category").unwrap();
    builder.counted_word(leaf, EN, "password", 3).unwrap();
    builder.word(leaf, es(), "contraseña").unwrap();
    let (model, _) = Recipe::new(&builder.build().unwrap(), quick()).train().unwrap();
    let small = model.keep_commonest(10).unwrap();
    assert_eq!(translation(&small, "password"), "contraseña");
    assert!(small.find(EN, "taxonomic category").is_none());
}

#[test]
fn hidden_senses_stay_out_of_the_model() {
    let (model, _, held_out) = Recipe::new(&graph(), quick()).train_holding_out(es(), 0.4).unwrap();
    let named = model.concepts().filter(|concept| concept.words(es()).next().is_some());
    assert!(held_out.words > 30);
    assert_eq!(named.count() + held_out.words, (TOPICS * (MEMBERS - 1)) as usize);
}

#[test]
fn a_dictionary_gives_shared_concepts() {
    let (known, mut pairs) = (word(EN, 4, MEMBERS - 1), WordPairs::new());
    pairs.push((EN, &known), (es(), "nuevo")).unwrap();
    pairs.push((EN, "zzxq"), (es(), "qxz zq")).unwrap();
    let (model, _) = Recipe::new(&graph(), quick()).dictionary(&pairs).train().unwrap();
    for (english, spanish) in [(&*known, "nuevo"), ("zzxq", "qxz zq")] {
        let best = model.translate(english, EN, es(), 1).unwrap()[0];
        assert!(best.written == spanish && best.reason != Reason::Vectors, "{best:?}");
    }
}

#[test]
fn a_text_adds_names_by_their_contexts_and_neither_forms_nor_stray_words() {
    let (lemma, look_alike) = (word(es(), 2, 3), word(es(), 9, 3) + "on");
    let (plural, stray) = (lemma.clone() + "s", word(EN, 2, 3));
    let sentence = |number: u64| {
        let topic = number % TOPICS;
        let member = |place| word(es(), topic, derive_seed(number, &[place]) % (MEMBERS - 1)) + " ";
        let extra = match (topic, number / TOPICS % 40) {
            (2, 0) => &stray,
            (2, 1..20) => &plural,
            (5, _) => &look_alike,
            _ => "",
        };
        (es(), (0..10).map(member).collect::<String>() + extra)
    };
    let mut texts = Texts::new();
    texts.insert("es", TextReader::new().sentences((0..200_000).map(sentence)).unwrap()).unwrap();
    let (model, _) = Recipe::new(&graph(), quick()).texts(&texts).train().unwrap();

    let [by_context, by_spelling] =
        [5, 9].map(|topic| cosine(&model, (es(), &look_alike), (EN, &word(EN, topic, 3))));
    assert!(by_context > 0.8 && by_spelling < 0.3, "{by_context}, {by_spelling}");
    let form = model.lookup(es(), &plural).unwrap();
    assert_eq!((form.found, model.spelling(form.rows[0])), (Found::Form, &*lemma));
    assert!(model.find(es(), &stray).is_none());
    assert_eq!(translation(&model, &stray), lemma);
}
