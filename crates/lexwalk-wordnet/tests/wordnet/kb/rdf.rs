use super::*;

pub(super) const SKOS: &str = r#"# A thesaurus
<x:dog> <http://www.w3.org/1999/02/22-rdf-syntax-ns#type> <http://www.w3.org/2004/02/skos/core#Concept> .
<x:dog> <http://www.w3.org/2004/02/skos/core#inScheme> <x:scheme> .
<x:scheme> <http://purl.org/dc/terms/license> <x:cc0> .
<x:dog> <http://www.w3.org/2004/02/skos/core#prefLabel> "Dog"@en-GB .
<x:dog> <http://www.w3.org/2004/02/skos/core#altLabel> "c\u00E3o"@pt <x:graph> .
<x:dog> <http://www.w3.org/2004/02/skos/core#altLabel> "hound" .
<x:dog> <http://www.w3.org/2004/02/skos/core#definition> "a \"pet\" \\u"@en .
<x:dog> <http://www.w3.org/2004/02/skos/core#broader> <x:animal> .
<x:animal> <http://www.w3.org/2004/02/skos/core#narrower> <x:dog> .
<x:animal> <http://www.w3.org/2008/05/skos-xl#prefLabel> _:label .
_:label <http://www.w3.org/2008/05/skos-xl#literalForm> "animal"@es .
<x:dog> <http://www.w3.org/2004/02/skos/core#related> <x:bad|iri> .
"#;

pub(super) const LEMON: &str = r#"<x:sense1> <http://wordnet-rdf.princeton.edu/ontology#derivation> <x:sense2> .
<x:form> <http://lemon-model.net/lemon#writtenRep> "test"@eng .
<x:entry> <http://lemon-model.net/lemon#canonicalForm> <x:form> .
<x:entry> <http://lemon-model.net/lemon#sense> <x:sense1> .
<x:sense1> <http://lemon-model.net/lemon#reference> <x:noun> .
<x:sense2> <http://www.w3.org/ns/lemon/ontolex#isLexicalizedSenseOf> <x:verb> .
<x:noun> <http://wordnet-rdf.princeton.edu/ontology#translation> "proba"@eus .
"#;

