use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering};

use lexwalk_core::{Progress, Vocabulary, WordPairs};
use lexwalk_skipgram::{Error, Settings, Trainer};

use super::{ENGLISH, Topics, quick};

fn error_of(settings: Settings, corpus: &Topics) -> Error {
    Trainer::new(settings).train(corpus).unwrap_err()
}

#[test]
fn each_bad_setting_is_named_with_its_value() {
    for (settings, named) in [
        (Settings { dimensions: 0, ..quick() }, "dimensions is 0"),
        (Settings { dimensions: usize::MAX, ..quick() }, "dimensions is 1844"),
        (Settings { window: 0, ..quick() }, "window is 0"),
        (Settings { negatives: 101, ..quick() }, "negatives is 101"),
        (Settings { noise_power: f64::NAN, ..quick() }, "noise_power is NaN"),
        (Settings { subsample: -1.0, ..quick() }, "subsample is -1"),
        (Settings { learning_rate: 0.0, ..quick() }, "learning_rate is 0"),
        (Settings { learning_rate: f32::NAN, ..quick() }, "learning_rate is NaN"),
        (Settings { lambda: f32::NAN, ..quick() }, "lambda is NaN"),
        (Settings { lambda: 100.0, ..quick() }, "lambda is 100"),
        (Settings { epochs: 0, ..quick() }, "epochs is 0"),
        (Settings { threads: Some(0), ..quick() }, "threads is 0"),
        (Settings { min_count: 1000, ..quick() }, "min_count = 1000"),
    ] {
        let message = error_of(settings, &Topics::new(1, 6)).to_string();
        assert!(message.contains(named), "{message}");
    }
}

#[test]
fn settings_are_checked_when_deserialised() {
    assert_eq!(
        serde_json::from_str::<Settings>(&serde_json::to_string(&quick()).unwrap()).unwrap(),
        quick()
    );
    for json in [r#"{"window": 0}"#, r#"{"widow": 3}"#] {
        assert!(serde_json::from_str::<Settings>(json).is_err());
    }
}

#[test]
fn divergence_stops_the_run_early_and_names_the_rate() {
    for learning_rate in [0.5, 1.0] {
        let done = AtomicU64::new(0);
        let monitor = |progress: &Progress<'_>| {
            done.store(progress.done, Ordering::Relaxed);
            ControlFlow::Continue(())
        };
        let error = Trainer::new(Settings { learning_rate, ..quick() })
            .monitor(&monitor)
            .train(&Topics::new(10_000, 30))
            .unwrap_err();
        assert!(
            error.to_string().contains(&format!("learning_rate from {learning_rate}")),
            "{error}"
        );
        assert!(done.into_inner() < 600_000);
    }
}

#[test]
fn a_corpus_with_nothing_to_learn_from_is_an_error() {
    assert!(matches!(error_of(quick(), &Topics::new(2, 1)), Error::NoContexts));
    assert!(matches!(error_of(quick(), &Topics::new(0, 6)), Error::NoWords { .. }));
}

#[test]
fn a_corpus_with_ids_outside_its_vocabulary_is_an_error() {
    let mut corpus = Topics { vocabulary: Vocabulary::new(), ..Topics::new(1, 6) };
    corpus.vocabulary.add(ENGLISH, "only", 1).unwrap();
    assert!(error_of(quick(), &corpus).to_string().contains("word id"));
}

#[test]
fn constraints_in_another_language_are_an_error() {
    let (mut pairs, spanish) = (WordPairs::new(), "es".parse().unwrap());
    pairs.push((spanish, "0.0"), (spanish, "1.0")).unwrap();
    let error = Trainer::new(quick()).constraints(&pairs).train(&Topics::new(1, 6)).unwrap_err();
    assert!(matches!(error, Error::NoConstraints { pairs: 1 }));
}
