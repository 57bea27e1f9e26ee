//! Open Multilingual Wordnet tab files.

use lexwalk_wordnet::{Graph, Report};

use crate::support::*;

fn beside_english(tab: &str) -> (Graph, Report) {
    load(&[("en.xml", ENGLISH), ("words.tab", tab)])
}

#[test]
fn words_join_their_synsets_whether_satellites_are_s_or_a() {
    for tab in [
        SPANISH.to_owned(),
        SPANISH.replace("00000300-a", "00000300-s").replace("00000100-a", "00000100-s"),
    ] {
        let (graph, _) = beside_english(&tab);
        assert_eq!(graph.concepts(), 5);
        assert_eq!(
            [words(&graph, "es", "i3"), words(&graph, "es", "i5")],
            [["grande"], ["enorme"]]
        );
        assert_eq!(graph.sources()[1].licence, "CC BY 4.0");
    }
}

#[test]
fn padding_case_underscores_and_accents_make_no_new_word() {
    let rows = ["ratón ", "Ratón", "rato\u{301}n", "ratón casero", "Ratón_casero", "\"ratón\""];
    let rows = rows.map(|lemma| format!("00000200-n\tlemma\t{lemma}\n")).concat();
    let (graph, _) = beside_english(&(SPANISH.to_owned() + &rows));
    assert_eq!(words(&graph, "es", "i2"), ["ratón", "ratón_casero"]);
}

#[test]
fn a_file_as_people_save_it_gives_the_same_graph() {
    let clean = contents(&beside_english(SPANISH).0);
    for tab in [
        format!("\u{feff}{SPANISH}"),
        format!("My words\n\n{SPANISH}\t\t\n"),
        SPANISH.replace('\n', "\r\n\r\n"),
        SPANISH.replace('\n', "\r"),
        SPANISH.replace('\t', " \t "),
        SPANISH.replace('\n', "\t\t\n"),
        SPANISH.replace("spa:lemma", "lemma"),
        SPANISH.replace("00000", ""),
        SPANISH.to_uppercase(),
        SPANISH.split_once('\n').unwrap().1.to_owned(),
    ] {
        assert_eq!(contents(&beside_english(&tab).0), clean, "{tab:?}");
    }
}

#[test]
fn gaps_and_editorial_marks_are_not_words() {
    let rows = "00000200-n\tita:lemma\tGAP!\n00000100-a\tita:lemma\tPSEUDOGAP!\n\
        00000100-a\tita:lemma\tgrande(p)\n00000100-n\tita:lemma\tC++\n\
        00000100-n\theb:lemma\t!חיה\n00000100-a\tcmn:lemma\t巨大+的\n";
    let (graph, report) = beside_english(rows);
    assert!(words(&graph, "it", "i2").is_empty());
    assert_eq!([words(&graph, "it", "i3"), words(&graph, "it", "i1")], [["grande"], ["c++"]]);
    assert_eq!([words(&graph, "he", "i1"), words(&graph, "zh", "i3")], [["חיה"], ["巨大"]]);
    assert!(pairs(&graph.forms()).contains(&"巨大的 巨大".to_owned()));
    assert_eq!(skipped(&report, "lexical gap"), 2);
}

#[test]
fn other_rows_give_texts_counts_and_forms_but_no_words() {
    let rows = "00000200-n\tarb:lemma\tfa'r\n00000200-n\tarb:lemma:root\tf'r\n\
        00000200-n\tarb:lemma:brokenplural\tfi'ran\n00000200-n\tarb:count\tfa'r\t7\n\
        00000200-n\tarb:def\t0\ta \"small\" one\n00000200-n\tarb:exe\t0\tit ran\n\
        00000200-n\tarb:pron\tfa'r\t\t\n";
    let (graph, report) = beside_english(rows);
    let (mouse, arabic) = (concept(&graph, "i2"), language("ar"));
    assert_eq!(words(&graph, "ar", "i2"), ["fa'r"]);
    assert_eq!(graph.lexicon(arabic).unwrap().counts(mouse), [7]);
    assert_eq!(pairs(&graph.forms()), ["fi'ran fa'r", "mice mouse"]);
    assert_eq!(graph.definitions(mouse).last(), Some((arabic, "a \"small\" one")));
    assert_eq!(graph.examples(mouse).last(), Some((arabic, "it ran")));
    assert_eq!(skipped(&report, "type that is not used"), 2);
}

#[test]
fn a_few_unknown_ids_are_skipped_and_counted() {
    let (graph, report) =
        beside_english(&format!("{SPANISH}09999999-n\tlemma\tnada\nabc\tlemma\tnadie\n"));
    assert_eq!((graph.concepts(), report.languages[1].words), (5, 5));
    assert_eq!(
        [skipped(&report, "graph does not have"), skipped(&report, "not an offset")],
        [1, 1]
    );
}

#[test]
fn faults_name_their_cause() {
    assert_refused(&[("es.tab", SPANISH)], &["es.tab", "no wordnet", "omw-en"]);
    assert_refused(&[("es.csv", &SPANISH.replace('\t', ";"))], &["es.csv", "save it with tabs"]);
    let cut = &SPANISH[..SPANISH.len() - 10];
    assert_refused(&[("en.xml", ENGLISH), ("es.tab", cut)], &["es.tab, line 6:"]);
    let nameless = "00000200-n\tlemma\tratón\n";
    assert_refused(
        &[("en.xml", ENGLISH), ("es.tab", nameless)],
        &["line 1:", "language is not stated"],
    );
}

#[test]
fn a_spreadsheets_doubled_quotes_are_single() {
    let (graph, _) =
        beside_english("00000200-n\theb:lemma\t\"צה\"\"ל\"\n00000200-n\theb:lemma\tצה\"ל\n");
    assert_eq!(words(&graph, "he", "i2"), ["צה\"ל"]);
}

#[test]
fn each_header_of_concatenated_files_names_its_rows_language() {
    let spanish = SPANISH.replace("spa:lemma", "lemma");
    for mark in ["", "\u{feff}"] {
        let portuguese = format!(
            "{mark}# Tiny Portuguese\tpor\t\tCC0\n#00000200-n\tdef\t0\tum\n00000200-n\tlemma\trato\n"
        );
        let (graph, _) = beside_english(&(spanish.clone() + &portuguese));
        assert_eq!([words(&graph, "es", "i2"), words(&graph, "pt", "i2")], [["ratón"], ["rato"]]);
        let licences = graph.sources().iter().map(|source| &source.licence);
        assert!(licences.eq(["CC0", "CC BY 4.0", "CC0"]));
    }
}

#[test]
fn a_faulty_first_row_is_counted() {
    let (_, report) = beside_english(&SPANISH.replace("00000100-n", "00000100 n"));
    assert_eq!(skipped(&report, "above the first row"), 1);
}

#[test]
fn a_count_row_loses_its_editorial_marks_too() {
    let (graph, _) =
        beside_english("00000100-a\tcmn:lemma\t巨大+的\n00000100-a\tcmn:count\t巨大+的\t3\n");
    assert_eq!(words(&graph, "zh", "i3"), ["巨大"]);
    assert_eq!(graph.lexicon(language("zh")).unwrap().counts(concept(&graph, "i3")), [3]);
}

#[test]
fn too_many_languages_are_refused_with_the_cure() {
    let row = |number| format!("00000200-n\t*x{number}:lemma\tmus\n");
    for languages in [64, 65] {
        let rows: String = (0..languages).map(row).collect();
        assert_refused(
            &[("en.xml", ENGLISH), ("all.tab", &rows)],
            &["all.tab", "name the languages"],
        );
    }
}
