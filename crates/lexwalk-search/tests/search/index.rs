use lexwalk_search::{DocumentId, Index, MAX_QUERY_WORDS, Ranking};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{EN, found, index, language, model};

/// Checks that each query puts its document first, and not merely by a tie.
fn assert_first(documents: &[&str], cases: &[(&str, &str, &str)]) {
    let index = index(documents);
    for &(code, query, expected) in cases {
        let hits = index.search(language(code), query, 2).unwrap();
        assert_eq!(hits.first().map(|hit| hit.text), Some(expected), "{query}");
        assert!(hits.get(1).is_none_or(|next| next.score < hits[0].score), "{query}: {hits:?}");
    }
}

#[test]
fn numbers_and_codes_match_however_they_are_written() {
    let [small, large] = ["LG 32\" television", "LG 55\" television"];
    let [cheap, dear] = ["phone QX-200, 64 GB, 1.5 kg", "phone QX-300, 128 GB, 1,000 g"];
    assert_first(
        &["\"television 55\"", small, large, cheap, dear, "C house", "C++ house"],
        &[
            ("es", "tele de 55 pulgadas", large),
            ("es", "tele 32''", small),
            ("ar", "LG ٣٢", small),
            ("es", "móvil 128GB", dear),
            ("es", "qx300", dear),
            ("es", "móvil 1000", dear),
            ("es", "móvil de 1,5", cheap),
            ("es", "casa c++", "C++ house"),
        ],
    );
    assert!(found(&index(&["551", "5.5", "155"]), "es", "55").is_empty());
}

#[test]
fn names_match_through_endings_scripts_and_slips() {
    let [tom, madrid, brand] = ["Tom has a dog", "a house in Madrid", "Samsung phone"];
    assert_first(
        &["Ann has a dog", "a house in Bilbao", "Nokia phone", tom, madrid, brand],
        &[
            ("eu", "Tomek txakur", tom),
            ("eu", "etxe Madrilen", madrid),
            ("tr", "Tom'un köpek", tom),
            ("ru", "собака Тома", tom),
            ("ar", "كلب توم", tom),
            ("he", "כלב לטום", tom),
            ("es", "móvil samsumg", brand),
            ("es", "MÓVIL SAMSUNG", brand),
        ],
    );
}

#[test]
fn words_are_found_under_many_affixes() {
    assert_first(
        &["cat", "dog", "house", "see"],
        &[
            ("tr", "göremeyeceksiniz", "see"),
            ("tr", "köpeğimizinkiler", "dog"),
            ("eu", "etxeetakoarentzat", "house"),
            ("ar", "وبالكلاب", "dog"),
            ("he", "ולביתכם", "house"),
        ],
    );
}

#[test]
fn a_translation_beats_a_false_friend_and_a_phrase_its_parts() {
    assert_first(
        &["pan", "red", "bread", "net", "the dog is hot", "hot dogs"],
        &[("es", "pan", "bread"), ("es", "red", "net"), ("es", "salchicha", "hot dogs")],
    );
    assert_eq!(found(&index(&["cat", "hot dog"]), "es", "perro caliente"), ["hot dog"]);
}

#[test]
fn a_word_that_few_documents_have_weighs_more() {
    assert_first(&["red", "red", "red", "red", "cat"], &[("es", "gato rojo", "cat")]);
    assert_first(&["cat", "cat", "cat", "cat", "red"], &[("es", "gato rojo", "red")]);
}

#[test]
fn a_long_document_neither_drowns_nor_wins_by_its_length() {
    let filler = "The cat sees a red house in the garden. Bread in a hot pan. ".repeat(200);
    let long = format!("{filler}The phone password. {filler}");
    let unbroken = long.replace('.', "").replace("phone password", "television net");
    assert_first(
        &[&long, &unbroken, "password", "phone", "net", "garden bread"],
        &[
            ("es", "contraseña del móvil", &long),
            ("es", "red de tele", &unbroken),
            ("es", "pan del jardín", "garden bread"),
        ],
    );
}

#[test]
fn a_hit_tells_which_words_matched() {
    let index = index(&["Zoë sees the dogs"]);
    let hits = index.search(language("es"), "el perro rojo de Zoe", 1).unwrap();
    let pairs: Vec<_> = hits[0].matches.iter().map(|it| (it.query, it.document)).collect();
    assert_eq!(pairs, [("perro", "dogs"), ("Zoe", "Zoë")]);
    assert_eq!(hits[0].matches[0].span, 14..18);
}

