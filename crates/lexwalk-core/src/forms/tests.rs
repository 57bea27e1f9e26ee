use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::io::Table;
use crate::{Language, Result, Vocabulary};

fn language(code: &str) -> Language {
    code.parse().unwrap()
}

fn read(code: &str, text: &str) -> Result<FormList> {
    let mut words = Vocabulary::new();
    for key in "es/venir es/vino es/ser es/ir es/luz it/luce it/andare it/essere".split(' ') {
        let (code, word) = key.split_once('/').unwrap();
        words.add(language(code), word, 1).unwrap();
    }
    FormList::read(Table::new(text.as_bytes(), "list.txt".as_ref())?, language(code), &words)
}

fn lemmas<'a>(list: &'a FormList, form: &str) -> Vec<&'a str> {
    list.forms.lemmas(language("es"), form).collect()
}

#[test]
fn lemma_lists_unimorph_files_and_headers_give_the_same_forms() {
    for text in [
        "ser\tfue\r\nir\tfue\r\nLuz\tLuces\r\nvenir\tvino\r\n",
        "ser\tfue\tV;PST;3;SG\n\nir\tfue\tV;PST;3;SG\n\nluz\tluces\tN;PL\nluz\tluz\tN;SG\nvenir\tvino\tV\n",
        "Form,Lemma\nfue,ser\nfue,ir\nluces,luz\nvino,venir\nvino,venir\n",
    ] {
        let list = read("es", text).unwrap();
        assert_eq!((list.forms.len(), list.lemmas, list.known_lemmas), (4, 4, 4));
        assert_eq!(lemmas(&list, "fue"), ["ser", "ir"]);
        assert_eq!([lemmas(&list, "luces"), lemmas(&list, "vino")], [["luz"], ["venir"]]);
        assert!(lemmas(&list, "luz").is_empty());
        assert_eq!(list.forms.lemmas(language("it"), "fue").count(), 0);
    }
}

#[test]
fn rows_without_a_pair_are_counted_with_their_line() {
    let list = read("es", "ser\tfue\n2\tsegundo\nluz\nir\tva\nir\tvan\nir\t--\nir\tvas\n").unwrap();
    assert_eq!(
        list.to_string(),
        "list.txt: 4 forms of 2 lemmas, 2 of them known; skipped 2 rows without a lemma and a \
         form, such as line 3; skipped 1 rows whose lemma is a number, such as line 2"
    );
}

#[test]
fn a_list_that_is_not_what_it_was_given_as_is_refused() {
    let french: String =
        (stop_words::get("fr").iter()).map(|word| format!("x\t{word}\n")).collect();
    for (code, text, cause) in [
        ("es", "luces\tluz\nfue\tser\n", "the columns look swapped"),
        ("es", "luce\tluci\nandare\tvado\n", "given as es, but its words look like it"),
        ("es", &french, "given as es, but its words look like fr"),
        ("de", "sein\twar\n", "one that there are words in: [es, it]"),
        ("es", "luz\nser\n", "line 1: a row must hold a lemma, a tab and a form"),
        ("es", "", "it holds no forms"),
    ] {
        let message = read(code, text).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_table_holds_just_its_pairs_and_damage_causes_no_panic(
        pairs in prop::collection::btree_set(("[aáéя]{1,4}", "[aáéя]{1,4}"), 0..60),
        changes in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 0..20),
    ) {
        let mut builder = FormsBuilder::new();
        for (form, lemma) in &pairs {
            builder.add(Language::ENGLISH, form, lemma).unwrap();
        }
        let mut bytes = builder.build().as_bytes().to_vec();
        let forms = Forms::from_bytes(bytes.clone()).unwrap();
        prop_assert_eq!(forms.len(), pairs.iter().filter(|(form, lemma)| form != lemma).count());
        for (form, _) in &pairs {
            let mut found: Vec<&str> = forms.lemmas(Language::ENGLISH, form).collect();
            found.sort_unstable();
            let listed = pairs.iter().filter(|pair| pair.0 == *form && pair.1 != *form);
            prop_assert_eq!(found, listed.map(|pair| pair.1.as_str()).collect::<Vec<_>>());
        }
        changes.into_iter().for_each(|(at, byte)| *at.get_mut(&mut bytes) = byte);
        if let Some(damaged) = Forms::from_bytes(bytes) {
            prop_assert!(damaged.to_pairs().len() <= damaged.len());
            prop_assert!(damaged.lemmas(Language::ENGLISH, "aá").count() <= damaged.len());
        }
    }
}
