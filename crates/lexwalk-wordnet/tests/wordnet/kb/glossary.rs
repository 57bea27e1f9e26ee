use super::tables::{EDGES, LEXICON};
use super::*;

pub(super) const GLOSSARY: &str = "Concept,English,Español,Is a,Related,Definition,Notes\n\
    ,dog,\"chucho, can\",,,,informal\n\
    ,bank,banco\n\
    ,bank|shore,orilla\n\
    money,cash,dinero\n\
    en/animal,beast,bestia,,river\n\
    ,whippet,,greyhound\n\
    ,greyhound,galgo,dog,bone;en/bank,a fast dog\n\
    hound,dog,,dog\n\
    ,\"1,2-dioxin\",dioxina\n";

#[test]
fn rows_join_concepts_by_id_by_key_and_by_their_words() {
    let (graph, report) = load(&[GLOSSARY, EDGES, LEXICON]).unwrap();
    assert_eq!(
        ["dog", "bank1", "bank2", "money", "animal", "a.txt:10"].map(|id| words(&graph, id)),
        [
            "en/dog es/can es/chucho es/perro",
            "en/bank es/banco",
            "en/bank en/shore es/orilla",
            "en/cash es/dinero",
            "en/animal en/beast es/bestia",
            "en/1,2-dioxin es/dioxina"
        ]
    );
    assert_eq!(skipped(&report), ["1 columns that are not used"]);
    let doubt = "\"bank\" fits 2 senses, and was taken as bank1; for another, write its id: bank2";
    assert_eq!(report.warnings[0], format!("a.txt, line 3: {doubt}"));
    assert!(report.warnings[1].starts_with("a.txt, line 10: the row has no known word"));
}

#[test]
fn rows_with_relations_are_new_concepts() {
    let (graph, _) = load(&[GLOSSARY, EDGES, LEXICON]).unwrap();
    let before = edges(&load(&[EDGES, LEXICON]).unwrap().0);
    let new: Vec<_> = edges(&graph).into_iter().filter(|edge| !before.contains(edge)).collect();
    assert_eq!(
        new,
        [
            "a.txt:7 hypernym a.txt:8",
            "a.txt:8 hypernym dog",
            "a.txt:8 related bank1",
            "a.txt:8 related bone",
            "animal related river",
            "dog hypernym hound"
        ]
    );
    let greyhound = graph.find_concept("a.txt:8").unwrap();
    assert!(graph.definitions(greyhound).eq([("en".parse().unwrap(), "a fast dog")]));
}

#[test]
fn a_glossary_can_be_the_whole_graph() {
    let (graph, _) = load(&["id,eu,broader\nA,animalia,\nB,txakur,animalia\nC,katu,A\n"]).unwrap();
    assert_eq!(edges(&graph), ["A hypernym B", "A hypernym C"]);
}

#[test]
fn what_cannot_be_placed_is_an_error() {
    for (glossary, fault) in [
        ("en,hypernym\npug,dgo\n", "line 2: \"dgo\" is neither"),
        ("concept,es\nen/dgo,can\n", "line 2: \"en/dgo\" is neither"),
        ("en,es\ndog,can,chucho\n", "line 2: the row has more cells"),
        ("concept,es\nshore,orilla\n", "as en/dog"),
    ] {
        let message = refusal(&[glossary, EDGES, LEXICON]);
        assert!(message.contains(fault), "{message}");
    }
    let error = load_with(only(&["en"]), &["es,en\nperro,mutt\n", EDGES, LEXICON]).unwrap_err();
    assert!(error.to_string().contains("by their es words, load that language too"));
}

#[test]
fn english_words_place_rows_though_english_is_not_asked_for() {
    let loader = only(&["eu"]).gloss_links(true);
    let (graph, _) = load_with(loader, &["en,eu\ndog,txakur\n", EDGES, LEXICON]).unwrap();
    assert_eq!(words(&graph, "dog"), "eu/txakur");
}

#[test]
fn definitions_are_english_unless_their_header_says_otherwise() {
    let glossary = "id,es,en,Definition,Definition (Spanish)\ndog,can,,a pet,una mascota\n";
    let (graph, _) = load(&[glossary, EDGES]).unwrap();
    let [en, es] = ["en", "es"].map(|tag| tag.parse().unwrap());
    let definitions = graph.definitions(graph.find_concept("dog").unwrap());
    assert!(definitions.eq([(en, "a pet"), (es, "una mascota")]));
}

