//! Raw and tokenised text.
#![no_main]

use lexwalk_core::{Chunk, Corpus, Silent, Vocabulary};
use lexwalk_fuzz::{accepted, languages, use_one_thread};
use lexwalk_text::{Text, TextReader};

const LEMMAS: [&str; 7] = ["dog", "hot_dog", "hot_dog_stand", "e-mail", "o'clock", "u.s.", "中国"];

fn check_counts(text: Text) {
    let (mut counts, mut chunk) = (vec![0; text.vocabulary().len()], Chunk::default());
    for number in 0..text.chunks() {
        text.read(0, number, &mut chunk).unwrap();
        chunk.words().iter().for_each(|word| counts[word.index()] += 1);
    }
    assert_eq!(counts, text.vocabulary().counts());
    assert_eq!(counts.iter().sum::<u64>(), text.tokens());
}

libfuzzer_sys::fuzz_target!(init: use_one_thread(), |input: &[u8]| {
    let (language, mut lemmas) = (languages()[input.len() % 2], Vocabulary::new());
    for lemma in LEMMAS {
        lemmas.add(language, lemma, 1).unwrap();
    }
    let raw = TextReader::new().lemmas(&lemmas).stream(language, input, "input");
    let tokenised = Text::read_tokenised(input, "input", &Silent);
    [raw, tokenised].into_iter().filter_map(accepted).for_each(check_counts);
});
