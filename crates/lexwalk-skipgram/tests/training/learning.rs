use std::ops::ControlFlow;
use std::sync::Mutex;

use lexwalk_core::{Progress, WordPairs};
use lexwalk_skipgram::{Matrix, Output, Settings, SimdLevel, Trainer};

use super::{ENGLISH, Topics, quick, separation, similarity};

#[test]
fn every_level_learns_the_topics_from_short_and_long_sentences() {
    for (level, sentence) in
        SimdLevel::available().into_iter().flat_map(|level| [(level, 3), (level, 30)])
    {
        let settings = Settings { simd: Some(level), ..quick() };
        let (model, _) = Trainer::new(settings).train(&Topics::new(30, sentence)).unwrap();
        assert!(separation(&model) > 0.8, "{level:?}, {sentence}: {}", separation(&model));
    }
}

#[test]
fn wide_windows_and_many_negatives_train_at_the_default_rate() {
    for (window, negatives) in [(10, 15), (20, 20), (50, 1), (1, 100)] {
        let (model, _) = Trainer::new(Settings { window, negatives, ..quick() })
            .train(&Topics::new(20, 60))
            .unwrap();
        assert!(
            separation(&model) > 0.7,
            "window {window}, {negatives} negatives: {}",
            separation(&model)
        );
    }
}

#[test]
fn one_thread_and_one_seed_give_the_same_vectors() {
    let train =
        |seed| Trainer::new(Settings { seed, ..quick() }).train(&Topics::new(5, 6)).unwrap().0;
    assert_eq!(train(7).matrix(), train(7).matrix());
    assert_ne!(train(7).matrix(), train(8).matrix());
}

#[test]
fn far_too_many_threads_learn_as_well_as_one() {
    let train = |threads| {
        Trainer::new(Settings { threads: Some(threads), ..quick() })
            .train(&Topics::new(200, 6))
            .unwrap()
    };
    let ((alone, one), (together, many)) = (train(1), train(500));
    assert!((separation(&alone) - separation(&together)).abs() < 0.05);
    assert!((one.loss.unwrap() - many.loss.unwrap()).abs() < 0.1);
}

#[test]
fn the_loss_falls_from_that_of_chance_to_the_least_possible() {
    let seen = Mutex::new(Vec::new());
    let monitor = |progress: &Progress<'_>| {
        seen.lock().unwrap().push((progress.done, progress.total, progress.loss.unwrap()));
        ControlFlow::Continue(())
    };
    Trainer::new(quick()).monitor(&monitor).train(&Topics::new(500, 6)).unwrap();
    let seen = seen.into_inner().unwrap();
    let (done, total, last) = seen[seen.len() - 1];
    assert_eq!((done, total), (3_000_000, 3_000_000));
    // Even the first report follows some learning, so chance is measured on a run with none.
    let still = Trainer::new(Settings { learning_rate: 1e-9, ..quick() });
    let chance = still.train(&Topics::new(1, 6)).unwrap().1.loss.unwrap();
    assert!((chance - 6.0 * 2f32.ln()).abs() < 0.001, "{chance}");
    assert!((0.95 * chance..chance).contains(&seen[0].2), "{}", seen[0].2);
    // A quarter of a negative comes from the word's own topic, so the best guess there is 4 in 5.
    let least = -0.8f32.ln() - 0.25 * 0.2f32.ln();
    assert!((last - least).abs() < 0.06, "{last}");
}

#[test]
fn a_run_that_ends_at_the_loss_of_chance_says_that_it_learned_nothing() {
    for (negatives, learning_rate, is_idle) in
        [(5, 1e-6, true), (1, 1e-6, true), (15, 0.025, false)]
    {
        let trainer = Trainer::new(Settings { negatives, learning_rate, ..quick() });
        let (_, report) = trainer.train(&Topics::new(50, 6)).unwrap();
        assert_eq!(report.learned_nothing(), is_idle, "{report}");
        assert_eq!(report.to_string().contains("nothing was learned"), is_idle);
    }
}

#[test]
fn constraints_draw_words_together_in_the_chosen_matrix() {
    let mut pairs = WordPairs::new();
    for (first, second) in [("0.0", "1.0"), ("1.0", "0.0"), ("0.0", "unknown")] {
        pairs.push((ENGLISH, first), (ENGLISH, second)).unwrap();
    }
    let cosine = |constrained, output, pairs: Option<&WordPairs>| {
        let settings = Settings { constrained, output, lambda: 1.0, ..quick() };
        let (model, report) =
            Trainer::new(settings).constraints(pairs).train(&Topics::new(30, 6)).unwrap();
        assert_eq!(report.constraints, usize::from(pairs.is_some()));
        similarity(&model, "0.0", "1.0")
    };
    for (matrix, output) in [(Matrix::Word, Output::Word), (Matrix::Context, Output::Context)] {
        assert!(cosine(matrix, output, Some(&pairs)) > cosine(matrix, output, None) + 0.3);
    }
}

#[test]
fn the_default_output_is_the_sum_of_the_two_matrices() {
    let matrix = |output| {
        Trainer::new(Settings { output, ..quick() })
            .train(&Topics::new(3, 6))
            .unwrap()
            .0
            .matrix()
            .into_owned()
    };
    assert_eq!(matrix(Output::Sum), matrix(Output::Word) + matrix(Output::Context));
}

#[test]
fn rare_words_and_words_that_never_come_up_get_no_vector() {
    let mut corpus = Topics::new(3, 6);
    corpus.vocabulary.counts_mut()[0] = 4;
    corpus.vocabulary.counts_mut()[7] = 1000;
    corpus.vocabulary.add(ENGLISH, "expected", 50).unwrap();
    let (model, _) = Trainer::new(Settings { min_count: 5, ..quick() }).train(&corpus).unwrap();
    assert_eq!(model.len(), 199);
    assert_eq!(model.spelling(model.ids().next().unwrap()), "0.7");
    assert_eq!((model.find(ENGLISH, "0.0"), model.find(ENGLISH, "expected")), (None, None));
}
