use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};

use lexwalk_core::io::Table;
use lexwalk_core::{Progress, Silent};
use lexwalk_eval::SimilaritySet;
use lexwalk_text::TextReader;
use lexwalk_wordnet::GraphBuilder;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

const CONCEPTS: usize = 40;

fn languages() -> [Language; 2] {
    [Language::ENGLISH, "es".parse().unwrap()]
}

/// A word of letters alone, so that it is one token in text.
fn word(language: Language, concept: usize) -> String {
    let letter = |digit: usize| char::from(b'a' + digit as u8);
    format!("{language}{}{}", letter(concept / 10), letter(concept % 10))
}

/// A ring of concepts, each linked to the one `stride` further on.
fn graph(stride: usize) -> Graph {
    let mut builder = GraphBuilder::new();
    let concepts: Vec<_> =
        (0..CONCEPTS).map(|number| builder.concept(&number.to_string()).unwrap()).collect();
    for (number, &concept) in concepts.iter().enumerate() {
        builder.edge(concept, concepts[(number + stride) % CONCEPTS], "related").unwrap();
        for language in languages() {
            builder.word(concept, language, &word(language, number)).unwrap();
        }
    }
    builder.build().unwrap()
}

fn texts(length: usize) -> Texts {
    let mut texts = Texts::new();
    for language in languages() {
        let sentence = |start| {
            (start..start + length)
                .map(|at| word(language, at % CONCEPTS))
                .collect::<Vec<_>>()
                .join(" ")
        };
        // joint-txt needs some spellings that the languages share.
        let sentences = (0..200).map(sentence).chain(["lima oslo ".repeat(5)]);
        let text = TextReader::new().sentences(sentences.map(|sentence| (language, sentence)));
        texts.insert("ring", text.unwrap()).unwrap();
    }
    texts
}

/// Sets that rate words by their distance on the ring, and have one pair that nothing covers.
fn sets(names: &[&str], listed_as: [Language; 2], top_rating: f64) -> Sets {
    let ([english, spanish], mut set, mut sets) =
        (languages(), SimilaritySet::new(listed_as), Sets::default());
    for start in 0..19 {
        let words = [word(english, start), word(spanish, start + start % 5)];
        set.push([&words[0], &words[1]], top_rating - (start % 5) as f64).unwrap();
    }
    set.push(["enaas", "esaa"], 1.0).unwrap();
    names.iter().for_each(|name| sets.push(name, set.clone()).unwrap());
    sets
}

fn settings() -> Settings {
    Settings { tokens: Some(20_000), dimensions: 8, threads: Some(1), ..Settings::new(languages()) }
}

fn all_methods() -> Vec<Method> {
    Method::of_the_paper().collect()
}

