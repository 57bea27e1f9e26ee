use lexwalk_wordnet::Format;

use super::*;

pub(super) const EDGES: &str = "source,target,relation,weight\ndog,animal,Hyponym,0.5\ndog,bone,,\nbank1,money,,\nbank2,river,,\n";
pub(super) const LEXICON: &str = "concept,language,word,count\ndog,en,Dog,\ndog,spa,perro,\n\
    animal,en,animal,\nbank2,en,bank,1\nbank1,en,bank,9\nbank2,en,shore,\nbone,Spanish,\"hueso, el\",\n";

#[test]
fn an_edge_list_and_a_lexicon_make_a_graph() {
    let (graph, report) = load(&[LEXICON, EDGES]).unwrap();
    assert_eq!(
        edges(&graph),
        [
            "animal hypernym dog 0.5",
            "bank1 related money",
            "bank2 related river",
            "bone related dog"
        ]
    );
    assert_eq!([words(&graph, "dog"), words(&graph, "bone")], ["en/dog es/perro", "es/hueso,_el"]);
    let bank = graph.vocabulary().find("en".parse().unwrap(), "bank").unwrap();
    assert_eq!(graph.id(graph.senses(bank)[0].concept), "bank1");
    assert!(
        report.sources.iter().map(|source| source.format).eq([Format::EdgeList, Format::Lexicon])
    );
    assert_eq!(
        report.warnings,
        ["b.txt: 2 concept ids have no word: \"money\" (line 4), \"river\" (line 5)"]
    );
}

#[test]
fn every_way_of_saving_a_table_gives_the_same_graph() {
    let lexicons = [
        "dog\ten\tdog\ncat\ten\tcat\n",
        "Word;Lang;Note;ID\ndog;EN;x;dog\ncat;en;;cat\n",
        "id,en\ndog,dog\n",
    ];
    for list in [
        "\u{feff}My graph;;\r\n\r\nWeight;From;To\r\n0,5; dog ;cat\r\n;;\r\n",
        "Source,Target,Type,Label,Weight\n\"dog\",cat,Undirected,related,0.5\n",
        "# node1\tnode2\tweight\ndog\tcat\t0.5\n",
        "dog cat 0.5\n",
    ] {
        for lexicon in lexicons {
            let (graph, _) = load(&[list, lexicon]).unwrap();
            assert_eq!(edges(&graph), ["cat related dog 0.5"], "{list}");
            assert_eq!(words(&graph, "dog"), "en/dog");
        }
    }
    let (graph, _) = load(&["fox,cat\ncat,dog\nit,is\n", lexicons[0]]).unwrap();
    assert_eq!(edges(&graph), ["cat related dog", "cat related fox", "is related it"]);
    let (graph, _) = load(&["00000001-n 00000002-n\n", "id,en\n00000001-n,dog\n"]).unwrap();
    assert_eq!(edges(&graph), ["00000001-n related 00000002-n"]);
}

#[test]
fn ambiguous_tables_ask_for_a_header() {
    for text in
        ["dog\tisa\tanimal\n", "dog,animal,hypernym\n", "1 7 2\n", "Convert it from this to that\n"]
    {
        assert!(refusal(&[text, LEXICON]).contains("needs a header"), "{text}");
    }
}

#[test]
fn faulty_rows_are_named_by_line() {
    for (text, fault) in [
        ("source,target\na,b\nc,\n", "line 3: an edge needs both"),
        ("source,target,weight\na,b,-1\n", "line 2: a weight is -1"),
        ("source,target,weight\na,b,heavy\n", "line 2: \"heavy\""),
        ("source,target\na,\"b\nc,d\n", "line 2: a quotation mark"),
        ("concept,language,word\na,elvish,b\n", "line 2: \"elvish\" is not a language"),
        ("concept,language,word,count\na,en,b,0.5\n", "line 2: the count is \"0.5\""),
        ("concept,language,word,count\na,en,b,2.000\n", "line 2: the count is \"2.000\""),
        ("concept,language,word\na,en,b\n,en,c\n", "line 3: the word has no concept"),
    ] {
        let message = refusal(&[text]);
        assert!(message.contains(fault), "{message}");
    }
}

#[test]
fn ids_that_do_not_match_are_an_error_and_a_few_a_warning() {
    let lexicon =
        |ids: [&str; 3]| format!("concept,en\n{},dog\n{},bone\n{},river\n", ids[0], ids[1], ids[2]);
    assert!(
        refusal(&[EDGES, &lexicon(["Dog", "Bone", "river"])])
            .contains("only 1 of its 3 concept ids")
    );
    assert!(refusal(&[EDGES, LEXICON, "cat\tgato\n"]).contains("none of its concepts"));
    let (_, report) = load(&[EDGES, &lexicon(["dog", "bnoe", "river"])]).unwrap();
    assert_eq!(report.warnings[1], "b.txt: 1 concept ids are in no other file: \"bnoe\" (line 3)");
}

