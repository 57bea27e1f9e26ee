//! Searches of a model and of a matrix.

use lexwalk_vectors::{
    CSLS_NEIGHBOURS, Found, Neighbour, QueryError, SearchIndex, Storage, WordId,
};
use ndarray::{Axis, array};
use rayon::prelude::*;

use super::*;

fn spellings<'a>(neighbours: &[Neighbour<'a>]) -> Vec<&'a str> {
    neighbours.iter().map(|neighbour| neighbour.spelling).collect()
}

fn cosines(model: &Embeddings) -> Array2<f32> {
    let matrix = model.matrix();
    let unit = &matrix / &matrix.map_axis(Axis(1), |row| row.dot(&row).sqrt()).insert_axis(Axis(1));
    unit.dot(&unit.t())
}

fn best(
    rows: impl Iterator<Item = WordId>,
    score: impl Fn(WordId) -> f32,
    k: usize,
) -> Vec<WordId> {
    let mut rows: Vec<WordId> = rows.collect();
    rows.sort_by(|&a, &b| score(b).total_cmp(&score(a)));
    rows[..k].to_vec()
}

#[test]
fn nearest_words_equal_a_full_search_in_every_storage() {
    for storage in [Storage::F32, Storage::F16, Storage::I8] {
        let model = random_model(400, 37).with_storage(storage).unwrap();
        let (cosines, ids) = (cosines(&model), model.ids_of(EN).collect::<Vec<_>>());
        let words: Vec<&str> = ids.iter().map(|&id| model.spelling(id)).collect();
        for (id, found) in ids.iter().zip(model.nearest_batch(&words, EN, None, 5).unwrap()) {
            let found = found.unwrap();
            let expected =
                best(model.ids().filter(|it| it != id), |it| cosines[[id.index(), it.index()]], 5);
            assert_eq!(found.iter().map(|word| word.id).collect::<Vec<_>>(), expected);
            assert_eq!(found, model.nearest(model.spelling(*id), EN, None, 5).unwrap());
        }
    }
}

#[test]
fn translation_scores_follow_the_definition_of_csls() {
    let model = random_model(300, 24);
    let cosines = cosines(&model);
    let radius = |target: WordId| {
        let cosine = |source: WordId| cosines[[source.index(), target.index()]];
        best(model.ids_of(EN), cosine, CSLS_NEIGHBOURS).into_iter().map(cosine).sum::<f32>() / 10.0
    };
    let [sources, targets] =
        [EN, es()].map(|it| model.rows(&model.ids_of(it).collect::<Vec<_>>()).unwrap());
    let radii = SearchIndex::new(sources.view()).unwrap().radii(targets.view(), 10).unwrap();
    assert!(model.ids_of(es()).zip(radii).all(|(id, found)| (found - radius(id)).abs() < 1e-5));

    let translations = model.translate("w0", EN, es(), usize::MAX).unwrap();
    assert_eq!(translations.len(), 150);
    assert!(translations.is_sorted_by(|a, b| a.score >= b.score));
    for word in translations {
        assert!((word.cosine - cosines[[0, word.id.index()]]).abs() < 1e-5);
        // A model's own radii come from its codes.
        assert!((word.score - (2.0 * word.cosine - radius(word.id))).abs() < 0.01);
    }
}

#[test]
fn a_shared_row_translates_to_itself_but_is_not_its_own_neighbour() {
    let model = small_model();
    assert_eq!(spellings(&model.translate("pan", EN, es(), 1).unwrap()), ["pan"]);
    assert_eq!(spellings(&model.nearest("pan", EN, None, 1).unwrap()), ["hot_dog"]);
    assert_eq!(spellings(&model.nearest("king", EN, Some(EN), 1).unwrap()), ["man"]);
    assert!(model.nearest("king", EN, None, 0).unwrap().is_empty());
}

#[test]
fn analogies_cross_languages_and_leave_out_their_own_words() {
    let model = small_model();
    let answer = model.analogy([(EN, "man"), (EN, "women"), (es(), "rey")], None, 9).unwrap();
    assert_eq!((answer.found, answer[0].spelling, answer.len()), (Found::Form, "reina", 6));
    let error = model.analogy([(EN, "man"), (EN, "qzxv"), (es(), "rey")], None, 1).unwrap_err();
    assert!(matches!(error, QueryError::UnknownWord { word, .. } if word == "qzxv"));
}

#[test]
fn a_sentence_keeps_its_phrases_and_reports_its_unknown_words() {
    let model = small_model();
    let text = model.embed(EN, "Qzxv: Hot  dog!").unwrap();
    let terms: Vec<_> = text.terms.iter().map(|term| (&term.text[..], term.found)).collect();
    assert_eq!(terms, [("Qzxv", None), ("Hot  dog", Some(Found::Exact))]);
    let vectors = ndarray::aview1(&text.vector).insert_axis(Axis(0));
    assert_eq!(spellings(&model.translate_vectors(vectors, EN, es(), 1).unwrap()[0]), ["pan"]);
    assert_eq!(model.embed_batch(EN, &["qzxv", ""]), [None, None]);
    let [royalty, _, dog, _] = model.embed(EN, "king dog").unwrap().vector[..] else { panic!() };
    // The counts are 9 and 4, and royalty is one of the two dimensions of `king`.
    let expected = (9.0_f32 / 4.0).powf(0.3) * 2.0_f32.sqrt();
    assert!((dog / royalty - expected).abs() < 0.01, "the rarer word weighs more");
}

#[test]
fn wrong_queries_and_matrices_are_errors() {
    let model = small_model();
    let message = model.translate("dog", EN, "eu".parse().unwrap(), 1).unwrap_err().to_string();
    assert!(message.contains("eu") && message.contains("[en, es]"), "{message}");
    assert!(model.nearest_to(array![[1.0]].view(), None, 1).is_err());
    assert!(model.nearest_to(array![[1.0, f32::NAN, 0.0, 0.0]].view(), None, 1).is_err());
    let vocabulary = || model.to_vocabulary().unwrap();
    assert!(Embeddings::new(vocabulary(), Array2::zeros((8, 2))).is_err());
    assert!(Embeddings::new(vocabulary(), Array2::zeros((9, 0))).is_err());
    assert!(Embeddings::new(vocabulary(), Array2::from_elem((9, 2), f32::INFINITY)).is_err());
}

#[test]
fn many_threads_may_ask_first() {
    fn is_shareable<T: Send + Sync + Clone + std::fmt::Debug>(_: &T) {}
    let model = random_model(3000, 8);
    is_shareable(&model);
    let ask = |_| model.translate("w0", EN, es(), 3).unwrap();
    let pool = rayon::ThreadPoolBuilder::new().num_threads(8).build().unwrap();
    let answers: Vec<_> = pool.install(|| (0..64).into_par_iter().map(ask).collect());
    assert!(answers.iter().all(|answer| *answer == ask(0)));
}
