//! Gloss links.

use lexwalk_wordnet::{Graph, GraphBuilder, PartOfSpeech};

use crate::support::*;

/// Concepts are written `word.class` or `word.class.tag`, and come with a corpus count.
fn graph(code: &str, concepts: &[(&str, u32)], edges: &[[&str; 2]], definition: &str) -> Graph {
    let mut builder = GraphBuilder::new();
    for &(id, count) in concepts {
        let (concept, mut pieces) = (builder.concept(id).unwrap(), id.split('.'));
        builder.counted_word(concept, language(code), pieces.next().unwrap(), count).unwrap();
        builder.part_of_speech(concept, PartOfSpeech::from_tag(pieces.next().unwrap())).unwrap();
    }
    for ends in edges {
        let [first, second] = ends.map(|id| builder.concept(id).unwrap());
        builder.edge(first, second, "hypernym").unwrap();
    }
    let defined = builder.concept("defined").unwrap();
    builder.definition(defined, language(code), definition).unwrap();
    builder.example(defined, language(code), "an example").unwrap();
    builder.form(language(code), "mice", "mouse").unwrap();
    builder.build().unwrap()
}

fn linked(code: &str, concepts: &str, definition: &str) -> String {
    let concepts: Vec<(&str, u32)> = concepts.split(' ').map(|id| (id, 0)).collect();
    let graph = graph(code, &concepts, &[], definition);
    let links = graph.gloss_links();
    links.iter().map(|link| graph.id(link.concepts[1])).collect::<Vec<_>>().join(" ")
}

#[test]
fn inflections_are_undone_and_function_words_and_examples_are_passed_over() {
    let concepts = "a.n in.n mouse.n box.n berry.n run.v hop.v hope.v large.a example.n";
    let definition = "a Mice in (larger) boxes, running; hopping, hoping, berries; \"an example\"";
    assert_eq!(
        linked("en", concepts, definition),
        "mouse.n large.a box.n run.v hop.v hope.v berry.n"
    );
}

#[test]
fn the_longest_phrase_wins() {
    let concepts =
        "hot.a dog.n hot_dog.n hot_dog_stand.n give.v give_up.v move.v move_in.v long-lived.a";
    for (definition, expected) in [
        ("hot dogs or hot-dog stands", "hot_dog.n hot_dog_stand.n"),
        ("hot, dog's", "hot.a dog.n"),
        ("giving up a long-lived dog", "give_up.v long-lived.a dog.n"),
        ("move in a dog; move in", "move.v dog.n move_in.v"),
    ] {
        assert_eq!(linked("en", concepts, definition), expected);
    }
}

#[test]
fn a_nearby_sense_overrules_the_most_frequent_one() {
    let concepts =
        [("bank.n.money", 9), ("bank.n.river", 3), ("sand.n.grit", 5), ("sand.n.courage", 0)];
    let edges = [["defined", "slope"], ["slope", "bank.n.river"]];
    let graph = graph("en", &concepts, &edges, "a bank of sand").with_gloss_links().unwrap();
    let kinds = concepts.map(|(id, _)| relations(&graph, "defined", id));
    assert_eq!(kinds, [&["gloss_overruled"][..], &["gloss_nearby"], &["gloss_frequent"], &[]]);
    assert_eq!(contents(&graph.with_gloss_links().unwrap()), contents(&graph));
}

#[test]
fn the_words_around_a_word_tell_its_class() {
    let concepts = "fish.n fish.v eat.v cat.n";
    let lessons = "to eat a cat; ".repeat(50);
    assert!(linked("en", concepts, &format!("{lessons}to fish a cat")).ends_with("fish.v cat.n"));
    assert!(linked("en", concepts, &format!("{lessons}to eat a fish")).ends_with("eat.v fish.n"));
}

#[test]
fn other_languages_are_read_by_their_stems() {
    let turkish = linked(
        "tr",
        "kitap.n okumak.v yazmak.v gelmek.v kütüphane.n",
        "Kitapları okuyan, kütüphanede",
    );
    assert_eq!(turkish, "kitap.n okumak.v kütüphane.n");
    assert_eq!(linked("it", "acqua.n gatto.n", "l’acqua dei gatti"), "acqua.n gatto.n");
    assert_eq!(linked("zh", "动物.n 哺乳动物.n 陆地.n", "陆地上的哺乳动物。"), "陆地.n 哺乳动物.n");
    assert_eq!(linked("es", "la.n casa.n", &format!("{}casas", "la ".repeat(20))), "casa.n");
}

#[test]
fn links_do_not_depend_on_the_number_of_threads() {
    let mut builder = GraphBuilder::new();
    let word = |n: u32| format!("w{}", n % 700);
    for n in 0..3000 {
        let [concept, parent] = [n, n / 3].map(|n| builder.concept(&n.to_string()).unwrap());
        builder.edge(concept, parent, "hypernym").unwrap();
        builder.word(concept, language("en"), &word(n)).unwrap();
        let definition = format!("a {} of {} {}", word(n / 3), word(n * 7), word(n * n));
        builder.definition(concept, language("en"), &definition).unwrap();
    }
    let graph = builder.build().unwrap();
    let [one, three] = [1, 3].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| graph.gloss_links())
    });
    assert!(one.len() > 8000 && one == three);
}

#[test]
fn only_the_hundred_likeliest_senses_are_linked() {
    let ids: Vec<_> = (0..101).map(|rank| format!("bank.n.{rank}")).collect();
    let concepts: Vec<_> = ids.iter().map(|id| (id.as_str(), 0)).collect();
    for (near, is_linked) in [("bank.n.99", true), ("bank.n.100", false)] {
        let graph = graph("en", &concepts, &[["defined", near]], "a bank");
        let links = graph.gloss_links();
        assert_eq!(links.iter().any(|link| graph.id(link.concepts[1]) == near), is_linked);
    }
}

#[test]
fn a_phrase_of_over_sixteen_words_is_not_looked_for() {
    for (words, links) in [(16, 1), (17, 0)] {
        let phrase = vec!["tra"; words];
        let graph = graph("en", &[(&(phrase.join("_") + ".n"), 0)], &[], &phrase.join(" "));
        assert_eq!(graph.gloss_links().len(), links);
    }
}
