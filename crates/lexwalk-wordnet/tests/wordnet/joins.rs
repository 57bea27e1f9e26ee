//! Which concepts of different files are the same.

use lexwalk_core::Language;
use lexwalk_wordnet::{Error, Loader};

use crate::support::*;

/// [`ENGLISH`] with the same ILIs and other offsets, of which one is another synset's old one.
fn renumbered() -> String {
    let text = ENGLISH.replace("00000100-n", "00000150-n").replace("00000200-n", "00000100-n");
    text.replace("00-a", "50-a")
        .replace("00-s", "50-s")
        .replace("\"en-", "\"new-")
        .replace("id=\"en\"", "id=\"new\"")
}

#[test]
fn a_tab_file_beside_other_offsets_needs_the_map() {
    let files = [("new.xml", &*renumbered()), ("es.tab", SPANISH), ("map.tab", MAP)];
    assert_refused(
        &files[..2],
        &["es.tab", "new.xml", "3 of 3 adjectives", "different versions", "ili-map-pwn30.tab"],
    );
    let (graph, _) = load(&files);
    let as_csv = MAP.replace('\t', ";");
    assert_eq!(contents(&load(&[files[0], files[1], ("map.csv", &as_csv)]).0), contents(&graph));
    assert_eq!(contents(&graph), contents(&load(&[("en.xml", ENGLISH), files[1]]).0));
    assert_eq!(graph.id(concept(&graph, "00000200-n")), "new-00000100-n");
}

#[test]
fn a_database_that_differs_only_in_its_verbs_is_refused() {
    let data = |tag, count, shift: i32| -> String {
        let line = |n| {
            format!(
                "{:08} 00 {tag} 01 w{n} 0 001 @ {:08} {tag} 0000 | x\n",
                n * 100 + shift,
                100 + shift
            )
        };
        (1..=count).map(line).collect()
    };
    let rows = |tag, count| -> String {
        (1..=count).map(|n| format!("{:08}-{tag}\tspa:lemma\tp{n}\n", n * 100)).collect()
    };
    let (nouns, tab) = (data("n", 200, 0), rows("n", 200) + &rows("v", 20));
    load(&[("data.noun", &nouns), ("data.verb", &data("v", 20, 0)), ("es.tab", &tab)]);
    let rebuilt = [("data.noun", &*nouns), ("data.verb", &*data("v", 20, 7)), ("es.tab", &*tab)];
    assert_refused(&rebuilt, &["0 of 200 nouns, 20 of 20 verbs"]);
    assert_refused(
        &[("a/data.noun", &nouns), ("b/data.noun", &data("n", 200, 7))],
        &["one version"],
    );
}

#[test]
fn a_database_meets_ilis_through_the_map() {
    let body = entry("Maus", &["de-1"]) + &synset("de-1", "i2", &[]);
    let german = lexicon("de", "de", &body);
    let files = [&WNDB[..], &[("de.xml", &german), ("map.tab", MAP)]].concat();
    assert_refused(&files[..5], &["de.xml", "CILI map"]);
    let (graph, _) = load(&files);
    assert_eq!(graph.concepts(), 5);
    assert_eq!(
        pairs(&graph.translations(language("de"), Language::ENGLISH)),
        ["maus house_mouse", "maus mouse"]
    );
}

#[test]
fn two_english_wordnets_lend_their_relations_once() {
    let (graph, _) = load(&[("en.xml", ENGLISH), ("new.xml", &renumbered()), ("es.tab", SPANISH)]);
    assert_eq!(contents(&graph), contents(&load(&[("en.xml", ENGLISH), ("es.tab", SPANISH)]).0));
    assert_eq!((graph.concepts(), graph.edges().count()), (5, 3));

    let mouse = "00000200-n\tspa:lemma\tratón\n";
    let files = [("en.xml", ENGLISH), ("new.xml", &renumbered()), ("es.tab", mouse)];
    let (graph, _) = try_load(plain().languages([language("es")]), &files).unwrap();
    assert_eq!((graph.concepts(), graph.edges().count(), graph.vocabulary().len()), (5, 3, 1));
}

