//! Pearson's and Spearman's correlations.

/// Pearson's correlation, from -1 to 1.
///
/// It is undefined if either side is constant or not finite, or if their lengths differ.
pub fn pearson(first: &[f64], second: &[f64]) -> Option<f64> {
    are_comparable(first, second).then(|| weighted_pearson(first, second, &vec![1; first.len()]))?
}

/// Spearman's correlation, from -1 to 1. Tied values share the mean of their ranks.
///
/// It is undefined if either side is constant or not finite, or if their lengths differ.
pub fn spearman(first: &[f64], second: &[f64]) -> Option<f64> {
    let once = vec![1; first.len()];
    let ranks = |values| Order::of(values).ranks(&once);
    are_comparable(first, second).then(|| weighted_pearson(&ranks(first), &ranks(second), &once))?
}

fn are_comparable(first: &[f64], second: &[f64]) -> bool {
    first.len() == second.len() && first.iter().chain(second).all(|value| value.is_finite())
}

/// Values sorted once, so that each resample of them is ranked in linear time.
pub(crate) struct Order(Vec<(f64, usize)>);

impl Order {
    pub(crate) fn of(values: &[f64]) -> Self {
        let mut sorted: Vec<_> = values.iter().copied().zip(0..).collect();
        sorted.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        Self(sorted)
    }

    /// The rank of each value in a sample that holds it `copies` times.
    pub(crate) fn ranks(&self, copies: &[u32]) -> Vec<f64> {
        let (mut ranks, mut below) = (vec![0.0; self.0.len()], 0.0);
        for tie in self.0.chunk_by(|a, b| a.0 == b.0) {
            let size: f64 = tie.iter().map(|&(_, index)| f64::from(copies[index])).sum();
            for &(_, index) in tie {
                ranks[index] = below + (size + 1.0) / 2.0;
            }
            below += size;
        }
        ranks
    }
}

/// Pearson's correlation in a sample that holds each pair of values `copies` times.
pub(crate) fn weighted_pearson(first: &[f64], second: &[f64], copies: &[u32]) -> Option<f64> {
    let (first, second) = (deviations(first, copies)?, deviations(second, copies)?);
    let (mut product, mut first_square, mut second_square) = (0.0, 0.0, 0.0);
    for ((x, y), &copies) in first.zip(second).zip(copies) {
        let weight = f64::from(copies);
        product += weight * x * y;
        first_square += weight * x * x;
        second_square += weight * y * y;
    }
    let correlation = product / (first_square * second_square).sqrt();
    correlation.is_finite().then(|| correlation.clamp(-1.0, 1.0))
}

/// Each value's distance from the mean, on a scale whose squares neither overflow nor vanish.
fn deviations<'a>(
    values: &'a [f64],
    copies: &[u32],
) -> Option<impl Iterator<Item = f64> + use<'a>> {
    // Measured from one of the values, a constant side is exactly zero, whatever the rounding.
    let origin = values[copies.iter().position(|&copies| copies > 0)?];
    let scale = 1.0 / values.iter().fold(0.0, |most: f64, value| most.max((value - origin).abs()));
    let scaled = values.iter().map(move |value| (value - origin) * scale);
    let weights = copies.iter().map(|&copies| f64::from(copies));
    let total: f64 =
        scaled.clone().zip(weights.clone()).map(|(value, weight)| value * weight).sum();
    let mean = total / weights.sum::<f64>();
    Some(scaled.map(move |value| value - mean))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn ties_share_their_ranks() {
        let (first, second) = ([1., 0., 4., 1., 0., 3., 0.], [4., 0., 3., 3., 3., 1., 1.]);
        assert!((spearman(&first, &second).unwrap() - 6.0 / 17.0).abs() < 1e-15);
        assert_eq!(spearman(&[-0.0, 0.0, 1.0], &[2.0, 2.0, 3.0]), Some(1.0));
    }

    #[test]
    fn pearson_holds_at_any_scale() {
        for scale in [1.0, 1e-200, 1e200] {
            let correlation = pearson(&[scale, 2.0 * scale, 3.0 * scale], &[1.0, 3.0, 2.0]);
            assert!((correlation.unwrap() - 0.5).abs() < 1e-15);
        }
    }

    #[test]
    fn constant_short_or_broken_input_is_undefined() {
        let rising = [1.0, 2.0, 3.0];
        for other in [&[0.1; 3][..], &[1.0, f64::NAN, 2.0], &[1.0, 2.0], &[]] {
            assert_eq!((spearman(other, &rising), pearson(&rising, other)), (None, None));
        }
        assert_eq!((spearman(&[], &[]), pearson(&[1.0], &[1.0])), (None, None));
    }

    fn agree(first: Option<f64>, second: Option<f64>) -> bool {
        first.zip(second).map_or(first == second, |(a, b)| (a - b).abs() < 1e-12)
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(3), ..ProptestConfig::default() })]

        #[test]
        fn spearman_is_pearson_of_counted_ranks(rows in prop::collection::vec((-3..4, -9..9), 0..30)) {
            let (x, y): (Vec<f64>, Vec<f64>) = rows.iter().map(|&(x, y)| (f64::from(x), f64::from(y))).unzip();
            let counted = |values: &[f64]| -> Vec<f64> {
                let rank = |value: &f64| values.iter().map(|other| (value - other).clamp(-1.0, 1.0)).sum();
                values.iter().map(rank).collect()
            };
            prop_assert!(agree(spearman(&x, &y), pearson(&counted(&x), &counted(&y))));
            let falling: Vec<f64> = x.iter().map(|x| (-x).exp()).collect();
            prop_assert!(agree(spearman(&y, &falling), spearman(&x, &y).map(|rho| -rho)));
        }

        #[test]
        fn copies_count_as_repeated_rows(rows in prop::collection::vec((0..5, 0..5, 0..4u32), 0..20)) {
            let values = |&(x, y, _): &(i32, i32, u32)| (f64::from(x), f64::from(y));
            let (x, y): (Vec<f64>, Vec<f64>) = rows.iter().map(values).unzip();
            let copies: Vec<u32> = rows.iter().map(|row| row.2).collect();
            let (long_x, long_y): (Vec<f64>, Vec<f64>) =
                rows.iter().flat_map(|row| std::iter::repeat_n(values(row), row.2 as usize)).unzip();
            let weighted = weighted_pearson(&Order::of(&x).ranks(&copies), &Order::of(&y).ranks(&copies), &copies);
            prop_assert!(agree(weighted, spearman(&long_x, &long_y)));
        }
    }
}
