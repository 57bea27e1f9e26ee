//! Macrolanguages, varieties, and languages that were not asked for.

use crate::support::*;

#[test]
fn a_macrolanguage_serves_its_members_and_they_serve_it() {
    let row = |term| format!("/a/\t/r/Synonym\t/c/{term}\t/c/en/cat\t{{\"weight\": 1}}\n");
    let assertions = ["no/katt", "sh/mačka", "fil/pusa"].map(row).concat();
    for (code, word) in [
        ("nb", "katt"),
        ("nn", "katt"),
        ("hr", "mačka"),
        ("sr", "mačka"),
        ("bs", "mačka"),
        ("tl", "pusa"),
    ] {
        let asked = ["en", code].map(language);
        let (graph, _) = try_load(plain().languages(asked), &[("net.csv", &assertions)]).unwrap();
        assert_eq!(pairs(&graph.translations(asked[0], asked[1])), [format!("cat {word}")]);
        assert_eq!(graph.languages().len(), 2);
    }
    let tab = "00000200-n\thbs:lemma\tmiš\n00000200-n\thrv:lemma\tkućni miš\n00000200-n\tnob:lemma\tmus\n";
    let loader = plain().languages(["hr", "sr", "no"].map(language));
    let (graph, report) = try_load(loader, &[("en.xml", ENGLISH), ("more.tab", tab)]).unwrap();
    assert_eq!(
        ["hr", "sr", "no"].map(|code| words(&graph, code, "i2").join(" ")),
        ["kućni_miš miš", "miš", "mus"]
    );
    assert_eq!(report.warnings[0], "the words in sh are used for hr");
}

#[test]
fn a_merge_of_varieties_is_noted() {
    let lexicon = |tags: [&str; 2]| {
        format!("concept,language,word\ni1,{},bicho\ni2,{},rato\n", tags[0], tags[1])
    };
    for (table, notes) in [
        ("concept,zh-Hans,zh-Hant\ni1,动物,動物\n".to_owned(), &["zh-Hans, zh-Hant"][..]),
        (
            "concept,Portuguese (Brazil),pt_PT\ni2,camundongo,rato\n".to_owned(),
            &["pt-Brazil, pt-PT"],
        ),
        (lexicon(["pt", "pt-BR"]), &["pt, pt-BR"]),
        (lexicon(["pt-br", "pt-BR"]), &[]),
    ] {
        let (_, report) = load(&[("en.xml", ENGLISH), ("table.csv", &table)]);
        let note = |all: &&str| {
            format!("the varieties {all} are merged into the one language {}", &all[..2])
        };
        assert_eq!(report.warnings, notes.iter().map(note).collect::<Vec<_>>());
    }
}

#[test]
fn a_language_that_was_not_asked_for_cannot_fail_a_load() {
    let folder = tempfile::tempdir().unwrap();
    let retired = "# Old\tmol\thttps://example.org/\tCC0\n00000200-n\tmol:lemma\tșoarece\n00000100-n\tlemma\tanimal\n";
    let unknown = lexicon("old", "mol", &(entry("șoarece", &["a"]) + &synset("a", "i2", &[])));
    for (name, text) in
        [("en.xml", ENGLISH), ("es.tab", SPANISH), ("old.tab", retired), ("old.xml", &unknown)]
    {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let (graph, report) = plain().load([folder.path()]).unwrap();
    assert_eq!(
        (graph.languages(), skipped(&report, "no ISO code")),
        (&["en", "es"].map(language)[..], 3)
    );

    let faulty = b"00000200-n\tfra:lemma\tsouris\n00000100-n\n00000100-n\tfra:lemma\tb\xeate\n";
    std::fs::write(folder.path().join("fr.tab"), faulty).unwrap();
    let (graph, report) = plain().languages([language("es")]).load([folder.path()]).unwrap();
    assert_eq!((words(&graph, "es", "i2"), skipped(&report, "not loaded")), (vec!["ratón"], 2));
    assert!(plain().languages([language("fr")]).load([folder.path()]).is_err());
    assert_refused(&[("en.xml", ENGLISH), ("old.tab", retired)], &["line 2", "\"mol\""]);
}

#[test]
fn a_tab_files_header_may_have_lost_its_tabs() {
    let tab = "# Small Beasts spa https://example.org/ CC BY 4.0\n00000200-n\tlemma\tratón\n";
    let (graph, report) = load(&[("en.xml", ENGLISH), ("es.tab", tab)]);
    assert_eq!(words(&graph, "es", "i2"), ["ratón"]);
    let source = &report.sources[1].source;
    assert_eq!([&source.name, &source.licence], ["Small Beasts", "CC BY 4.0"]);
}