#[test]
fn concepts_without_words_stay_when_a_language_is_left_out() {
    let files = [
        ("en.xml", ENGLISH),
        ("es.tab", "00000200-n\tspa:lemma\tratón\n"),
        ("it.tab", "00000777-n\tita:lemma\ttopo\n"),
    ];
    let (graph, report) = try_load(Loader::new().languages([language("es")]), &files).unwrap();
    assert_eq!((graph.languages(), graph.vocabulary().len()), (&[language("es")][..], 1));
    assert_eq!((graph.concepts(), report.edges, report.gloss_links), (5, 3, 1));
    assert_eq!(graph.sources().len(), 2);
    let error = try_load(Loader::new().languages([language("eu")]), &files).unwrap_err();
    assert!(matches!(error, Error::Language { .. }));
    assert!(error.to_string().ends_with("language eu; they have en, es, it"), "{error}");
}

/// One synset is linked, two share an ILI, and one is the wordnet's own.
fn turkish() -> String {
    let entries = [("hayvan", "t1"), ("fare", "t2"), ("sıçan", "t3"), ("kedi", "t4")];
    let synsets = [("t1", "i1"), ("t2", "i2"), ("t3", "i2"), ("t4", "")];
    let entries = entries.map(|(word, id)| entry(word, &[id])).concat();
    lexicon("tr", "tr", &(entries + &synsets.map(|(id, ili)| synset(id, ili, &["t1"])).concat()))
}

#[test]
fn a_merge_approach_wordnet_keeps_its_concepts_relations_and_links() {
    let files = [("en.xml", ENGLISH), ("a-tr.xml", &*turkish())];
    let translations =
        ["fare house_mouse", "fare mouse", "hayvan animal", "sıçan house_mouse", "sıçan mouse"];
    let (graph, _) = load(&files);
    assert_eq!(graph.concepts(), 8);
    assert_eq!(concept(&graph, "t1"), concept(&graph, "en-00000100-n"));
    assert_eq!(relations(&graph, "t4", "i1"), ["hypernym"]);
    assert_eq!([relations(&graph, "t2", "i2"), relations(&graph, "t3", "i2")], [["ili"]; 2]);
    assert_eq!(pairs(&graph.translations(language("tr"), Language::ENGLISH)), translations);

    let (graph, _) = try_load(plain().separate_concepts(true), &files).unwrap();
    assert_eq!(graph.concepts(), 9);
    assert_eq!(relations(&graph, "t1", "i1"), ["ili"]);
    assert_eq!(pairs(&graph.translations(language("tr"), Language::ENGLISH)), translations);

    let (alone, _) = load(&files[1..]);
    assert_eq!((alone.concepts(), relations(&alone, "t2", "t3")), (4, vec!["ili"]));
}

#[test]
fn a_second_copy_of_a_lexicon_adds_nothing() {
    let turkish = turkish();
    let (twice, _) = load(&[("a.xml", &turkish), ("b.xml", &turkish)]);
    assert_eq!(
        (twice.concepts(), contents(&twice)),
        (4, contents(&load(&[("a.xml", &turkish)]).0))
    );
}

#[test]
fn neither_the_order_nor_the_names_of_files_change_any_number() {
    let (turkish, renumbered) = (turkish(), renumbered());
    let mut texts = [ENGLISH, SPANISH, MAP, &turkish, &renumbered];
    let numbered = |texts: &[&str]| {
        let files: Vec<(&str, &str)> =
            ["a", "b", "c", "d", "e"].into_iter().zip(texts.iter().copied()).collect();
        let (graph, _) = try_load(Loader::new(), &files).unwrap();
        let vocabulary = graph.vocabulary();
        let senses: Vec<_> =
            vocabulary.ids().map(|word| (vocabulary.spelling(word), graph.senses(word))).collect();
        let ids: Vec<&str> = graph.concept_ids().map(|concept| graph.id(concept)).collect();
        format!("{ids:?} {senses:?} {:?}", graph.edges().collect::<Vec<_>>())
    };
    let expected = numbered(&texts);
    for _ in 0..texts.len() {
        texts.rotate_left(1);
        assert_eq!(numbered(&texts), expected);
    }
}

#[test]
fn a_graph_with_no_edges_is_refused() {
    let text = lexicon("en", "en", &(entry("dog", &["a"]) + &synset("a", "", &[])));
    assert_refused(&[("en.xml", &text)], &["en.xml", "nothing to walk"]);
    assert_refused(&[], &["at least 1"]);
}

#[test]
fn a_map_may_have_its_offsets_first() {
    let swap = |row: &str| row.rsplit('\t').collect::<Vec<_>>().join("\t") + "\n";
    let (new, swapped) = (renumbered(), MAP.lines().map(swap).collect::<String>());
    let [usual, other] = [MAP, &swapped]
        .map(|map| contents(&load(&[("new.xml", &new), ("es.tab", SPANISH), ("map", map)]).0));
    assert_eq!(usual, other);
}

