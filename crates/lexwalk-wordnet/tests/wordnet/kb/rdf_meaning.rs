//! Which nodes of RDF are concepts, and which statements are edges and words.

use super::*;
use crate::support::ENGLISH;

fn turtle(body: &str) -> String {
    let prefixes = "@prefix : <x:> . @prefix skos: <http://www.w3.org/2004/02/skos/core#> . \
        @prefix rdf: <http://www.w3.org/1999/02/22-rdf-syntax-ns#> . \
        @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> . \
        @prefix o: <http://www.w3.org/ns/lemon/ontolex#> . \
        @prefix v: <http://www.w3.org/ns/lemon/vartrans#> . \
        @prefix wn: <https://globalwordnet.github.io/schemas/wn#> . \
        @prefix wd: <http://www.wikidata.org/entity/> . @prefix dbr: <http://dbpedia.org/resource/> .";
    format!("{prefixes}\n{body}")
}

const PLANTS: &str = r#":oak skos:prefLabel "oak"@en ; skos:broader :tree . :tree skos:prefLabel "tree"@en .
    :rye skos:prefLabel "rye"@en ; skos:broader :grass . :grass skos:prefLabel "grass"@en ."#;

#[test]
fn nothing_but_a_concept_ends_an_edge() {
    for (of_each, of_hub) in [
        ("a :Hub", ""),
        (
            "a skos:Concept, :Hub",
            r#":Hub rdfs:label "Topic"@en ; rdfs:subClassOf skos:Concept, :Top . :Top rdfs:label "Top"@en ."#,
        ),
        (":state :Hub", ""),
        (":state :Hub", r#":Hub rdfs:label "approved"@en ."#),
        (":state :Hub", r#":Hub skos:prefLabel "approved"@en ."#),
        (":state :Hub", r#":Hub a skos:Concept ; skos:prefLabel "approved"@en ."#),
        (":within :Hub", r#":Hub a skos:ConceptScheme ; skos:prefLabel "Plants"@en ."#),
        ("<http://rdfs.org/ns/void#inDataset> :Hub", r#":Hub skos:prefLabel "Plants"@en ."#),
        ("skos:historyNote [ rdfs:label \"Added\"@en ; :by :Hub ]", ""),
        (":remark [ rdf:value \"Added\"@en ]", ""),
    ] {
        let about = [":oak", ":tree", ":rye", ":grass"].map(|id| format!("{id} {of_each} ."));
        let text = turtle(&format!("{PLANTS}\n{}\n{of_hub}", about.join("\n")));
        let (graph, report) = load(&[&text]).unwrap();
        assert_eq!(
            edges(&graph),
            ["x:grass broader x:rye", "x:oak broader x:tree"],
            "{of_each} {of_hub}"
        );
        assert_eq!((graph.concepts(), graph.vocabulary().len()), (4, 4), "{of_each} {of_hub}");
        assert!(
            report.sources[0].skipped.iter().any(|skipped| skipped.count >= 4 && skipped.line == 4)
        );
    }
}

#[test]
fn any_predicate_joins_two_concepts_even_across_files() {
    let (graph, _) =
        load(&[&turtle(PLANTS), &turtle(":oak :shades :rye ; :state :Hub .")]).unwrap();
    assert_eq!((graph.concepts(), &edges(&graph)[2]), (4, &"x:oak shades x:rye".to_owned()));

    let ontology = r#":Cat rdfs:label "cat"@en ; rdfs:subClassOf :Pet, [ :on :Tail ] . :Pet rdfs:label "pet"@en .
        :tom a :Cat ; rdfs:label "Tom"@en ; :chases :jerry ; :page <http://example.org/> . :jerry rdfs:label "Jerry"@en ."#;
    let (graph, _) = load(&[&turtle(ontology)]).unwrap();
    assert_eq!(
        edges(&graph),
        ["x:Cat subclassof x:Pet", "x:Cat type x:tom", "x:jerry chases x:tom"]
    );
}

#[test]
fn a_definition_may_be_a_node_with_a_value() {
    let text = turtle(&format!(
        r#"{PLANTS} :rye skos:definition :d . :d rdf:value "a hardy cereal"@en ."#
    ));
    let (graph, _) = load(&[&text]).unwrap();
    let definitions = graph.definitions(graph.find_concept("x:rye").unwrap());
    assert!(definitions.map(|own| own.1).eq(["a hardy cereal"]) && graph.concepts() == 4);
}

#[test]
fn a_relation_may_be_a_node_between_concepts_or_senses() {
    let text = turtle(
        r#":e1 o:canonicalForm [ o:writtenRep "hot"@en ] ; o:sense :s1 . :s1 o:reference :hot .
        :e2 o:canonicalForm [ o:writtenRep "cold"@en ] ; o:sense :s2 . :s2 o:reference :cold .
        [] v:source :s1 ; v:category wn:antonym ; v:target :s2 .
        :r v:target :warm ; v:source :hot ; v:category wn:similar .
        [] v:source :hot ."#,
    );
    let (graph, report) = load(&[&text]).unwrap();
    assert_eq!(edges(&graph), ["x:cold antonym x:hot", "x:hot similar x:warm"]);
    assert_eq!(skipped(&report), ["1 links that do not join two concepts"]);
}

#[test]
fn ilis_join_wordnets_and_other_rdf() {
    let dutch = turtle(
        r#":muis skos:prefLabel "muis"@nl ; wn:ili <http://globalwordnet.org/ili/i2> .
        :dier skos:prefLabel "dier"@nl ; <http://www.w3.org/2002/07/owl#sameAs> <http://ili.globalwordnet.org/ili/i1> .
        :klomp skos:prefLabel "klomp"@nl ; wn:ili "i77" ; wn:also :dier ."#,
    );
    let danish = turtle(
        r#":e o:canonicalForm [ o:writtenRep "træsko"@da ] ; o:sense [ o:reference <http://globalwordnet.org/ili/i77> ] ."#,
    );
    let (graph, _) = load(&[ENGLISH, &dutch, &danish]).unwrap();
    assert_eq!(graph.concepts(), 6);
    assert_eq!(
        ["x:muis", "i1", "i77"].map(|id| words(&graph, id)),
        ["en/house_mouse en/mouse nl/muis", "en/animal nl/dier", "da/træsko nl/klomp"]
    );
    let (apart, _) = load_with(plain().separate_concepts(true), &[ENGLISH, &dutch]).unwrap();
    assert!(edges(&apart).contains(&"en-00000200-n ili x:muis".to_owned()));
}

#[test]
fn a_predicate_is_known_by_its_whole_iri() {
    let text = turtle(
        r#"dbr:Inkpot <http://dbpedia.org/ontology/license> dbr:Free_Licence ;
        <http://dbpedia.org/property/name> "Plum Records"@en ; :label "Plum"@en ; :definition "none"@en ."#,
    );
    let (graph, report) = load(&[&text]).unwrap();
    assert_eq!((graph.edge_count(), &*graph.sources()[0].licence), (1, ""));
    assert_eq!(words(&graph, "http://dbpedia.org/resource/Inkpot"), "en/inkpot");
    assert_eq!(skipped(&report), ["3 statements that give no word, definition or relation"]);
}

#[test]
fn a_label_for_all_languages_serves_those_with_none() {
    let text = turtle(
        r#"wd:Q1 rdfs:label "Velmar"@mul, "Velmaro"@it ; skos:altLabel "isla Velmar"@es ;
        <http://www.wikidata.org/prop/direct/P31> wd:Q2 . wd:Q2 rdfs:label "island"@en ."#,
    );
    let id = "http://www.wikidata.org/entity/Q1";
    assert_eq!(
        words(&load(&[&text]).unwrap().0, id),
        "en/velmar es/isla_velmar es/velmar it/velmaro"
    );
    assert_eq!(
        words(&load_with(only(&["it", "fr"]), &[&text]).unwrap().0, id),
        "fr/velmar it/velmaro"
    );
}
