//! word2vec's text and binary files, and GloVe's.
#![no_main]

use lexwalk_fuzz::{accepted, question, use_one_thread};
use lexwalk_vectors::{Embeddings, Format, ReadOptions};

libfuzzer_sys::fuzz_target!(init: use_one_thread(), |input: &[u8]| {
    let options = ReadOptions { limit: (input.len() % 5 == 0).then_some(2), lossy: input.len() % 3 == 0 };
    let name = ["input.vec", "input.bin"][input.len() % 2];
    let Some((model, _)) = accepted(Embeddings::read(input, name, options)) else { return };
    question(&model);

    let mut native = Vec::new();
    model.write(&mut native, Format::Native).unwrap();
    assert_eq!(Embeddings::from_bytes(native).unwrap().matrix(), model.matrix());
});
