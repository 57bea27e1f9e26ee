use std::fs;
use std::ops::ControlFlow;

use lexwalk_core::{Corpus, Error, Language, Progress, Silent};
use lexwalk_text::{Text, write_corpus};

use crate::{EN, language, numbered_lines, on_threads, sentences};

fn read(text: &str) -> Text {
    Text::read_tokenised(text.as_bytes(), "corpus", &Silent).unwrap()
}

#[test]
fn keys_carry_their_languages() {
    let text = read("en/Hot_Dog es/pan\teng/hot_dog\r\nen/km/h </s> en/pan\n");
    assert_eq!(sentences(&text), ["hot_dog pan hot_dog", "km/h </s> pan"]);
    let words = text.vocabulary();
    assert_eq!(words.counts()[words.find(EN, "hot_dog").unwrap().index()], 2);
    assert_ne!(words.find(EN, "pan").unwrap(), words.find(language("es"), "pan").unwrap());
    assert!(words.find(Language::UNDETERMINED, "</s>").is_some());
}

#[test]
fn a_slash_in_a_bare_corpus_is_not_a_key() {
    let text = read("km/h km/h km/h km/h and/or it's fast , too");
    assert_eq!(sentences(&text), ["km/h km/h km/h km/h and/or it's fast , too"]);
    assert_eq!(text.vocabulary().languages(), [Language::UNDETERMINED]);
}

#[test]
fn a_corpus_is_written_as_it_was_read_on_any_threads() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("corpus.txt");
    for lines in [numbered_lines(70_000), "en/hot_dog es/pan\nit/è\n".to_owned()] {
        for threads in [1, 3] {
            on_threads(threads, || write_corpus(&read(&lines), &path, &Silent)).unwrap();
            assert!(fs::read_to_string(&path).unwrap() == lines);
        }
    }
    let stop = |_: &Progress<'_>| ControlFlow::Break(());
    assert!(matches!(write_corpus(&read("other"), &path, &stop), Err(Error::Cancelled)));
    assert_eq!(sentences(&Text::open_tokenised(&path, &Silent).unwrap()), ["hot_dog pan", "è"]);
}

#[test]
fn long_tokens_that_start_alike_stay_apart() {
    let words =
        (14..40).flat_map(|length| ['a', 'b'].map(|last| "a".repeat(length) + &last.to_string()));
    let lines = vec![words.collect::<Vec<_>>().join(" "); 3];
    assert_eq!(sentences(&read(&lines.join("\n"))), lines);
}