#[test]
fn two_glossaries_with_one_file_name_keep_their_rows_apart() {
    let files = [
        ("pets/terms.csv", "en,hypernym\npug,dog\n"),
        ("wild/terms.csv", "en,hypernym\nwolf,animal\n"),
        ("edges", EDGES),
        ("lexicon", LEXICON),
    ];
    let (graph, _) = try_load(plain(), &files).unwrap();
    assert_eq!(words(&graph, "terms.csv:2"), "en/pug");
    assert_eq!(graph.concepts(), load(&[EDGES, LEXICON]).unwrap().0.concepts() + 2);
}

#[test]
fn a_column_of_row_numbers_is_not_norwegian() {
    for (first, expected) in
        [("1", "en/dog es/can es/perro"), ("hund", "en/dog es/can es/perro no/hund")]
    {
        let (graph, _) = load(&[&format!("No,en,es\n{first},dog,can\n"), EDGES, LEXICON]).unwrap();
        assert_eq!(words(&graph, "dog"), expected);
    }
}

#[test]
fn a_source_and_a_parent_column_do_not_make_an_edge_list() {
    let (graph, _) = load(&["id,en,parent,source\nP,pug,dog,Wikipedia\n", EDGES, LEXICON]).unwrap();
    assert_eq!((words(&graph, "P"), graph.find_concept("Wikipedia")), ("en/pug".to_owned(), None));
    let (graph, _) = load(&["parent,child\nanimal,dog\n", "id,en\ndog,dog\n"]).unwrap();
    assert_eq!(edges(&graph), ["animal related dog"]);
}

#[test]
fn a_row_can_mean_only_the_500_likeliest_senses_of_a_word() {
    let sense = |rank| format!("s{rank},en,set,{}\ns{rank},en,w{rank},\n", 1000 - rank);
    let lexicon =
        format!("concept,language,word,count\n{}", (0..501).map(sense).collect::<String>());
    for (rank, meant) in [(499, "s499"), (500, "s0")] {
        let glossary = format!("en,es\nset|w{rank},juego\n");
        let (graph, _) = load_with(plain().allow_edgeless(true), &[&glossary, &lexicon]).unwrap();
        assert!(words(&graph, meant).ends_with("es/juego"), "{rank}");
    }
}

#[test]
fn a_glossary_too_large_to_hold_is_refused() {
    let message = refusal(&[&format!("en,es\n{}", "a,b\n".repeat((1 << 21) + 1))]);
    assert!(message.contains("line 2097154") && message.contains("limit"), "{message}");
}

#[test]
fn a_rows_other_words_choose_the_sense_of_a_relation_and_doubtful_rows_are_listed() {
    let list = "source,target\nheron,bird\ncrane1,bird\ncrane2,machine\nhoist,machine\n";
    let lexicon = "concept,language,word,count,definition\ncrane1,en,crane,9,a tall wader\n\
        crane2,en,crane,1,it lifts heavy loads\nheron,en,heron\nbird,en,bird\nhoist,en,hoist\nmachine,en,machine\n";
    let glossary = "en,hypernym,related,definition\nderrick|hoist,crane\njib,crane,hoist\n\
        gantry,crane,,moves loads\nsandhill,crane\n";
    let (graph, report) = load(&[glossary, list, lexicon]).unwrap();
    let new = edges(&graph).into_iter().filter(|edge| edge.contains("hypernym"));
    let taken = [(2, 2), (3, 2), (4, 2), (5, 1)];
    assert!(new.eq(taken.map(|(line, sense)| format!("a.txt:{line} hypernym crane{sense}"))));
    let doubt = |line, taken, other| {
        format!(
            "a.txt, line {line}: \"crane\" fits 2 senses, and was taken as {taken}; for another, write its id: {other}"
        )
    };
    assert_eq!(
        report.warnings,
        [
            doubt(4, "crane2 (\"it lifts heavy loads\")", "crane1"),
            doubt(5, "crane1 (\"a tall wader\")", "crane2")
        ]
    );
}

#[test]
fn a_folders_glossary_is_read_once_and_needs_no_language_that_was_not_asked_for() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in
        [("edges", EDGES), ("words", LEXICON), ("terms", "en,es,hypernym\npug,carlino,en/animal\n")]
    {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let (graph, _) = plain().load([folder.path(), &folder.path().join("terms")]).unwrap();
    assert_eq!(graph.concepts(), 8);
    let (graph, report) = only(&["es"]).load([folder.path()]).unwrap();
    assert_eq!(graph.concepts(), 7);
    assert!(report.warnings[0].ends_with("its 1 rows with no id or with relations are left out"));
}
