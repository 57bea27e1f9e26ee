use lexwalk_core::{Corpus, FormsBuilder, Language, Silent, Vocabulary, normalise};
use lexwalk_text::{Text, TextReader};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{EN, language, sentences};

fn lemmas(words: &str) -> Vocabulary {
    let mut lemmas = Vocabulary::new();
    words.split(' ').for_each(|word| drop(lemmas.add(EN, word, 1)));
    lemmas
}

fn check(reader: TextReader<'_>, cases: &[(&str, &str)]) {
    for &(text, tokens) in cases {
        assert_eq!(sentences(&reader.sentences([(EN, text)]).unwrap()), [tokens]);
    }
}

#[test]
fn words_are_cut_and_normalised() {
    check(
        TextReader::new(),
        &[
            ("Hello, (big) WORLD!", "hello big world"),
            ("—¡Ah!... ¿Qué «NIN\u{303}O»?", "ah qué niño"),
            ("L’acqua dell'oro c'è, po' jusqu'ici", "l' acqua dell' oro c' è po jusqu' ici"),
            ("the dog's I'm won't 'quoted' dogs'", "the dog 's i 'm won't quoted dogs"),
            ("İzmir'e Ankara'nın м'ясо", "izmir 'e ankara 'nın м'ясо"),
            ("well-known and/or a--b", "well known and or a b"),
            ("3.14, 1,000 or 1990s; x,y", "3.14 1,000 or 1990s x y"),
            ("no\u{a0}break Fahr\u{ad}rad _very_ «_so_» a_b", "no break fahrrad very so a_b"),
            ("two\nlines\0here", "two lines here"),
            ("हिन्दी भाषा। 한국어 말", "हिन्दी भाषा 한국어 말"),
            ("我爱Rust。", "我 爱 rust"),
            ("abcdefghijklmnop abcdefghijklmnopq", "abcdefghijklmnop abcdefghijklmnopq"),
        ],
    );
}

#[test]
fn lemmas_are_one_token_by_longest_match() {
    let lemmas = lemmas(
        "hot_dog new_york new_york_stock_exchange st._louis e-mail has-been o'clock u.s. no. km/h \
         adam's_apple 计算 计算机 科学 计算机科学家 ภาษา ไทย",
    );
    check(
        TextReader::new().lemmas(&lemmas),
        &[
            ("A Hot  Dog, a hot-dog; hot, dog", "a hot_dog a hot_dog hot dog"),
            ("New York Stock Exchange, New York stock", "new_york_stock_exchange new_york stock"),
            ("St. Louis has been a has-been", "st._louis has been a has-been"),
            ("«E-mail»-based, 5 o’clock", "e-mail based 5 o'clock"),
            ("No. The U.S. at 9 km/h", "no the u.s. at 9 km/h"),
            ("Adam's apple", "adam's_apple"),
            ("我学计算机科学，计算。", "我 学 计算机 科学 计算"),
            ("ภาษาไทย", "ภาษา ไทย"),
        ],
    );
}

#[test]
fn lemmas_and_cached_words_keep_to_their_language() {
    let (lemmas, spanish) = (lemmas("hot_dog"), language("es"));
    let both = [(spanish, "hot dog"), (EN, "hot dog hot")];
    let text = crate::on_threads(1, || TextReader::new().lemmas(&lemmas).sentences(both)).unwrap();
    assert_eq!(sentences(&text), ["hot_dog hot", "hot dog"]);
    assert_ne!(text.vocabulary().find(EN, "hot"), text.vocabulary().find(spanish, "hot"));
}

#[test]
fn stems_lead_to_the_lemmas_that_share_them() {
    let stemmer = |_: Language, word: &str| match word {
        "the" => String::new(),
        _ => word.trim_end_matches(['s', 'e']).to_uppercase(),
    };
    check(TextReader::new().stemmer(&stemmer), &[("The houses house", "hou hou")]);
    let lemmas = lemmas("house hot_dog news new");
    check(
        TextReader::new().stemmer(&stemmer).lemmas(&lemmas),
        &[("Houses, hot dogs, news, cats", "house hot_dog news cat")],
    );
}

#[test]
fn a_name_keeps_the_symbols_that_its_lemma_has() {
    check(
        TextReader::new().lemmas(&lemmas("c++ .net")),
        &[("C++, C# (.NET) c+d a .pdf net.", "c++ c .net c d a pdf net")],
    );
}

#[test]
fn only_a_form_that_can_be_nothing_else_becomes_its_lemma() {
    let mut forms = FormsBuilder::new();
    let pairs = "geese>goose saw>see leaves>leaf leaves>leave was>be ground>grind grounds>ground \
                 flies>fly states>state took>take x-rays>x-ray";
    for (form, lemma) in pairs.split(' ').filter_map(|pair| pair.split_once('>')) {
        forms.add(EN, form, lemma).unwrap();
    }
    let (forms, lemmas) = (forms.build(), lemmas("saw bay_leaf united_states take_off x-ray"));
    check(
        TextReader::new().lemmas(&lemmas).forms(&forms),
        &[
            ("Geese, flies, X-rays", "goose fly x-ray"),
            ("saw leaves was ground", "saw leaves was ground"),
            ("bay leaves took off", "bay_leaf take_off"),
            ("United States, states", "united_states state"),
        ],
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_text_gives_normalised_words(text in "a [ab '_.\n\u{301}\u{ad}计算İ-]{0,40}\\PC{0,20}") {
        let lemmas = lemmas("a_b a-b a.b. 计算 a'b_a '_a . _");
        let text = TextReader::new().lemmas(&lemmas).stream(EN, text.as_bytes(), "text").unwrap();
        for word in sentences(&text).join(" ").split(' ') {
            prop_assert_eq!(normalise(word), word);
        }
    }

    #[test]
    fn mangled_bytes_never_panic(
        changes in prop::collection::vec((0..38_usize, any::<u8>()), 0..6),
    ) {
        let mut bytes = "en/l'acqua è\r\nes/计算 en/a-b en/_a 3.1".as_bytes().to_vec();
        changes.into_iter().for_each(|(at, byte)| bytes[at] = byte);
        let raw = TextReader::new().stream(EN, &bytes[..], "text");
        let valid = str::from_utf8(&bytes).is_ok_and(|text| !text.contains('\0'));
        for text in [raw, Text::read_tokenised(&bytes[..], "text", &Silent)] {
            prop_assert_eq!(text.as_ref().is_ok_and(|text| !sentences(text).is_empty()), valid);
        }
    }
}
