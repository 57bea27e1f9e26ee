//! A saved search index. The input is read as one, and also as changes to a sound one, since no
//! fuzzer would find the model's fingerprint by itself.
#![no_main]

use std::sync::LazyLock;

use lexwalk_fuzz::{accepted, languages, use_one_thread};
use lexwalk_search::{DocumentId, Index};
use lexwalk_vectors::{Embeddings, ReadOptions};
use xxhash_rust::xxh3::xxh3_64;

static SOUND: LazyLock<(Embeddings, Vec<u8>)> = LazyLock::new(|| {
    let file = "4 2\nen/dog 1 0.1\nen/hot_dog 0 1\nes/perro 1 0\nes/sol 0.1 1\n";
    let model = Embeddings::read(file.as_bytes(), "pets.vec", ReadOptions::default()).unwrap().0;
    let mut index = Index::new(&model);
    index.add_batch(languages()[0], &["Zoë's hot dogs. Not a dog", "", "A4, 55\""]).unwrap();
    (model, index.to_bytes())
});

libfuzzer_sys::fuzz_target!(init: use_one_thread(), |input: &[u8]| {
    let (model, sound) = &*SOUND;
    accepted(Index::read(input, "input", model));

    // Three bytes are a place and its new value.
    let mut bytes = sound[..sound.len() - 8].to_vec();
    for &[low, high, value] in input.as_chunks().0 {
        let place = usize::from(u16::from_le_bytes([low, high])) % bytes.len();
        bytes[place] = value;
    }
    bytes.extend(xxh3_64(&bytes).to_le_bytes());
    let Some(mut index) = accepted(Index::read(&bytes[..], "input", model)) else { return };
    let ([english, spanish], text) = (languages(), String::from_utf8_lossy(input));
    accepted(index.search(spanish, "el perro de Zoe, 55", 3));
    accepted(index.add(english, &text));
    index.remove(DocumentId(0));
    accepted(index.search(spanish, &text, 3));
    index.to_bytes();
});
