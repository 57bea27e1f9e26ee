//! Where the labels of a plot go.

use ndarray::{Array2, ArrayView2, Axis};

const LINE_HEIGHT: f32 = 22.0;

/// Pixels for labels of these widths, from the distances that their words should keep. Labels are
/// then moved down until none overlap.
pub(super) fn lay_out(distances: ArrayView2<'_, f32>, widths: &[f32]) -> Vec<[f32; 2]> {
    let mut points = scale_down(distances);
    let side = 110.0 * (widths.len() as f32).sqrt();
    for (mut axis, extent) in points.axis_iter_mut(Axis(1)).zip([side, 0.6 * side]) {
        let (low, high) =
            axis.fold((f32::MAX, f32::MIN), |(low, high), &it| (low.min(it), high.max(it)));
        axis.mapv_inplace(|value| (value - low) / (high - low).max(1e-6) * extent);
    }
    let mut pixels: Vec<[f32; 2]> = points.outer_iter().map(|point| [point[0], point[1]]).collect();
    let mut order: Vec<usize> = (0..pixels.len()).collect();
    order.sort_by(|&a, &b| pixels[a][1].total_cmp(&pixels[b][1]));
    for (placed, &word) in order.iter().enumerate() {
        for &above in &order[..placed] {
            let gap = pixels[word][0] - pixels[above][0];
            if -widths[word] < gap && gap < widths[above] {
                pixels[word][1] = pixels[word][1].max(pixels[above][1] + LINE_HEIGHT);
            }
        }
    }
    pixels
}

/// Points in a plane whose distances are as near as may be to the wanted ones (SMACOF).
fn scale_down(wanted: ArrayView2<'_, f32>) -> Array2<f32> {
    let count = wanted.nrows();
    let mut points = Array2::from_shape_fn((count, 2), |(word, axis)| {
        (std::f32::consts::TAU * (word as f32 / count as f32 + axis as f32 / 4.0)).cos()
    });
    for _ in 0..200 {
        points = Array2::from_shape_fn((count, 2), |(a, axis)| {
            let pull = |b: usize| {
                let offset = [0, 1].map(|axis| points[[a, axis]] - points[[b, axis]]);
                wanted[[a, b]] * offset[axis] / offset[0].hypot(offset[1]).max(1e-6)
            };
            (0..count).map(pull).sum::<f32>() / count as f32
        });
    }
    points
}
