//! Sentence vectors, and what concepts add to search.

use lexwalk::search::{Expander, Index};
use lexwalk::vectors::{Embeddings, Found};
use lexwalk::{Recipe, Settings, fixtures};

use crate::{language, model};

/// Enough dimensions for the vectors of names to be far apart.
fn wide_model(keys: &str) -> Embeddings {
    model(&(0..200).fold(keys.to_owned(), |keys, filler| format!("{keys} en/w{filler}")))
}

#[test]
fn a_text_vector_drops_articles_and_tells_its_terms() {
    let (model, en) = (wide_model("en/the en/kettle"), language("en"));
    let text = model.embed(en, "The kettle, 55").unwrap();
    assert_eq!(text.vector, model.embed(en, "kettle 55").unwrap().vector);
    let [the, kettle, number] = &text.terms[..] else { panic!("{:?}", text.terms) };
    assert_eq!((the.weight, kettle.found, kettle.confidence), (0.0, Some(Found::Exact), 1.0));
    assert_eq!((&kettle.words[..], number.words.len()), (&["kettle".to_owned()][..], 0));
    assert_eq!(model.nearest_to_vector(&text.vector, None, 1).unwrap()[0].spelling, "kettle");
}

#[test]
fn names_and_numbers_match_themselves_in_text_vectors() {
    let model = wide_model("en/kettle ru/чайник");
    let cosine = |english: &str, russian: &str| {
        let embed = |code, text| model.embed(language(code), text).unwrap();
        embed("en", english).cosine(&embed("ru", russian))
    };
    for (english, same, other) in
        [("Boston", "Бостон", "Денвер"), ("1,500.5", "1500,5", "1500"), ("QX7", "qx7", "zr8")]
    {
        assert!(cosine(english, same) > 0.99 && cosine(english, other) < 0.3, "{english}");
    }
}

#[test]
fn concepts_choose_senses_and_strengthen_matches() {
    let (en, es, graph) = (language("en"), language("es"), fixtures::wordnet().unwrap());
    let (model, _) = Recipe::new(&graph, Settings::new([en, es])).train().unwrap();
    let expander = Expander::new(&model, es).unwrap();
    for (query, expected) in
        [("bank of a river or lake", "orilla ribera"), ("bank money coin", "banco")]
    {
        let expansion = expander.expand(en, query).unwrap();
        let best = &expansion.terms[0].alternatives[0].text;
        assert!(expected.split(' ').any(|word| word == best), "{expansion}");
    }

    let mut index = Index::new(&model);
    index.add_batch(en, &["cheese", "bread", "cake"]).unwrap();
    let similarity = |index: &Index| {
        let hits = index.search(es, "queso", 1).unwrap();
        assert_eq!(hits[0].text, "cheese");
        hits[0].matches[0].similarity
    };
    let (with_concepts, mut ranking) = (similarity(&index), index.ranking());
    ranking.concept = 0.0;
    index.set_ranking(ranking).unwrap();
    assert!(with_concepts > similarity(&index) + 0.03);
}
