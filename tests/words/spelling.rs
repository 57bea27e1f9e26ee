use lexwalk::mapping::{Mapping, Method, Side, align};
use lexwalk::text::{Text, TextReader};
use lexwalk::vectors::{Format, Found, ReadOptions};
use lexwalk::wordnet::GraphBuilder;
use lexwalk::{Corpus, Embeddings, Language, Silent, SpellingRule, WordPairs};

use crate::{found, language, model};

fn saved(model: &Embeddings) -> Embeddings {
    let mut bytes = Vec::new();
    model.write(&mut bytes, Format::Native).unwrap();
    Embeddings::from_bytes(bytes).unwrap()
}

#[test]
fn turkish_capitals_find_their_own_i() {
    for keys in ["i\u{307}nci ırmak kir kır", "tr/İnci tr/Irmak tr/KİR tr/KIR"] {
        let model = saved(&model(keys));
        for (word, row) in [("İnci", "inci"), ("Irmak", "ırmak"), ("KIR", "kır"), ("KİR", "kir")]
        {
            assert_eq!(found(&model, "tr", word), Some(row));
        }
    }
    assert_eq!(found(&model("tr/kir en/kir"), "tr", "KIR"), None);
    assert_eq!(found(&model("tr/kir en/kir"), "en", "KIR"), Some("kir"));
    let bare = saved(&model("Irmak ışık").with_language(language("tr")).unwrap());
    assert_eq!(
        [found(&bare, "tr", "Irmak"), found(&bare, "tr", "IŞIK")],
        [Some("irmak"), Some("ışık")]
    );
    let keyed = Text::read_tokenised("tr/KIR en/KIR".as_bytes(), "keys", &Silent).unwrap();
    assert!(keyed.vocabulary().find(language("tr"), "kır").is_some());
    assert!(keyed.vocabulary().find(Language::ENGLISH, "kir").is_some());
}

#[test]
fn a_pointed_wordnet_and_plain_text_have_the_same_words() {
    for (code, lemma, text, word) in [
        ("he", "סֵפֶר", "ספר, סֵפֶר", "ספר"),
        ("he", "בֵּית חוֹלִים", "בית חולים בית־חולים", "בית_חולים"),
        ("ar", "قَلَم", "قلم قـــلم", "قلم"),
        ("tr", "Irmak", "ırmak IRMAK", "ırmak"),
    ] {
        let (language, mut builder) = (language(code), GraphBuilder::new());
        let concept = builder.concept("thing").unwrap();
        builder.word(concept, language, lemma).unwrap();
        let graph = builder.build().unwrap();
        let reader = TextReader::new().lemmas(graph.vocabulary());
        let text = reader.sentences([(language, text)]).unwrap();
        assert!(graph.vocabulary().find(language, word).is_some(), "{word}");
        assert!(text.vocabulary().find(language, word).is_some(), "{word}");
        assert_eq!(text.vocabulary().counts(), [2], "{word}");
        assert_eq!(found(&model(&format!("{code}/{word}")), code, lemma), Some(word));
    }
}

#[test]
fn a_mark_that_is_a_letter_is_never_folded_away() {
    let model = model("th/ข่าว th/เปด hi/कल es/camión");
    for (code, word) in [("th", "ข้าว"), ("th", "ขาว"), ("th", "เป็ด"), ("hi", "कुल")]
    {
        let answer = model.lookup(language(code), word);
        assert!(answer.is_none_or(|answer| answer.found != Found::Folded), "{word}");
    }
    assert_eq!(model.lookup(language("es"), "camion").unwrap().found, Found::Folded);
}

/// The file was written by lexwalk 0.1.0, and is never rewritten.
#[test]
fn a_version_1_file_keeps_its_keys_when_cut_mapped_and_saved() {
    let old = Embeddings::from_bytes(include_bytes!("version-1.lexwalk").to_vec()).unwrap();
    let (hebrew, english) = (language("he"), Language::ENGLISH);
    let mut dictionary = WordPairs::new();
    dictionary.push((hebrew, "סֵפֶר"), (english, "book")).unwrap();
    dictionary.push((language("ar"), "قَلَم"), (english, "pen")).unwrap();
    let file = "3 1\nen/book 1\nen/barber -1\nen/pen 1\n".as_bytes();
    let new = Embeddings::read(file, "en.vec", ReadOptions::default()).unwrap().0;
    let (source, target) = (Side::new(&old, hebrew).unwrap(), Side::new(&new, english).unwrap());
    let mapping = Mapping::fit(source, target, &dictionary, Method::Procrustes, &Silent).unwrap();
    let sources = ["he", "ar", "tr"].map(|code| Side::new(&old, language(code)).unwrap());
    dictionary.push((language("tr"), "irmak"), (english, "barber")).unwrap();
    let joined = align(&sources, target, &dictionary, Method::Procrustes, &Silent).unwrap();
    let cut = old.keep_commonest(2).unwrap();
    for model in [&old, &cut, &mapping.map_source(&old).unwrap(), &joined.embeddings] {
        let model = saved(model);
        assert_eq!(model.spelling_rule(), SpellingRule::Uniform);
        for (code, word, row) in [
            ("he", "סֵפֶר", "סֵפֶר"),
            ("he", "סַפָּר", "סַפָּר"),
            ("he", "ספר", "סֵפֶר"),
            ("ar", "قَلَم", "قَلَم"),
            ("tr", "Irmak", "irmak"),
        ] {
            assert_eq!(
                found(&model, code, word),
                Some(&*SpellingRule::Uniform.normalise(english, row))
            );
        }
    }
}