#[test]
fn a_thesaurus_gives_labels_and_relations_without_its_bookkeeping() {
    let (graph, report) = load(&[SKOS]).unwrap();
    assert_eq!((graph.concepts(), edges(&graph)), (2, vec!["x:animal broader x:dog".to_owned()]));
    assert_eq!([words(&graph, "x:dog"), words(&graph, "x:animal")], ["en/dog pt/cão", "es/animal"]);
    let mut definitions = graph.definitions(graph.find_concept("x:dog").unwrap());
    assert_eq!(definitions.next().unwrap().1, r#"a "pet" \u"#);
    assert_eq!(graph.sources()[0].licence, "x:cc0");
    assert_eq!(
        skipped(&report),
        [
            "1 labels and definitions with no language tag",
            "1 statements with an invalid IRI or language tag",
            "2 statements that give no word, definition or relation"
        ]
    );
}

#[test]
fn entries_and_senses_pass_their_words_and_relations_to_concepts() {
    let (graph, _) = load(&[LEMON]).unwrap();
    assert_eq!((graph.concepts(), edges(&graph)), (2, vec!["x:noun derivation x:verb".to_owned()]));
    assert_eq!(words(&graph, "x:noun"), "en/test eu/proba");
}

#[test]
fn dbpedia_resources_are_named_by_their_iris() {
    let (bank, cafe) = (
        "http://dbpedia.org/resource/Bank_(geography)",
        "http://es.dbpedia.org/resource/Caf%C3%A9",
    );
    let labels =
        format!("<{bank}> <http://www.w3.org/2000/01/rdf-schema#label> \"Riva (geografia)\"@it .");
    let (graph, _) = load(&[&format!("<{bank}> <x:near> <{cafe}> ."), &labels]).unwrap();
    assert_eq!([words(&graph, bank), words(&graph, cafe)], ["en/bank it/riva", "es/café"]);
}

#[test]
fn wikidata_keeps_only_links_between_items() {
    let dump = r#"<W/entity/Q1> <W/prop/direct/P279> <W/entity/Q2> .
        <W/entity/Q1> <W/prop/P279> <W/entity/statement/Q1-a> .
        <W/entity/Q1> <W/prop/direct/P18> <http://example.org/dog.jpg> .
        <W/entity/Q1> <http://schema.org/name> "dog"@en .
        <https://en.wikipedia.org/wiki/Dog> <http://schema.org/name> "Dog"@en .
        <https://en.wikipedia.org/wiki/Dog> <http://schema.org/about> <W/entity/Q1> ."#;
    let (graph, _) = load(&[&dump.replace("<W/", "<http://www.wikidata.org/")]).unwrap();
    assert_eq!((graph.concepts(), graph.edge_count()), (2, 1));
    assert!(graph.find_relation("P279").is_some());
}

#[test]
fn blank_nodes_of_two_files_are_different() {
    let (graph, _) = load(&["<x:a> <x:p> _:b .", "<x:c> <x:p> _:b ."]).unwrap();
    assert_eq!(graph.concepts(), 4);
}

#[test]
fn a_faulty_line_is_named_however_late_it_comes() {
    let good = "<x:a> <x:p> <x:b> .\n";
    let nested = format!("<x:a> <x:p> {}", "<<( <x:a> <x:p> ".repeat(100_000));
    for bad in [
        "<x:a> <x:p>",
        "<x:a> <x:p> \"cut",
        "<x:a> <x:p> \"a\"",
        "<x:a> <x:p> \"\\u00eé\" .",
        "<x:a> <x:p> \"\\",
        &nested,
    ] {
        assert!(refusal(&[&format!("{good}{bad}")]).starts_with("a.txt, line 2: not N-Triples"));
    }
    assert!(refusal(&[&(good.repeat(60_000) + "<x:a\n<x:b")]).contains("line 60001"));
}

#[test]
fn an_entry_with_countless_forms_and_concepts_is_refused() {
    let lemon = "http://lemon-model.net/lemon#";
    let line =
        |n| format!("<x:e> <{lemon}writtenRep> \"w{n}\"@en .\n<x:e> <{lemon}denotes> <x:{n}> .\n");
    assert!(refusal(&[&(0..1000).map(line).collect::<String>()]).contains("paths from forms"));
}

pub(super) const TURTLE: &str = r#"# Trees
@prefix skos: <http://www.w3.org/2004/02/skos/core#> .
@prefix : <x:> .
:tree a skos:Concept ; skos:prefLabel "tree"@en, "árbol"@es .
:oak skos:prefLabel "oak"@en ;
  skos:altLabel "Quercus" ;
  skos:definition """a tree
with acorns"""@en ;
  skos:broader :tree .
"#;

pub(super) const XML: &str = r#"<?xml version="1.0"?>
<!DOCTYPE r:RDF [<!ENTITY x "x:">]>
<r:RDF xmlns:r="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="http://www.w3.org/2004/02/skos/core#">
<Concept r:about="&x;tree"><prefLabel xml:lang="en">tree</prefLabel><prefLabel xml:lang="es">&#225;rbol</prefLabel></Concept>
<r:Description r:about="x:oak"><prefLabel xml:lang="en">oak</prefLabel>
  <altLabel>Quercus</altLabel>
  <definition xml:lang="en">a tree
with acorns</definition><broader r:resource="x:tree"/></r:Description>
</r:RDF>
"#;

#[test]
fn turtle_and_xml_give_the_same_graph_and_lines() {
    for text in [TURTLE, XML, &TURTLE.replace("@prefix : <x:> .", "PREFIX : <x:>")] {
        let (graph, report) = load(&[text]).unwrap();
        assert_eq!(edges(&graph), ["x:oak broader x:tree"]);
        assert_eq!(
            [words(&graph, "x:oak"), words(&graph, "x:tree")],
            ["en/oak", "en/tree es/árbol"]
        );
        let definitions = graph.definitions(graph.find_concept("x:oak").unwrap());
        assert!(definitions.map(|own| own.1).eq(["a tree\nwith acorns"]));
        let note = "a.txt: skipped 1 labels and definitions with no language tag, such as Quercus (line 6)";
        assert!(report.notes().contains(&note.to_owned()), "{:?}", report.notes());
    }
    let bare = "<x:a> <http://www.w3.org/2004/02/skos/core#related> <x:b> ;\n <http://www.w3.org/2004/02/skos/core#related> <x:c> .";
    assert_eq!(load(&[bare]).unwrap().0.edge_count(), 2);
}

#[test]
fn faulty_turtle_and_xml_are_refused_at_their_lines() {
    let nested = XML.replace("<!ENTITY x \"x:\">", "<!ENTITY y \"x\"><!ENTITY x \"&y;&y;\">");
    let endless = format!("{TURTLE}:a :b \"\"\"{}", "more\n".repeat(100_000));
    for (text, fault) in [
        (&*TURTLE.replace(":oak skos", "elm:oak skos"), "line 5: not Turtle"),
        (&TURTLE[..TURTLE.len() - 3], "line 9: not Turtle"),
        (&endless, "line 10: not Turtle"),
        (&XML[..XML.find("</r:RDF>").unwrap()], "line 9: the file is cut short"),
        (&XML.replace("<altLabel>Quercus</altLabel>", "<y:altLabel/>"), "line 6: not RDF/XML"),
        (&nested, "line 2: an entity uses another"),
    ] {
        let message = refusal(&[text]);
        assert!(message.contains(fault), "{message}");
    }
}
