use lexwalk_search::{Expander, Expansion};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tantivy_query_grammar::{Occur, UserInputAst, UserInputLeaf, parse_query};

use crate::{EN, language, model};

fn expand(query: &str) -> Expansion {
    Expander::new(&model(), EN).unwrap().expand(language("es"), query).unwrap()
}

/// The texts that tantivy's parser searches for. It panics on anything but optional, plain text.
fn texts(query: &UserInputAst) -> Vec<String> {
    match query {
        UserInputAst::Clause(clauses) => {
            let is_optional = |occur| occur == Some(Occur::Should) || clauses.len() == 1;
            assert!(clauses.iter().all(|clause| is_optional(clause.0)), "{query:?}");
            clauses.iter().flat_map(|(_, clause)| texts(clause)).collect()
        }
        UserInputAst::Boost(inner, _) => texts(inner),
        UserInputAst::Leaf(leaf) => match &**leaf {
            UserInputLeaf::Literal(text) if text.field_name.is_none() && !text.prefix => {
                vec![text.phrase.clone()]
            }
            other => panic!("{other:?}"),
        },
    }
}

#[test]
fn words_are_translated_and_names_numbers_and_codes_kept() {
    for (query, expected) in [
        ("tele de 55 pulgadas", r#"("television") OR ("55") OR ("inch")"#),
        ("tele 55\"", r#"("television") OR ("55") OR ("inch")"#),
        ("el móvil Samsung", r#"("phone") OR ("Samsung")"#),
        ("perro y Gato", r#"("dog" OR "dogs") OR ("Gato" OR "cat")"#),
        ("salchicha C++ 8GB", r#"("hot dog") OR ("C++") OR ("8GB") OR ("8") OR ("GB")"#),
        ("de la ...", ""),
    ] {
        assert_eq!(expand(query).to_string(), expected);
    }
    assert_eq!(expand("contrasenya").terms[0].alternatives[0].text, "contrasenya");
}

#[test]
fn its_settings_hold() {
    let expander = Expander::new(&model(), EN).unwrap().without_forms();
    let expand =
        |expander: &Expander| expander.expand(language("es"), "perro").unwrap().to_string();
    assert_eq!(expand(&expander), r#"("dog")"#);
    assert_eq!(expand(&expander.clone().translations(0)), r#"("perro")"#);
    assert!(expander.expand(language("fi"), "koira").is_err());
    assert!(expander.min_cosine(f32::NAN).is_err());
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn tantivy_reads_any_text_as_text(
        query in r#"(AND|OR|NOT|IN|TO|body:|perro|[ -/:-@\[-`{-~]|\PC){0,12}"#,
        listed in r#"["\\^~*:() a-c]{1,8}"#,
        weight in 0.0..1.0_f32,
    ) {
        let mut expansion = expand(&format!("gato {query}"));
        // A wordnet's word may hold any character too.
        let first = &mut expansion.terms[0].alternatives[0];
        (first.text, first.weight) = (listed, weight);
        let alternatives = expansion.terms.iter().flat_map(|term| &term.alternatives);
        let mut expected: Vec<_> =
            alternatives.flat_map(|it| it.forms.iter().chain([&it.text])).cloned().collect();
        let mut parsed = texts(&parse_query(&expansion.to_string()).unwrap());
        for texts in [&mut expected, &mut parsed] {
            texts.sort();
            texts.dedup();
        }
        prop_assert_eq!(parsed, expected);
    }
}