#[test]
fn documents_may_be_in_several_languages() {
    let mut index = index(&["red cat", "dog"]);
    index.add(language("es"), "el perro").unwrap();
    let mut texts = found(&index, "ru", "собака");
    texts.sort();
    assert_eq!(texts, ["dog", "el perro"]);
}

#[test]
fn a_query_with_nothing_to_match_has_no_results() {
    let full = index(&["", "...", "the dog", "not a red cat in a hot garden"]);
    for query in ["", " ?! ", "el", "no", "qzxv", "casa", "no qzxv", "77"] {
        assert_eq!(found(&full, "es", query), [""; 0], "{query}");
    }
    assert!(found(&index(&[]), "es", "perro").is_empty());
    assert!(full.search(EN, "dog", 0).unwrap().is_empty());
    assert_eq!(full.search(EN, "dog", usize::MAX).unwrap().len(), 1);
}

#[test]
fn wrong_input_is_refused_and_changes_nothing() {
    let mut index = index(&["dog"]);
    assert!(index.add(language("fi"), "koira").unwrap_err().to_string().contains("fi"));
    assert!(index.search(language("fi"), "koira", 1).is_err());
    assert!(index.search(EN, &"dog ".repeat(MAX_QUERY_WORDS + 1), 1).is_err());
    assert!(index.add_batch(EN, &["cat", &" ".repeat((16 << 20) + 1)]).is_err());
    let mut ranking = Ranking::default();
    ranking.cosine = f32::NAN;
    assert!(index.set_ranking(ranking).unwrap_err().to_string().contains("cosine"));
    assert_eq!((index.len(), index.ranking()), (1, Ranking::default()));
}

#[test]
fn the_first_pass_finds_one_document_among_many() {
    let mut documents: Vec<String> =
        (0..20_000).map(|number| format!("red dog {number}")).collect();
    documents[19_000] = "Zoe has a red cat".into();
    let mut index = Index::new(&model());
    assert_eq!(index.add_batch(EN, &documents).unwrap()[19_999], DocumentId(19_999));
    for (query, id) in
        [("gato rojo", 19_000), ("Zoe", 19_000), ("perro 17000", 17_000), ("perro", 0)]
    {
        assert_eq!(index.search(language("es"), query, 1).unwrap()[0].id.0, id, "{query}");
    }
}

#[test]
fn forms_are_found_after_thousands_of_unknown_words() {
    let letter = |number: u32| char::from(b'a' + (number % 26) as u8);
    let unknown =
        |number| format!("q{}{}{}", letter(number), letter(number / 26), letter(number / 676));
    let mut index = index(&[&(0..3000).map(unknown).collect::<Vec<_>>().join(" ")]);
    index.add_batch(EN, &["cats", "gardening", "cathedral"]).unwrap();
    assert_eq!(found(&index, "es", "gato"), ["cats"]);
    assert_eq!(found(&index, "es", "jardín"), ["gardening"]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn removing_a_document_is_like_never_adding_it(
        documents in prop::collection::vec(("((dogs|cat|red|hot dog|Zoe|zoe|5G)[ .] ){0,6}", any::<bool>()), 0..12),
    ) {
        let (mut changed, query) = (index(&[]), "perro rojo de Zoe 5G");
        let ids: Vec<_> = documents.iter().map(|it| changed.add(EN, &it.0).unwrap()).collect();
        changed.search(language("es"), query, 1).unwrap();
        let mut kept = Vec::new();
        for (&id, (text, is_kept)) in ids.iter().zip(&documents) {
            kept.extend(is_kept.then_some(text.as_str()));
            prop_assert!(*is_kept || changed.remove(id) && !changed.remove(id));
            prop_assert_eq!(changed.text(id), is_kept.then_some(text.as_str()));
        }
        let fresh = index(&kept);
        let [hits, expected] = [&changed, &fresh].map(|it| it.search(language("es"), query, 99).unwrap());
        prop_assert_eq!((changed.len(), hits.len()), (kept.len(), expected.len()));
        for (hit, expected) in hits.iter().zip(&expected) {
            prop_assert!((hit.score - expected.score).abs() < 1e-4);
        }
    }

    #[test]
    fn any_text_finds_itself(text in "(\\PC{0,6}|[ 0-9.,'\"$%-]{1,4}|hot dog){0,8}") {
        let text = format!("{text} cat");
        let index = index(&[&text]);
        let hits = index.search(EN, &text, 1).unwrap();
        prop_assert!(hits.len() == 1 && (0.0..=1.0).contains(&hits[0].score));
    }
}
