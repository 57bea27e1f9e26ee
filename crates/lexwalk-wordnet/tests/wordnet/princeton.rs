//! WNDB and UKB files.

use lexwalk_core::Language;

use crate::support::*;

#[test]
fn wndb_ukb_and_lmf_give_the_same_graph() {
    let spanish = [("es.tab", SPANISH)];
    let expected = contents(&load(&[("en.xml", ENGLISH), spanish[0]]).0);
    for files in [&WNDB[..], &UKB] {
        let (graph, _) = load(&[files, &spanish].concat());
        assert_eq!(contents(&graph), expected);
        let mouse = graph.vocabulary().find(Language::ENGLISH, "mouse").unwrap();
        assert_eq!(graph.senses(mouse)[0].count, 4);
        assert_eq!(graph.weights(concept(&graph, "00000100-a")), None);
    }
    let all = [&WNDB[..], &UKB, &spanish, &[("en.xml", ENGLISH)]].concat();
    assert_eq!(contents(&load(&all).0), expected);
}

#[test]
fn wndb_gives_glosses_exceptions_and_the_words_of_antonyms() {
    let (graph, report) = load(&WNDB);
    let mouse = concept(&graph, "00000200-n");
    assert!(graph.definitions(mouse).eq([(Language::ENGLISH, "a small | shy animal")]));
    assert!(graph.examples(mouse).eq([(Language::ENGLISH, "the mouse ran")]));
    assert_eq!(pairs(&graph.forms()), ["mice mouse"]);
    assert_eq!(pairs(&graph.antonyms(Language::ENGLISH)), ["large small"]);
    assert_eq!((report.sources.len(), report.sources[0].senses), (1, 7));
    assert_eq!(graph.sources()[0].version, "3.0");
}

#[test]
fn an_index_file_orders_senses() {
    let data =
        "00000100 03 n 01 bank 0 001 @ 00000200 n 0000 | a\n00000200 03 n 01 bank 0 000 | b\n";
    let (graph, _) =
        load(&[("data.noun", data), ("index.noun", "bank n 2 1 @ 2 0 00000200 00000100  \n")]);
    let senses = graph.senses(graph.vocabulary().find(Language::ENGLISH, "bank").unwrap());
    assert_eq!(graph.id(senses[0].concept), "00000200-n");
}

#[test]
fn ukb_ids_are_arbitrary_and_edges_may_have_weights() {
    let graph = "u:kb:dog v:kb:animal w:2.5\nu:kb:cat v:kb:animal\n";
    let (graph, _) =
        load(&[("graph", graph), ("dict.es", "perro kb:dog:3\ngato kb:cat:1 kb:jack\n")]);
    assert_eq!(graph.weights(concept(&graph, "kb:animal")), Some(&[2.5, 1.0][..]));
    assert_eq!(
        [words(&graph, "es", "kb:dog"), words(&graph, "es", "kb:jack")],
        [["perro"], ["gato"]]
    );
}

#[test]
fn faults_name_their_cause() {
    assert_refused(&[("data.adj", &WNDB[1].1[..40])], &["data.adj, line 1:", "cut short"]);
    assert_refused(&[UKB[0], ("dict.txt", UKB[1].1)], &["dict.txt", "language", "dict.es.txt"]);
    assert_refused(&[UKB[0], ("dict.en", "dog kb:dog:1\n")], &["dict.en", "none of its concepts"]);
    assert_refused(&[UKB[1]], &["no wordnet"]);
    for (field, phrase) in [
        ("w:heavy", "not a number"),
        ("w:-1", "not negative"),
        ("w:nan", "NaN"),
        ("x:1", "\"x:1\""),
    ] {
        assert_refused(
            &[("graph", &format!("u:a v:b\nu:a v:c {field}\n"))],
            &["graph, line 2:", phrase],
        );
    }
}

#[test]
fn the_top_of_a_ukb_file_is_not_dropped_in_silence() {
    let dictionary = format!("My words\n1,000 00000100-a:0\n{}", UKB[1].1);
    let (graph, report) = load(&[UKB[0], (UKB[1].0, &dictionary)]);
    assert_eq!(words(&graph, "en", "00000100-a"), ["1,000", "big", "large"]);
    assert_eq!(skipped(&report, "above the first row"), 1);
}

#[test]
fn a_long_ukb_graph_keeps_every_edge_and_its_line_numbers() {
    let edge = |number| format!("u:{number:08}-s v:{:08}-a\n", number + 1);
    let chain: String = (0..50_000).map(edge).collect();
    let (graph, _) = load(&[("graph", &chain)]);
    assert_eq!((graph.concepts(), graph.edge_count()), (50_001, 50_000));
    let class = graph.part_of_speech(concept(&graph, "00049999-a"));
    assert_eq!(class, lexwalk_wordnet::PartOfSpeech::Adjective);
    for (row, phrase) in [("u:a v:b w:-1", "weight"), ("u:a v:b u:c v:d", "one edge")] {
        assert_refused(&[("graph", &format!("{chain}{row}\n{chain}"))], &["line 50001", phrase]);
    }
}

#[test]
fn other_pieces_of_a_dictionarys_name_are_not_its_language() {
    for name in ["my.es.txt", "dict.es.bak", "dict.spa.txt"] {
        assert_eq!(load(&[UKB[0], (name, UKB[1].1)]).0.languages(), [language("es")], "{name}");
    }
    for name in ["my.dict", "dict.txt.bak"] {
        assert_refused(&[UKB[0], (name, UKB[1].1)], &["does not state its language"]);
    }
}

#[test]
fn a_headword_with_a_blank_is_refused() {
    let dictionary = UKB[1].1.replace("house_mouse", "house mouse");
    assert_refused(&[UKB[0], (UKB[1].0, &dictionary)], &["line 3:", "underscores"]);
}

#[test]
fn pointers_beyond_their_count_are_refused_but_verb_frames_are_not() {
    let miscounted = WNDB[1].1.replace("002 !", "001 !");
    assert_refused(&[("data.adj", &miscounted)], &["line 1:", "more pointers"]);
    let verbs = "00000100 29 v 01 run 0 001 @ 00000200 v 0000 01 + 02 00 | a\n\
        00000200 29 v 01 go 0 000 01 + 02 00 | b\n";
    assert_eq!(load(&[("data.verb", verbs)]).0.edge_count(), 1);
}

#[test]
fn what_any_file_of_a_database_skips_is_counted() {
    let gap = |(name, text): (&'static str, &str)| {
        (name, text.replace("animal 0", "GAP! 0").replace("big 0", "GAP! 0"))
    };
    let files = WNDB.map(gap);
    let (_, report) = load(&files.each_ref().map(|(name, text)| (*name, &**text)));
    assert_eq!(skipped(&report, "lexical gap"), 2);
}

#[test]
fn an_indented_row_is_not_the_header() {
    let (graph, _) = load(&[WNDB[0], ("dict/noun.exc", "  mice mouse\n")]);
    assert_eq!(pairs(&graph.forms()), ["mice mouse"]);
}
