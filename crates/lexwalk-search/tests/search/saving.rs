use lexwalk_search::{DocumentId, Index};
use lexwalk_vectors::{Embeddings, Format};
use xxhash_rust::xxh3::xxh3_64;

use crate::{EN, MEANINGS, found, index, language, model, model_of};

fn refusal(bytes: &[u8], model: &Embeddings) -> String {
    Index::read(bytes, "shop.index", model).unwrap_err().to_string()
}

#[test]
fn a_saved_index_answers_the_same_and_keeps_its_ids_and_ranking() {
    let mut index = index(&["red dogs", "Zoe's secret", "a cat. A 55\" television", "hot dog"]);
    index.remove(DocumentId(1));
    let mut ranking = index.ranking();
    ranking.precision = 2.0;
    index.set_ranking(ranking).unwrap();
    let (folder, mut native) = (tempfile::tempdir().unwrap(), Vec::new());
    let path = folder.path().join("shop.index");
    index.save(&path).unwrap();
    assert!(!String::from_utf8_lossy(&std::fs::read(&path).unwrap()).contains("secret"));

    model().write(&mut native, Format::Native).unwrap();
    let mut opened = Index::open(&path, &Embeddings::from_bytes(native).unwrap()).unwrap();
    let queries = ["perro rojo", "tele 55", "Zoe"];
    let [before, after] = [&index, &opened].map(|it| it.search_batch(language("es"), &queries, 5));
    assert_eq!(before.unwrap(), after.unwrap());
    assert_eq!((opened.len(), opened.ranking()), (3, ranking));
    assert_eq!(opened.add(EN, "house").unwrap(), DocumentId(4));
    assert_eq!(found(&opened, "es", "casa"), ["house"]);
}

#[test]
fn another_model_is_refused() {
    let bytes = index(&["dog"]).to_bytes();
    let other_vectors = MEANINGS.replacen("\nen/cat", " en/cat", 1);
    for meanings in [&other_vectors, &MEANINGS.replace("gato", "gata"), "en/cat es/gato"] {
        assert!(refusal(&bytes, &model_of(meanings)).contains("another model"));
    }
}

#[test]
fn damage_and_other_files_are_refused() {
    let (model, mut bytes) = (model(), index(&["red dogs"]).to_bytes());
    for place in 0..bytes.len() {
        assert!(refusal(&bytes[..place], &model).starts_with("shop.index: "));
        bytes[place] ^= 4;
        let cause = match place {
            0..8 => "not a saved",
            8..12 => "version",
            _ => "checksum",
        };
        assert!(refusal(&bytes, &model).contains(cause), "{place}");
        bytes[place] ^= 4;
    }
}

#[test]
fn damage_under_a_right_checksum_causes_no_panic() {
    let (model, saved) = (model(), index(&["Zoë, hot dogs. Red cat", "", "5 €"]).to_bytes());
    let (end, mut refused) = (saved.len() - 8, 0);
    for (place, value) in (12..end).flat_map(|place| [0, 1, 3, 0x7f, 0xff].map(|it| (place, it))) {
        let mut bytes = saved[..end].to_vec();
        bytes[place] = value;
        bytes.extend(xxh3_64(&bytes).to_le_bytes());
        match Index::read(&bytes[..], "shop.index", &model) {
            Ok(mut index) => {
                found(&index, "es", "Zoe perro rojo 5");
                index.remove(DocumentId(0));
                index.to_bytes();
            }
            Err(_) => refused += 1,
        }
    }
    assert!(refused > end, "{refused}");
}
