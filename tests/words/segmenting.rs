use lexwalk::text::TextReader;
use lexwalk::vectors::{SegmentBuffer, SegmentKind};
use lexwalk::{Chunk, Corpus, Embeddings, WordPairs};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{language, model};

/// Each term as it is written, and after `=` the row that it has.
fn terms(model: &Embeddings, code: &str, text: &str) -> String {
    let mut buffer = SegmentBuffer::default();
    let terms = model.segment(language(code), text, &mut buffer).map(|term| match term.row {
        Some(row) => format!("{}={}", &text[term.span], model.spelling(row)),
        None => text[term.span].to_owned(),
    });
    terms.collect::<Vec<_>>().join("|")
}

#[test]
fn names_keep_their_symbols() {
    let model = model("en/c en/c++ en/net en/.net en/f en/visual_basic_.net");
    for (text, expected) in [
        ("C++ .NET", "C++=c++|.NET=.net"),
        ("(c++), C, net.", "c++=c++|C=c|net=net"),
        ("C++/.NET-based", "C++=c++|.NET=.net|based"),
        ("Visual Basic .NET", "Visual Basic .NET=visual_basic_.net"),
        ("F# or .pdf", "F#|or|.pdf"),
        ("c+f page#net well...f", "c=c|f=f|page|net=net|well|f=f"),
        ("用C++写", "用|C++=c++|写"),
    ] {
        assert_eq!(terms(&model, "en", text), expected);
    }
}

#[test]
fn clitics_are_cut_off() {
    let model = model("it/olio en/ann en/don fr/aujourd'hui fr/est tr/can");
    for (code, text, expected) in [
        ("it", "L’olio dell'OLIO", "L’|olio=olio|dell'|OLIO=olio"),
        ("en", "Don't take Ann’s", "Don't|take|Ann=ann|’s"),
        ("fr", "Qu'est-ce, aujourd’hui ?", "Qu'|est=est|ce|aujourd’hui=aujourd'hui"),
        ("tr", "Can'ın Can'a", "Can=can|'ın|Can=can|'a"),
    ] {
        assert_eq!(terms(&model, code, text), expected);
    }
}

#[test]
fn inflected_phrases_are_whole_but_look_alikes_are_not() {
    let model = model(
        "en/sea_lion en/sea en/lion en/lions en/t-shirt en/of_course en/mother_wit en/john_adams en/sea_mouse \
         en/mouse es/caja_fuerte es/caja es/fuerte it/ferro_da_stiro ru/белый_медведь",
    );
    for (code, text, expected) in [
        ("en", "Sea lions, sea, lions", "Sea lions=sea_lion|sea=sea|lions=lions"),
        ("en", "T-shirts", "T-shirts=t-shirt"),
        ("en", "mother with John Adamson", "mother|with|John|Adamson"),
        ("en", "of courses, of course", "of|courses|of course=of_course"),
        ("es", "dos cajas fuertes", "dos|cajas fuertes=caja_fuerte"),
        ("it", "ferri da stiro", "ferri da stiro=ferro_da_stiro"),
        ("ru", "белые медведи", "белые медведи=белый_медведь"),
        ("en", "sea mice", "sea=sea|mice"),
    ] {
        assert_eq!(terms(&model, code, text), expected);
    }
    let (mut model, mut forms) = (model, WordPairs::new());
    forms.push((language("en"), "mice"), (language("en"), "mouse")).unwrap();
    model.set_forms(&forms);
    assert_eq!(terms(&model, "en", "sea mice"), "sea mice=sea_mouse");
}

#[test]
fn scripts_without_blanks_are_cut_at_the_longest_words() {
    let model = model(
        "th/โรง th/โรงแรม th/แรม th/ดี th/ก th/ตา th/ตาย th/ยา zh/电 zh/电脑 zh/新 ja/学校 ja/ゲーム",
    );
    for (code, text, expected) in [
        ("th", "โรงแรมดีมาก", "โรงแรม=โรงแรม|ดี=ดี|มาก"),
        ("th", "ตายาย", "ตา=ตา|ยา=ยา|ย"),
        ("zh", "新电脑，电！", "新=新|电脑=电脑|电=电"),
        ("ja", "学校でゲーム", "学校=学校|で|ゲーム=ゲーム"),
    ] {
        assert_eq!(terms(&model, code, text), expected);
    }
}

#[test]
fn embed_finds_whole_what_lookup_does() {
    let model =
        model("en/sea_lion en/sea en/lion es/caja_fuerte es/caja es/fuerte th/โรง th/โรงพยาบาล");
    for (code, text, lemma) in [
        ("en", "sea lions", "sea_lion"),
        ("es", "cajas fuertes", "caja_fuerte"),
        ("th", "โรงพยาบาล", "โรงพยาบาล"),
    ] {
        let (language, own) = (language(code), model.lookup_exact(language(code), lemma).unwrap());
        let embedded = model.embed(language, text).unwrap();
        assert_eq!((embedded.terms.len(), &embedded.vector), (1, &own.vector), "{text}");
        assert_eq!(model.lookup(language, text).unwrap().rows, own.rows, "{text}");
    }
}

#[test]
fn a_term_tells_its_kind() {
    use SegmentKind::*;
    let (model, mut buffer) = (model("en/sea_lion"), SegmentBuffer::default());
    let terms = model.segment(language("en"), "sea lion 4.5 X200 C# zoo", &mut buffer);
    assert_eq!(terms.map(|term| term.kind).collect::<Vec<_>>(), [Phrase, Number, Code, Code, Word]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_query_is_cut_as_training_text_is(
        text in "b (a|B|É|e\u{301}|计|算| | |\u{a0}|\u{ad}|[-'’_,/(—]|,\\.|b\\.a| \\.net | b\\+\\+ | \\+ ){0,30}",
    ) {
        let model = model("en/a_b en/a-b en/b.a. en/计算 en/a'b_a en/.net en/b++ en/é_b++");
        let (english, lemmas) = (language("en"), model.to_vocabulary().unwrap());
        let reader = TextReader::new().lemmas(&lemmas);
        let (corpus, mut chunk) = (reader.sentences([(english, &text)]).unwrap(), Chunk::default());
        corpus.read(0, 0, &mut chunk).unwrap();
        let trained: Vec<&str> = chunk.words().iter().map(|&id| corpus.vocabulary().spelling(id)).collect();
        let mut buffer = SegmentBuffer::default();
        let asked: Vec<&str> = model.segment(english, &text, &mut buffer).map(|term| term.spelling).collect();
        prop_assert_eq!(asked, trained);
    }

    #[test]
    fn spans_are_in_order_and_hold_their_words(
        text in "([aIİß .'’_+#ก่计\u{301}\u{ad}\u{200b}\u{640}ق\u{64e}-]|\\PC){0,24}",
        code in "en|tr",
    ) {
        let (model, mut buffer, mut end) = (model("en/a_a tr/a-a"), SegmentBuffer::default(), 0);
        for term in model.segment(language(&code), &text, &mut buffer) {
            prop_assert!(end <= term.span.start && text.get(term.span.clone()).is_some());
            end = term.span.end;
            let written = lexwalk::normalise_in(language(&code), &text[term.span]);
            let letters = |word: &str| word.replace(|c: char| !c.is_alphanumeric(), "");
            prop_assert_eq!(letters(&written), letters(term.spelling));
        }
    }
}
