//! Pretrained and starting vectors.

use lexwalk_core::{Language, Vocabulary, derive_seed};
use lexwalk_recipes::{Pretrained, Recipe, Settings};
use lexwalk_vectors::Embeddings;
use ndarray::Array2;

use super::{EN, MEMBERS, TOPICS, cosine, es, graph, quick, word};

/// Bare keys, each near the direction of its group, if it has one.
fn vectors(rows: &[(String, Option<u64>)], dimensions: usize) -> Embeddings {
    let mut words = Vocabulary::new();
    rows.iter().for_each(|(key, _)| _ = words.add(Language::UNDETERMINED, key, 0).unwrap());
    let draw =
        |name: u64, column: usize| f32::from(derive_seed(name, &[column as u64]) as i16) / 3e4;
    let value = |(row, column): (usize, usize)| {
        0.3 * draw(1000 + row as u64, column) + rows[row].1.map_or(0.0, |group| draw(group, column))
    };
    Embeddings::new(words, Array2::from_shape_fn((rows.len(), dimensions), value)).unwrap()
}

/// A row for each member of each topic. Member 12 is one that the graph lacks.
fn rows(
    key: impl Fn(u64, u64) -> String,
    group: fn(u64) -> Option<u64>,
) -> Vec<(String, Option<u64>)> {
    let members = (0..=MEMBERS).flat_map(|member| (0..TOPICS).map(move |topic| (topic, member)));
    members.map(|(topic, member)| (key(topic, member), group(topic))).collect()
}

fn english(topic: u64, member: u64) -> String {
    word(EN, topic, member)
}

/// The mean cosine, in Spanish, of each even topic with the next.
fn closeness(model: &Embeddings) -> f32 {
    let spanish = |topic| word(es(), topic, 3);
    let of_pair = |pair| cosine(model, (es(), &spanish(2 * pair)), (es(), &spanish(2 * pair + 1)));
    (0..TOPICS / 2).map(of_pair).sum::<f32>() / (TOPICS / 2) as f32
}

fn assert_new_words_translate(model: &Embeddings, language: Language) {
    for topic in 0..TOPICS {
        let best = model.translate(&english(topic, MEMBERS), language, es(), 1).unwrap()[0];
        assert!((0..MEMBERS).any(|member| best.spelling == word(es(), topic, member)), "{best:?}");
    }
}

#[test]
fn vectors_of_words_or_concepts_teach_every_language() {
    let paired = |topic| Some(topic / 2);
    let words = Pretrained::words("words", EN, vectors(&rows(english, paired), 50)).unwrap();
    let ids = rows(|topic, member| format!("{topic}.{member}"), paired);
    let without = closeness(&Recipe::new(&graph(), quick()).train().unwrap().0);
    for file in [words, Pretrained::concepts("concepts", vectors(&ids, 20))] {
        let (model, report) = Recipe::new(&graph(), quick()).pretrained(&[file]).train().unwrap();
        assert!(closeness(&model) > without + 0.1, "{}, {without}", closeness(&model));
        let file = &report.pretrained[0];
        assert_eq!((file.rows, file.shared, file.trust), (156, 144, 1.0));
        assert_eq!(model.metadata().sources.last().unwrap().name, file.name);
    }
}

#[test]
fn a_file_adds_its_first_new_words_in_the_same_space() {
    let folder = tempfile::tempdir().unwrap();
    let (file, graph) = (vectors(&rows(english, Some), 50), graph());
    for (name, new_words) in [("en.vec", 12), ("en.bin", 5), ("en.lexwalk", 0)] {
        let path = folder.path().join(name);
        file.save(&path).unwrap();
        let (opened, report) = Pretrained::open_words(&path, EN, &graph, new_words).unwrap();
        let (model, _) = Recipe::new(&graph, quick()).pretrained(&[opened]).train().unwrap();
        assert_eq!((report.rows, model.ids_of(EN).count()), (156, 144 + new_words));
        if new_words == 12 {
            assert_new_words_translate(&model, EN);
        }
    }
}

#[test]
fn noise_changes_nothing() {
    let noise = Pretrained::words("noise", EN, vectors(&rows(english, |_| None), 50)).unwrap();
    let (model, report) = Recipe::new(&graph(), quick()).pretrained(&[noise]).train().unwrap();
    assert_eq!(model.matrix(), Recipe::new(&graph(), quick()).train().unwrap().0.matrix());
    assert!(report.to_string().contains("trust 0.00; it is like noise"), "{report}");
}

#[test]
fn a_file_of_other_words_or_of_another_language_is_refused() {
    let unknown = || vectors(&rows(|topic, member| word(EN, topic, 50 + member), Some), 32);
    let spanish = vectors(&rows(|topic, member| word(es(), topic, member), Some), 8);
    let refusal = |recipe: Recipe<'_>| recipe.check().unwrap_err().to_string();
    for (file, cause) in [
        (
            Pretrained::words("a.vec", EN, unknown()).unwrap(),
            "only 0 of the graph's words are in a.vec",
        ),
        (Pretrained::concepts("b.vec", unknown()), "only 0 of the graph's concepts are in b.vec"),
        (Pretrained::words("c.vec", EN, spanish).unwrap(), "look like es"),
        (Pretrained::words("d.vec", "eu".parse().unwrap(), unknown()).unwrap(), "would not use"),
    ] {
        let message = refusal(Recipe::new(&graph(), quick()).pretrained(&[file]));
        assert!(message.contains(cause), "{message}");
    }
    let message = refusal(Recipe::new(&graph(), quick()).start_from(&unknown()));
    assert!(message.contains("starting vectors, and 10 are needed"), "{message}");
}

#[test]
fn starting_vectors_leave_no_word_in_another_space_or_unlabelled_in_silence() {
    let mut rows = rows(english, Some);
    for method in ["default", "jointc-kb"] {
        let settings = Settings { method: method.parse().unwrap(), ..quick() };
        let start = vectors(&rows, 32);
        let (model, report) = Recipe::new(&graph(), settings).start_from(&start).train().unwrap();
        assert_eq!((model.languages().len(), report.unlabelled_words), (2, 0));
        assert_new_words_translate(&model, EN);
    }

    rows.extend(
        (0..TOPICS * 6).map(|at| (word(es(), at % TOPICS, at / TOPICS), Some(at % TOPICS))),
    );
    let start = vectors(&rows, 32);
    let (model, report) = Recipe::new(&graph(), quick()).start_from(&start).train().unwrap();
    assert!(
        report
            .to_string()
            .contains("12 words of the starting vectors are kept in the language und")
    );
    assert_new_words_translate(&model, Language::UNDETERMINED);
}
