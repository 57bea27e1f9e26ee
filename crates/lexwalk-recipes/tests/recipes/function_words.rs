//! Function words beside the homographs and look-alikes that a wordnet holds.

use lexwalk_core::{FormsBuilder, Language};
use lexwalk_recipes::{Recipe, Settings};
use lexwalk_vectors::{Embeddings, Format, Role};
use lexwalk_wordnet::{GraphBuilder, PartOfSpeech};

use crate::{EN, builder, cosine, es, quick};

/// Words between commas share a concept.
const WORDS: &str = "en/wye es/y, en/inch en/in es/pulgada, en/iodine en/I es/yodo, en/witness, \
    en/Andes, en/froth, en/Washington en/WA, en/be es/ser, en/are es/área, en/grist es/para, \
    es/tenge, es/tener, es/Dijon, es/decir, es/parir, en/state es/estado, en/IT es/informática";

fn with_words(words: &str) -> GraphBuilder {
    let mut builder = builder();
    for (number, meaning) in words.split(',').enumerate() {
        let [concept, other] = [format!("x{number}"), format!("{}.3", number % 12)]
            .map(|id| builder.concept(&id).unwrap());
        builder.edge(concept, other, "hypernym").unwrap();
        builder.part_of_speech(concept, PartOfSpeech::Noun).unwrap();
        for (code, word) in meaning.split_whitespace().filter_map(|key| key.split_once('/')) {
            builder.word(concept, code.parse().unwrap(), word).unwrap();
        }
    }
    builder
}

/// A graph with as many concepts as a general wordnet has.
fn general(words: &str) -> GraphBuilder {
    let mut builder = with_words(words);
    (0..2000).for_each(|number| drop(builder.concept(&format!("unnamed {number}"))));
    builder
}

fn train(builder: GraphBuilder, settings: Settings) -> Embeddings {
    let mut forms = FormsBuilder::new();
    for (form, lemma) in [("para", "parir"), ("dijo", "decir"), ("me", "yo")] {
        forms.add(es(), form, lemma).unwrap();
    }
    Recipe::new(&builder.build().unwrap(), settings).forms(&forms.build()).train().unwrap().0
}

fn first_reading<'a>(model: &'a Embeddings, language: Language, word: &str) -> Option<&'a str> {
    model.readings(language, word).map(|readings| model.spelling(readings.first()))
}

#[test]
fn a_function_word_has_its_own_meaning_and_not_its_homographs() {
    let trained = train(general(WORDS), Settings { dimensions: 64, ..quick() });
    let mut file = Vec::new();
    trained.keep(|_, _| true).unwrap().write(&mut file, Format::Native).unwrap();
    let model = Embeddings::from_bytes(file).unwrap();
    for [english, spanish] in [
        ["and", "y"],
        ["with", "con"],
        ["for", "para"],
        ["I", "yo"],
        ["in", "en"],
        ["since", "desde"],
    ] {
        let translations = model.translate(spanish, es(), EN, 1).unwrap();
        assert_eq!(translations[0].spelling, english.to_lowercase());
    }
    for [word, homograph] in [["in", "inch"], ["I", "iodine"]] {
        assert!(cosine(&model, (EN, word), (EN, homograph)) < 0.5, "{word}");
    }
    assert!(cosine(&model, (EN, "I"), (EN, "my")) > cosine(&model, (EN, "I"), (EN, "you")) + 0.2);
    for (language, word, lemma) in [
        (EN, "from", "from"),
        (EN, "was", "be"),
        (EN, "are", "be"),
        (EN, "didn't", "not"),
        (es(), "tengo", "tener"),
        (es(), "dijo", "decir"),
        (es(), "nuestras", "nuestro"),
        (es(), "para", "para"),
    ] {
        assert_eq!(first_reading(&model, language, word), Some(lemma));
    }
    let readings = |word| model.readings(es(), word).unwrap().rows.len();
    assert_eq!([readings("para"), readings("me")], [2, 1]);
    let roles = ["las", "y", "estado"].map(|word| model.function_role(es(), word));
    assert_eq!(roles, [Some(Role::Grammar), Some(Role::Concept), None]);
}

#[test]
fn small_graphs_and_the_papers_methods_get_no_glossary_and_no_guesses_for_function_words() {
    let paper = Settings { method: "joint-kb".parse().unwrap(), ..quick() };
    let [small, paper] = [train(with_words(WORDS), quick()), train(general(WORDS), paper)];
    for model in [&small, &paper] {
        for (language, word) in [(EN, "with"), (EN, "and"), (EN, "from"), (es(), "tengo")] {
            assert_eq!(first_reading(model, language, word), None);
        }
    }
    assert!(!small.is_function_word(EN, "IT"));
    assert_eq!(small.translate("IT", EN, es(), 1).unwrap()[0].spelling, "informática");
}

#[test]
fn a_user_extends_the_glossary_and_other_languages_lose_their_rare_homographs() {
    let [dutch, welsh] = ["nl", "cy"].map(|code| code.parse().unwrap());
    let mut builder = with_words("nl/de en/dee, nl/iets en/bit, cy/gydag");
    let pronoun = builder.concept("function:i").unwrap();
    builder.word(pronoun, dutch, "ik").unwrap();
    for number in 0..30 {
        let concept = builder.concept(&format!("{}.{}", number % 12, number / 12)).unwrap();
        builder.definition(concept, welsh, &format!("peth{number} gyda rhif{number}")).unwrap();
    }
    let languages = vec![EN, es(), dutch, welsh];
    let model = train(builder, Settings { languages, dimensions: 64, ..quick() });
    assert_eq!(model.translate("ik", dutch, es(), 1).unwrap()[0].spelling, "yo");
    assert!(cosine(&model, (dutch, "de"), (EN, "dee")) < 0.5);
    let roles = ["ik", "de", "iets"].map(|word| model.function_role(dutch, word));
    assert_eq!(roles, [Some(Role::Concept), Some(Role::Grammar), None]);
    assert!(model.is_function_word(welsh, "gyda") && model.readings(welsh, "gyda").is_none());
}