fn written(
    tables: &Tables,
    write: fn(&Tables, &mut dyn std::io::Write) -> std::io::Result<()>,
) -> String {
    let mut bytes = Vec::new();
    write(tables, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

#[test]
fn the_tables_set_our_figures_beside_the_published_ones() {
    let (graph, folder) = (graph(1), tempfile::tempdir().unwrap());
    let sets = sets(&["WS", "rg", "=1+1|<script>\"\n"], languages(), 5.0);
    let experiment = Experiment::new(&graph, &texts(5), &sets, settings(), &all_methods()).unwrap();
    let tables = experiment.run(folder.path(), &Silent, &mut |_| ()).unwrap();
    let csv = written(&tables, Tables::write_csv);
    let records: Vec<(u8, String, String, f64)> = csv::Reader::from_reader(csv.as_bytes())
        .deserialize()
        .map(|record| record.unwrap())
        .collect();
    let figure = |table, row: &str, column: &str| {
        records
            .iter()
            .find(|record| (record.0, &*record.1, &*record.2) == (table, row, column))
            .map(|record| record.3)
    };
    for (table, row, column, expected) in [
        (2, "es", "words", 40.0),
        (2, "es", "words (paper)", 53_039.0),
        (3, "en-es", "total", 40.0),
        (5, "en-es WS", "joint-txt (paper)", 59.0),
        (6, "en-es rg", "jointc-kb (paper)", 79.7),
        (6, "en-es =1+1|<script>\"\n", "map-kb coverage", 95.0),
        (7, "es in en-es", "text (paper)", 283.0),
        (7, "es in en-es", "walks", 0.005),
        (9, "jointc-kb", "sets", 2.0),
        (9, "jointc-kb", "all (paper)", 72.2),
        (9, "jointc-kb", "similarity (paper)", 79.7),
        (9, "jointc-hyb", "wins (paper)", 2.0),
        (10, "mean", "NASARI (paper)", 67.9),
    ] {
        assert_eq!(figure(table, row, column), Some(expected), "{table} {row} {column}");
    }
    assert!(figure(6, "en-es WS", "jointc-kb").unwrap() > 80.0);
    assert_eq!(figure(9, "jointc-kb", "all"), figure(6, "en-es WS", "jointc-kb"));
    assert!(records.iter().all(|record| record.1.starts_with(char::is_alphabetic)));
    let markdown = written(&tables, Tables::write_markdown);
    assert_eq!(markdown.matches("### Table").count(), 8);
    assert!(markdown.contains(r#"| en-es \=1\+1\|&lt;script\>\"  | 20 |"#), "{markdown}");
}

#[test]
fn an_interrupted_run_goes_on_after_its_last_model() {
    let (graph, sets) = (graph(1), sets(&["WS"], languages(), 5.0));
    let experiment =
        Experiment::new(&graph, &Texts::new(), &sets, settings(), &all_methods()).unwrap();
    let (folder, other_folder) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let stop = AtomicBool::new(false);
    let monitor = |_: &Progress<'_>| {
        if stop.load(Ordering::Relaxed) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };
    assert!(
        experiment
            .run(folder.path(), &monitor, &mut |_| stop.store(true, Ordering::Relaxed))
            .is_err()
    );
    let mut saved = Vec::new();
    let resumed = experiment
        .run(folder.path(), &Silent, &mut |outcome| saved.push(outcome.was_saved))
        .unwrap();
    assert_eq!(saved, [true, false, false]);
    let whole = experiment.run(other_folder.path(), &Silent, &mut |_| ()).unwrap();
    assert_eq!(written(&resumed, Tables::write_markdown), written(&whole, Tables::write_markdown));
}

#[test]
fn outcomes_of_other_inputs_or_settings_are_not_taken_up() {
    let folder = tempfile::tempdir().unwrap();
    let was_saved = |stride, length, top_rating, settings| {
        let (graph, sets, mut saved) =
            (graph(stride), sets(&["WS"], languages(), top_rating), false);
        let methods = [Method::Joint(Material::Hybrid)];
        let experiment =
            Experiment::new(&graph, &texts(length), &sets, settings, &methods).unwrap();
        experiment.run(folder.path(), &Silent, &mut |outcome| saved = outcome.was_saved).unwrap();
        saved
    };
    assert!(!was_saved(1, 5, 5.0, settings()));
    assert!(was_saved(1, 5, 5.0, Settings { threads: Some(2), ..settings() }));
    assert!(!was_saved(3, 5, 5.0, settings()));
    assert!(!was_saved(1, 6, 5.0, settings()));
    assert!(!was_saved(1, 5, 6.0, settings()));
    assert!(!was_saved(1, 5, 5.0, Settings { seed: 2, ..settings() }));
    for file in std::fs::read_dir(folder.path()).unwrap() {
        std::fs::write(file.unwrap().path(), "{").unwrap();
    }
    assert!(!was_saved(1, 5, 5.0, settings()));
}

#[test]
fn bad_inputs_fail_before_any_training() {
    let ([english, spanish], graph) = (languages(), graph(1));
    let refusal = |listed_as, texts: Texts, settings, methods: &[Method]| {
        Experiment::new(&graph, &texts, &sets(&["WS"], listed_as, 5.0), settings, methods)
            .unwrap_err()
            .to_string()
    };
    let (all, none) = (all_methods(), Texts::new);
    assert!(refusal([spanish, english], none(), settings(), &all).contains("look like en-es"));
    assert!(refusal([english, "it".parse().unwrap()], none(), settings(), &all).contains("is it,"));
    assert!(
        refusal(languages(), texts(5).only(&[english]), settings(), &all)
            .contains("a text is in en")
    );
    assert!(
        refusal(languages(), none(), Settings { scale: f64::NAN, ..settings() }, &all)
            .contains("NaN")
    );
    assert!(refusal(languages(), none(), settings(), &all[..1]).contains("need text"));
    assert!(refusal(languages(), none(), settings(), &[Method::Default]).contains("paper's nine"));
}

fn read_list(text: &str) -> lexwalk_core::Result<Sets> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.txt"), "dog perro 1\n").unwrap();
    Sets::read(Table::new(text.as_bytes(), Path::new("list.csv"))?, folder.path())
}

#[test]
fn the_list_of_sets_is_read_by_its_header_and_errors_name_the_line() {
    for text in ["WS,en,es,a.txt", "Path;Language 2;Language 1;Name\na.txt;SPA;en;WS"] {
        assert_eq!(read_list(text).unwrap().pairs(), [languages()]);
    }
    for (row, cause) in [
        ("SL,en,es,b.txt", "b.txt"),
        ("ws,es,en,a.txt", "only once"),
        ("SL,en,en,a.txt", "two languages"),
        ("SL,en,es", "a path"),
    ] {
        let message = read_list(&format!("WS,en,es,a.txt\n{row}")).unwrap_err().to_string();
        assert!(message.starts_with("list.csv, line 2") && message.contains(cause), "{message}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(6), cases: 64, ..ProptestConfig::default() })]

    #[test]
    fn a_mangled_list_never_panics(text in "((WS|en|es|a\\.txt|name|path|\")?[,,,;\n]){0,12}") {
        let _ = read_list(&text);
    }
}