/// A row for each of `count` nouns, of which the first `moved` have other offsets.
fn nouns(count: u32, moved: u32, row: fn(String) -> String) -> String {
    (1..=count).map(|n| row(format!("{:08}", n * 100 + u32::from(n <= moved)))).collect()
}

#[test]
fn a_tab_file_is_refused_before_thousands_of_its_words_are_dropped() {
    let tab = |moved| nouns(10_000, moved, |offset| format!("{offset}-n\tspa:lemma\tp\n"));
    for graph in [
        nouns(10_000, 0, |offset| format!("{offset} 00 n 01 w 0 001 @ 01000000 n 0000 | x\n")),
        nouns(10_000, 0, |offset| format!("u:{offset}-n v:01000000-n\n")),
    ] {
        let (_, report) = load(&[("graph", &graph), ("es.tab", &tab(999))]);
        assert_eq!(skipped(&report, "graph does not have"), 999);
        for moved in [1000, 9990] {
            let phrases = [&format!("{moved} of 10000 nouns"), "different versions"];
            assert_refused(&[("graph", &graph), ("es.tab", &tab(moved))], &phrases);
        }
    }
}

#[test]
fn a_table_with_the_offsets_of_another_version_is_refused() {
    let graph = nouns(300, 0, |offset| format!("u:{offset}-n v:00030000-n\n"));
    let edges = |moved| nouns(300, moved, |offset| format!("{offset}-n,00029900-n\n"));
    let lexicon = |moved| nouns(300, moved, |offset| format!("{offset}-n,es,perro\n"));
    for [same, other] in [[edges(5), edges(290)], [lexicon(5), lexicon(120)]] {
        load(&[("graph", &graph), ("table", &same)]);
        assert_refused(&[("graph", &graph), ("table", &other)], &["table", "different versions"]);
    }
}

#[test]
fn a_table_may_write_a_satellite_with_s_or_a() {
    let lexicon = "concept,language,word\n00000300-s,es,enorme\n00000300-a,es,inmenso\n";
    for graph in [&[("en.xml", ENGLISH)][..], &WNDB, &UKB] {
        let (graph, _) = load(&[graph, &[("es.csv", lexicon)]].concat());
        assert_eq!(words(&graph, "es", "00000300-a"), ["enorme", "inmenso"]);
    }
}

#[test]
fn a_placeholder_is_not_an_ili() {
    let wordnet = |code: &str, ilis: &[&str]| {
        let item = |(at, ili): (usize, &&str)| {
            let id = format!("{code}{at}");
            entry(&id, &[&id]) + &synset(&id, ili, &[&format!("{code}0")])
        };
        lexicon(code, code, &ilis.iter().enumerate().map(item).collect::<String>())
    };
    let translations = |dutch: &[&str], danish: &[&str]| {
        let (graph, report) =
            load(&[("nl.xml", &wordnet("nl", dutch)), ("da.xml", &wordnet("da", danish))]);
        (
            pairs(&graph.translations(language("nl"), language("da"))),
            skipped(&report, "placeholders"),
        )
    };
    for placeholder in ["nil", "NULL", "n/a", "?", "TBD", "-1", "0", "i0"] {
        assert_eq!(
            translations(&["i1", placeholder], &["i1", placeholder]),
            (vec!["nl0 da0".to_owned()], 2)
        );
    }
    assert_eq!(translations(&["i1", "x99", "x99"], &["i1", "x99"]).0, ["nl0 da0"]);
    assert_eq!(translations(&["i1", "own-7"], &["i1", "own-7"]).0, ["nl0 da0", "nl1 da1"]);
}

#[test]
fn what_is_skipped_has_its_line() {
    let english = ENGLISH
        .replace("target=\"small-1\"", "target=\"tiny-1\"")
        .replace("<Form ", "<Pronunciation/><Form ");
    let spanish = format!("{SPANISH}00000900-n\tspa:lemma\tnada\n00000100-n\tspa:pron\tanimal\n");
    let (_, report) = load(&[("en.xml", &english), ("es.tab", &spanish)]);
    let skipped = report.sources.iter().flat_map(|source| &source.skipped);
    let found: Vec<_> = skipped.map(|skipped| (&*skipped.example, skipped.line)).collect();
    assert_eq!(found, [("Pronunciation", 7), ("tiny-1", 12), ("spa:pron", 8), ("00000900-n", 7)]);
}
