use lexwalk_core::{Language, WordPairs};
use lexwalk_eval::{Lookup, Retrieval, TranslationTest};

use crate::{languages, model};

fn dictionary(pairs: &[[&str; 2]]) -> WordPairs {
    let ([english, spanish], mut dictionary) = (languages(), WordPairs::new());
    for [source, target] in pairs {
        dictionary.push((english, source), (spanish, target)).unwrap();
    }
    dictionary
}

#[test]
fn a_source_word_counts_once_by_its_best_translation() {
    let mut words: Vec<_> =
        (0..150).map(|rank| (format!("es/w{}", rank + 1), 10.0 + rank as f32)).collect();
    words.extend(["a", "b", "c", "d", "e"].map(|word| (format!("en/{word}"), 0.0)));
    let model = model(&words);
    let pairs = [
        ["a", "w9"],
        ["a", "w1"],
        ["b", "w4"],
        ["c", "w10"],
        ["d", "w101"],
        ["e", "xqzj"],
        ["xqzj", "w1"],
    ];
    let test =
        TranslationTest::new(&model, &dictionary(&pairs), languages(), Lookup::Exact).unwrap();
    let scores = test.scores(Retrieval::Cosine).unwrap();
    assert_eq!(
        (scores.words, scores.covered, scores.exact, scores.accuracy_guessed),
        (6, 4, 4, None)
    );
    let accuracy = scores.accuracy.unwrap();
    assert_eq!([accuracy.at_1, accuracy.at_5, accuracy.at_10], [0.25, 0.5, 0.75]);
    assert!((accuracy.mrr - 1.35 / 4.0).abs() < 1e-12);
    assert_eq!(scores.accuracy_all.unwrap().at_10, 0.5);
}

#[test]
fn csls_passes_over_a_hub() {
    let mut words: Vec<_> = (0..10).map(|crowd| (format!("en/w{crowd}"), -20.0)).collect();
    words.extend(
        [("en/dog", 0.0), ("es/cosa", -20.0), ("es/perro", 25.0)]
            .map(|(key, angle)| (key.to_owned(), angle)),
    );
    let model = model(&words);
    let test =
        TranslationTest::new(&model, &dictionary(&[["dog", "perro"]]), languages(), Lookup::Exact)
            .unwrap();
    let mrr = |retrieval| test.scores(retrieval).unwrap().accuracy.unwrap().mrr;
    assert_eq!((mrr(Retrieval::Cosine), mrr(Retrieval::Csls)), (0.5, 1.0));
}

#[test]
fn without_languages_a_word_is_not_its_own_candidate() {
    let model = model(&[("und/dog", 0.0), ("und/perro", 5.0), ("und/sol", 50.0)]);
    let [english, spanish] = languages();
    let pairs = dictionary(&[["dog", "perro"]]);
    for direction in [[english, spanish], [spanish, english]] {
        let test = TranslationTest::new(&model, &pairs, direction, Lookup::Exact).unwrap();
        assert_eq!(test.scores(Retrieval::Cosine).unwrap().accuracy.unwrap().at_1, 1.0);
    }
    assert!(TranslationTest::new(&model, &pairs, [Language::ENGLISH; 2], Lookup::Exact).is_err());
}

#[test]
fn listed_forms_are_counted_apart_from_exact_words() {
    let [english, spanish] = languages();
    let mut model =
        model(&[("en/mouse", 0.0), ("es/ratón", 5.0), ("en/sun", 80.0), ("es/sol", 90.0)]);
    let mut forms = WordPairs::new();
    forms.push((english, "mice"), (english, "mouse")).unwrap();
    forms.push((spanish, "ratones"), (spanish, "ratón")).unwrap();
    model.set_forms(&forms);
    let pairs = dictionary(&[["mice", "ratones"], ["sun", "sol"]]);
    let set = crate::read("mice ratón 9\nsun sol 8\nsun ratón 1\n").unwrap();
    for (lookup, guessed) in [(Lookup::Guess, 1), (Lookup::Exact, 0)] {
        let test = TranslationTest::new(&model, &pairs, languages(), lookup).unwrap();
        let scores = test.scores(Retrieval::Csls).unwrap();
        assert_eq!(
            (scores.covered, scores.exact, scores.accuracy.unwrap().at_1),
            (1 + guessed, 1, 1.0)
        );
        assert_eq!(scores.lookup, lookup);
        let scores = set.predict(&model, lookup).unwrap().scores();
        assert_eq!((scores.lookup, scores.covered, scores.exact), (lookup, 2 + guessed, 2));
    }
}
