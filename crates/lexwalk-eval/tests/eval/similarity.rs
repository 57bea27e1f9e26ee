use lexwalk_core::Language;
use lexwalk_eval::{Bootstrap, Lookup, Over, SimilaritySet};
use lexwalk_vectors::Embeddings;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::{languages, model, read, read_in};

fn small_model() -> Embeddings {
    model(&[("en/dog", 0.0), ("es/perro", 10.0), ("es/gato", 60.0), ("es/sol", 90.0)])
}

#[test]
fn pairs_with_no_answer_get_the_median_whatever_their_rating() {
    let model = small_model();
    for (rating, expected) in [(6, 3.0 / 10_f64.sqrt()), (10, 2.0 / 10_f64.sqrt())] {
        let set =
            read(&format!("dog perro 9\ndog gato 5\ndog sol 1\nxqzj sol {rating}\n")).unwrap();
        let scores = set.predict(&model, Lookup::Guess).unwrap().scores();
        assert_eq!((scores.pairs, scores.covered, scores.exact), (4, 3, 3));
        assert_eq!((scores.spearman, scores.spearman_exact), (Some(1.0), Some(1.0)));
        assert!((scores.neutral.unwrap() - 0.5).abs() < 1e-6);
        assert!((scores.spearman_all.unwrap() - expected).abs() < 1e-12, "{scores:?}");
    }
}

#[test]
fn no_coverage_is_undefined_and_a_missing_language_is_an_error() {
    let set = read("xqzj sol 1\nqqqx sol 2\n").unwrap();
    let predictions = set.predict(&small_model(), Lookup::Exact).unwrap();
    let scores = predictions.scores();
    assert_eq!((scores.covered, scores.spearman, scores.spearman_all), (0, None, None));
    assert_eq!(predictions.interval(Over::All, &Bootstrap::default()), None);
    let set = read_in("dog cane 1\n", [Language::ENGLISH, "it".parse().unwrap()]).unwrap();
    assert!(set.predict(&small_model(), Lookup::Guess).unwrap_err().to_string().contains("is it,"));
}

/// A set whose ratings fall with the row.
fn long_set(rows: usize) -> SimilaritySet {
    let mut set = SimilaritySet::new(languages());
    (0..rows).for_each(|row| set.push(["origin", &format!("w{row}")], -(row as f64)).unwrap());
    set
}

/// A model of the long set's first rows, with angles that are off by up to `noise` degrees.
fn noisy_model(rows: usize, noise: f32, seed: u64) -> Embeddings {
    let mut random = Pcg64Mcg::seed_from_u64(seed);
    let mut angle = |row| 60.0 * row as f32 / rows as f32 + random.random_range(0.0..noise);
    let mut words: Vec<_> = (0..rows).map(|row| (format!("es/w{row}"), angle(row))).collect();
    words.push(("en/origin".to_owned(), 0.0));
    model(&words)
}

#[test]
fn an_interval_is_as_wide_as_the_spread_of_fresh_samples() {
    let set = long_set(300);
    let predict = |seed| set.predict(&noisy_model(300, 100.0, seed), Lookup::Exact).unwrap();
    let mut fresh: Vec<f64> =
        (0..200).map(|seed| predict(seed).scores().spearman.unwrap()).collect();
    fresh.sort_by(f64::total_cmp);
    let interval = predict(0).interval(Over::Covered, &Bootstrap::default()).unwrap();
    let ratio = (interval.high - interval.low) / (fresh[194] - fresh[5]);
    assert!((0.8..1.3).contains(&ratio), "{ratio}");
    assert!((interval.low..interval.high).contains(&predict(0).scores().spearman.unwrap()));
    let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
    assert_eq!(
        pool.install(|| predict(0).interval(Over::Covered, &Bootstrap::default())),
        Some(interval)
    );
}

#[test]
fn the_paired_test_tells_a_better_model_from_an_equal_one() {
    let (set, bootstrap) = (long_set(200), Bootstrap::new(400, 0.95, 1).unwrap());
    let predict =
        |rows, noise, seed| set.predict(&noisy_model(rows, noise, seed), Lookup::Exact).unwrap();
    let (good, poor) = (predict(200, 20.0, 1), predict(150, 100.0, 2));
    let comparison = good.compare(&poor, &bootstrap).unwrap().unwrap();
    assert_eq!(comparison.shared, 150);
    assert!(comparison.interval.low > 0.0 && comparison.p_value < 0.01, "{comparison:?}");
    assert_eq!(good.compare(&good, &bootstrap).unwrap().unwrap().p_value, 1.0);
    let false_alarms = (0..60).filter(|seed| {
        let comparison =
            predict(200, 80.0, 2 * seed).compare(&predict(200, 80.0, 2 * seed + 1), &bootstrap);
        comparison.unwrap().unwrap().p_value < 0.05
    });
    assert!(false_alarms.count() <= 8);
    let other = long_set(3);
    assert!(
        good.compare(&other.predict(&small_model(), Lookup::Exact).unwrap(), &bootstrap).is_err()
    );
}

#[test]
fn bootstrap_settings_are_checked_on_every_way_in() {
    assert!(Bootstrap::new(0, 0.95, 1).is_err());
    assert!(Bootstrap::new(1000, f64::NAN, 1).is_err());
    let json = serde_json::to_string(&Bootstrap::default()).unwrap();
    assert_eq!(serde_json::from_str::<Bootstrap>(&json).unwrap(), Bootstrap::default());
    assert!(serde_json::from_str::<Bootstrap>(&json.replace("0.95", "95")).is_err());
}