#[test]
fn a_list_of_several_batches_keeps_every_edge_and_its_order() {
    let rows = (0..60_000).map(|number| format!("concept{number}\tconcept{}\n", number + 1));
    let list = format!("source\ttarget\n{}", rows.collect::<String>());
    let (graph, _) = load(&[&list, "id,en\nconcept0,zero\n"]).unwrap();
    assert_eq!(graph.edge_count(), 60_000);
    assert!(
        graph.concept_ids().all(|concept| graph.id(concept) == format!("concept{}", concept.0))
    );
    assert!(refusal(&[&(list + "last\n")]).contains("line 60002"));
}

#[test]
fn a_folder_gives_only_the_tables_that_leave_no_doubt() {
    let folder = tempfile::tempdir().unwrap();
    let others = ["en,es\ndog,can\n", "dog,cat\n", "from,to,subject,date\na,b,c,d\n"];
    for (name, text) in [EDGES, LEXICON].into_iter().chain(others).enumerate() {
        std::fs::write(folder.path().join(name.to_string()), text).unwrap();
    }
    let (_, report) = lexwalk_wordnet::load([folder.path()]).unwrap();
    assert_eq!((report.edges, report.sources.len(), report.passed_over.len()), (4, 2, 3));
}

#[test]
fn a_separator_inside_a_cell_is_refused() {
    for table in [
        "source,target,weight\ndog,animal,0,5\n",
        "concept,language,word\ndog,en,dog, domestic\n",
        "concept language word\ndog en hot dog\n",
    ] {
        let message = refusal(&[table, EDGES]);
        assert!(message.contains("line 2: the row has more cells"), "{message}");
    }
}

#[test]
fn ids_match_however_their_accents_are_stored() {
    let list = "source,target\ncafe\u{301},drink\ncafé,bean\n";
    for id in ["café", "cafe\u{301}"] {
        let (graph, _) = load(&[list, &format!("id,en\n{id},coffee\n")]).unwrap();
        assert_eq!(edges(&graph), ["bean related café", "café related drink"]);
        assert_eq!(words(&graph, "cafe\u{301}"), "en/coffee");
    }
}

#[test]
fn an_edge_between_words_that_could_be_a_header_is_an_edge() {
    for list in ["dog,bone\nhead,tail\n", "head,tail,0.5\ndog,bone,1\n"] {
        assert_eq!(load(&[list, "id,en\ndog,dog\n"]).unwrap().0.edge_count(), 2, "{list}");
    }
    let (graph, report) =
        load(&["My graph,2024\nsource,target\ndog,bone\n", "id,en\ndog,dog\n"]).unwrap();
    assert_eq!(edges(&graph), ["bone related dog"]);
    assert_eq!(skipped(&report), ["1 rows above the header"]);
}

#[test]
fn columns_that_are_not_read_are_reported() {
    let lexicon = "concept,language,word,synonym\ndog,en,dog,hound\n";
    let (_, report) = load(&["source,target,value\ndog,bone,3\n", lexicon]).unwrap();
    let examples = report.sources.iter().map(|source| &source.skipped[0].example);
    assert!(examples.eq(["value", "synonym"]));
}

#[test]
fn a_folders_glossaries_and_wider_tables_load() {
    let folder = tempfile::tempdir().unwrap();
    let more = [
        "concept,en,it\ndog,pooch,cane\n",
        "synset,lang,lemma,note\nbone,it,osso,old\n",
        "source,target,year\nbone,river,1999\n",
    ];
    for (name, text) in [EDGES, LEXICON].into_iter().chain(more).chain(["Notes."]).enumerate() {
        std::fs::write(folder.path().join(name.to_string()), text).unwrap();
    }
    let (graph, report) = plain().load([folder.path()]).unwrap();
    assert_eq!(words(&graph, "dog"), "en/dog en/pooch es/perro it/cane");
    assert_eq!((words(&graph, "bone"), report.edges), ("es/hueso,_el it/osso".to_owned(), 5));
    let notes = report.notes().join("\n");
    assert!(
        notes.contains("3: skipped 1 columns that are not used, such as note (line 1)"),
        "{notes}"
    );
    assert!(
        notes.contains(&format!("passed over: {}", folder.path().join("5").display())),
        "{notes}"
    );
}

#[test]
fn below_a_header_an_id_may_start_with_a_hash() {
    let list = "# Hashtags\nsource,target\n#rust,#code\n# not an edge\ncrab,#rust\n";
    let (graph, report) =
        load(&[list, "concept,language,word\n#rust,en,rust\n#code,en,code\ncrab,en,crab\n"])
            .unwrap();
    assert_eq!(edges(&graph), ["#code related #rust", "#rust related crab"]);
    assert_eq!(words(&graph, "#code"), "en/code");
    assert_eq!(report.notes(), ["a.txt: skipped 2 comments (line 1)"]);
}

#[test]
fn edges_that_join_nothing_are_counted() {
    let (_, report) =
        load(&["source,target,weight\na,b,1\na,a,1\na,c,0\n", "id,en\na,x\nb,y\nc,z\n"]).unwrap();
    assert_eq!(
        report.notes(),
        ["a.txt: skipped 2 edges of weight 0, or from a concept to itself, such as a (line 3)"]
    );
}
