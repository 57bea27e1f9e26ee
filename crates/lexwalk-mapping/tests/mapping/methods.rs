use std::ops::ControlFlow;

use lexwalk_core::{Error, Progress, Silent, WordPairs};
use lexwalk_mapping::*;
use ndarray::{Array1, Array2, s};
use proptest::prelude::*;

use crate::*;

proptest! {
    #![proptest_config(cases(4))]

    #[test]
    fn every_method_translates_unseen_words(seed: u64, fixed_target: bool) {
        let vectors = gaussian(400, 24, seed) + 1.0;
        let (source, target) = (model("es", disguised(&vectors, 0.15, seed)), model("en", vectors));
        for method in Method::ALL {
            let mut steps = Steps::from(method);
            steps.fixed_target = fixed_target;
            let mapping = fit(&source, &target, 120, steps).unwrap();
            prop_assert!(mapped_accuracy(&mapping, &source, &target) > 0.98, "{method}");
        }
    }

    #[test]
    fn self_learning_recovers_a_rotation_from_25_pairs(seed: u64) {
        let vectors = gaussian(1000, 80, seed);
        let (source, target) = (model("es", disguised(&vectors, 0.4, seed)), model("en", vectors));
        let seed_rows = [&source, &target].map(|model| model.matrix().slice(s![..25, ..]).to_owned());
        let once = fit_orthogonal(seed_rows[0].view(), seed_rows[1].view()).unwrap();
        prop_assert!(accuracy(source.matrix().dot(&once), target.matrix().to_owned()) < 0.5);
        let mapping = fit(&source, &target, 25, Method::SelfLearning).unwrap();
        prop_assert!(mapped_accuracy(&mapping, &source, &target) > 0.99);
        prop_assert!((2..50).contains(&mapping.report().rounds));
    }
}

#[test]
fn the_papers_baseline_normalises_whole_vocabularies_and_rotates_the_source() {
    let (source, target) =
        (model("es", gaussian(90, 6, 1) + 2.0), model("en", gaussian(70, 6, 2) - 1.0));
    let [x, z] = [&source, &target].map(|model| {
        let mut rows = model.matrix().to_owned();
        normalise_rows(&mut rows);
        &rows - &rows.mean_axis(ndarray::Axis(0)).unwrap()
    });
    let rotation = fit_orthogonal(x.slice(s![..30, ..]), z.slice(s![..30, ..])).unwrap();
    let mapping = fit(&source, &target, 30, Method::Paper).unwrap();
    assert!(
        distance(mapping.map_source(&source).unwrap().matrix().view(), x.dot(&rotation).view())
            < 1e-4
    );
    assert!(distance(mapping.map_target(&target).unwrap().matrix().view(), z.view()) < 1e-6);
}

#[test]
fn multi_step_marks_down_directions_that_do_not_translate() {
    let vectors = gaussian(600, 20, 1);
    let noise = gaussian(600, 20, 2)
        * Array1::from_iter((0..20).map(|axis| if axis < 10 { 0.1 } else { 3.0 }));
    let source = model("es", disguised(&(&vectors + &noise), 0.0, 3));
    let target = model("en", &vectors + &noise.slice(s![..;-1, ..]));
    let score =
        |method| mapped_accuracy(&fit(&source, &target, 400, method).unwrap(), &source, &target);
    assert!(score(Method::MultiStep) > score(Method::Paper) + 0.1);
}

#[test]
fn too_few_pairs_and_other_dimensions_are_named() {
    let (source, target) = (model("es", gaussian(9, 12, 1)), model("en", gaussian(50, 12, 2)));
    for method in Method::ALL {
        let message = fit(&source, &target, 40, method).unwrap_err().to_string();
        assert!(message.contains("9 of 40 from es to en"), "{message}");
    }
    let message =
        fit(&model("es", gaussian(50, 8, 1)), &target, 40, Method::Paper).unwrap_err().to_string();
    assert!(message.contains("dimensions is 12, but must be 8"), "{message}");
    assert!(Side::new(&source, language("it")).is_err());
    assert!("rotation".parse::<Method>().unwrap_err().to_string().contains("procrustes"));
    assert_eq!("Least_Squares".parse::<Method>().unwrap(), Method::LeastSquares);
}

