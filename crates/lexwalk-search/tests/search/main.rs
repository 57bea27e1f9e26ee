//! The index, its file and query expansion, on a small model without concepts.

mod expansion;
mod index;
mod saving;

use lexwalk_search::Index;
use lexwalk_vectors::{Embeddings, Language, Vocabulary, WordPairs};
use ndarray::Array2;

const EN: Language = Language::ENGLISH;

/// The words of each line have one vector, at right angles to all others.
const MEANINGS: &str = "en/dog es/perro eu/txakur ru/собака tr/köpek ar/كلب he/כלב
en/cat es/gato
en/house es/casa eu/etxe tr/okul he/בית
en/television es/tele
en/inch es/pulgada
en/phone es/móvil
en/see es/ver tr/görmek
en/red es/rojo
en/net es/red
en/bread es/pan
en/pan es/sartén
en/hot es/caliente
en/hot_dog es/salchicha
en/password es/contraseña
en/garden es/jardín
en/not es/no";

fn language(code: &str) -> Language {
    code.parse().unwrap()
}

fn model() -> Embeddings {
    model_of(MEANINGS)
}

fn model_of(meanings: &str) -> Embeddings {
    let (mut vocabulary, mut axes) = (Vocabulary::new(), Vec::new());
    for (axis, keys) in meanings.lines().enumerate() {
        for (code, spelling) in keys.split(' ').flat_map(|key| key.split_once('/')) {
            vocabulary.add(language(code), spelling, 1).unwrap();
            axes.push(axis);
        }
    }
    let value = |(row, column): (usize, usize)| f32::from(axes[row] == column);
    let matrix = Array2::from_shape_fn((axes.len(), 256), value);
    let mut model = Embeddings::new(vocabulary, matrix).unwrap();
    let mut forms = WordPairs::new();
    for (code, form, lemma) in [("en", "dogs", "dog"), ("es", "pulgadas", "pulgada")] {
        forms.push((language(code), form), (language(code), lemma)).unwrap();
    }
    model.set_forms(&forms);
    model
}

fn index(documents: &[&str]) -> Index {
    let mut index = Index::new(&model());
    index.add_batch(EN, documents).unwrap();
    index
}

/// The texts that a query finds, the best first.
fn found(index: &Index, code: &str, query: &str) -> Vec<String> {
    let hits = index.search(language(code), query, 10).unwrap();
    hits.iter().map(|hit| hit.text.to_owned()).collect()
}
