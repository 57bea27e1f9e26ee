//! Tests of lexwalk-mapping through its public interface.

mod matrices;
mod methods;
mod saving;

use lexwalk_core::{Language, Silent, Vocabulary, WordPairs};
use lexwalk_mapping::{Mapping, Side, Steps, normalise_rows};
use lexwalk_vectors::Embeddings;
use ndarray::{Array2, ArrayView2, s};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(5), cases, ..ProptestConfig::default() }
}

fn language(code: &str) -> Language {
    code.parse().unwrap()
}

fn gaussian(rows: usize, columns: usize, seed: u64) -> Array2<f32> {
    let mut random = Pcg64Mcg::seed_from_u64(seed);
    Array2::from_shape_simple_fn((rows, columns), || random.sample(rand_distr::StandardNormal))
}

/// A random orthogonal matrix, as a product of reflections.
fn rotation(dimensions: usize, seed: u64) -> Array2<f32> {
    let mut normals = gaussian(dimensions, dimensions, !seed);
    normalise_rows(&mut normals);
    (0..dimensions).fold(Array2::eye(dimensions), |product, row| {
        let normal = normals.slice(s![row..=row, ..]);
        &product - &(2.0 * product.dot(&normal.t()).dot(&normal))
    })
}

/// `vectors` rotated, with noise.
fn disguised(vectors: &Array2<f32>, noise: f32, seed: u64) -> Array2<f32> {
    let (rows, dimensions) = vectors.dim();
    (vectors + noise * gaussian(rows, dimensions, seed ^ 0xface)).dot(&rotation(dimensions, seed))
}

/// A model whose words are `w0`, `w1` and so on.
fn model(code: &str, vectors: Array2<f32>) -> Embeddings {
    let mut vocabulary = Vocabulary::new();
    for row in 0..vectors.nrows() {
        vocabulary.add(language(code), &format!("w{row}"), 7).unwrap();
    }
    Embeddings::new(vocabulary, vectors).unwrap()
}

fn side(model: &Embeddings) -> Side<'_> {
    Side::new(model, model.languages()[0]).unwrap()
}

fn dictionary(from: &str, to: &str, pairs: usize) -> WordPairs {
    let mut dictionary = WordPairs::new();
    for word in (0..pairs).map(|row| format!("w{row}")) {
        dictionary.push((language(from), &word), (language(to), &word)).unwrap();
    }
    dictionary
}

fn fit(
    source: &Embeddings,
    target: &Embeddings,
    pairs: usize,
    steps: impl Into<Steps>,
) -> lexwalk_core::Result<Mapping> {
    Mapping::fit(side(source), side(target), &dictionary("es", "en", pairs), steps, &Silent)
}

fn distance(first: ArrayView2<f32>, second: ArrayView2<f32>) -> f32 {
    assert!(first.iter().chain(second).all(|value| value.is_finite()));
    (&first - &second).fold(0.0, |most, difference| difference.abs().max(most))
}

/// The share of rows whose nearest row on the other side is the one with their number.
fn accuracy(mut source: Array2<f32>, mut target: Array2<f32>) -> f64 {
    normalise_rows(&mut source);
    normalise_rows(&mut target);
    let cosines = source.dot(&target.t());
    let hits = cosines.outer_iter().enumerate().filter(|(own, row)| {
        row.iter().filter(|&&other| other < row[*own]).count() == row.len() - 1
    });
    hits.count() as f64 / source.nrows() as f64
}

fn mapped_accuracy(mapping: &Mapping, source: &Embeddings, target: &Embeddings) -> f64 {
    accuracy(
        mapping.apply_source(source.matrix().view()).unwrap(),
        mapping.apply_target(target.matrix().view()).unwrap(),
    )
}
