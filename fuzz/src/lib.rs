//! What the fuzz targets share.

use std::fmt::Display;

use lexwalk_core::Language;
use lexwalk_vectors::Embeddings;

/// Keeps parallel work on the fuzzer's thread, so that an input always takes the same path.
pub fn use_one_thread() {
    rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global().unwrap();
}

/// English and Spanish.
pub fn languages() -> [Language; 2] {
    [Language::ENGLISH, "es".parse().unwrap()]
}

/// The value, if there is one. An error is fine too, as long as it takes one line.
pub fn accepted<T>(result: Result<T, impl Display>) -> Option<T> {
    result.inspect_err(|error| assert!(!error.to_string().contains(['\n', '\r']), "{error}")).ok()
}

/// Asks a model every kind of question, about its own words and about unknown ones.
pub fn question(model: &Embeddings) {
    let own = model.ids().take(3).map(|id| model.spelling(id));
    let words = own.flat_map(|word| {
        [word.to_owned(), format!("{word}s"), format!("ré{word}"), format!("{word} {word}")]
    });
    let words: Vec<String> = words.chain(["mice".into(), String::new()]).collect();
    for &language in model.languages().iter().take(2) {
        for answer in model.lookup_batch(language, &words).into_iter().flatten() {
            assert_eq!(answer.vector.len(), model.dimensions());
        }
        model.embed(language, &words.join(" "));
        accepted(model.nearest(&words[0], language, None, 3));
        accepted(model.translate(&words[1], language, model.languages()[0], 3));
        accepted(model.analogy([(language, &words[0]); 3], Some(language), 3));
    }
    model.forms();
    accepted(model.keep_commonest(2));
}