#[test]
fn dependent_pairs_give_a_finite_mapping_that_fits_them() {
    let flat = gaussian(60, 8, 1).dot(&gaussian(8, 20, 2));
    let (source, target) = (model("es", disguised(&flat, 0.0, 3)), model("en", flat));
    let zeros = model("es", Array2::zeros((60, 20)));
    for method in Method::ALL {
        assert_eq!(
            mapped_accuracy(&fit(&source, &target, 60, method).unwrap(), &source, &target),
            1.0,
            "{method}"
        );
        assert!(fit(&zeros, &target, 60, method).unwrap().map_source(&zeros).is_ok(), "{method}");
    }
}

#[test]
fn further_languages_meet_on_a_pivot_that_does_not_move() {
    let vectors = gaussian(300, 16, 1) + 0.5;
    let [spanish, italian] =
        [("es", 2), ("it", 3)].map(|(code, seed)| model(code, disguised(&vectors, 0.05, seed)));
    let english = model("en", vectors.clone());
    let mut pairs = dictionary("es", "en", 80);
    pairs.extend(&dictionary("en", "it", 80)).unwrap();
    for method in Method::ALL {
        let all = align(&[side(&spanish), side(&italian)], side(&english), &pairs, method, &Silent)
            .unwrap();
        let rows =
            |start: usize| all.embeddings.matrix().slice(s![start..start + 300, ..]).to_owned();
        assert!(accuracy(rows(300), rows(600)) > 0.99, "{method}");

        let two =
            align(&[side(&spanish)], side(&english), &pairs, method, &Silent).unwrap().embeddings;
        let mut steps = Steps::from(method);
        steps.fixed_target = true;
        let three =
            align(&[side(&italian)], side(&two), &pairs, steps, &Silent).unwrap().embeddings;
        assert_eq!(three.languages(), ["en", "es", "it"].map(language));
        assert_eq!(three.matrix().slice(s![..600, ..]), two.matrix());
        assert!(
            three.similarity((language("es"), "w200"), (language("it"), "w200")).unwrap() > 0.98,
            "{method}"
        );
    }
}

#[test]
fn joining_keeps_counts_and_forms_and_refuses_a_repeated_language() {
    let (bare, mut english) = (model("und", gaussian(30, 4, 1)), model("en", gaussian(30, 4, 2)));
    let mut forms = WordPairs::new();
    forms.push((language("en"), "zzyzx"), (language("en"), "w3")).unwrap();
    english.set_forms(&forms);
    let source = Side::new(&bare, language("es")).unwrap();
    let seed = identical_words(source, side(&english)).unwrap();
    let mapping = Mapping::fit(source, side(&english), &seed, Method::Paper, &Silent).unwrap();
    let joined =
        join(&[mapping.map_target(&english).unwrap(), mapping.map_source(&bare).unwrap()]).unwrap();
    assert_eq!(
        (joined.languages(), joined.counts()),
        (&["en", "es"].map(language)[..], &[7; 60][..])
    );
    assert_eq!(joined.lookup(language("en"), "zzyzx").unwrap().rows, [lexwalk_core::WordId(3)]);
    assert!(join(&[joined, english.clone()]).is_err());
    assert!(join(&[english, model("it", gaussian(3, 5, 1))]).is_err());
    assert!(join(&[]).is_err());
}

#[test]
fn a_fit_is_the_same_on_any_number_of_threads_and_can_be_cancelled() {
    let (source, target) = (model("es", gaussian(9000, 8, 1)), model("en", gaussian(9000, 8, 2)));
    let on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| fit(&source, &target, 9000, Method::MultiStep).unwrap())
    };
    assert_eq!(on(1), on(5));
    let stop = |progress: &Progress<'_>| match progress.stage {
        "self-learning" => ControlFlow::Break(()),
        _ => ControlFlow::Continue(()),
    };
    let result = Mapping::fit(
        side(&source),
        side(&target),
        &dictionary("es", "en", 30),
        Method::SelfLearning,
        &stop,
    );
    assert!(matches!(result, Err(Error::Cancelled)));
}
