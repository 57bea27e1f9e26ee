use lexwalk_mapping::{
    centre_columns, fit_orthogonal, fit_ridge, multiply, normalise_rows, principal_components,
};
use ndarray::{Array1, Array2, Axis, array, s};
use proptest::prelude::*;

use crate::{cases, disguised, distance, gaussian, rotation};

proptest! {
    #![proptest_config(cases(24))]

    #[test]
    fn a_planted_rotation_is_recovered(dimensions in 1..40usize, noise in prop_oneof![Just(0.0f32), 0.0..0.3f32], seed: u64) {
        let source = gaussian(2500, dimensions, seed);
        let found = fit_orthogonal(source.view(), disguised(&source, noise, seed).view()).unwrap();
        prop_assert!(distance(found.view(), rotation(dimensions, seed).view()) < 1e-4 + noise / 10.0);
        prop_assert!(distance(found.t().dot(&found).view(), Array2::eye(dimensions).view()) < 1e-5);
    }

    #[test]
    fn a_ridge_fit_solves_its_normal_equations(rows in 1..80usize, from in 1..30usize, to in 1..30usize, ridge in 0.01..2.0f32, seed: u64) {
        let (source, target) = (gaussian(rows, from, seed), gaussian(rows, to, !seed));
        let found = fit_ridge(source.view(), target.view(), ridge.into()).unwrap();
        let gram = source.t().dot(&source);
        let left = gram.dot(&found) + ridge * gram.diag().mean().unwrap() * &found;
        prop_assert!(distance(left.view(), source.t().dot(&target).view()) < 1e-2);
    }
}

#[test]
fn least_squares_recovers_any_linear_map_in_any_layout() {
    let (columns, planted) = (gaussian(20, 1500, 1), gaussian(20, 7, 2));
    let target = multiply(columns.t(), planted.view()).unwrap();
    assert!(distance(target.view(), columns.t().dot(&planted).view()) < 1e-4);
    assert!(
        distance(fit_ridge(columns.t(), target.view(), 0.0).unwrap().view(), planted.view()) < 1e-4
    );
}

#[test]
fn principal_components_are_the_widest_directions() {
    let spreads = Array1::from_iter((0..12).map(|axis| 0.5_f32.powi(axis)));
    let mut planted = gaussian(5000, 12, 3) * &spreads;
    centre_columns(&mut planted);
    let reduced = principal_components((planted.dot(&rotation(12, 4)) + 100.0).view(), 3).unwrap();
    let signs = (&reduced * &planted.slice(s![.., ..3])).sum_axis(Axis(0)).mapv(f32::signum);
    assert!(distance((reduced * signs).view(), planted.slice(s![.., ..3])) < 0.1);
}

#[test]
fn few_long_rows_have_the_components_that_the_same_rows_repeated_have() {
    let wide = gaussian(6, 20, 5) + 3.0;
    let tall = ndarray::concatenate(Axis(0), &[wide.view(); 4]).unwrap();
    for dimensions in [2, 6, 20] {
        let found = principal_components(wide.view(), dimensions).unwrap();
        let expected = principal_components(tall.view(), dimensions).unwrap();
        let expected = expected.slice(s![..6, ..]);
        let signs = (&found * &expected).sum_axis(Axis(0)).mapv(f32::signum);
        assert!(distance((found * signs).view(), expected) < 5e-3, "{dimensions}");
    }
}

#[test]
fn rows_of_any_size_get_unit_length() {
    let mut rows = array![[3e30, 4e30], [3e-30, 4e-30], [3.0, 4.0], [0.0, 0.0]];
    normalise_rows(&mut rows);
    assert!(
        distance(rows.view(), array![[0.6, 0.8], [0.6, 0.8], [0.6, 0.8], [0.0, 0.0]].view()) < 1e-6
    );
}

#[test]
fn unusable_matrices_are_errors() {
    let (good, broken) = (gaussian(5, 3, 1), Array2::from_elem((5, 3), f32::NAN));
    for other in [gaussian(4, 3, 1), gaussian(5, 2, 1), broken.clone()] {
        assert!(fit_orthogonal(good.view(), other.view()).is_err());
    }
    assert!(fit_ridge(good.view(), broken.view(), 0.0).is_err());
    assert!(fit_ridge(good.view(), good.view(), f64::NAN).is_err());
    assert!(multiply(good.view(), good.view()).is_err());
    for (rows, dimensions) in [(&good, 0), (&good, 4), (&broken, 1)] {
        assert!(principal_components(rows.view(), dimensions).is_err());
    }
}
