use super::*;

pub(super) const ASSERTIONS: &str = "\
    /a/1\t/r/IsA\t/c/en/hot_dog/n/wn/food\t/c/en/food\t{\"sources\": [{\"weight\": 7}], \"weight\": 2.0}\n\
    /a/2\t/r/Synonym\t/c/es/comida/n\t/c/en/food/n\t{\"weight\": 1.0}\n\
    /a/3\t/r/Synonym\t/c/eu/janari\t/c/en/food\t{\"weight\": 1.0}\n\
    /a/4\t/r/FormOf\t/c/es/comidas\t/c/es/comida/n\t{\"weight\": 1.0}\n\
    /a/5\t/r/ExternalURL\t/c/en/food\thttp://example.org/food\t{\"weight\": 1.0}\n\
    /a/6\t/r/NotDesires\t/c/en/cat\t/c/en/bath\t{\"weight\": 1.0}\n\
    /a/7\t/r/RelatedTo\t/c/zzzz/x\t/c/en/food\t{\"weight\": 1.0}\n\
    /a/8\t/r/RelatedTo\t/c/it/cibo\t/c/es/comida\t{\"weight\": 1.0}\n";

#[test]
fn assertions_give_terms_edges_translations_and_forms() {
    let (graph, report) = load_with(only(&["en", "es"]), &[ASSERTIONS]).unwrap();
    assert_eq!(
        edges(&graph),
        [
            "/c/en/food isa /c/en/hot_dog 2",
            "/c/en/food synonym /c/en/food=/c/es/comida",
            "/c/en/food=/c/es/comida synonym /c/es/comida"
        ]
    );
    let [en, es] = ["en", "es"].map(|tag| tag.parse().unwrap());
    assert_eq!(words(&graph, "/c/en/hot_dog"), "en/hot_dog");
    assert!(graph.translations(en, es).iter().eq([[(en, "food"), (es, "comida")]]));
    assert!(graph.forms().iter().eq([[(es, "comidas"), (es, "comida")]]));
    assert_eq!(
        skipped(&report),
        [
            "1 assertions with an end in no known language",
            "1 links to other sites",
            "1 negative assertions"
        ]
    );
}

#[test]
fn english_terms_join_two_other_languages() {
    let (graph, _) = load_with(only(&["es", "eu"]), &[ASSERTIONS]).unwrap();
    assert!(edges(&graph).contains(&"/c/en/food synonym /c/es/comida".to_owned()));
    assert!(edges(&graph).contains(&"/c/en/food synonym /c/eu/janari".to_owned()));
    assert_eq!(words(&graph, "/c/en/food"), "");
}

#[test]
fn a_cut_file_and_too_many_languages_are_errors() {
    assert!(refusal(&[&ASSERTIONS[..ASSERTIONS.len() - 3]]).contains("line 8: the fifth cell"));
    assert!(refusal(&[&ASSERTIONS[..ASSERTIONS.len() - 20]]).contains("line 8: an assertion has"));
    let row = |code| format!("/a/\t/r/IsA\t/c/{code}/a\t/c/en/b\t{{\"weight\": 1}}\n");
    let codes = (0..).map_while(isolang::Language::from_usize).filter_map(|iso| iso.to_639_1());
    assert!(
        refusal(&[&codes.map(row).collect::<String>()]).ends_with("name the languages to load")
    );
}
